mod built_in;
mod index;
mod model;
mod slot;
mod suggestion;

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use once_cell::race::OnceBox;
use parlor_text::Alphabet;

use crate::attempt::Attempt;
use crate::search::{self, Words};
use crate::{Pack, Status, View};
use index::{Index, Matches};
use model::Model;
use slot::Slot;
pub use suggestion::{Fits, RankedLetter, Strategy, Suggestion};

/// Suggests letters from a [`View`] alone, with a list of the words that the answer may be.
///
/// Where no listed word fits, it goes by how the listed words are spelled. Its suggestions are the
/// same on every machine, but are free to improve between releases.
///
/// ```
/// use hangman_core::{Alphabet, Pack, Solver, Strategy, View};
///
/// let english = Alphabet::english();
/// let solver = Solver::new(&Pack::from_word_list("seem\nshut\nslim\nsmug\nsoup\nstun", &english)?)?;
/// let view = View::from_pattern("s___", "", 2, &english)?;
/// let letter = |strategy| solver.suggest(&view, strategy).map(|suggestion| suggestion.letter);
/// assert_eq!(letter(Strategy::Quick), Some('u')); // in four words, but loses two
/// assert_eq!(letter(Strategy::Best), Some('m')); // in three, and loses one
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    index: Index,
    /// Built when a word is first not found, which most games never come to.
    model: OnceBox<Model>,
}

/// Why a solver cannot use a list.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// Its words have more than [`Solver::MAX_LETTERS`] different letters.
    #[error("the words have more than {} different letters", Solver::MAX_LETTERS)]
    TooManyLetters,
    /// Its index would be larger than [`Solver::MAX_INDEX_BYTES`].
    #[error("the list has too many long phrases to index in {} MiB", Solver::MAX_INDEX_BYTES >> 20)]
    TooLarge,
}

impl Solver {
    /// The most different letters in a list.
    pub const MAX_LETTERS: usize = 128;
    /// Entries with more letters than this are left out of the list.
    pub const MAX_WORD_LENGTH: usize = 64;
    /// The size of the largest index. A million English words take a quarter of it.
    pub const MAX_INDEX_BYTES: usize = 128 << 20;

    /// A solver to which each answer in the pack is as likely as its [count](Pack::counts) says, or
    /// as any other if the pack has no counts.
    ///
    /// # Errors
    /// See [`SolverError`].
    pub fn new(words: &Pack) -> Result<Self, SolverError> {
        let count = |place| words.counts().map_or(1, |counts: &[u64]| counts[place]);
        let puzzles = words.puzzles().iter().enumerate();
        let entries = puzzles.map(|(place, puzzle)| (puzzle.answer.clone(), count(place)));
        Self::weighing(entries.collect(), words.alphabet())
    }

    /// A solver to which each word is as likely as its count says.
    fn weighing(
        mut counted: Vec<(Arc<str>, u64)>,
        alphabet: &Alphabet,
    ) -> Result<Self, SolverError> {
        counted.sort_by_key(|&(_, count)| Reverse(count));
        // Scaled to fit a `u32` in sum. Even a word with a count of 0 may be the answer.
        let total: u128 = counted.iter().map(|&(_, count)| u128::from(count)).sum();
        let weight = |count: u64| ((u128::from(count) << 30) / total.max(1 << 30)).max(1) as u32;
        let entries = counted.iter().map(|(word, count)| (word.clone(), weight(*count)));
        Ok(Self { index: Index::new(entries, alphabet)?, model: OnceBox::new() })
    }

    /// What counts as a letter. A game should be in the same alphabet.
    pub fn alphabet(&self) -> &Alphabet {
        &self.index.alphabet
    }

    /// The letter to guess next, and the others ranked. `None` if the game is over, or if every
    /// letter that the solver knows has been tried.
    pub fn suggest(&self, view: &View, strategy: Strategy) -> Option<Suggestion> {
        if view.status() != Status::Playing {
            return None;
        }
        let tried = self.index.numbers(view.hits().iter().chain(view.misses()));
        let parts = self.parts(view, tried);
        let mut ranking = self.rank(&parts, tried);
        if let (Strategy::Best, [(_, matches)]) = (strategy, &parts[..])
            && !matches.is_empty()
            && ranking.first()?.chance < 1.0
        {
            let words = Words::new(matches.words(), self.alphabet());
            let safest = search::safest(&words, view.lives_left());
            let place = ranking.iter().position(|ranked| Some(ranked.letter) == safest);
            ranking[..=place.unwrap_or(0)].rotate_right(1);
        }
        Some(Suggestion { letter: ranking.first()?.letter, ranking })
    }

    /// The listed words that still fit, for each word of the board that has a blank. A phrase
    /// that fits an entry of the list as a whole counts as one word.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Pack, Solver, View};
    ///
    /// let english = Alphabet::english();
    /// let solver = Solver::new(&Pack::from_word_list("cat\ncot\nnap\nmap", &english)?)?;
    /// let fits = solver.fits(&View::from_pattern("_a_ na_", "", 6, &english)?);
    /// assert_eq!((fits[0].pattern.as_str(), &fits[0].words[..]), ("_a_", &["cat", "map"][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fits(&self, view: &View) -> Vec<Fits<'_>> {
        let tried = self.index.numbers(view.hits().iter().chain(view.misses()));
        let fits = self.parts(view, tried).into_iter().map(|(slot, matches)| Fits {
            pattern: slot.pattern(view),
            words: matches.words().map(|(word, _)| word).collect(),
        });
        fits.collect()
    }

    /// The board in the largest pieces that the list has entries for: the whole, or else the
    /// words between spaces, or else the parts of those between hyphens and apostrophes.
    fn parts(&self, view: &View, tried: u128) -> Vec<(Slot, Matches<'_>)> {
        let whole = Slot::of_board(view, self.alphabet());
        let mut matches = self.index.matches(&whole, tried);
        let wrong = view.wrong_guesses().iter().filter_map(|w| Attempt::new(w, self.alphabet()));
        for attempt in wrong {
            matches.remove(|word| attempt.spells(word));
        }
        let (mut parts, mut open) = (Vec::new(), vec![(whole, matches)]);
        while let Some((slot, matches)) = open.pop() {
            match matches.is_empty().then(|| slot.split()).flatten() {
                Some(pieces) => open.extend(pieces.into_iter().rev().map(|piece| {
                    let matches = self.index.matches(&piece, tried);
                    (piece, matches)
                })),
                None if slot.has_blank() => parts.push((slot, matches)),
                None => {}
            }
        }
        parts
    }

    /// Every untried letter, the likeliest first. The words of a phrase count as independent.
    fn rank(&self, parts: &[(Slot, Matches)], tried: u128) -> Vec<RankedLetter> {
        let letters = &self.index.letters;
        let mut chances = vec![0.0; letters.len()];
        for (slot, matches) in parts {
            let in_part = if matches.is_empty() {
                let model = self.model.get_or_init(|| Box::new(Model::new(&self.index)));
                model.chances(slot, &self.index, tried)
            } else {
                matches.chances()
            };
            for (chance, in_part) in chances.iter_mut().zip(in_part) {
                *chance += (1.0 - *chance) * in_part;
            }
        }
        let untried = (0..letters.len()).filter(|number| tried >> number & 1 == 0);
        let mut ranking: Vec<_> = untried
            .map(|number| RankedLetter { letter: letters[number], chance: chances[number] })
            .collect();
        ranking.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        ranking
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("alphabet", self.alphabet()).finish_non_exhaustive()
    }
}
