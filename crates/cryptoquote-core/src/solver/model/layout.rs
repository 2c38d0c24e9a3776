//! The model's file format, and its writer.
//!
//! The tools that build the built-in models compile this file too, so it names nothing else in
//! this crate.
//!
//! A file is [`MAGIC`], a `u32` version, and [`SECTIONS`] sections, each a `u32` length and that
//! many bytes. Numbers are little-endian. A cost is `-log2(probability)` in eighths of a bit.
//!
//! | Section | Content |
//! |---|---|
//! | 0 | The alphabet, as text |
//! | 1 | The costs of an unknown word and of a sentence's end |
//! | 2 | For each length from 1 to [`MAX_WORD`], a `u32` count of words |
//! | 3 | The words' symbols, ordered by length, then [`pattern`], then spelling |
//! | 4 | For each word: its cost, class, flags and `u16` rank |
//! | 5 | For each rank, an `i8` to add when no pair is listed |
//! | 6 | For each two classes, an `i8` to add when no pair is listed |
//! | 7 | For each three symbols, the cost of the third after the others |
//! | 8-10 | Pairs: rank, rank, cost |
//! | 11-13 | Contexts: rank, rank, an `i8` to add when no triple is listed |
//! | 14-16 | Triples: the index of a context, rank, cost |
//! | 17 | From version 2: a whole model of version 1, of people's names |
//! | 18-20 | From version 2: misspellings, as in 2-4, each with the record of the word that is meant |
//!
//! Pairs, contexts and triples are sparse tables: `u32` row starts, `u16` columns, and byte values.
//! A model without names is written as version 1.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

pub const MAGIC: &[u8; 8] = b"PARLORLM";
/// How many sections each version has, from version 1.
pub const SECTIONS: [usize; 2] = [17, 21];

/// One bit, as a cost.
pub const BIT: i32 = 8;
/// The most symbols in a word.
pub const MAX_WORD: usize = 32;
/// A word's symbols are its letters' places in the alphabet, and this.
pub const APOSTROPHE: u8 = u8::MAX;

/// The rank and the class of a sentence's edge: its start before a word, and its end after one.
pub const EDGE: u16 = 0;
/// The rank of a word that is in no pair or triple.
pub const UNRANKED: u16 = u16::MAX;
/// The class of unknown words.
pub const UNCLASSED: u8 = 1;

/// A flag: the word is read where it must be, but never offered.
pub const OFFENSIVE: u8 = 1;
/// A flag: the word is a name or too rare to be of use in a hint.
pub const OBSCURE: u8 = 2;
/// The flags of a misspelling hold this once for each half of a bit that it costs.
pub const SLIP: u8 = 4;

/// A word for the [`Draft`].
pub struct Entry {
    pub symbols: Vec<u8>,
    pub cost: u8,
    pub class: u8,
    pub flags: u8,
    pub rank: u16,
}

/// A model that is yet to be written. Pairs, contexts and triples are sorted by their ranks, and
/// the first two ranks of each triple are among the contexts.
pub struct Draft {
    pub alphabet: String,
    pub letters: usize,
    pub unknown_cost: u8,
    pub end_cost: u8,
    pub words: Vec<Entry>,
    pub backoffs: Vec<i8>,
    pub class_costs: Vec<i8>,
    pub pairs: Vec<([u16; 2], u8)>,
    pub contexts: Vec<([u16; 2], i8)>,
    pub triples: Vec<([u16; 3], u8)>,
}

impl Draft {
    #[inline]
    pub fn into_bytes(self) -> Vec<u8> {
        self.into_bytes_with(None)
    }

    /// `extras` are a model of names, and misspellings.
    #[inline]
    pub fn into_bytes_with(self, extras: Option<(Vec<u8>, &[Entry])>) -> Vec<u8> {
        let mut sections =
            vec![self.alphabet.as_bytes().to_vec(), vec![self.unknown_cost, self.end_cost]];
        sections.extend(lexicon(&self.words));
        sections.push(self.backoffs.iter().map(|cost| cost.cast_unsigned()).collect());
        sections.push(self.class_costs.iter().map(|cost| cost.cast_unsigned()).collect());
        sections.push(self.spelling_costs());
        let ranks = self.backoffs.len();
        let pairs = self.pairs.iter().map(|&([a, b], cost)| (a.into(), b, cost));
        sections.extend(sparse(ranks, pairs));
        let contexts =
            self.contexts.iter().map(|&([a, b], cost)| (a.into(), b, cost.cast_unsigned()));
        sections.extend(sparse(ranks, contexts));
        let triples = self.triples.iter().map(|&([a, b, c], cost)| {
            (self.contexts.partition_point(|(context, _)| *context < [a, b]), c, cost)
        });
        sections.extend(sparse(self.contexts.len(), triples));

        let version = 1 + u32::from(extras.is_some());
        if let Some((names, misspellings)) = extras {
            sections.push(names);
            sections.extend(lexicon(misspellings));
        }
        let mut bytes = [&MAGIC[..], &version.to_le_bytes()].concat();
        for section in sections {
            bytes.extend((section.len() as u32).to_le_bytes());
            bytes.extend(section);
        }
        bytes
    }

    /// How words are spelled, for those that are not listed. Each word counts once, because
    /// unknown words are more like rare words than like common ones.
    #[inline]
    fn spelling_costs(&self) -> Vec<u8> {
        let size = self.letters + 1;
        let (mut one, mut two) = (vec![1u64; size], vec![0u64; size * size]);
        let mut three = vec![0u64; size * size * size];
        for word in &self.words {
            let letters = word.symbols.iter().filter(|&&symbol| symbol != APOSTROPHE);
            let (mut a, mut b) = (self.letters, self.letters);
            for c in letters.map(|&letter| usize::from(letter)).chain([self.letters]) {
                one[c] += 1;
                two[b * size + c] += 1;
                three[(a * size + b) * size + c] += 1;
                (a, b) = (b, c);
            }
        }
        // Probabilities are fractions of CERTAIN; the shorter context is worth PRIOR sightings.
        const CERTAIN: u64 = 1 << 32;
        const PRIOR: u64 = 8;
        let blend = |counts: &[u64], shorter: &[u64]| -> Vec<u64> {
            let total = counts.iter().sum::<u64>() + PRIOR;
            counts.iter().zip(shorter).map(|(n, p)| (n * CERTAIN + PRIOR * p) / total).collect()
        };
        let one = blend(&one, &vec![CERTAIN / size as u64; size]);
        let two: Vec<_> = two.chunks(size).map(|counts| blend(counts, &one)).collect();
        let three = three.chunks(size).zip(two.iter().cycle());
        three.flat_map(|(counts, two)| blend(counts, two)).map(|p| cost(p, CERTAIN)).collect()
    }
}

#[inline]
fn lexicon(words: &[Entry]) -> [Vec<u8>; 3] {
    let mut sorted = BTreeMap::new();
    for (Entry { symbols, .. }, index) in words.iter().zip(0u32..) {
        let mut key = vec![symbols.len() as u8];
        key.extend(pattern(symbols));
        key.extend(symbols);
        sorted.insert(key, index);
    }
    let (mut counts, mut symbols, mut records) = ([0u32; MAX_WORD], Vec::new(), Vec::new());
    for word in sorted.values().map(|&index| &words[index as usize]) {
        let [low, high] = word.rank.to_le_bytes();
        counts[word.symbols.len() - 1] += 1;
        symbols.extend(&word.symbols);
        records.extend([word.cost, word.class, word.flags, low, high]);
    }
    [counts.map(u32::to_le_bytes).concat(), symbols, records]
}

fn sparse(rows: usize, cells: impl Iterator<Item = (usize, u16, u8)>) -> [Vec<u8>; 3] {
    let mut lengths = vec![0u32; rows + 1];
    let (mut starts, mut columns, mut values) = (Vec::new(), Vec::new(), Vec::new());
    for (row, column, value) in cells {
        lengths[row] += 1;
        columns.extend(column.to_le_bytes());
        values.push(value);
    }
    let mut start = 0u32;
    for length in lengths {
        starts.extend(start.to_le_bytes());
        start += length;
    }
    [starts, columns, values]
}

/// What a substitution leaves of a word: for each letter, the place where it first occurs.
pub fn pattern(symbols: &[u8]) -> impl Iterator<Item = u8> {
    symbols.iter().map(|&symbol| match symbol {
        APOSTROPHE => APOSTROPHE,
        _ => symbols.iter().take_while(|&&earlier| earlier != symbol).count() as u8,
    })
}

/// The cost of what happens `part` times in `whole`.
pub fn cost(part: u64, whole: u64) -> u8 {
    (log2(whole) - log2(part)).clamp(0, 255) as u8
}

/// The logarithm in eighths of a bit, rounded down. Each squaring yields one binary place.
pub fn log2(number: u64) -> i32 {
    let number = number.max(1);
    let mut log = number.ilog2() as i32;
    let mut mantissa = (number << number.leading_zeros()) >> 32;
    for _ in 0..BIT.ilog2() {
        let square = mantissa * mantissa;
        let carry = square >> 63;
        log = 2 * log + carry as i32;
        mantissa = square >> (31 + carry);
    }
    log
}
