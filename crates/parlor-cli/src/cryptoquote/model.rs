//! Choosing the solver's language model, and `parlor cryptoquote train`, which makes one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cryptoquote_core::{Alphabet, Model};
use parlor_files::Kind;

use crate::input;
use crate::output::Output;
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
    Model::built_in(alphabet).with_context(|| {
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
    /// Ordinary text in the language, the more the better; - is standard input
    file: PathBuf,
    /// The language, such as es, de or ru
    #[arg(long, value_name = "CODE")]
    language: Alphabet,
    /// Where to write the model
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

pub fn run(args: &Args, output: &mut Output) -> Result<()> {
    let target = args.force.target(&args.out, KIND, [&args.file])?;
    let name = args.out.display();
    let model = input::read_text(&args.file, |text| Model::from_text(text, &args.language))?;
    target.write(model.as_bytes())?;
    Ok(output.line(format_args!("Wrote {name} ({} bytes)", model.as_bytes().len()))?)
}
