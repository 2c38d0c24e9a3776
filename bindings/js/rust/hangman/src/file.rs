//! Users' files, and the languages that they are in.

use hangman_core::{
    self as core, Alphabet, Assumption, LoadError, Pack, PackError, SkipReason, unbundled,
};
use parlor_js_shared::{Fault, Result, Text, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::pack::InnerPack;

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
        Ok((self.name.unwrap_or_default(), alphabet(self.language.as_deref())?, layout))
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

#[derive(Debug, Serialize, Tsify)]
pub struct FileWarnings(Vec<FileWarning>);

/// The codes of the languages that have an alphabet.
#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    Alphabet::languages().map(String::from).collect()
}

#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(language: &Text) -> Result<String> {
    Ok(alphabet(Some(&language.read("language")?))?.language().unwrap_or_default().into())
}

pub fn alphabet(language: Option<&str>) -> Result<Alphabet> {
    language
        .map_or(Ok(Alphabet::any_script()), Alphabet::for_language)
        .map_err(|error| Fault::new("unknownLanguage", error))
}

#[wasm_bindgen]
impl InnerPack {
    pub fn parse(bytes: &[u8], options: Ts<FileOptions>) -> Result<Self> {
        let (name, alphabet, layout) = read("options", &options)?.settle()?;
        Pack::from_file_as(&name, bytes, &alphabet, layout).map(Self).map_err(unreadable)
    }

    /// Reads what the module of workbooks wrote: the rows and what it assumed, each with its line.
    #[wasm_bindgen(js_name = ofRows)]
    pub fn of_rows(json: &str, options: Ts<FileOptions>) -> Result<Self> {
        let (_, alphabet, layout) = read("options", &options)?.settle()?;
        let (rows, assumed): (_, Vec<(usize, String)>) =
            serde_json::from_str(json).map_err(LoadError::invalid)?;
        let assumed = assumed.iter().map(|(line, text)| Assumption::new(*line, text, None));
        unbundled::from_rows(rows, &alphabet, layout, assumed.collect())
            .map(Self)
            .map_err(unreadable)
    }

    pub fn warnings(&self) -> Ts<FileWarnings> {
        let assumed = self.0.assumptions().iter().map(|assumption| FileWarning {
            kind: "assumed",
            line: assumption.line(),
            message: assumption.text().into(),
        });
        let skipped = self.0.skipped().iter().map(|entry| FileWarning {
            kind: match entry.reason {
                SkipReason::Repeat { .. } => "repeated",
                _ => "skipped",
            },
            line: entry.line,
            message: entry.reason.to_string(),
        });
        write(&FileWarnings(assumed.chain(skipped).collect()))
    }
}

fn unreadable(error: PackError) -> Fault {
    match error {
        PackError::FeatureOff { .. } => {
            Fault::bad_file("this is a workbook; read it with Pack.read")
        }
        PackError::AllSkipped(ref first) => Fault::bad_file(&error).with("line", first.line),
        _ => Fault::bad_file(error),
    }
}
