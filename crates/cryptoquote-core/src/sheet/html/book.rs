//! The inside of a puzzle book.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use maud::{Markup, html};

use super::wording::Wording;
use super::{grid, page, solution};
use crate::language::english_name;
use crate::{Form, KeyKind, Notation, Sheet, SheetEntry};

/// Lengths are in tenths of a millimetre.
const OUTER_MARGIN: u32 = 130;

/// The size of a [`Book`]'s pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PageSize {
    /// 6 by 9 inches, the trade paperback.
    #[default]
    SixByNine,
    /// 8.5 by 11 inches.
    Letter,
    /// 210 by 297 mm.
    A4,
}

impl PageSize {
    fn width_and_css(self) -> (u32, &'static str) {
        match self {
            Self::SixByNine => (1524, "6in 9in"),
            Self::Letter => (2159, "8.5in 11in"),
            Self::A4 => (2100, "210mm 297mm"),
        }
    }
}

/// How [`Sheet::book`] lays a book out.
///
/// ```
/// use cryptoquote_core::{Book, PageSize, Quotations, Recipe, Setter};
///
/// let quotations = Quotations::from_lines("Know thyself.\nNothing in excess.")?;
/// let sheet = Setter::new(Recipe::new()).sheet(&quotations, 7).by_difficulty();
/// let html = sheet.book(&Book::new("Maxims").with_page_size(PageSize::A4).with_large_print(true));
/// assert!(html.contains("210mm 297mm"));
/// # Ok::<(), cryptoquote_core::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct Book {
    title: String,
    page: PageSize,
    inner_margin: u32,
    large_print: bool,
}

impl Book {
    /// The inner margin of a new book, in millimetres.
    pub const DEFAULT_INNER_MARGIN: u32 = 20;
    /// The widest inner margin, in millimetres.
    pub const MAX_INNER_MARGIN: u32 = 40;

    /// A book of 6 by 9 inches in ordinary print.
    pub fn new(title: &str) -> Self {
        Self {
            title: title.into(),
            page: PageSize::default(),
            inner_margin: Self::DEFAULT_INNER_MARGIN,
            large_print: false,
        }
    }

    /// Uses pages of this size.
    pub fn with_page_size(self, page: PageSize) -> Self {
        Self { page, ..self }
    }

    /// Leaves this many millimetres at the spine, up to [`MAX_INNER_MARGIN`](Self::MAX_INNER_MARGIN).
    pub fn with_inner_margin(self, millimetres: u32) -> Self {
        Self { inner_margin: millimetres.min(Self::MAX_INNER_MARGIN), ..self }
    }

    /// Whether everything is set in 16 points or more.
    pub fn with_large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    fn text_width(&self) -> u32 {
        self.page.width_and_css().0 - 10 * self.inner_margin - OUTER_MARGIN
    }

    /// A number takes two digits and a gap, and a symbol is set larger than a letter.
    fn columns(&self, notation: Notation) -> u32 {
        let cell = match (notation, self.large_print) {
            (Notation::Letters, false) => 50,
            (Notation::Numbers | Notation::Symbols, false) => 59,
            (Notation::Letters, true) => 66,
            (Notation::Numbers | Notation::Symbols, true) => 84,
        };
        self.text_width() / cell
    }

    /// A right-hand page has the spine on its left.
    fn style(&self) -> String {
        let (size, inner, outer) =
            (self.page.width_and_css().1, self.inner_margin, OUTER_MARGIN / 10);
        let (type_size, width) = (if self.large_print { 16 } else { 11 }, self.text_width() / 10);
        format!(
            "@page {{ size: {size}; font-size: {type_size}pt; }}\n\
             @page :right {{ margin-left: {inner}mm; margin-right: {outer}mm; }}\n\
             @page :left {{ margin-left: {outer}mm; margin-right: {inner}mm; }}\n\
             html {{ font-size: {type_size}pt; --text-width: {width}mm; }}\n{}",
            include_str!("book.css")
        )
    }
}

impl Sheet {
    /// A book's pages, as HTML that needs no other file: a title page, the rules, the puzzles in
    /// the sheet's order, the hints and the answers. Print it to PDF from a browser.
    ///
    /// A sheet that is [in order of difficulty](Self::by_difficulty) gets a chapter for each. The
    /// book is in Spanish or German if all of its puzzles are.
    pub fn book(&self, book: &Book) -> String {
        let wording = Wording::of(self);
        let numbered: Vec<(usize, &SheetEntry)> = (1..).zip(self.entries()).collect();
        let difficulty = |(_, entry): &(usize, &SheetEntry)| entry.rating().difficulty();
        let has_chapters = numbered.is_sorted_by_key(difficulty);
        let body = html! {
            section.title { h1 { (book.title) } }
            section.part {
                h2 { (wording.how_to_solve) }
                p.prose { (wording.rule(self)) }
                p.prose { (wording.advice) }
                p.prose { (wording.help_is_at_the_back) }
            }
            @for chapter in numbered.chunk_by(|a, b| !has_chapters || difficulty(a) == difficulty(b)) {
                section.part {
                    @if has_chapters { h2 { (wording.difficulty(difficulty(&chapter[0]))) } }
                    @for &(number, entry) in chapter {
                        (puzzle(number, entry, book, wording, has_chapters))
                    }
                }
            }
            (hints(&numbered, wording))
            section.part.answers {
                h2 { (wording.answers) }
                @for &(number, entry) in &numbered {
                    div.item { b { (number) } div {
                        (solution(entry))
                        @if let Some(keyword) = entry.keyword() { p { (wording.keyword) ": " (keyword) } }
                    } }
                }
            }
        };
        page("book", wording.language, &book.title, &book.style(), &body)
    }
}

fn puzzle(
    number: usize,
    entry: &SheetEntry,
    book: &Book,
    wording: &Wording,
    in_chapter: bool,
) -> Markup {
    let (view, setup, kind) = (entry.game().view(), entry.setup(), entry.recipe().kind());
    let language = setup.alphabet().language().filter(|&code| code != wording.language);
    let notes = [
        (!in_chapter).then(|| wording.difficulty(entry.rating().difficulty()).into()),
        (setup.form() == Form::Patristocrat).then(|| wording.no_word_breaks.into()),
        (kind != KeyKind::Random).then(|| kind.to_string()),
        language.and_then(english_name).map(|name| format!("in {name}")),
        // Word breaks show the dash before the name.
        (entry.ends_with_its_author() && setup.form() == Form::Patristocrat)
            .then(|| wording.ends_with_its_author.into()),
    ];
    let columns = book.columns(setup.notation());
    html! {
        div.puzzle style={ "--columns: " (columns) } {
            h3 { (number) " " small { (notes.into_iter().flatten().collect::<Vec<String>>().join(", ")) } }
            (grid(&view, columns as usize))
            p.alphabet {
                @for letter in view.alphabet() {
                    @if view.unused().contains(letter) { span { (letter) } } @else { s { (letter) } }
                }
            }
        }
    }
}

/// Each kind of hint has a list of its own, so that looking one up does not show the next.
fn hints(numbered: &[(usize, &SheetEntry)], wording: &Wording) -> Markup {
    let clues: Vec<_> = numbered
        .iter()
        .filter_map(|(number, entry)| Some((number, entry.recipe().hint()?)))
        .collect();
    let letters: Vec<_> = (numbered.iter())
        .map(|(number, entry)| (number, entry.game().view().legend(), entry.letter_hints()))
        .collect();
    html! {
        section.part.hints {
            h2 { (wording.hints) }
            p { (wording.how_to_read_a_hint) }
            @if !clues.is_empty() { h3 { (wording.clues) } }
            @for (number, clue) in clues { div.item { b { (number) } p { (clue) } } }
            @for (round, heading) in wording.letter_hints.iter().enumerate() {
                h3 { (heading) }
                div.letters {
                    @for (number, legend, pairs) in &letters {
                        @if let Some(&(cipher, plain)) = pairs.get(round) {
                            div.item { b { (number) } p { (legend.write(&cipher.to_string())) " = " (plain) } }
                        }
                    }
                }
            }
        }
    }
}
