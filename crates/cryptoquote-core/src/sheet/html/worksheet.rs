//! A sheet for a class or a test.

use alloc::string::String;

use maud::{Markup, html};

use super::wording::ENGLISH;
use super::{grid, letter, page, solution};
use crate::{Sheet, SheetEntry, View};

/// Boxes in a row, as in the style sheet. Each is 7 mm wide on A4 and on Letter.
const COLUMNS: usize = 26;

impl Sheet {
    /// A worksheet for A4 or Letter, as a page of HTML that needs no other file. It has a box for
    /// each letter, the letter counts, hints and points, and the answers on a page of their own.
    pub fn worksheet(&self, title: &str) -> String {
        let body = html! {
            header {
                h1 { (title) }
                p.name { "Name" }
                @if let Some(points) = self.points() { p.score { "Score" span { "of " (points) } } }
            }
            p.rules {
                (ENGLISH.rule(self))
                " Write your letters in the boxes. The table shows how often each one occurs."
            }
            @for (number, entry) in (1..).zip(self.entries()) { (puzzle(number, entry)) }
            section.answers {
                h1 { "Answers" }
                ol { @for entry in self.entries() { (answer(entry)) } }
                p.aside { "Seed " (self.seed()) }
            }
        };
        page("worksheet", ENGLISH.language, title, include_str!("worksheet.css"), &body)
    }
}

fn puzzle(number: usize, entry: &SheetEntry) -> Markup {
    let view = entry.game().view();
    html! {
        section.puzzle {
            h2 { "Puzzle " (number) " " small { (entry.caption()) } }
            @if let Some(hint) = entry.recipe().hint() { p.hint { "Hint: " (hint) } }
            (grid(&view, COLUMNS))
            (counts(&view))
        }
    }
}

fn counts(view: &View) -> Markup {
    let letters = || view.alphabet().iter().map(|&cipher| letter(view, cipher));
    html! {
        table {
            tr {
                th scope="row" { "Cipher" }
                @for (_, sign) in view.legend().iter() { th scope="col" { (sign) } }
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

fn answer(entry: &SheetEntry) -> Markup {
    html! {
        li {
            (solution(entry))
            @if let Some(other) = entry.second_reading() { p.aside { "Second reading: " (other) "." } }
            p.aside {
                "Key: " code { (entry.printed_key()) }
                @if let Some(description) = entry.key_description() { " (" (description) ")" }
                @if let Some(points) = entry.recipe().points() { " · Points: " (points) }
            }
        }
    }
}
