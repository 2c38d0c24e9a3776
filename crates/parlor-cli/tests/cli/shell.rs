//! What a shell expects of any command.

use crate::program::Folder;

#[test]
fn the_version_is_the_crates() {
    let version = Folder::new().run(&["--version"]).success();
    assert_eq!(version, format!("parlor {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_name_the_games_in_every_shell() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = Folder::new().run(&["completions", shell]).success();
        assert!(["cryptoquote", "hangman", "match3"].iter().all(|game| script.contains(game)));
    }
}

#[test]
fn a_closed_pipe_is_a_clean_end() {
    let run = Folder::new().run_into_closed_pipe(&["completions", "bash"]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_wrong_command_line_has_status_2() {
    assert_eq!(Folder::new().run(&["chess"]).status, Some(2));
}

#[test]
fn the_credits_hold_every_word_of_every_notice() {
    let printed = Folder::new().run(&["credits"]).success();
    let notices = [parlor_english::NOTICES, &cryptoquote_core::notices()].concat();
    assert!(notices.iter().any(|(source, _)| *source == "pyspellchecker"));
    for word in notices.iter().flat_map(|(_, notice)| notice.split_whitespace()) {
        assert!(printed.contains(word), "{word}");
    }
}
