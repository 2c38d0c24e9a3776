//! Counts a text into a model, with Witten-Bell smoothing: the more kinds of word have followed a
//! context, the likelier it is that a new one will.

use alloc::vec;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::layout::{Draft, EDGE, Entry, MAX_WORD, UNCLASSED, UNRANKED, cost};
use crate::solver::order::cheapest_first;
use crate::solver::wording::{Gap, Wording};

/// Probabilities are fractions of this.
const CERTAIN: u64 = 1 << 32;

#[inline]
pub fn draft(alphabet: &Alphabet, wording: &Wording) -> Draft {
    let mut counts = vec![0u64; wording.words.len()];
    for token in &wording.tokens {
        counts[token.word as usize] += 1;
    }
    let mut commonest: Vec<usize> = (0..counts.len()).collect();
    commonest.retain(|&word| wording.words[word].len() <= MAX_WORD);
    let commonest = cheapest_first(&commonest, |&word| -(counts[word] as i32));
    let mut ranks = vec![UNRANKED; counts.len()];
    let mut rank_counts = vec![0];
    for (&word, rank) in commonest.iter().zip(EDGE + 1..UNRANKED) {
        ranks[word] = rank;
        rank_counts.push(counts[word]);
    }

    let mut stream = Vec::new();
    for token in &wording.tokens {
        stream.extend((token.gap == Gap::Stop).then_some(EDGE));
        stream.push(ranks[token.word as usize]);
    }
    stream.push(EDGE);
    rank_counts[0] = stream[1..].iter().filter(|&&rank| rank == EDGE).count() as u64;

    // The words seen once say how often a word will be new.
    let unknown = counts.iter().filter(|&&count| count == 1).count() as u64 + 1;
    let total = stream.len() as u64 + unknown;
    let pairs = smooth(&stream, |&[_, word]| rank_counts[usize::from(word)] * CERTAIN / total);
    let triples = smooth(&stream, |&[_, last, word]| {
        pairs.grams[pairs.grams.partition_point(|(pair, _)| *pair < [last, word])].1
    });

    let mut backoffs = vec![0; rank_counts.len()];
    for &([first, _], backoff) in &pairs.backoffs {
        backoffs[usize::from(first)] = backoff;
    }
    let entry = |&word: &usize| Entry {
        symbols: wording.words[word].clone(),
        cost: cost(counts[word], total),
        class: UNCLASSED,
        flags: 0,
        rank: ranks[word],
    };
    Draft {
        alphabet: super::alphabet::write(alphabet),
        letters: alphabet.letters().len(),
        unknown_cost: cost(unknown, total),
        end_cost: cost(rank_counts[0], total),
        words: commonest.iter().map(entry).collect(),
        backoffs,
        class_costs: vec![0; 4],
        pairs: pairs.costs(),
        contexts: triples.backoffs.iter().map(|&([a, b, _], backoff)| ([a, b], backoff)).collect(),
        triples: triples.costs(),
    }
}

/// The runs of `N` words in a text, in order.
struct Smoothed<const N: usize> {
    /// The probability of each run's last word after its others.
    grams: Vec<([u16; N], u64)>,
    /// The first run of each context, and the cost of a word that never followed that context.
    backoffs: Vec<([u16; N], i8)>,
}

impl<const N: usize> Smoothed<N> {
    fn costs(&self) -> Vec<([u16; N], u8)> {
        self.grams.iter().map(|&(gram, probability)| (gram, cost(probability, CERTAIN))).collect()
    }
}

fn smooth<const N: usize>(stream: &[u16], shorter: impl Fn(&[u16; N]) -> u64) -> Smoothed<N> {
    let is_usable = |gram: &[u16; N]| !gram.contains(&UNRANKED) && !gram[1..N - 1].contains(&EDGE);
    let mut seen: Vec<[u16; N]> = stream.array_windows().copied().filter(is_usable).collect();
    for place in (0..N).rev() {
        seen = cheapest_first(&seen, |gram| gram[place].into());
    }
    let mut smoothed = Smoothed { grams: Vec::new(), backoffs: Vec::new() };
    for context in seen.chunk_by(|a, b| a[..N - 1] == b[..N - 1]) {
        let followers = context.chunk_by(|a, b| a == b);
        // Plain Witten-Bell trusts a small text too far, so each kind counts three times.
        let novel = 3 * followers.clone().count() as u64;
        let total = context.len() as u64 + novel;
        smoothed.backoffs.push((context[0], cost(novel, total).try_into().unwrap_or(i8::MAX)));
        smoothed.grams.extend(followers.map(|same| {
            (same[0], (same.len() as u64 * CERTAIN + novel * shorter(&same[0])) / total)
        }));
    }
    smoothed
}
