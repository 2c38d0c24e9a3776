use std::path::Path;

use crate::Error;
use crate::place::Place;

/// A kind of output: what to call it, and how to know an earlier one.
#[derive(Debug, Clone, Copy)]
pub struct Kind {
    name: &'static str,
    recognizes: fn(&[u8]) -> bool,
}

impl Kind {
    /// `recognizes` gets a file's bytes, or at least the first [`MAX_BYTES`](crate::MAX_BYTES)
    /// of them. It must know what every earlier release wrote, too.
    pub const fn new(name: &'static str, recognizes: fn(&[u8]) -> bool) -> Self {
        Self { name, recognizes }
    }

    /// What a message calls it, such as `"worksheet"`.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

/// A path that an output may be written to: it is free, or holds an empty file, a device or an
/// earlier output of the same kind.
#[derive(Debug, Clone)]
pub struct Target {
    place: Place,
    kind: Kind,
    force: bool,
}

impl Target {
    /// Checks a path, which is best done before the work. With `force`, any file may be replaced.
    ///
    /// # Errors
    /// The path cannot be written, or holds a file of another kind.
    pub fn check(path: &Path, kind: Kind, force: bool) -> Result<Self, Error> {
        let target = Self { place: Place::find(path)?, kind, force };
        target.check_kind()?;
        target.place.rehearse()?;
        Ok(target)
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.place.path
    }

    /// The kind of output that it is for.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether two targets lead to one file, so that the second write would undo the first.
    pub fn is_same_file(&self, other: &Self) -> bool {
        self.place.file.is_some() && self.place.file == other.place.file
    }

    /// Writes the output.
    ///
    /// # Errors
    /// As for [`check`](Self::check), since the work took time. The old file is left as it was.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        self.place.write(bytes, || self.check_kind())
    }

    fn check_kind(&self) -> Result<(), Error> {
        if self.force {
            return Ok(());
        }
        let old = self.place.contents()?;
        if old.is_empty() || (self.kind.recognizes)(&old) {
            return Ok(());
        }
        Err(Error::OtherKind { path: self.path().to_owned(), kind: self.kind.name })
    }
}
