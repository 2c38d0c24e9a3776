use hangman_core::{Alphabet, Hangman, Pack, Status};

#[test]
fn the_spanish_and_german_packs_are_valid_and_no_clue_holds_its_answer() {
    for (code, table) in [
        ("de", include_str!("../../packs/german.tsv")),
        ("es", include_str!("../../packs/spanish.tsv")),
    ] {
        let alphabet: Alphabet = code.parse().unwrap();
        let (pack, checked) =
            (Pack::built_in_for(&alphabet).unwrap(), Pack::from_csv(table, &alphabet));
        assert_eq!((pack.puzzles().len(), pack.categories().len()), (150, 10));
        assert_eq!(checked.as_ref(), Ok(&pack));
        for puzzle in pack.puzzles() {
            let told = format!("{} {}", puzzle.clue().unwrap(), puzzle.category().unwrap());
            assert!(!told.to_lowercase().contains(&puzzle.answer().to_lowercase()), "{puzzle:?}");
            let mut game = Hangman::new(puzzle.clone().into(), 0);
            assert!(!game.view().board().contains(char::is_alphabetic), "{puzzle:?}");
            assert_eq!(game.solve(puzzle.answer()).unwrap().status(), Status::Won);
        }
    }
    assert_eq!(Pack::built_in_for(&"fr".parse().unwrap()), None);
}
