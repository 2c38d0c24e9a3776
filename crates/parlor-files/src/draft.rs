//! The hidden file beside a target, which takes its place once it is whole.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

const SUFFIX: &str = ".parlor-draft";
const RANDOM_LETTERS: usize = 6;
/// So much of the target's name leaves room for the rest within a file system's 255 bytes.
const NAME_CHARACTERS: usize = 48;

/// It is removed when it is dropped, and locked for as long as its writer lives.
pub(crate) struct Draft<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    /// The target's path is absolute, and is not a link.
    pub fn beside(target: &'a Path) -> io::Result<Self> {
        // Opened here, so that a new file gets the usual permissions and an error no draft's name.
        let file = Builder::new()
            .prefix(&prefix(target))
            .rand_bytes(RANDOM_LETTERS)
            .suffix(SUFFIX)
            .make_in(folder(target), |path| File::create_new(path))?;
        let _some_folders_have_no_locks = file.as_file().try_lock();
        if let Ok(old) = fs::metadata(target) {
            inherit(file.as_file(), &old);
        }
        Ok(Self { file, target })
    }

    pub fn fill(self, bytes: &[u8]) -> io::Result<Self> {
        self.file.as_file().write_all(bytes)?;
        self.file.as_file().sync_all()?;
        Ok(self)
    }

    pub fn take_place(self) -> io::Result<()> {
        self.file.persist(self.target).map(drop).map_err(|failure| failure.error)
    }
}

/// Removes the drafts of a target whose writers were killed.
pub(crate) fn sweep(target: &Path) {
    let prefix = prefix(target);
    for entry in fs::read_dir(folder(target)).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let random = name.to_str().and_then(|it| it.strip_prefix(&prefix)?.strip_suffix(SUFFIX));
        if random.is_some_and(|letters| letters.len() == RANDOM_LETTERS)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _it_does_no_harm_there = fs::remove_file(entry.path());
        }
    }
}

/// Only root may give a file away, and some file systems have no permissions, so neither must work.
fn inherit(file: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    let _ = file.set_permissions(old.permissions());
}

fn folder(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

fn prefix(target: &Path) -> String {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    format!(".{}.", name.chars().take(NAME_CHARACTERS).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_takes_a_dead_writers_draft_and_leaves_a_live_ones() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("save");
        let dead = folder.path().join(".save.AbC123.parlor-draft");
        fs::write(&dead, "half").unwrap();
        let live = Draft::beside(&target).unwrap().fill(b"whole").unwrap();
        sweep(&target);
        live.take_place().unwrap();
        assert_eq!((dead.exists(), fs::read(target).unwrap()), (false, b"whole".to_vec()));
    }
}
