//! A player's profile: the levels that are open, and lives that come back with time.

use std::time::SystemTime;

use anyhow::{Result, bail};
use match3_core::{
    Action, ActionError, Level, LevelState, Match3, Mode, Outcome, Profile, ProfileError,
};
use parlor_examples::{SaveFile, seed_or_fresh};

use crate::args::NewGame;

const SECONDS_FOR_A_LIFE: u64 = 10 * 60;

/// A profile that has a game.
pub struct Player {
    pub profile: Profile,
    /// The seconds until the next life, if one is missing.
    wait: Option<u64>,
}

impl Player {
    /// Resumes the profile's game, unless it is over or another is asked for; and says whether it did.
    pub fn open(file: &mut SaveFile, asked: &NewGame) -> Result<(Self, bool)> {
        let profile = file.load()?.map_or_else(|| Profile::new("Player"), Ok)?;
        let mut player = Self { profile, wait: None };
        player.regain_lives();
        if player.profile.game().is_some_and(|game| !game.is_over() && asked.fits(game)) {
            return Ok((player, true));
        }
        let mode = asked.mode().unwrap_or(Mode::Puzzle);
        let levels = player.profile.levels(mode).take(Level::shipped_count() as usize);
        let highest = levels.filter(|entry| entry.state != LevelState::Locked).count().max(1);
        let setup = asked.setup_or(mode, highest as u32)?;
        match player.profile.start(setup, seed_or_fresh(asked.seed)) {
            Ok(_) => player.regain_lives(),
            Err(ProfileError::NoLives) => {
                // The wait may have begun just now.
                file.save(&player.profile)?;
                bail!("{}, or when you complete a level of --mode normal", player.lives());
            }
            Err(error) => bail!(error),
        }
        Ok((player, false))
    }

    pub fn game(&self) -> &Match3 {
        self.profile.game().expect("`open` has found a game or started one")
    }

    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        let outcome = self.profile.apply(action);
        self.regain_lives();
        outcome
    }

    /// As in `4 of 5 lives left; one comes back in 10 min`.
    pub fn lives(&self) -> String {
        let next = self.wait.map(|wait| format!("; one comes back in {} min", wait.div_ceil(60)));
        let (left, most) = (self.profile.lives(), Profile::MAX_LIVES);
        format!("{left} of {most} lives left{}", next.unwrap_or_default())
    }

    fn regain_lives(&mut self) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        self.wait = self.profile.regain_lives(now, SECONDS_FOR_A_LIFE);
    }
}
