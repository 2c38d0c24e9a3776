//! Reasons that need a model's word list.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Clue, Hint};
use crate::letters::is_apostrophe;
use crate::solver::order::cheapest_first;
use crate::{ActionError, Cryptoquote, Model};

/// How many words are few. One alone would be the answer rather than a reason.
const FEW: RangeInclusive<usize> = 2..=8;
/// Only this many of a puzzle's words are looked up, the longest first.
const WORDS_TRIED: usize = 100;

impl Cryptoquote {
    /// Like [`hint`](Self::hint), with one more kind of reason: the few words that fit a pattern.
    /// A model of another language is not used.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// # use cryptoquote_core::{Cryptoquote, Model, Setup};
    /// let mut game = Cryptoquote::new(Setup::new("Little people talk.".parse()?)?, 7);
    /// let hint = game.hint_with(&Model::english())?;
    /// assert!(hint.to_string().starts_with("Few words fit this pattern"));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is over.
    pub fn hint_with(&mut self, model: &Model) -> Result<Hint, ActionError> {
        let hint = self.next_hint_with(model)?;
        self.take_hint(hint)
    }

    pub(crate) fn next_hint_with(&self, model: &Model) -> Result<Hint, ActionError> {
        self.next_hint(|| self.pattern_reason(model))
    }

    fn pattern_reason(&self, model: &Model) -> Option<Hint> {
        let right = self.guesses.keys().filter(|&&cipher| !self.is_unsolved(cipher));
        let clue = if right.clone().next().is_some() { Clue::PartlySolved } else { Clue::Pattern };
        let solver = self.puzzle.solver_knowing(model, right)?;
        let mut words = clue.places(&self.puzzle);
        words.retain(|word| self.is_worth_a_reason(word));
        let words: Vec<_> = words.iter().collect();
        let longest_first = cheapest_first(&words, |word| -(word.chars().count() as i32));
        longest_first.into_iter().take(WORDS_TRIED).cloned().find_map(|cipher| {
            let fitting =
                Some(solver.words_that_fit(&cipher)).filter(|all| FEW.contains(&all.len()))?;
            // The model puts the commonest first, which would often give the answer away.
            let mut choices = Vec::new();
            for choice in fitting.iter().map(|it| with_apostrophes_of(&cipher, it)) {
                choices.insert(choices.partition_point(|earlier| *earlier < choice), choice);
            }
            Some(Hint::Reason { clue, cipher, choices }).filter(|hint| self.vet(hint).is_ok())
        })
    }
}

/// The model's apostrophes are straight, and a puzzle's may be curly.
fn with_apostrophes_of(cipher: &str, word: &str) -> String {
    cipher
        .chars()
        .zip(word.chars())
        .map(|(c, plain)| if is_apostrophe(c) { c } else { plain })
        .collect()
}
