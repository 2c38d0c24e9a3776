use alloc::string::String;
use alloc::vec::Vec;

use super::model::BIT;
use crate::Notation;

/// A letter is unsure if a reading that differs in it costs less than this much more.
const UNSURE_WITHIN: u32 = 5 * Reading::BIT;

/// What a [`Solver`](crate::Solver) made of a cipher text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    readings: Vec<Reading>,
    unsure: Vec<char>,
    is_cut_short: bool,
    seen: Seen,
}

/// The form in which the text was read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Seen {
    pub notation: Notation,
    pub has_word_breaks: bool,
    pub signs: Vec<(char, String)>,
    pub clues: Vec<(String, String)>,
    pub head: String,
    pub tail: String,
}

/// One way to read a cipher text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    text: String,
    cost: u32,
    letters: Vec<(char, char)>,
    /// Whether the cipher letters keep the order of the text's signs.
    pub(super) is_ordered: bool,
}

impl Solution {
    /// Keeps the first `wanted` of `readings`, which are sorted and not empty.
    pub(super) fn new(
        mut readings: Vec<Reading>,
        wanted: usize,
        is_cut_short: bool,
        seen: Seen,
    ) -> Self {
        let best = &readings[0];
        let rivals = || readings.iter().take_while(|rival| rival.cost - best.cost < UNSURE_WITHIN);
        let is_disputed = |letter: &&(char, char)| rivals().any(|r| !r.letters.contains(letter));
        let unsure = best.letters.iter().filter(is_disputed).map(|&(cipher, _)| cipher).collect();
        readings.truncate(wanted);
        Self { readings, unsure, is_cut_short, seen }
    }

    /// Whether a reading that costs `more` than the best bears on what is unsure.
    pub(super) fn is_rival(more: i32) -> bool {
        Reading::public_cost(more) < UNSURE_WITHIN
    }

    /// The likeliest reading.
    pub fn best(&self) -> &Reading {
        &self.readings[0]
    }

    /// The readings, likeliest first. There is at least one, and no two have the same letters.
    ///
    /// A later reading is left out if it has an offensive word where the best has none.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// The cipher letters, as capitals, that are read otherwise in some reading that is more than
    /// 1/32 as likely as the best. That reading need not be among [`readings`](Self::readings).
    pub fn unsure(&self) -> &[char] {
        &self.unsure
    }

    /// Whether the budget ran out, so that a larger one might find a better reading.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// What the text was taken to be written in.
    pub fn notation(&self) -> Notation {
        self.seen.notation
    }

    /// Whether the text's spaces were taken for those between its words.
    pub fn has_word_breaks(&self) -> bool {
        self.seen.has_word_breaks
    }

    /// What the text has for a cipher letter of [`Reading::letters`] or [`unsure`](Self::unsure):
    /// a number, a symbol, or the letter itself.
    pub fn sign(&self, cipher: char) -> Option<&str> {
        self.seen.signs.iter().find(|(letter, _)| *letter == cipher).map(|(_, sign)| sign.as_str())
    }

    /// The label or heading that every reading starts with, as it was not enciphered. It has the
    /// white space after it, and is empty if there is none.
    pub fn heading(&self) -> &str {
        &self.seen.head
    }

    /// The credit that every reading ends with, as it was not enciphered. It has the white space and
    /// the dash before it, and is empty if there is none.
    pub fn credit(&self) -> &str {
        &self.seen.tail
    }

    /// The clues that were found in the text, each as its signs and their plain letters.
    pub fn clues(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.seen.clues.iter().map(|(cipher, plain)| (cipher.as_str(), plain.as_str()))
    }
}

impl Reading {
    /// One bit of [`cost`](Self::cost). A reading that costs this much more is half as likely.
    pub const BIT: u32 = 1000;

    pub(super) fn new(
        text: String,
        cost: i32,
        letters: Vec<(char, char)>,
        is_ordered: bool,
    ) -> Self {
        Self { text, cost: Self::public_cost(cost), letters, is_ordered }
    }

    fn public_cost(cost: i32) -> u32 {
        cost.max(0).unsigned_abs().saturating_mul(Self::BIT / BIT as u32)
    }

    /// The plain text, with the case, punctuation and line breaks of the cipher text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How unlikely the model finds the text, in thousandths of a bit. Lower is better.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// Each cipher letter of the text and its plain letter, as capitals, in the alphabet's order.
    pub fn letters(&self) -> &[(char, char)] {
        &self.letters
    }
}
