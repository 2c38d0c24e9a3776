//! Where saved files lie: in a folder on disk, or in a browser's storage.

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::path::Path;

pub trait Shelf: Debug {
    /// What a notice calls it.
    fn root(&self) -> &Path;
    /// The names of its files, or none if it cannot be looked into.
    fn names(&self) -> Vec<String>;
    /// An error here is the shelf's, so it says nothing against the file.
    fn has(&self, name: &str) -> io::Result<bool>;
    /// The first bytes of a file, `most` at most.
    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>>;
    /// Writes a file whole, or not at all.
    fn replace(&self, name: &str, text: &str) -> io::Result<()>;
    /// Keeps other windows from writing until what it returns is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;
}
