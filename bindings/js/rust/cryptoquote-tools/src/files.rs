//! Users' files of quotations.

use cryptoquote_core::{self as core, Assumption, LoadError, unbundled};
use parlor_js_shared::Result;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::quotations::{FileOptions, InnerQuotations};

/// What the module of workbooks writes: the rows and what was assumed, each with its line.
type Workbook = (Vec<(usize, Vec<String>)>, Vec<(usize, String)>);

#[wasm_bindgen]
impl InnerQuotations {
    pub fn parse(bytes: &[u8], options: Ts<FileOptions>) -> Result<Self> {
        Self::read_with(&options, &|name, alphabet, layout| {
            core::Quotations::from_file_as(name, bytes, alphabet, layout)
        })
    }

    #[wasm_bindgen(js_name = ofRows)]
    pub fn of_rows(json: &str, options: Ts<FileOptions>) -> Result<Self> {
        let (rows, assumed): Workbook = serde_json::from_str(json).map_err(LoadError::invalid)?;
        Self::read_with(&options, &|_, _, layout| {
            let assumed = assumed.iter().map(|(line, text)| Assumption::new(*line, text, None));
            unbundled::from_rows(rows.clone(), layout, assumed.collect())
        })
    }
}
