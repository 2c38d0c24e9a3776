//! Keeps the game's built-in quotations out of the model, which would rate them as too easy.

use std::collections::HashSet;
use std::sync::LazyLock;

const QUOTATIONS: &str = include_str!("../../../crates/cryptoquote-core/data/quotations.tsv");

/// This many words in a row are a quotation, and no coincidence.
const RUN: usize = 6;

static RUNS: LazyLock<HashSet<Vec<String>>> = LazyLock::new(|| {
    let texts = QUOTATIONS.lines().filter_map(|line| line.split('\t').next());
    texts.flat_map(|text| Vec::from_iter(words(text).windows(RUN).map(<[_]>::to_vec))).collect()
});

pub fn quotes_one(phrase: &str) -> bool {
    words(phrase).windows(RUN).any(|run| RUNS.contains(run))
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

#[test]
fn a_part_of_a_built_in_quotation_is_known_whatever_its_punctuation() {
    assert!(quotes_one("a far far better thing that I do"));
    assert!(!quotes_one("a far better thing to do than that"));
}
