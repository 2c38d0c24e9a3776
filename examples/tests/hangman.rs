//! The hangman example, through pipes.

mod program;

use std::fs;

use program::Run;
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        fs::write(folder.path().join(name), content).unwrap();
    }
    folder
}

/// Types each of the words of `typed` on a line of its own.
fn run(folder: &TempDir, args: &str, typed: &str) -> Run {
    let args: Vec<_> = args.split_whitespace().collect();
    let input: String = typed.split_whitespace().map(|line| format!("{line}\n")).collect();
    program::run("hangman", folder.path(), &args, &input)
}

#[track_caller]
fn play(folder: &TempDir, args: &str, typed: &str) -> String {
    let Run { status, stdout, stderr } = run(folder, args, typed);
    assert_eq!((status, stderr.as_str()), (Some(0), ""));
    assert!(!stdout.contains('\u{1b}'), "{stdout}");
    stdout
}

#[track_caller]
fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{output}")).1
    });
}

#[test]
fn the_usual_file_is_played_to_a_win() {
    let folder = folder(&[("hangman.txt", "running of the weenies\nthing\n")]);
    let output = play(&folder, "", "r n h v b q s f i m c w e o p t g u");
    assert_in_order(
        &output,
        &[
            "\nPuzzle category: thing\n",
            "\nLives left: 10\n_______ __ ___ _______\nEnter character: ",
            "\nYes! That's in the puzzle\n",
            "\nr_nn_n_ __ _h_ ___n___\n",
            "\nSorry, that letter is not in the puzzle. You have lost a life.\n",
            "\nLives left: 5\nr_nnin_ _f _he weenies\n",
            "\nLives left: 4\n",
        ],
    );
    assert!(output.ends_with("\nGAME OVER\nYou win.\n"));
}

#[test]
fn a_loss_shows_the_whole_gallows_and_the_answer() {
    let output = play(&folder(&[("p", "Cat\npet")]), "p --lives 2", "x y");
    let gallows = "  +-----+\n  |     |\n  |     O\n  |    /|\\\n  |    / \\\n=====\n";
    assert!(output.ends_with(&format!("{gallows}GAME OVER\nYou lose.\nThe answer was: Cat\n")));
}

#[test]
fn a_repeat_or_a_bad_line_costs_nothing_and_says_so() {
    let output = play(&folder(&[("p", "cat\npet")]), "p", "x X ? horse /what \u{1b}");
    assert_in_order(
        &output,
        &["already guessed", "not a letter", "does not fit", "/hint", "not a letter"],
    );
    assert!(output.ends_with("Lives left: 9\n___\nEnter character: \n"));
}

#[test]
fn the_language_decides_what_a_letter_is() {
    let folder = folder(&[("p", "año\ntiempo")]);
    assert_in_order(&play(&folder, "p --language es", "n Ñ"), &["Sorry", "Lives left: 9\n_ñ_\n"]);
}

#[test]
fn a_bad_file_gets_one_line_and_a_failure() {
    let folder =
        folder(&[("digits", "123\nthing"), ("long", "a\nb\nc"), ("save", "{"), ("one", "cat")]);
    for (args, cause) in [
        ("digits", "digits: line 1: nothing to guess"),
        ("long", "long: line 3"),
        ("long", "--words"),
        ("one --evil", "nothing to dodge with"),
        ("missing", "missing"),
        ("--lives 0", "lives"),
        ("--category nothing", "animals"),
        ("--language fr", "--words"),
        ("--save save", "not a save"),
    ] {
        let Run { status, stdout, stderr } = run(&folder, args, "");
        assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(1), "", 1), "{args}");
        assert!(stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_seed_repeats_a_built_in_puzzle_with_its_clue_and_hint() {
    let play =
        || play(&folder(&[]), "--seed 7 --category Animals --difficulty hard", "/clue /hint");
    assert_in_order(
        &play(),
        &["Seed: 7", "category: animals", "Clue: ", "Hint: ", "Lives left: 9"],
    );
    assert_eq!(play(), play());
}

#[test]
fn the_evil_host_dodges() {
    let folder = folder(&[("list", "cat\nBat\nhat\nhorse")]);
    let output = play(&folder, "--evil --words list --length 3", "a t c b h");
    assert!(output.ends_with("Lives left: 8\nhat\nGAME OVER\nYou win.\n"), "{output}");
}

#[test]
fn a_saved_game_resumes_with_its_streak() {
    let folder = folder(&[("list", "cat")]);
    let first = play(&folder, "--words list --rounds 2 --save game", "cat a z /quit");
    assert!(first.contains("Streak: 1 (best 1). Won 1 of 1."));
    let resumed = play(&folder, "--save game", "cat");
    assert_in_order(
        &resumed,
        &["Resuming", "Lives left: 9\n_a_\n", "Streak: 2 (best 2). Won 2 of 2."],
    );
}

#[test]
fn an_offensive_word_is_drawn_from_a_list_only_on_request() {
    let folder = folder(&[("list", "damn\ncat"), ("swedish", "slut")]);
    let boards = |args: &str| play(&folder, &format!("--words list --rounds 2{args}"), "cat damn");
    assert!(boards("").contains("Left out as offensive: 1") && !boards("").contains("____"));
    assert!(boards(" --allow-offensive").contains("____"));
    assert!(play(&folder, "--words swedish --language sv", "slut").contains("You win."));
}

#[test]
fn only_the_entries_that_cannot_be_played_get_a_remark() {
    let output = play(&folder(&[("list", "Bill\nbill\n42")]), "--words list", "");
    assert!(output.contains("Entries skipped: 1, first at line 3: nothing to guess"), "{output}");
}

#[test]
fn a_bare_command_is_a_guess_only_where_it_is_the_answer() {
    let folder = folder(&[("frog", "frog"), ("quit", "Quit"), ("hint", "hint")]);
    for typed in ["quit f", "/quit f", "QUIT f"] {
        assert!(
            play(&folder, "frog", typed).ends_with("Lives left: 10\n____\nEnter character: \n")
        );
    }
    assert!(play(&folder, "frog", "hint").contains("Hint: "));
    for word in ["quit", "hint"] {
        assert!(play(&folder, word, word).contains("You win."));
        assert!(!play(&folder, word, &format!("/{word}")).contains("You win."));
    }
}

#[test]
fn spanish_and_german_puzzles_are_built_in_with_their_clues() {
    for (args, category) in
        [("es --category animales", "animales"), ("de --category tiere", "Tiere")]
    {
        let output = play(&folder(&[]), &format!("--language {args}"), "clue");
        assert_in_order(&output, &[&format!("category: {category}"), "Clue: "]);
    }
    assert!(play(&folder(&[("p", "Käse")]), "p --language de", "kaese").contains("You win."));
}
