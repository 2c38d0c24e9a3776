#[cfg(feature = "serde")]
pub(crate) mod saved;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use parlor_text::{Alphabet, tidy};

use crate::tile::{places, plain, shown, spelling};
use crate::{Pack, Puzzle, Rules};

/// What a game starts from: a puzzle, or the words of an evil host, and the rules.
///
/// It is always valid, and cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    /// The possible answers, one a line. There is at least one, and all give the same board.
    pub(crate) answers: Arc<str>,
    pub(crate) evil: bool,
    pub(crate) alphabet: Alphabet,
    pub(crate) category: Option<Arc<str>>,
    pub(crate) clue: Option<Arc<str>>,
    pub(crate) rules: Rules,
}

/// Why a game cannot be set up.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The number of lives is out of range.
    #[error("a game has from 1 to {} lives, not {lives}", Rules::MAX_LIVES)]
    #[non_exhaustive]
    Lives {
        /// The number that was asked for.
        lives: u32,
    },
    /// An evil host has no word of the length to choose from.
    #[error("there is no word of {length} letters")]
    #[non_exhaustive]
    NoWordOfLength {
        /// The length that was asked for.
        length: usize,
    },
}

impl Setup {
    /// A fair game of one puzzle, under the default [`Rules`].
    pub fn new(puzzle: Puzzle) -> Self {
        let Puzzle { answer, alphabet, category, clue, .. } = puzzle;
        Self { answers: answer, evil: false, alphabet, category, clue, rules: Rules::default() }
    }

    /// A game against an evil host, who commits to none of the pack's words of this length.
    ///
    /// It looks ahead to make each guess cost as much as it can, but it never lies: the word that
    /// it shows at the end fits every answer that it gave.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Hangman, Pack, Setup};
    ///
    /// let words = Pack::from_word_list("cat\nbat\nhat", &Alphabet::english())?;
    /// let mut game = Hangman::new(Setup::evil(&words, 3)?, 0);
    /// assert!(!game.guess('c')?.is_correct());
    /// assert!(!game.guess('h')?.is_correct());
    /// assert!(game.guess('b')?.is_correct());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The pack has no word that is `length` letters and nothing else.
    pub fn evil(pack: &Pack, length: usize) -> Result<Self, SetupError> {
        let is_of_length =
            |word: &&Puzzle| places(word.answer()).count() == length && word.blanks() == length;
        let words: Vec<_> = pack.puzzles().iter().filter(is_of_length).collect();
        if words.is_empty() {
            return Err(SetupError::NoWordOfLength { length });
        }
        Ok(Self::evil_among(&words, pack.alphabet()))
    }

    /// An evil game among the `words` that have the blank board of `drawn`, which is one of them.
    pub(crate) fn evil_like(drawn: &Puzzle, mut words: Vec<&Puzzle>) -> Self {
        let (alphabet, model) = (drawn.alphabet(), evil_form(drawn));
        words.retain(|it| shown(&evil_form(it), alphabet, &[]).eq(shown(&model, alphabet, &[])));
        Self::evil_among(&words, alphabet)
    }

    /// There is at least one of `words`, and they have the same blank board.
    fn evil_among(words: &[&Puzzle], alphabet: &Alphabet) -> Self {
        let answers: Vec<_> = words.iter().map(|word| evil_form(word)).collect();
        let category = words.first().and_then(|first| first.category.clone());
        let is_shared = words.iter().all(|word| word.category == category);
        Self {
            answers: answers.join("\n").into(),
            evil: true,
            alphabet: alphabet.clone(),
            category: category.filter(|_| is_shared),
            clue: None,
            rules: Rules::default(),
        }
    }

    /// Sets the rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets the number of lives, and keeps the other rules.
    ///
    /// # Errors
    /// As for [`Rules::with_lives`].
    pub fn with_lives(self, lives: u32) -> Result<Self, SetupError> {
        Ok(Self { rules: self.rules.with_lives(lives)?, ..self })
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What counts as a letter.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The answer, or all of those among which an evil host dodges.
    pub fn answers(&self) -> impl Iterator<Item = &str> + Clone {
        self.answers.split('\n')
    }

    /// An answer that stands for all of them, where only what a player has seen matters.
    pub(crate) fn any_answer(&self) -> &str {
        self.answers().next().unwrap_or_default()
    }
}

impl From<Puzzle> for Setup {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }
}

/// An evil host plays in lower case, since to show a capital would commit it to a name.
pub(crate) fn evil_form(puzzle: &Puzzle) -> String {
    let (answer, alphabet) = (puzzle.answer(), puzzle.alphabet());
    let lowered = plain(answer, alphabet);
    if lowered == answer {
        return lowered;
    }
    // A small letter may compose with a mark that its capital did not, and so become another.
    let lowered = tidy(&lowered);
    if spelling(&lowered, alphabet).eq(spelling(answer, alphabet)) {
        lowered
    } else {
        answer.into()
    }
}
