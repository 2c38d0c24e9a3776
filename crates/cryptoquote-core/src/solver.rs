//! Solves a cryptogram from its cipher text alone.

mod beam;
mod budget;
mod candidates;
mod crib;
mod cryptogram;
mod error;
mod findings;
mod frequency;
mod guesses;
mod model;
pub(crate) mod order;
#[cfg(feature = "printed")]
mod printed;
mod reader;
mod score;
mod shape;
mod shifts;
mod solution;
mod source;
mod spaced;
mod sweep;
mod task;
mod transcript;
mod trie;
mod unspaced;
#[cfg(feature = "sheets")]
mod vocabulary;
mod wording;

use alloc::string::String;
use alloc::vec::Vec;

use crib::Crib;
use cryptogram::Cryptogram;
pub use error::SolveError;
use guesses::{Guesses, Limits};
use model::APOSTROPHE;
pub use model::{Model, ModelError, TrainError};
use order::cheapest_first;
pub use shape::KeyShape;
use shape::Shapes;
pub use solution::{Reading, Solution};
use task::Task;
use transcript::Transcript;

/// Reads a cryptogram from its cipher text alone. The same input always gives the same result.
///
/// ```
/// # #[cfg(feature = "english")] {
/// use cryptoquote_core::{Model, Solver};
///
/// let model = Model::english();
/// let solver = Solver::new(&model).with_known('Q', 'H')?;
/// let solution = solver.solve("RJ EMK DPS’W HWPSY WQG QGPW, OGW MKW MJ WQG ZRWDQGS.")?;
/// assert_eq!(solution.best().text(), "IF YOU CAN’T STAND THE HEAT, GET OUT OF THE KITCHEN.");
/// # }
/// # Ok::<(), cryptoquote_core::SolveError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Solver<'m> {
    model: &'m Model,
    limits: Limits,
    cribs: Vec<Crib>,
    #[cfg(feature = "printed")]
    notation: Option<crate::Notation>,
    has_word_breaks: Option<bool>,
    is_literal: bool,
    readings: usize,
    budget: u32,
}

impl<'m> Solver<'m> {
    /// The most characters in a cipher text.
    pub const MAX_LENGTH: usize = 20_000;
    /// The most readings in a solution.
    pub const MAX_READINGS: usize = 100;
    /// The budget unless another is set.
    pub const DEFAULT_BUDGET: u32 = 20_000_000;
    /// The largest budget.
    pub const MAX_BUDGET: u32 = 1_000_000_000;

    /// A solver for text with word breaks, in which a letter may stand for itself.
    pub fn new(model: &'m Model) -> Self {
        let letters = model.alphabet().letters().len() as u8;
        let shapes = Some(Shapes::new(model.alphabet()));
        let limits = Limits { letters, known: Guesses::NONE, no_self: false, shapes };
        Self {
            model,
            limits,
            cribs: Vec::new(),
            #[cfg(feature = "printed")]
            notation: None,
            has_word_breaks: None,
            is_literal: false,
            readings: 5,
            budget: Self::DEFAULT_BUDGET,
        }
    }

    /// Judges by the words alone: no key has structure, and no word is a credit or misspelled.
    pub(crate) fn literal(mut self) -> Self {
        (self.is_literal, self.limits.shapes) = (true, None);
        self
    }

    /// Says that `cipher` stands for `plain`. Either may be in either case. For a text in numbers
    /// or symbols, use [`with_crib`](Self::with_crib).
    ///
    /// # Errors
    /// One is not a letter, or is already known to go with another.
    pub fn with_known(mut self, cipher: char, plain: char) -> Result<Self, SolveError> {
        let new = (self.index_of(cipher)?, self.index_of(plain)?);
        if let Some(old) = self.limits.known.clash(new) {
            let (first, second) = (self.capitals(old), self.capitals(new));
            return Err(SolveError::Contradiction { first, second });
        }
        self.limits.known.set(new.0, new.1);
        Ok(self)
    }

    /// Says what a sign or a word of the text stands for, in the text's own notation: `JVO` is
    /// `ARE`, `20-8-5` is `THE`, or `★` is `E`. It is checked against the text when that is solved.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// # use cryptoquote_core::{Model, Solver};
    /// let model = Model::english();
    /// let solution = Solver::new(&model).with_crib("JVO", "are").solve("BO JVO DOVO")?;
    /// assert_eq!(solution.best().text(), "WE ARE HERE");
    /// # }
    /// # Ok::<(), cryptoquote_core::SolveError>(())
    /// ```
    #[must_use]
    pub fn with_crib(mut self, cipher: &str, plain: &str) -> Self {
        self.cribs.push(Crib { cipher: cipher.into(), plain: plain.into() });
        self
    }

    /// With `true`, says that no letter stands for itself. It has no bearing on symbols.
    #[must_use]
    pub fn with_no_self(mut self, no_self: bool) -> Self {
        self.limits.no_self = no_self;
        self
    }

    /// With `false`, ignores the text's spaces and finds where its words break.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// # use cryptoquote_core::{Model, Solver};
    /// let model = Model::english();
    /// let solver = Solver::new(&model).with_word_breaks(false);
    /// let solution = solver.solve("WQGMS FEWQR SOVGQ PTGWM JGPNR HJGPN RWHGF J")?;
    /// assert_eq!(solution.best().text(), "THE ONLY THING WE HAVE TO FEAR IS FEAR ITSELF");
    /// # }
    /// # Ok::<(), cryptoquote_core::SolveError>(())
    /// ```
    #[must_use]
    pub fn with_word_breaks(mut self, has_word_breaks: bool) -> Self {
        self.has_word_breaks = Some(has_word_breaks);
        self
    }

    /// Asks for up to `count` readings, from 1 to [`MAX_READINGS`](Self::MAX_READINGS), instead
    /// of five. It does not change which is the best.
    #[must_use]
    pub fn with_readings(mut self, count: usize) -> Self {
        self.readings = count.clamp(1, Self::MAX_READINGS);
        self
    }

    /// Bounds the search to `steps`, at most [`MAX_BUDGET`](Self::MAX_BUDGET). A step is about one
    /// word or letter tried. A larger budget also makes the search wider. Once it is spent, the
    /// reading in hand is finished in time that is linear in the text.
    #[must_use]
    pub fn with_budget(mut self, steps: u32) -> Self {
        self.budget = steps.min(Self::MAX_BUDGET);
        self
    }

    /// Finds the likeliest readings of `text`, all of whose letters are cipher letters.
    ///
    /// # Errors
    /// The text is too long or has no letters, or the known letters and cribs allow no key.
    pub fn solve(&self, text: &str) -> Result<Solution, SolveError> {
        let transcript = Transcript::literal(within_limit(text)?, self.model.alphabet());
        Task::new(self, &transcript, self.has_word_breaks.unwrap_or(true))?.solve()
    }

    /// The structure of a reading's key, if the text has enough letters to show one.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// # use cryptoquote_core::{Key, Model, Solver};
    /// let model = Model::english();
    /// let key = Key::k2(model.alphabet(), "meadow", 3)?;
    /// let solver = Solver::new(&model);
    /// let solution = solver.solve(&key.encode("A bad cold kept the family of five at home."))?;
    /// let shape = solver.key_shape(solution.best()).expect("it is keyed");
    /// assert_eq!(shape.to_string(), "K2, keyword MEADOW");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key_shape(&self, reading: &Reading) -> Option<KeyShape> {
        let shapes = self.limits.shapes.as_ref().filter(|_| reading.is_ordered)?;
        let mut guesses = Guesses::NONE;
        for &(cipher, plain) in reading.letters() {
            guesses = guesses.swapped(self.index_of(cipher).ok()?, self.index_of(plain).ok()?);
        }
        shapes.name(&guesses, &self.model.tables(), self.model.alphabet())
    }

    /// The words, in capitals and commonest first, that one cipher word can be, given the known
    /// letters. Offensive words are left out, and so are the English model's names and rarest words.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// # use cryptoquote_core::{Model, Solver};
    /// let model = Model::english();
    /// let words = Solver::new(&model).words_that_fit("XYZXQY");
    /// assert_eq!(words[0], "PEOPLE");
    /// assert!(words.len() < 20);
    /// # }
    /// ```
    pub fn words_that_fit(&self, cipher_word: &str) -> Vec<String> {
        if cipher_word.len() > Self::MAX_LENGTH {
            return Vec::new();
        }
        let wording = Cryptogram::new(cipher_word, self.model.alphabet()).wording();
        let ([cipher], [_]) = (&wording.words[..], &wording.tokens[..]) else { return Vec::new() };
        let mut words: Vec<_> = self.model.tables().words.like(cipher).iter().collect();
        words.retain(|(plain, word)| word.suits_a_hint() && self.limits.allow_word(cipher, plain));
        let words = cheapest_first(&words, |(_, word)| word.cost);
        let character =
            |&symbol: &u8| if symbol == APOSTROPHE { '\'' } else { self.capital(symbol) };
        words.iter().map(|(plain, _)| plain.iter().map(character).collect()).collect()
    }

    fn index_of(&self, character: char) -> Result<u8, SolveError> {
        let alphabet = self.model.alphabet();
        let index = match *alphabet.fold(character) {
            [letter] => alphabet.index_of(letter),
            _ => None,
        };
        index.map(|index| index as u8).ok_or(SolveError::NotALetter { character })
    }

    fn capital(&self, letter: u8) -> char {
        let alphabet = self.model.alphabet();
        alphabet.upper(alphabet.letters()[usize::from(letter)])
    }

    fn capitals(&self, (cipher, plain): (u8, u8)) -> (char, char) {
        (self.capital(cipher), self.capital(plain))
    }
}

fn within_limit(text: &str) -> Result<&str, SolveError> {
    text.chars().nth(Solver::MAX_LENGTH).map_or(Ok(text), |_| Err(SolveError::TooLong))
}
