//! Makes a model from a list of words with counts.

use alloc::vec;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::Model;
use super::layout::{Draft, Entry, MAX_WORD, UNCLASSED, UNRANKED, cost};
use crate::letters::is_letter;
use crate::solver::cryptogram::Cryptogram;
use crate::solver::wording::Wording;

/// One word in so many is taken to be unlisted, and one in so many to end a sentence.
const UNKNOWN: u64 = 300;
const SENTENCE: u64 = 14;

#[derive(Default)]
pub struct Counts {
    /// The different words, and the count of each.
    wording: Wording,
    counts: Vec<u128>,
}

impl Counts {
    /// Counts each word of an entry. A listed word has occurred, even if its count is 0.
    #[inline]
    pub fn add(&mut self, entry: &str, count: u64, alphabet: &Alphabet) {
        if entry.contains(|it| is_letter(it) && alphabet.fold(it).is_empty()) {
            return;
        }
        for word in Cryptogram::new(entry, alphabet).wording().words {
            if word.len() <= MAX_WORD {
                let place = self.wording.place_of(&word) as usize;
                self.counts.resize(self.wording.words.len(), 0);
                self.counts[place] += u128::from(count.max(1));
            }
        }
    }

    #[inline]
    pub fn into_draft(self, alphabet: &Alphabet) -> Draft {
        let total: u128 = self.counts.iter().sum();
        let halvings = total.max(1).ilog2().saturating_sub(62);
        let mut by_cost: Vec<Vec<Entry>> = (0..=u8::MAX).map(|_| Vec::new()).collect();
        for (symbols, count) in self.wording.words.into_iter().zip(self.counts) {
            let cost = cost((count >> halvings) as u64, (total >> halvings) as u64);
            let entry = Entry { symbols, cost, class: UNCLASSED, flags: 0, rank: UNRANKED };
            by_cost[usize::from(cost)].push(entry);
        }
        Draft {
            alphabet: super::alphabet::write(alphabet),
            letters: alphabet.letters().len(),
            unknown_cost: cost(1, UNKNOWN),
            end_cost: cost(1, SENTENCE),
            words: by_cost.into_iter().flatten().take(Model::MAX_WORDS).collect(),
            backoffs: vec![0],
            class_costs: vec![0; 4],
            pairs: Vec::new(),
            contexts: Vec::new(),
            triples: Vec::new(),
        }
    }
}
