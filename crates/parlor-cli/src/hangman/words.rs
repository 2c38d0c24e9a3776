//! Reading word lists and packs.

use std::path::Path;

use anyhow::{Context, Result};
use hangman_core::{Alphabet, Pack, SkipReason, Solver};

use crate::{input, output};

#[derive(Debug, clap::Args)]
pub struct Language {
    /// The alphabet: cs, da, de, el, en, es, fi, fr, it, nl, no, pl, pt, ru, sv, tr or uk
    /// [default: any script]
    #[arg(long, value_name = "CODE")]
    language: Option<Alphabet>,
    #[command(flatten)]
    file: input::Layout,
}

impl Language {
    pub fn alphabet(&self) -> Alphabet {
        self.language.clone().unwrap_or_default()
    }

    /// Reads a pack in any format.
    pub fn read(&self, path: &Path, alphabet: &Alphabet) -> Result<Pack> {
        let parse =
            |name: &str, bytes: &[u8]| Pack::from_file_as(name, bytes, alphabet, self.file.layout);
        input::read_entries(path, parse, Pack::assumptions)
    }

    /// Reads a pack, and remarks on the entries that cannot be played. Repeats are not worth a remark.
    pub fn read_and_remark(&self, path: &Path, alphabet: &Alphabet) -> Result<Pack> {
        let pack = self.read(path, alphabet)?;
        let mut unplayable = pack
            .skipped()
            .iter()
            .filter(|entry| !matches!(entry.reason, SkipReason::Repeat { .. }));
        if let Some(first) = unplayable.next() {
            let (name, count) = (input::name(path), 1 + unplayable.count());
            output::note(format_args!("{name}: {count} skipped, first {first}"));
        }
        Ok(pack)
    }
}

pub fn solver(words: &Pack, path: &Path) -> Result<Solver> {
    Solver::new(words).with_context(|| input::name(path))
}
