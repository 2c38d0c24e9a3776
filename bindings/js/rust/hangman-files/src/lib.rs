//! Reads users' word lists. The readers are a quarter of hangman's code, and so are a module of
//! their own, which is loaded for the first file.

use hangman_core::{
    self as core, Alphabet, Assumption, LoadError, Pack, PackError, SkipReason, unbundled,
};
use parlor_js_shared::{Fault, Result, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How to read a file.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct FileOptions {
    /// The file's name, whose ending helps to tell its format.
    #[tsify(optional)]
    name: Option<String>,
    /// One of `languages()`. It also names the code page of a file that is not Unicode.
    #[tsify(optional)]
    language: Option<String>,
    /// `"auto"` by default.
    #[tsify(optional)]
    layout: Option<Layout>,
}

impl FileOptions {
    fn settle(self) -> Result<(String, Alphabet, core::Layout)> {
        let layout = match self.layout {
            Some(Layout::Lines) => core::Layout::Lines,
            Some(Layout::List) => core::Layout::List,
            Some(Layout::Table) => core::Layout::Table,
            Some(Layout::Auto) | None => core::Layout::Auto,
        };
        let alphabet = (self.language.as_deref())
            .map_or(Ok(Alphabet::any_script()), Alphabet::for_language)
            .map_err(|error| Fault::new("unknownLanguage", error))?;
        Ok((self.name.unwrap_or_default(), alphabet, layout))
    }
}

/// How the entries of a file are laid out.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    Auto,
    Lines,
    List,
    Table,
}

/// What a file's owner should know of how it was read.
#[derive(Debug, Serialize, Tsify)]
pub struct FileWarning {
    #[serde(rename = "type")]
    #[tsify(type = r#""skipped" | "repeated" | "assumed""#)]
    kind: &'static str,
    line: usize,
    message: String,
}

/// What a file held.
#[derive(Debug, Serialize, Tsify)]
pub struct Contents {
    /// For `hangman_core::unbundled::from_table`.
    table: String,
    /// A file may name its own.
    language: Option<String>,
    warnings: Vec<FileWarning>,
}

/// Reads anything but a workbook.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], options: Ts<FileOptions>) -> Result<Ts<Contents>> {
    let (name, alphabet, layout) = read("options", &options)?.settle()?;
    contents(Pack::from_file_as(&name, bytes, &alphabet, layout))
}

/// Reads what the module of workbooks wrote: the rows and what it assumed, each with its line.
#[wasm_bindgen(js_name = readRows)]
pub fn read_rows(json: &str, options: Ts<FileOptions>) -> Result<Ts<Contents>> {
    let (_, alphabet, layout) = read("options", &options)?.settle()?;
    let (rows, assumed): (_, Vec<(usize, String)>) =
        serde_json::from_str(json).map_err(LoadError::invalid)?;
    let assumed = assumed.iter().map(|(line, text)| Assumption::new(*line, text, None));
    contents(unbundled::from_rows(rows, &alphabet, layout, assumed.collect()))
}

fn contents(read: Result<Pack, PackError>) -> Result<Ts<Contents>> {
    let pack = read.map_err(|error| match &error {
        PackError::AllSkipped(first) => Fault::bad_file(&error).with("line", first.line),
        _ => Fault::bad_file(&error),
    })?;
    let assumed = pack.assumptions().iter().map(|assumption| FileWarning {
        kind: "assumed",
        line: assumption.line(),
        message: assumption.text().into(),
    });
    let skipped = pack.skipped().iter().map(|entry| FileWarning {
        kind: match entry.reason {
            SkipReason::Repeat { .. } => "repeated",
            _ => "skipped",
        },
        line: entry.line,
        message: entry.reason.to_string(),
    });
    Ok(write(&Contents {
        table: unbundled::to_table(&pack),
        language: pack.alphabet().language().map(String::from),
        warnings: assumed.chain(skipped).collect(),
    }))
}
