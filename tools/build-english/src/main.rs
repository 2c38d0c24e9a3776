//! Rebuilds `crates/parlor-english/data` byte for byte from its sources.

extern crate alloc;

mod classes;
mod genre;
mod grams;
mod held_out;
#[path = "../../../crates/cryptoquote-core/src/solver/model/layout.rs"]
#[expect(dead_code, reason = "some of it is for reading a model")]
mod layout;
mod lists;
mod mixture;
mod model;
mod names;
mod offensive;
mod prune;
mod respellings;
mod scowl;
mod sounds;
mod sphinx;
mod vocabulary;
mod wordnet;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;

const FETCHED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/sources");

/// Rebuilds the data of parlor-english from the packages scowl, pocketsphinx-en-us and wordnet-base,
/// and from what tools/build-languages/fetch gets.
#[derive(Parser)]
struct Args {
    /// Write nothing, and fail if a file differs from what the sources give
    #[arg(long)]
    check: bool,
    /// Where the packages are installed
    #[arg(long, value_name = "DIR", default_value = "/usr/share")]
    share: PathBuf,
    /// The folder of the data [default: crates/parlor-english/data]
    #[arg(long, value_name = "DIR", hide_default_value = true)]
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/parlor-english/data"))]
    data: PathBuf,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let patterns = offensive::Patterns::new();
    let sphinx = sphinx::Sphinx::read(&args.share)?;
    let offensive = lists::offensive(&args.share, &patterns, &sphinx.words)?;
    // With every offensive word listed, the solver cannot offer one as an unknown word.
    let more = sphinx.words.iter().map(String::as_str).chain(offensive.lines());
    let vocabulary = vocabulary::Vocabulary::new(&args.share, more)?;
    let glosses = wordnet::Glosses::read(&args.share, &vocabulary)?;
    let (spoken, sounds) = (sphinx.grams(&vocabulary), sounds::Sounds::read(&args.share)?);
    let draft = model::draft(&vocabulary, &spoken, &glosses, &patterns);
    let names =
        names::build(&args.share, FETCHED.as_ref(), &vocabulary, &spoken, &sounds, &patterns)?;
    let respellings = respellings::build(&vocabulary, &draft.words, &sounds, &patterns);
    let model = draft.into_bytes_with(Some((names, &respellings)));
    let files = [
        ("words.txt", lists::words(&args.share, &patterns)?.into_bytes()),
        ("offensive.txt", offensive.into_bytes()),
        ("model.bin", model),
    ];
    for (name, bytes) in files {
        let path = args.data.join(name);
        if args.check {
            let stored = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
            ensure!(stored == bytes, "{name} differs from what the sources give");
        } else {
            fs::write(&path, &bytes).with_context(|| format!("cannot write {name}"))?;
        }
        println!("{name}: {} bytes", bytes.len());
    }
    Ok(())
}
