//! Reads the sources.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

use crate::language::Language;

pub struct Sources {
    /// The natural logarithm of each token's probability in web text.
    pub web: BTreeMap<String, f64>,
    /// The words of a spelling checker, with their counts in subtitles.
    pub subtitles: BTreeMap<String, f64>,
    /// More words, one a line.
    pub dictionary: String,
    /// Common English words, one a line. Web text in any language has many.
    pub english: String,
}

impl Sources {
    pub fn read(language: &Language, fetched: &Path, dict: &Path) -> Result<Self> {
        let table = |name| fetched.join(format!("{}_{name}.json", language.code));
        let list = |name: &str| read(&dict.join(name), "install wspanish and scowl");
        let english = [10, 20, 35].map(|level| list(&format!("scowl/english-words.{level}")));
        Ok(Self {
            web: json(&table("lexeme_prob"))?,
            subtitles: json(&table("spellchecker"))?,
            dictionary: language.dictionary.map(list).transpose()?.unwrap_or_default(),
            english: english.into_iter().collect::<Result<_>>()?,
        })
    }
}

fn read(path: &Path, remedy: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}: {remedy}", path.display()))
}

fn json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = read(path, "run tools/build-languages/fetch")?;
    serde_json::from_str(&text).with_context(|| path.display().to_string())
}
