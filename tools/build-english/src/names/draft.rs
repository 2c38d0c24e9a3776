//! Writes names as a model. A name's class says how often it is the last word of a credit.

use std::collections::{BTreeMap, BTreeSet};

use super::{Pairs, Places};
use crate::layout::{Draft, EDGE, Entry, OFFENSIVE, UNCLASSED, UNRANKED};
use crate::model::{cost, symbols};
use crate::offensive::Patterns;

/// The share of the words of credits that are not listed.
const UNKNOWN: f64 = 0.02;
/// The chance that a credit ends after a word.
const END: f64 = 0.45;
/// That chance for each class: the edge, unknown words, and then the listed ones.
const ENDS: [f64; 9] = [0.0, 0.75, 0.02, 0.08, 0.25, 0.5, 0.75, 0.9, 0.97];
/// The chance that the first word of a credit is its last, and that a later word is.
const FIRST_IS_LAST: f64 = 0.08;
const LATER_IS_LAST: f64 = 0.8;

pub fn draft(names: &BTreeMap<&str, Places>, pairs: &Pairs, patterns: &Patterns) -> Draft {
    let is_listed = |pair: &&[&str; 2]| pair.iter().all(|word| names.contains_key(word));
    let paired: BTreeSet<&str> = pairs.keys().filter(is_listed).flatten().copied().collect();
    let ranks: BTreeMap<&str, u16> = paired.into_iter().zip(EDGE + 1..UNRANKED).collect();
    let entry = |(&word, places): (&&str, &Places)| Entry {
        symbols: symbols(word),
        cost: cost(places.total()) as u8,
        class: class(places),
        flags: if patterns.cover(word) { OFFENSIVE } else { 0 },
        rank: ranks.get(word).copied().unwrap_or(UNRANKED),
    };
    let pair = |([first, second], probability): (&[&str; 2], &f64)| {
        let ranks = [*ranks.get(first)?, *ranks.get(second)?];
        let [before, after] = [first, second].map(|word| class(&names[word]).into());
        Some((ranks, cost(probability + names[second].total() * gain(before, after)) as u8))
    };
    let gains = (0..ENDS.len().pow(2)).map(|cell| gain(cell / ENDS.len(), cell % ENDS.len()));
    Draft {
        alphabet: "en".to_owned(),
        letters: 26,
        unknown_cost: cost(UNKNOWN) as u8,
        end_cost: cost(END) as u8,
        words: names.iter().map(entry).collect(),
        backoffs: vec![0; ranks.len() + 1],
        class_costs: gains.map(|gain| cost(gain) as i8).collect(),
        pairs: pairs.iter().filter_map(pair).collect(),
        contexts: Vec::new(),
        triples: Vec::new(),
    }
}

fn class(places: &Places) -> u8 {
    let distance = |class: &u8| (ENDS[usize::from(*class)] - places.share_last()).abs();
    let classes = UNCLASSED + 1..ENDS.len() as u8;
    classes.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(UNCLASSED)
}

/// How much likelier a word of one class is after one of another than it is anywhere.
fn gain(before: usize, after: usize) -> f64 {
    let edge = usize::from(EDGE);
    if after == edge {
        return ENDS[before] / END;
    }
    let is_last = if before == edge { FIRST_IS_LAST } else { LATER_IS_LAST };
    let fit = is_last * ENDS[after] / END + (1.0 - is_last) * (1.0 - ENDS[after]) / (1.0 - END);
    (1.0 - ENDS[before]) * fit
}
