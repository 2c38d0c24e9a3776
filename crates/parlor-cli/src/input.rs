//! Reading a file or standard input.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use parlor_text::{Assumption, Remedy};

use crate::output::note;

/// The path that stands for standard input. It suits a `default_value`.
pub const STDIN: &str = "-";

/// Flatten this into the arguments of any command that reads words or quotations.
#[derive(Debug, clap::Args)]
pub struct Layout {
    /// How the file is laid out: lines (each as written), list, table or paragraphs
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = layout)]
    pub layout: parlor_text::Layout,
}

fn layout(name: &str) -> Result<parlor_text::Layout> {
    parlor_text::Layout::from_name(name).context("choose auto, lines, list, table or paragraphs")
}

/// Reads a file, or standard input for `-`, and parses its bytes. Any error names the file.
pub fn read<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T> {
    let bytes = if path == Path::new(STDIN) {
        parlor_files::read(io::stdin().lock())
    } else {
        File::open(path).and_then(parlor_files::read)
    };
    let parsed = bytes.map_err(Into::into).and_then(|bytes| parse(&bytes).map_err(Into::into));
    parsed.with_context(|| name(path))
}

/// As [`read`], for a command whose `--language` names the file's code page.
pub fn read_text<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T> {
    read(path, parse).map_err(|error| match format!("{error:#}") {
        message if message.ends_with("name its language") => anyhow!("{message} with --language"),
        _ => error,
    })
}

/// Reads words or quotations from a file's name and bytes, and says what the reader assumed.
pub fn read_entries<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(&str, &[u8]) -> Result<T, E>,
    assumptions: fn(&T) -> &[Assumption],
) -> Result<T> {
    let name = name(path);
    let entries = read_text(path, |bytes| parse(&name, bytes))?;
    for assumption in assumptions(&entries) {
        let advice = match assumption.remedy() {
            Some(Remedy::Language) => "; --language CODE changes that".into(),
            Some(Remedy::Layout(layout)) => format!("; --layout {} changes that", layout.name()),
            _ => String::new(),
        };
        note(format_args!("note: {name}: {assumption}{advice}"));
    }
    Ok(entries)
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { "standard input".into() } else { path.display().to_string() }
}
