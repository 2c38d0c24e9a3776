use alloc::string::{String, ToString};
use core::fmt;

use crate::printable;

/// How the entries of a text file are laid out. A reader takes one that it lacks as `Auto`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Judged from the whole file.
    #[default]
    Auto,
    /// Each line is an entry, as it is written.
    Lines,
    /// Commas, semicolons, bars or tabs part one word from the next, or else spaces do.
    List,
    /// Each line is a row of cells, and only a header with known names is not an entry.
    Table,
    /// Blank lines part one quotation from the next.
    Paragraphs,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::Auto, Self::Lines, Self::List, Self::Table, Self::Paragraphs];

    /// The layout with this [`name`](Self::name), in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|known| known.name().eq_ignore_ascii_case(name))
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Lines => "lines",
            Self::List => "list",
            Self::Table => "table",
            Self::Paragraphs => "paragraphs",
        }
    }
}

/// What a reader chose where a file could be read in two ways. Show it to the file's owner.
///
/// It prints as its line and its text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assumption {
    line: usize,
    text: String,
    remedy: Option<Remedy>,
}

/// The setting that gives the other reading. Each frontend has its own words for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Name the file's language.
    Language,
    /// Ask for this layout.
    Layout(Layout),
}

impl Assumption {
    /// What was assumed, from which line on. It is for the games' own readers.
    #[doc(hidden)]
    pub fn new(line: usize, text: impl fmt::Display, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { line, text: printable(&text.to_string()).into(), remedy: remedy.into() }
    }

    /// The first line that it concerns, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What was assumed, in English, such as `took "Fruit" as a heading`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The setting that changes it. With none, its text says what to change in the file.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }
}

#[doc(hidden)]
impl From<Layout> for Option<Remedy> {
    fn from(layout: Layout) -> Self {
        Some(Remedy::Layout(layout))
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.text)
    }
}
