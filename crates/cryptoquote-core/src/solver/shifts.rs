//! Tries the Caesar, Atbash and affine keys, which are few enough to list.

use alloc::vec::Vec;

use super::guesses::{Guesses, Letters, Limits};
use super::model::{APOSTROPHE, Tables};
use super::order::cheapest_first;
use super::shape::Affine;

/// So many letters tell a right key from the rest.
const SAMPLE: usize = 48;

/// The `count` such keys under which `words` are spelled most like the language.
pub fn likeliest<'w>(
    tables: &Tables,
    limits: &Limits,
    present: Letters,
    words: impl Iterator<Item = &'w [u8]>,
    count: usize,
) -> Vec<Guesses> {
    let Some(shapes) = &limits.shapes else { return Vec::new() };
    let (mut sample, mut room) = (Vec::new(), SAMPLE);
    for word in words {
        sample.push(&word[..word.len().min(room)]);
        room = room.saturating_sub(word.iter().filter(|&&symbol| symbol != APOSTROPHE).count());
        if room == 0 {
            break;
        }
    }
    let known = Letters::of(limits.known.iter().map(|(cipher, _)| cipher));
    let mut keys = Affine::keys(shapes, present.or(known));
    keys.retain(|key| key.iter().all(|(cipher, plain)| limits.options(cipher).has(plain)));
    let mut keys =
        cheapest_first(&keys, |key| sample.iter().map(|word| tables.spelled(word, key)).sum());
    keys.truncate(count);
    keys
}
