//! The ways in which common words are misspelled: as a word that sounds alike, by ear, or with one
//! slip. Swapped and doubled letters are not listed, because the solver finds those by itself.

use std::collections::{BTreeMap, HashMap};

use crate::layout::{BIT, Entry, MAX_WORD, OBSCURE, SLIP};
use crate::model::symbols;
use crate::offensive::Patterns;
use crate::sounds::Sounds;
use crate::vocabulary::{Standing, Vocabulary};

/// How many misspellings are listed.
const KEPT: usize = 60_000;
/// Costs in bits: of writing a word that sounds the same, or nearly; of spelling by ear at all; and
/// of leaving out or adding a letter.
const HOMOPHONE: f64 = 2.5;
const NEAR_HOMOPHONE: f64 = 6.0;
const BY_EAR: f64 = 4.0;
const OMISSION: f64 = 8.0;
const FINAL_E: f64 = 7.0;
/// No dearer misspelling is tried, and no word that is dearer with its misspelling.
const DEAREST_SLIP: f64 = 10.0;
const DEAREST: f64 = 25.0;
/// Phonemes that a pun does not tell apart.
const ALIKE: [(&str, &str); 7] = [
    ("IH", "AH"),
    ("EH", "AH"),
    ("AO", "AA"),
    ("D", "T"),
    ("Z", "S"),
    ("ER", "AH R"),
    ("HH W", "W"),
];

/// What may be written for a phoneme or for some letters, and its cost.
type Rules = BTreeMap<&'static str, Vec<(&'static str, f64)>>;

/// `entries` are those of the vocabulary's words, without the edge.
pub fn build(
    vocabulary: &Vocabulary,
    entries: &[Entry],
    sounds: &Sounds,
    patterns: &Patterns,
) -> Vec<Entry> {
    let rules = rules();
    let (mut said, mut alike) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
    for (word, sound) in sounds.iter() {
        said.entry(word).or_default().push(sound);
        let standing = vocabulary.id(word).map(|id| vocabulary.words[id as usize].1);
        if standing.is_some_and(|it| it <= Standing::Word(50)) {
            alike.entry(blurred(sound)).or_default().push((word, sound));
        }
    }

    // For each spelling, the cheapest total, with the cost of the slip and the word that is meant.
    let mut best = BTreeMap::<String, (f64, f64, &Entry)>::new();
    for ((word, _), entry) in
        vocabulary.words[1..].iter().zip(entries).filter(|(_, it)| it.flags == 0)
    {
        let own = f64::from(entry.cost) / f64::from(BIT);
        let most = DEAREST_SLIP.min(DEAREST - own);
        let mut offer = |spelling: &str, slip: f64| {
            let is_cheaper = || best.get(spelling).is_none_or(|old| own + slip < old.0);
            if slip <= most && spelling != word && is_cheaper() {
                best.insert(spelling.into(), (own + slip, slip, entry));
            }
        };
        for &sound in said.get(word.as_str()).into_iter().flatten() {
            for &(other, its_sound) in alike.get(&blurred(sound)).into_iter().flatten() {
                offer(other, if its_sound == sound { HOMOPHONE } else { NEAR_HOMOPHONE });
            }
            let phonemes: Vec<_> = sound.split(' ').collect();
            by_ear(&phonemes, "", BY_EAR, most, &rules, &mut offer);
        }
        slips(word, &rules, &mut offer);
    }

    let is_spelled =
        |word: &str| word.len() <= MAX_WORD && word.split('\'').all(|it| !it.is_empty());
    let mut kept: Vec<_> =
        best.iter().filter(|(it, _)| is_spelled(it) && !patterns.cover(it)).collect();
    // A long word gains the most from being listed, as it would cost the most if unknown.
    let worth = |(spelling, (total, ..)): &(&String, &(f64, f64, &Entry))| {
        total - 0.5 * spelling.len() as f64
    };
    kept.sort_by(|a, b| worth(a).total_cmp(&worth(b)));
    let entry = |&(spelling, &(_, slip, meant)): &(&String, &(f64, f64, &Entry))| Entry {
        symbols: symbols(spelling),
        flags: OBSCURE | ((2.0 * slip) as u8 * SLIP),
        ..*meant
    };
    kept.iter().take(KEPT).map(entry).collect()
}

fn rules() -> Rules {
    let way = |field: &'static str| {
        let (letters, cost) = field.split_at(field.find(|c: char| c.is_ascii_digit())?);
        Some((letters.trim_matches('-'), cost.parse().ok()?))
    };
    let lines = include_str!("../respelling.txt").lines().filter(|line| !line.starts_with('#'));
    let rule = |(from, ways): (_, &'static str)| {
        (from, ways.split(' ').map(|field| way(field).expect("letters and a cost")).collect())
    };
    lines.filter_map(|line| line.split_once(' ')).map(rule).collect()
}

fn blurred(sound: &str) -> String {
    let blur = |sound: String, (from, to)| sound.replace(&format!(" {from} "), &format!(" {to} "));
    ALIKE.into_iter().fold(format!(" {sound} "), blur)
}

fn by_ear(
    phonemes: &[&str],
    so_far: &str,
    cost: f64,
    most: f64,
    rules: &Rules,
    offer: &mut impl FnMut(&str, f64),
) {
    let [phoneme, rest @ ..] = phonemes else { return offer(so_far, cost) };
    for &(letters, more) in rules[phoneme].iter().filter(|(_, more)| cost + more <= most) {
        let cost = cost + more;
        match (letters.split_once('_'), rest) {
            (None, _) if letters.ends_with('$') && !rest.is_empty() => {}
            (None, _) => {
                by_ear(
                    rest,
                    &[so_far, letters.trim_end_matches('$')].concat(),
                    cost,
                    most,
                    rules,
                    offer,
                );
            }
            (Some((vowel, e)), [next, rest @ ..])
                if rest.len() <= 1 && !next.starts_with(['A', 'E', 'I', 'O', 'U']) =>
            {
                let consonant = rules[next][0].0;
                by_ear(rest, &[so_far, vowel, consonant, e].concat(), cost, most, rules, offer);
            }
            (Some(_), _) => {}
        }
    }
}

fn slips(word: &str, rules: &Rules, offer: &mut impl FnMut(&str, f64)) {
    for (from, ways) in rules {
        for (place, _) in word.match_indices(from) {
            for (to, cost) in ways {
                offer(&[&word[..place], to, &word[place + from.len()..]].concat(), *cost);
            }
        }
    }
    for place in (1..word.len()).filter(|_| word.len() > 3) {
        offer(&[&word[..place], &word[place + 1..]].concat(), OMISSION);
    }
    offer(&format!("{word}e"), FINAL_E);
}
