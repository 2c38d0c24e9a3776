use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use parlor_core::Generator;
use parlor_text::Alphabet;

use crate::letters::{is_letter, spell};
use crate::{Attribution, Form, Key, KeyError, Notation, Quotation};

/// The seed's stream that picks the given letters. The key has stream 0 to itself, so that giving
/// letters away does not change it.
const GIVENS_STREAM: u64 = 1;

/// What a game starts from: a quotation, and how it is enciphered. It is always playable.
///
/// ```
/// use cryptoquote_core::{Alphabet, Form, Key, Setup};
///
/// let spanish = Alphabet::for_language("es")?;
/// let setup = Setup::in_alphabet("Mañana será otro día.".parse()?, &spanish)?
///     .with_key(Key::k2(&spanish, "añejo", 3)?)?
///     .with_form(Form::Patristocrat)
///     .with_given_letters("ñ")?;
/// assert_eq!(setup.given_letters(), ['Ñ']);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    quotation: Quotation,
    keying: Keying,
    form: Form,
    notation: Notation,
    attribution: Attribution,
    /// The plain letters that occur.
    letters: BTreeSet<char>,
    /// Some of `letters`, but not all.
    given: Vec<char>,
    random_givens: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Keying {
    /// The seed shuffles this key, in which each letter stands for itself.
    Random(Key),
    Chosen(Key),
}

/// Why a puzzle cannot be set up.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No key can be made for the alphabet.
    #[error(transparent)]
    Key(#[from] KeyError),
    /// There is nothing to solve.
    #[error("the quotation has no letters")]
    NoLetters,
    /// A letter of the quotation could not be enciphered, and so would show.
    #[error("the letter {letter:?} is not in the puzzle's alphabet; choose another language")]
    #[non_exhaustive]
    ForeignLetter {
        /// The letter.
        letter: char,
    },
    /// The key permutes another alphabet.
    #[error("the key is for another alphabet")]
    OtherAlphabet,
    /// A letter to give away is not in the quotation.
    #[error("{letter:?} cannot be given, as the quotation has no such letter")]
    #[non_exhaustive]
    GivenAbsent {
        /// The letter.
        letter: char,
    },
    /// Every letter would be given away.
    #[error("giving every letter leaves nothing to solve")]
    AllGiven,
}

impl Setup {
    /// An English puzzle with word breaks, a random key and no letter given.
    ///
    /// # Errors
    /// The quotation has no letters, or has one that does not fold to A to Z.
    pub fn new(quotation: Quotation) -> Result<Self, SetupError> {
        Self::in_alphabet(quotation, &Alphabet::english())
    }

    /// The same in another alphabet.
    ///
    /// # Errors
    /// The quotation has no letters or a foreign one, or the alphabet does not list its letters.
    pub fn in_alphabet(quotation: Quotation, alphabet: &Alphabet) -> Result<Self, SetupError> {
        let keying = Keying::Random(Key::identity(alphabet)?);
        Ok(Self {
            letters: letters_of(quotation.text(), alphabet)?,
            quotation,
            keying,
            form: Form::default(),
            notation: Notation::default(),
            attribution: Attribution::default(),
            given: Vec::new(),
            random_givens: 0,
        })
    }

    /// Uses this key, whatever the seed.
    ///
    /// # Errors
    /// The key is for another alphabet.
    pub fn with_key(self, key: Key) -> Result<Self, SetupError> {
        if key.alphabet() != self.alphabet() {
            return Err(SetupError::OtherAlphabet);
        }
        Ok(Self { keying: Keying::Chosen(key), ..self })
    }

    /// Lays the puzzle out in this form.
    #[must_use]
    pub fn with_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// Shows the cipher letters as numbers or symbols, through a [`Legend`](crate::Legend).
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Prints the author beside the puzzle, or enciphers the name as its last words.
    ///
    /// ```
    /// # use cryptoquote_core::{Attribution, Cryptoquote, Setup};
    /// let setup = Setup::new("Know thyself. -- Thales".parse()?)?;
    /// let game = Cryptoquote::new(setup.with_attribution(Attribution::Enciphered)?, 7);
    /// assert_eq!(game.view().guessed_text(), "____ _______. —______");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A name to encipher has a foreign letter, or the given letters no longer fit the text.
    pub fn with_attribution(self, attribution: Attribution) -> Result<Self, SetupError> {
        let letters = letters_of(&attribution.plain_text(&self.quotation), self.alphabet())?;
        Self { attribution, letters, ..self }.with_given_letters("")
    }

    /// Starts with these plain letters in place, as well as any that were given before. Spaces and
    /// commas are ignored.
    ///
    /// # Errors
    /// One is not in the quotation, or none would be left to find.
    pub fn with_given_letters(self, letters: &str) -> Result<Self, SetupError> {
        let letters = spell(self.alphabet(), letters);
        let added = letters.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let mut given = BTreeSet::new();
        given.extend(added.chain(self.given.iter().copied()));
        match given.difference(&self.letters).next() {
            Some(&letter) => Err(SetupError::GivenAbsent { letter }),
            None if given == self.letters => Err(SetupError::AllGiven),
            None => Ok(Self { given: given.into_iter().collect(), ..self }),
        }
    }

    /// Starts with this many more letters in place, which the seed picks. One is always left.
    /// Any letter may be picked; [`Recipe::with_givens`](crate::Recipe::with_givens) picks those
    /// that help.
    #[must_use]
    pub fn with_random_givens(self, count: u32) -> Self {
        Self { random_givens: count, ..self }
    }

    /// The answer.
    pub fn quotation(&self) -> &Quotation {
        &self.quotation
    }

    /// The letters that are enciphered.
    pub fn alphabet(&self) -> &Alphabet {
        let (Keying::Random(key) | Keying::Chosen(key)) = &self.keying;
        key.alphabet()
    }

    /// The key, unless the seed is to pick one.
    pub fn key(&self) -> Option<&Key> {
        match &self.keying {
            Keying::Random(_) => None,
            Keying::Chosen(key) => Some(key),
        }
    }

    /// How the puzzle is laid out.
    pub fn form(&self) -> Form {
        self.form
    }

    /// How the cipher letters are shown.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// Where the author is named.
    pub fn attribution(&self) -> Attribution {
        self.attribution
    }

    /// The plain letters that are given by name.
    pub fn given_letters(&self) -> &[char] {
        &self.given
    }

    /// How many more letters the seed gives.
    pub fn random_givens(&self) -> u32 {
        self.random_givens
    }

    /// The plain letters that occur.
    #[cfg(feature = "sheets")]
    pub(crate) fn letters(&self) -> &BTreeSet<char> {
        &self.letters
    }

    pub(crate) fn key_for(&self, seed: u64) -> Key {
        match &self.keying {
            Keying::Random(key) => key.clone().deranged(&mut Generator::new(seed)),
            Keying::Chosen(key) => key.clone(),
        }
    }

    /// Every plain letter that is in place at the start.
    pub(crate) fn givens_for(&self, seed: u64) -> impl Iterator<Item = char> {
        let mut hidden: Vec<char> =
            self.letters.iter().copied().filter(|letter| !self.given.contains(letter)).collect();
        Generator::with_stream(seed, GIVENS_STREAM).shuffle(&mut hidden);
        hidden.truncate(self.random_givens.min(hidden.len() as u32 - 1) as usize);
        self.given.iter().copied().chain(hidden)
    }
}

fn letters_of(text: &str, alphabet: &Alphabet) -> Result<BTreeSet<char>, SetupError> {
    let mut letters = BTreeSet::new();
    letters.extend(spell(alphabet, text).chars().filter(|&c| is_letter(c)));
    match letters.iter().find(|&&letter| alphabet.fold(letter).is_empty()) {
        Some(&letter) => Err(SetupError::ForeignLetter { letter }),
        None if letters.is_empty() => Err(SetupError::NoLetters),
        None => Ok(letters),
    }
}
