//! A view that was sent from elsewhere, and so is checked before it is used.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::printable;

use super::{Conflict, Letter, View, conflicts, guessed_text, unused};
use crate::letters::{is_letter, letter_counts};
use crate::{Form, Hint, Notation, Quotation, Status};

/// The fields of a [`View`], in the order that they are sent in.
#[derive(serde::Deserialize)]
pub(super) struct Received {
    status: Status,
    form: Form,
    alphabet: Vec<char>,
    cipher_text: String,
    guessed_text: String,
    letters: Vec<Letter>,
    unused: Vec<char>,
    conflicts: Vec<Conflict>,
    #[serde(deserialize_with = "crate::hint::sent::known_hints")]
    hints: Vec<Hint>,
    checks: u32,
    answer: Option<String>,
    quotation: Option<Quotation>,
    #[serde(default)]
    notation: Notation,
    author: Option<String>,
}

impl TryFrom<Received> for View {
    type Error = &'static str;

    fn try_from(received: Received) -> Result<Self, Self::Error> {
        if !(received.has_sound_letters() && received.has_sound_texts()) {
            return Err("the parts of the view disagree");
        }
        Ok(Self {
            status: received.status,
            form: received.form,
            alphabet: received.alphabet,
            cipher_text: received.cipher_text,
            guessed_text: received.guessed_text,
            letters: received.letters,
            unused: received.unused,
            conflicts: received.conflicts,
            hints: received.hints,
            checks: received.checks,
            answer: received.answer,
            quotation: received.quotation,
            notation: received.notation,
            author: received.author,
        })
    }
}

impl Received {
    fn has_sound_letters(&self) -> bool {
        let Self { alphabet, letters, .. } = self;
        let is_sound = |letter: &Letter| {
            let has_guess = |plain| alphabet.contains(&plain);
            alphabet.contains(&letter.cipher)
                && letter.guess.map_or(!letter.fixed && !letter.ruled_out, has_guess)
        };
        let counts: BTreeMap<_, _> = letters.iter().map(|it| (it.cipher, it.count)).collect();
        alphabet.len() <= crate::Alphabet::MAX_LETTERS
            && alphabet.iter().all(|&letter| is_letter(letter))
            && !letters.is_empty()
            && letters.len() == counts.len()
            && letters.iter().all(is_sound)
            && counts == letter_counts(&self.cipher_text)
            && self.unused == unused(alphabet, letters)
            && self.conflicts == conflicts(alphabet, letters)
    }

    fn has_sound_texts(&self) -> bool {
        let is_over = self.status != Status::Playing;
        let texts = [&self.cipher_text].into_iter().chain(&self.answer).chain(&self.author);
        self.guessed_text == guessed_text(&self.cipher_text, &self.letters)
            && (self.answer.is_some(), self.quotation.is_some()) == (is_over, is_over)
            && texts.flat_map(|text| text.split('\n')).all(|line| printable(line) == line)
            && self.hints.iter().all(Hint::is_printable)
    }
}
