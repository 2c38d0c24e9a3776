#[cfg(feature = "csv")]
pub(crate) mod columns;
pub(crate) mod keys;

use alloc::string::String;

use parlor_core::Generator;
use parlor_text::{Alphabet, AlphabetError, printable, tidy};

use crate::givens::helpful_letters;
use crate::{Attribution, Form, KeyError, KeyKind, Notation, Quotation, Setup, SetupError};

/// What kind of puzzle to make of a quotation. What it leaves open comes from another recipe,
/// through [`or`](Self::or), and in the end is as for [`Setup::new`](crate::Setup::new).
///
/// ```
/// use cryptoquote_core::{Form, KeyKind, Recipe};
///
/// let sheet = Recipe::new().with_kind(KeyKind::K1).with_keyword("meadow");
/// let row = Recipe::new().with_keyword("river").with_form(Form::Patristocrat).or(&sheet);
/// assert_eq!((row.kind(), row.keyword()), (KeyKind::K1, Some("river")));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    kind: Option<KeyKind>,
    keyword: Option<String>,
    multiplier: Option<u32>,
    shift: Option<u32>,
    form: Option<Form>,
    notation: Option<Notation>,
    attribution: Option<Attribution>,
    givens: Option<u32>,
    alphabet: Option<Alphabet>,
    hint: Option<String>,
    points: Option<u32>,
}

/// Why a recipe cannot be read or followed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// A cell names no kind of puzzle that can be made.
    #[error(
        "{text:?} is no kind of puzzle; the kinds are random, K1 to K4, Caesar, Atbash and affine, \
         as an Aristocrat or a Patristocrat, in letters, numbers or symbols"
    )]
    #[non_exhaustive]
    UnknownKind {
        /// What the cell says.
        text: String,
    },
    /// A row asks for two things that exclude each other.
    #[error("{text:?} contradicts the rest of its row")]
    #[non_exhaustive]
    Contradiction {
        /// The later of the two.
        text: String,
    },
    /// A cell should hold a number.
    #[error("the {what} must be a whole number, not {text:?}")]
    #[non_exhaustive]
    NotANumber {
        /// What the number is for.
        what: &'static str,
        /// What the cell says.
        text: String,
    },
    /// The hint or the keyword has more than [`Quotation::MAX_CREDIT_LENGTH`] characters.
    #[error("the hint or keyword is longer than {} characters", Quotation::MAX_CREDIT_LENGTH)]
    TooLong,
    /// The language is not built in.
    #[error(transparent)]
    Language(#[from] AlphabetError),
    /// The key cannot be made.
    #[error(transparent)]
    Key(#[from] KeyError),
    /// A keyed alphabet has no keyword, or a K4 has not two.
    #[error("a {kind} needs {}", if *.kind == KeyKind::K4 { "two keywords, as in APPLE,PEAR" } else { "a keyword" })]
    #[non_exhaustive]
    NoKeyword {
        /// K1 to K4.
        kind: KeyKind,
    },
    /// The quotation makes no such puzzle.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Recipe {
    /// A recipe that leaves everything open.
    pub fn new() -> Self {
        Self::default()
    }

    /// Builds the key this way.
    pub fn with_kind(self, kind: KeyKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// The keyword of a K1, K2 or K3, or those of a K4 as `PLAIN,CIPHER`. With no kind, one keyword
    /// makes a K2.
    pub fn with_keyword(self, keyword: &str) -> Self {
        Self { keyword: Some(one_line(keyword)), ..self }
    }

    /// The multiplier of an affine key.
    pub fn with_multiplier(self, multiplier: u32) -> Self {
        Self { multiplier: Some(multiplier), ..self }
    }

    /// The shift of a Caesar, affine or keyed alphabet.
    pub fn with_shift(self, shift: u32) -> Self {
        Self { shift: Some(shift), ..self }
    }

    /// Lays the puzzle out in this form.
    pub fn with_form(self, form: Form) -> Self {
        Self { form: Some(form), ..self }
    }

    /// Shows the cipher letters this way.
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }

    /// Prints the author, or enciphers the name.
    pub fn with_attribution(self, attribution: Attribution) -> Self {
        Self { attribution: Some(attribution), ..self }
    }

    /// Starts with this many letters in place, of those that are in the most words. A letter that
    /// occurs once is given only when no other is left, and one letter is always left to find.
    pub fn with_givens(self, count: u32) -> Self {
        Self { givens: Some(count), ..self }
    }

    /// Enciphers this alphabet's letters.
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet: Some(alphabet), ..self }
    }

    /// A line of the setter's own, to show with the puzzle. A blank one is no hint.
    pub fn with_hint(self, hint: &str) -> Self {
        Self { hint: Some(one_line(hint)).filter(|hint| !hint.is_empty()), ..self }
    }

    /// What the puzzle is worth on a test.
    pub fn with_points(self, points: u32) -> Self {
        Self { points: Some(points), ..self }
    }

    /// Fills what this leaves open from `other`. A shift or a multiplier carries over only to a key
    /// of the same kind, and a keyword to one that takes as many.
    pub fn or(self, other: &Self) -> Self {
        let fits_its_keyword = self.keyword.is_none() || other.kind().keywords() > 0;
        let kind = self.kind.or(other.kind.filter(|_| fits_its_keyword));
        let same_kind = kind.is_none() && fits_its_keyword || kind == Some(other.kind());
        let same_keywords = kind.is_none_or(|kind| kind.keywords() == other.kind().keywords());
        Self {
            kind,
            keyword: self.keyword.or(other.keyword.clone().filter(|_| same_keywords)),
            multiplier: self.multiplier.or(other.multiplier.filter(|_| same_kind)),
            shift: self.shift.or(other.shift.filter(|_| same_kind)),
            form: self.form.or(other.form),
            notation: self.notation.or(other.notation),
            attribution: self.attribution.or(other.attribution),
            givens: self.givens.or(other.givens),
            alphabet: self.alphabet.or(other.alphabet.clone()),
            hint: self.hint.or(other.hint.clone()),
            points: self.points.or(other.points),
        }
    }

    /// Follows the recipe for one puzzle. The seed picks an open shift or multiplier and the given
    /// letters, by rules that are free to improve. A random key is left to the game's own seed.
    /// For puzzles that are to be seen together, use the `Setter` of the feature `sheets`.
    ///
    /// ```
    /// use cryptoquote_core::{Cryptoquote, Recipe};
    ///
    /// let setup = Recipe::new().with_shift(3).with_givens(1).setup("A banana.".parse()?, 7)?;
    /// let view = Cryptoquote::new(setup, 7).view();
    /// assert_eq!((view.cipher_text(), view.guessed_text()), ("D EDQDQD.", "A _A_A_A."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The key cannot be made, or the quotation makes no puzzle in the alphabet.
    pub fn setup(&self, quotation: Quotation, seed: u64) -> Result<Setup, RecipeError> {
        let setup = self.unkeyed_setup(quotation, seed)?;
        let mut keys = self.keys()?;
        if keys.iter().any(|it| !it.key.has_self_substitution()) {
            keys.retain(|it| !it.key.has_self_substitution());
        }
        Ok(match Generator::new(seed).choose(&keys) {
            Some(chosen) => setup.with_key(chosen.key.clone())?,
            None => setup,
        })
    }

    /// Checks the key's part of the recipe, before there is a quotation.
    ///
    /// # Errors
    /// A keyword is missing or foreign, or the multiplier does not suit the alphabet.
    pub fn check(&self) -> Result<(), RecipeError> {
        self.keys().map(drop)
    }

    pub(crate) fn unkeyed_setup(
        &self,
        quotation: Quotation,
        seed: u64,
    ) -> Result<Setup, SetupError> {
        let setup = Setup::in_alphabet(quotation, &self.alphabet())?
            .with_form(self.form())
            .with_notation(self.notation())
            .with_attribution(self.attribution())?;
        let given: String = helpful_letters(&setup, seed).take(self.givens() as usize).collect();
        setup.with_given_letters(&given)
    }

    /// How the key is built. If no kind is named, a keyword makes a K2, a multiplier an affine key
    /// and a shift a Caesar.
    pub fn kind(&self) -> KeyKind {
        match *self {
            Self { kind: Some(kind), .. } => kind,
            Self { keyword: Some(_), .. } => KeyKind::K2,
            Self { multiplier: Some(_), .. } => KeyKind::Affine,
            Self { shift: Some(_), .. } => KeyKind::Caesar,
            _ => KeyKind::Random,
        }
    }

    /// The keyword, as it was written.
    pub fn keyword(&self) -> Option<&str> {
        self.keyword.as_deref()
    }

    /// The multiplier, unless it is left open.
    pub fn multiplier(&self) -> Option<u32> {
        self.multiplier
    }

    /// The shift, unless it is left open.
    pub fn shift(&self) -> Option<u32> {
        self.shift
    }

    /// How the puzzle is laid out.
    pub fn form(&self) -> Form {
        self.form.unwrap_or_default()
    }

    /// How the cipher letters are shown.
    pub fn notation(&self) -> Notation {
        self.notation.unwrap_or_default()
    }

    /// Where the author is named.
    pub fn attribution(&self) -> Attribution {
        self.attribution.unwrap_or_default()
    }

    /// How many letters are given.
    pub fn givens(&self) -> u32 {
        self.givens.unwrap_or_default()
    }

    /// The letters that are enciphered.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet.clone().unwrap_or_else(Alphabet::english)
    }

    /// The setter's hint.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// What the puzzle is worth.
    pub fn points(&self) -> Option<u32> {
        self.points
    }
}

fn one_line(text: &str) -> String {
    printable(&tidy(text)).into_owned()
}
