//! Known letters and words, as guesses.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::{Alphabet, tidy};

use super::SolveError;
use super::guesses::Guesses;
use super::printed::{Crib, Printed};
use crate::letters::is_apostrophe;

/// The letters of a word or of a few, as places in the alphabet.
pub fn letters(text: &str, alphabet: &Alphabet) -> Result<Vec<u8>, SolveError> {
    let mut letters = Vec::new();
    for character in tidy(text).chars().filter(|&it| !is_apostrophe(it) && !" -".contains(it)) {
        let folded = alphabet.fold(character);
        if folded.is_empty() {
            return Err(SolveError::NotALetter { character });
        }
        letters.extend(folded.iter().filter_map(|&it| alphabet.index_of(it)).map(|it| it as u8));
    }
    Ok(letters)
}

/// Adds what a crib tells to the `known` letters.
pub fn apply(
    crib: &Crib,
    printed: &Printed,
    alphabet: &Alphabet,
    known: &mut Guesses,
) -> Result<(), SolveError> {
    let (ciphers, plains) =
        (printed.ciphers(&crib.cipher, alphabet)?, letters(&crib.plain, alphabet)?);
    if ciphers.len() != plains.len() || plains.is_empty() {
        let crib = format!("{}={}", crib.cipher, crib.plain);
        return Err(SolveError::CribLength { crib, signs: ciphers.len(), letters: plains.len() });
    }
    let written = |(cipher, plain): (u8, u8)| -> String {
        let sign = printed.signs[usize::from(cipher)].as_deref().unwrap_or("?");
        format!("{sign}={}", alphabet.upper(alphabet.letters()[usize::from(plain)]))
    };
    for new in ciphers.into_iter().zip(plains) {
        if let Some(old) = known.clash(new) {
            return Err(SolveError::CribContradiction {
                first: written(old),
                second: written(new),
            });
        }
        known.set(new.0, new.1);
    }
    Ok(())
}
