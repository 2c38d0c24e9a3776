//! What is assumed about a file is told, with the flag that changes it.

use crate::program::Folder;

#[test]
fn a_guess_about_a_list_names_the_flag_that_undoes_it() {
    let folder = Folder::new().with("a.txt", "Fruit\n\napple\nbanana\n");
    let run = folder.run(&["hangman", "rate", "a.txt"]);
    let note = "note: a.txt: line 1: took \"Fruit\" as a heading; --layout lines changes that\n";
    assert_eq!(run.stderr, note);
    assert!(!run.success().contains("Fruit"));
    let run = folder.run(&["hangman", "rate", "a.txt", "--layout", "lines"]);
    assert!(run.stderr.is_empty() && run.success().contains("Fruit"));
}

#[test]
fn the_language_names_the_code_page_of_words_and_of_quotations() {
    let folder = Folder::new().with("a.txt", b"\xea\xee\xf2\n");
    for command in [["hangman", "rate"], ["cryptoquote", "make"]] {
        let args = [&command[..], &["a.txt", "--json"]].concat();
        assert!(folder.run(&args).failure().ends_with("name its language with --language"));
        let printed = folder.run(&[&args[..], &["--language", "ru"]].concat()).success();
        assert!(printed.to_uppercase().contains("КОТ"), "{printed}");
    }
}
