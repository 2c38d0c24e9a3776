mod affine;
mod keyed;
mod kind;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use parlor_core::Generator;
use parlor_text::Alphabet;

pub use kind::KeyKind;

use crate::letters::{capital, capitals, keeps_its_shape, spell};

/// The cipher letter that stands for each letter of an alphabet.
///
/// It prints as its cipher letters in the alphabet's order, as
/// [`from_letters`](Self::from_letters) reads them.
///
/// ```
/// use cryptoquote_core::{Alphabet, Key};
///
/// let key = Key::from_letters(&Alphabet::english(), "PADYGJOQRBZCFSMILNHWKTUVEX")?;
/// assert_eq!(key.encode("Out of the kitchen!"), "MKW MJ WQG ZRWDQGS!");
/// assert_eq!(key.decode("WQG"), "THE");
/// # Ok::<(), cryptoquote_core::KeyError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Key {
    alphabet: Alphabet,
    /// The alphabet's capitals, in order.
    plain: Vec<char>,
    /// The same capitals, each at the place of the one that it stands for.
    cipher: Vec<char>,
}

/// Why a key cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KeyError {
    /// The alphabet lists no letters, or gives two of them one capital.
    #[error("a cipher needs an alphabet that lists its letters, each with a capital of its own")]
    UnsuitableAlphabet,
    /// A character is not a letter of the alphabet.
    #[error("{character:?} is not a letter of the alphabet")]
    #[non_exhaustive]
    NotALetter {
        /// The character.
        character: char,
    },
    /// A letter is there twice.
    #[error("the key has {letter} twice")]
    #[non_exhaustive]
    Repeated {
        /// The letter.
        letter: char,
    },
    /// Letters are missing.
    #[error("the key needs all {expected} letters, and lacks {missing}")]
    #[non_exhaustive]
    Incomplete {
        /// How many the alphabet has.
        expected: usize,
        /// Those that the key does not have.
        missing: String,
    },
    /// A keyword has no letters.
    #[error("the keyword has no letters")]
    EmptyKeyword,
    /// A letter stands for itself at every shift, which only an odd number of letters allows.
    #[error("with this keyword, a letter stands for itself at every shift")]
    NoShift,
    /// An affine key's multiplier would give two letters one cipher letter.
    #[error("the multiplier {multiplier} shares a factor with {letters}, the number of letters")]
    #[non_exhaustive]
    SharedFactor {
        /// The multiplier.
        multiplier: u32,
        /// How many letters the alphabet has.
        letters: u32,
    },
}

impl Key {
    /// A random key in which no letter stands for itself. Each such key is equally likely.
    ///
    /// It shuffles the alphabet, again and again, until no letter is in its own place.
    ///
    /// ```
    /// use cryptoquote_core::{Alphabet, Generator, Key};
    ///
    /// let key = Key::random(&Alphabet::english(), &mut Generator::new(7))?;
    /// assert!(!key.has_self_substitution());
    /// # Ok::<(), cryptoquote_core::KeyError>(())
    /// ```
    ///
    /// # Errors
    /// The alphabet is unsuitable.
    pub fn random(alphabet: &Alphabet, generator: &mut Generator) -> Result<Self, KeyError> {
        Ok(Self::identity(alphabet)?.deranged(generator))
    }

    /// The key with these cipher letters for the alphabet's letters in order. Any permutation will
    /// do, in either case. Spaces are ignored.
    ///
    /// # Errors
    /// They are not the alphabet's letters, once each.
    pub fn from_letters(alphabet: &Alphabet, letters: &str) -> Result<Self, KeyError> {
        let mut key = Self { cipher: Vec::new(), ..Self::identity(alphabet)? };
        for character in spell(alphabet, letters).chars().filter(|c| !c.is_whitespace()) {
            if !key.plain.contains(&character) {
                return Err(KeyError::NotALetter { character });
            } else if key.cipher.contains(&character) {
                return Err(KeyError::Repeated { letter: character });
            }
            key.cipher.push(character);
        }
        let missing: String = key.plain.iter().filter(|c| !key.cipher.contains(c)).collect();
        let expected = key.plain.len();
        if missing.is_empty() { Ok(key) } else { Err(KeyError::Incomplete { expected, missing }) }
    }

    /// Every letter for itself.
    pub(crate) fn identity(alphabet: &Alphabet) -> Result<Self, KeyError> {
        let plain = capitals(alphabet);
        let suits =
            |(&capital, &letter)| *alphabet.fold(capital) == [letter] && keeps_its_shape(capital);
        if plain.len() < 2 || !plain.iter().zip(alphabet.letters()).all(suits) {
            return Err(KeyError::UnsuitableAlphabet);
        }
        Ok(Self { alphabet: alphabet.clone(), cipher: plain.clone(), plain })
    }

    pub(crate) fn deranged(mut self, generator: &mut Generator) -> Self {
        while self.has_self_substitution() {
            generator.shuffle(&mut self.cipher);
        }
        self
    }

    /// The alphabet that it permutes.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Whether some letter stands for itself.
    pub fn has_self_substitution(&self) -> bool {
        self.plain.iter().zip(&self.cipher).any(|(plain, cipher)| plain == cipher)
    }

    /// The cipher letter that stands for a plain letter of either case.
    pub fn cipher_letter(&self, plain: char) -> Option<char> {
        across(&self.plain, &self.cipher, capital(&self.alphabet, plain)?)
    }

    /// The plain letter that a cipher letter of either case stands for.
    pub fn plain_letter(&self, cipher: char) -> Option<char> {
        across(&self.cipher, &self.plain, capital(&self.alphabet, cipher)?)
    }

    /// Enciphers a text, in capitals. Accents that the alphabet lacks are folded away first, and
    /// whatever is not one of its letters stays as it is.
    pub fn encode(&self, text: &str) -> String {
        self.substitute(&self.plain, &self.cipher, text)
    }

    /// Deciphers a text, in capitals.
    pub fn decode(&self, text: &str) -> String {
        self.substitute(&self.cipher, &self.plain, text)
    }

    fn substitute(&self, from: &[char], to: &[char], text: &str) -> String {
        spell(&self.alphabet, text).chars().map(|c| across(from, to, c).unwrap_or(c)).collect()
    }
}

fn across(from: &[char], to: &[char], letter: char) -> Option<char> {
    from.iter().position(|&listed| listed == letter).map(|place| to[place])
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cipher.iter().try_for_each(|&letter| f.write_char(letter))
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}
