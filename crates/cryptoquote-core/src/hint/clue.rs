use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::Form;
use crate::letters::{is_apostrophe, is_letter, words};
use crate::puzzle::Puzzle;
use crate::solver::order::cheapest_first;

/// A letter counts as frequent if fewer than this many are more so.
const FREQUENT_LETTERS: usize = 4;

/// What a [reason](crate::Hint::Reason) points at. A player can see each in the cipher text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Clue {
    /// A word of one letter.
    OneLetterWord,
    /// What follows the apostrophe in a word.
    AfterApostrophe,
    /// A word of two or three letters.
    ShortWord,
    /// Three letters that come together more than once.
    RepeatedTrio,
    /// The last three letters of a word of five or more.
    Ending,
    /// A letter twice in a row.
    Double,
    /// A letter that repeats, and that at most three others outnumber.
    FrequentLetter,
    /// A word that few words of the language fit.
    Pattern,
    /// A word that few words fit, given the letters that the player has right.
    PartlySolved,
}

impl Clue {
    /// The pieces of cipher text that this clue can be about, the most frequent first.
    ///
    /// Replays are checked against this, so what it finds for a clue may grow but not shrink.
    pub(super) fn places(self, puzzle: &Puzzle) -> Vec<String> {
        let unbroken: String;
        let runs: Vec<&str> = match (puzzle.form, self) {
            (Form::Aristocrat, _) => words(&puzzle.cipher_text).collect(),
            (Form::Patristocrat, Self::RepeatedTrio | Self::Double | Self::FrequentLetter) => {
                unbroken = puzzle.cipher_text.replace(' ', "");
                [unbroken.as_str()].into()
            }
            (Form::Patristocrat, _) => Vec::new(),
        };
        let mut tally = BTreeMap::<String, u32>::new();
        for place in runs.into_iter().flat_map(|run| self.places_in(run)) {
            *tally.entry(place).or_default() += 1;
        }
        let places: Vec<_> = tally.iter().map(|(place, &count)| (place, count)).collect();
        let places = cheapest_first(&places, |&(_, count)| -count.cast_signed());
        let least = match self {
            Self::RepeatedTrio => 2,
            Self::FrequentLetter => {
                places.get(FREQUENT_LETTERS - 1).map_or(2, |last| last.1.max(2))
            }
            _ => 1,
        };
        places
            .into_iter()
            .filter(|&(_, count)| count >= least)
            .map(|(place, _)| place.clone())
            .collect()
    }

    fn places_in(self, word: &str) -> Vec<String> {
        let letters: Vec<char> = word.chars().collect();
        let are_letters = |piece: &&[char]| piece.iter().all(|&character| is_letter(character));
        let pieces = |length| letters.windows(length).filter(are_letters).map(String::from_iter);
        match (self, letters.len()) {
            (Self::OneLetterWord, length @ 1) | (Self::ShortWord, length @ (2 | 3)) => {
                pieces(length).collect()
            }
            (Self::AfterApostrophe, _) => {
                word.rsplit_once(is_apostrophe).map(|(_, end)| end.into()).into_iter().collect()
            }
            (Self::RepeatedTrio, _) => pieces(3).collect(),
            (Self::Ending, length @ 5..) => [String::from_iter(&letters[length - 3..])].into(),
            (Self::Double, _) => {
                let pairs = letters.windows(2).filter(are_letters);
                pairs.filter(|pair| pair[0] == pair[1]).map(String::from_iter).collect()
            }
            (Self::FrequentLetter, _) => pieces(1).collect(),
            (Self::Pattern | Self::PartlySolved, _) => [word.to_string()].into(),
            _ => Vec::new(),
        }
    }

    pub(super) fn explain(
        self,
        f: &mut fmt::Formatter<'_>,
        cipher: &str,
        choices: &[String],
    ) -> fmt::Result {
        match self {
            Self::OneLetterWord => {
                write!(f, "{cipher} stands alone, and a one-letter word is usually")
            }
            Self::AfterApostrophe => {
                write!(f, "{cipher} follows an apostrophe, and that is usually")
            }
            Self::ShortWord => {
                write!(f, "{cipher} is a short word, and one of that length is often")
            }
            Self::RepeatedTrio => {
                write!(f, "{cipher} repeats, and three letters that do are often")
            }
            Self::Ending => write!(f, "{cipher} ends a longer word, and an ending is often"),
            Self::Double => write!(f, "{cipher} is a doubled letter, and that is often"),
            Self::FrequentLetter => {
                write!(f, "{cipher} is frequent here, and a frequent letter is usually")
            }
            Self::Pattern => write!(f, "Few words fit this pattern: {cipher} is"),
            Self::PartlySolved => {
                write!(f, "Few words fit this pattern and the letters you have right: {cipher} is")
            }
        }?;
        for (index, choice) in choices.iter().enumerate() {
            let joint = match index {
                0 => " ",
                _ if index + 1 == choices.len() => " or ",
                _ => ", ",
            };
            write!(f, "{joint}{choice}")?;
        }
        f.write_str(".")
    }
}
