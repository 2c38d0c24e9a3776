//! A puzzle in cipher letters, with what it takes to speak of it in its own signs.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::SolveError;
use super::crib::{self, Crib};
use super::cryptogram::Cryptogram;
use crate::Notation;

/// From a word and the text's signs.
pub type Split = fn(&str, &[Option<String>]) -> Vec<String>;

pub struct Transcript {
    pub cryptogram: Cryptogram,
    pub notation: Notation,
    /// The sign of each cipher letter, if it has one.
    pub signs: Vec<Option<String>>,
    /// Whether the signs have the alphabet's order, so that the key may have a shape.
    pub is_ordered: bool,
    /// Splits a word into its signs, unless they are letters.
    pub split: Option<Split>,
    pub clues: Vec<Crib>,
    /// What stands in the clear before the cipher text, and after it.
    pub head: String,
    pub tail: String,
}

impl Transcript {
    /// A text that is all cipher, in letters.
    pub fn literal(text: &str, alphabet: &Alphabet) -> Self {
        Self {
            cryptogram: Cryptogram::new(text, alphabet),
            notation: Notation::Letters,
            signs: alphabet.letters().iter().map(|&it| Some(alphabet.upper(it).into())).collect(),
            is_ordered: true,
            split: None,
            clues: Vec::new(),
            head: String::new(),
            tail: String::new(),
        }
    }

    /// The cipher letters of a sign or of a word of signs.
    pub fn ciphers(&self, word: &str, alphabet: &Alphabet) -> Result<Vec<u8>, SolveError> {
        let Some(split) = self.split else { return crib::letters(word, alphabet) };
        let mut ciphers = Vec::new();
        for sign in split(word, &self.signs) {
            let place = self.signs.iter().position(|known| known.as_ref() == Some(&sign));
            ciphers.push(place.ok_or(SolveError::NoSuchSign { sign })? as u8);
        }
        Ok(ciphers)
    }
}
