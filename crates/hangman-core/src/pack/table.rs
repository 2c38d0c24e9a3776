//! Packs in rows and columns: CSV, JSON, workbooks, and text that turns out to be so.

use alloc::vec::Vec;

use parlor_text::reading::{Case, Column, Columns, Schema, Sheet, is_number, outline};
use parlor_text::{Layout, Row};

use super::entry::{Entry, count};
use super::file::Reader;
use super::split::{is_short, repeats, words};
use crate::{Difficulty, Pack, PackError, SkipReason};

/// The answer, the category, the clue, the difficulty and the count. Some names are in other
/// languages, so that such a header does not become a puzzle.
#[rustfmt::skip]
pub const SCHEMA: Schema = Schema {
    is_prose: false,
    columns: &[
        Column {
            names: &["word", "answer", "puzzle", "phrase", "word or phrase", "term", "wort", "mot",
                "palabra", "palavra", "parola", "słowo", "ord", "kelime", "λέξη", "слово"],
            also: &["vocabulary", "vocab", "vocabulary word", "vocab word", "spelling word",
                "spelling", "word list", "headword", "lemma", "token", "entry", "solution", "front",
                "text", "name", "wörter", "begriff", "vokabel", "woord", "sana", "slovo"],
        },
        Column {
            names: &["category", "categories", "topic", "theme", "kategorie", "catégorie",
                "categoría", "categoria", "kategoria", "kategori", "κατηγορία", "категория",
                "категорія"],
            also: &["group", "subject", "thema", "tema"],
        },
        Column {
            names: &["clue", "hint", "definition", "description", "hinweis", "indice", "pista",
                "dica", "indizio", "podpowiedź", "ledtråd", "ipucu", "подсказка", "підказка"],
            also: &["meaning", "translation", "def", "explanation", "question", "back",
                "bedeutung", "übersetzung", "significado", "definición", "définition"],
        },
        Column { names: &["difficulty"], also: &[] },
        Column { names: &[], also: &["count", "frequency", "freq", "occurrence", "freq count"] },
    ],
};

#[cfg(feature = "csv")]
impl Pack {
    /// Reads CSV as spreadsheets save it.
    ///
    /// The header names the columns `word`, `category`, `clue`, `difficulty` and `count`, in any
    /// order, and only `word` is needed. Without a header they come in that order, but a
    /// [title](SkipReason::Title) above them and columns of figures are known for what they are.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Pack};
    ///
    /// let pack = Pack::from_csv("Clue;Word\r\nIt purrs;cat\r\n", &Alphabet::english())?;
    /// assert_eq!(pack.puzzles()[0].clue(), Some("It purrs"));
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    ///
    /// # Errors
    /// It is not such a table, or has too many entries or none that can be played.
    pub fn from_csv(
        bytes: impl AsRef<[u8]>,
        alphabet: &crate::Alphabet,
    ) -> Result<Self, PackError> {
        let text =
            parlor_text::decode_in(bytes, alphabet).map_err(parlor_text::TableError::from)?;
        Reader::run(alphabet, Layout::Auto, |reader| reader.csv(&text))
    }
}

impl Reader<'_> {
    #[cfg(feature = "csv")]
    pub(super) fn csv(&mut self, text: &str) -> Result<Pack, PackError> {
        self.sheet(Sheet::from_csv(text, &SCHEMA)?)
    }

    pub(crate) fn sheet(&mut self, sheet: Sheet) -> Result<Pack, PackError> {
        self.table(sheet, false)
    }

    /// In a text, what follows a word is likelier its clue than its category.
    pub(super) fn table(&mut self, sheet: Sheet, is_text: bool) -> Result<Pack, PackError> {
        let may_guess = sheet.is_typed() && self.layout == Layout::Auto;
        let mut columns = sheet.into_columns(&SCHEMA, self.layout, &mut self.assumed)?;
        let is_grid = self.layout == Layout::List || may_guess && !is_text && is_grid(&columns);
        if !columns.has_header && is_grid {
            let first = columns.rows.first().map_or(1, Row::line);
            self.assume(first, "took every cell as a puzzle", Layout::Table);
            let cells = columns.rows.iter().flat_map(|row| {
                let filled = row.cells().iter().filter(|cell| !cell.is_empty());
                filled.map(|cell| Entry::new(row.line(), cell))
            });
            return self.gather(cells);
        } else if !columns.has_header {
            let places = places(&columns, is_text)?;
            columns.select(&places);
        }
        if may_guess && columns.width() == 1 && columns.titles.is_empty() {
            let mut items = outline(columns.rows.iter().map(|row| (row.line(), row.cell(0))));
            if !columns.has_header {
                self.drop_headings(&mut items);
            }
            return self
                .gather_tidied(items.iter().map(|it| Entry::new(it.line, it.text)).collect());
        }
        if may_guess {
            columns.strip_markers();
        }
        let entries: Vec<_> = columns.rows.iter().map(entry).collect::<Result<_, _>>()?;
        let titles = columns.titles.iter().map(|&line| (line, Err(SkipReason::Title), None));
        let entries = entries.into_iter().map(|entry| entry.check(self.alphabet));
        Pack::gather(titles.chain(entries), self.alphabet)
    }
}

/// Whether every cell is a word, in one row or in more columns than a pack has.
fn is_grid(columns: &Columns) -> bool {
    let cells = || (columns.rows.iter()).flat_map(Row::cells).filter(|cell| !cell.is_empty());
    let case = cells().next().map(|cell| Case::of(cell));
    let is_word = |cell: &str| is_short(cell) && !is_number(cell);
    let is_alike = || cells().all(|cell| Some(Case::of(cell)) == case);
    let has_no_repeats =
        || (1..columns.width().min(4)).all(|column| !repeats(columns.cells(column)));
    cells().all(|cell| is_word(cell) && Difficulty::from_name(cell).is_none())
        && match columns.width() {
            0..=2 => false,
            3 => columns.rows.len() == 1 && is_alike() && cells().all(|cell| words(cell) == 1),
            _ => has_no_repeats(),
        }
}

/// Where a table with no header has each of the schema's columns.
fn places(columns: &Columns, is_text: bool) -> Result<[Option<usize>; 5], PackError> {
    let texts = columns.text_columns();
    let word = texts.first().copied().unwrap_or(0);
    let has_figures =
        |column: usize| !texts.contains(&column) && columns.cells(column).any(is_number);
    let counts_up = |column: usize| columns.cells(column).map(count).is_sorted();
    let counted = (word + 1..word + 3)
        .find(|&column| has_figures(column))
        .or_else(|| (0..word).find(|&column| has_figures(column) && !counts_up(column)));
    let is_clue = |column: usize| {
        let (cells, all) =
            (columns.cells(column).count(), columns.cells(column).map(words).sum::<usize>());
        !repeats(columns.cells(column)) && (is_text || 2 * all >= 5 * cells)
    };
    if counted.is_some_and(|column| column > word) {
        let clue = texts.get(1).copied().filter(|&it| columns.cells(it).any(|it| words(it) > 1));
        return Ok([Some(word), None, clue, None, counted]);
    }
    columns.require_width(word + 4)?;
    let [second, third] = [word + 1, word + 2];
    let is_swapped = texts.contains(&second)
        && is_clue(second)
        && 2 * columns.mean_length(third) < columns.mean_length(second);
    let [category, clue] = if is_swapped { [third, second] } else { [second, third] };
    let is_rated = !is_text || columns.rows.iter().all(|row| difficulty(row, word + 3).is_ok());
    Ok([Some(word), Some(category), Some(clue), is_rated.then_some(word + 3), counted])
}

fn entry(row: &Row) -> Result<Entry<'_>, PackError> {
    Ok(Entry {
        category: row.cell(1),
        clue: row.cell(2),
        difficulty: difficulty(row, 3)?,
        count: count(row.cell(4)),
        ..Entry::new(row.line(), row.cell(0))
    })
}

fn difficulty(row: &Row, column: usize) -> Result<Option<Difficulty>, PackError> {
    match row.cell(column) {
        "" => Ok(None),
        "1" => Ok(Some(Difficulty::Easy)),
        "2" => Ok(Some(Difficulty::Medium)),
        "3" => Ok(Some(Difficulty::Hard)),
        name => Difficulty::from_name(name).map(Some).ok_or_else(|| PackError::Difficulty {
            line: row.line(),
            found: name.chars().take(40).collect(),
        }),
    }
}
