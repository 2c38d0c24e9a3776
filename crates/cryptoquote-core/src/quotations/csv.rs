use alloc::vec::Vec;

use parlor_text::{Row, Table, decode};

use super::{Quotations, ReadError};
use crate::quotation::ends_a_sentence;
use crate::recipe::columns::{HEADINGS, recipes};
use crate::{Quotation, QuotationError, Recipe};

#[rustfmt::skip]
const COLUMNS: [&[&str]; 3] = [
    &["quotation", "quote", "quote text", "text", "saying", "phrase", "plaintext", "content",
      "zitat", "citation", "cita", "frase", "citação", "citazione", "cytat", "citat", "alıntı",
      "απόφθεγμα", "цитата"],
    &["author", "quote author", "speaker", "said by", "by", "attribution", "who", "name",
      "autor", "auteur", "autore", "författare", "yazar", "συγγραφέας", "автор"],
    &["source", "work", "book",
      "quelle", "fuente", "fonte", "źródło", "källa", "kaynak", "πηγή", "источник", "джерело"],
];

/// In a file that is not named as CSV, a header is looked for this far down and up to this long.
const HEADER_WITHIN_LINES: usize = 10;
const LONGEST_HEADER: usize = 1000;

impl Quotations {
    /// Reads CSV as spreadsheets save it, with the columns `quotation`, `author` and `source`.
    /// Only the first is needed. With no header row, they come in that order. A header may name
    /// more columns, for [`recipe_of`](Self::recipe_of).
    ///
    /// ```
    /// # use cryptoquote_core::Quotations;
    /// let quotations = Quotations::from_csv("Author;Quote\r\nThoreau;Simplify, simplify.\r\n")?;
    /// assert_eq!(quotations.by_number(1).map(|first| first.text()), Some("Simplify, simplify."));
    /// # Ok::<(), cryptoquote_core::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn from_csv(bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        let mut table = Table::from_csv(&bytes, &COLUMNS)?;
        if table.has_header() {
            table = Table::from_csv(bytes, &[&COLUMNS[..], &HEADINGS].concat())?;
        } else if let Some(row) = table.rows().iter().find(|row| runs_on(row)) {
            return Err(ReadError::RunsOn { line: row.line() });
        }
        let is_filled = |row: &&Row| (0..COLUMNS.len()).any(|column| !row.cell(column).is_empty());
        let rows = || table.rows().iter().filter(is_filled);
        let quotations = Self::gather(rows().map(|row| (row.line(), quotation(row))))?;
        let cells: Vec<_> =
            rows().map(|row| core::array::from_fn(|at| row.cell(COLUMNS.len() + at))).collect();
        let recipes = (1..).zip(recipes(&cells)).filter(|(_, it)| *it != Ok(Recipe::new()));
        Ok(Self { recipes: recipes.collect(), ..quotations })
    }

    /// Reads the bytes of a file in any of the three formats. It is CSV if its name ends in `.csv`
    /// or `.tsv`, or if a header row names both a quotation and an author. Otherwise it goes to
    /// [`from_text`](Self::from_text).
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn from_file(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
        if matches!(extension.as_deref(), Some("csv" | "tsv")) {
            return Self::from_csv(bytes);
        }
        let text = decode(&bytes)?;
        if text.lines().take(HEADER_WITHIN_LINES).any(is_header) {
            Self::from_csv(bytes)
        } else {
            Self::parse_text(&text)
        }
    }
}

/// Whether a line names both a column of quotations and a column of authors.
fn is_header(line: &str) -> bool {
    let names = |column| Table::from_csv(line, &[column]).is_ok_and(|table| table.has_header());
    line.len() <= LONGEST_HEADER && names(COLUMNS[0]) && names(COLUMNS[1])
}

/// Whether a row's sentence ends in a later cell than the first. A spreadsheet that parts cells
/// with semicolons saves a single column with its commas bare, and a list may start with authors.
fn runs_on(row: &Row) -> bool {
    let last = [row.cell(2), row.cell(1)].into_iter().find(|cell| !cell.is_empty());
    let is_prose = |cell: &str| {
        ends_a_sentence(cell)
            && (cell.contains(' ') || cell.starts_with(char::is_lowercase))
            && !cell.ends_with("Jr.")
    };
    !ends_a_sentence(row.cell(0)) && last.is_some_and(is_prose)
}

fn quotation(row: &Row) -> Result<Quotation, QuotationError> {
    let quotation = match row.cell(1) {
        "" => row.cell(0).parse()?,
        author => Quotation::new(row.cell(0))?.with_author(author)?,
    };
    quotation.with_source(row.cell(2))
}
