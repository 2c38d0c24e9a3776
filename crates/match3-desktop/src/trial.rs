//! Playing a level from a file. Nothing of it is saved, and it costs no life.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;

use match3_core::{Level, Profile, Setup};

/// A line for each thing that is wrong with a level file.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct BadLevel(Vec<String>);

#[derive(Debug)]
pub struct Trial(Level);

impl Trial {
    pub fn read(path: &Path) -> Result<Self, BadLevel> {
        let line = |cause: &dyn Display| format!("{}: {cause}", path.display());
        let bytes = File::open(path)
            .and_then(parlor_files::read)
            .map_err(|it| BadLevel(vec![line(&it)]))?;
        let level = Level::from_toml(bytes);
        level.map(Self).map_err(|error| BadLevel(error.all().map(|it| line(it)).collect()))
    }

    /// A player of no account, who has just begun the level.
    pub fn begin(&self, seed: u64) -> Profile {
        let mut guest = Profile::new("-").expect("it is a name");
        guest
            .start(Setup::puzzle(self.0.clone()), seed)
            .expect("a new player can play a first level");
        guest
    }
}
