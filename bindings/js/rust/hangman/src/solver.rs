//! Which letter to guess.

use hangman_core::{self as core, Solver, SolverError, unbundled};
use parlor_js_shared::{Fault, Result, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::language::alphabet;
use crate::pack::InnerPack;
use crate::word_list::WordList;

/// A game that is played elsewhere.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Position {
    /// With `_` for each hidden letter.
    board: String,
    /// The letters that were guessed wrong.
    #[tsify(optional, type = "readonly string[]")]
    misses: Option<Vec<String>>,
    lives_left: u32,
}

/// How to choose a letter.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SuggestOptions {
    /// `"best"` by default.
    #[tsify(optional)]
    strategy: Option<Strategy>,
}

/// `"quick"` is the likeliest letter. `"best"` looks ahead, for the one that loses the fewest words.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Strategy {
    Quick,
    Best,
}

/// A solver's advice. It is the same on every machine, but free to improve between releases.
#[derive(Debug, Serialize, Tsify)]
pub struct Suggestion {
    /// The letter to guess.
    letter: char,
    /// Every untried letter with its chance of a hit, from 0 to 1: that one, then the likeliest.
    #[tsify(type = "{ letter: string; chance: number }[]")]
    ranking: Vec<core::RankedLetter>,
}

/// The listed words that fit one word of a board.
#[derive(Debug, Serialize, Tsify)]
pub struct Fits {
    /// That part of the board.
    pattern: String,
    /// The commonest first.
    words: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AllFits(Vec<Fits>);

/// All that a solver sees of a game. The call that takes it frees it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Sight(core::View);

impl Sight {
    /// There is nothing to suggest for a game that is over.
    pub fn of(game: &core::Hangman) -> Option<Self> {
        (!game.is_over()).then(|| Self(game.view()))
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerSolver(Solver);

#[wasm_bindgen]
impl InnerSolver {
    #[wasm_bindgen(js_name = ofPack)]
    pub fn of_pack(pack: &InnerPack) -> Result<Self> {
        Solver::new(&pack.0).map(Self).map_err(too_large)
    }

    #[wasm_bindgen(js_name = ofList)]
    pub fn of_list(list: &WordList, language: &str) -> Result<Self> {
        unbundled::solver(list.0, &alphabet(Some(language))?).map(Self).map_err(too_large)
    }

    pub fn sight(&self, position: Ts<Position>) -> Result<Sight> {
        let Position { board, misses, lives_left } = read("position", &position)?;
        let misses = misses.unwrap_or_default().concat();
        core::View::from_pattern(&board, &misses, lives_left, self.0.alphabet())
            .map(Sight)
            .map_err(|error| Fault::new("badPosition", error))
    }

    pub fn suggest(
        &self,
        sight: Sight,
        options: Ts<SuggestOptions>,
    ) -> Result<Option<Ts<Suggestion>>> {
        let strategy = match read("options", &options)?.strategy {
            Some(Strategy::Quick) => core::Strategy::Quick,
            Some(Strategy::Best) | None => core::Strategy::Best,
        };
        let suggestion = self.0.suggest(&sight.0, strategy);
        Ok(suggestion.map(|it| write(&Suggestion { letter: it.letter, ranking: it.ranking })))
    }

    pub fn fits(&self, sight: Sight) -> Ts<AllFits> {
        let own = |fits: core::Fits| Fits {
            pattern: fits.pattern,
            words: fits.words.into_iter().map(String::from).collect(),
        };
        write(&AllFits(self.0.fits(&sight.0).into_iter().map(own).collect()))
    }
}

fn too_large(error: SolverError) -> Fault {
    Fault::new("listTooLarge", error)
}
