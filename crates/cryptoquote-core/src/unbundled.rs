//! For Parlor's npm package, which fetches the built-in quotations and the reader of workbooks only
//! when they are needed. It may change in any release.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::reading::Sheet;
use parlor_text::{Assumption, Layout};

pub use crate::quotations::table::SCHEMA;
use crate::{Quotation, Quotations, ReadError};

/// A program's own quotations, each with its number for a line.
///
/// # Errors
/// There are none, or too many.
pub fn from_list(list: Vec<Quotation>) -> Result<Quotations, ReadError> {
    Quotations::gather((1..).zip(list.into_iter().map(Ok)))
}

/// Reads one of this crate's `data/quotations*.tsv`.
///
/// # Errors
/// It is empty, or has a line with no quotation.
pub fn quotations(table: &str) -> Result<Quotations, ReadError> {
    Quotations::from_built_in_table(table)
}

/// Reads the rows of a workbook's sheet, each with its line, after what was assumed to get them.
///
/// # Errors
/// See [`ReadError`].
pub fn from_rows(
    rows: Vec<(usize, Vec<String>)>,
    layout: Layout,
    assumptions: Vec<Assumption>,
) -> Result<Quotations, ReadError> {
    Quotations::noting(|assumed| {
        *assumed = assumptions;
        crate::quotations::table::read(Sheet::from_rows(rows.into_iter())?, layout, assumed)
    })
}
