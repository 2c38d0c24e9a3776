//! A folder of JSON files that are replaced whole, or not at all.

use std::fmt::Display;
use std::io;

use parlor_core::save::Stored;
use parlor_core::{Checked, LoadError};

use super::Shelf;
use super::problem::{Fault, Problem, Problems};

/// The largest file that is read, in bytes. A profile takes a few thousand.
pub const LARGEST_FILE: u64 = 4 << 20;
/// How many names a file may go under, when those before it hold something that cannot be read.
const MOST_NAMES: u32 = 20;

#[derive(Debug)]
pub struct Folder {
    shelf: Box<dyn Shelf>,
    pub problems: Problems,
}

impl Folder {
    pub fn new(shelf: Box<dyn Shelf>) -> Self {
        Self { shelf, problems: Problems::default() }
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
        let lock = self.shelf.lock();
        let found = self.find(stem);
        let old = found.as_ref().ok().and_then(|(_, old)| old.as_ref());
        let new = change(old);
        if old == Some(&new) {
            self.problems.saved(stem);
            return new;
        }
        let written = lock.and_then(|_held| self.replace(&found?.0, &new));
        match written {
            Ok(()) => self.problems.saved(stem),
            Err(error) => {
                self.problems
                    .not_saved(stem, Problem::new(self.shelf.root(), Fault::NotSaved, error));
            }
        }
        new
    }

    /// The stems of the files whose names start with `prefix`.
    pub fn stems(&self, prefix: &str) -> Vec<String> {
        let names = self.shelf.names().into_iter();
        let mut stems: Vec<_> = names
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
    fn find<T: Stored>(&mut self, stem: &str) -> io::Result<(String, Option<T>)> {
        let mut free = None;
        for number in 1..=MOST_NAMES {
            let name =
                if number == 1 { format!("{stem}.json") } else { format!("{stem}.{number}.json") };
            if !self.shelf.has(&name)? {
                free.get_or_insert(name);
                continue;
            }
            match self.load(&name) {
                Ok(value) => return Ok((name, Some(value))),
                Err(problem) => self.problems.unreadable(problem),
            }
        }
        Ok((free.ok_or_else(|| io::Error::other("too many unreadable files"))?, None))
    }

    fn load<T: Stored>(&self, name: &str) -> Result<T, Problem> {
        let path = &self.shelf.root().join(name);
        let damaged = |cause: &dyn Display| Problem::new(path, Fault::Damaged, cause);
        let bytes = self.shelf.read(name, LARGEST_FILE + 1).map_err(|error| damaged(&error))?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(damaged(&format!("it is larger than {LARGEST_FILE} bytes")));
        }
        // Notepad puts a byte order mark before a file that it saves.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        match serde_json::from_slice(json).map(Checked::into_result) {
            Ok(Ok(value)) => Ok(value),
            Ok(Err(error @ LoadError::NewerVersion { .. })) => {
                Err(Problem::new(path, Fault::Newer, error))
            }
            Ok(Err(error)) => Err(damaged(&error)),
            Err(error) => Err(damaged(&error)),
        }
    }

    fn replace<T: Stored>(&self, name: &str, value: &T) -> io::Result<()> {
        let mut json = Vec::new();
        parlor_core::save::serialize(value, &mut serde_json::Serializer::new(&mut json))?;
        self.shelf.replace(name, str::from_utf8(&json).map_err(io::Error::other)?)
    }
}
