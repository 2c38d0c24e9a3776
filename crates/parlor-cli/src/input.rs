//! Reading a file or standard input.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

/// The path that stands for standard input. It suits a `default_value`.
pub const STDIN: &str = "-";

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

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { "standard input".into() } else { path.display().to_string() }
}
