//! A puzzle as it is printed: in letters, numbers or symbols, and perhaps with a heading, a credit
//! and clues that are not enciphered. Each sign is given a cipher letter for the search.

mod clues;
mod frame;
mod label;
mod notation;
mod numbers;
mod signs;
mod symbols;

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::crib::Crib;
use super::cryptogram::Cryptogram;
use super::task::Task;
use super::transcript::{Split, Transcript};
use super::{Solution, SolveError, Solver, within_limit};
use crate::Notation;
use frame::Frame;
use signs::Signs;

impl Solver<'_> {
    /// Tells [`solve_printed`](Self::solve_printed) what the text is written in.
    #[must_use]
    pub fn with_notation(mut self, notation: Notation) -> Self {
        self.notation = Some(notation);
        self
    }

    /// Solves a puzzle as it is printed, and tells its form by itself.
    ///
    /// It may be in letters, numbers or symbols, with word breaks or without. A clue such as `C=Y`
    /// or `Clue: C equals Y` is used, and left out of the reading. A label such as `Puzzle 1:`,
    /// and a heading or a credit that is plainly not enciphered, are kept as they are.
    /// [`with_notation`](Self::with_notation) and
    /// [`with_word_breaks`](Self::with_word_breaks) settle any doubt.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// # use cryptoquote_core::{Model, Notation, Solver};
    /// let model = Model::english();
    /// let solution = Solver::new(&model).solve_printed("20 8 5 / 3 1 20 / 19 1 20. Clue: 3=C")?;
    /// assert_eq!(solution.best().text(), "THE CAT SAT.");
    /// assert_eq!(solution.notation(), Notation::Numbers);
    /// let (cipher, plain) = solution.best().letters()[0];
    /// assert_eq!((solution.sign(cipher), plain), (Some("1"), 'A'));
    /// # }
    /// # Ok::<(), cryptoquote_core::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or it has too many different signs, or a clue does not fit.
    pub fn solve_printed(&self, text: &str) -> Result<Solution, SolveError> {
        let printed = Transcript::read(
            within_limit(text)?,
            self.model.alphabet(),
            self.notation,
            &self.cribs,
        )?;
        let has_word_breaks = self.has_word_breaks.unwrap_or_else(|| printed.has_word_breaks());
        Task::new(self, &printed, has_word_breaks)?.solve()
    }

    /// Whether a line has clues and nothing else. In a list, it belongs to the puzzle before it.
    #[doc(hidden)]
    pub fn is_clue(line: &str) -> bool {
        within_limit(line)
            .map(clues::take)
            .is_ok_and(|(rest, clues)| rest.is_empty() && !clues.is_empty())
    }
}

impl Transcript {
    /// Tells the notation from the text, unless one is given.
    fn read(
        text: &str,
        alphabet: &Alphabet,
        notation: Option<Notation>,
        cribs: &[Crib],
    ) -> Result<Self, SolveError> {
        let (text, clues) = clues::take(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let (label, text) = label::split(&text);
        let mut frame = Frame::of_signs(text, alphabet);
        let mut printed = match notation.unwrap_or_else(|| notation::of(frame.body, alphabet)) {
            Notation::Letters => {
                frame = Frame::of_capitals(text);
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
        printed.head = [label, frame.head].concat();
        (printed.tail, printed.clues) = (frame.tail.into(), clues);
        Ok(printed)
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
        let split: Split =
            if notation == Notation::Numbers { numbers::scan_word } else { symbols::scan_word };
        Ok(Self {
            split: Some(split),
            cryptogram,
            notation,
            signs,
            is_ordered,
            ..Self::literal("", alphabet)
        })
    }

    /// Whether the spaces of the text seem to be those between its words.
    fn has_word_breaks(&self) -> bool {
        let is_one_run = self.notation != Notation::Letters && self.cryptogram.is_one_run();
        !is_one_run && !self.cryptogram.is_in_groups()
    }
}
