//! Turns a vocabulary into the solver's model.

use std::collections::BTreeMap;

use crate::language::Language;
use crate::layout::{BIT, Draft, Entry, OBSCURE, OFFENSIVE, UNCLASSED, UNRANKED};
use crate::vocabulary::{Standing, Word};

/// The share of a text's words that are not in the vocabulary.
const UNKNOWN: f64 = 0.003;
/// The chance that a sentence ends after a word.
const END: f64 = 0.07;
/// The share of texts that are written with A to Z alone.
const TRANSCRIBED: f64 = 0.12;
/// Words past this rank are of no use in a hint.
const FAMILIAR: usize = 50_000;

pub fn build(language: &Language, words: &[Word]) -> Vec<u8> {
    let alphabet = language.alphabet();
    let total: f64 = words.iter().map(|word| word.frequency).sum();
    let mut entries = BTreeMap::<Vec<u8>, Entry>::new();
    for (place, word) in words.iter().enumerate() {
        let transcribe =
            |text: String, (letter, ascii): &(char, &str)| text.replace(*letter, ascii);
        let transcribed = language.transcriptions.iter().fold(word.folded.clone(), transcribe);
        let is_obscure = word.standing != Standing::Word || place >= FAMILIAR;
        for (text, share) in [(&word.folded, 1.0), (&transcribed, TRANSCRIBED)] {
            let symbols = text.chars().filter_map(|letter| alphabet.index_of(letter));
            let entry = Entry {
                symbols: symbols.map(|index| index as u8).collect(),
                cost: cost(word.frequency * share / total) as u8,
                class: UNCLASSED,
                flags: if word.is_offensive { OFFENSIVE } else { 0 }
                    | if is_obscure || share < 1.0 { OBSCURE } else { 0 },
                rank: UNRANKED,
            };
            let is_better = entries.get(&entry.symbols).is_none_or(|old| entry.cost < old.cost);
            if is_better && entry.symbols.len() <= crate::layout::MAX_WORD {
                entries.insert(entry.symbols.clone(), entry);
            }
        }
    }
    let draft = Draft {
        alphabet: language.code.into(),
        letters: alphabet.letters().len(),
        unknown_cost: cost(UNKNOWN) as u8,
        end_cost: cost(END) as u8,
        words: entries.into_values().collect(),
        backoffs: vec![0],
        class_costs: vec![0; 4],
        pairs: Vec::new(),
        contexts: Vec::new(),
        triples: Vec::new(),
    };
    draft.into_bytes()
}

/// A probability as a cost. The casts of the result saturate.
fn cost(probability: f64) -> f64 {
    libm::round(-libm::log2(probability) * f64::from(BIT))
}
