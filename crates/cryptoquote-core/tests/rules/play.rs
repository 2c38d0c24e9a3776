use cryptoquote_core::{Action, ActionError, Form, Outcome, SetupError, Status};

use super::*;

#[test]
fn punctuation_is_not_encoded_and_guesses_show_under_their_letters() {
    let mut game = kitchen();
    assert_eq!(game.view().cipher_text(), "RJ EMK DPS’W HWPSY WQG QGPW, OGW MKW MJ WQG ZRWDQGS.");
    for (cipher, plain) in [('W', 't'), ('q', 'H'), ('g', 'e')] {
        game.guess(cipher, plain).unwrap();
    }
    assert_eq!(game.view().guessed_text(), "__ ___ ___’T _T___ THE HE_T, _ET __T __ THE __T_HE_.");
}

#[test]
fn a_guess_can_be_changed_and_erased() {
    let mut game = kitchen();
    game.guess('R', 'X').unwrap();
    game.guess('R', 'Y').unwrap();
    assert!(game.view().guessed_text().starts_with("Y_ "));
    game.erase('r').unwrap();
    assert_eq!(game, kitchen());
    assert!(matches!(game.erase('R'), Err(ActionError::NothingToErase { cipher: 'R', .. })));
}

#[test]
fn the_view_does_not_tell_a_right_guess_from_a_wrong_one() {
    // Two puzzles with one cipher text, in which the same guess is right and wrong.
    let other_key = Key::from_letters(&Alphabet::english(), "PAQYGJODRBZCFSMILNHWKTUVEX").unwrap();
    let mut hat = Cryptoquote::new(setup("hat -- One"), 1);
    let mut cat = Cryptoquote::new(setup("cat -- Two").with_key(other_key).unwrap(), 2);
    assert_eq!(hat.guess('Q', 'H'), cat.guess('Q', 'H'));
    assert_eq!(hat.view(), cat.view());
}

#[test]
fn one_plain_letter_under_two_cipher_letters_is_a_conflict() {
    let mut game = kitchen();
    game.guess('W', 'T').unwrap();
    let outcome = game.guess('Q', 'T').unwrap();
    assert!(matches!(outcome, Outcome::Guessed { conflicts, .. } if conflicts == ['W']));
    let view = game.view();
    assert_eq!((view.conflicts()[0].plain, &*view.conflicts()[0].ciphers), ('T', &['Q', 'W'][..]));
    game.erase('Q').unwrap();
    assert_eq!(game.view().conflicts(), []);
}

#[test]
fn the_view_counts_letters_and_lists_the_unused() {
    let mut game = Cryptoquote::new(setup("banana"), 0);
    game.guess('P', 'B').unwrap();
    let view = game.view();
    let counts: Vec<_> = view.letters().iter().map(|it| (it.cipher, it.count, it.guess)).collect();
    assert_eq!(counts, [('A', 1, None), ('P', 3, Some('B')), ('S', 2, None)]);
    assert_eq!(String::from_iter(view.unused()), "ACDEFGHIJKLMNOPQRSTUVWXYZ");
}

#[test]
fn a_check_names_the_wrong_guesses_and_is_counted() {
    let mut game = kitchen();
    game.guess('W', 'T').unwrap();
    game.guess('Q', 'A').unwrap();
    assert_eq!(game.check(), Ok(vec![('Q', 'A')]));
    let view = game.view();
    let marked = view.letters().iter().filter(|it| it.ruled_out).map(|it| it.cipher);
    assert_eq!((String::from_iter(marked), view.checks()), ("Q".into(), 1));
}

#[test]
fn the_answer_and_the_author_show_only_at_the_end() {
    let (mut won, mut lost) = (kitchen(), kitchen());
    assert_eq!((won.view().answer(), won.view().quotation()), (None, None));
    solve(&mut won);
    lost.give_up().unwrap();
    for (mut game, status) in [(won, Status::Won), (lost, Status::Lost)] {
        let view = game.view();
        assert_eq!(view.status(), status);
        assert_eq!(view.answer(), Some("IF YOU CAN’T STAND THE HEAT, GET OUT OF THE KITCHEN."));
        assert_eq!(view.quotation().unwrap().author(), Some("Harry Truman"));
        for action in [Action::Hint, Action::Check, Action::GiveUp, Action::Erase { cipher: 'W' }] {
            assert_eq!(game.apply(action), Err(ActionError::GameOver));
        }
    }
}

#[test]
fn a_guess_needs_two_letters_and_one_from_the_puzzle() {
    let mut game = kitchen();
    assert_eq!(game.guess('A', 'B').unwrap_err().to_string(), "A is not in the puzzle");
    for character in ['7', '’', 'ж', 'ß', '\u{1b}'] {
        assert!(matches!(game.guess('W', character), Err(ActionError::NotALetter { .. })));
        assert!(matches!(game.guess(character, 'T'), Err(ActionError::NotALetter { .. })));
    }
}

#[test]
fn given_letters_are_in_place_and_cannot_change() {
    let mut game = Cryptoquote::new(setup(KITCHEN).with_given_letters("t, h").unwrap(), 0);
    assert!(game.view().guessed_text().contains("TH_ H__T"));
    assert_eq!(game.guess('W', 'A').unwrap_err().to_string(), "W is known to be T");
    assert!(matches!(game.erase('W'), Err(ActionError::Fixed { .. })));
}

#[test]
fn some_letter_is_always_left_to_find() {
    assert_eq!(setup("abba").with_given_letters("ab"), Err(SetupError::AllGiven));
    let absent = setup("abba").with_given_letters("z");
    assert!(matches!(absent, Err(SetupError::GivenAbsent { letter: 'Z', .. })));
    for (asked, given) in [(0, 0), (3, 3), (u32::MAX, 14)] {
        let game = Cryptoquote::new(setup(KITCHEN).with_random_givens(asked), 5);
        assert_eq!(game.view().letters().iter().filter(|it| it.fixed).count(), given);
        assert!(!game.is_over());
    }
}

#[test]
fn a_patristocrat_is_letters_in_groups_of_five() {
    let mut game =
        Cryptoquote::new(setup("Don’t panic,\nin 42 ways!").with_form(Form::Patristocrat), 0);
    assert_eq!(game.view().cipher_text(), "YMSWI PSRDR SUPEH");
    solve(&mut game);
    assert_eq!(game.view().guessed_text(), "DONTP ANICI NWAYS");
    assert_eq!(game.view().answer(), Some("DON’T PANIC,\nIN 42 WAYS!"));
}

#[test]
fn an_accent_in_english_neither_leaks_nor_blocks() {
    let mut game = Cryptoquote::new(setup("Naïve cafe\u{301}, Straße, œuf, q\u{303}"), 0);
    assert_eq!(game.view(), Cryptoquote::new(setup("naive cafe, strasse, oeuf, q"), 0).view());
    solve(&mut game);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn spanish_has_its_own_letter_and_turkish_its_own_capitals() {
    for (code, text, answer) in [("es", "¡Año, anó!", "¡AÑO, ANO!"), ("tr", "ılık iş", "ILIK İŞ")]
    {
        let setup = Setup::in_alphabet(text.parse().unwrap(), &language(code)).unwrap();
        let mut game = Cryptoquote::new(setup, 3);
        solve(&mut game);
        assert_eq!(game.view().guessed_text(), answer);
    }
}

#[test]
fn a_quotation_that_would_show_or_has_nothing_to_solve_is_refused() {
    let refusal = |text: &str| Setup::new(text.parse().unwrap()).unwrap_err();
    assert!(matches!(refusal("War and мир"), SetupError::ForeignLetter { .. }));
    assert_eq!(refusal("2 + 2 = 4"), SetupError::NoLetters);
    let spanish = Key::k1(&language("es"), "año", 1).unwrap();
    assert_eq!(setup("word").with_key(spanish), Err(SetupError::OtherAlphabet));
}

#[test]
fn only_the_outcome_of_the_last_letter_says_that_the_puzzle_is_solved() {
    let mut game = Cryptoquote::new(setup("No."), 0);
    assert!(!game.guess('S', 'N').unwrap().is_solved());
    assert!(!game.guess('M', 'A').unwrap().is_solved() && game.view().is_full());
    assert!(game.clone().guess('M', 'O').unwrap().is_solved());
    while !game.is_over() {
        let outcome = game.apply(cryptoquote_core::Action::Hint).unwrap();
        let sent = serde_json::to_string(&outcome).unwrap();
        let received: cryptoquote_core::Outcome = serde_json::from_str(&sent).unwrap();
        assert_eq!([outcome.is_solved(), received.is_solved()], [game.is_over(); 2], "{sent}");
    }
    assert!(!serde_json::to_string(&game).unwrap().contains("solved"));
}

#[test]
fn a_game_knows_its_seed() {
    assert_eq!(Cryptoquote::new(setup(KITCHEN), 41).seed(), 41);
    let stored = serde_json::to_string(&cryptoquote_core::Attempt::new(setup(KITCHEN), 41));
    let attempt: cryptoquote_core::Attempt = serde_json::from_str(&stored.unwrap()).unwrap();
    assert_eq!(attempt.game().seed(), 41);
}
