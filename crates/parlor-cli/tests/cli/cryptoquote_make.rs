//! `parlor cryptoquote make`.

use cryptoquote_core::{Alphabet, Key, Model};
use serde_json::Value;

use crate::program::{Folder, Run};

const QUOTES: &str = "If you can’t stand the heat, get out of the kitchen. -- Harry Truman\n\n\
                      The only thing we have to fear is fear itself.\n";

fn make(folder: &Folder, args: &str) -> Run {
    folder.run(&Vec::from_iter(["cryptoquote", "make"].into_iter().chain(args.split(' '))))
}

fn quotes(content: &str) -> Folder {
    Folder::new().with("q.txt", content)
}

fn puzzles(folder: &Folder, args: &str) -> Vec<Value> {
    let output = make(folder, &format!("{args} --json")).success();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text<'a>(puzzle: &'a Value, field: &str) -> &'a str {
    puzzle[field].as_str().unwrap()
}

#[test]
fn each_quotation_gets_a_rating_and_a_key_of_its_own_that_opens_it() {
    let made = puzzles(&quotes(QUOTES), "q.txt --seed 1");
    assert_eq!((made.len(), &made[1]["line"]), (2, &3.into()));
    // What a seed gives is the same in every release.
    assert_eq!(made[0]["key"], "HTFBGCLKYZNXVUWODSIEQPJMRA");
    assert_eq!(made[1]["key"], "WRMTVODFKIENPGCUHXQLBZYAJS");
    for puzzle in &made {
        let key = Key::from_letters(&Alphabet::english(), text(puzzle, "key")).unwrap();
        assert!(!key.has_self_substitution());
        assert_eq!(key.decode(text(puzzle, "cipher_text")), text(puzzle, "answer").to_uppercase());
        assert!((1..100).contains(&puzzle["rating"].as_u64().unwrap()));
    }
}

#[test]
fn the_listing_shows_answers_only_when_asked() {
    let folder = quotes(QUOTES);
    let listing = make(&folder, "q.txt --seed 1").success();
    assert!(listing.starts_with("Puzzle 1: ") && listing.contains("\n\nPuzzle 2: "));
    assert!(!listing.to_lowercase().contains("kitchen") && !listing.contains("Truman"));
    assert!(make(&folder, "q.txt --answers").success().contains("kitchen. -- Harry Truman\nKey: "));
}

#[test]
fn a_fresh_seed_is_shown_and_makes_the_same_puzzles_again() {
    let folder = quotes(QUOTES);
    let first = make(&folder, "q.txt");
    let seed = first.stderr.split_whitespace().last().unwrap();
    assert_eq!(make(&folder, &format!("q.txt --seed {seed}")).success(), first.stdout);
    assert_ne!(make(&folder, "q.txt").success(), first.stdout);
}

#[test]
fn the_three_formats_and_standard_input_give_the_same_puzzles() {
    let folder = quotes("One fine day. -- Ann\nTwo, three.\n")
        .with("fortunes", "One fine day.\n\t-- Ann\n%\nTwo, three.\n%\n")
        .with("q.csv", "Author;Quote\r\nAnn;One fine day.\r\n;Two, three.\r\n");
    let expected = make(&folder, "q.txt --seed 1 --answers").success();
    for name in ["fortunes", "q.csv"] {
        assert_eq!(make(&folder, &format!("{name} --seed 1 --answers")).success(), expected);
        let args = ["cryptoquote", "make", "-", "--seed", "1", "--answers"];
        assert_eq!(folder.run_with_input(&args, folder.read(name)).success(), expected);
    }
}

#[test]
fn duplicates_and_quotations_that_make_no_puzzle_are_reported_and_left_out() {
    let run = make(
        &quotes(&format!("{QUOTES}1 + 1\nthe only thing we have to fear is: FEAR itself")),
        "q.txt --seed 1",
    );
    assert_eq!(
        run.stderr,
        "warning: q.txt: line 4: the quotation has no letters (left out)\n\
         warning: q.txt: line 5 repeats the quotation on line 3 (left out)\n"
    );
    assert_eq!(run.success().matches("Puzzle ").count(), 2);
}

#[test]
fn a_second_reading_is_a_warning_unless_it_is_settled() {
    let model = Model::from_text("Do not mind it. Do not find it.", &Alphabet::english()).unwrap();
    let folder = quotes("Do not mind it.").with("model", model.as_bytes());
    let warned = make(&folder, "q.txt --seed 1 --model model");
    assert!(warned.stderr.ends_with("MIND could be FIND; give M to settle it\n"), "{warned:?}");
    let settled = make(&folder, "q.txt --seed 1 --model model --settle");
    assert!(settled.stdout.ends_with("=M\n") && settled.stderr.is_empty(), "{settled:?}");
}

#[test]
fn flags_choose_the_keyed_alphabet_the_form_and_the_language() {
    let (folder, spanish) =
        (quotes("¡Año nuevo, vida nueva!"), Alphabet::for_language("es").unwrap());
    for (flag, key) in [
        ("--k1 niño", Key::k1(&spanish, "niño", 3)),
        ("--k2 niño", Key::k2(&spanish, "niño", 3)),
        ("--k3 niño", Key::k3(&spanish, "niño", 3)),
        ("--k4 niño,pera", Key::k4(&spanish, "niño", "pera", 3)),
    ] {
        let made = puzzles(
            &folder,
            &format!("q.txt --language es --no-spaces --given 2 --shift 3 {flag}"),
        );
        assert_eq!(text(&made[0], "cipher_text"), key.unwrap().encode("AÑONU EVOVI DANUE VA"));
        assert_eq!(made[0]["given"].as_object().unwrap().len(), 2);
    }
}

#[test]
fn the_worksheet_has_a_box_a_letter_and_keeps_the_answers_for_the_last_page() {
    let folder = quotes(QUOTES);
    make(&folder, "q.txt --seed 1 --html out.html").success();
    let page = folder.read("out.html");
    let (sheet, answers) = page.split_once(r#"<section class="answers">"#).unwrap();
    assert_eq!(
        sheet.matches("<b></b>").count(),
        QUOTES.replace("Harry Truman", "").matches(char::is_alphabetic).count()
    );
    assert_eq!(sheet.matches("<table>").count(), 2);
    assert!(!sheet.contains("kitchen") && !sheet.contains("Truman"));
    assert!(answers.contains("get out of the kitchen.") && answers.contains("Harry Truman"));
}

#[test]
fn a_quotation_stays_text_on_the_page_and_in_the_terminal() {
    let folder = quotes("<script>alert(\"a\")</script> \u{1b}[2J -- <img src=x>");
    let run = make(&folder, "q.txt --answers --html out.html --title <script>");
    assert!(!run.stderr.contains('\u{1b}') && !run.success().contains('\u{1b}'));
    let page = folder.read("out.html");
    assert!(
        page.contains("&lt;script&gt;alert") && !page.contains("<script") && !page.contains("<img")
    );
}

#[test]
fn a_failure_is_one_line_that_names_its_cause() {
    let folder = quotes(QUOTES).with("ru.txt", "Мир").with("many.txt", "a\n".repeat(10_001));
    for (args, cause) in [
        ("missing.txt", "missing.txt: "),
        ("ru.txt", "ru.txt: line 1: the letter"),
        ("many.txt", "at most 10000 quotations"),
        ("q.txt --k2 123", "--k2: the keyword has no letters"),
        ("q.txt --html ./q.txt", "the output would replace an input"),
        ("other.txt --model q.txt --html q.txt", "the output would replace an input"),
        ("q.txt --html -", "name a file to write"),
        ("q.txt --html nowhere/out.html", "cannot write nowhere/out.html"),
    ] {
        let line = make(&folder, args).failure();
        assert!(line.contains(cause), "{line}");
    }
    assert_eq!(folder.read("q.txt"), QUOTES);
}

#[test]
fn a_closed_pipe_is_a_clean_end() {
    let run = quotes(QUOTES).run_into_closed_pipe(&["cryptoquote", "make", "q.txt", "--seed", "1"]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn flags_choose_a_shift_atbash_or_an_affine_key_in_letters_numbers_or_symbols() {
    let folder = quotes("A cab. -- Bob");
    for (flags, printed) in [
        ("--caesar --shift 3", "D FDE."),
        ("--atbash --author enciphered", "Z XZY. —YLY"),
        ("--affine --multiplier 5 --shift 8", "I SIN."),
        ("--caesar --shift 0 --numbers", "1 3-1-2."),
        ("--caesar --shift 1 --symbols", "● ▲●■."),
    ] {
        assert_eq!(puzzles(&folder, &format!("q.txt {flags}"))[0]["cipher_text"], printed);
    }
    let listing = make(&folder, "q.txt --atbash --numbers --given 1 --author printed").success();
    assert!(listing.ends_with("Atbash\n26 24-26-25.\nAuthor: Bob\nGiven: 26=A\n"), "{listing}");
    let refusal = make(&folder, "q.txt --affine --multiplier 2").failure();
    assert!(refusal.contains("--affine: the multiplier 2 shares a factor"), "{refusal}");
}

#[test]
fn a_table_is_a_mixed_test_whose_answers_show_the_keywords() {
    let table = "Quote,Cipher,Keyword,Language,Hint,Points\n\
                 Año nuevo.,K1 Patristocrat,niño,es,Enero,300\n\
                 Go on.,,,,,\n";
    let folder = Folder::new().with("q.csv", table);
    let made = puzzles(&folder, "q.csv --k2 meadow");
    let fields = ["key_kind", "keyword", "form", "language", "hint"].map(|it| text(&made[0], it));
    assert_eq!(fields, ["k1", "NIÑO", "patristocrat", "es", "Enero"]);
    assert_eq!((&made[0]["points"], text(&made[1], "keyword")), (&300.into(), "MEADOW"));
    let listing = make(&folder, "q.csv").success();
    assert!(listing.contains("K1, in Spanish, 300 points\n") && listing.contains("Hint: Enero"));
    assert!(!listing.contains("NIÑO"));
    assert!(make(&folder, "q.csv --answers").success().contains("(K1, keyword NIÑO, shift "));
}

#[test]
fn a_book_is_in_order_of_difficulty_and_replaces_only_a_book() {
    let folder = quotes(&format!("Quickly, vexed sphinx!\n{QUOTES}"));
    let last_line =
        |flags| puzzles(&folder, &format!("q.txt --book b.html{flags}"))[2]["line"].take();
    assert_eq!([last_line(" --order file"), last_line(" --page A4 --large-print")], [4, 1]);
    assert!(folder.read("b.html").contains("size: 210mm 297mm; font-size: 16pt"));
    assert!(make(&folder, "q.txt --html b.html").failure().contains("--force"));
    assert_eq!(make(&folder, "q.txt --html w.html --large-print").status, Some(2));
}
