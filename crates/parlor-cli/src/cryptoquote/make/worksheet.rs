//! The page to print.

use anyhow::Result;
use cryptoquote_core::{Letter, View};
use maud::{Markup, html};
use parlor_files::{Kind, Target};

use super::Made;
use crate::output::one_line;
use crate::page;

/// Boxes in a row, as in the style sheet. Each is 7 mm wide on A4 and on Letter.
const COLUMNS: usize = 26;

pub const KIND: Kind = Kind::new("worksheet", |bytes| {
    page::is_of_kind(bytes, KIND.name()) || page::holds(bytes, r#"</header><p class="rules">"#)
});

pub fn write(target: &Target, title: &str, puzzles: &[Made], seed: u64) -> Result<()> {
    let title = one_line(title);
    let body = html! {
        header {
            h1 { (title) }
            p.name { "Name" }
        }
        p.rules {
            "Each letter stands for another, the same one throughout a puzzle, and never for itself. "
            "Write your letters in the boxes. The table shows how often each letter occurs."
        }
        @for (number, made) in (1..).zip(puzzles) { (puzzle(number, made)) }
        section.answers {
            h1 { "Answers" }
            ol { @for made in puzzles { (answer(made)) } }
            p.aside { "Seed " (seed) }
        }
    };
    page::write(target, &title, include_str!("worksheet.css"), &body)
}

fn puzzle(number: usize, made: &Made) -> Markup {
    let view = made.game.view();
    html! {
        section.puzzle {
            h2 { "Puzzle " (number) " " small { (made.caption()) } }
            @for row in view.rows(COLUMNS) {
                div.row role="img" aria-label=(row.cipher) {
                    @for character in row.cipher.chars() {
                        @match letter(&view, character) {
                            Some(Letter { cipher, guess, .. }) => span.letter {
                                b { (guess.map(String::from).unwrap_or_default()) }
                                (cipher)
                            },
                            None => span { (character) },
                        }
                    }
                }
            }
            (counts(&view))
        }
    }
}

fn counts(view: &View) -> Markup {
    let letters = || view.alphabet().iter().map(|&cipher| letter(view, cipher));
    html! {
        table {
            tr {
                th scope="row" { "Letter" }
                @for cipher in view.alphabet() { th scope="col" { (cipher) } }
            }
            tr {
                th scope="row" { "Count" }
                @for letter in letters() { td { @if let Some(it) = letter { (it.count) } } }
            }
            tr.means {
                th scope="row" { "Means" }
                @for letter in letters() {
                    td { @if let Some(plain) = letter.and_then(|it| it.guess) { (plain) } }
                }
            }
        }
    }
}

fn answer(made: &Made) -> Markup {
    html! {
        li {
            p.quotation { (made.game.quotation().text()) }
            @if let Some(credit) = made.credit() { p { "— " (credit) } }
            @if let Some(other) = &made.second_reading { p.aside { "Second reading: " (other) "." } }
            p.aside { "Key: " code { (made.game.key()) } }
        }
    }
}

fn letter(view: &View, cipher: char) -> Option<&Letter> {
    view.letters().iter().find(|letter| letter.cipher == cipher)
}
