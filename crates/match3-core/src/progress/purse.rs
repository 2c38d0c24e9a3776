//! A player's lives over time, and their own boosters.

use crate::{Boosters, Loss, Profile, Status};

impl Profile {
    /// Gives so many lives, up to [`MAX_LIVES`](Self::MAX_LIVES).
    pub fn grant_lives(&mut self, lives: u8) {
        self.set_lives(u64::from(self.lives) + u64::from(lives));
    }

    /// Gives a life for each `interval` that has passed since this was first called with a life
    /// missing, so call it after each loss and before showing the lives. Returns the time until
    /// the next, unless there is none to come.
    ///
    /// Both times are in one unit of your choice, on any one clock. If that goes back, the wait
    /// begins again.
    ///
    /// ```
    /// use match3_core::{Effect, Level, GoalKind, Profile, Setup};
    ///
    /// let level = Level::builder("..../..../....").goal(GoalKind::Score, 9000).build()?;
    /// let mut profile = Profile::new("Zoë")?;
    /// profile.start(Setup::puzzle(level).with_effects(true), 1)?;
    /// profile.apply_effect(Effect::Lose)?;
    /// assert_eq!((profile.regain_lives(1000, 600), profile.lives()), (Some(600), 4));
    /// assert_eq!((profile.regain_lives(1600, 600), profile.lives()), (None, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn regain_lives(&mut self, now: u64, interval: u64) -> Option<u64> {
        let waited = self.waiting_since.map_or(0, |since| now.saturating_sub(since));
        let toward_next = waited.checked_rem(interval).unwrap_or(0);
        self.waiting_since = Some(now - toward_next);
        let regained = waited.checked_div(interval).unwrap_or(u64::MAX);
        self.set_lives(regained.saturating_add(self.lives.into()));
        self.waiting_since.map(|_| interval - toward_next)
    }

    pub(super) fn set_lives(&mut self, lives: u64) {
        self.lives = lives.min(Self::MAX_LIVES.into()) as u8;
        self.waiting_since.take_if(|_| self.lives == Self::MAX_LIVES);
    }

    /// The boosters that the player owns, apart from any game's. They can be spent in any game,
    /// once it has none of its own of that kind. A game that is to be replayed must have all
    /// its boosters from its [`Setup`](crate::Setup::with_boosters).
    pub fn boosters(&self) -> Boosters {
        self.boosters
    }

    /// Whether the game in progress is lost for want of moves, and it or the player has
    /// [extra moves](crate::Booster::ExtraMoves) to go on with.
    pub fn can_be_revived(&self) -> bool {
        self.game().is_some_and(|game| {
            let boosters = game.view.boosters.and(self.boosters);
            game.status() == Status::Lost(Loss::OutOfMoves) && boosters.extra_moves() > 0
        })
    }

    /// Adds to the player's own boosters, up to 255 of each.
    pub fn grant_boosters(&mut self, boosters: Boosters) {
        self.boosters = self.boosters.and(boosters);
    }
}
