use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use parlor_files::Document;
use parlor_text::{Assumption, Layout, Remedy};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Reads a file and parses its bytes. Any error names the file.
pub fn read_file<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T> {
    let read = || parse(&parlor_files::read(File::open(path)?)?).map_err(Into::into);
    read().with_context(|| path.display().to_string())
}

/// As [`read_file`], for a game whose `--language` names the file's code page.
pub fn read_text<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T> {
    read_file(path, parse).map_err(|error| match format!("{error:#}") {
        message if message.ends_with("name its language") => anyhow!("{message} with --language"),
        _ => error,
    })
}

/// Parses the value of `--layout`.
pub fn layout(name: &str) -> Result<Layout> {
    Layout::from_name(name).context("choose auto, lines, list, table or paragraphs")
}

/// What a reader assumed about the player's file, each with the flag that changes it.
pub fn remarks(assumptions: &[Assumption]) -> impl Iterator<Item = String> {
    assumptions.iter().map(|assumption| {
        let flag = match assumption.remedy() {
            Some(Remedy::Language) => "--language CODE".into(),
            Some(Remedy::Layout(layout)) => format!("--layout {}", layout.name()),
            _ => return format!("In your file, {assumption}."),
        };
        format!("In your file, {assumption}; {flag} changes that.")
    })
}

/// A JSON save or record. It is never left half written, and never replaces what another copy of
/// the game has written since it was opened.
#[derive(Debug)]
pub struct SaveFile(Document);

impl SaveFile {
    /// Checks that the path can be written. There need be no file yet.
    pub fn open(path: &Path) -> Result<Self> {
        Document::open(path).map(Self).context("cannot save")
    }

    /// What the file holds, if anything. Call it even for a new game, so that no other kind of
    /// file is replaced.
    pub fn load<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let bytes = self.0.contents();
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let loaded = (!json.is_empty()).then(|| serde_json::from_slice(json)).transpose();
        loaded.with_context(|| format!("{}: not a save that can be opened", self.path().display()))
    }

    /// Writes the value, unless it is the one that was last read or written.
    pub fn save(&mut self, value: &impl Serialize) -> Result<()> {
        self.0.write((serde_json::to_string(value)? + "\n").as_bytes()).context("cannot save")
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Whether the two lead to one file.
    pub fn is_same_file(&self, other: &Self) -> bool {
        self.0.is_same_file(&other.0)
    }
}
