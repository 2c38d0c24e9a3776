#[cfg(feature = "serde")]
mod received;
#[cfg(feature = "serde")]
mod sent;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use crate::letters::{capitals, spell};
use crate::wrap::wrap;
use crate::{Attribution, Cryptoquote, Form, Hint, Legend, Notation, Quotation, Status};

/// What stands under a letter that has no guess.
const BLANK: char = '_';

/// What a player may see. Until the game is over it has no answer or key, and no author but a
/// printed one. Nothing in it tells a right guess from a wrong one but what hints and checks have
/// said.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "received::Received"))]
pub struct View {
    status: Status,
    form: Form,
    alphabet: Vec<char>,
    cipher_text: String,
    guessed_text: String,
    letters: Vec<Letter>,
    unused: Vec<char>,
    conflicts: Vec<Conflict>,
    hints: Vec<Hint>,
    checks: u32,
    answer: Option<String>,
    quotation: Option<Quotation>,
    notation: Notation,
    author: Option<String>,
}

/// A letter of the cipher text, and how the player's work on it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Letter {
    /// The cipher letter.
    pub cipher: char,
    /// How often it occurs.
    pub count: u32,
    /// The plain letter that is written under it.
    pub guess: Option<char>,
    /// Whether that was given or revealed, and so is right and cannot change.
    pub fixed: bool,
    /// Whether a hint or a check has said that the guess is wrong.
    pub ruled_out: bool,
}

/// One plain letter that is given to several cipher letters. At most one can be right.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Conflict {
    /// The plain letter.
    pub plain: char,
    /// The cipher letters that have it.
    pub ciphers: Vec<char>,
}

/// A line of cipher text and the line to print under it. They have equally many characters.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Row {
    /// The cipher text.
    pub cipher: String,
    /// The guesses, with `_` for each letter that has none.
    pub guessed: String,
}

impl View {
    pub(crate) fn of(game: &Cryptoquote) -> Self {
        let (puzzle, alphabet) = (&game.puzzle, capitals(game.key().alphabet()));
        let letter = |&cipher: &char| {
            let (count, guess) = (*puzzle.counts.get(&cipher)?, game.guesses.get(&cipher).copied());
            let ruled_out = guess.is_some_and(|plain| game.ruled_out.contains(&(cipher, plain)));
            Some(Letter { cipher, count, guess, fixed: game.is_fixed(cipher), ruled_out })
        };
        let letters: Vec<_> = alphabet.iter().filter_map(letter).collect();
        let quotation = game.is_over().then(|| puzzle.quotation.clone());
        let author =
            puzzle.quotation.author().filter(|_| puzzle.attribution == Attribution::Printed);
        Self {
            status: game.status(),
            form: puzzle.form,
            cipher_text: puzzle.cipher_text.clone(),
            guessed_text: guessed_text(&puzzle.cipher_text, &letters),
            unused: unused(&alphabet, &letters),
            conflicts: conflicts(&alphabet, &letters),
            letters,
            hints: game.hints.clone(),
            checks: game.checks,
            answer: game.is_over().then(|| spell(game.key().alphabet(), &puzzle.plain_text)),
            quotation,
            notation: puzzle.notation,
            author: author.map(String::from),
            alphabet,
        }
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the spaces in the text are word breaks.
    pub fn form(&self) -> Form {
        self.form
    }

    /// The capitals that may be guessed, in order.
    pub fn alphabet(&self) -> &[char] {
        &self.alphabet
    }

    /// What to show for each cipher letter: itself, a number or a symbol.
    pub fn legend(&self) -> Legend {
        Legend::new(self.notation, &self.alphabet)
    }

    /// The author, if the puzzle [prints](Attribution::Printed) the name.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The puzzle, in cipher letters whatever its [legend](Self::legend).
    pub fn cipher_text(&self) -> &str {
        &self.cipher_text
    }

    /// The same text with each letter's guess in its place, or `_` where there is none.
    pub fn guessed_text(&self) -> &str {
        &self.guessed_text
    }

    /// Both texts, wrapped alike to at most `width` characters.
    ///
    /// A row ends between words, or at a line break of the quotation. Only a word that is wider
    /// than a row is split, and never beside an apostrophe or after opening punctuation. Where a
    /// row is too narrow even for that, it runs over.
    ///
    /// ```
    /// # use cryptoquote_core::{Cryptoquote, Setup};
    /// let view = Cryptoquote::new(Setup::new("Who's there? Nay!".parse()?)?, 7).view();
    /// let blanks: Vec<_> = view.rows(12).into_iter().map(|row| row.guessed).collect();
    /// assert_eq!(blanks, ["___'_ _____?", "___!"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(&self, width: usize) -> Vec<Row> {
        let cipher: Vec<char> = self.cipher_text.chars().collect();
        let guessed: Vec<char> = self.guessed_text.chars().collect();
        let row = |range: core::ops::Range<usize>| Row {
            cipher: cipher[range.clone()].iter().collect(),
            guessed: guessed[range].iter().collect(),
        };
        wrap(&cipher, width).into_iter().map(row).collect()
    }

    /// Whether every letter has a guess. If the game still goes on, one of them is wrong.
    pub fn is_full(&self) -> bool {
        self.letters.iter().all(|letter| letter.guess.is_some())
    }

    /// The letters of the cipher text with their counts and guesses, in the alphabet's order.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// The plain letters that no cipher letter has as its guess.
    pub fn unused(&self) -> &[char] {
        &self.unused
    }

    /// The plain letters that more than one cipher letter has as its guess.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// The hints that were given, the earliest first.
    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    /// Each of the [`hints`](Self::hints) as an English sentence, in the puzzle's own signs.
    pub fn hint_sentences(&self) -> Vec<String> {
        let legend = self.legend();
        self.hints.iter().map(|hint| legend.explain(hint)).collect()
    }

    /// How many times the player has had their work checked.
    pub fn checks(&self) -> u32 {
        self.checks
    }

    /// Once the game is over, the plain text in capitals, with its word breaks.
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// Once the game is over, the quotation as it was written, with its author.
    pub fn quotation(&self) -> Option<&Quotation> {
        self.quotation.as_ref()
    }
}

fn guessed_text(cipher_text: &str, letters: &[Letter]) -> String {
    let mut under = BTreeMap::new();
    under.extend(letters.iter().map(|letter| (letter.cipher, letter.guess.unwrap_or(BLANK))));
    cipher_text.chars().map(|character| *under.get(&character).unwrap_or(&character)).collect()
}

fn unused(alphabet: &[char], letters: &[Letter]) -> Vec<char> {
    alphabet.iter().copied().filter(|&plain| guessed_as(plain, letters).is_empty()).collect()
}

fn conflicts(alphabet: &[char], letters: &[Letter]) -> Vec<Conflict> {
    let uses =
        alphabet.iter().map(|&plain| Conflict { plain, ciphers: guessed_as(plain, letters) });
    uses.filter(|conflict| conflict.ciphers.len() > 1).collect()
}

fn guessed_as(plain: char, letters: &[Letter]) -> Vec<char> {
    letters.iter().filter(|it| it.guess == Some(plain)).map(|it| it.cipher).collect()
}
