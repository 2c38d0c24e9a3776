//! What a path leads to, and the one way of writing there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::draft::{self, Draft};
use crate::read::read_start;

/// The most characters that a file system takes in a name.
const LONGEST_NAME: usize = 255;

/// Replaces a file whole or not at all, whatever it holds.
///
/// # Errors
/// [`Error::Write`], with the old file left as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Place::find(path)?.write(bytes, || Ok(()))
}

#[derive(Debug, Clone)]
pub(crate) struct Place {
    /// The path as the user knows it.
    pub path: PathBuf,
    /// The file at the end of its links, which may not exist yet. A device or a pipe has none.
    pub file: Option<PathBuf>,
}

impl Place {
    pub fn find(path: &Path) -> Result<Self, Error> {
        let file = follow(path).map_err(Error::writing(path))?;
        if let Some(file) = &file {
            draft::sweep(file);
        }
        Ok(Self { path: path.to_owned(), file })
    }

    /// Fails as a write would, but changes nothing.
    pub fn rehearse(&self) -> Result<(), Error> {
        self.file.as_deref().map_or(Ok(()), |file| self.draft(file).map(drop))
    }

    /// The file's bytes, up to just past the limit. There are none if there is no file.
    pub fn contents(&self) -> Result<Vec<u8>, Error> {
        let Some(file) = &self.file else { return Ok(Vec::new()) };
        match File::open(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            opened => opened.and_then(read_start).map_err(Error::reading(&self.path)),
        }
    }

    /// Writes the bytes, unless `last_check` objects at the moment before the old file goes.
    pub fn write(
        &self,
        bytes: &[u8],
        last_check: impl FnOnce() -> Result<(), Error>,
    ) -> Result<(), Error> {
        let failed = Error::writing(&self.path);
        let Some(file) = &self.file else {
            let stream = File::options().append(true).open(&self.path);
            return stream.and_then(|mut stream| stream.write_all(bytes)).map_err(failed);
        };
        let draft = self.draft(file)?.fill(bytes).map_err(&failed)?;
        last_check()?;
        draft.take_place().map_err(failed)
    }

    fn draft<'a>(&self, file: &'a Path) -> Result<Draft<'a>, Error> {
        // A rename asks only the folder's leave, so it would replace a file that is read-only.
        match File::options().append(true).open(file) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Draft::beside(file),
        }
        .map_err(Error::writing(&self.path))
    }
}

fn follow(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        // `/dev/stdout` may lead to a file that has no name, and so nothing to rename over.
        Ok(found) => Ok(fs::canonicalize(path).ok().filter(|_| found.is_file())),
        // A loop of links is another error, so this comes to an end.
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            let name = path.file_name().filter(|_| !is_folder).ok_or(error)?;
            // Some systems say only that such a name is not there, and a draft's own is shorter.
            if name.to_string_lossy().chars().count() > LONGEST_NAME {
                return Err(ErrorKind::InvalidFilename.into());
            }
            let folder = fs::canonicalize(Path::new(".").join(path).with_file_name(""))?;
            match fs::read_link(path) {
                Ok(link) => follow(&folder.join(link)),
                Err(_) => Ok(Some(folder.join(name))),
            }
        }
        Err(error) => Err(error),
    }
}
