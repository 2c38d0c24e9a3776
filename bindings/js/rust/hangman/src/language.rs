//! Languages, by their codes.

use hangman_core::Alphabet;
use parlor_js_shared::{Fault, Result, Text};
use wasm_bindgen::prelude::*;

/// The codes of the languages that have an alphabet.
#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    Alphabet::languages().map(String::from).collect()
}

#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(language: &Text) -> Result<String> {
    Ok(alphabet(Some(&language.read("language")?))?.language().unwrap_or_default().into())
}

pub fn alphabet(language: Option<&str>) -> Result<Alphabet> {
    language
        .map_or(Ok(Alphabet::any_script()), Alphabet::for_language)
        .map_err(|error| Fault::new("unknownLanguage", error))
}
