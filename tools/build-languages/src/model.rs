//! Turns a vocabulary into the solver's model.

use std::collections::BTreeMap;

use crate::language::Language;
use crate::layout::{BIT, Draft, Entry, MAX_WORD, OBSCURE, OFFENSIVE, UNCLASSED, UNRANKED};
use crate::vocabulary::{Standing, Word};

/// The share of a text's words that are not in the vocabulary.
const UNKNOWN: f64 = 0.003;
/// The chance that a sentence ends after a word.
const END: f64 = 0.07;
/// The share of texts that are written with A to Z alone.
const TRANSCRIBED: f64 = 0.12;
/// Words past this rank are of no use in a hint.
const FAMILIAR: usize = 50_000;
/// How many names the model of credits has, and the shares of their words that are initials, that
/// are not listed, and that end one.
const NAMES: usize = 20_000;
const INITIALS: f64 = 0.08;
const UNKNOWN_NAME: f64 = 0.1;
const END_OF_NAME: f64 = 0.4;

pub fn build(language: &Language, words: &[Word]) -> Vec<u8> {
    let names = words.iter().filter(|word| word.standing == Standing::Name).take(NAMES);
    let names: Vec<_> = names.collect();
    let mut credits = draft(language, &names, UNKNOWN_NAME, END_OF_NAME);
    let mut initials = BTreeMap::<u8, f64>::new();
    for entry in &credits.words {
        *initials.entry(entry.symbols[0]).or_default() += INITIALS / credits.words.len() as f64;
    }
    credits.words.extend(initials.iter().map(|(&letter, &share)| entry(vec![letter], share, 0)));
    let words: Vec<_> = words.iter().collect();
    draft(language, &words, UNKNOWN, END).into_bytes_with(Some((credits.into_bytes(), &[])))
}

fn draft(language: &Language, words: &[&Word], unknown: f64, end: f64) -> Draft {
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
            let flags = if word.is_offensive { OFFENSIVE } else { 0 }
                | if is_obscure || share < 1.0 { OBSCURE } else { 0 };
            let new =
                entry(symbols.map(|it| it as u8).collect(), word.frequency * share / total, flags);
            let is_better = entries.get(&new.symbols).is_none_or(|old| new.cost < old.cost);
            if is_better && new.symbols.len() <= MAX_WORD {
                entries.insert(new.symbols.clone(), new);
            }
        }
    }
    Draft {
        alphabet: language.code.into(),
        letters: alphabet.letters().len(),
        unknown_cost: cost(unknown) as u8,
        end_cost: cost(end) as u8,
        words: entries.into_values().collect(),
        backoffs: vec![0],
        class_costs: vec![0; 4],
        pairs: Vec::new(),
        contexts: Vec::new(),
        triples: Vec::new(),
    }
}

fn entry(symbols: Vec<u8>, probability: f64, flags: u8) -> Entry {
    Entry { symbols, cost: cost(probability) as u8, class: UNCLASSED, flags, rank: UNRANKED }
}

/// A probability as a cost. The casts of the result saturate.
fn cost(probability: f64) -> f64 {
    libm::round(-libm::log2(probability) * f64::from(BIT))
}
