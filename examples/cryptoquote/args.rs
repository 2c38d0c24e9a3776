use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use cryptoquote_core::{
    Alphabet, Attribution, Form, Key, KeyKind, Layout, Notation, Quotations, Recipe, Setup,
};
use parlor_examples::read_text;

/// Solve a quotation in which each letter stands for another.
#[derive(Debug, Parser)]
#[command(name = "cryptoquote")]
#[command(group = clap::ArgGroup::new("kind").args(["key", "caesar", "atbash", "affine"]))]
pub struct Args {
    /// A quotation a line, each with an optional " -- Author"; or a fortune file, CSV, JSON or a
    /// workbook
    /// [default: Quotes.txt if it is here, or else the built-in quotations]
    file: Option<PathBuf>,
    /// The cipher letters for A to Z [default: a random key]
    #[arg(long, value_name = "LETTERS")]
    key: Option<String>,
    /// Move each letter on by the same number of places
    #[arg(long)]
    caesar: bool,
    /// Turn the alphabet backwards
    #[arg(long)]
    atbash: bool,
    /// Turn the letter at place x into the one at ax + b
    #[arg(long)]
    affine: bool,
    /// Show numbers in place of the cipher letters
    #[arg(long)]
    numbers: bool,
    /// Show symbols in place of the cipher letters
    #[arg(long, conflicts_with = "numbers")]
    symbols: bool,
    /// Where the author is named [default: only with the answer]
    #[arg(long, value_name = "HOW", value_parser = ["hidden", "printed", "enciphered"])]
    author: Option<String>,
    /// The same seed and puzzle give the same game [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start with this many helpful letters in place
    #[arg(long, value_name = "N", default_value_t = 0)]
    given: u32,
    /// Hide the word breaks: a Patristocrat, in groups of five
    #[arg(long)]
    no_spaces: bool,
    /// The quotations' language, such as es for an alphabet with Ñ; en, es and de are built in
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: Alphabet,
    /// How the file is laid out: lines (each as written), list, table or paragraphs
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = parlor_examples::layout)]
    layout: Layout,
    /// Print the notices of the data that is built in
    #[arg(long)]
    pub credits: bool,
    /// Save to this file after each move, and resume the game that it holds
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

impl Args {
    pub fn key(&self) -> Result<Option<Key>> {
        let key = self.key.as_ref().map(|letters| Key::from_letters(&self.language, letters));
        key.transpose().context("--key")
    }

    pub fn quotations(&self) -> Result<Quotations> {
        let usual = Some(Path::new("Quotes.txt")).filter(|path| path.exists());
        let Some(path) = self.file.as_deref().or(usual) else {
            return Quotations::built_in_for(&self.language)
                .context("quotations are built in for en, es and de; name a FILE");
        };
        read_text(path, |bytes| {
            let quotations = Quotations::from_file_as(
                &path.to_string_lossy(),
                bytes,
                &self.language,
                self.layout,
            )?;
            self.require_a_playable(&quotations).map(|()| quotations)
        })
    }

    /// If no quotation makes a puzzle, this fails with the first one's reason.
    fn require_a_playable(&self, quotations: &Quotations) -> Result<()> {
        let mut setups = (1..=quotations.count()).map(|number| self.setup(quotations, number, 0));
        match setups.next() {
            Some(Err(error)) if !setups.any(|setup| setup.is_ok()) => {
                Err(error.context(format!("line {}", quotations.line_of(1).unwrap_or(1))))
            }
            _ => Ok(()),
        }
    }

    /// The numbered puzzle, as its own row asks for it, and else as the flags do.
    pub fn setup(&self, quotations: &Quotations, number: usize, seed: u64) -> Result<Setup> {
        let quotation = quotations.by_number(number).context("there is no such puzzle")?;
        let recipe = quotations.recipe_of(number)?.or(&self.recipe());
        let setup = recipe.setup(quotation.clone(), seed)?;
        Ok(match self.key()?.filter(|_| setup.key().is_none()) {
            Some(key) => setup.with_key(key)?,
            None => setup,
        })
    }

    fn recipe(&self) -> Recipe {
        let recipe = match self {
            Self { caesar: true, .. } => Recipe::new().with_kind(KeyKind::Caesar),
            Self { atbash: true, .. } => Recipe::new().with_kind(KeyKind::Atbash),
            Self { affine: true, .. } => Recipe::new().with_kind(KeyKind::Affine),
            _ => Recipe::new(),
        };
        let notation = if self.numbers { Notation::Numbers } else { Notation::Letters };
        (recipe.with_alphabet(self.language.clone()).with_givens(self.given))
            .with_form(if self.no_spaces { Form::Patristocrat } else { Form::Aristocrat })
            .with_notation(if self.symbols { Notation::Symbols } else { notation })
            .with_attribution(match self.author.as_deref() {
                Some("printed") => Attribution::Printed,
                Some("enciphered") => Attribution::Enciphered,
                _ => Attribution::Hidden,
            })
    }
}
