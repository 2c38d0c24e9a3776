//! A language's words, once they have been fetched.

use hangman_core::unbundled;
use parlor_js_shared::{Fault, Result};
use wasm_bindgen::prelude::*;

use crate::pack::InnerPack;

/// The text of a language's `data/words.txt`. It is loaded once, and stays.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct WordList(pub(crate) &'static str);

#[wasm_bindgen]
impl WordList {
    pub fn keep(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self(String::from_utf8(bytes).map_err(|_| damaged())?.leak()))
    }

    /// For rating a pack that is not in English.
    pub fn empty() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = englishWords)]
    pub fn english_words(&self) -> Result<InnerPack> {
        unbundled::english_words(self.0).map(InnerPack).ok_or_else(damaged)
    }
}

fn damaged() -> Fault {
    Fault::new("dataUnavailable", "the file that was fetched is not the package's word list")
}
