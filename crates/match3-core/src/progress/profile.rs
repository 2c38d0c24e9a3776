use alloc::collections::BTreeMap;
use alloc::string::String;

use parlor_core::Generator;

use super::record::{NumberedGame, Record};
use crate::printable::is_short_line;
use crate::{
    Action, ActionError, Boosters, Effect, Event, HighScore, LevelEntry, LevelState, MAX_LEVEL,
    Match3, Mode, Outcome, Setup, Status,
};

/// One player's progress in every mode, and their game in progress.
///
/// Play through the profile, and it keeps its own records up to date:
///
/// ```
/// use match3_core::{Action, LevelState, Mode, Profile, Setup};
///
/// let mut profile = Profile::new("Zoë")?;
/// profile.start(Setup::normal(), 7)?;
/// while profile.levels_completed(Mode::Normal) == 0 {
///     let swap = profile.game().unwrap().view().legal_swaps().get(0).unwrap();
///     profile.apply(Action::Swap(swap))?;
/// }
/// let states: Vec<_> = profile.levels(Mode::Normal).take(3).map(|entry| entry.state).collect();
/// assert_eq!(states, [LevelState::Completed, LevelState::Open, LevelState::Locked]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profile {
    pub(crate) name: String,
    pub(crate) language: String,
    pub(crate) lives: u8,
    /// When the wait for the next life began, on the clock of [`regain_lives`](Self::regain_lives).
    pub(crate) waiting_since: Option<u64>,
    pub(crate) boosters: Boosters,
    pub(crate) records: BTreeMap<Mode, Record>,
    pub(crate) current: Option<NumberedGame>,
    pub(crate) games_started: u32,
}

/// Why a profile refuses something.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    /// The name is empty or too long, or holds a control character.
    #[error("a name is one line of 1 to {} characters", Profile::MAX_NAME_CHARS)]
    Name,
    /// The language is not written as a language tag.
    #[error("a language is a tag of letters, digits and hyphens, such as en or es-MX")]
    Language,
    /// The level before this one has not been completed.
    #[error("level {level} is locked")]
    #[non_exhaustive]
    Locked {
        /// The level.
        level: u32,
    },
    /// A puzzle needs a life. How to get one is the game's to say: by [time](Profile::regain_lives),
    /// by a [grant](Profile::grant_lives), or by completing a Normal or Time Trial level.
    #[error("there are no lives left to start a puzzle with")]
    NoLives,
    /// No game of this mode has been played.
    #[error("there is no game of this mode to go back to")]
    NothingToRestore,
}

impl Profile {
    /// The lives that a player starts with, and the most that they can have.
    pub const MAX_LIVES: u8 = 5;
    /// The most characters in a name.
    pub const MAX_NAME_CHARS: usize = 40;

    /// A new player, whose language is `en`. Spaces around the name are dropped.
    ///
    /// # Errors
    /// [`ProfileError::Name`].
    pub fn new(name: &str) -> Result<Self, ProfileError> {
        let name = name.trim();
        if name.is_empty() || !is_short_line(name, Self::MAX_NAME_CHARS) {
            return Err(ProfileError::Name);
        }
        Ok(Self {
            name: name.into(),
            language: "en".into(),
            lives: Self::MAX_LIVES,
            waiting_since: None,
            boosters: Boosters::NONE,
            records: BTreeMap::new(),
            current: None,
            games_started: 0,
        })
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player's language, as a tag such as `en`.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Sets the player's language.
    ///
    /// # Errors
    /// [`ProfileError::Language`].
    pub fn set_language(&mut self, tag: &str) -> Result<(), ProfileError> {
        let fits = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        if !(2..=35).contains(&tag.len()) || !tag.bytes().all(fits) {
            return Err(ProfileError::Language);
        }
        self.language = tag.into();
        Ok(())
    }

    /// The lives that are left. A failed puzzle costs one, and a completed Normal or Time Trial
    /// level gives one back.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// How many different levels of a mode have been completed.
    pub fn levels_completed(&self, mode: Mode) -> u32 {
        self.records.get(&mode).map_or(0, Record::completed)
    }

    /// The percentage of the attempts at a level, in any mode, that completed it, rounded down.
    /// The attempt in progress does not count. `None` until one has ended.
    pub fn completion_percent(&self) -> Option<u8> {
        let counted = || self.records.iter().filter(|(mode, _)| **mode != Mode::Endless);
        let attempts: u64 = counted().map(|(_, record)| u64::from(record.attempts)).sum();
        let successes: u64 = counted().map(|(_, record)| u64::from(record.successes)).sum();
        let in_progress =
            self.game().is_some_and(|game| !game.is_over() && game.view.mode() != Mode::Endless);
        let ended = attempts.saturating_sub(in_progress.into()).max(successes);
        (successes * 100).checked_div(ended).map(|percent| percent as u8)
    }

    /// Every level of a mode from 1 to [`MAX_LEVEL`], with its state. Take as many as you show.
    pub fn levels(&self, mode: Mode) -> impl Iterator<Item = LevelEntry> {
        (1..=MAX_LEVEL).map(move |level| self.level(mode, level))
    }

    /// One level of a mode, with its state.
    pub fn level(&self, mode: Mode, level: u32) -> LevelEntry {
        self.records.get(&mode).unwrap_or(&Record::default()).entry(level)
    }

    /// The game as it stood when the highest level that the player has reached in a mode began.
    pub fn highest(&self, mode: Mode) -> Option<&Match3> {
        Some(&self.records.get(&mode)?.highest.as_ref()?.game)
    }

    /// The game in progress, or the last one if it is over.
    pub fn game(&self) -> Option<&Match3> {
        self.current.as_ref().map(|current| &current.game)
    }

    /// Whether starting another game would cost a life, by giving up a puzzle that has been begun.
    pub fn leaving_costs_a_life(&self) -> bool {
        self.game().is_some_and(|game| {
            game.view.mode() == Mode::Puzzle && !game.is_over() && game.view.moves_played > 0
        })
    }

    /// Starts a game at the set-up's [`level`](Setup::level), in place of the one in progress.
    ///
    /// # Errors
    /// The level must not be locked, and a puzzle needs a life. The game in progress then stays.
    pub fn start(&mut self, setup: Setup, seed: u64) -> Result<&Match3, ProfileError> {
        let level = setup.level();
        if setup.mode() != Mode::Endless
            && self.level(setup.mode(), level).state == LevelState::Locked
        {
            return Err(ProfileError::Locked { level });
        }
        self.check_lives(setup.mode())?;
        self.games_started = self.games_started.wrapping_add(1);
        // A table of high scores may be public, so the id must not give the seed away.
        let id = Generator::with_stream(seed, 1 << 32 | u64::from(self.games_started)).next_u64();
        Ok(self.take_up(NumberedGame { id, game: Match3::new(setup, seed) }))
    }

    /// Goes back to the [`highest`](Self::highest) level of a mode, with the board and the score
    /// that it began with, in place of the game in progress.
    ///
    /// # Errors
    /// The mode must have been played, and a puzzle needs a life.
    pub fn restore_highest(&mut self, mode: Mode) -> Result<&Match3, ProfileError> {
        let highest = self.records.get(&mode).and_then(|record| record.highest.clone());
        let highest = highest.ok_or(ProfileError::NothingToRestore)?;
        self.check_lives(mode)?;
        Ok(self.take_up(highest))
    }

    fn check_lives(&self, mode: Mode) -> Result<(), ProfileError> {
        let left = self.lives.saturating_sub(self.leaving_costs_a_life().into());
        if mode == Mode::Puzzle && left == 0 { Err(ProfileError::NoLives) } else { Ok(()) }
    }

    fn take_up(&mut self, next: NumberedGame) -> &Match3 {
        self.lives = self.lives.saturating_sub(self.leaving_costs_a_life().into());
        self.records.entry(next.game.view.mode()).or_default().begin(&next);
        &self.current.insert(next).game
    }

    /// Plays an action in the game in progress, and records what comes of it. A booster that the
    /// game has none of comes from the player's [`boosters`](Self::boosters).
    ///
    /// # Errors
    /// As for [`Match3::apply`]. With no game, it is [`ActionError::GameOver`].
    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        let (Action::Boost(booster), Some(current)) = (action, &mut self.current) else {
            return self.record(|game| game.apply(action));
        };
        let own = current.game.view.boosters;
        let Some(left) = self.boosters.without(booster).filter(|_| own.count(booster) == 0) else {
            return self.record(|game| game.apply(action));
        };
        let outcome = self.record(|game| {
            *game.view.boosters.count_mut(booster) = 1;
            game.apply(action).inspect_err(|_| game.view.boosters = own)
        })?;
        self.boosters = left;
        Ok(outcome)
    }

    /// Lets the host change the game in progress, and records what comes of it.
    ///
    /// # Errors
    /// As for [`Match3::apply_effect`]. With no game, it is [`ActionError::GameOver`].
    pub fn apply_effect(&mut self, effect: Effect) -> Result<Outcome, ActionError> {
        self.record(|game| game.apply_effect(effect))
    }

    fn record(
        &mut self,
        play: impl FnOnce(&mut Match3) -> Result<Outcome, ActionError>,
    ) -> Result<Outcome, ActionError> {
        let current = self.current.as_mut().ok_or(ActionError::GameOver)?;
        let (level, before) = (current.game.view.level(), current.game.status());
        let outcome = play(&mut current.game)?;
        let mode = current.game.view.mode();
        let record = self.records.entry(mode).or_default();
        // More moves or time take a loss back, and so the life that it cost.
        let was_revived = before != Status::Playing && current.game.status() != before;
        let mut lives = self.lives + u8::from(was_revived);
        for event in outcome.events() {
            match event {
                Event::LevelledUp { .. } => {
                    record.complete(level, 0);
                    record.begin(current);
                    lives += 1;
                }
                Event::Ended { status: Status::Won } if mode != Mode::Endless => {
                    record.complete(level, current.game.view.stars());
                }
                Event::Ended { status: Status::Lost(_) } if mode == Mode::Puzzle => {
                    lives = lives.saturating_sub(1);
                }
                _ => {}
            }
        }
        self.set_lives(lives.into());
        Ok(outcome)
    }

    /// Takes in what another copy of this profile has achieved, such as one that another window
    /// has stored: its completed levels, its stars and its highest levels. The game in progress,
    /// the lives, the boosters and the language stay as they are here. Another player's profile changes nothing.
    ///
    /// ```
    /// use match3_core::{Action, Mode, Profile, Setup};
    ///
    /// let (mut here, mut there) = (Profile::new("Zoë")?, Profile::new("Zoë")?);
    /// here.start(Setup::time_trial(), 7)?;
    /// there.start(Setup::normal(), 7)?;
    /// while there.levels_completed(Mode::Normal) == 0 {
    ///     there.apply(Action::Swap(there.game().unwrap().view().legal_swaps().get(0).unwrap()))?;
    /// }
    /// here.merge(&there);
    /// assert_eq!(here.levels_completed(Mode::Normal), 1);
    /// assert_eq!(here.highest(Mode::Normal), there.highest(Mode::Normal));
    /// assert_eq!(here.game().unwrap().view().mode(), Mode::TimeTrial);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merge(&mut self, other: &Self) {
        if self.name == other.name {
            self.games_started = self.games_started.max(other.games_started);
            for (&mode, record) in &other.records {
                self.records.entry(mode).or_default().merge(record);
            }
        }
    }

    /// The current game's entry for [`HighScores::record`](crate::HighScores::record).
    /// Record it at each level-up, at the end and on leaving.
    pub fn high_score(&self) -> Option<HighScore> {
        let NumberedGame { id, game: Match3 { view, .. } } = self.current.as_ref()?;
        let name = self.name.clone();
        Some(HighScore {
            game_id: *id,
            name,
            mode: view.mode(),
            level: view.level(),
            score: view.score,
        })
    }
}
