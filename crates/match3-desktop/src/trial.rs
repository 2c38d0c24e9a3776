//! Playing a level from a file. Nothing of it is saved, and it costs no life.

use match3_core::{Level, Profile, Setup};

/// A line for each thing that is wrong with a level file.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct BadLevel(pub Vec<String>);

#[derive(Debug)]
pub struct Trial(Level);

impl Trial {
    pub fn new(file: impl AsRef<[u8]>) -> Result<Self, BadLevel> {
        let level = Level::from_toml(file);
        level.map(Self).map_err(|error| BadLevel(error.all().map(|it| it.to_string()).collect()))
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
