//! Solves a cryptogram from its cipher text alone.

mod beam;
mod budget;
mod candidates;
mod cryptogram;
mod findings;
mod frequency;
mod guesses;
mod model;
mod order;
mod reader;
mod score;
mod shape;
mod shifts;
mod solution;
mod source;
mod spaced;
mod sweep;
mod trie;
mod unspaced;
mod vocabulary;
mod wording;

use alloc::string::String;
use alloc::vec::Vec;

use budget::Budget;
use cryptogram::Cryptogram;
use findings::Findings;
use guesses::{Guesses, Letters, Limits};
use model::{APOSTROPHE, Tables};
pub use model::{Model, ModelError, TrainError};
use order::cheapest_first;
use reader::{Reader, Scored};
pub use shape::KeyShape;
use shape::Shapes;
pub use solution::{Reading, Solution};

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
    has_word_breaks: bool,
    is_literal: bool,
    readings: usize,
    budget: u32,
}

/// Why a cipher text cannot be solved.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The text has no letter of the model's alphabet.
    #[error("the text has no letter of the model's alphabet")]
    NoLetters,
    /// The text is longer than [`Solver::MAX_LENGTH`].
    #[error("the text is longer than {} characters", Solver::MAX_LENGTH)]
    TooLong,
    /// A known letter is not in the model's alphabet.
    #[error("{character:?} is not a letter of the model's alphabet")]
    #[non_exhaustive]
    NotALetter {
        /// What was given.
        character: char,
    },
    /// Two known letters share a cipher letter or a plain letter.
    #[error("{}={} contradicts {}={}", .second.0, .second.1, .first.0, .first.1)]
    #[non_exhaustive]
    Contradiction {
        /// The earlier cipher letter and its plain letter.
        first: (char, char),
        /// The later ones.
        second: (char, char),
    },
    /// No letter may stand for itself, yet the known letters make one do so.
    #[error("the known letters make {letter} stand for itself")]
    #[non_exhaustive]
    StandsForItself {
        /// The letter.
        letter: char,
    },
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
        let budget = Self::DEFAULT_BUDGET;
        Self { model, limits, has_word_breaks: true, is_literal: false, readings: 5, budget }
    }

    /// Judges by the words alone: no key has structure, and no word is a credit or misspelled.
    pub(crate) fn literal(mut self) -> Self {
        (self.is_literal, self.limits.shapes) = (true, None);
        self
    }

    /// Says that `cipher` stands for `plain`. Either may be in either case.
    ///
    /// # Errors
    /// One is not a letter, or is already known to go with another.
    pub fn with_known(mut self, cipher: char, plain: char) -> Result<Self, SolveError> {
        let new = (self.index_of(cipher)?, self.index_of(plain)?);
        let clash = self.limits.known.iter().find(|old| (old.0 == new.0) != (old.1 == new.1));
        if let Some(old) = clash {
            let (first, second) = (self.capitals(old), self.capitals(new));
            return Err(SolveError::Contradiction { first, second });
        }
        self.limits.known.set(new.0, new.1);
        Ok(self)
    }

    /// With `true`, says that no letter stands for itself.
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
        self.has_word_breaks = has_word_breaks;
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

    /// Finds the likeliest readings of `text`.
    ///
    /// # Errors
    /// The text is too long or has no letters, or the known letters allow no key.
    pub fn solve(&self, text: &str) -> Result<Solution, SolveError> {
        if text.chars().nth(Self::MAX_LENGTH).is_some() {
            return Err(SolveError::TooLong);
        }
        let cryptogram = Cryptogram::new(text, self.model.alphabet());
        let letters: Vec<u8> = cryptogram.letters().collect();
        let present = Letters::of(letters.iter().copied());
        let any_key = self.any_key(present)?;
        let tables = self.model.tables();
        let mut budget = Budget::new(self.budget);
        let mut findings = if self.has_word_breaks {
            Findings::of_spaced(&tables, &cryptogram, &self.limits, self.is_literal, &mut budget)
        } else {
            unspaced::search(&tables, &letters, &self.limits, &mut budget)
        };
        if findings.keys.is_empty() {
            // Every partial key was left with only a letter's own self for it.
            let wording = cryptogram.wording();
            let scored = Reader::new(&tables, &self.limits, &wording).score(any_key, &mut budget);
            findings.add(wording, &[scored]);
        }
        let readings = self.readings(&tables, &cryptogram, &findings);
        Ok(Solution::new(readings, self.readings, budget.is_spent()))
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
        let mut guesses = Guesses::NONE;
        for &(cipher, plain) in reading.letters() {
            guesses = guesses.swapped(self.index_of(cipher).ok()?, self.index_of(plain).ok()?);
        }
        self.limits.shapes.as_ref()?.name(&guesses, &self.model.tables(), self.model.alphabet())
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

    /// Some key for the `present` letters, which shows that there is one.
    fn any_key(&self, present: Letters) -> Result<Guesses, SolveError> {
        if present.is_empty() {
            return Err(SolveError::NoLetters);
        }
        let Limits { known, no_self, .. } = self.limits;
        let own = known.iter().find(|&(cipher, plain)| no_self && cipher == plain);
        let key = self.limits.complete(known, present).filter(|_| own.is_none());
        key.ok_or_else(|| {
            let stuck = present.iter().find(|&cipher| self.limits.options(cipher).is_empty());
            let letter = own.map(|(cipher, _)| cipher).or(stuck).unwrap_or_default();
            SolveError::StandsForItself { letter: self.capital(letter) }
        })
    }

    /// The readings that were asked for, and any more that rival the best.
    fn readings(&self, tables: &Tables, cryptogram: &Cryptogram, found: &Findings) -> Vec<Reading> {
        let present = Letters::of(cryptogram.letters());
        let mut readers: Vec<Option<Reader>> = found.wordings.iter().map(|_| None).collect();
        let (mut seen, mut readings) = (Vec::new(), Vec::new());
        let mut offensive_in_best = None;
        let best = found.keys[0].0;
        // Costs are told relative to the best key, so that the best reading's is that of its text.
        let key_cost = self.limits.key_cost(&best.guesses);
        for &(Scored { cost, guesses }, index) in &found.keys {
            if readings.len() >= self.readings && !Solution::is_rival(cost - best.cost) {
                break;
            }
            if seen.contains(&guesses) {
                continue;
            }
            let wording = &found.wordings[index];
            let reader =
                readers[index].get_or_insert_with(|| Reader::new(tables, &self.limits, wording));
            let mut offensive = Vec::new();
            for (sense, cipher) in reader.senses(&guesses).iter().zip(&wording.words) {
                if sense.written.is_offensive() {
                    offensive.push(guesses.read(cipher).collect::<Vec<_>>());
                }
            }
            let allowed = offensive_in_best.get_or_insert_with(|| offensive.clone());
            if !offensive.iter().all(|word| allowed.contains(word)) {
                continue;
            }
            seen.push(guesses);
            let alphabet = self.model.alphabet();
            let text = match (readings.len() < self.readings, self.has_word_breaks) {
                (false, _) => String::new(),
                (true, true) => cryptogram.read(&guesses, alphabet),
                (true, false) => cryptogram.respaced(wording).read(&guesses, alphabet),
            };
            let letters = guesses.iter().filter(|&(cipher, _)| present.has(cipher));
            readings.push(Reading::new(
                text,
                cost - key_cost,
                letters.map(|pair| self.capitals(pair)).collect(),
            ));
        }
        readings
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
