//! Puzzles that are seen together: a worksheet, a test or a book.

mod draft;
mod entry;
#[cfg(feature = "html")]
mod html;
mod keyring;
mod keyword;
mod setter;
mod warning;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub use draft::SheetDraft;
pub use entry::SheetEntry;
#[cfg(feature = "html")]
pub use html::{Book, PageSize};
pub use setter::Setter;
pub use warning::{Concern, SheetWarning};

/// The puzzles that a [`Setter`] made of a file, numbered from 1 in the order that they are in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    entries: Vec<SheetEntry>,
    /// What is of no one puzzle: quotations that are left out, and keywords that have rivals.
    remarks: Vec<SheetWarning>,
    seed: u64,
}

impl Sheet {
    /// The puzzles. There are none if every quotation was left out.
    pub fn entries(&self) -> &[SheetEntry] {
        &self.entries
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Puts the easiest puzzle first. Those of one rating keep their order.
    #[must_use]
    pub fn by_difficulty(mut self) -> Self {
        self.entries.sort_by_key(SheetEntry::rating);
        self
    }

    /// What the puzzles are worth together, if any has points.
    pub fn points(&self) -> Option<u64> {
        let points = self.entries.iter().filter_map(|entry| entry.recipe().points());
        points.map(u64::from).reduce(|sum, more| sum + more)
    }

    /// What the setter should know before printing, in the order of the file's lines.
    pub fn warnings(&self) -> Vec<SheetWarning> {
        let mut warnings = self.remarks.clone();
        for (number, entry) in (1..).zip(&self.entries) {
            let (line, puzzle) = (entry.line(), Some(number));
            warnings.extend(entry.concerns().into_iter().map(|concern| SheetWarning {
                line,
                puzzle,
                concern,
            }));
        }
        warnings.extend(self.shared_keys());
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }

    /// One warning for all, as a book of Caesars would otherwise have hundreds.
    fn shared_keys(&self) -> Option<SheetWarning> {
        let mut by_key = BTreeMap::<String, Vec<usize>>::new();
        for (number, entry) in (1..).zip(&self.entries) {
            by_key.entry(entry.game().key().to_string()).or_default().push(number);
        }
        let groups: BTreeSet<_> = by_key.into_values().filter(|group| group.len() > 1).collect();
        let line = self.entries[groups.first()?[1] - 1].line();
        let concern = Concern::SharedKeys { groups: groups.into_iter().collect() };
        Some(SheetWarning { line, puzzle: None, concern })
    }
}
