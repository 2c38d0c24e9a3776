//! Quotations in rows and columns: CSV, JSON and workbooks.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::reading::{Column, Columns, Schema, Sheet, Source, has_extension, most, unquoted};
use parlor_text::{Alphabet, Assumption, Layout, Row, Table, TableError};

use super::credit::{self, Evidence};
use super::{Quotations, ReadError, fortune, plain_text, text};
use crate::quotation::ends_a_sentence;
use crate::recipe::columns::{HEADINGS, recipes};
use crate::{Quotation, QuotationError, Recipe};

#[rustfmt::skip]
const COLUMNS: [Column; 3] = [
    Column {
        names: &["quotation", "quote", "quote text", "text", "saying", "phrase", "plaintext",
            "content", "zitat", "citation", "cita", "frase", "citação", "citazione", "cytat", "citat",
            "alıntı", "απόφθεγμα", "цитата"],
        also: &["body", "message", "sentence", "proverb", "line", "passage", "q", "en", "spruch"],
    },
    Column {
        names: &["author", "quote author", "speaker", "said by", "by", "attribution", "who", "name",
            "autor", "auteur", "autore", "författare", "yazar", "συγγραφέας", "автор"],
        also: &["author name", "person", "writer", "character", "credit", "who said it", "from", "a"],
    },
    Column {
        names: &["source", "work", "book", "quelle", "fuente", "fonte", "źródło", "källa", "kaynak",
            "πηγή", "источник", "джерело"],
        also: &[],
    },
];

/// The quotation, its author and its source, and then what a row may say of its puzzle.
pub const SCHEMA: Schema = Schema {
    is_prose: true,
    columns: &{
        let mut all = [COLUMNS[0]; COLUMNS.len() + HEADINGS.len()];
        let mut at = 1;
        while at < all.len() {
            all[at] = match at.checked_sub(COLUMNS.len()) {
                Some(index) => Column { names: &[], also: HEADINGS[index] },
                None => COLUMNS[at],
            };
            at += 1;
        }
        all
    },
};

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
        let sheet = Sheet::from_csv(&plain_text(bytes).map_err(TableError::from)?, &SCHEMA)?;
        Self::noting(|assumed| read(sheet, Layout::Auto, assumed))
    }

    /// Reads text, the format of `fortune`, CSV, JSON or a workbook, judged by the file's name and
    /// contents. It is CSV if its name ends in `.csv` or `.tsv`, or if a header row names both a
    /// quotation and an author. Text is read as by [`from_text`](Self::from_text).
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn from_file(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::from_file_as(name, bytes, &Alphabet::any_script(), Layout::Auto)
    }

    /// As [`from_file`](Self::from_file), for a file whose language or layout is known. The
    /// language names the code page of a file that is not Unicode.
    ///
    /// With [`Layout::List`] each line is a quotation, and loses its decoration and its credit.
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn from_file_as(
        name: &str,
        bytes: impl AsRef<[u8]>,
        alphabet: &Alphabet,
        layout: Layout,
    ) -> Result<Self, ReadError> {
        Self::noting(|assumed| {
            let text = match Source::read(name, bytes.as_ref(), alphabet, &SCHEMA, assumed) {
                Ok(Source::Text(text)) => text,
                Ok(Source::Sheet(sheet)) => return read(sheet, layout, assumed),
                Err(TableError::Decode(error)) => return Err(error.into()),
                Err(error) => return Err(error.into()),
            };
            let is_csv = || {
                has_extension(name, &["csv", "tsv"])
                    || text.lines().take(HEADER_WITHIN_LINES).any(is_header)
                    || is_tabbed(&text)
            };
            match layout {
                Layout::Table => read(Sheet::from_csv(&text, &SCHEMA)?, layout, assumed),
                Layout::Auto if is_csv() => read(Sheet::from_csv(&text, &SCHEMA)?, layout, assumed),
                _ => Self::parse_text(&text, layout, assumed),
            }
        })
    }
}

/// Whether a line names both a column of quotations and a column of authors.
fn is_header(line: &str) -> bool {
    let names = |column: Column| {
        Table::from_csv(line, &[column.names]).is_ok_and(|table| table.has_header())
    };
    line.len() <= LONGEST_HEADER && names(COLUMNS[0]) && names(COLUMNS[1])
}

/// Whether the lines open with a name and a tab. A credit at the end needs no table.
fn is_tabbed(text: &str) -> bool {
    let opens_with_a_name = |line: &str| {
        line.split_once('\t').is_some_and(|(name, rest)| {
            credit::is_bare_name(name)
                && rest.split('\t').any(|it| it.contains(' ') && credit::is_finished(it))
        })
    };
    !text.lines().any(fortune::is_divider)
        && most(text.lines().filter(|line| !line.trim().is_empty()), opens_with_a_name)
}

pub(crate) fn read(
    sheet: Sheet,
    layout: Layout,
    assumed: &mut Vec<Assumption>,
) -> Result<Quotations, ReadError> {
    let may_guess = sheet.is_typed() && layout != Layout::Table;
    let mut columns = sheet.into_columns(&SCHEMA, layout, assumed)?;
    if let Some(&line) = columns.titles.first() {
        assumed.push(Assumption::new(
            line,
            "took what stands alone above the table as a title",
            Layout::Table,
        ));
    }
    if !columns.has_header {
        arrange(&mut columns, may_guess, assumed)?;
    }
    if may_guess && !columns.has_header && columns.width() == 1 {
        let cells = columns.rows.iter().map(|row| (row.line(), row.cell(0)));
        return text::read(cells, Layout::List, assumed);
    }
    if may_guess {
        columns.strip_markers();
    }
    let is_filled = |row: &&Row| (0..COLUMNS.len()).any(|column| !row.cell(column).is_empty());
    let rows = || columns.rows.iter().filter(is_filled);
    let mut read = Quotations::gather(rows().map(|row| (row.line(), quotation(row))))?;
    if most(read.iter(), |it| unquoted(it.text()).is_some()) {
        read.quotations.iter_mut().for_each(Quotation::unquote);
    }
    let cells: Vec<_> =
        rows().map(|row| core::array::from_fn(|at| row.cell(COLUMNS.len() + at))).collect();
    let recipes = (1..).zip(recipes(&cells)).filter(|(_, it)| *it != Ok(Recipe::new()));
    Ok(Quotations { recipes: recipes.collect(), ..read })
}

/// Puts the columns of a table with no header in order: after any that number the rows, and with
/// the authors second even where they came first.
fn arrange(
    columns: &mut Columns,
    is_typed: bool,
    assumed: &mut Vec<Assumption>,
) -> Result<(), ReadError> {
    let first = columns.text_columns().first().copied().unwrap_or(0);
    columns.require_width(first + COLUMNS.len())?;
    let is_swapped = most(columns.cells(first), credit::is_bare_name)
        && most(columns.cells(first + 1), |it| {
            !credit::is_bare_name(it) && it.contains(' ') && !it.starts_with(char::is_lowercase)
        })
        && (columns.rows.len() > 1
            || columns.cells(first).all(|name| name.contains(' '))
            || !is_typed);
    let [text, author] = if is_swapped { [first + 1, first] } else { [first, first + 1] };
    columns.select(&[Some(text), Some(author), Some(first + 2)]);
    if let Some(row) = columns.rows.first().filter(|_| is_swapped && is_typed) {
        let text: String = format!(
            "took {:?} and those below it as authors; a header row changes that",
            row.cell(1)
        );
        assumed.push(Assumption::new(row.line(), text, None));
    }
    match columns.rows.iter().find(|row| is_typed && runs_on(row)) {
        Some(row) => Err(ReadError::RunsOn { line: row.line() }),
        None => Ok(()),
    }
}

/// Whether a row's sentence ends in a later cell than the first. A spreadsheet that parts cells
/// with semicolons saves a single column with its commas bare.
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
    let own = || credit::at_the_end(row.cell(0)).filter(|it| it.evidence != Evidence::Doubtful);
    let (text, author) = match row.cell(1) {
        "" => own().map_or((row.cell(0), ""), |it| (it.text, it.author)),
        author => (row.cell(0), author.trim_start_matches(['-', '—', '–', '―', '~'])),
    };
    Quotation::new(text)?.with_author(author)?.with_source(row.cell(2))
}
