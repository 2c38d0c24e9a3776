//! Turns the mixture's probabilities into the costs of the solver's model.
//!
//! The model ranks readings and predicts nothing, so its costs need not sum to certainty. That
//! leaves room for the genre's favours, and for the classes to have a second say.

use crate::genre::{self, Frequencies};
use crate::grams::{EDGE, Grams};
use crate::layout::{APOSTROPHE, BIT, Draft, Entry, OBSCURE, OFFENSIVE, UNRANKED};
use crate::mixture::Mixture;
use crate::offensive::Patterns;
use crate::prune::{Gram, backoffs};
use crate::vocabulary::{Standing, Vocabulary};
use crate::wordnet::{self, Glosses};

/// The share of a text's words that are not in the vocabulary.
const UNKNOWN: f64 = 0.001;
/// Every pair is multiplied by its classes' gain to this power, which tells against pairs that
/// the sources have only because they lack punctuation.
const GRAMMAR: f64 = 0.35;
/// The factor for a pair that is not listed.
const UNLISTED: f64 = 0.75;

pub fn draft(
    vocabulary: &Vocabulary,
    spoken: &Grams,
    glosses: &Glosses,
    patterns: &Patterns,
) -> Draft {
    let mixture = Mixture::new(vocabulary, spoken, &glosses.all);
    let reflective = wordnet::frequencies(&glosses.reflective, vocabulary);
    let frequencies =
        Frequencies { mixed: &mixture.words, spoken: &spoken.words, reflective: &reflective };
    let favours = genre::favours(vocabulary, &frequencies);

    let entry = |(id, (word, standing)): (usize, &(String, Standing))| Entry {
        symbols: symbols(word),
        cost: cost(mixture.words[id] * favours[id]) as u8,
        class: mixture.classes.of[id],
        flags: if patterns.cover(word) { OFFENSIVE } else { 0 }
            | if *standing > Standing::Word(50) { OBSCURE } else { 0 },
        rank: mixture.ranks[id],
    };
    let class_cost = |&gain: &f64| cost(libm::pow(gain, 1.0 + GRAMMAR) * UNLISTED) as i8;
    let contexts =
        backoffs(&mixture.triples).map(|([a, b, _], factor)| ([a, b], cost(factor) as i8));
    let ranked = mixture.commonest.iter().take(UNRANKED.into());
    Draft {
        alphabet: "en".to_owned(),
        letters: 26,
        unknown_cost: cost(UNKNOWN) as u8,
        end_cost: cost(mixture.words[EDGE as usize]) as u8,
        words: vocabulary.words.iter().enumerate().skip(1).map(entry).collect(),
        backoffs: ranked.map(|&word| cost(mixture.word_backoffs[word as usize]) as i8).collect(),
        class_costs: mixture.classes.gains.iter().map(class_cost).collect(),
        pairs: costs(&mixture.pairs, &mixture, &favours),
        contexts: by_rank(contexts, &mixture),
        triples: costs(&mixture.triples, &mixture, &favours),
    }
}

pub fn symbols(word: &str) -> Vec<u8> {
    word.bytes().map(|b| if b == b'\'' { APOSTROPHE } else { b - b'a' }).collect()
}

fn costs<const N: usize>(
    grams: &[Gram<N>],
    mixture: &Mixture,
    favours: &[f64],
) -> Vec<([u16; N], u8)> {
    let costed = |&Gram { run, probability, .. }: &Gram<N>| {
        let grammar = libm::pow(mixture.classes.gain([run[N - 2], run[N - 1]]), GRAMMAR);
        (run, cost(probability * grammar * favours[run[N - 1] as usize]) as u8)
    };
    by_rank(grams.iter().map(costed), mixture)
}

fn by_rank<const N: usize, T>(
    cells: impl Iterator<Item = ([u32; N], T)>,
    mixture: &Mixture,
) -> Vec<([u16; N], T)> {
    let rank = |word: u32| mixture.ranks[word as usize];
    let mut cells: Vec<_> = cells.map(|(run, value)| (run.map(rank), value)).collect();
    cells.sort_unstable_by_key(|&(run, _)| run);
    cells
}

/// A probability as a cost. The casts of the result saturate.
pub fn cost(probability: f64) -> f64 {
    libm::round(-libm::log2(probability) * f64::from(BIT))
}
