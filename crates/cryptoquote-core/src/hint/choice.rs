//! Which hint comes next. This is free to improve, as replays hold the hints themselves.

use alloc::string::String;
use core::cmp::Reverse;

use super::language::usual_readings;
use super::{Clue, Hint};
use crate::{ActionError, Cryptoquote};

/// The clues that need no model and nearly settle a letter or a word.
const SURE_CLUES: [Clue; 2] = [Clue::OneLetterWord, Clue::AfterApostrophe];
/// The others, the most telling first.
const LOOSE_CLUES: [Clue; 5] =
    [Clue::RepeatedTrio, Clue::FrequentLetter, Clue::Double, Clue::Ending, Clue::ShortWord];

impl Cryptoquote {
    /// Gives the next hint. Hints go round in three steps: a reason drawn from this puzzle, a
    /// wrong guess pointed out, a letter revealed. A step with nothing new to say is skipped.
    ///
    /// ```
    /// # use cryptoquote_core::{Alphabet, Cryptoquote, Key, Setup};
    /// let key = Key::from_letters(&Alphabet::english(), "PADYGJOQRBZCFSMILNHWKTUVEX")?;
    /// let mut game = Cryptoquote::new(Setup::new("I came.".parse()?)?.with_key(key)?, 0);
    /// game.guess('G', 'O')?;
    /// assert_eq!(game.hint()?.to_string(), "R stands alone, and a one-letter word is usually A or I.");
    /// assert_eq!(game.hint()?.to_string(), "G does not stand for O.");
    /// assert_eq!(game.hint()?.to_string(), "R stands for I.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is over. Until then there is always a hint.
    pub fn hint(&mut self) -> Result<Hint, ActionError> {
        let hint = self.next_hint(|| None)?;
        self.take_hint(hint)
    }

    /// `from_model` offers a reason that rules of thumb cannot.
    pub(crate) fn next_hint(
        &self,
        from_model: impl FnOnce() -> Option<Hint>,
    ) -> Result<Hint, ActionError> {
        self.require_playing()?;
        let gentle = match self.hints.last() {
            None | Some(Hint::Reveal { .. }) => (self.reason(&SURE_CLUES))
                .or_else(from_model)
                .or_else(|| self.reason(&LOOSE_CLUES))
                .or_else(|| self.wrong_guess()),
            Some(Hint::Reason { .. }) => self.wrong_guess(),
            Some(Hint::Wrong { .. }) => None,
        };
        gentle.or_else(|| self.reveal()).ok_or(ActionError::GameOver)
    }

    fn reason(&self, clues: &[Clue]) -> Option<Hint> {
        let language = self.puzzle.language()?;
        clues.iter().find_map(|&clue| {
            let places = clue.places(&self.puzzle).into_iter();
            places.filter(|place| self.is_worth_a_reason(place)).find_map(|cipher| {
                let choices = usual_readings(language, clue)
                    .split(' ')
                    .filter(|choice| self.could_read(&cipher, choice));
                let choices = choices.map(String::from).collect();
                Some(Hint::Reason { clue, cipher, choices }).filter(|hint| self.vet(hint).is_ok())
            })
        })
    }

    /// The wrong guess that spoils the most of the text, of those the player does not know about.
    fn wrong_guess(&self) -> Option<Hint> {
        let (cipher, plain) = (self.wrong_guesses())
            .filter(|guess| !self.ruled_out.contains(guess))
            .min_by_key(|&(cipher, _)| Reverse(self.puzzle.count(cipher)))?;
        Some(Hint::Wrong { cipher, plain }).filter(|hint| self.vet(hint).is_ok())
    }

    /// The most frequent letter that is blank or wrong, from this round's reason if it has one.
    fn reveal(&self) -> Option<Hint> {
        let mut round = self.hints.iter().rev().take_while(|h| !matches!(h, Hint::Reveal { .. }));
        let topic = round.find_map(|hint| match hint {
            Hint::Reason { cipher, .. } => Some(cipher.as_str()),
            _ => None,
        });
        let merit = |cipher| (topic.is_some_and(|t| t.contains(cipher)), self.puzzle.count(cipher));
        let unsolved = self.puzzle.solution.iter().filter(|&(&cipher, _)| self.is_unsolved(cipher));
        let (&cipher, &plain) = unsolved.min_by_key(|&(&cipher, _)| Reverse(merit(cipher)))?;
        Some(Hint::Reveal { cipher, plain, solved: false })
    }

    /// A second reason about the same place would say much the same in other words.
    pub(super) fn is_worth_a_reason(&self, place: &str) -> bool {
        let is_about_it =
            |hint: &Hint| matches!(hint, Hint::Reason { cipher, .. } if cipher == place);
        place.chars().any(|cipher| self.is_unsolved(cipher)) && !self.hints.iter().any(is_about_it)
    }

    /// Whether a reading has the length of a place, and the letters that are fixed in it.
    fn could_read(&self, place: &str, reading: &str) -> bool {
        let agrees =
            |(cipher, plain)| !self.is_fixed(cipher) || self.puzzle.stands_for(cipher, plain);
        place.chars().count() == reading.chars().count()
            && place.chars().zip(reading.chars()).all(agrees)
    }

    pub(super) fn is_unsolved(&self, cipher: char) -> bool {
        self.guesses.get(&cipher) != self.puzzle.solution.get(&cipher)
    }
}
