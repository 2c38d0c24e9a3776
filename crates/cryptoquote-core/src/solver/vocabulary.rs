//! A model's words, for the setter.

use alloc::vec::Vec;

use super::model::{APOSTROPHE, Model};

impl Model {
    /// The familiar, inoffensive words that pass a test, the likeliest first. A word is its
    /// letters' places in the alphabet.
    pub(crate) fn likely_words(&self, passes: &mut dyn FnMut(&[u8]) -> bool) -> Vec<&[u8]> {
        let mut found = Vec::new();
        self.tables().words.for_each(&mut |symbols, word| {
            if word.suits_a_hint() && !symbols.contains(&APOSTROPHE) && passes(symbols) {
                let place = found.partition_point(|&(cost, _)| cost <= word.cost);
                found.insert(place, (word.cost, symbols));
            }
        });
        found.into_iter().map(|(_, symbols)| symbols).collect()
    }
}
