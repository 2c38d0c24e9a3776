//! Known letters and words, as guesses.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::{Alphabet, tidy};

use super::SolveError;
use super::guesses::Guesses;
use super::transcript::Transcript;
use crate::letters::is_apostrophe;

/// Cipher signs, and the plain letters that they stand for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crib {
    pub cipher: String,
    pub plain: String,
}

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
    transcript: &Transcript,
    alphabet: &Alphabet,
    known: &mut Guesses,
) -> Result<(), SolveError> {
    let (ciphers, plains) =
        (transcript.ciphers(&crib.cipher, alphabet)?, letters(&crib.plain, alphabet)?);
    if ciphers.len() != plains.len() || plains.is_empty() {
        let crib = format!("{}={}", crib.cipher, crib.plain);
        return Err(SolveError::CribLength { crib, signs: ciphers.len(), letters: plains.len() });
    }
    let written = |(cipher, plain): (u8, u8)| -> String {
        let sign = transcript.signs[usize::from(cipher)].as_deref().unwrap_or("?");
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
