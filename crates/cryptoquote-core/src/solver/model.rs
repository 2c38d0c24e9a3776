mod alphabet;
mod counts;
mod layout;
mod lexicon;
mod tables;
mod training;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use parlor_text::{Alphabet, DecodeError};

use counts::Counts;
pub(super) use layout::{APOSTROPHE, BIT, MAX_WORD, log2};
use layout::{Draft, MAGIC, SECTIONS};
pub(super) use lexicon::{Shelf, Word};
pub(super) use tables::Tables;

use super::cryptogram::Cryptogram;
use crate::Key;

/// What a [`Solver`](crate::Solver) knows of a language: its words, and which follow which.
///
/// English, German and Spanish are [built in](Self::built_in_for), each behind a feature. For another
/// language, count a text of your own, for which a few books are enough, or take a list of words
/// [with counts](Self::from_counts).
///
/// ```
/// use cryptoquote_core::{Alphabet, Model, Solver};
///
/// let text = "El niño come pan. La niña bebe agua. El niño bebe leche.";
/// let stored = Model::from_text(text, &Alphabet::for_language("es")?)?.as_bytes().to_vec();
///
/// let model = Model::from_bytes(stored)?;
/// assert_eq!(Solver::new(&model).solve("MB ÑJOB CFCF MFDIF")?.best().text(), "LA NIÑA BEBE LECHE");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Model {
    bytes: Cow<'static, [u8]>,
    alphabet: Alphabet,
}

/// Why a text does not make a model.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// The bytes are not text.
    #[error(transparent)]
    Decode(#[from] DecodeError),
    /// The text is longer than [`Model::MAX_TEXT_BYTES`].
    #[error("the text is larger than {} MiB", Model::MAX_TEXT_BYTES >> 20)]
    TooLarge,
    /// The alphabet lists no letters or more than [`Model::MAX_LETTERS`], or two share a capital.
    #[error(
        "a model needs an alphabet that lists at most {} letters, each with a capital of its own",
        Model::MAX_LETTERS
    )]
    Alphabet,
    /// The text has no word in the alphabet.
    #[error("the text has no word in this alphabet")]
    NoWords,
    /// The text has more than [`Model::MAX_WORDS`] different words.
    #[error("the text has more than {} different words", Model::MAX_WORDS)]
    TooManyWords,
}

/// Why bytes are not a model.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// They do not start as a model does.
    #[error("not a Parlor language model")]
    NotAModel,
    /// A later release wrote them.
    #[error("the model has format version {version}, and this release reads up to {}", SECTIONS.len())]
    #[non_exhaustive]
    Version {
        /// The version in the file.
        version: u32,
    },
    /// They pass [`Model::MAX_BYTES`] or [`Model::MAX_WORDS`].
    #[error("a model has at most {} MiB and {} words", Model::MAX_BYTES >> 20, Model::MAX_WORDS)]
    TooLarge,
    /// They are cut short, or their parts disagree.
    #[error("the model is damaged or cut short")]
    Damaged,
}

impl Model {
    /// The most letters in a model's alphabet.
    pub const MAX_LETTERS: usize = 48;
    /// The most different words in a model.
    pub const MAX_WORDS: usize = 500_000;
    /// The largest stored model.
    pub const MAX_BYTES: usize = 64 << 20;
    /// The largest text that [`from_text`](Self::from_text) counts.
    pub const MAX_TEXT_BYTES: usize = 16 << 20;

    /// The built-in English model. It is read in place, so this takes next to no time.
    #[cfg(feature = "english")]
    pub fn english() -> Self {
        Self::embedded(parlor_english::model())
    }

    /// The built-in Spanish model, whose alphabet has Ñ.
    #[cfg(feature = "spanish")]
    pub fn spanish() -> Self {
        Self::embedded(parlor_spanish::model())
    }

    /// The built-in German model, whose alphabet has Ä, Ö and Ü. It also reads AE, OE and UE.
    #[cfg(feature = "german")]
    pub fn german() -> Self {
        Self::embedded(parlor_german::model())
    }

    /// The built-in model of an alphabet's language, if there is one and its feature is on:
    /// `english`, `german` or `spanish`.
    pub fn built_in_for(alphabet: &Alphabet) -> Option<Self> {
        match alphabet.language()? {
            #[cfg(feature = "english")]
            "en" => Some(Self::english()),
            #[cfg(feature = "german")]
            "de" => Some(Self::german()),
            #[cfg(feature = "spanish")]
            "es" => Some(Self::spanish()),
            _ => None,
        }
    }

    /// Tests check that the built-in models are sound, so they are not checked on every start.
    #[cfg(any(feature = "english", feature = "german", feature = "spanish"))]
    fn embedded(bytes: &'static [u8]) -> Self {
        let alphabet = sections(bytes).ok().and_then(|sections| alphabet::read(sections[0]));
        Self { bytes: bytes.into(), alphabet: alphabet.expect("a built-in model is sound") }
    }

    /// Counts the words of a text file, and their pairs and triples.
    ///
    /// # Errors
    /// The text is unreadable, too large or without words, or the alphabet is unsuitable.
    pub fn from_text(text: impl AsRef<[u8]>, alphabet: &Alphabet) -> Result<Self, TrainError> {
        if !suits_a_model(alphabet) {
            return Err(TrainError::Alphabet);
        }
        if text.as_ref().len() > Self::MAX_TEXT_BYTES {
            return Err(TrainError::TooLarge);
        }
        let wording = Cryptogram::new(&parlor_text::decode_in(text, alphabet)?, alphabet).wording();
        if wording.words.len() > Self::MAX_WORDS {
            return Err(TrainError::TooManyWords);
        }
        Self::from_draft(training::draft(alphabet, &wording), alphabet)
    }

    /// Makes a model from words and how often each occurs. It knows nothing of their order, but a
    /// long list has more words than a few books do.
    ///
    /// Words that fold to the same letters have their counts added up, and one with a letter of
    /// another alphabet is left out. Past [`MAX_WORDS`](Self::MAX_WORDS), the rarest are dropped.
    ///
    /// ```
    /// use cryptoquote_core::{Alphabet, Model, Solver};
    ///
    /// let counts = [("le", 900), ("chat", 40), ("été", 70), ("cet", 50)];
    /// let model = Model::from_counts(counts, &Alphabet::for_language("fr")?)?;
    /// assert_eq!(Solver::new(&model).solve("QXZ XZX")?.best().text(), "CET ETE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no word in the alphabet, or the alphabet is unsuitable.
    pub fn from_counts(
        words: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        alphabet: &Alphabet,
    ) -> Result<Self, TrainError> {
        if !suits_a_model(alphabet) {
            return Err(TrainError::Alphabet);
        }
        let mut counts = Counts::default();
        for (entry, count) in words {
            counts.add(entry.as_ref(), count, alphabet);
        }
        Self::from_draft(counts.into_draft(alphabet), alphabet)
    }

    /// This and the writers of a model are inline, so that only a program that trains compiles them.
    #[inline]
    fn from_draft(draft: Draft, alphabet: &Alphabet) -> Result<Self, TrainError> {
        if draft.words.is_empty() {
            return Err(TrainError::NoWords);
        }
        let bytes = draft.into_bytes();
        if bytes.len() > Self::MAX_BYTES {
            return Err(TrainError::TooLarge);
        }
        Ok(Self { bytes: bytes.into(), alphabet: alphabet.clone() })
    }

    /// Checks and takes what [`as_bytes`](Self::as_bytes) gave. A `&'static [u8]`, as from
    /// `include_bytes!`, is not copied.
    ///
    /// # Errors
    /// The bytes are not a whole model of a version that this release reads.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, ModelError> {
        let bytes = bytes.into();
        if bytes.len() > Self::MAX_BYTES {
            return Err(ModelError::TooLarge);
        }
        let sections = sections(&bytes)?;
        let alphabet =
            alphabet::read(sections[0]).filter(suits_a_model).ok_or(ModelError::Damaged)?;
        let tables = Tables::new(&sections, alphabet.letters().len() as u8);
        let tables = tables.ok_or(ModelError::Damaged)?;
        if tables.words.len() > Self::MAX_WORDS {
            return Err(ModelError::TooLarge);
        }
        if !tables.are_sound() {
            return Err(ModelError::Damaged);
        }
        Ok(Self { bytes, alphabet })
    }

    /// The model as it is stored.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The alphabet of the model's words, and so of the cipher texts that it reads.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub(super) fn tables(&self) -> Tables<'_> {
        let letters = self.alphabet.letters().len() as u8;
        let tables =
            sections(&self.bytes).ok().and_then(|sections| Tables::new(&sections, letters));
        tables.expect("a model's bytes are checked or written when it is made")
    }
}

/// A reading is a key in capitals, so the alphabet must be one that has keys.
fn suits_a_model(alphabet: &Alphabet) -> bool {
    alphabet.letters().len() <= Model::MAX_LETTERS && Key::identity(alphabet).is_ok()
}

fn sections(bytes: &[u8]) -> Result<Vec<&[u8]>, ModelError> {
    fn number(rest: &mut &[u8]) -> Result<u32, ModelError> {
        let (bytes, after) = rest.split_first_chunk().ok_or(ModelError::Damaged)?;
        *rest = after;
        Ok(u32::from_le_bytes(*bytes))
    }
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(ModelError::NotAModel)?;
    let version = number(&mut rest)?;
    let count = SECTIONS.get((version as usize).wrapping_sub(1));
    let mut sections = Vec::new();
    for _ in 0..*count.ok_or(ModelError::Version { version })? {
        let length = number(&mut rest)? as usize;
        sections.push(rest.split_off(..length).ok_or(ModelError::Damaged)?);
    }
    if rest.is_empty() { Ok(sections) } else { Err(ModelError::Damaged) }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Model({:?}, {} bytes)", self.alphabet, self.bytes.len())
    }
}
