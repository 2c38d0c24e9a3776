//! How hard a puzzle is for a person, who tries common letters and knows common words.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use parlor_english::{Commonness, commonness};

use crate::tile::{spelling, tiles};
use crate::{Difficulty, Pack, Puzzle};

/// The vowels that people try first, and then the letters from the commonest in English words.
const ENGLISH_ORDER: &str = "eaiorstnlucdpmhgbyfwkvxzjq";
/// Misses past this many make a puzzle no harder: it is lost anyway.
const MOST_MISSES: u32 = 12;
const POINTS_PER_MISS: u32 = 5;
const MEDIUM_FROM: u32 = 25;
const HARD_FROM: u32 = 50;

/// How widely each English word is known.
type Grades<'a> = &'a dyn Fn(&str) -> Option<Commonness>;

/// How hard a puzzle is for a person. Ratings are free to improve between releases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rating {
    difficulty: Difficulty,
    score: u32,
    misses: u32,
    rarity: Option<u32>,
}

impl Rating {
    /// Easy below a score of 25, and hard from 50.
    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// From 0 to 100: five points for each miss up to twelve, and the rarity.
    pub fn score(self) -> u32 {
        self.score
    }

    /// The misses of a player who tries letters from the commonest down, until two thirds of the
    /// board are shown and the answer can be read.
    pub fn misses(self) -> u32 {
        self.misses
    }

    /// From 0 to 40, for the least known word in it. `None` if the pack is not in English.
    pub fn rarity(self) -> Option<u32> {
        self.rarity
    }
}

impl Pack {
    /// A rating for each of the [`puzzles`](Self::puzzles), whatever it is labelled.
    ///
    /// A pack in another language than English is rated by its letters alone, which are tried in
    /// the order of their frequency in the pack.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Difficulty, Pack};
    ///
    /// let ratings = Pack::from_word_list("station\nquahog", &Alphabet::english())?.ratings();
    /// assert_eq!(ratings[0].difficulty(), Difficulty::Easy);
    /// assert_eq!(ratings[1].difficulty(), Difficulty::Hard);
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    pub fn ratings(&self) -> Vec<Rating> {
        self.ratings_by(&commonness)
    }

    /// The pack with a difficulty for every puzzle: its own, or else that of its
    /// [rating](Self::ratings).
    ///
    /// ```
    /// use hangman_core::{Alphabet, Difficulty, Pack};
    ///
    /// let pack = Pack::from_word_list("station\nquahog", &Alphabet::english())?.rated();
    /// let hard = pack.filter(|puzzle| puzzle.difficulty() == Some(Difficulty::Hard));
    /// assert_eq!(hard.expect("one is hard").puzzles()[0].answer(), "quahog");
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    #[must_use]
    pub fn rated(&self) -> Self {
        self.labelled_by(self.ratings())
    }

    pub(crate) fn labelled_by(&self, ratings: Vec<Rating>) -> Self {
        let label = |(puzzle, rating): (&Puzzle, Rating)| {
            puzzle.clone().with_difficulty(puzzle.difficulty().unwrap_or(rating.difficulty))
        };
        let mut pack = self.clone();
        pack.puzzles = self.puzzles().iter().zip(ratings).map(label).collect();
        pack
    }

    pub(crate) fn ratings_by(&self, commonness: Grades) -> Vec<Rating> {
        let is_english = self.is_english(commonness);
        let order = if is_english { ENGLISH_ORDER.chars().collect() } else { self.letter_order() };
        let ranks: BTreeMap<_, _> = order.into_iter().zip(0..).collect();
        let rate = |puzzle| {
            let misses = misses(puzzle, &ranks);
            let rarity = is_english.then(|| rarity(puzzle, commonness));
            let score = POINTS_PER_MISS * misses.min(MOST_MISSES) + rarity.unwrap_or(0);
            let difficulty = match score {
                ..MEDIUM_FROM => Difficulty::Easy,
                MEDIUM_FROM..HARD_FROM => Difficulty::Medium,
                HARD_FROM.. => Difficulty::Hard,
            };
            Rating { difficulty, score, misses, rarity }
        };
        self.puzzles().iter().map(rate).collect()
    }

    /// With no language given, a pack is English if a third of its words are.
    fn is_english(&self, commonness: Grades) -> bool {
        if !self.alphabet().is_any_script() {
            return self.alphabet().language() == Some("en");
        }
        let words = self.puzzles().iter().flat_map(|puzzle| words(puzzle.answer()));
        words.clone().filter(|word| commonness(word).is_some()).count() * 3 >= words.count()
    }

    fn letter_order(&self) -> Vec<char> {
        let mut counts = BTreeMap::<char, u64>::new();
        for puzzle in self.puzzles() {
            for letter in spelling(puzzle.answer(), self.alphabet()) {
                *counts.entry(letter).or_default() += 1;
            }
        }
        let mut letters: Vec<_> = counts.keys().copied().collect();
        letters.sort_by_key(|letter| Reverse(counts[letter]));
        letters
    }
}

/// A word ends at an apostrophe, so that "cat's" is as well known as "cat".
fn words(answer: &str) -> impl Iterator<Item = &str> + Clone {
    let words = answer.split(|c: char| !c.is_alphabetic() && !matches!(c, '\'' | '’'));
    words.filter_map(|word| word.split(['\'', '’']).find(|part| !part.is_empty()))
}

/// `ranks` has the turn on which each letter is tried, from 0.
fn misses(puzzle: &Puzzle, ranks: &BTreeMap<char, u32>) -> u32 {
    let rank = |letter| ranks.get(&letter).copied().unwrap_or(ranks.len() as u32);
    let tiles = tiles(puzzle.answer(), puzzle.alphabet());
    let mut turns: Vec<_> = tiles.filter_map(|t| t.letters.into_iter().map(rank).min()).collect();
    turns.sort_unstable();
    turns.truncate((turns.len() * 2).div_ceil(3));
    turns.dedup();
    turns.last().map_or(0, |last| last + 1 - turns.len() as u32)
}

fn rarity(puzzle: &Puzzle, commonness: Grades) -> u32 {
    let of_word = |word: &str| {
        let bare: String = spelling(word, puzzle.alphabet()).collect();
        match commonness(&bare) {
            Some(Commonness::Everyday) => 0,
            Some(Commonness::Common) => 8,
            Some(Commonness::Familiar) => 18,
            // Names are not in the list, and nor are the stems of contractions, such as "isn".
            _ if word.starts_with(char::is_uppercase) || bare.len() < 4 => 18,
            Some(Commonness::Uncommon) => 32,
            _ => 40,
        }
    };
    words(puzzle.answer()).map(of_word).max().unwrap_or(0)
}
