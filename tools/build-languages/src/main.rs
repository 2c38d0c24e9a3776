//! Rebuilds the data of `parlor-spanish` and `parlor-german` byte for byte from their sources.

extern crate alloc;

mod language;
#[path = "../../../crates/cryptoquote-core/src/solver/model/layout.rs"]
#[expect(dead_code, reason = "some of it is for reading a model")]
mod layout;
mod model;
mod sources;
mod spanish;
mod vocabulary;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use language::LANGUAGES;
use sources::Sources;

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Rebuilds the data of parlor-spanish and parlor-german. Run tools/build-languages/fetch first,
/// and install the packages wspanish and scowl.
#[derive(Parser)]
struct Args {
    /// Write nothing, and fail if a file differs from what the sources give
    #[arg(long)]
    check: bool,
    /// Where Debian's word lists are installed
    #[arg(long, value_name = "DIR", default_value = "/usr/share/dict")]
    dict: PathBuf,
    /// Build only this language: es or de
    #[arg(value_parser = LANGUAGES.map(|language| language.code))]
    only: Option<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let workspace = Path::new(WORKSPACE);
    for language in &LANGUAGES {
        if args.only.as_ref().is_some_and(|code| code != language.code) {
            continue;
        }
        let sources = Sources::read(language, &workspace.join("target/sources"), &args.dict)?;
        let words = vocabulary::gather(language, &sources);
        let files = [
            ("words.txt", vocabulary::list(&words).into_bytes()),
            ("model.bin", model::build(language, &words)),
        ];
        for (name, bytes) in files {
            let name = format!("crates/{}/data/{name}", language.package);
            let path = workspace.join(&name);
            if args.check {
                let stored = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
                ensure!(stored == bytes, "{name} differs from what the sources give");
            } else {
                fs::write(&path, &bytes).with_context(|| format!("cannot write {name}"))?;
            }
            println!("{name}: {} bytes", bytes.len());
        }
    }
    Ok(())
}
