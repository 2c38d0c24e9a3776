use parlor_core::save::Stored;
use parlor_core::{Checked, LoadError};
use serde::Serialize;

use crate::Result;

/// A value as JSON: for a save, exactly what `serde_json` writes in Rust.
pub fn save(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("no type of ours has a key that is not a string")
}

/// Reads a save, a replay or anything else that has Parlor's envelope.
pub fn load<T: Stored>(text: &str) -> Result<T> {
    Ok(open(text)?)
}

/// Like [`load`], for a caller that looks at the error.
pub fn open<T: Stored>(text: &str) -> Result<T, LoadError> {
    // Notepad and PowerShell put a byte order mark ahead of what they write.
    let checked: Checked<T> =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(LoadError::invalid)?;
    checked.into_result()
}
