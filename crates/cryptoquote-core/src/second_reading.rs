use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use crate::letters::{is_apostrophe, words};
use crate::puzzle::Puzzle;
use crate::{Cryptoquote, Model, Reading, Solver};

/// A reading is good if it costs less than this much more than the answer: 1/16 as likely.
const GOOD_WITHIN: u32 = 4 * Reading::BIT;
/// How many of the solver's readings are looked through.
const READINGS: usize = 30;
/// How many of the words that differ are printed.
const WORDS_SHOWN: usize = 3;

/// Another good way to read a puzzle, which a player could reach without a mistake.
///
/// It prints as `MIND could be FIND; give M to settle it`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SecondReading {
    /// The other reading, in capitals and with word breaks.
    pub text: String,
    /// Each word of the answer that it changes, and what to.
    pub changes: Vec<(String, String)>,
    /// The plain letters to give away, for [`Setup::with_given_letters`](crate::Setup::with_given_letters),
    /// so that no good reading but the answer is left. It is empty if that would take them all.
    pub give: String,
}

impl Cryptoquote {
    /// The likeliest other reading, if there is a good one: it keeps to the given letters, changes
    /// words only to others that the model lists, and is at least 1/16 as likely as the answer.
    ///
    /// A Patristocrat is read with its true word breaks. A model of another language finds none.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// # use cryptoquote_core::{Cryptoquote, Model, Setup};
    /// let (setup, model) = (Setup::new("I see that it is a big cat.".parse()?)?, Model::english());
    /// let other = Cryptoquote::new(setup.clone(), 7).second_reading(&model).expect("a big hat");
    /// let settled = Cryptoquote::new(setup.with_given_letters(&other.give)?, 7);
    /// assert_eq!(settled.second_reading(&model), None);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn second_reading(&self, model: &Model) -> Option<SecondReading> {
        let puzzle = &*self.puzzle;
        let limit = puzzle.answer_cost(model)?.saturating_add(GOOD_WITHIN);
        let mut given = puzzle.given.clone();
        let mut rivals = puzzle.rivals(model, &given, limit);
        let text = String::from(rivals.first()?.text());
        let mut give = String::new();
        // Giving a letter can bring readings into view that others had crowded out.
        while let Some((cipher, plain)) = puzzle.most_disputed(&rivals)
            && given.insert(cipher)
        {
            give.push(plain);
            rivals = puzzle.rivals(model, &given, limit);
        }
        if given.len() == puzzle.solution.len() {
            give.clear();
        }
        Some(SecondReading { changes: puzzle.changes(&text), text, give })
    }
}

impl Puzzle {
    /// How unlikely a model finds the answer, in thousandths of a bit.
    pub(crate) fn answer_cost(&self, model: &Model) -> Option<u32> {
        let solver = self.solver_knowing(model, self.solution.keys())?.literal().with_readings(1);
        let solution = solver.solve(&self.with_word_breaks()).ok()?;
        Some(solution.best()).filter(|best| self.is_answer(best)).map(Reading::cost)
    }

    fn with_word_breaks(&self) -> String {
        self.key.encode(&self.plain_text)
    }

    fn is_answer(&self, reading: &Reading) -> bool {
        reading.letters().len() == self.solution.len()
            && reading.letters().iter().all(|&(cipher, plain)| self.stands_for(cipher, plain))
    }

    /// The good readings other than the answer, the likeliest first.
    fn rivals(&self, model: &Model, given: &BTreeSet<char>, limit: u32) -> Vec<Reading> {
        let solver =
            self.solver_knowing(model, given.iter()).map(|it| it.literal().with_readings(READINGS));
        let solution = solver.and_then(|solver| solver.solve(&self.with_word_breaks()).ok());
        let is_good = |reading: &&Reading| {
            reading.cost() < limit
                && !self.is_answer(reading)
                && self.changes(reading.text()).iter().all(|(_, word)| is_listed(model, word))
        };
        solution.iter().flat_map(|solution| solution.readings()).filter(is_good).cloned().collect()
    }

    fn changes(&self, other: &str) -> Vec<(String, String)> {
        let answer = self.key.decode(&self.with_word_breaks());
        let mut seen = BTreeSet::new();
        let pairs = words(&answer).zip(words(other));
        let changed = pairs.filter(|&(right, other)| right != other && seen.insert(right));
        changed.map(|(right, other)| (right.into(), other.into())).collect()
    }

    /// Of the letters that the likeliest rival gets wrong, the one that the most rivals do.
    fn most_disputed(&self, rivals: &[Reading]) -> Option<(char, char)> {
        let disputes =
            |pair| rivals.iter().filter(|rival| !rival.letters().contains(&pair)).count();
        let likeliest = rivals.first()?.letters();
        let pairs = self.solution.iter().map(|(&cipher, &plain)| (cipher, plain));
        pairs
            .filter(|pair| !likeliest.contains(pair))
            .min_by_key(|&pair| (Reverse(disputes(pair)), pair.1))
    }
}

/// A word is listed if it fits itself, with each of its letters known.
fn is_listed(model: &Model, word: &str) -> bool {
    let mut letters = word.chars().filter(|&character| !is_apostrophe(character));
    let solver = letters.try_fold(Solver::new(model), |solver, it| solver.with_known(it, it));
    solver.is_ok_and(|solver| !solver.words_that_fit(word).is_empty())
}

impl fmt::Display for SecondReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (right, other)) in self.changes.iter().take(WORDS_SHOWN).enumerate() {
            write!(f, "{}{right} could be {other}", if index == 0 { "" } else { ", " })?;
        }
        for (index, letter) in self.give.chars().enumerate() {
            write!(f, "{}{letter}", if index == 0 { "; give " } else { ", " })?;
        }
        f.write_str(if self.give.is_empty() { "" } else { " to settle it" })
    }
}
