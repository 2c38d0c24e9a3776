//! Keys that are arithmetic on the letters' places, counted from 0.

use parlor_text::Alphabet;

use super::{Key, KeyError};

impl Key {
    /// Caesar's key: each letter becomes the one `shift` places after it.
    ///
    /// ```
    /// use cryptoquote_core::{Alphabet, Key};
    ///
    /// assert_eq!(Key::caesar(&Alphabet::english(), 3)?.encode("A zebra"), "D CHEUD");
    /// # Ok::<(), cryptoquote_core::KeyError>(())
    /// ```
    ///
    /// # Errors
    /// The alphabet is unsuitable.
    pub fn caesar(alphabet: &Alphabet, shift: u32) -> Result<Self, KeyError> {
        Self::affine(alphabet, 1, shift)
    }

    /// Atbash: the alphabet backwards. Of an odd number of letters, the middle one stands for
    /// itself.
    ///
    /// # Errors
    /// The alphabet is unsuitable.
    pub fn atbash(alphabet: &Alphabet) -> Result<Self, KeyError> {
        let mut key = Self::identity(alphabet)?;
        key.cipher.reverse();
        Ok(key)
    }

    /// The affine key: the letter at place `x` becomes the one at `multiplier × x + shift`, counting
    /// round the alphabet from 0. A letter may stand for itself.
    ///
    /// ```
    /// use cryptoquote_core::{Alphabet, Key};
    ///
    /// assert_eq!(Key::affine(&Alphabet::english(), 5, 8)?.encode("abc"), "INS");
    /// # Ok::<(), cryptoquote_core::KeyError>(())
    /// ```
    ///
    /// # Errors
    /// The multiplier shares a factor with the number of letters, or the alphabet is unsuitable.
    pub fn affine(alphabet: &Alphabet, multiplier: u32, shift: u32) -> Result<Self, KeyError> {
        let mut key = Self::identity(alphabet)?;
        let letters = key.plain.len() as u32;
        let step = multiplier % letters;
        if (1..letters).any(|place| (step * place).is_multiple_of(letters)) {
            return Err(KeyError::SharedFactor { multiplier, letters });
        }
        let places = (0..letters).map(|place| (step * place + shift % letters) % letters);
        key.cipher = places.map(|place| key.plain[place as usize]).collect();
        Ok(key)
    }
}
