//! The files that commands write. `parlor-files` does the writing; this is the command line's part.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use parlor_files::{Error, Kind, Target};
use same_file::Handle;

use crate::input::STDIN;

/// Flatten this into the arguments of any command that writes a file.
#[derive(Debug, clap::Args)]
pub struct Force {
    /// Replace an output file even if it is not an earlier output of this kind
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Checks where an output is to go. Call it before the work, and write to the result after.
    ///
    /// Not even `--force` lets an output replace one of the inputs that it is made from.
    pub fn target(
        &self,
        path: &Path,
        kind: Kind,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
    ) -> Result<Target> {
        ensure!(path != Path::new(STDIN), "name a file to write, as - stands for standard input");
        if let Some(file) = identity(path) {
            let is_input =
                inputs.into_iter().any(|input| identity(input.as_ref()).as_ref() == Some(&file));
            ensure!(!is_input, "{}: the output would replace an input", path.display());
        }
        Target::check(path, kind, self.force).map_err(|error| match error {
            Error::OtherKind { .. } => anyhow!("{error}; name another file, or add --force"),
            error => error.into(),
        })
    }
}

/// Only a plain file is opened, as a named pipe would wait for its other end.
fn identity(path: &Path) -> Option<Handle> {
    if path == Path::new(STDIN) {
        Handle::stdin().ok()
    } else {
        path.is_file().then(|| Handle::from_path(path).ok())?
    }
}
