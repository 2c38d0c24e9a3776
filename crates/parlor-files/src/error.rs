use std::io;
use std::path::{Path, PathBuf};

/// Why a file was left as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file that is there cannot be read.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Read {
        /// The path, as it was given.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The system refuses the path or the bytes.
    #[error("cannot write {}: {cause}", path.display())]
    #[non_exhaustive]
    Write {
        /// The path, as it was given.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The path holds something other than an earlier output of this kind.
    #[error("{} exists and is not an earlier {kind}", path.display())]
    #[non_exhaustive]
    OtherKind {
        /// The path, as it was given.
        path: PathBuf,
        /// The name of the kind that was to be written.
        kind: &'static str,
    },
    /// Another program wrote the file after this one read it.
    #[error("another program has changed {} since this one read it", path.display())]
    #[non_exhaustive]
    Changed {
        /// The path, as it was given.
        path: PathBuf,
    },
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}
