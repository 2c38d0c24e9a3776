//! Files and threads, where there is an operating system.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;

use parlor_files::{Document, Error};

use crate::{Files, Order, Outbox, Workers, Written};

/// The file system. A name is a path.
#[derive(Debug, Clone, Copy, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::metadata(name) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            // Reading a pipe could wait for ever.
            Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
            _ => parlor_files::read(File::open(name)?).map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8], expected: &[u8]) -> io::Result<Written> {
        self.read(name)?;
        let written = Document::open(Path::new(name)).and_then(|mut document| {
            if ![expected, bytes, &[]].contains(&document.contents()) {
                return Ok(Written::Conflict);
            }
            document.write(bytes).map(|()| Written::Done)
        });
        written.or_else(|error| match error {
            Error::Changed { .. } => Ok(Written::Conflict),
            Error::Read { cause, .. } | Error::Write { cause, .. } => Err(cause),
            error => Err(io::Error::other(error)),
        })
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(if folder.is_empty() { "." } else { folder });
        let name = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok().filter(|it| !it.starts_with('.'))?;
            if entry.path().is_dir() {
                return Some(name + "/");
            }
            name.to_ascii_lowercase().ends_with(".toml").then_some(name)
        };
        let mut names: Vec<String> =
            entries.into_iter().flatten().flatten().filter_map(name).collect();
        names.sort_by_cached_key(|name| (!name.ends_with('/'), name.to_lowercase()));
        names.insert(0, "../".into());
        names
    }
}

/// Threads, with one core left for the window.
#[derive(Debug, Clone, Copy, Default)]
pub struct Threads;

impl Workers for Threads {
    fn start(&mut self, order: Order, outbox: Outbox) {
        let threads = thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        for mut job in order.jobs(threads) {
            let outbox = outbox.clone();
            // If no thread can be had the job is dropped, which the editor sees as its end.
            let _ = thread::Builder::new().spawn(move || job.all(|finding| outbox.send(finding)));
        }
    }
}
