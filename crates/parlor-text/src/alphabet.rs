#[cfg(feature = "serde")]
mod saved;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::str::{Chars, FromStr};

use crate::fold::{self, Folded};
use crate::language::{ENGLISH, LANGUAGES, Language};
use crate::tidy;

/// The letters of a language, in order, and the letter that each other character counts as.
///
/// Letters are in lower case. Cloning is cheap. The default is [`any_script`](Self::any_script).
///
/// ```
/// use parlor_text::Alphabet;
///
/// let turkish = Alphabet::for_language("tr")?;
/// assert_eq!(*turkish.fold('I'), ['ı']);
/// assert_eq!(turkish.upper('i'), 'İ');
/// assert_eq!(*Alphabet::english().fold('Œ'), ['o', 'e']);
/// # Ok::<(), parlor_text::AlphabetError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Alphabet(Arc<Rules>);

#[derive(Clone, Default, PartialEq, Eq)]
struct Rules {
    language: Option<&'static str>,
    /// Empty for any script.
    letters: Vec<char>,
    /// From a letter to its capital, where Unicode has another.
    capitals: BTreeMap<char, char>,
    folds: BTreeMap<char, Folded>,
}

/// Why an alphabet cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// No alphabet is built in for the code.
    #[error("no alphabet for the language {code:?}; the codes are {}", known_codes())]
    #[non_exhaustive]
    UnknownLanguage {
        /// The code that was asked for.
        code: String,
    },
    /// It has fewer than two letters, or more than [`Alphabet::MAX_LETTERS`].
    #[error("an alphabet has from 2 to {} letters", Alphabet::MAX_LETTERS)]
    Size,
    /// A digit, a punctuation mark or an accent alone is given as a letter.
    #[error("{character:?} is not a letter")]
    #[non_exhaustive]
    NotALetter {
        /// The character.
        character: char,
    },
    /// A character is given two meanings.
    #[error("{character:?} is in the alphabet twice")]
    #[non_exhaustive]
    Repeated {
        /// The character.
        character: char,
    },
    /// A fold or a capital names a letter that the alphabet does not have.
    #[error("{character:?} is not in the alphabet")]
    #[non_exhaustive]
    NotInAlphabet {
        /// The character.
        character: char,
    },
    /// A character folds to no letter, or to more than three.
    #[error("{character:?} must stand for 1 to {} letters", Folded::CAPACITY)]
    #[non_exhaustive]
    FoldLength {
        /// The character.
        character: char,
    },
    /// It has more than [`Alphabet::MAX_FOLDS`] folds.
    #[error("an alphabet has at most {} folds", Alphabet::MAX_FOLDS)]
    TooManyFolds,
}

fn known_codes() -> String {
    Alphabet::languages().collect::<Vec<_>>().join(", ")
}

impl Alphabet {
    /// The most letters that an alphabet can list.
    pub const MAX_LETTERS: usize = 128;
    /// The most characters that can be given to [`with_fold`](Self::with_fold).
    pub const MAX_FOLDS: usize = 256;

    /// A to Z.
    pub fn english() -> Self {
        Self::built_in(&ENGLISH)
    }

    /// Every letter of every script, for text whose language is not known.
    ///
    /// Latin and Greek letters lose their accents. It has no list of [`letters`](Self::letters).
    pub fn any_script() -> Self {
        Self::default()
    }

    /// The alphabet of one of the [`languages`](Self::languages). Case and a region are ignored,
    /// so `pt-BR` and `DE_ch` work. `nb` and `nn` are Norwegian, as `no` is.
    ///
    /// # Errors
    /// The language is not built in.
    pub fn for_language(code: &str) -> Result<Self, AlphabetError> {
        let language = code.trim().split(['-', '_', '.', '@']).next().unwrap_or_default();
        let is_norwegian = ["nb", "nn"].iter().any(|it| it.eq_ignore_ascii_case(language));
        let language = if is_norwegian { "no" } else { language };
        let known = LANGUAGES.iter().find(|known| known.code.eq_ignore_ascii_case(language));
        known
            .map(Self::built_in)
            .ok_or_else(|| AlphabetError::UnknownLanguage { code: code.into() })
    }

    /// The ISO 639-1 codes of the built-in alphabets.
    pub fn languages() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|language| language.code)
    }

    /// An alphabet of your own: its letters in order, in either case. Spaces are ignored.
    ///
    /// ```
    /// use parlor_text::Alphabet;
    ///
    /// let faroese = Alphabet::new("aábdðefghiíjklmnoóprstuúvyý æø")?.with_fold('ö', "ø")?;
    /// assert_eq!(*faroese.fold('Ö'), ['ø']);
    /// assert_eq!(*faroese.fold('é'), ['e']);
    /// # Ok::<(), parlor_text::AlphabetError>(())
    /// ```
    ///
    /// # Errors
    /// There are too few or too many, or one is repeated or is not a letter.
    pub fn new(letters: &str) -> Result<Self, AlphabetError> {
        Self::from_letters(tidy(letters).chars().filter(|&c| c != ' '))
    }

    fn from_letters(letters: impl Iterator<Item = char>) -> Result<Self, AlphabetError> {
        let mut rules = Rules::default();
        for character in letters.take(Self::MAX_LETTERS + 1) {
            let letter = lower_letter(character)?;
            if rules.letters.contains(&letter) {
                return Err(AlphabetError::Repeated { character });
            }
            rules.letters.push(letter);
        }
        if !(2..=Self::MAX_LETTERS).contains(&rules.letters.len()) {
            return Err(AlphabetError::Size);
        }
        Ok(Self(Arc::new(rules)))
    }

    /// Makes a character, in either case, stand for one to three of the listed letters.
    ///
    /// # Errors
    /// The character is itself listed or is no letter, or `letters` are not listed.
    pub fn with_fold(self, character: char, letters: &str) -> Result<Self, AlphabetError> {
        self.with_fold_to(character, tidy(letters).chars())
    }

    fn with_fold_to(mut self, character: char, letters: Chars) -> Result<Self, AlphabetError> {
        let small = lower_letter(self.lower(character))?;
        if self.index_of(small).is_some() {
            return Err(AlphabetError::Repeated { character });
        }
        let folded = Folded::new(letters.map(|letter| self.lower(letter)))
            .filter(|folded| !folded.is_empty())
            .ok_or(AlphabetError::FoldLength { character })?;
        folded.iter().try_for_each(|&letter| self.require(letter))?;
        let folds = &mut self.customize().folds;
        folds.insert(small, folded);
        if folds.len() > Self::MAX_FOLDS { Err(AlphabetError::TooManyFolds) } else { Ok(self) }
    }

    /// Gives a letter another capital than Unicode does, as Turkish gives `I` to `ı`.
    ///
    /// # Errors
    /// The letter is not listed, or the capital is no letter or is taken.
    pub fn with_capital(mut self, letter: char, capital: char) -> Result<Self, AlphabetError> {
        self.require(letter)?;
        lower_letter(capital)?;
        if self.index_of(capital).is_some()
            || self.0.folds.contains_key(&capital)
            || self.0.capitals.values().any(|&taken| taken == capital)
        {
            return Err(AlphabetError::Repeated { character: capital });
        }
        self.customize().capitals.insert(letter, capital);
        Ok(self)
    }

    /// The code of a built-in alphabet's language.
    pub fn language(&self) -> Option<&str> {
        self.0.language
    }

    /// The letters in order, in lower case. Empty for [`any_script`](Self::any_script).
    pub fn letters(&self) -> &[char] {
        &self.0.letters
    }

    /// The folds of the language and of [`with_fold`](Self::with_fold). Accents that are simply
    /// dropped are not listed.
    pub fn folds(&self) -> impl Iterator<Item = (char, Folded)> {
        self.0.folds.iter().map(|(&character, &folded)| (character, folded))
    }

    /// The letters that were given a capital of their own, each with that capital.
    pub fn capitals(&self) -> impl Iterator<Item = (char, char)> {
        self.0.capitals.iter().map(|(&letter, &capital)| (letter, capital))
    }

    /// Whether this is [`any_script`](Self::any_script).
    pub fn is_any_script(&self) -> bool {
        self.0.letters.is_empty()
    }

    /// The place of a lower-case letter among the [`letters`](Self::letters).
    pub fn index_of(&self, letter: char) -> Option<usize> {
        self.0.letters.iter().position(|&listed| listed == letter)
    }

    /// The letters that a character counts as, in lower case.
    ///
    /// There are none for a digit, punctuation, an accent alone, or a letter that is foreign to
    /// the alphabet even without its accents.
    pub fn fold(&self, character: char) -> Folded {
        let small = self.lower(character);
        if self.index_of(small).is_some() || self.is_any_script() && small.is_ascii_lowercase() {
            Folded::one(small)
        } else if let Some(&folded) = self.0.folds.get(&small) {
            folded
        } else if !fold::is_letter(small) {
            Folded::default()
        } else if self.is_any_script() {
            fold::in_any_script(small)
        } else {
            let bare = fold::bare(small);
            let is_listed = bare.iter().all(|&letter| self.index_of(letter).is_some());
            if is_listed { bare } else { Folded::default() }
        }
    }

    /// A character in this language's lower case.
    pub fn lower(&self, character: char) -> char {
        let own = self.0.capitals.iter().find(|&(_, &capital)| capital == character);
        own.map_or_else(|| fold::lower(character), |(&letter, _)| letter)
    }

    /// A character in this language's upper case. One without a single capital, such as `ß`,
    /// stays as it is.
    pub fn upper(&self, character: char) -> char {
        self.0.capitals.get(&character).copied().unwrap_or_else(|| fold::upper(character))
    }

    fn built_in(language: &Language) -> Self {
        let fold = |&(from, to): &(char, &str)| Some((from, Folded::new(to.chars())?));
        Self(Arc::new(Rules {
            language: Some(language.code),
            letters: language.letters.chars().collect(),
            capitals: language.capitals.iter().copied().collect(),
            folds: language.folds.iter().filter_map(fold).collect(),
        }))
    }

    fn customize(&mut self) -> &mut Rules {
        let rules = Arc::make_mut(&mut self.0);
        rules.language = None;
        rules
    }

    fn require(&self, character: char) -> Result<(), AlphabetError> {
        self.index_of(character).map(drop).ok_or(AlphabetError::NotInAlphabet { character })
    }
}

fn lower_letter(character: char) -> Result<char, AlphabetError> {
    let letter = fold::is_letter(character).then(|| fold::lower(character));
    letter.ok_or(AlphabetError::NotALetter { character })
}

/// Reads a language's code, as [`Alphabet::for_language`] does.
impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(code: &str) -> Result<Self, AlphabetError> {
        Self::for_language(code)
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.language {
            Some(code) => write!(f, "Alphabet({code})"),
            None if self.is_any_script() => f.write_str("Alphabet(any script)"),
            None => write!(f, "Alphabet({})", String::from_iter(self.letters())),
        }
    }
}
