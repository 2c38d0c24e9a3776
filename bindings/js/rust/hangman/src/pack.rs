//! Puzzles to draw from.

use hangman_core::{self as core, Pack, unbundled};
use parlor_js_shared::{Fault, Result, Text, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::language::alphabet;
use crate::puzzle::{Difficulty, Puzzle};
use crate::word_list::WordList;

/// How to make a pack of your own puzzles.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PackOptions {
    /// One of `languages()`, which says what counts as a letter. By default any script does.
    #[tsify(optional)]
    language: Option<String>,
}

/// Which puzzles to keep. A puzzle must pass all that is given.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    /// In any case.
    #[tsify(optional)]
    category: Option<String>,
    /// As it is labelled. `rated()` labels every puzzle.
    #[tsify(optional)]
    difficulty: Option<Difficulty>,
    /// The number of letters to guess.
    #[tsify(optional)]
    length: Option<usize>,
}

/// How hard a puzzle is for a person. Ratings are free to improve between releases.
#[derive(Debug, Serialize, Tsify)]
pub struct Rating {
    answer: String,
    difficulty: Difficulty,
    /// From 0 to 100.
    score: u32,
    /// The misses of a player who tries the commonest letters first.
    misses: u32,
    /// From 0 to 40, for its least known word. It is null unless the pack is in English.
    rarity: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Puzzles(Vec<Puzzle>);

#[derive(Debug, Serialize, Tsify)]
pub struct Ratings(Vec<Rating>);

#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerPack(pub(crate) Pack);

#[wasm_bindgen]
impl InnerPack {
    #[wasm_bindgen(js_name = ofPuzzles)]
    pub fn of_puzzles(puzzles: Ts<Puzzles>, options: Ts<PackOptions>) -> Result<Self> {
        let alphabet = alphabet(read("options", &options)?.language.as_deref())?;
        let Puzzles(puzzles) = read("puzzles", &puzzles)?;
        let check = |(at, puzzle): (_, &Puzzle)| puzzle.check(&format!("puzzles[{at}]"), &alphabet);
        let puzzles = puzzles.iter().enumerate().map(check).collect::<Result<Vec<_>>>()?;
        Pack::new(puzzles, &alphabet).map(Self).map_err(|error| Fault::argument("puzzles", error))
    }

    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(language: &Text) -> Result<Self> {
        let pack = Pack::built_in_for(&alphabet(Some(&language.read("language")?))?);
        let refusal = || Fault::new("unknownLanguage", "packs are built in for en, de and es");
        pack.map(Self).ok_or_else(refusal)
    }

    /// The pack that the module of files read.
    #[wasm_bindgen(js_name = ofTable)]
    pub fn of_table(table: &str, language: Option<String>) -> Result<Self> {
        let pack = unbundled::from_table(table, &alphabet(language.as_deref())?);
        pack.map(Self).ok_or_else(|| Fault::bad_file("there are no words"))
    }

    pub fn size(&self) -> usize {
        self.0.puzzles().len()
    }

    pub fn language(&self) -> Option<String> {
        self.0.alphabet().language().map(String::from)
    }

    pub fn categories(&self) -> Vec<String> {
        self.0.categories().into_iter().map(String::from).collect()
    }

    pub fn puzzles(&self) -> Ts<Puzzles> {
        write(&Puzzles(self.0.puzzles().iter().map(Puzzle::from).collect()))
    }

    pub fn filter(&self, filter: Ts<Filter>) -> Result<Self> {
        let Filter { category, difficulty, length } = read("filter", &filter)?;
        let category = category.map(|name| name.to_lowercase());
        let kept = self.0.filter(|puzzle| {
            (category.is_none() || puzzle.category().map(str::to_lowercase) == category)
                && difficulty.is_none_or(|wanted| puzzle.difficulty() == Some(wanted.into()))
                && length.is_none_or(|wanted| puzzle.blanks() == wanted)
        });
        kept.map(Self).ok_or_else(|| Fault::new("noPuzzles", "the pack has no such puzzle"))
    }

    #[wasm_bindgen(js_name = withoutOffensiveWords)]
    pub fn without_offensive_words(&self) -> Result<Self> {
        let refusal = || Fault::new("noPuzzles", "every puzzle has an offensive word");
        self.0.without_offensive_words().map(Self).ok_or_else(refusal)
    }

    #[wasm_bindgen(js_name = isLabelled)]
    pub fn is_labelled(&self) -> bool {
        self.0.puzzles().iter().all(|puzzle| puzzle.difficulty().is_some())
    }

    #[wasm_bindgen(js_name = ratesByEnglish)]
    pub fn rates_by_english(&self) -> bool {
        unbundled::rates_by_english(&self.0)
    }

    pub fn rated(&self, english: &WordList) -> Self {
        Self(unbundled::rated(&self.0, english.0))
    }

    pub fn ratings(&self, english: &WordList) -> Ts<Ratings> {
        let describe = |(puzzle, rating): (&core::Puzzle, core::Rating)| Rating {
            answer: puzzle.answer().into(),
            difficulty: rating.difficulty().into(),
            score: rating.score(),
            misses: rating.misses(),
            rarity: rating.rarity(),
        };
        let ratings = self.0.puzzles().iter().zip(unbundled::ratings(&self.0, english.0));
        write(&Ratings(ratings.map(describe).collect()))
    }
}
