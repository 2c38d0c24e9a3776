//! What a player may see.

use hangman_core::{self as core, Hangman, Puzzle};
use serde::Serialize;
use tsify::Tsify;

/// The pieces of the usual drawing: the base, the post, the beam, the rope and six of the figure.
const GALLOWS_PIECES: u32 = 10;

/// What a player may see, as plain data. It holds no answer until the game is over, and no seed.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    status: Status,
    /// The puzzle with `_` for each hidden letter.
    board: String,
    /// Each place of the board. A letter shares its place with the marks that are drawn on it.
    tiles: Vec<Tile>,
    /// The alphabet in order, for a keyboard. It is empty for a puzzle that may be in any script.
    keys: Vec<Key>,
    /// The code of the alphabet's language, such as `"en"`.
    language: Option<String>,
    category: Option<String>,
    /// The clue, once it has been asked for.
    clue: Option<String>,
    can_show_clue: bool,
    can_hint: bool,
    /// The lives that a hint costs.
    hint_cost: u32,
    hints_used: u32,
    /// The lives that the game started with.
    lives: u32,
    lives_left: u32,
    /// How many of a drawing's ten pieces to show. Only the last life completes it.
    gallows: u32,
    /// The letters that were guessed right or hinted, in order and in lower case.
    hits: Vec<char>,
    /// The letters that were guessed wrong, in order and in lower case.
    misses: Vec<char>,
    /// The wrong guesses at the whole answer, in order.
    wrong_guesses: Vec<String>,
    /// Whether the host is an evil one.
    is_evil: bool,
    /// The answer, once the game is over.
    answer: Option<String>,
}

/// Whether a game goes on, or how it ended.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A place on the board.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Tile {
    /// A letter that is still to find.
    Hidden,
    /// A letter that was found, with its case and accents.
    Letter { text: String },
    /// A space, a digit, punctuation or a foreign letter, which is shown from the start.
    Given { text: String },
    /// A letter that was still hidden when the game was lost.
    Unsolved { text: String },
}

/// A letter of the alphabet.
#[derive(Debug, Serialize, Tsify)]
pub struct Key {
    /// In lower case.
    letter: char,
    /// As the language writes it: `İ` for the Turkish `i`.
    capital: char,
    #[tsify(type = r#""untried" | "hit" | "miss""#)]
    state: &'static str,
}

impl From<core::Status> for Status {
    fn from(status: core::Status) -> Self {
        match status {
            core::Status::Playing => Self::Playing,
            core::Status::Won => Self::Won,
            _ => Self::Lost,
        }
    }
}

impl From<&Hangman> for View {
    fn from(game: &Hangman) -> Self {
        let view = game.view();
        Self {
            status: view.status().into(),
            board: view.board().into(),
            tiles: tiles(&view),
            keys: keys(&view),
            language: view.alphabet().language().map(String::from),
            category: view.category().map(String::from),
            clue: view.clue().map(String::from),
            can_show_clue: view.can_show_clue(),
            can_hint: view.can_hint(),
            hint_cost: view.hint_cost(),
            hints_used: view.hints_used(),
            lives: view.lives(),
            lives_left: view.lives_left(),
            gallows: view.gallows(GALLOWS_PIECES),
            hits: view.hits().into(),
            misses: view.misses().into(),
            wrong_guesses: view.wrong_guesses().into(),
            is_evil: view.is_evil(),
            answer: view.answer().map(String::from),
        }
    }
}

fn tiles(view: &core::View) -> Vec<Tile> {
    let solved = solved(view);
    let mut answer = solved.iter().flat_map(core::View::tiles);
    let is_letter = |text: &str| text.starts_with(|c| !view.alphabet().fold(c).is_empty());
    let tile = |shown| match (shown, answer.next().flatten()) {
        (Some(text), _) if is_letter(text) => Tile::Letter { text: text.into() },
        (Some(text), _) => Tile::Given { text: text.into() },
        (None, Some(text)) => Tile::Unsolved { text: text.into() },
        (None, None) => Tile::Hidden,
    };
    view.tiles().map(tile).collect()
}

/// The board of a finished game in full. Only the core knows how an answer falls into places.
fn solved(view: &core::View) -> Option<core::View> {
    let answer = view.answer()?;
    let mut game = Hangman::new(Puzzle::new(answer).ok()?.into(), 0);
    game.solve(answer).ok()?;
    Some(game.view())
}

fn keys(view: &core::View) -> Vec<Key> {
    let key = |&letter| Key {
        letter,
        capital: view.alphabet().upper(letter),
        state: match (view.hits().contains(&letter), view.misses().contains(&letter)) {
            (true, _) => "hit",
            (_, true) => "miss",
            _ => "untried",
        },
    };
    view.alphabet().letters().iter().map(key).collect()
}
