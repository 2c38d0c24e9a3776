//! Quotations: a program's own, those of a user's file, and the built-in ones.

use cryptoquote_core::{self as core, Alphabet, ReadError, Recipe, unbundled};
use parlor_js_shared::{Fault, Result, Text, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::names::Layout;
use crate::recipe::alphabet;

/// The text of a puzzle, with who said it and where.
#[derive(Debug, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Quotation {
    /// At most 10,000 characters. Line breaks are kept.
    text: String,
    #[tsify(optional, type = "string | null")]
    author: Option<String>,
    /// The work that it comes from, such as `Walden, 1854`.
    #[tsify(optional, type = "string | null")]
    source: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct QuotationList(Vec<Quotation>);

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

/// What a file's owner should know of how it was read.
#[derive(Debug, Serialize, Tsify)]
pub struct FileWarning {
    #[serde(rename = "type")]
    #[tsify(type = r#""unplayable" | "repeated" | "assumed""#)]
    kind: &'static str,
    line: usize,
    message: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FileWarnings(Vec<FileWarning>);

impl From<&core::Quotation> for Quotation {
    fn from(quotation: &core::Quotation) -> Self {
        Self {
            text: quotation.text().into(),
            author: quotation.author().map(String::from),
            source: quotation.source().map(String::from),
        }
    }
}

/// A quotation that was given as an object, or as a string with an optional ` -- Author`.
pub fn given(name: &str, value: &JsValue) -> Result<core::Quotation> {
    let made = if value.is_object() {
        let Quotation { text, author, source } = read(name, &Ts::new_unchecked(value.clone()))?;
        core::Quotation::new(&text)
            .and_then(|it| it.with_author(&author.unwrap_or_default()))
            .and_then(|it| it.with_source(&source.unwrap_or_default()))
    } else {
        value.unchecked_ref::<Text>().read(name)?.parse()
    };
    made.map_err(|error| Fault::new("badPuzzle", error).with("argument", name))
}

#[wasm_bindgen]
#[derive(Debug, Clone)]
pub struct InnerQuotations {
    pub(crate) list: core::Quotations,
    pub(crate) alphabet: Option<Alphabet>,
}

impl InnerQuotations {
    pub(crate) fn read_with(
        options: &Ts<FileOptions>,
        reader: &dyn Fn(&str, &Alphabet, core::Layout) -> Result<core::Quotations, ReadError>,
    ) -> Result<Self> {
        let FileOptions { name, language, layout } = read("options", options)?;
        let alphabet = language.as_deref().map(alphabet).transpose()?;
        let list = reader(
            &name.unwrap_or_default(),
            &alphabet.clone().unwrap_or_else(Alphabet::any_script),
            layout.map(Into::into).unwrap_or_default(),
        );
        Ok(Self { list: list.map_err(Fault::bad_file)?, alphabet })
    }

    /// Those that make no puzzle. A list with no language may yet be played in any.
    fn unplayable(&self) -> impl Iterator<Item = FileWarning> {
        let usual = self.alphabet.clone().unwrap_or_else(Alphabet::english);
        let others: Vec<_> = (Alphabet::languages().filter(|_| self.alphabet.is_none()))
            .filter_map(|language| Alphabet::for_language(language).ok())
            .collect();
        (1..).zip(self.list.iter()).filter_map(move |(number, quotation)| {
            let make = |alphabet: &Alphabet| {
                let recipe = Recipe::new().with_alphabet(alphabet.clone());
                self.list.recipe_of(number)?.or(&recipe).setup(quotation.clone(), 0)
            };
            let message = make(&usual).err()?.to_string();
            let line = self.list.line_of(number)?;
            let is_hopeless = others.iter().all(|alphabet| make(alphabet).is_err());
            is_hopeless.then_some(FileWarning { kind: "unplayable", line, message })
        })
    }
}

#[wasm_bindgen]
impl InnerQuotations {
    #[wasm_bindgen(js_name = ofList)]
    pub fn of_list(values: Vec<JsValue>, options: Ts<FileOptions>) -> Result<Self> {
        let check = |(index, value)| given(&format!("quotations[{index}]"), value);
        let list = values.iter().enumerate().map(check).collect::<Result<_>>()?;
        let list =
            unbundled::from_list(list).map_err(|error| Fault::argument("quotations", error))?;
        Self::read_with(&options, &|_, _, _| Ok(list.clone()))
    }

    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(table: &str, options: Ts<FileOptions>) -> Result<Self> {
        Self::read_with(&options, &|_, _, _| unbundled::quotations(table))
    }

    pub fn size(&self) -> usize {
        self.list.count()
    }

    pub fn language(&self) -> Option<String> {
        self.alphabet.as_ref()?.language().map(String::from)
    }

    pub fn all(&self) -> Ts<QuotationList> {
        write(&QuotationList(self.list.iter().map(Quotation::from).collect()))
    }

    pub fn warnings(&self) -> Ts<FileWarnings> {
        let assumed = self.list.assumptions().iter().map(|assumption| FileWarning {
            kind: "assumed",
            line: assumption.line(),
            message: assumption.text().into(),
        });
        let repeated = self.list.duplicates().into_iter().map(|duplicate| FileWarning {
            kind: "repeated",
            line: duplicate.line,
            message: format!("it repeats the quotation on line {}", duplicate.first_line),
        });
        write(&FileWarnings(assumed.chain(repeated).chain(self.unplayable()).collect()))
    }
}
