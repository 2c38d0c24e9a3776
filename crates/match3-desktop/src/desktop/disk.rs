//! The data folder, and level files.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::store::{Shelf, Store};
use crate::trial::{BadLevel, Trial};

/// How many milliseconds to wait for another window to finish saving.
const LOCK_PATIENCE: u32 = 1000;

impl Store {
    pub fn open(folder: PathBuf) -> Self {
        Self::on(Box::new(Disk(folder)), Default::default())
    }
}

impl Trial {
    pub fn read(path: &Path) -> Result<Self, BadLevel> {
        let named = |lines: Vec<String>| {
            BadLevel(lines.iter().map(|line| format!("{}: {line}", path.display())).collect())
        };
        let bytes = File::open(path).and_then(parlor_files::read);
        Self::new(bytes.map_err(|error| named(vec![error.to_string()]))?).map_err(|it| named(it.0))
    }
}

#[derive(Debug)]
struct Disk(PathBuf);

impl Shelf for Disk {
    fn root(&self) -> &Path {
        &self.0
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn has(&self, name: &str) -> io::Result<bool> {
        self.0.join(name).try_exists()
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        let path = self.0.join(name);
        // Opening a named pipe would wait for ever.
        if !fs::metadata(&path)?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        parlor_files::replace(&self.0.join(name), text.as_bytes()).map_err(|error| match error {
            parlor_files::Error::Write { cause, .. } => cause,
            other => io::Error::other(other),
        })
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.0)?;
        let lock =
            File::options().create(true).append(true).read(true).open(self.0.join("lock"))?;
        for _ in 0..LOCK_PATIENCE {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                // Some network folders have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(lock)),
            }
        }
        Err(io::Error::other("another window is holding the folder"))
    }
}
