use hangman_core::{Alphabet, Pack, Solver, Strategy, View, unbundled};

fn list(language: &str) -> &'static str {
    let path = format!("{}/../parlor-{language}/data/words.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().leak()
}

#[test]
fn a_loaded_list_gives_what_the_embedded_one_does() {
    assert_eq!(unbundled::english_words(list("english")), Some(Pack::english_words()));
    assert_eq!(unbundled::ratings(&Pack::english(), list("english")), Pack::english().ratings());
    for (code, language) in [("en", "english"), ("de", "german"), ("es", "spanish")] {
        let alphabet: Alphabet = code.parse().unwrap();
        let view = View::from_pattern("_a___", "e", 5, &alphabet).unwrap();
        let loaded = unbundled::solver(list(language), &alphabet).unwrap();
        let embedded = Solver::built_in_for(&alphabet).unwrap();
        assert_eq!(
            loaded.suggest(&view, Strategy::Quick),
            embedded.suggest(&view, Strategy::Quick)
        );
    }
}

#[test]
fn text_that_is_no_list_gives_no_words_and_no_panic() {
    for text in ["", "<html>é", "ééé\nééééé\n", "é 10"] {
        assert_eq!(unbundled::english_words(text), None);
        assert_eq!(unbundled::ratings(&crate::words("cat"), text)[0].rarity(), Some(18));
    }
}
