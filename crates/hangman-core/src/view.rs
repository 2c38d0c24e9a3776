mod pattern;
#[cfg(feature = "serde")]
mod received;
#[cfg(feature = "serde")]
mod sent;

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use crate::rules::affords_a_hint;
use crate::tile::places;
pub use pattern::PatternError;

/// Whether a game goes on, or how it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Status {
    /// There are letters to find and lives to find them with.
    Playing,
    /// Every letter is shown.
    Won,
    /// No life is left.
    Lost,
}

/// What a player may see. A server can send it to a client: it holds no answer until the game is
/// over, and no seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub(crate) board: String,
    /// The hidden places in order, since a puzzle may itself hold an underscore.
    pub(crate) hidden: Vec<u32>,
    pub(crate) alphabet: Alphabet,
    pub(crate) category: Option<String>,
    pub(crate) has_clue: bool,
    pub(crate) clue: Option<String>,
    pub(crate) evil: bool,
    pub(crate) lives: u32,
    pub(crate) lives_left: u32,
    pub(crate) hint_cost: u32,
    pub(crate) hints_used: u32,
    pub(crate) hits: Vec<char>,
    pub(crate) misses: Vec<char>,
    pub(crate) wrong_guesses: Vec<String>,
    pub(crate) status: Status,
    pub(crate) answer: Option<String>,
}

/// A board as text, and the positions of its hidden places.
pub(crate) fn draw<'a>(tiles: impl Iterator<Item = Option<&'a str>>) -> (String, Vec<u32>) {
    let (mut board, mut hidden) = (String::new(), Vec::new());
    for (position, tile) in (0..).zip(tiles) {
        board.push_str(tile.unwrap_or("_"));
        if tile.is_none() {
            hidden.push(position);
        }
    }
    (board, hidden)
}

impl View {
    /// The puzzle with `_` for each hidden letter.
    pub fn board(&self) -> &str {
        &self.board
    }

    /// Each place of the board: what it shows, or `None` if it is hidden. A letter shares its
    /// place with the marks that are drawn on it.
    pub fn tiles(&self) -> impl Iterator<Item = Option<&str>> + Clone {
        let is_shown = |position| self.hidden.binary_search(&position).is_err();
        (0..)
            .zip(places(&self.board))
            .map(move |(position, text)| is_shown(position).then_some(text))
    }

    /// What counts as a letter, for drawing a keyboard.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The puzzle's category, if it has one.
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Whether there is a clue to ask for.
    pub fn has_clue(&self) -> bool {
        self.has_clue
    }

    /// The clue, once it has been asked for.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    /// Whether [`Action::Clue`](crate::Action::Clue) would be accepted now.
    pub fn can_show_clue(&self) -> bool {
        self.status == Status::Playing && self.has_clue && self.clue.is_none()
    }

    /// Whether the host is an [evil](crate::Setup::evil) one.
    pub fn is_evil(&self) -> bool {
        self.evil
    }

    /// The lives that the game started with.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The lives that are left.
    pub fn lives_left(&self) -> u32 {
        self.lives_left
    }

    /// How many pieces of a gallows to draw, if it has `pieces` in all. The first lost life draws
    /// at least one, and only the last life completes it.
    ///
    /// ```
    /// use hangman_core::{Hangman, Puzzle, Setup};
    ///
    /// let mut game = Hangman::new(Setup::new(Puzzle::new("cat")?).with_lives(5)?, 0);
    /// game.guess('z')?;
    /// assert_eq!(game.view().gallows(10), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn gallows(&self, pieces: u32) -> u32 {
        let lost = self.lives.saturating_sub(self.lives_left);
        if self.lives_left == 0 {
            pieces
        } else if lost == 0 {
            0
        } else {
            let share = u64::from(lost) * u64::from(pieces) / u64::from(self.lives);
            (share as u32).max(1).min(pieces.saturating_sub(1))
        }
    }

    /// The lives that a hint costs.
    pub fn hint_cost(&self) -> u32 {
        self.hint_cost
    }

    /// Whether [`Action::Hint`](crate::Action::Hint) would be accepted now.
    pub fn can_hint(&self) -> bool {
        self.status == Status::Playing && affords_a_hint(self.lives_left, self.hint_cost)
    }

    /// How many hints have been given.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// The letters that were guessed right or hinted, in order and in lower case.
    pub fn hits(&self) -> &[char] {
        &self.hits
    }

    /// The letters that were guessed wrong, in order and in lower case.
    pub fn misses(&self) -> &[char] {
        &self.misses
    }

    /// The wrong guesses at the whole word or phrase, in order.
    pub fn wrong_guesses(&self) -> &[String] {
        &self.wrong_guesses
    }

    /// Whether the game goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The answer, once the game is over.
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }
}
