//! Which letters are worth giving away. This is free to improve, as a set-up names those chosen.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::cmp::Reverse;

use parlor_core::Generator;

use crate::Setup;
use crate::letters::{letter_counts, spell, words};

/// The seed's stream. A set-up's key and its random letters have the two before it.
const STREAM: u64 = 2;

/// The plain letters that are not yet given, in the order in which to give them, but for the last.
///
/// A letter helps with each different word that it is in. The seed draws among those that repeat
/// and reach over half as many words as the best one, so that not every puzzle starts with E.
pub(crate) fn helpful_letters(setup: &Setup, seed: u64) -> impl Iterator<Item = char> + use<> {
    let text = spell(setup.alphabet(), &setup.attribution().plain_text(setup.quotation()));
    let mut reach = BTreeMap::<char, u32>::new();
    for word in words(&text).collect::<BTreeSet<_>>() {
        for letter in word.chars().collect::<BTreeSet<_>>() {
            *reach.entry(letter).or_default() += 1;
        }
    }
    let mut open: Vec<_> = (letter_counts(&text).into_iter())
        .filter(|(letter, _)| !setup.given_letters().contains(letter))
        .map(|(letter, count)| {
            (Reverse((count > 1, reach.get(&letter).copied().unwrap_or(1))), letter)
        })
        .collect();
    open.sort_unstable();
    let mut generator = Generator::with_stream(seed, STREAM);
    core::iter::from_fn(move || {
        let [(Reverse((repeats, most)), _), _, ..] = open[..] else { return None };
        let is_good = |&(Reverse((too, words)), _): &_| too == repeats && 2 * words > most;
        let good = open.partition_point(is_good);
        Some(open.remove(generator.below(good as u32) as usize).1)
    })
}
