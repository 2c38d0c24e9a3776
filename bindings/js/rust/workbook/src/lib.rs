//! Takes the cells out of an `.xlsx` or `.ods` file. It is as large as a game, and so is a module
//! of its own, which both word games load when they meet a workbook.

use parlor_js_shared::{Fault, Result, save};
use parlor_text::Alphabet;
use parlor_text::reading::{Schema, Source};
use wasm_bindgen::prelude::*;

/// The rows of the sheet that has a word list, for `hangman_core::unbundled::from_rows`.
#[wasm_bindgen(js_name = wordRows)]
pub fn word_rows(bytes: &[u8]) -> Result<Option<String>> {
    rows(bytes, &hangman_core::unbundled::SCHEMA)
}

/// The rows of the sheet that has quotations, for `cryptoquote_core::unbundled::from_rows`.
#[wasm_bindgen(js_name = quotationRows)]
pub fn quotation_rows(bytes: &[u8]) -> Result<Option<String>> {
    rows(bytes, &cryptoquote_core::unbundled::SCHEMA)
}

/// JSON of the rows and of what was assumed, each with its line. Nothing, if it is no workbook.
fn rows(bytes: &[u8], schema: &Schema) -> Result<Option<String>> {
    let mut assumed = Vec::new();
    let source = Source::read("", bytes, &Alphabet::any_script(), schema, &mut assumed);
    let Source::Sheet(sheet) = source.map_err(Fault::bad_file)? else { return Ok(None) };
    let rows: Vec<_> = sheet.rows().iter().map(|row| (row.line(), row.cells())).collect();
    let assumed: Vec<_> = assumed.iter().map(|it| (it.line(), it.text())).collect();
    Ok(Some(save(&(rows, assumed))))
}
