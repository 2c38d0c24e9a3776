#[cfg(feature = "quotations")]
mod built_in;
mod credit;
mod entry;
mod fortune;
mod heading;
mod line;
#[cfg(feature = "csv")]
pub(crate) mod table;
mod text;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::reading::without_overstrikes;
use parlor_text::{Alphabet, Assumption, DecodeError, Layout, decode_in};

use crate::{Quotation, QuotationError, Recipe, RecipeError};

/// The quotations of a file, numbered from 1. There is at least one.
///
/// ```
/// use cryptoquote_core::Quotations;
///
/// let quotations = Quotations::from_lines("Know thyself.\n\nNothing in excess. -- Solon\n")?;
/// let second = quotations.by_number(2).expect("there are two");
/// assert_eq!((second.author(), quotations.line_of(2)), (Some("Solon"), Some(3)));
/// # Ok::<(), cryptoquote_core::ReadError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Quotations {
    quotations: Vec<Quotation>,
    lines: Vec<usize>,
    /// The recipes that say anything, by their quotations' numbers.
    recipes: BTreeMap<usize, Result<Recipe, RecipeError>>,
    assumptions: Vec<Assumption>,
}

/// A quotation that repeats an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("line {line} repeats the quotation on line {first_line}")]
#[non_exhaustive]
pub struct Duplicate {
    /// Its number.
    pub number: usize,
    /// The line on which it starts.
    pub line: usize,
    /// The line on which the earliest one like it starts.
    pub first_line: usize,
}

/// Why a file of quotations cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not text.
    #[error(transparent)]
    Decode(#[from] DecodeError),
    /// It is not a table.
    #[cfg(feature = "csv")]
    #[error(transparent)]
    Table(#[from] parlor_text::TableError),
    /// In a table with no header, a sentence ends in the author's or the source's cell.
    #[cfg(feature = "csv")]
    #[error(
        "line {line}: the quotation seems to run on into the next cell; name the columns in a header row"
    )]
    #[non_exhaustive]
    RunsOn {
        /// The row's line, counted from 1.
        line: usize,
    },
    /// One of its entries is not a quotation.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Entry {
        /// The line on which the entry starts, counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: QuotationError,
    },
    /// It has no quotation.
    #[error("there are no quotations in it")]
    Empty,
    /// It has more than [`Quotations::MAX_COUNT`].
    #[error("there are more than {} quotations in it", Quotations::MAX_COUNT)]
    TooMany,
}

impl Quotations {
    /// The most quotations in a file.
    pub const MAX_COUNT: usize = 100_000;

    /// Reads a quotation a line, each with an optional ` -- Author`. Nothing is taken as decoration.
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn from_lines(bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::parse_text(&plain_text(bytes)?, Layout::Lines, &mut Vec::new())
    }

    /// Reads the format of `fortune`: a line with `%` alone parts one quotation from the next.
    /// Line breaks are kept, overstrikes are resolved, and a line that opens with a dash names the
    /// author.
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn from_fortune(bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        fortune::read(&without_overstrikes(&plain_text(bytes)?))
    }

    /// Reads the format of `fortune` if there is a line with `%` alone, and otherwise quotations as
    /// people type them: a line or a paragraph each, with a credit at its end or below it.
    ///
    /// Titles, numbers and bullets are left out, and [`assumptions`](Self::assumptions) tells where
    /// that took a guess.
    ///
    /// ```
    /// # use cryptoquote_core::Quotations;
    /// let quotations = Quotations::from_text("1. “Know thyself.”\n   ~ Solon\n2. Be brief.")?;
    /// let first = quotations.by_number(1).expect("there are two");
    /// assert_eq!((first.text(), first.author()), ("Know thyself.", Some("Solon")));
    /// # Ok::<(), cryptoquote_core::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn from_text(bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        let text = plain_text(bytes)?;
        Self::noting(|assumed| Self::parse_text(&text, Layout::Auto, assumed))
    }

    pub(crate) fn noting(
        read: impl FnOnce(&mut Vec<Assumption>) -> Result<Self, ReadError>,
    ) -> Result<Self, ReadError> {
        let mut assumptions = Vec::new();
        read(&mut assumptions).map(|read| Self { assumptions, ..read })
    }

    fn parse_text(
        text: &str,
        layout: Layout,
        assumed: &mut Vec<Assumption>,
    ) -> Result<Self, ReadError> {
        let text = without_overstrikes(text);
        let lines = (1..).zip(text.lines());
        if layout == Layout::Lines {
            let filled = lines.filter(|(_, entry)| !entry.trim().is_empty());
            Self::gather(filled.map(|(line, entry)| (line, entry.parse())))
        } else if text.lines().any(fortune::is_divider) {
            fortune::read(&text)
        } else {
            text::read(lines, layout, assumed)
        }
    }

    pub(crate) fn gather(
        entries: impl Iterator<Item = (usize, Result<Quotation, QuotationError>)>,
    ) -> Result<Self, ReadError> {
        let (mut quotations, mut lines) = (Vec::new(), Vec::new());
        for (line, quotation) in entries {
            if quotations.len() == Self::MAX_COUNT {
                return Err(ReadError::TooMany);
            }
            quotations.push(quotation.map_err(|cause| ReadError::Entry { line, cause })?);
            lines.push(line);
        }
        if quotations.is_empty() {
            return Err(ReadError::Empty);
        }
        Ok(Self { quotations, lines, recipes: BTreeMap::new(), assumptions: Vec::new() })
    }

    /// How many there are, which is also the last one's number.
    pub fn count(&self) -> usize {
        self.quotations.len()
    }

    /// The quotation with this number, counted from 1.
    pub fn by_number(&self, number: usize) -> Option<&Quotation> {
        self.quotations.get(number.checked_sub(1)?)
    }

    /// The line of the file on which the quotation with this number starts.
    pub fn line_of(&self, number: usize) -> Option<usize> {
        self.lines.get(number.checked_sub(1)?).copied()
    }

    /// What kind of puzzle the quotation with this number is to be, as far as its row in a table
    /// says: its kind of key, keyword, shift, form, language, hint and points.
    ///
    /// # Errors
    /// A cell of the row cannot be understood. The other rows are not affected.
    pub fn recipe_of(&self, number: usize) -> Result<Recipe, RecipeError> {
        self.recipes.get(&number).cloned().unwrap_or(Ok(Recipe::new()))
    }

    /// What was guessed about the file, where it could be read in two ways.
    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }

    /// All of them, in the file's order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Quotation> {
        self.quotations.iter()
    }

    /// The quotations that differ from an earlier one only in case, accents, spacing or
    /// punctuation, in the file's order.
    ///
    /// ```
    /// # use cryptoquote_core::Quotations;
    /// let quotations = Quotations::from_lines("Don't panic!\nKeep calm.\nDON’T PANIC")?;
    /// assert_eq!(quotations.duplicates()[0].to_string(), "line 3 repeats the quotation on line 1");
    /// # Ok::<(), cryptoquote_core::ReadError>(())
    /// ```
    pub fn duplicates(&self) -> Vec<Duplicate> {
        let any_script = Alphabet::any_script();
        let mut first_lines = BTreeMap::new();
        let mut duplicates = Vec::new();
        for (number, (quotation, &line)) in (1..).zip(self.iter().zip(&self.lines)) {
            let letter_or_digit =
                |c: char| any_script.fold(c).into_iter().chain(c.is_numeric().then_some(c));
            let gist: String = quotation.text().chars().flat_map(letter_or_digit).collect();
            if let Some(&first_line) = first_lines.get(&gist) {
                duplicates.push(Duplicate { number, line, first_line });
            } else if !gist.is_empty() {
                first_lines.insert(gist, line);
            }
        }
        duplicates
    }
}

/// A web page or an RTF file would decode too, and is refused by name.
fn plain_text(bytes: impl AsRef<[u8]>) -> Result<String, DecodeError> {
    decode_in(bytes, &Alphabet::any_script())
}

/// What was assumed to get them does not count.
impl PartialEq for Quotations {
    fn eq(&self, other: &Self) -> bool {
        (&self.quotations, &self.lines, &self.recipes)
            == (&other.quotations, &other.lines, &other.recipes)
    }
}

impl Eq for Quotations {}
