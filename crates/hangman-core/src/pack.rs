#[cfg(any(feature = "pack", feature = "words"))]
mod built_in;
mod entry;
mod error;
mod figures;
pub(crate) mod file;
mod heading;
#[cfg(feature = "kvtml")]
mod kvtml;
mod list;
mod split;
pub(crate) mod table;
mod text;

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use parlor_core::Generator;
use parlor_text::{Alphabet, Assumption};

use crate::Puzzle;
use crate::setup::evil_form;
pub use error::{PackError, SkipReason, Skipped};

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
    pub(crate) puzzles: Arc<[Puzzle]>,
    pub(crate) counts: Option<Arc<[u64]>>,
    skipped: Arc<[Skipped]>,
    assumptions: Arc<[Assumption]>,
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
        Self::gather(
            (1..).zip(puzzles).map(|(line, it)| (line, it.map_err(Into::into), None)),
            alphabet,
        )
    }

    /// The puzzles, in the order of the file.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// How often each of the [`puzzles`](Self::puzzles) occurs, if the file says. The counts of an
    /// entry's repeats are added to its own, and an entry with no count has 0.
    ///
    /// ```
    /// # use hangman_core::{Alphabet, Pack};
    /// let pack = Pack::from_text("the 90\nand 50\nThe 10", &Alphabet::english())?;
    /// assert_eq!(pack.counts(), Some(&[100, 50][..]));
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    pub fn counts(&self) -> Option<&[u64]> {
        self.counts.as_deref()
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

    /// What was guessed about the file, where it could be read in two ways.
    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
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
        let kept: Vec<_> = (0..self.puzzles.len()).filter(|&at| keep(&self.puzzles[at])).collect();
        let puzzles = kept.iter().map(|&at| self.puzzles[at].clone()).collect();
        let counts = self.counts().map(|counts| kept.iter().map(|&at| counts[at]).collect());
        (!kept.is_empty()).then(|| Self { puzzles, counts, ..self.clone() })
    }

    /// Keeps each entry, given with its line, that is a puzzle and is not a repeat.
    fn gather(
        entries: impl Iterator<Item = entry::Checked>,
        alphabet: &Alphabet,
    ) -> Result<Self, PackError> {
        let (mut puzzles, mut skipped) = (Vec::new(), Vec::new());
        let (mut counts, mut has_counts) = (Vec::<u64>::new(), false);
        let mut firsts = BTreeMap::<String, (usize, usize)>::new();
        for (index, (line, entry, count)) in entries.enumerate() {
            has_counts |= count.is_some();
            if index == Self::MAX_PUZZLES {
                return Err(PackError::TooMany);
            }
            let reason = match entry {
                Err(reason) => reason,
                Ok(puzzle) => match firsts.entry(evil_form(&puzzle)) {
                    Entry::Occupied(first) => {
                        let (first_line, at) = *first.get();
                        counts[at] = counts[at].saturating_add(count.unwrap_or(0));
                        SkipReason::Repeat { first_line }
                    }
                    Entry::Vacant(first) => {
                        first.insert((line, puzzles.len()));
                        counts.push(count.unwrap_or(0));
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
        Ok(Self {
            alphabet: alphabet.clone(),
            puzzles: puzzles.into(),
            counts: has_counts.then(|| counts.into()),
            skipped: skipped.into(),
            assumptions: Arc::default(),
        })
    }
}

/// Two packs are equal if they hold the same puzzles, whatever was skipped to get them.
impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.puzzles == other.puzzles
    }
}

impl Eq for Pack {}
