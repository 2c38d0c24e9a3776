//! The cryptoquote example, through pipes.

mod program;

use std::fs;

use program::Run;
use tempfile::TempDir;

const KITCHEN: &str = "If you can’t stand the heat, get out of the kitchen. -- Harry Truman\n";
const KEY: &str = "PADYGJOQRBZCFSMILNHWKTUVEX";
const ENCODED: &str = "RJ EMK DPS’W HWPSY WQG QGPW, OGW MKW MJ WQG ZRWDQGS.";

fn folder(quotes: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Quotes.txt"), quotes).unwrap();
    folder
}

/// `typed` has a `|` where the player presses Enter.
fn run(folder: &TempDir, args: &[&str], typed: &str) -> Run {
    program::run("cryptoquote", folder.path(), args, &typed.replace('|', "\n"))
}

fn play(folder: &TempDir, args: &[&str], typed: &str) -> String {
    let run = run(folder, args, typed);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    assert!(!run.stdout.contains('\u{1b}'));
    run.stdout
}

fn kitchen(typed: &str) -> String {
    play(&folder(KITCHEN), &["--key", KEY], typed)
}

/// The line under the encoded one, as it was last drawn.
fn guessed(output: &str) -> &str {
    output.rsplit_once(ENCODED).unwrap().1.lines().nth(1).unwrap()
}

#[test]
fn guesses_in_either_case_show_under_the_encoded_line() {
    let output = kitchen("1|W|T|q|h|G|e|");
    assert_eq!(guessed(&output), "__ ___ ___’T _T___ THE HE_T, _ET __T __ THE __T_HE_.");
    assert!(!output.contains("Truman"));
}

#[test]
fn a_guess_may_be_typed_on_one_line() {
    let output = kitchen("1|w=t|QH|g e|r = i|j f|j=_|");
    assert_eq!(guessed(&output), "I_ ___ ___’T _T___ THE HE_T, _ET __T __ THE _IT_HE_.");
}

#[test]
fn a_command_may_start_with_a_slash() {
    for typed in ["1|hint|quit|w=t|", "1|/hint|/quit|w=t|", "1|W|/HINT|Quit|w=t|"] {
        let output = kitchen(typed);
        assert!(output.contains("Hint: ") && !guessed(&output).contains('T'), "{output}");
    }
    assert!(!kitchen("/quit|1|").contains(ENCODED));
}

#[test]
fn enter_picks_a_puzzle_that_can_be_played() {
    let folder = folder("One.\n123\nThree.\nFour.");
    let picked = |seed: u32| {
        let output = play(&folder, &["--seed", &seed.to_string()], "|");
        output.lines().find(|line| line.starts_with("Puzzle ")).unwrap().to_owned()
    };
    let picks = std::collections::BTreeSet::from_iter((0..12).map(picked));
    assert_eq!(Vec::from_iter(picks), ["Puzzle 1", "Puzzle 3", "Puzzle 4"]);
}

#[test]
fn a_full_grid_that_is_wrong_is_said_to_be() {
    let output = play(&folder("No."), &["--key", KEY], "1|sn|ma|mo|");
    assert_eq!(output.matches("The grid is full, but something is wrong.").count(), 1);
    assert!(output.contains("Solved!"));
}

#[test]
fn numbers_and_symbols_are_drawn_and_typed() {
    let (folder, typed) = (folder("A 2 bad."), "1|26=a|27=b|25 x|check|25b|23|d|");
    let output = play(&folder, &["--atbash", "--numbers"], typed);
    assert!(output.contains(" 26          25 26 23   \n  _     2     _  _  _  .\n"), "{output}");
    assert!(output.contains("Wrong: 25 is not X.") && output.contains("Solved!"), "{output}");
    let output = play(&folder, &["--atbash", "--symbols"], "1|↑=a|yb|w|d|");
    assert!(output.contains("Keys: √:W ←:Y ↑:Z") && output.contains("Solved!"), "{output}");
}

#[test]
fn a_row_of_a_table_is_played_as_it_asks() {
    let table = "Quote,Author,Cipher,Hint\nAbba,Ann,Caesar 1,A band";
    let output = play(&folder(table), &["--author", "enciphered"], "1|");
    assert!(output.contains("Key: Caesar\nHint: A band\n\nBCCB —BOO\n"), "{output}");
    assert!(play(&folder(table), &["--author", "printed"], "1|").contains("-- Ann\n"));
}

#[test]
fn spanish_and_german_need_no_file() {
    for (code, letter) in [("es", " Ñ "), ("de", " Ö ")] {
        let output = play(&TempDir::new().unwrap(), &["--language", code], "1|hint|");
        assert!(output.contains(letter) && output.contains("Hint: "), "{output}");
    }
}

#[test]
fn solving_prints_solved_and_the_author() {
    let pairs = "RIJFEYMOKUDCPASNWTHSYDQHGEOGZK".chars().map(|letter| format!("{letter}|"));
    let output = kitchen(&format!("1|{}", pairs.collect::<String>()));
    assert!(output.contains("\nSolved!\n") && output.ends_with("-- Harry Truman\n"), "{output}");
}

#[test]
fn a_question_mark_at_either_prompt_prints_the_answer_and_quits() {
    for typed in ["1|?|W|T|", "1|W|?|W|T|"] {
        let answer = "IF YOU CAN’T STAND THE HEAT, GET OUT OF THE KITCHEN.\n-- Harry Truman\n";
        assert!(kitchen(typed).ends_with(answer));
    }
}

#[test]
fn a_bad_line_is_asked_again() {
    let output = kitchen("0|two|99999999999999999999999|1||WTX|7|A|R|||3|i");
    assert_eq!(output.matches("Type a number from 1 to 1.").count(), 3);
    assert!(output.contains("A is not in the puzzle."));
    assert!(guessed(&output).starts_with("I_ "));
}

#[test]
fn the_end_of_input_is_a_clean_end_at_any_prompt() {
    for typed in ["", "1|", "1|W|"] {
        assert!(!kitchen(typed).contains("KITCHEN"));
    }
}

#[test]
fn a_conflict_is_pointed_out_until_it_is_erased() {
    let output = kitchen("1|R|T|J|T|R|_|");
    assert_eq!(output.matches("Conflict: T is given to J and R.").count(), 1);
    assert!(guessed(&output).starts_with("_T "));
}

#[test]
fn the_players_tools_answer() {
    let output = kitchen("1|R|A|J|F|counts|check|hint|undo|undo|undo|redo|");
    for line in [
        "Counts: W:8 G:5 ",
        "Unused: B C D E G ",
        "Wrong: R is not A.",
        "Hint: ",
        "Nothing to undo.",
    ] {
        assert!(output.contains(line), "{line} is not in {output}");
    }
    assert!(guessed(&output).starts_with("A_ "));
}

#[test]
fn a_saved_game_resumes_with_its_undo_its_redo_and_its_hints() {
    let folder = folder(KITCHEN);
    let first = play(&folder, &["--key", KEY], "1|R|I|save game.json|hint|J|F|");
    let second = play(&folder, &["--save", "game.json"], "undo|hint|");
    assert!(guessed(&second).starts_with("I_ "));
    let hint = first.lines().find(|line| line.starts_with("Hint: ")).unwrap();
    assert!(second.contains("Hint: ") && !second.contains(hint));
    assert!(guessed(&play(&folder, &["--save", "game.json"], "redo|")).starts_with("IF "));
}

#[test]
fn a_save_never_replaces_another_file() {
    let folder = folder(KITCHEN);
    assert!(play(&folder, &[], "1|save Quotes.txt|").contains("Not saved"));
    assert_eq!(run(&folder, &["--save", "Quotes.txt"], "1|").status, Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("Quotes.txt")).unwrap(), KITCHEN);
}

#[test]
fn a_long_quotation_wraps_at_80_with_its_lines_aligned() {
    let output = play(&folder(&"abcde ".repeat(20)), &["--key", KEY], "1|");
    let rows = |count| {
        format!("{}\n{}\n", ["PADYG"; 13][..count].join(" "), ["_____"; 13][..count].join(" "))
    };
    assert!(output.contains(&format!("\n{}\n{}", rows(13), rows(7))), "{output}");
}

#[test]
fn with_no_file_a_seed_gives_the_same_built_in_puzzle() {
    let empty = TempDir::new().unwrap();
    let [first, again, other] = ["5", "5", "6"].map(|seed| play(&empty, &["--seed", seed], "25|"));
    assert!(first.starts_with("Cryptoquote, seed 5\n") && first.contains("___"));
    assert!(
        first == again && first.split_once('\n').unwrap().1 != other.split_once('\n').unwrap().1
    );
}

#[test]
fn another_language_needs_a_file() {
    let run = run(&TempDir::new().unwrap(), &["--language", "ru"], "1|");
    assert!(run.status == Some(1) && run.stderr.contains("name a FILE"), "{}", run.stderr);
}

#[test]
fn flags_choose_the_alphabet_the_form_and_given_letters() {
    let args = ["--language", "es", "--no-spaces", "--given", "9"];
    let output = play(&folder("¡Año, año!"), &args, "1|hint|hint|");
    assert!(output.contains("\nAÑOAÑ O\n") && output.contains("Solved!"), "{output}");
}

#[test]
fn a_bad_file_or_key_is_one_line_on_stderr() {
    for (quotes, args, cause) in [
        (KITCHEN, &["missing.txt"][..], "missing.txt: "),
        (KITCHEN, &["--key", "ABC"], "--key: the key needs all 26 letters"),
        ("\n\n", &[], "Quotes.txt: there are no quotations"),
        ("\n1234", &[], "Quotes.txt: line 2: the quotation has no letters"),
    ] {
        let run = run(&folder(quotes), args, "1|");
        assert_eq!((run.status, run.stderr.lines().count()), (Some(1), 1));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
