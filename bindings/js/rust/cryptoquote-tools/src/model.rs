//! What the solver knows of a language.

use cryptoquote_core::{Model, ModelError, TrainError};
use parlor_js_shared::{Fault, Result, Source, read};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::recipe::alphabet;

/// Words, each with how often it occurs.
#[derive(Debug, Deserialize, Tsify)]
pub struct WordCounts(#[tsify(type = "readonly (readonly [string, number])[]")] Vec<(String, u64)>);

#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerModel(pub(crate) Model);

#[wasm_bindgen]
impl InnerModel {
    pub fn load(bytes: Vec<u8>) -> Result<Self> {
        Model::from_bytes(bytes).map(Self).map_err(unloaded)
    }

    /// For a built-in model, which stays for good: a sheet then shares its bytes.
    pub fn keep(bytes: Vec<u8>) -> Result<Self> {
        Model::from_bytes(&*bytes.leak()).map(Self).map_err(unloaded)
    }

    pub fn save(&self) -> Vec<u8> {
        self.0.as_bytes().into()
    }

    pub fn language(&self) -> Option<String> {
        self.0.alphabet().language().map(String::from)
    }
}

#[wasm_bindgen(js_name = countText)]
pub fn count_text(source: &Source, language: &str) -> Result<Vec<u8>> {
    stored(Model::from_text(source.read("source")?, &alphabet(language)?))
}

#[wasm_bindgen(js_name = countWords)]
pub fn count_words(counts: Ts<WordCounts>, language: &str) -> Result<Vec<u8>> {
    stored(Model::from_counts(read("counts", &counts)?.0, &alphabet(language)?))
}

fn stored(trained: Result<Model, TrainError>) -> Result<Vec<u8>> {
    Ok(trained.map_err(Fault::bad_file)?.as_bytes().into())
}

fn unloaded(error: ModelError) -> Fault {
    match error {
        ModelError::Version { .. } => Fault::new("newerVersion", error),
        _ => Fault::bad_file(error),
    }
}
