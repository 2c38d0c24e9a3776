//! The word list as bit sets, so that one instruction tests 64 words.
//!
//! Words of one shape form a group, cut into blocks of 64. A block has a mask of its words for
//! each letter in each place, and one more row for each letter in any place:
//!
//! ```text
//! masks[(block * (length + 1) + row) * letters + letter]      row = length is "any place"
//! ```
//!
//! Letters go by their numbers, and a set of them is a `u128`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::slot::{Shape, Slot};
use crate::search::each;
use crate::tile::spelling;
use crate::{Solver, SolverError};

pub(super) struct Index {
    pub alphabet: Alphabet,
    /// In the order of their characters. A letter's number is its place here.
    pub letters: Vec<char>,
    groups: BTreeMap<Shape, Group>,
}

#[derive(Default)]
struct Group {
    words: Vec<Arc<str>>,
    /// One for each word. They come heaviest first, and their sum fits a `u32`.
    weights: Vec<u32>,
    masks: Vec<u64>,
}

static NO_WORDS: Group = Group { words: Vec::new(), weights: Vec::new(), masks: Vec::new() };

/// The words of a group that fit a slot.
pub(super) struct Matches<'a> {
    group: &'a Group,
    length: usize,
    letters: usize,
    /// Each block that has any, with the mask of those that it has.
    blocks: Vec<(usize, u64)>,
    /// Each untried letter of a shown ligature, paired with each blank. Every word has such a
    /// letter, but that does not make it worth a guess.
    half_shown: Vec<(usize, usize)>,
}

impl Index {
    pub fn new(
        entries: impl Iterator<Item = (Arc<str>, u32)> + Clone,
        alphabet: &Alphabet,
    ) -> Result<Self, SolverError> {
        let mut letters: BTreeSet<_> = alphabet.letters().iter().copied().collect();
        if alphabet.is_any_script() {
            entries.clone().for_each(|(word, _)| letters.extend(spelling(&word, alphabet)));
        }
        if letters.len() > Solver::MAX_LETTERS {
            return Err(SolverError::TooManyLetters);
        }
        let letters: Vec<_> = letters.into_iter().collect();

        let (mut groups, mut bytes) = (BTreeMap::<_, Group>::new(), 0);
        for (word, weight) in entries {
            let slot = Slot::of_word(&word, alphabet);
            let Some(shape) = slot.shape() else { continue };
            let group = groups.entry(shape).or_default();
            let block_size = (shape.length + 1) * letters.len();
            if group.words.len().is_multiple_of(64) {
                bytes += block_size * size_of::<u64>();
                if bytes > Solver::MAX_INDEX_BYTES {
                    return Err(SolverError::TooLarge);
                }
                group.masks.resize(group.masks.len() + block_size, 0);
            }
            let block = &mut group.masks[group.words.len() / 64 * block_size..];
            let bit = 1 << (group.words.len() % 64);
            for (row, place) in slot.places.iter().enumerate() {
                let held = place.letters.into_iter().flatten();
                for letter in held.filter_map(|letter| letters.binary_search(&letter).ok()) {
                    block[row * letters.len() + letter] |= bit;
                    block[shape.length * letters.len() + letter] |= bit;
                }
            }
            group.words.push(word);
            group.weights.push(weight);
        }
        Ok(Self { alphabet: alphabet.clone(), letters, groups })
    }

    pub fn number(&self, letter: char) -> Option<usize> {
        self.letters.binary_search(&letter).ok()
    }

    /// The set of those of `letters` that the index knows.
    pub fn numbers<'a>(&self, letters: impl Iterator<Item = &'a char>) -> u128 {
        letters.filter_map(|&letter| self.number(letter)).fold(0, |set, number| set | 1 << number)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.groups.values().flat_map(|group| &group.words).map(|word| &**word)
    }

    /// The words that have each shown letter in its place, and no tried letter in a blank.
    pub fn matches(&self, slot: &Slot, tried: u128) -> Matches<'_> {
        let (length, letters) = (slot.places.len(), self.letters.len());
        let group = slot.shape().and_then(|shape| self.groups.get(&shape)).unwrap_or(&NO_WORDS);
        let mut matches =
            Matches { group, length, letters, blocks: Vec::new(), half_shown: Vec::new() };
        if group.words.is_empty() {
            return matches;
        }

        let (mut wanted, mut unwanted, mut shown) = (Vec::new(), Vec::new(), 0_u128);
        for (row, place) in slot.places.iter().enumerate() {
            for letter in place.letters.into_iter().flatten() {
                let Some(letter) = self.number(letter) else { return matches };
                wanted.push(row * letters + letter);
                shown |= 1 << letter;
            }
        }
        let blanks = (0..length).filter(|&row| slot.places[row].letters.is_none());
        for letter in 0..letters {
            match (tried >> letter & 1 == 1, shown >> letter & 1 == 1) {
                (true, true) => unwanted.extend(blanks.clone().map(|row| row * letters + letter)),
                (true, false) => unwanted.push(length * letters + letter),
                (false, true) => matches.half_shown.extend(blanks.clone().map(|row| (letter, row))),
                (false, false) => {}
            }
        }

        for (number, block) in group.masks.chunks_exact((length + 1) * letters).enumerate() {
            let all = u64::MAX >> (64 - (group.words.len() - number * 64).min(64));
            let mask = wanted.iter().fold(all, |mask, &cell| mask & block[cell]);
            if mask != 0 {
                let mask = unwanted.iter().fold(mask, |mask, &cell| mask & !block[cell]);
                matches.blocks.extend((mask != 0).then_some((number, mask)));
            }
        }
        matches
    }
}

impl<'a> Matches<'a> {
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Each word with its weight.
    pub fn words(&self) -> impl Iterator<Item = (&'a str, u32)> + Clone {
        let group = self.group;
        self.blocks.iter().flat_map(move |&(block, mask)| {
            let places = each(mask).map(move |bit| block * 64 + bit);
            places.map(move |place| (&*group.words[place], group.weights[place]))
        })
    }

    pub fn remove(&mut self, is_wrong: impl Fn(&str) -> bool) {
        self.blocks.retain_mut(|(block, mask)| {
            let wrong = each(*mask).filter(|bit| is_wrong(&self.group.words[*block * 64 + bit]));
            *mask = wrong.fold(*mask, |mask, bit| mask & !(1 << bit));
            *mask != 0
        });
    }

    /// For each untried letter, the share by weight of the words that have it in a blank. There
    /// must be some words.
    pub fn chances(&self) -> Vec<f32> {
        let (mut total, mut weights) = (0, vec![0_u32; self.letters]);
        let mut holders = vec![0; self.letters];
        for &(block, mask) in &self.blocks {
            let rows = &self.group.masks[block * (self.length + 1) * self.letters..];
            holders.copy_from_slice(&rows[self.length * self.letters..][..self.letters]);
            self.half_shown.iter().for_each(|&(letter, _)| holders[letter] = 0);
            for &(letter, row) in &self.half_shown {
                holders[letter] |= rows[row * self.letters + letter];
            }
            let own = &self.group.weights[block * 64..];
            // Where a block's words all weigh the same, as most do, counting them is enough.
            let is_even = own[0] == own[own.len().min(64) - 1];
            let weigh = |words: u64| match is_even {
                true => words.count_ones() * own[0],
                false => each(words).map(|bit| own[bit]).sum(),
            };
            for (sum, holders) in weights.iter_mut().zip(&holders) {
                *sum += weigh(holders & mask);
            }
            total += weigh(mask);
        }
        weights.into_iter().map(|weight| weight as f32 / total as f32).collect()
    }
}
