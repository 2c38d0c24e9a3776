//! What a player may see, and what a host may ask about a puzzle.

use cryptoquote_core::{self as core, Legend};
use serde::Serialize;
use tsify::Tsify;

use crate::names::{Clue, Difficulty, Form, Notation, Status};
use crate::quotations::Quotation;

/// What a player may see. Until the game is over it has no answer, and never the key or the seed.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    status: Status,
    form: Form,
    notation: Notation,
    /// The capitals that may be guessed, in order.
    alphabet: Vec<char>,
    /// The puzzle in cipher letters, whatever its notation.
    cipher_text: String,
    /// The puzzle as it is printed, such as `20-8-5 3-1-20`.
    printed_text: String,
    /// `cipherText` with each letter's guess in its place, or `_` where there is none.
    guessed_text: String,
    /// The letters of the puzzle, in the alphabet's order.
    letters: Vec<Letter>,
    /// The plain letters that are nobody's guess.
    unused: Vec<char>,
    conflicts: Vec<Conflict>,
    /// Whether every letter has a guess. If the game goes on, one of them is wrong.
    is_full: bool,
    /// The hints that were given, the earliest first.
    hints: Vec<Hint>,
    /// How many times the player has had their work checked.
    checks: u32,
    /// The author, if the puzzle prints the name.
    author: Option<String>,
    /// Once the game is over, the plain text in capitals, with its word breaks.
    answer: Option<String>,
    /// Once the game is over, the quotation as it was written.
    #[tsify(type = "Required<Quotation> | null")]
    quotation: Option<Quotation>,
}

/// A letter of the puzzle, and how the player's work on it stands.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Letter {
    /// What actions call it.
    cipher: char,
    /// What to draw for it: the letter itself, a number or a symbol.
    sign: String,
    count: u32,
    guess: Option<char>,
    /// Whether the guess was given or revealed, and so is right and cannot change.
    is_fixed: bool,
    /// Whether a hint or a check has said that the guess is wrong.
    is_ruled_out: bool,
}

/// One plain letter that is given to several cipher letters. At most one can be right.
#[derive(Debug, Serialize, Tsify)]
pub struct Conflict {
    plain: char,
    ciphers: Vec<char>,
}

/// A true statement about the puzzle. Its `sentence` is English, in the puzzle's own signs.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Hint {
    /// Something to notice about a cipher letter or word. One of the choices is right.
    Reason { clue: Clue, cipher: String, choices: Vec<String>, sentence: String },
    /// `cipher` does not stand for `plain`.
    Wrong { cipher: char, plain: char, sentence: String },
    /// `cipher` stands for `plain`, which is put in place for good.
    Reveal { cipher: char, plain: char, sentence: String },
}

/// A line of cipher text and the guesses to print under it. They have equally many characters.
#[derive(Debug, Serialize, Tsify)]
pub struct Row {
    pub cipher: String,
    pub guessed: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Rows(pub Vec<Row>);

/// How hard a puzzle is to solve with a pencil. Scores may improve between releases.
#[derive(Debug, Serialize, Tsify)]
pub struct Rating {
    /// From 0, the easiest, to 100.
    score: u32,
    difficulty: Difficulty,
}

impl From<core::View> for View {
    fn from(view: core::View) -> Self {
        let legend = view.legend();
        let letters = view.letters().iter().map(|letter| Letter {
            cipher: letter.cipher,
            sign: legend.sign(letter.cipher).unwrap_or_default().into(),
            count: letter.count,
            guess: letter.guess,
            is_fixed: letter.fixed,
            is_ruled_out: letter.ruled_out,
        });
        let conflicts = (view.conflicts().iter())
            .map(|conflict| Conflict { plain: conflict.plain, ciphers: conflict.ciphers.clone() });
        Self {
            status: view.status().into(),
            form: view.form().into(),
            notation: legend.notation().into(),
            alphabet: view.alphabet().into(),
            cipher_text: view.cipher_text().into(),
            printed_text: legend.write(view.cipher_text()),
            guessed_text: view.guessed_text().into(),
            letters: letters.collect(),
            unused: view.unused().into(),
            conflicts: conflicts.collect(),
            is_full: view.is_full(),
            hints: view.hints().iter().filter_map(|hint| Hint::of(hint, &legend)).collect(),
            checks: view.checks(),
            author: view.author().map(String::from),
            answer: view.answer().map(String::from),
            quotation: view.quotation().map(Quotation::from),
        }
    }
}

impl Hint {
    /// Nothing, for a kind of hint that has no type here.
    pub fn of(hint: &core::Hint, legend: &Legend) -> Option<Self> {
        let sentence = legend.explain(hint);
        match hint.clone() {
            core::Hint::Reason { clue, cipher, choices, .. } => {
                Some(Self::Reason { clue: clue.into(), cipher, choices, sentence })
            }
            core::Hint::Wrong { cipher, plain, .. } => {
                Some(Self::Wrong { cipher, plain, sentence })
            }
            core::Hint::Reveal { cipher, plain, .. } => {
                Some(Self::Reveal { cipher, plain, sentence })
            }
            _ => None,
        }
    }
}

impl From<core::Rating> for Rating {
    fn from(rating: core::Rating) -> Self {
        Self { score: rating.score(), difficulty: rating.difficulty().into() }
    }
}
