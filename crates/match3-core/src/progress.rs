//! What a player keeps between games. It is data only: a frontend stores it.

pub(crate) mod profile;
mod purse;
pub(crate) mod record;
pub(crate) mod scores;

pub use profile::{Profile, ProfileError};
pub use record::{LevelEntry, LevelState};
pub use scores::{HighScore, HighScores};
