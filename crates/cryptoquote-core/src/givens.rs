//! Which letters are worth giving away. This is free to improve, as a set-up names those chosen.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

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
    // Words are gathered one by one, and the letters never sorted, as each sort slows the build.
    let (mut seen, mut reach) = (BTreeSet::new(), BTreeMap::<char, u32>::new());
    for word in words(&text).filter(|&word| seen.insert(word)) {
        for letter in letter_counts(word).into_keys() {
            *reach.entry(letter).or_default() += 1;
        }
    }
    let mut open: Vec<_> = (letter_counts(&text).into_iter())
        .filter(|(letter, _)| !setup.given_letters().contains(letter))
        .map(|(letter, count)| (count > 1, reach.get(&letter).copied().unwrap_or(1), letter))
        .collect();
    let mut generator = Generator::with_stream(seed, STREAM);
    core::iter::from_fn(move || {
        let &(repeats, most, _) = open.iter().max().filter(|_| open.len() > 1)?;
        let is_good = |&place: &usize| open[place].0 == repeats && 2 * open[place].1 > most;
        let good: Vec<usize> = (0..open.len()).filter(is_good).collect();
        Some(open.remove(*generator.choose(&good)?).2)
    })
}
