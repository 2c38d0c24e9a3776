//! Worksheets and books.

use cryptoquote_core::{Attribution, Book, PageSize, Quotations, Recipe, Setter, Sheet};

use super::*;

const TEST: &str = "Quote,Author,Cipher,Hint,Points\n\
                    Quickly now.,Ann Lee,Patristocrat K1 meadow,In a <hurry>,250\n\
                    To be or not to be.,Hamlet,,,100\n";

fn sheet(table: &str, recipe: Recipe) -> Sheet {
    Setter::new(recipe).sheet(&Quotations::from_csv(table).unwrap(), 1)
}

#[track_caller]
fn assert_in_order(page: &str, parts: &[&str]) {
    parts.iter().fold(page, |rest, part| rest.split_once(part).expect(part).1);
}

#[test]
fn a_worksheet_has_hints_and_points_and_keeps_keywords_for_the_answers() {
    let page = sheet(TEST, Recipe::new().with_attribution(Attribution::Printed)).worksheet("Test");
    let (puzzles, answers) = page.split_once(r#"<section class="answers">"#).unwrap();
    assert_in_order(puzzles, &["of 350", "K1, 250 points", "In a &lt;hurry&gt;", "— Ann Lee"]);
    assert!(!puzzles.contains("MEADOW") && answers.contains("K1, keyword MEADOW, shift"));
}

#[test]
fn the_rule_on_a_page_is_true_of_all_its_puzzles() {
    let says_never = |cipher| {
        let table = format!("Quote,Cipher\nGo,{cipher}");
        sheet(&table, Recipe::new()).worksheet("").contains("never for itself")
    };
    assert_eq!(["Atbash", "Affine 3 2", "numbers"].map(says_never), [true, false, false]);
}

#[test]
fn a_book_has_chapters_then_hints_then_answers_and_nothing_of_a_classroom() {
    let page = sheet(TEST, Recipe::new()).by_difficulty().book(&Book::new("My <book>"));
    let body = page.split_once("<body>").unwrap().1;
    let parts = ["My &lt;book&gt;", "<h3>1 ", "<h2>Expert", "<h3>2 ", "<h2>Hints", "hurry", " = "];
    assert_in_order(body, &parts);
    assert_in_order(body, &[" = ", "<h2>Answers", "To be or", "Hamlet", "Quickly", "MEADOW"]);
    assert!(["Name", "Score", "points", "Seed", "<table"].iter().all(|it| !body.contains(it)));
}

#[test]
fn larger_print_and_wider_margins_leave_fewer_letters_in_a_row() {
    let made = sheet(TEST, Recipe::new());
    let columns = |book: Book| -> u32 {
        made.book(&book).split_once("\"--columns: ").unwrap().1[..2].parse().unwrap()
    };
    let book = Book::new("");
    let widths = [
        book.clone().with_large_print(true).with_inner_margin(u32::MAX),
        book.clone().with_large_print(true),
        book.clone(),
        book.with_page_size(PageSize::Letter),
    ];
    assert_eq!(widths.map(columns), [15, 18, 23, 36]);
}

#[test]
fn a_book_is_in_the_language_of_its_puzzles() {
    let page = sheet("Quote\nAño nuevo", Recipe::new().with_alphabet(language("es")));
    assert_in_order(&page.book(&Book::new("")), &[r#"lang="es""#, "Pistas", "Soluciones"]);
}
