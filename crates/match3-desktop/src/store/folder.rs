//! A folder of JSON files that are replaced whole, or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use parlor_core::save::Stored;
use parlor_core::{Checked, LoadError};

use super::problem::{Fault, Problem, Problems};

/// The largest file that is read, in bytes. A profile takes a few thousand.
pub const LARGEST_FILE: u64 = 4 << 20;
/// How many names a file may go under, when those before it hold something that cannot be read.
const MOST_NAMES: u32 = 20;
/// How many milliseconds to wait for another window to finish saving.
const LOCK_PATIENCE: u32 = 1000;

#[derive(Debug)]
pub struct Folder {
    root: PathBuf,
    pub problems: Problems,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root, problems: Problems::default() }
    }

    pub fn read<T: Stored>(&mut self, stem: &str) -> Option<T> {
        self.find(stem).ok()?.1
    }

    /// Replaces a file with what `change` makes of its present contents, while other windows wait.
    ///
    /// Returns the new value, whether or not it could be written.
    pub fn update<T: Stored + PartialEq>(
        &mut self,
        stem: &str,
        change: impl FnOnce(Option<&T>) -> T,
    ) -> T {
        let lock = self.lock();
        let found = self.find(stem);
        let old = found.as_ref().ok().and_then(|(_, old)| old.as_ref());
        let new = change(old);
        if old == Some(&new) {
            self.problems.saved(stem);
            return new;
        }
        let written = lock.and_then(|_held| replace(&found?.0, &new));
        match written {
            Ok(()) => self.problems.saved(stem),
            Err(error) => {
                self.problems.not_saved(stem, Problem::new(&self.root, Fault::NotSaved, error));
            }
        }
        new
    }

    /// The stems of the files whose names start with `prefix`.
    pub fn stems(&self, prefix: &str) -> Vec<String> {
        let names = fs::read_dir(&self.root).into_iter().flatten().flatten();
        let mut stems: Vec<_> = names
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| name.starts_with(prefix) && name.ends_with(".json"))
            .filter_map(|name| Some(name.split_once('.')?.0.to_owned()))
            .collect();
        stems.sort();
        stems.dedup();
        stems
    }

    /// The first of `stem.json`, `stem.2.json` and so on that is readable, and what it holds.
    /// Failing that, the first that is free.
    ///
    /// A file that cannot be read stays where it is, where a later release or a repair finds it.
    fn find<T: Stored>(&mut self, stem: &str) -> io::Result<(PathBuf, Option<T>)> {
        let mut free = None;
        for number in 1..=MOST_NAMES {
            let name =
                if number == 1 { format!("{stem}.json") } else { format!("{stem}.{number}.json") };
            let path = self.root.join(name);
            // An error here is the folder's, so it says nothing against the file.
            if !path.try_exists()? {
                free.get_or_insert(path);
                continue;
            }
            match load(&path) {
                Ok(value) => return Ok((path, Some(value))),
                Err(problem) => self.problems.unreadable(problem),
            }
        }
        Ok((free.ok_or_else(|| io::Error::other("too many unreadable files"))?, None))
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.root)?;
        let lock =
            File::options().create(true).append(true).read(true).open(self.root.join("lock"))?;
        for _ in 0..LOCK_PATIENCE {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                // Some network folders have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            }
        }
        Err(io::Error::other("another window is holding the folder"))
    }
}

fn load<T: Stored>(path: &Path) -> Result<T, Problem> {
    let bytes = read_limited(path).map_err(|error| Problem::new(path, Fault::Damaged, error))?;
    // Notepad puts a byte order mark before a file that it saves.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match serde_json::from_slice(json).map(Checked::into_result) {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(error @ LoadError::NewerVersion { .. })) => {
            Err(Problem::new(path, Fault::Newer, error))
        }
        Ok(Err(error)) => Err(Problem::new(path, Fault::Damaged, error)),
        Err(error) => Err(Problem::new(path, Fault::Damaged, error)),
    }
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::Error::other(format!("it is larger than {LARGEST_FILE} bytes")));
    }
    Ok(bytes)
}

fn replace<T: Stored>(path: &Path, value: &T) -> io::Result<()> {
    let mut json = Vec::new();
    parlor_core::save::serialize(value, &mut serde_json::Serializer::new(&mut json))?;
    parlor_files::replace(path, &json).map_err(|error| match error {
        parlor_files::Error::Write { cause, .. } => cause,
        other => io::Error::other(other),
    })
}
