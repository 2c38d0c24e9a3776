//! Reading a cryptogram from its cipher text alone.

use std::collections::BTreeMap;

use cryptoquote_core::{self as core, Model, SolveError, Solver};
use parlor_js_shared::{Fault, Result, Text, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::model::InnerModel;
use crate::names::{KeyKind, Notation};

/// What is known of a cryptogram, and how hard to search.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SearchOptions {
    /// Pinned signs or words: `{ Q: "H", JVO: "ARE", "20-8-5": "THE", "★": "E" }`.
    #[tsify(optional, type = "Readonly<Record<string, string>>")]
    known: Option<BTreeMap<String, String>>,
    /// What the cipher is written in. By default it is told from the text.
    #[tsify(optional)]
    notation: Option<Notation>,
    /// Whether the text's spaces are its word breaks. By default it is told from the text.
    #[tsify(optional)]
    word_breaks: Option<bool>,
    /// Says that no letter stands for itself.
    #[tsify(optional)]
    no_self: Option<bool>,
    /// Also looks for the key's structure, which can take a few times as long as the solve.
    #[tsify(optional)]
    key_shape: Option<bool>,
    /// The most readings to give: from 1 to 100, and 5 by default.
    #[tsify(optional)]
    readings: Option<u32>,
    /// The most steps to take: up to 1,000 million, and 20 million by default.
    #[tsify(optional)]
    budget: Option<u32>,
}

/// What the solver made of a cryptogram. It speaks in the text's own signs.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The best reading, with the case, punctuation and line breaks of the cipher text.
    text: String,
    /// The same, cut up so that each sign can be drawn under its letter.
    pieces: Vec<Piece>,
    /// The signs that differ in some reading less than five bits behind the best.
    unsure: Vec<String>,
    /// The best comes first.
    readings: Vec<Reading>,
    /// The key's structure, if that was asked for and it plainly has one.
    key_shape: Option<KeyShape>,
    notation: Notation,
    has_word_breaks: bool,
    /// The clues that the text itself gives, such as `C=Y`.
    #[tsify(type = "Record<string, string>")]
    clues: BTreeMap<String, String>,
    /// Whether the budget ran out, so that a larger one might find a better reading.
    is_cut_short: bool,
}

/// A letter of a reading with the sign that it was read from, or what was not enciphered.
#[derive(Debug, Serialize, Tsify)]
pub struct Piece {
    text: String,
    sign: Option<String>,
}

/// One way to read a cryptogram.
#[derive(Debug, Serialize, Tsify)]
pub struct Reading {
    text: String,
    /// How unlikely it is. One bit more is half as likely.
    bits: f64,
    /// The plain letter of each sign.
    #[tsify(type = "Record<string, string>")]
    letters: BTreeMap<String, String>,
}

/// The structure of a key.
#[derive(Debug, Serialize, Tsify)]
pub struct KeyShape {
    #[serde(rename = "type")]
    kind: KeyKind,
    /// The words that give a keyed alphabet, the likeliest first. `?` is a letter that is unknown.
    keywords: Vec<String>,
    multiplier: Option<u32>,
    shift: Option<u32>,
    /// Such as `Caesar, shift 3` or `K2, keyword MEADOW`.
    description: String,
}

impl SearchOptions {
    fn check(&self) -> Result<()> {
        if self.readings.is_some_and(|it| !(1..=Solver::MAX_READINGS).contains(&(it as usize))) {
            let reason = format_args!("it must be from 1 to {}", Solver::MAX_READINGS);
            return Err(Fault::argument("options.readings", reason));
        }
        if self.budget.is_some_and(|budget| budget > Solver::MAX_BUDGET) {
            let reason = format_args!("it must be at most {}", Solver::MAX_BUDGET);
            return Err(Fault::argument("options.budget", reason));
        }
        Ok(())
    }

    fn solver<'m>(&self, model: &'m Model) -> Solver<'m> {
        let mut solver = Solver::new(model).with_no_self(self.no_self.unwrap_or(false));
        for (cipher, plain) in self.known.iter().flatten() {
            solver = solver.with_crib(cipher, plain);
        }
        solver = self.notation.map(Into::into).into_iter().fold(solver, Solver::with_notation);
        solver = self.word_breaks.into_iter().fold(solver, Solver::with_word_breaks);
        solver =
            self.readings.map(|it| it as usize).into_iter().fold(solver, Solver::with_readings);
        self.budget.into_iter().fold(solver, Solver::with_budget)
    }
}

/// Refuses bad arguments before megabytes are fetched for them.
#[wasm_bindgen(js_name = checkSearch)]
pub fn check_search(text: &Text, options: Ts<SearchOptions>) -> Result<()> {
    text.read("text")?;
    read("options", &options)?.check()
}

#[wasm_bindgen]
impl InnerModel {
    pub fn solve(&self, text: &Text, options: Ts<SearchOptions>) -> Result<Ts<Solution>> {
        let options = read("options", &options)?;
        options.check()?;
        let solver = options.solver(&self.0);
        let solution = solver.solve_printed(&text.read("text")?).map_err(unsolved)?;
        let is_wanted = options.key_shape == Some(true);
        let shape = is_wanted.then(|| solver.key_shape(solution.best())).flatten();
        Ok(write(&Solution::of(&solution, shape, &self.0)))
    }

    #[wasm_bindgen(js_name = wordsThatFit)]
    pub fn words_that_fit(&self, word: &Text, options: Ts<SearchOptions>) -> Result<Vec<String>> {
        let options = read("options", &options)?;
        let mut solver = options.solver(&self.0);
        for (cipher, plain) in options.known.iter().flatten() {
            let letters = cipher.parse().and_then(|cipher| Ok((cipher, plain.parse()?)));
            let (cipher, plain) = letters
                .map_err(|_| Fault::argument("options.known", "pin one letter at a time"))?;
            solver = solver.with_known(cipher, plain).map_err(unsolved)?;
        }
        Ok(solver.words_that_fit(&word.read("word")?))
    }
}

impl Solution {
    fn of(solution: &core::Solution, shape: Option<core::KeyShape>, model: &Model) -> Self {
        let sign = |cipher| String::from(solution.sign(cipher).unwrap_or_default());
        let reading = |reading: &core::Reading| {
            // Collecting into a tree would bring in a sort, which shows in the module's size.
            let mut letters = BTreeMap::new();
            letters.extend(reading.letters().iter().map(|it| (sign(it.0), it.1.into())));
            let bits = f64::from(reading.cost()) / f64::from(core::Reading::BIT);
            Reading { text: reading.text().into(), bits, letters }
        };
        let mut clues = BTreeMap::new();
        clues.extend(solution.clues().map(|(cipher, plain)| (cipher.into(), plain.into())));
        Self {
            text: solution.best().text().into(),
            pieces: pieces(solution, model),
            unsure: solution.unsure().iter().copied().map(sign).collect(),
            readings: solution.readings().iter().map(reading).collect(),
            key_shape: shape.map(|shape| {
                let (multiplier, shift) = shape.multiplier_and_shift().unzip();
                let (keywords, description) = (shape.keywords().into(), shape.to_string());
                KeyShape { kind: shape.kind().into(), keywords, multiplier, shift, description }
            }),
            notation: solution.notation().into(),
            has_word_breaks: solution.has_word_breaks(),
            clues,
            is_cut_short: solution.is_cut_short(),
        }
    }
}

fn pieces(solution: &core::Solution, model: &Model) -> Vec<Piece> {
    let (best, head, tail) = (solution.best(), solution.heading(), solution.credit());
    let letter = |character: char| {
        let plain = model.alphabet().upper(character);
        let cipher = best.letters().iter().find(|it| it.1 == plain).map(|it| it.0);
        let sign = cipher.and_then(|cipher| solution.sign(cipher)).map(String::from);
        Piece { text: character.into(), sign }
    };
    let clear = |text: &str| (!text.is_empty()).then(|| Piece { text: text.into(), sign: None });
    let body = best.text().get(head.len()..best.text().len() - tail.len()).unwrap_or_default();
    clear(head).into_iter().chain(body.chars().map(letter)).chain(clear(tail)).collect()
}

fn unsolved(error: SolveError) -> Fault {
    let code = match error {
        SolveError::NoLetters | SolveError::TooLong | SolveError::TooManySigns { .. } => {
            "badCryptogram"
        }
        SolveError::NotALetter { .. }
        | SolveError::NoSuchSign { .. }
        | SolveError::CribLength { .. } => "badClue",
        SolveError::Contradiction { .. }
        | SolveError::CribContradiction { .. }
        | SolveError::StandsForItself { .. } => "contradiction",
        _ => "other",
    };
    Fault::new(code, error)
}
