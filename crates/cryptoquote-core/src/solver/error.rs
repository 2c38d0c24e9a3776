use alloc::string::String;

use parlor_text::printable;

use super::Solver;

/// Why a cipher text cannot be solved.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The text has no letter of the model's alphabet.
    #[error("the text has no letter of the model's alphabet")]
    NoLetters,
    /// The text is longer than [`Solver::MAX_LENGTH`].
    #[error("the text is longer than {} characters", Solver::MAX_LENGTH)]
    TooLong,
    /// A known letter is not in the model's alphabet.
    #[error("{character:?} is not a letter of the model's alphabet")]
    #[non_exhaustive]
    NotALetter {
        /// What was given.
        character: char,
    },
    /// Two known letters share a cipher letter or a plain letter.
    #[error("{}={} contradicts {}={}", .second.0, .second.1, .first.0, .first.1)]
    #[non_exhaustive]
    Contradiction {
        /// The earlier cipher letter and its plain letter.
        first: (char, char),
        /// The later ones.
        second: (char, char),
    },
    /// No letter may stand for itself, yet the known letters make one do so.
    #[error("the known letters make {letter} stand for itself")]
    #[non_exhaustive]
    StandsForItself {
        /// The letter.
        letter: char,
    },
    /// The text has more different numbers or symbols than the alphabet has letters.
    #[error(
        "the text has {signs} different signs for {letters} letters, so it is no simple substitution"
    )]
    #[non_exhaustive]
    TooManySigns {
        /// How many different numbers or symbols it has.
        signs: usize,
        /// How many letters the alphabet has.
        letters: usize,
    },
    /// A crib or a clue names a number or a symbol that the text does not use.
    #[error("{:?} is not one of the text's signs", .sign)]
    #[non_exhaustive]
    NoSuchSign {
        /// What was given.
        sign: String,
    },
    /// The two sides of a crib or a clue differ in length, or are empty.
    #[error("{} needs one letter for each sign, and has {letters} for {signs}", printable(.crib))]
    #[non_exhaustive]
    CribLength {
        /// It, as `JVO=AN`.
        crib: String,
        /// How many signs it has.
        signs: usize,
        /// How many plain letters it has.
        letters: usize,
    },
    /// A letter of a crib or a clue goes against an earlier one, or against a known letter.
    #[error("{} contradicts {}", printable(.second), printable(.first))]
    #[non_exhaustive]
    CribContradiction {
        /// The earlier sign and its plain letter, as `20=T`.
        first: String,
        /// The later ones.
        second: String,
    },
}
