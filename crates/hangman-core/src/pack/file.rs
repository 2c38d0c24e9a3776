//! Telling the formats of a pack apart.

use alloc::vec::Vec;

use parlor_text::reading::{Source, has_extension};
use parlor_text::{Alphabet, Assumption, Layout};

use super::table::SCHEMA;
use crate::{Pack, PackError, Puzzle};

/// Titles may stand above a header.
const HEADER_WITHIN_LINES: usize = 30;

/// One reading of one file.
pub(crate) struct Reader<'a> {
    pub alphabet: &'a Alphabet,
    pub layout: Layout,
    pub assumed: Vec<Assumption>,
}

impl Pack {
    /// Reads a word list, CSV, KVTML, JSON or a workbook, judged by the file's name and contents.
    /// An alphabet with a language also names the code page of a file that is not Unicode.
    ///
    /// Titles, numbers and bullets are left out, and [`assumptions`](Self::assumptions) tells where
    /// that took a guess.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Pack};
    ///
    /// let file = "Spelling words\n\n1. apple\n2. 101 Dalmatians\n";
    /// let pack = Pack::from_file("week-3.txt", file, &Alphabet::english())?;
    /// assert_eq!(pack.puzzles()[1].answer(), "101 Dalmatians");
    /// assert_eq!(pack.assumptions()[0].to_string(), r#"line 1: took "Spelling words" as a heading"#);
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    ///
    /// # Errors
    /// As for the reader of that format, or its feature is off.
    pub fn from_file(
        name: &str,
        bytes: impl AsRef<[u8]>,
        alphabet: &Alphabet,
    ) -> Result<Self, PackError> {
        Self::from_file_as(name, bytes, alphabet, Layout::Auto)
    }

    /// As [`from_file`](Self::from_file), for a file whose layout is known.
    ///
    /// # Errors
    /// As for the reader of the file's format, or its feature is off.
    pub fn from_file_as(
        name: &str,
        bytes: impl AsRef<[u8]>,
        alphabet: &Alphabet,
        layout: Layout,
    ) -> Result<Self, PackError> {
        Reader::run(alphabet, layout, |reader| {
            reader.file(name, bytes.as_ref(), |reader, text| reader.text(name, text))
        })
    }

    /// As [`from_file`](Self::from_file), but a plain text file is [one
    /// puzzle](Puzzle::from_two_lines) and its category.
    ///
    /// # Errors
    /// As for the reader of the file's format, or its feature is off.
    pub fn from_puzzle_file(
        name: &str,
        bytes: impl AsRef<[u8]>,
        alphabet: &Alphabet,
    ) -> Result<Self, PackError> {
        Reader::run(alphabet, Layout::Auto, |reader| {
            reader.file(name, bytes.as_ref(), |_, text| {
                Self::new([Puzzle::from_two_lines(text, alphabet)?], alphabet)
            })
        })
    }
}

impl<'a> Reader<'a> {
    pub fn run(
        alphabet: &'a Alphabet,
        layout: Layout,
        read: impl FnOnce(&mut Self) -> Result<Pack, PackError>,
    ) -> Result<Pack, PackError> {
        let layout = if layout == Layout::Paragraphs { Layout::Auto } else { layout };
        let mut reader = Self { alphabet, layout, assumed: Vec::new() };
        let pack = read(&mut reader)?;
        Ok(Pack { assumptions: reader.assumed.into(), ..pack })
    }

    /// Notes a guess, unless the layout was given.
    pub fn assume(&mut self, line: usize, what: impl core::fmt::Display, remedy: Layout) {
        if self.layout == Layout::Auto {
            self.assumed.push(Assumption::new(line, what, remedy));
        }
    }

    fn file(
        &mut self,
        name: &str,
        bytes: &[u8],
        plain: impl FnOnce(&mut Self, &str) -> Result<Pack, PackError>,
    ) -> Result<Pack, PackError> {
        let text = match Source::read(name, bytes, self.alphabet, &SCHEMA, &mut self.assumed)
            .map_err(PackError::of_file)?
        {
            Source::Text(text) => text,
            Source::Sheet(sheet) => return self.sheet(sheet),
        };
        let start = text.trim_start();
        let is_csv = || {
            has_extension(name, &["csv", "tsv"])
                || start.lines().take(HEADER_WITHIN_LINES).any(is_header)
        };
        if has_extension(name, &["kvtml"])
            || start.starts_with("<?xml")
            || start.starts_with("<kvtml")
        {
            #[cfg(feature = "kvtml")]
            return Pack::from_kvtml(&text, self.alphabet);
            #[cfg(not(feature = "kvtml"))]
            return Err(PackError::FeatureOff { feature: "kvtml" });
        } else if matches!(self.layout, Layout::Auto | Layout::Table) && is_csv() {
            #[cfg(feature = "csv")]
            return self.csv(&text);
            #[cfg(not(feature = "csv"))]
            return Err(PackError::FeatureOff { feature: "csv" });
        }
        plain(self, &text)
    }
}

/// Whether a line names the answer's column and one more, and is not a word list's comment.
fn is_header(line: &str) -> bool {
    let line = line.to_lowercase();
    let cells = line.split([',', ';', '\t', '|']).map(|cell| cell.trim_matches([' ', '"']));
    let singulars = cells.clone().filter_map(|cell| cell.strip_suffix('s'));
    let has = |column: usize| {
        cells.clone().chain(singulars.clone()).any(|it| SCHEMA.columns[column].names.contains(&it))
    };
    !line.starts_with("# ") && has(0) && (1..SCHEMA.columns.len()).any(has)
}
