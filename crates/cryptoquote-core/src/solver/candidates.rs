//! The words that one cipher word may be, indexed by letter.

use alloc::vec;
use alloc::vec::Vec;

use super::guesses::{Guesses, Letters, Limits, set_bits};
use super::model::Word;
use super::order::cheapest_first;
use super::source::Source;

/// No pattern has this many words in a real language; a loaded model might.
pub const MAX_CANDIDATES: usize = 16_384;

#[derive(Clone, Copy)]
pub struct Candidate<'m> {
    symbols: &'m [u8],
    /// Where its source's row of [`Candidates::places`] starts.
    row: usize,
    pub word: Word,
    letters: Letters,
}

pub struct Candidates<'m> {
    /// Cheapest first.
    pub list: Vec<Candidate<'m>>,
    /// The different cipher letters.
    slots: Vec<u8>,
    /// For each source and slot, a place of the letter in the word.
    places: Vec<usize>,
    /// For each slot and plain letter, a bit for each candidate that has the letter there.
    sets: Vec<u64>,
    letters: usize,
}

impl<'m> Candidates<'m> {
    /// Every source has the same cipher letters, which are `cipher`.
    pub fn new(cipher: Letters, sources: &[Source<'m>], limits: &Limits) -> Self {
        let slots: Vec<u8> = cipher.iter().collect();
        let (mut list, mut places) = (Vec::new(), Vec::new());
        for source in sources {
            let row = places.len();
            places.extend(
                slots.iter().filter_map(|slot| source.cipher.iter().position(|c| c == slot)),
            );
            list.reserve(source.shelf.len());
            for (symbols, word) in source.shelf.iter() {
                if let Some(word) = source.admit(word)
                    && limits.allow_word(&source.cipher, symbols)
                {
                    list.push(Candidate {
                        symbols,
                        row,
                        word,
                        letters: Letters::of(symbols.iter().copied()),
                    });
                }
            }
        }
        let mut list = cheapest_first(&list, |candidate| candidate.word.cost_as_spelled());
        list.truncate(MAX_CANDIDATES);

        let (letters, blocks) = (usize::from(limits.letters), list.len().div_ceil(64));
        let mut sets = vec![0; slots.len() * letters * blocks];
        for (index, candidate) in list.iter().enumerate() {
            for (slot, &place) in places[candidate.row..][..slots.len()].iter().enumerate() {
                let set = slot * letters + usize::from(candidate.symbols[place]);
                sets[set * blocks + index / 64] |= 1 << (index % 64);
            }
        }
        Self { list, slots, places, sets, letters }
    }

    /// Calls `visit` with each candidate that agrees with `guesses`, cheapest first, for as long
    /// as it returns true. Returns the steps that this took.
    pub fn each_fitting(&self, guesses: &Guesses, mut visit: impl FnMut(usize) -> bool) -> usize {
        let blocks = self.list.len().div_ceil(64);
        let mut sets = [0; super::Model::MAX_LETTERS];
        let (mut guessed, mut own) = (0, Letters::default());
        for (slot, &cipher) in self.slots.iter().enumerate() {
            if let Some(plain) = guesses.get(cipher) {
                sets[guessed] = (slot * self.letters + usize::from(plain)) * blocks;
                guessed += 1;
                own = own.with(plain);
            }
        }
        let taken_elsewhere = guesses.taken().without(own);
        let mut steps = 1 + blocks / 8;
        for block in 0..blocks {
            let listed = u64::MAX >> (64 * (block + 1)).saturating_sub(self.list.len());
            let bits =
                sets[..guessed].iter().fold(listed, |bits, set| bits & self.sets[set + block]);
            for index in set_bits(bits).map(|bit| 64 * block + bit as usize) {
                steps += 1;
                if self.list[index].letters.and(taken_elsewhere).is_empty() && !visit(index) {
                    return steps;
                }
            }
        }
        steps
    }

    /// `guesses` with the cipher word read as the `index`th candidate, which fits them.
    pub fn apply(&self, index: usize, mut guesses: Guesses) -> Guesses {
        let Candidate { symbols, row, .. } = self.list[index];
        for (&cipher, &place) in self.slots.iter().zip(&self.places[row..]) {
            guesses.set(cipher, symbols[place]);
        }
        guesses
    }
}
