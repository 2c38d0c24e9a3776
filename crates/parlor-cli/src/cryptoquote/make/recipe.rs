//! The flags that say what kind of puzzle to make, where a row of the file does not.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cryptoquote_core::{Alphabet, Attribution, Form, KeyKind, Model, Notation, Recipe, Setter};

use crate::cryptoquote::model;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Puzzles (a table's own columns come first)")]
#[command(group = clap::ArgGroup::new("kind").args(["k1", "k2", "k3", "k4", "caesar", "atbash", "affine"]))]
pub struct Flags {
    /// The quotations' language, such as es for an alphabet with Ñ
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: Alphabet,
    /// Rate and look for second readings with this model, in its alphabet [default: the built-in
    /// one for en, es or de, and none for other languages]
    #[arg(long, value_name = "FILE", conflicts_with = "language")]
    pub model: Option<PathBuf>,
    /// Hide the word breaks: Patristocrats, in groups of five
    #[arg(long)]
    no_spaces: bool,
    /// Print numbers in place of the cipher letters
    #[arg(long)]
    numbers: bool,
    /// Print symbols in place of the cipher letters
    #[arg(long, conflicts_with = "numbers")]
    symbols: bool,
    /// Where each quotation's author is named
    #[arg(long, value_name = "HOW", default_value = "hidden")]
    author: Author,
    /// Start each puzzle with this many helpful letters in place
    #[arg(long, value_name = "N", default_value_t = 0)]
    given: u32,
    /// Also give the letters that settle a second reading
    #[arg(long)]
    settle: bool,
    /// Key the plain alphabet with a word [default: a random key]
    #[arg(long, value_name = "WORD")]
    k1: Option<String>,
    /// Key the cipher alphabet with a word
    #[arg(long, value_name = "WORD")]
    k2: Option<String>,
    /// Key both alphabets with one word
    #[arg(long, value_name = "WORD")]
    k3: Option<String>,
    /// Key each alphabet with a word of its own
    #[arg(long, value_name = "PLAIN,CIPHER", value_parser = two_words)]
    k4: Option<String>,
    /// Move each letter on by the shift
    #[arg(long)]
    caesar: bool,
    /// Turn the alphabet backwards
    #[arg(long)]
    atbash: bool,
    /// Turn the letter at place x into the one at multiplier × x + shift, with A at 0
    #[arg(long)]
    affine: bool,
    /// The affine key's multiplier [default: the seed picks for each puzzle]
    #[arg(long, value_name = "N", requires = "affine")]
    #[arg(conflicts_with_all = ["k1", "k2", "k3", "k4", "caesar", "atbash"])]
    multiplier: Option<u32>,
    /// The key's shift. A keyed cipher alphabet moves this far to the right, or on until no letter
    /// stands for itself [default: the seed picks for each puzzle]
    #[arg(long, value_name = "N", requires = "kind", conflicts_with = "atbash")]
    shift: Option<u32>,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Author {
    /// Only with the answer
    Hidden,
    /// Under the puzzle
    Printed,
    /// As the puzzle's last words
    Enciphered,
}

fn two_words(words: &str) -> Result<String> {
    let (_, cipher) = words.split_once(',').context("give two words, as in APPLE,PEAR")?;
    ensure!(!cipher.contains(','), "give only two words");
    Ok(words.into())
}

impl Flags {
    /// A setter whose models are loaded and whose key is sound, and the file's alphabet.
    pub fn setter(&self) -> Result<(Setter, Alphabet)> {
        let own = self.model.as_deref().map(model::read).transpose()?;
        let alphabet = own.as_ref().map_or(&self.language, Model::alphabet).clone();
        let recipe = self.key().with_alphabet(alphabet.clone());
        recipe.check().with_context(|| format!("--{}", recipe.kind()).to_lowercase())?;
        let recipe = recipe
            .with_form(if self.no_spaces { Form::Patristocrat } else { Form::Aristocrat })
            .with_notation(match self {
                Self { numbers: true, .. } => Notation::Numbers,
                Self { symbols: true, .. } => Notation::Symbols,
                _ => Notation::Letters,
            })
            .with_attribution(match self.author {
                Author::Hidden => Attribution::Hidden,
                Author::Printed => Attribution::Printed,
                Author::Enciphered => Attribution::Enciphered,
            })
            .with_givens(self.given);
        let models = own.into_iter().chain([Model::english(), Model::spanish(), Model::german()]);
        Ok((
            models.fold(Setter::new(recipe).with_settling(self.settle), Setter::with_model),
            alphabet,
        ))
    }

    fn key(&self) -> Recipe {
        let of_kind = |kind| Recipe::new().with_kind(kind);
        let recipe = match self {
            Self { k1: Some(word), .. } => of_kind(KeyKind::K1).with_keyword(word),
            Self { k2: Some(word), .. } => of_kind(KeyKind::K2).with_keyword(word),
            Self { k3: Some(word), .. } => of_kind(KeyKind::K3).with_keyword(word),
            Self { k4: Some(words), .. } => of_kind(KeyKind::K4).with_keyword(words),
            Self { caesar: true, .. } => of_kind(KeyKind::Caesar),
            Self { atbash: true, .. } => of_kind(KeyKind::Atbash),
            Self { affine: true, .. } => of_kind(KeyKind::Affine),
            _ => Recipe::new(),
        };
        let recipe = self.multiplier.into_iter().fold(recipe, Recipe::with_multiplier);
        self.shift.into_iter().fold(recipe, Recipe::with_shift)
    }
}
