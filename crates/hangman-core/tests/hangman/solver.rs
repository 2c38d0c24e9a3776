use hangman_core::{
    Alphabet, Hangman, Pack, PatternError, Puzzle, Setup, Solver, SolverError, Status, Strategy,
    View,
};
use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};

use crate::{game, small_lists, split, words};

fn view(pattern: &str, missed: &str) -> View {
    View::from_pattern(pattern, missed, 6, &Alphabet::english()).unwrap()
}

fn fitting(solver: &Solver, view: &View) -> Vec<String> {
    solver
        .fits(view)
        .iter()
        .map(|fits| format!("{}: {}", fits.pattern, fits.words.join(" ")))
        .collect()
}

fn wins(solver: &Solver, secret: &Puzzle, lives: u32) -> bool {
    let mut game = Hangman::new(Setup::new(secret.clone()).with_lives(lives).unwrap(), 0);
    while let Some(suggestion) = solver.suggest(&game.view(), Strategy::Best) {
        game.guess(suggestion.letter).unwrap();
    }
    game.status() == Status::Won
}

/// The fewest words that any guesser loses, by brute force.
fn fewest_lost(list: &[&str], lives: u32) -> usize {
    if lives == 0 {
        return list.len();
    }
    let splits = ('a'..='f').map(|letter| split(list, letter)).filter(|split| split.len() > 1);
    let lost =
        |(is_miss, family): &(bool, Vec<&str>)| fewest_lost(family, lives - u32::from(*is_miss));
    splits.map(|split| split.iter().map(lost).sum()).min().unwrap_or(0)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn best_loses_as_few_words_as_perfect_play(list in small_lists(), lives in 1..4_u32) {
        let pack = words(&list.join(" "));
        let solver = Solver::new(&pack)?;
        let lost = pack.puzzles().iter().filter(|secret| !wins(&solver, secret, lives)).count();
        let list: Vec<_> = list.iter().map(String::as_str).collect();
        prop_assert_eq!(lost, fewest_lost(&list, lives));
    }

    #[test]
    fn the_words_that_fit_are_those_that_give_the_same_board(
        list in proptest::collection::btree_set("[a-eé]{4}", 1..200),
        guesses in "[a-e]{0,2}",
    ) {
        let played = |word: &str| {
            let mut game = game(word, "en");
            guesses.chars().for_each(|letter| drop(game.guess(letter)));
            game.view()
        };
        let board = |word: &str| played(word).board().replace('é', "e");
        let list = Vec::from_iter(list);
        if played(&list[0]).status() == Status::Playing {
            let solver = Solver::new(&words(&list.join(" ")))?;
            let alike: Vec<_> = list.iter().filter(|word| board(word) == board(&list[0])).collect();
            prop_assert_eq!(&solver.fits(&played(&list[0]))[0].words, &alike);
        }
    }
}

#[test]
fn a_phrase_is_matched_whole_or_else_word_by_word() {
    let list = "ice cream\nace\nice\nit's\ndream\nwell\nknown";
    let solver = Solver::new(&Pack::from_word_list(list, &Alphabet::english()).unwrap()).unwrap();
    assert_eq!(fitting(&solver, &view("___ _____", "")), ["___ _____: ice cream"]);
    assert_eq!(
        fitting(&solver, &view("__’_ _e__-_____, __e!", "a")),
        ["__’_: it's", "_e__: well", "_____: known", "__e: ice"]
    );
}

#[test]
fn a_letter_of_a_phrase_is_ranked_by_its_chance_in_any_word() {
    let solver = Solver::new(&words("ab cd axx eyy")).unwrap();
    let first = solver.suggest(&view("__ ___", ""), Strategy::Best).unwrap().ranking[0];
    assert_eq!((first.letter, first.chance), ('a', 0.75));
}

#[test]
fn a_word_that_was_guessed_wrong_no_longer_fits() {
    let mut game = game("cat", "en");
    game.solve("bat").unwrap();
    assert_eq!(fitting(&Solver::new(&words("bat cat")).unwrap(), &game.view()), ["___: cat"]);
}

#[test]
fn an_unknown_word_is_guessed_from_how_the_known_ones_are_spelled() {
    let solver = Solver::new(&words("walked talking singing jumping walks")).unwrap();
    assert_eq!(solver.suggest(&view("walki_g", ""), Strategy::Quick).unwrap().letter, 'n');
}

#[test]
fn every_listed_word_is_won_in_other_alphabets() {
    for (language, list) in
        [("de", "Straße\nMaße\nBär"), ("fr", "cœur\nœuf\nété"), ("el", "λόγος\nφως")]
    {
        let pack = Pack::from_word_list(list, &language.parse().unwrap()).unwrap();
        let solver = Solver::new(&pack).unwrap();
        assert!(pack.puzzles().iter().all(|secret| wins(&solver, secret, 1)), "{language}");
    }
}

#[test]
fn the_english_solver_prefers_common_words() {
    let solver = Solver::english();
    assert_eq!(solver.fits(&view("th_", ""))[0].words[0], "the");
    assert!(solver.fits(&view("sh_t", ""))[0].words.iter().all(|word| !word.contains('i')));
}

#[test]
fn a_pattern_that_describes_no_game_is_refused() {
    let error =
        |pattern, missed| View::from_pattern(pattern, missed, 6, &Alphabet::english()).unwrap_err();
    assert_eq!(error("cat", ""), PatternError::NoBlank);
    assert!(matches!(error("c__", "xC"), PatternError::MissedAndShown { letter: 'c', .. }));
    assert!(matches!(error("c__", "x, 7"), PatternError::NotALetter { character: '7', .. }));
}

#[test]
fn a_list_with_too_many_letters_is_refused() {
    let list: String = ('一'..'倀').flat_map(|letter| [letter, '\n']).collect();
    let pack = Pack::from_word_list(list, &Alphabet::any_script()).unwrap();
    assert_eq!(Solver::new(&pack).unwrap_err(), SolverError::TooManyLetters);
}

#[test]
fn a_letter_of_a_shown_ligature_is_suggested_only_for_a_blank() {
    let solver = Solver::new(&words("cœur œuvre")).unwrap();
    let letter = |pattern| solver.suggest(&view(pattern, ""), Strategy::Best).unwrap().letter;
    assert_eq!((letter("cœ_r"), letter("œuvr_")), ('u', 'e'));
}

#[test]
fn the_built_in_words_of_a_language_are_weighed_by_their_counts() {
    for (code, pattern, letter, word) in
        [("es", "ca_a", 's', "casa"), ("de", "sch_n", 'o', "schon")]
    {
        let alphabet = Alphabet::for_language(code).unwrap();
        let solver = Solver::built_in_for(&alphabet).unwrap();
        let view = View::from_pattern(pattern, "", 1, &alphabet).unwrap();
        for strategy in [Strategy::Quick, Strategy::Best] {
            assert_eq!(solver.suggest(&view, strategy).unwrap().letter, letter);
        }
        assert_eq!(solver.fits(&view)[0].words[0], word);
    }
    assert!(Solver::built_in_for(&Alphabet::for_language("ru").unwrap()).is_none());
}

#[test]
fn words_weigh_as_their_counts_say() {
    let spanish = Alphabet::for_language("es").unwrap();
    let view = View::from_pattern("ca_a", "", 6, &spanish).unwrap();
    let solver = |list| Solver::new(&Pack::from_text(list, &spanish).unwrap()).unwrap();
    let counted = solver("caga 10\ncasa 900\ncama 90");
    for strategy in [Strategy::Quick, Strategy::Best] {
        assert_eq!(solver("caga\ncasa\ncama").suggest(&view, strategy).unwrap().letter, 'g');
        let first = counted.suggest(&view, strategy).unwrap().ranking[0];
        assert_eq!((first.letter, first.chance), ('s', 0.9));
    }
    assert_eq!(counted.fits(&view)[0].words, ["casa", "cama", "caga"]);
}
