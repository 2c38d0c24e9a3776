#[cfg(any(feature = "pack", feature = "words"))]
mod built_in;
#[cfg(feature = "csv")]
mod csv;
mod error;
mod format;
#[cfg(feature = "kvtml")]
mod kvtml;
mod text;

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use parlor_core::Generator;
use parlor_text::Alphabet;

use crate::Puzzle;
use crate::setup::evil_form;
pub use error::{PackError, SkipReason, Skipped};
use format::Format;

/// One or more different puzzles in one alphabet: a word list, or a pack with clues.
///
/// Reading a file skips the entries that cannot be played, and [lists them](Self::skipped) with
/// the reason. Cloning is cheap.
///
/// ```
/// use hangman_core::{Alphabet, Pack};
///
/// let pack = Pack::from_word_list("Paris\ndon't\n1984\nparis\n", &Alphabet::english())?;
/// assert_eq!(pack.puzzles().len(), 2);
/// assert_eq!(pack.skipped()[1].to_string(), "line 4: it repeats line 1");
/// # Ok::<(), hangman_core::PackError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Pack {
    alphabet: Alphabet,
    puzzles: Arc<[Puzzle]>,
    skipped: Arc<[Skipped]>,
}

impl Pack {
    /// The most entries that a pack may have, skipped ones included.
    pub const MAX_PUZZLES: usize = 1_000_000;

    /// A pack of the given puzzles, all put in one alphabet. The first counts as line 1.
    ///
    /// # Errors
    /// There are too many, or none that can be played in the alphabet.
    pub fn new(
        puzzles: impl IntoIterator<Item = Puzzle>,
        alphabet: &Alphabet,
    ) -> Result<Self, PackError> {
        let puzzles = puzzles.into_iter().map(|puzzle| puzzle.with_alphabet(alphabet.clone()));
        Self::gather((1..).zip(puzzles), alphabet)
    }

    /// Reads a file in the format that its name's extension stands for: `csv`, `tsv` or `kvtml`.
    /// Any other file is a word list, unless it has a CSV header near its top, or starts as XML.
    ///
    /// # Errors
    /// As for the reader of that format, or its feature is off.
    pub fn from_file(
        name: &str,
        bytes: impl AsRef<[u8]>,
        alphabet: &Alphabet,
    ) -> Result<Self, PackError> {
        let text = parlor_text::decode(bytes)?;
        match Format::of(name, &text) {
            Format::Lines => Self::from_word_list(text, alphabet),
            format => Self::from_structured(format, &text, alphabet),
        }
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
        let text = parlor_text::decode(bytes)?;
        match Format::of(name, &text) {
            Format::Lines => Self::new([Puzzle::from_two_lines(text, alphabet)?], alphabet),
            format => Self::from_structured(format, &text, alphabet),
        }
    }

    #[cfg_attr(not(any(feature = "csv", feature = "kvtml")), expect(unused_variables))]
    fn from_structured(format: Format, text: &str, alphabet: &Alphabet) -> Result<Self, PackError> {
        match format {
            #[cfg(feature = "csv")]
            Format::Csv => Self::from_csv(text, alphabet),
            #[cfg(feature = "kvtml")]
            Format::Kvtml => Self::from_kvtml(text, alphabet),
            _ if format == Format::Csv => Err(PackError::FeatureOff { feature: "csv" }),
            _ => Err(PackError::FeatureOff { feature: "kvtml" }),
        }
    }

    /// The puzzles, in the order of the file.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// One puzzle, drawn by a seed. [`Rounds`](crate::Rounds) draws many without a repeat.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Hangman, Pack};
    ///
    /// let pack = Pack::from_word_list("cat\ndog", &Alphabet::english())?;
    /// let game = Hangman::new(pack.choose(7).into(), 7);
    /// assert_eq!(game.view().board(), "___");
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    pub fn choose(&self, seed: u64) -> Puzzle {
        self.puzzles[Generator::new(seed).below(self.puzzles.len() as u32) as usize].clone()
    }

    /// What counts as a letter.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The entries that were left out when it was read, and why.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// The categories, each once, in the order of their characters.
    pub fn categories(&self) -> Vec<&str> {
        let mut categories: Vec<_> = self.puzzles.iter().filter_map(Puzzle::category).collect();
        // Neighbours mostly share theirs, which leaves few to sort.
        categories.dedup();
        categories.sort_unstable();
        categories.dedup();
        categories
    }

    /// The puzzles that pass a test, or `None` if none does.
    pub fn filter(&self, mut keep: impl FnMut(&Puzzle) -> bool) -> Option<Self> {
        let puzzles: Arc<[_]> =
            self.puzzles.iter().filter(|puzzle| keep(puzzle)).cloned().collect();
        (!puzzles.is_empty()).then(|| Self { puzzles, ..self.clone() })
    }

    /// Keeps each entry, given with its line, that is a puzzle and is not a repeat.
    fn gather(
        entries: impl Iterator<Item = (usize, Result<Puzzle, impl Into<SkipReason>>)>,
        alphabet: &Alphabet,
    ) -> Result<Self, PackError> {
        let (mut puzzles, mut skipped) = (Vec::new(), Vec::new());
        let mut first_lines = BTreeMap::<String, usize>::new();
        for (count, (line, entry)) in entries.enumerate() {
            if count == Self::MAX_PUZZLES {
                return Err(PackError::TooMany);
            }
            let reason = match entry {
                Err(reason) => reason.into(),
                Ok(puzzle) => match first_lines.entry(evil_form(&puzzle)) {
                    Entry::Occupied(first) => SkipReason::Repeat { first_line: *first.get() },
                    Entry::Vacant(first) => {
                        first.insert(line);
                        puzzles.push(puzzle);
                        continue;
                    }
                },
            };
            skipped.push(Skipped { line, reason });
        }
        if puzzles.is_empty() {
            return Err(skipped.into_iter().next().map_or(PackError::Empty, PackError::AllSkipped));
        }
        Ok(Self { alphabet: alphabet.clone(), puzzles: puzzles.into(), skipped: skipped.into() })
    }
}

/// Two packs are equal if they hold the same puzzles, whatever was skipped to get them.
impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.puzzles == other.puzzles
    }
}

impl Eq for Pack {}
