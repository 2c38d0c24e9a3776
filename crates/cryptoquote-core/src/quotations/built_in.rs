use parlor_text::Alphabet;

use super::{Quotations, ReadError};
use crate::Quotation;

/// A quotation a line: its text, its author, the work with its year, and the copy that its wording
/// is from, parted by tabs. A daily puzzle goes by their numbers, so add only at the end.
const ENGLISH: &str = include_str!("../../data/quotations.tsv");
const GERMAN: &str = include_str!("../../data/quotations-de.tsv");
const SPANISH: &str = include_str!("../../data/quotations-es.tsv");

impl Quotations {
    /// An English quotation for every day of a year, from before 1910, each with its author, work
    /// and year. The list is free to change between releases.
    pub fn built_in() -> Self {
        Self::embedded(ENGLISH)
    }

    /// The built-in quotations of an alphabet's language. There are English, German and Spanish
    /// ones.
    ///
    /// ```
    /// use cryptoquote_core::Quotations;
    ///
    /// assert!(Quotations::built_in_for(&"es".parse()?).is_some());
    /// # Ok::<(), cryptoquote_core::AlphabetError>(())
    /// ```
    pub fn built_in_for(alphabet: &Alphabet) -> Option<Self> {
        match alphabet.language()? {
            "en" => Some(Self::built_in()),
            "de" => Some(Self::embedded(GERMAN)),
            "es" => Some(Self::embedded(SPANISH)),
            _ => None,
        }
    }

    fn embedded(table: &str) -> Self {
        Self::from_built_in_table(table).expect("a test reads the built-in quotations")
    }

    pub(crate) fn from_built_in_table(table: &str) -> Result<Self, ReadError> {
        let entries = table.lines().map(|line| {
            let mut cells = line.split('\t');
            let mut cell = || cells.next().unwrap_or_default();
            Quotation::new(cell())?.with_author(cell())?.with_source(cell())
        });
        Self::gather((1..).zip(entries))
    }
}
