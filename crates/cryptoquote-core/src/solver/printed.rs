//! A puzzle as it is printed: in letters, numbers or symbols, and perhaps with a heading, a credit
//! and clues that are not enciphered. Each sign is given a cipher letter for the search.

mod clues;
mod frame;
mod notation;
mod numbers;
mod signs;
mod symbols;

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::SolveError;
use super::cryptogram::Cryptogram;
use crate::Notation;
pub use clues::Crib;
use frame::Frame;
use signs::Signs;

pub struct Printed {
    pub cryptogram: Cryptogram,
    pub notation: Notation,
    /// The sign of each cipher letter, if it has one.
    pub signs: Vec<Option<String>>,
    /// Whether the signs have the alphabet's order, so that the key may have a shape.
    pub is_ordered: bool,
    pub clues: Vec<Crib>,
    /// What stands in the clear before the cipher text, and after it.
    pub head: String,
    pub tail: String,
}

impl Printed {
    /// A text that is all cipher, in letters.
    pub fn literal(text: &str, alphabet: &Alphabet) -> Self {
        Self {
            cryptogram: Cryptogram::new(text, alphabet),
            notation: Notation::Letters,
            signs: alphabet.letters().iter().map(|&it| Some(alphabet.upper(it).into())).collect(),
            is_ordered: true,
            clues: Vec::new(),
            head: String::new(),
            tail: String::new(),
        }
    }

    /// Tells the notation from the text, unless one is given.
    pub fn read(
        text: &str,
        alphabet: &Alphabet,
        notation: Option<Notation>,
        cribs: &[Crib],
    ) -> Result<Self, SolveError> {
        let (text, clues) = clues::take(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let mut frame = Frame::of_signs(&text, alphabet);
        let mut printed = match notation.unwrap_or_else(|| notation::of(frame.body, alphabet)) {
            Notation::Letters => {
                frame = Frame::of_capitals(&text);
                Self::in_letters(frame.body, alphabet)
            }
            Notation::Numbers => Self::in_numbers(frame.body, alphabet)?,
            Notation::Symbols => {
                let named: Vec<_> = cribs.iter().chain(&clues).map(|it| &*it.cipher).collect();
                Self::in_signs(
                    Notation::Symbols,
                    &symbols::scan(frame.body, &named),
                    None,
                    alphabet,
                )?
            }
        };
        (printed.head, printed.tail, printed.clues) = (frame.head.into(), frame.tail.into(), clues);
        Ok(printed)
    }

    /// Whether a line has clues and nothing else.
    pub fn is_clue(line: &str) -> bool {
        let (rest, clues) = clues::take(line);
        !clues.is_empty() && rest.is_empty()
    }

    fn in_letters(text: &str, alphabet: &Alphabet) -> Self {
        let printed = Self::literal(text, alphabet);
        if !printed.cryptogram.is_spread_out() {
            return printed;
        }
        let signs = symbols::scan_letters(text, alphabet);
        Self::literal(&signs.closed_up().joined(), alphabet)
    }

    fn in_numbers(text: &str, alphabet: &Alphabet) -> Result<Self, SolveError> {
        let signs = numbers::scan(text);
        let places = numbers::in_order(&signs.list, alphabet.letters().len());
        Self::in_signs(Notation::Numbers, &signs, places, alphabet)
    }

    /// `ordered` has a sign for each letter. Without it, signs get letters as they come.
    fn in_signs(
        notation: Notation,
        text: &Signs,
        ordered: Option<Vec<String>>,
        alphabet: &Alphabet,
    ) -> Result<Self, SolveError> {
        let (is_ordered, letters) = (ordered.is_some(), alphabet.letters().len());
        let mut signs = ordered.unwrap_or_default();
        let mut ciphers = Vec::new();
        for sign in &text.list {
            let place = signs.iter().position(|known| known == sign).unwrap_or(signs.len());
            if place == letters {
                return Err(SolveError::TooManySigns { signs: text.different(), letters });
            }
            signs.extend((place == signs.len()).then(|| sign.clone()));
            ciphers.push(place as u8);
        }
        let mut signs: Vec<_> = signs.into_iter().map(Some).collect();
        signs.resize(letters, None);
        let cryptogram = Cryptogram::between(&text.closed_up().gaps, &ciphers);
        Ok(Self { cryptogram, notation, signs, is_ordered, ..Self::literal("", alphabet) })
    }

    /// Whether the spaces of the text seem to be those between its words.
    pub fn has_word_breaks(&self) -> bool {
        let is_one_run = self.notation != Notation::Letters && self.cryptogram.is_one_run();
        !is_one_run && !self.cryptogram.is_in_groups()
    }

    /// The cipher letters of a sign or of a word of signs.
    pub fn ciphers(&self, word: &str, alphabet: &Alphabet) -> Result<Vec<u8>, SolveError> {
        let signs = match self.notation {
            Notation::Letters => return super::crib::letters(word, alphabet),
            Notation::Numbers => numbers::scan_word(word, &self.signs),
            Notation::Symbols => symbols::scan_word(word, &self.signs),
        };
        let cipher = |sign: String| {
            let place = self.signs.iter().position(|known| known.as_ref() == Some(&sign));
            place.map(|place| place as u8).ok_or(SolveError::NoSuchSign { sign })
        };
        signs.into_iter().map(cipher).collect()
    }
}
