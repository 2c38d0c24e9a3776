//! No save or record is lost to a slip, a second copy of the game or a kill.

mod program;

use std::fs;

use match3_core::{Action, History, Match3, Setup};
use program::{Run, Running};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("Quotes.txt", "Look before you leap.\nHaste makes waste.\n");
        folder.write("hangman.txt", "lantern\nthing\n");
        folder
    }

    /// `typed` has a `|` where the player presses Enter.
    fn run(&self, command: &str, typed: &str) -> Run {
        let words: Vec<_> = command.split(' ').collect();
        program::run(words[0], self.0.path(), &words[1..], &typed.replace('|', "\n"))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap() + "\n"
}

#[test]
fn a_second_copy_never_undoes_the_moves_of_the_first() {
    for (command, start, moved, other_move) in [
        ("hangman --save s", "", "a", "e"),
        ("cryptoquote --save s", "1", "hint", "check"),
        ("match3 --save s --board BCD/CDA/AAB", "", "c2 c3", "hint"),
        ("match3 --save s --record r --mode time-trial --board BCD/CDA/AAB", "", "c2 c3", "hint"),
    ] {
        let (folder, words) = (Folder::new(), command.split(' ').collect::<Vec<_>>());
        folder.run(command, start);
        let before = folder.read("s");
        let [idle, busy] =
            [(); 2].map(|()| Running::start(words[0], folder.0.path(), &words[1..]).opened());
        folder.run(command, moved);
        let after = folder.read("s");
        assert_ne!(before, after, "{command}");
        assert_eq!(idle.finish("").status, Some(0), "{command}");
        let refused = busy.finish(other_move);
        assert!((refused.stdout + &refused.stderr).contains("another program"), "{command}");
        assert_eq!(folder.read("s"), after, "{command}");
    }
}

#[test]
fn save_replaces_an_earlier_state_of_this_game_but_no_other_unfinished_one() {
    let folder = Folder::new();
    let first = folder.run("cryptoquote", "1|save a|hint|save b|hint|save a|save").stdout;
    assert_eq!(first.matches("Saved.").count(), 4, "{first}");
    let kept = folder.read("a");
    let second = folder.run("cryptoquote", "2|save a|hint").stdout;
    assert!(second.contains("Not saved: a holds another unfinished game"), "{second}");
    assert_eq!(folder.read("a"), kept);
}

#[test]
fn a_new_game_replaces_an_earlier_record_only_by_force() {
    let folder = Folder::new();
    folder.write("r", "");
    assert_eq!(folder.run("match3 --record r --board BCD/CDA/AAB", "c2 c3").status, Some(0));
    let kept = folder.read("r");
    assert!(folder.run("match3 --record r", "").stderr.contains("the record of an earlier game"));
    assert_eq!(folder.read("r"), kept);
    assert_eq!(folder.run("match3 --record r --force", "").status, Some(0));
    assert_ne!(folder.read("r"), kept);
}

#[test]
fn a_game_that_was_killed_between_its_record_and_its_save_resumes_with_both() {
    for setup in [Setup::normal(), Setup::time_trial()] {
        let mut history = History::<Match3>::new(setup, 7);
        for turn in 0..6 {
            let folder = Folder::new();
            folder.write("s", &json(history.game()));
            let swap = history.game().view().legal_swaps().get(0).unwrap();
            let _only_if_timed = history.apply(Action::Tick { millis: 137 });
            if turn % 3 != 1 {
                history.apply(Action::Swap(swap)).unwrap();
            }
            folder.write("r", &json(history.replay()));
            folder.write(".s.AbC123.parlor-draft", "{");

            let run = folder.run("match3 --save s --record r", "");
            assert!(run.stdout.contains("resumed"), "turn {turn}: {}", run.stderr);
            let saved: Match3 = serde_json::from_str(&folder.read("s")).unwrap();
            assert_eq!(saved.view().board(), history.game().view().board());
            assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
        }
    }
}
