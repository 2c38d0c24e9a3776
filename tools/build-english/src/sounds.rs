//! Reads the pronouncing dictionary that comes with PocketSphinx.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub struct Sounds(String);

impl Sounds {
    pub fn read(share: &Path) -> Result<Self> {
        let path = share.join("pocketsphinx/model/en-us/cmudict-en-us.dict");
        let missing = || format!("cannot read {}: install pocketsphinx-en-us", path.display());
        Ok(Self(fs::read_to_string(&path).with_context(missing)?))
    }

    /// Each way to say each word, as phonemes with spaces between them.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = self.0.lines().filter_map(|line| line.split_once(' '));
        entries.map(|(word, sound)| (word.split('(').next().unwrap_or(word), sound))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(word, _)| word)
    }
}
