//! Counts WordNet's definitions and examples into a model of written English.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::grams::{EDGE, Grams, Table};
use crate::held_out;
use crate::vocabulary::Vocabulary;

/// Stands for an unknown word, or for a gap across which nothing is counted.
const BREAK: u32 = u32::MAX;

/// WordNet's files of nouns for attributes, cognition, feelings and motives, and of verbs for
/// cognition and emotion.
const REFLECTIVE_TOPICS: [&str; 6] = ["07", "09", "12", "16", "31", "37"];

/// The words of glosses, one after another.
#[derive(Default)]
pub struct Glosses {
    pub all: Vec<u32>,
    pub reflective: Vec<u32>,
}

impl Glosses {
    pub fn read(share: &Path, vocabulary: &Vocabulary) -> Result<Self> {
        let mut glosses = Self::default();
        for part in ["noun", "verb", "adj", "adv"] {
            let path = share.join(format!("wordnet/data.{part}"));
            let data = fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}: install wordnet-base", path.display()))?;
            for (head, gloss) in data.lines().filter_map(|line| line.split_once(" | ")) {
                let start = glosses.all.len();
                push_gloss(&mut glosses.all, gloss, vocabulary);
                if head.split(' ').nth(1).is_some_and(|topic| REFLECTIVE_TOPICS.contains(&topic)) {
                    glosses.reflective.extend(&glosses.all[start..]);
                }
            }
        }
        Ok(glosses)
    }
}

fn push_gloss(stream: &mut Vec<u32>, gloss: &str, vocabulary: &Vocabulary) {
    let pieces: Vec<&str> = gloss.split('"').collect();
    // A definition is not a sentence, so it says nothing of how one starts.
    for definition in pieces[0].split(';') {
        push_phrase(stream, definition, BREAK, vocabulary);
    }
    // An example with an author's name after it is a quotation, and the solver is measured on
    // quotations that it has not seen.
    for example in pieces[1..].chunks_exact(2).filter(|two| !two[1].trim().starts_with('-')) {
        push_phrase(stream, example[0], EDGE, vocabulary);
    }
}

fn push_phrase(stream: &mut Vec<u32>, phrase: &str, start: u32, vocabulary: &Vocabulary) {
    if held_out::quotes_one(phrase) {
        return;
    }
    let phrase = phrase.to_lowercase();
    let words = phrase.split(|c: char| !c.is_alphanumeric() && c != '\'');
    let words = words.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty());
    let ids: Vec<u32> = words.map(|word| vocabulary.id(word).unwrap_or(BREAK)).collect();
    if !ids.is_empty() {
        stream.extend([BREAK, start].iter().chain(&ids).chain(&[EDGE]));
    }
}

/// How often each word occurs, as a share of all.
pub fn frequencies(stream: &[u32], vocabulary: &Vocabulary) -> Vec<f64> {
    let mut counts = vec![0.0; vocabulary.len()];
    for two in stream.windows(2).filter(|two| two[1] != BREAK && *two != [BREAK, EDGE]) {
        counts[two[1] as usize] += 1.0;
    }
    let total: f64 = counts.iter().sum();
    counts.iter().map(|count| count / total).collect()
}

/// The model of the glosses by absolute discounting, which backs off in the end to `words`.
pub fn grams(stream: &[u32], words: Vec<f64>) -> Grams {
    let (pairs, backoffs) = discount(stream, |[_, b]| words[b as usize]);
    let mut word_backoffs = vec![1.0; words.len()];
    for ([a, _], backoff) in backoffs {
        word_backoffs[a as usize] = backoff;
    }
    let (triples, backoffs) = discount(stream, |[_, b, c]| pairs.get([b, c]).unwrap_or_default());
    let pair_backoffs = backoffs.into_iter().map(|([a, b, _], backoff)| ([a, b], backoff));
    Grams {
        words,
        word_backoffs,
        pairs,
        pair_backoffs: Table::new(pair_backoffs.collect()),
        triples,
    }
}

/// The probability of each run of `N` words, and each context's first run with its back-off.
fn discount<const N: usize>(
    stream: &[u32],
    shorter: impl Fn([u32; N]) -> f64,
) -> (Table<N>, Vec<([u32; N], f64)>) {
    let mut runs: Vec<[u32; N]> = stream.array_windows().copied().collect();
    runs.retain(|run| !run.contains(&BREAK));
    runs.sort_unstable();
    // What is taken from each count, for the runs that were never seen.
    let taken = |same: &[[u32; N]]| if same.len() == 1 { 0.85 } else { 1.4 };
    let (mut cells, mut backoffs) = (Vec::new(), Vec::new());
    for context in runs.chunk_by(|a, b| a[..N - 1] == b[..N - 1]) {
        let (followers, total) = (context.chunk_by(|a, b| a == b), context.len() as f64);
        let backoff = followers.clone().map(taken).sum::<f64>() / total;
        backoffs.push((context[0], backoff));
        cells.extend(followers.map(|same| {
            (same[0], (same.len() as f64 - taken(same)) / total + backoff * shorter(same[0]))
        }));
    }
    (Table::new(cells), backoffs)
}
