//! A guess at the whole word or phrase.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::{Alphabet, printable};

use crate::puzzle::tidy_within_limit;
use crate::tile::{Tile, spelling, tiles};

const UMLAUTS: [(char, &str); 6] =
    [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('Ä', "Ae"), ('Ö', "Oe"), ('Ü', "Ue")];

/// Case and accents do not count, and spaces, digits and punctuation may be left out.
pub(crate) struct Attempt<'a> {
    pub text: String,
    alphabet: &'a Alphabet,
}

impl<'a> Attempt<'a> {
    /// `None` if it is longer than any puzzle.
    pub fn new(typed: &str, alphabet: &'a Alphabet) -> Option<Self> {
        let text = printable(&tidy_within_limit(typed).ok()?).into_owned();
        Some(Self { text, alphabet })
    }

    /// Whether it has the same letters as `other`.
    pub fn spells(&self, other: &str) -> bool {
        spelling(&self.text, self.alphabet).eq(spelling(other, self.alphabet))
    }

    /// Whether the digits and foreign letters that it has, if any, are those on the board.
    pub fn agrees_with_givens(&self, answer: &str) -> bool {
        let givens = |text| {
            let given = tiles(text, self.alphabet).filter(|tile| !tile.is_letter());
            let given = given.flat_map(|tile| tile.text.chars().next());
            given.filter(|c| c.is_alphanumeric()).map(|c| self.alphabet.lower(c))
        };
        givens(&self.text).next().is_none() || givens(&self.text).eq(givens(answer))
    }

    /// Whether it could be right, to judge only by what a player has seen of `answer`.
    pub fn fits(&self, answer: &str, tried: &[char]) -> bool {
        let mut typed = letter_tiles(&self.text, self.alphabet);
        for (tile, follows_gap) in letter_tiles(answer, self.alphabet) {
            let Some((guess, guess_follows_gap)) = typed.next() else { return false };
            let agrees = if tile.is_hidden(tried) {
                guess.is_hidden(tried)
            } else {
                // A ligature may be spelled out: "ss" for "ß".
                let rest = typed.by_ref().flat_map(|(guess, _)| guess.letters);
                let length = tile.letters.len().max(guess.letters.len());
                guess.letters.into_iter().chain(rest).take(length).eq(tile.letters)
            };
            if !agrees || guess_follows_gap && !follows_gap {
                return false;
            }
        }
        typed.next().is_none()
    }

    /// Whether it would fit if all of `answer` were shown.
    pub fn fits_once_shown(&self, answer: &str) -> bool {
        self.fits(answer, &spelling(answer, self.alphabet).collect::<Vec<_>>())
    }

    /// Whether it is `answer` as typed on a keyboard with no umlauts: `kaese` for `Käse`.
    pub fn spells_out_umlauts_of(&self, answer: &str) -> bool {
        answer.contains(UMLAUTS.map(|(umlaut, _)| umlaut)) && {
            let (typed, answer) = (without_umlauts(&self.text), without_umlauts(answer));
            let typed = Self { text: typed, alphabet: self.alphabet };
            typed.spells(&answer) && typed.fits_once_shown(&answer)
        }
    }
}

fn without_umlauts(text: &str) -> String {
    UMLAUTS.iter().fold(text.into(), |text: String, &(umlaut, pair)| text.replace(umlaut, pair))
}

/// Each letter's tile, and whether it starts the text or follows something that is no letter.
fn letter_tiles<'a>(text: &'a str, alphabet: &Alphabet) -> impl Iterator<Item = (Tile<'a>, bool)> {
    let mut after_gap = true;
    tiles(text, alphabet).filter_map(move |tile| {
        let follows_gap = core::mem::replace(&mut after_gap, !tile.is_letter());
        tile.is_letter().then_some((tile, follows_gap))
    })
}
