//! The duel example, as a user runs it.

mod program;

#[test]
fn a_duel_casts_both_spells_ends_and_verifies() {
    let run = program::run("match3_duel", &std::env::temp_dir(), &["--seed", "1"], "");
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    for words in ["curses colour", "burns row", "has  0 health", "wins", "The replay verifies"] {
        assert!(run.stdout.contains(words), "{words}: {}", run.stdout);
    }
}
