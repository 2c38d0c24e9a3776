//! What kind of puzzle to make of a quotation.

use cryptoquote_core::{self as core, Alphabet, KeyKind, Recipe, RecipeError, Setup, SetupError};
use parlor_js_shared::{Fault, Result, Text};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::names::{Attribution, Form, Notation};

/// What kind of puzzle to make. A table's row may say otherwise in its own columns.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PuzzleOptions {
    /// It picks the key and the given letters, so keep it from the player. By default it is random.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    pub seed: Option<u64>,
    /// One of `languages()`: by default that of the quotations, or else "en".
    #[tsify(optional)]
    language: Option<String>,
    /// By default it is random, with no letter that stands for itself.
    #[tsify(optional)]
    pub key: Option<Key>,
    #[tsify(optional)]
    form: Option<Form>,
    #[tsify(optional)]
    notation: Option<Notation>,
    #[tsify(optional)]
    attribution: Option<Attribution>,
    /// How many helpful letters are in place from the start.
    #[tsify(optional)]
    given: Option<u32>,
    /// Plain letters that are in place from the start, besides those.
    #[tsify(optional)]
    given_letters: Option<String>,
}

/// How to build a key. The seed picks a shift or a multiplier that is left out.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Key {
    Random {},
    /// The cipher letters for the alphabet's letters, in order.
    Letters {
        letters: String,
    },
    Caesar {
        #[tsify(optional)]
        shift: Option<u32>,
    },
    Atbash {},
    Affine {
        #[tsify(optional)]
        multiplier: Option<u32>,
        #[tsify(optional)]
        shift: Option<u32>,
    },
    K1(Keyed),
    K2(Keyed),
    K3(Keyed),
    K4(Keyed),
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Keyed {
    /// A K4 has two, as `PLAIN,CIPHER`.
    keyword: String,
    #[tsify(optional)]
    shift: Option<u32>,
}

impl Key {
    fn recipe(&self) -> Recipe {
        let of = |kind, shift: Option<u32>| {
            shift.into_iter().fold(Recipe::new().with_kind(kind), Recipe::with_shift)
        };
        let keyed = |kind, it: &Keyed| of(kind, it.shift).with_keyword(&it.keyword);
        match self {
            Self::Random {} | Self::Letters { .. } => Recipe::new(),
            Self::Caesar { shift } => of(KeyKind::Caesar, *shift),
            Self::Atbash {} => of(KeyKind::Atbash, None),
            Self::Affine { multiplier, shift } => multiplier
                .iter()
                .copied()
                .fold(of(KeyKind::Affine, *shift), Recipe::with_multiplier),
            Self::K1(it) => keyed(KeyKind::K1, it),
            Self::K2(it) => keyed(KeyKind::K2, it),
            Self::K3(it) => keyed(KeyKind::K3, it),
            Self::K4(it) => keyed(KeyKind::K4, it),
        }
    }
}

impl PuzzleOptions {
    /// A recipe whose key is sound. `usual` is the alphabet if no language is named.
    pub fn recipe(&self, usual: Option<&Alphabet>) -> Result<Recipe> {
        let named = self.language.as_deref().map(alphabet).transpose()?;
        let recipe = (self.key.as_ref().map(Key::recipe).unwrap_or_default())
            .with_alphabet(named.or_else(|| usual.cloned()).unwrap_or_else(Alphabet::english))
            .with_form(self.form.map(Into::into).unwrap_or_default())
            .with_notation(self.notation.map(Into::into).unwrap_or_default())
            .with_attribution(self.attribution.map(Into::into).unwrap_or_default())
            .with_givens(self.given.unwrap_or(0));
        recipe.check().map_err(|error| Fault::argument("options.key", error))?;
        Ok(recipe)
    }

    /// Follows a recipe, and then the options that no recipe holds. `name` is the argument that
    /// the quotation came in.
    pub fn setup(
        &self,
        name: &str,
        recipe: &Recipe,
        quotation: core::Quotation,
        seed: u64,
    ) -> Result<Setup> {
        let mut setup = recipe.setup(quotation, seed).map_err(|error| unmade(name, error))?;
        if let (Some(Key::Letters { letters }), None) = (&self.key, setup.key()) {
            let key = core::Key::from_letters(setup.alphabet(), letters).map_err(SetupError::from);
            setup = (key.and_then(|key| setup.with_key(key)))
                .map_err(|error| Fault::argument("options.key", error))?;
        }
        (setup.with_given_letters(self.given_letters.as_deref().unwrap_or_default()))
            .map_err(|error| Fault::argument("options.givenLetters", error))
    }
}

pub fn unmade(name: &str, error: RecipeError) -> Fault {
    Fault::new("badPuzzle", error).with("argument", name)
}

pub fn alphabet(language: &str) -> Result<Alphabet> {
    Alphabet::for_language(language).map_err(|error| Fault::new("unknownLanguage", error))
}

/// The codes of the languages that have an alphabet.
#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    Alphabet::languages().map(String::from).collect()
}

#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(name: &str, language: &Text) -> Result<String> {
    Ok(alphabet(&language.read(name)?)?.language().unwrap_or_default().into())
}
