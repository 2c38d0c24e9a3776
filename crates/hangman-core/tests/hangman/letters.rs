use hangman_core::{ActionError, Alphabet, Hangman, Puzzle, PuzzleError, Status, View};
use proptest::prelude::*;

use crate::{game, guess_all};

#[test]
fn a_letter_is_what_a_reader_of_the_language_calls_one() {
    for (answer, language, guesses, board, lives) in [
        ("été", "fr", "et", "été", 10),
        ("été", "", "et", "été", 10),
        ("e\u{301}te\u{301}", "", "É", "é_é", 10),
        ("año", "es", "n", "___", 9),
        ("año", "es", "Ñ", "_ñ_", 10),
        ("ışık", "tr", "I", "ı_ı_", 10),
        ("ışık", "tr", "i", "____", 9),
        ("λόγος", "el", "σο", "_ό_ος", 10),
        ("йод", "ru", "и", "___", 9),
        ("йод", "", "Й", "й__", 10),
        ("Straße", "de", "s", "S___ß_", 10),
        ("Straße", "", "ß", "S___ß_", 10),
        ("cœur", "fr", "o", "_œ__", 10),
        ("cœur", "fr", "e", "_œ__", 10),
        ("R2-D2", "", "rd", "R2-D2", 10),
        ("ਰਿੱਛ", "", "ਰ", "ਰਿੱ_", 10),
        ("π day", "en", "a", "π _a_", 10),
    ] {
        let mut game = game(answer, language);
        assert_eq!(guess_all(&mut game, guesses), (board.into(), lives), "{answer} {language}");
        assert_eq!(game.status() == Status::Won, !board.contains('_'), "{answer} {language}");
    }
}

#[test]
fn the_other_half_of_a_shown_ligature_is_no_miss() {
    assert_eq!(guess_all(&mut game("cœur", "fr"), "oe"), ("_œ__".into(), 10));
}

#[test]
fn a_letter_with_another_accent_or_case_is_a_repeat() {
    let mut game = game("étés", "fr");
    game.guess('e').unwrap();
    assert!(matches!(game.guess('È'), Err(ActionError::RepeatedLetter { letter: 'e', .. })));
}

#[test]
fn an_underscore_in_the_answer_is_punctuation() {
    let mut game = game("a_b", "");
    assert_eq!(game.view().tiles().collect::<Vec<_>>(), [None, Some("_"), None]);
    guess_all(&mut game, "ab");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_user_can_define_an_alphabet() {
    let danish = Alphabet::new("abcdefghijklmnopqrstuvwxyzæøå").unwrap();
    let mut game =
        Hangman::new(Puzzle::new("Ærø").unwrap().with_alphabet(danish).unwrap().into(), 0);
    assert_eq!(guess_all(&mut game, "aoæ"), ("Æ__".into(), 8));
}

#[test]
fn text_that_cannot_be_played_is_no_puzzle() {
    for nothing in ["", " \t", "123", "?!", "\u{301}"] {
        assert_eq!(Puzzle::new(nothing), Err(PuzzleError::NothingToGuess), "{nothing:?}");
    }
    let in_english = Puzzle::new("йод").unwrap().with_alphabet(Alphabet::english());
    assert_eq!(in_english, Err(PuzzleError::OtherAlphabet));
    assert_eq!(Puzzle::new("a\u{1b}[2J"), Err(PuzzleError::ControlCharacter));
    assert!(Puzzle::new(&"é".repeat(Puzzle::MAX_LENGTH)).is_ok());
    assert_eq!(Puzzle::new(&"é".repeat(Puzzle::MAX_LENGTH + 1)), Err(PuzzleError::TooLong));
}

proptest! {
    #[test]
    fn any_puzzle_is_won_without_a_miss_by_typing_it(text in r"(\PC|[a-zß\u{300}-\u{30f}]){1,12}") {
        let Ok(puzzle) = Puzzle::new(&text) else { return Ok(()) };
        let mut by_letters = Hangman::new(puzzle.clone().into(), 0);
        prop_assert_eq!(by_letters.clone().solve(&text)?.status(), Status::Won);
        for character in puzzle.answer().chars() {
            let _repeat_or_no_letter = by_letters.guess(character);
        }
        prop_assert_eq!((by_letters.status(), by_letters.view().lives_left()), (Status::Won, 10));
        prop_assert_eq!(serde_json::from_str::<View>(&serde_json::to_string(&by_letters.view())?)?, by_letters.view());
        prop_assert_eq!(serde_json::from_str::<Hangman>(&serde_json::to_string(&by_letters)?)?, by_letters);
    }
}

#[test]
fn an_umlaut_may_be_spelled_out_in_a_whole_answer() {
    for alphabet in ["de".parse().unwrap(), Alphabet::any_script()] {
        let game = |answer| {
            Hangman::new(
                Puzzle::new(answer).unwrap().with_alphabet(alphabet.clone()).unwrap().into(),
                0,
            )
        };
        for (answer, typed) in
            [("Käse", "kaese"), ("Süße Öle", "SUESSE OELE"), ("Übergrößen", "übergroessen")]
        {
            assert_eq!(game(answer).solve(typed).unwrap().status(), Status::Won, "{typed}");
        }
        let mut partly_shown = game("Käse");
        partly_shown.guess('ä').and(partly_shown.guess('e')).unwrap();
        assert_eq!(partly_shown.solve("kaese").unwrap().status(), Status::Won);
        for (answer, typed) in [("Käse", "k a e s e"), ("Käse", "koese"), ("Hase", "haese")] {
            assert_eq!(game(answer).solve(typed), Err(ActionError::DoesNotFit), "{typed}");
        }
    }
}
