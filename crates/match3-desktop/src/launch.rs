//! The ways to begin a game.

use match3_core::{Level, LevelState, MAX_LEVEL, Mode, Profile, ProfileError, Setup};

/// The modes that the menus offer.
pub const MODES: [Mode; 3] = [Mode::Normal, Mode::TimeTrial, Mode::Puzzle];

/// How many levels a mode has.
pub fn level_count(mode: Mode) -> u32 {
    if mode == Mode::Puzzle { Level::shipped_count() } else { MAX_LEVEL }
}

/// The level to offer in a mode: the open one, or the last if all are completed.
pub fn next_level(profile: &Profile, mode: Mode) -> u32 {
    let last = level_count(mode);
    (1..last).find(|&level| profile.level(mode, level).state == LevelState::Open).unwrap_or(last)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Launch {
    Level(Mode, u32),
    /// The highest level reached, as it stood when it began.
    Highest(Mode),
}

/// Why a game cannot begin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NoLives,
    /// The level is locked, or there is none.
    Unavailable,
}

impl Launch {
    /// Makes it the profile's game in progress.
    pub fn begin(
        self,
        profile: &mut Profile,
        seed: u64,
        special_gems: bool,
    ) -> Result<(), Refusal> {
        let begun = match self {
            Self::Highest(mode) => profile.restore_highest(mode),
            Self::Level(mode, level) => {
                profile.start(setup(mode, level, special_gems).ok_or(Refusal::Unavailable)?, seed)
            }
        };
        match begun {
            Ok(_) => Ok(()),
            Err(ProfileError::NoLives) => Err(Refusal::NoLives),
            Err(_) => Err(Refusal::Unavailable),
        }
    }
}

fn setup(mode: Mode, level: u32, special_gems: bool) -> Option<Setup> {
    let setup = match mode {
        Mode::Puzzle => return Setup::shipped(level),
        Mode::TimeTrial => Setup::time_trial().with_specials(special_gems),
        _ => Setup::normal().with_specials(special_gems),
    };
    setup.with_level(level).ok()
}
