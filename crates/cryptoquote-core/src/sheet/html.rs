//! Pages to print. They are written with `maud`, so that text stays text.

mod book;
mod wording;
mod worksheet;

use alloc::string::String;
use alloc::vec::Vec;

pub use book::{Book, PageSize};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use parlor_text::printable;

use super::SheetEntry;
use crate::{Letter, Notation, View};

/// A browser runs no script in the page and fetches nothing for it.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// A page that needs no other file. The style is not escaped, so no text of a user's may be in it.
fn page(kind: &str, language: &str, title: &str, style: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content={ "parlor " (kind) };
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    // Escaping leaves control characters alone.
    page.into_string().lines().map(printable).collect::<Vec<_>>().join("\n") + "\n"
}

/// The puzzle with a place to write above each sign, and its author if that is printed.
fn grid(view: &View, columns: usize) -> Markup {
    let legend = view.legend();
    let class = match legend.notation() {
        Notation::Letters => "row",
        Notation::Numbers => "row numbers",
        Notation::Symbols => "row symbols",
    };
    html! {
        @for row in view.rows(columns) {
            div class=(class) role="img" aria-label=(legend.write(&row.cipher)) {
                @for character in row.cipher.chars() {
                    @match letter(view, character).zip(legend.sign(character)) {
                        Some((letter, sign)) => span.letter {
                            b { @if let Some(plain) = letter.guess { (plain) } }
                            (sign)
                        },
                        None => span.mark[!character.is_numeric() && character != ' '] { (character) },
                    }
                }
            }
        }
        @if let Some(author) = view.author() { p.author { "— " (author) } }
    }
}

fn solution(entry: &SheetEntry) -> Markup {
    html! {
        p.quotation { (entry.game().quotation().text()) }
        @if let Some(credit) = entry.credit() { p.credit { "— " (credit) } }
    }
}

fn letter(view: &View, cipher: char) -> Option<&Letter> {
    view.letters().iter().find(|letter| letter.cipher == cipher)
}
