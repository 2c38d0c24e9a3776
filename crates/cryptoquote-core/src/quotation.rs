use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use parlor_text::{printable, tidy};

/// A text of more bytes is too long however it is spaced, so it is refused before it is tidied.
const MAX_RAW_BYTES: usize = 1 << 20;

/// The text of a puzzle, with who said it and where.
///
/// Line breaks are kept. Other white space is tidied, and a control character becomes `�`.
///
/// ```
/// use cryptoquote_core::Quotation;
///
/// let quotation: Quotation = "Hitch your wagon to a star. -- Emerson".parse()?;
/// assert_eq!(quotation.text(), "Hitch your wagon to a star.");
/// assert_eq!(quotation.author(), Some("Emerson"));
/// # Ok::<(), cryptoquote_core::QuotationError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quotation {
    text: String,
    author: Option<String>,
    source: Option<String>,
}

/// Why a text is not a quotation.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuotationError {
    /// It is empty, or all white space.
    #[error("the quotation is empty")]
    Empty,
    /// It has more than [`Quotation::MAX_LENGTH`] characters.
    #[error("the quotation is longer than {} characters", Quotation::MAX_LENGTH)]
    TooLong,
    /// Its author or source has more than [`Quotation::MAX_CREDIT_LENGTH`] characters.
    #[error("the author or source is longer than {} characters", Quotation::MAX_CREDIT_LENGTH)]
    CreditTooLong,
}

impl Quotation {
    /// The most characters in a quotation.
    pub const MAX_LENGTH: usize = 10_000;
    /// The most characters in an author's name, or in a source.
    pub const MAX_CREDIT_LENGTH: usize = 1_000;

    /// A quotation with no author. All of `text` is enciphered, even a ` -- ` and what follows.
    ///
    /// # Errors
    /// It is empty or too long.
    pub fn new(text: &str) -> Result<Self, QuotationError> {
        require_a_sane_size(text)?;
        let text = text.split(['\n', '\r']).filter_map(clean_line).collect::<Vec<_>>().join("\n");
        match text.chars().count() {
            0 => Err(QuotationError::Empty),
            1..=Self::MAX_LENGTH => Ok(Self { text, author: None, source: None }),
            _ => Err(QuotationError::TooLong),
        }
    }

    /// Names the author. A blank name is no author.
    ///
    /// # Errors
    /// The name is too long.
    pub fn with_author(self, author: &str) -> Result<Self, QuotationError> {
        Ok(Self { author: credit(author)?, ..self })
    }

    /// Names the work that it comes from, such as `Walden, 1854`.
    ///
    /// # Errors
    /// The name is too long.
    pub fn with_source(self, source: &str) -> Result<Self, QuotationError> {
        Ok(Self { source: credit(source)?, ..self })
    }

    /// The words, in their own case and with their accents.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Who said it.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The work that it comes from.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// Takes off quotation marks that hold the whole text.
    pub(crate) fn unquote(&mut self) {
        if let Some(inside) = parlor_text::reading::unquoted(&self.text) {
            self.text = inside.into();
        }
    }
}

/// Reads a quotation with an optional ` -- Author` at its end.
impl FromStr for Quotation {
    type Err = QuotationError;

    fn from_str(entry: &str) -> Result<Self, QuotationError> {
        let entry = entry.trim();
        require_a_sane_size(entry)?;
        let (text, author) = split_author(entry).unwrap_or((entry, ""));
        Self::new(text)?.with_author(author)
    }
}

fn require_a_sane_size(text: &str) -> Result<(), QuotationError> {
    if text.len() > MAX_RAW_BYTES { Err(QuotationError::TooLong) } else { Ok(()) }
}

fn clean_line(line: &str) -> Option<String> {
    Some(printable(&tidy(line)).into_owned()).filter(|line| !line.is_empty())
}

fn credit(name: &str) -> Result<Option<String>, QuotationError> {
    match clean_line(name) {
        Some(name) if name.chars().count() > Quotation::MAX_CREDIT_LENGTH => {
            Err(QuotationError::CreditTooLong)
        }
        name => Ok(name),
    }
}

/// The text and the author of an entry in one of the forms that need no other entry to tell.
pub(crate) fn split_author(entry: &str) -> Option<(&str, &str)> {
    author_below(entry)
        .or_else(|| author_after_two_hyphens(entry))
        .or_else(|| author_after_a_typeset_dash(entry))
}

/// The `fortune` way: a line that opens with `--`, and any lines below it.
fn author_below(entry: &str) -> Option<(&str, &str)> {
    let opens_line = |at: usize| entry[..at].trim_end_matches([' ', '\t']).ends_with('\n');
    let (at, _) = entry.rmatch_indices("--").find(|&(at, _)| opens_line(at))?;
    let (text, author) = (&entry[..at], entry[at + 2..].trim());
    is_a_name(author).then_some((text, author))
}

fn author_after_two_hyphens(entry: &str) -> Option<(&str, &str)> {
    let (at, _) = entry.rmatch_indices("--").find(|&(at, _)| {
        entry[..at].ends_with(char::is_whitespace)
            && entry[at + 2..].chars().next().is_none_or(char::is_whitespace)
    })?;
    let (text, author) = (&entry[..at], entry[at + 2..].trim());
    (!author.contains('\n') && is_a_name(author)).then_some((text, author))
}

/// A word processor turns `--` into a dash. Sentences hold dashes too, so this asks for more: a
/// finished sentence, and then a capital that starts no other.
fn author_after_a_typeset_dash(entry: &str) -> Option<(&str, &str)> {
    let (text, author) = entry.rsplit_once(['—', '–', '―']).or_else(|| entry.rsplit_once("--"))?;
    let author = author.trim();
    let is_credit = ends_a_sentence(text.trim_end())
        && author.starts_with(char::is_uppercase)
        && !author.contains('\n')
        && (!ends_a_sentence(author) || author.ends_with("Jr."));
    is_credit.then_some((text, author))
}

/// In `Life is short -- live it.` the dash belongs to the sentence.
fn is_a_name(tail: &str) -> bool {
    !(tail.starts_with(char::is_lowercase) && tail.contains(' ') && ends_a_sentence(tail))
}

pub(crate) fn ends_a_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '\'', '’', '»']).ends_with(['.', '!', '?', '…'])
}
