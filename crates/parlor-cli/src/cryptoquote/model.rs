//! Choosing the solver's language model, and `parlor cryptoquote train`, which makes one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cryptoquote_core::{Alphabet, Model};
use hangman_core::{Pack, Puzzle};
use parlor_files::Kind;

use crate::input;
use crate::output::{Output, note};
use crate::target::Force;

const KIND: Kind = Kind::new("model", |bytes| bytes.starts_with(b"PARLORLM"));

#[derive(Debug, clap::Args)]
pub struct Choice {
    /// The language of the plain text: en, es or de [default: en, or the model's]
    #[arg(long, value_name = "CODE")]
    language: Option<Alphabet>,
    /// Use a model from `parlor cryptoquote train` instead of a built-in one
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

impl Choice {
    pub fn load(&self) -> Result<Model> {
        let Some(path) = &self.model else {
            return self.language.as_ref().map_or_else(|| Ok(Model::english()), built_in);
        };
        let model = read(path)?;
        let agrees = self.language.as_ref().is_none_or(|language| language == model.alphabet());
        ensure!(agrees, "{}: the model is not of the language of --language", input::name(path));
        Ok(model)
    }
}

/// The built-in model of a language, or an error that says how to make one.
pub fn built_in(alphabet: &Alphabet) -> Result<Model> {
    Model::built_in_for(alphabet).with_context(|| {
        format!(
            "models are built in for en, es and de; for {}, make one with \
             `parlor cryptoquote train` and give it with --model",
            alphabet.language().unwrap_or("another language")
        )
    })
}

pub fn read(path: &Path) -> Result<Model> {
    input::read(path, |bytes| Model::from_bytes(bytes.to_vec()))
}

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Ordinary text in the language, the more the better, or a list of words with counts; - is
    /// standard input
    file: PathBuf,
    /// The file is ordinary text [default: told from the file]
    #[arg(long)]
    text: bool,
    /// The file is a list of words with counts
    #[arg(long, conflicts_with = "text")]
    counts: bool,
    /// The language, such as es, de or ru
    #[arg(long, value_name = "CODE")]
    language: Alphabet,
    /// Where to write the model
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl Args {
    fn train(&self, bytes: &[u8]) -> Result<Model> {
        let list = if self.text { None } else { self.counted_words(bytes)? };
        let Some((list, counts)) = list.as_ref().and_then(|it| Some((it, it.counts()?))) else {
            ensure!(!self.counts, "no counts were found; write a word and its count on each line");
            return Ok(Model::from_text(bytes, &self.language)?);
        };
        if !self.counts {
            let (name, words) = (input::name(&self.file), counts.len());
            note(format_args!(
                "note: {name}: read as {words} words with counts; if it is prose, add --text"
            ));
        }
        let words = list.puzzles().iter().map(Puzzle::answer).zip(counts.iter().copied());
        Ok(Model::from_counts(words, &self.language)?)
    }

    /// The file as a word list, if most of its entries have a count.
    fn counted_words(&self, bytes: &[u8]) -> Result<Option<Pack>> {
        let read = |bytes| Pack::from_file(&input::name(&self.file), bytes, &self.language);
        let is_counted = |list: &Pack| {
            let counts = list.counts().unwrap_or_default();
            2 * counts.iter().filter(|&&count| count > 0).count() > list.puzzles().len()
        };
        let error = match read(bytes) {
            Ok(list) if is_counted(&list) => return Ok(Some(list)),
            // Lists with a space before each count are often named `.csv`.
            Ok(_) => {
                return Ok(Pack::from_text(bytes, &self.language).ok().filter(is_counted));
            }
            Err(error) => error,
        };
        // A list that is too long must not pass for prose.
        let head = bytes.split_inclusive(|&byte| byte == b'\n').take(100).map(<[u8]>::len).sum();
        let is_a_list = self.counts || read(&bytes[..head]).is_ok_and(|list| is_counted(&list));
        if is_a_list { Err(error.into()) } else { Ok(None) }
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<()> {
    let target = args.force.target(&args.out, KIND, [&args.file])?;
    let name = args.out.display();
    let model = input::read_text(&args.file, |bytes| args.train(bytes))?;
    target.write(model.as_bytes())?;
    Ok(output.line(format_args!("Wrote {name} ({} bytes)", model.as_bytes().len()))?)
}
