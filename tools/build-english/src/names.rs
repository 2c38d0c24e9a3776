//! A model of people's names, for the credit after a quotation.
//!
//! WordNet has the full names of a few thousand well-known people. PocketSphinx knows which names
//! are spoken of, and in what pairs. Web text has counts for many more, and the pronouncing
//! dictionary has surnames without counts.

mod draft;
mod people;
mod web;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::grams::Grams;
use crate::layout::MAX_WORD;
use crate::offensive::Patterns;
use crate::scowl;
use crate::sounds::Sounds;
use crate::vocabulary::{Standing, Vocabulary};
use people::Name;

/// The shares of the words of credits that each source accounts for.
const OFTEN_QUOTED: f64 = 0.25;
const IN_WORDNET: f64 = 0.15;
const SPOKEN: f64 = 0.15;
const ON_THE_WEB: f64 = 0.30;
const LISTED: f64 = 0.04;
const INITIALS: f64 = 0.05;
/// A pair is spoken of as one name if it is this many times likelier than by chance.
const BOUND: f64 = 40.0;
/// The share of a listed pair in what follows a name.
const PAIRED: f64 = 0.5;
/// What stands in credits besides names, before them and at their end.
const TITLES: &str = "dr sr st sir saint lord president general of the de von van";
const ENDINGS: &str = "anonymous unknown proverb jr";
/// The share of each title, and of each ending.
const TITLE: f64 = 0.001;
const ENDING: f64 = 0.006;

/// A word's weight as the last of a credit, and as any other.
#[derive(Clone, Copy, Default)]
struct Places {
    last: f64,
    early: f64,
}

impl Places {
    fn add(&mut self, share_last: f64, weight: f64) {
        self.last += weight * share_last;
        self.early += weight * (1.0 - share_last);
    }

    fn total(&self) -> f64 {
        self.last + self.early
    }

    fn share_last(&self) -> f64 {
        self.last / self.total()
    }
}

type Words<'a> = BTreeMap<&'a str, Places>;
/// The probability of each pair's second word after its first.
type Pairs<'a> = BTreeMap<[&'a str; 2], f64>;

pub fn build(
    share: &Path,
    fetched: &Path,
    vocabulary: &Vocabulary,
    spoken: &Grams,
    sounds: &Sounds,
    patterns: &Patterns,
) -> Result<Vec<u8>> {
    let lists = ["english-upper", "american-upper", "english-proper-names"];
    let proper: BTreeSet<_> =
        scowl::levels(share, &lists, 70)?.keys().map(|it| it.to_lowercase()).collect();
    let (quoted, known) = (people::often_quoted(), people::in_wordnet(share)?);
    let web = web::names(fetched)?;
    let people = || quoted.iter().chain(&known).filter(|name| name.words.len() > 1);
    let given = people().map(|name| name.words[0].as_str()).collect();
    let (heard, heard_pairs) = heard(vocabulary, spoken, &given, &proper);

    let surnames = sounds.words().filter(|word| !is_ordinary(vocabulary, word));
    let listed = proper.iter().map(String::as_str).chain(surnames);
    let listed = listed.filter(|word| word.len() > 2 && is_spelled(word));
    let mut initials = Words::new();
    for Name { words, weight } in people() {
        for word in &words[..words.len() - 1] {
            initials.entry(&word[..1]).or_default().add(0.0, *weight);
        }
    }

    let mut names = Words::new();
    TITLES.split(' ').for_each(|word| names.entry(word).or_default().add(0.0, TITLE));
    ENDINGS.split(' ').for_each(|word| names.entry(word).or_default().add(1.0, ENDING));
    for (words, share) in [
        (words_of(&quoted), OFTEN_QUOTED),
        (words_of(&known), IN_WORDNET),
        (heard, SPOKEN),
        (web.iter().map(|(word, &places)| (word.as_str(), places)).collect(), ON_THE_WEB),
        (listed.map(|word| (word, Places { last: 0.8, early: 0.2 })).collect(), LISTED),
        (initials, INITIALS),
    ] {
        let total: f64 = words.values().map(Places::total).sum();
        for (word, places) in words {
            names.entry(word).or_default().add(places.share_last(), share * places.total() / total);
        }
    }
    let mut pairs = Pairs::new();
    for (pair, probability) in
        [pairs_of(&quoted), pairs_of(&known), heard_pairs].into_iter().flatten()
    {
        let best = pairs.entry(pair).or_default();
        *best = best.max(PAIRED * probability);
    }
    Ok(draft::draft(&names, &pairs, patterns).into_bytes())
}

fn is_spelled(word: &str) -> bool {
    let is_letters = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_lowercase());
    word.len() <= MAX_WORD && word.split('\'').all(is_letters) && !word.ends_with("'s")
}

fn is_ordinary(vocabulary: &Vocabulary, word: &str) -> bool {
    vocabulary
        .id(word)
        .is_some_and(|id| matches!(vocabulary.words[id as usize].1, Standing::Word(_)))
}

fn words_of(people: &[Name]) -> Words<'_> {
    let mut all = Words::new();
    for Name { words, weight } in people {
        for (word, place) in words.iter().zip(1..) {
            all.entry(word).or_default().add(f64::from(place == words.len()), *weight);
        }
    }
    all
}

/// Each first word is assumed to have one more follower, who is not listed.
fn pairs_of(people: &[Name]) -> Pairs<'_> {
    let (mut pairs, mut totals) = (Pairs::new(), BTreeMap::new());
    for Name { words, weight } in people {
        for [first, second] in words.array_windows() {
            *pairs.entry([first, second]).or_default() += weight;
            *totals.entry(first.as_str()).or_insert(1.0) += weight;
        }
    }
    pairs.into_iter().map(|(pair, weight)| (pair, weight / totals[pair[0]])).collect()
}

/// The names and pairs of names in speech.
fn heard<'a>(
    vocabulary: &'a Vocabulary,
    spoken: &Grams,
    given: &BTreeSet<&str>,
    proper: &BTreeSet<String>,
) -> (Words<'a>, Pairs<'a>) {
    // Places and firms are spoken of more than any person, so frequencies are flattened.
    let flattened = |frequency| libm::pow(frequency, 0.75);
    let is_rare = |word: &str| !is_ordinary(vocabulary, word);
    let may_be_name =
        |word: &str| word.len() > 2 && is_spelled(word) && (is_rare(word) || proper.contains(word));
    let (mut words, mut pairs) = (Words::new(), Pairs::new());
    for ((word, _), &frequency) in vocabulary.words.iter().zip(&spoken.words) {
        if may_be_name(word) && is_rare(word) && frequency > 0.0 {
            let share_last = if given.contains(word.as_str()) { 0.2 } else { 0.7 };
            words.entry(word).or_default().add(share_last, flattened(frequency));
        }
    }
    for &(pair, probability) in &spoken.pairs.cells {
        let [first, second] = pair.map(|id| vocabulary.words[id as usize].0.as_str());
        let is_bound = probability > BOUND * spoken.words[pair[1] as usize];
        let is_given = given.contains(first);
        if is_bound && (is_given || is_rare(first)) && may_be_name(first) && may_be_name(second) {
            pairs.insert([first, second], probability);
            if is_given {
                let weight = flattened(probability * spoken.words[pair[0] as usize]);
                words.entry(first).or_default().add(0.0, weight);
                words.entry(second).or_default().add(0.9, 4.0 * weight);
            }
        }
    }
    (words, pairs)
}
