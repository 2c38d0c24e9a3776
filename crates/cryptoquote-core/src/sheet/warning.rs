use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::{Duplicate, KeyKind, RecipeError, SecondReading};

/// How many groups of puzzles, and how many puzzles of each, a message lists.
const SHOWN: usize = 6;

/// Something that a setter should know of a [`Sheet`](crate::Sheet). It prints as one line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetWarning {
    /// The line of the file that it is about, or the first of them.
    pub line: usize,
    /// The puzzle's number, if it is about one puzzle.
    pub puzzle: Option<usize>,
    /// What the matter is.
    pub concern: Concern,
}

/// What a [`SheetWarning`] is about.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Concern {
    /// The quotation repeats an earlier one, and is left out.
    Duplicate(Duplicate),
    /// The quotation makes no puzzle of the kind that is asked for, and is left out.
    Unmade(RecipeError),
    /// A solver could reach another answer without a mistake.
    SecondReading(SecondReading),
    /// A Patristocrat has only letters, so the text's digits are lost.
    DigitsDropped,
    /// The key leaves every letter as it is.
    Unenciphered,
    /// The recipe has a part that its kind of key has no use for.
    #[non_exhaustive]
    Unused {
        /// `keyword`, `multiplier` or `shift`.
        part: &'static str,
        /// The kind of key.
        kind: KeyKind,
    },
    /// Whoever solves the text has too little of the key to recover its keyword.
    #[non_exhaustive]
    HiddenKeyword {
        /// The keyword, in capitals.
        keyword: String,
        /// Its different letters, with `_` for each that the text does not show.
        shown: String,
    },
    /// Other keywords give the same keys, so a solver could rightly name one of them.
    #[non_exhaustive]
    OtherKeywords {
        /// The keyword, in capitals.
        keyword: String,
        /// Up to three others, the likeliest first.
        others: Vec<String>,
    },
    /// Puzzles share a key, as their recipes allow no other.
    #[non_exhaustive]
    SharedKeys {
        /// For each such key, the numbers of its puzzles.
        groups: Vec<Vec<usize>>,
    },
}

impl SheetWarning {
    /// Whether its quotation is not on the sheet.
    pub fn is_left_out(&self) -> bool {
        matches!(self.concern, Concern::Duplicate(_) | Concern::Unmade(_))
    }
}

impl fmt::Display for SheetWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self.concern, Concern::Duplicate(_) | Concern::SharedKeys { .. }) {
            write!(f, "line {}: ", self.line)?;
        }
        if let Some(number) = self.puzzle {
            write!(f, "puzzle {number} ")?;
        }
        match &self.concern {
            Concern::Duplicate(duplicate) => write!(f, "{duplicate}"),
            Concern::Unmade(cause) => write!(f, "{cause}"),
            Concern::SecondReading(other) => write!(f, "has a second reading: {other}"),
            Concern::DigitsDropped => {
                f.write_str("loses its digits, as a Patristocrat has only letters; spell them out")
            }
            Concern::Unenciphered => f.write_str("has a key that changes no letter"),
            Concern::Unused { part, kind } => {
                write!(f, "does not use its {part}, as its key is {kind}")
            }
            Concern::HiddenKeyword { keyword, shown } => {
                write!(f, "has too few different letters to recover the keyword {keyword}")?;
                if shown.contains('_') { write!(f, ": it shows {shown}") } else { Ok(()) }
            }
            Concern::OtherKeywords { keyword, others } => {
                write!(f, "the keyword {keyword} gives the same key as {}", others.join(" or "))
            }
            Concern::SharedKeys { groups } => {
                f.write_str("these puzzles share a key, as no other is to be had: ")?;
                list(f, groups, "; ", |f, group| list(f, group, ", ", |f, it| write!(f, "{it}")))
            }
        }
    }
}

fn list<T>(
    f: &mut fmt::Formatter<'_>,
    items: &[T],
    joint: &str,
    write: fn(&mut fmt::Formatter<'_>, &T) -> fmt::Result,
) -> fmt::Result {
    for (index, item) in items.iter().take(SHOWN).enumerate() {
        f.write_str(if index == 0 { "" } else { joint })?;
        write(f, item)?;
    }
    match items.len().saturating_sub(SHOWN) {
        0 => Ok(()),
        more => write!(f, "{joint}and {more} more"),
    }
}
