//! A profile, and the table of high scores.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_core::LoadError;
use parlor_core::save::wide;
use serde::{Deserialize, Serialize};

use super::game::GameForm;
use super::settings::BoostersForm;
use super::setup::Wide;
use super::{Added, require, stored};
use crate::progress::record::{NumberedGame, Record};
use crate::{Boosters, HighScore, HighScores, LevelState, MAX_LEVEL, MAX_SCORE, Mode, Profile};

stored!(Profile as "profile" in ProfileForm<V>);
stored!(HighScores as "score table" in HighScoresV1);

#[derive(Serialize, Deserialize)]
struct ProfileForm<const V: u32> {
    name: String,
    language: String,
    lives: u8,
    games_started: u32,
    records: Vec<RecordForm<V>>,
    current: Option<NumberedGameForm<V>>,
    #[serde(default, skip_serializing_if = "Added::is_absent")]
    added: Added<ProfileV2, V>,
}

#[derive(Default, Serialize, Deserialize)]
struct ProfileV2 {
    waiting_since: Option<Wide>,
    boosters: Option<BoostersForm<2>>,
}

impl Profile {
    fn needs_version_2(&self) -> bool {
        let highest = self.records.values().filter_map(|record| record.highest.as_ref());
        self.waiting_since.is_some()
            || self.boosters != Boosters::NONE
            || highest.chain(&self.current).any(|numbered| numbered.game.needs_version_2())
    }
}

#[derive(Serialize, Deserialize)]
struct RecordForm<const V: u32> {
    mode: Mode,
    stars: Vec<u8>,
    attempts: u32,
    successes: u32,
    highest: Option<NumberedGameForm<V>>,
}

#[derive(Serialize, Deserialize)]
struct NumberedGameForm<const V: u32> {
    #[serde(with = "wide")]
    id: u64,
    game: GameForm<V>,
}

impl<const V: u32> NumberedGameForm<V> {
    fn of(numbered: &NumberedGame) -> Self {
        Self { id: numbered.id, game: GameForm::of(&numbered.game) }
    }

    fn restore(self) -> Result<NumberedGame, LoadError> {
        Ok(NumberedGame { id: self.id, game: self.game.restore()? })
    }
}

impl<const V: u32> ProfileForm<V> {
    fn of(profile: &Profile) -> Self {
        let record = |(&mode, record): (&Mode, &Record)| RecordForm {
            mode,
            stars: record.stars.clone(),
            attempts: record.attempts,
            successes: record.successes,
            highest: record.highest.as_ref().map(NumberedGameForm::of),
        };
        Self {
            name: profile.name.clone(),
            language: profile.language.clone(),
            lives: profile.lives,
            games_started: profile.games_started,
            records: profile.records.iter().map(record).collect(),
            current: profile.current.as_ref().map(NumberedGameForm::of),
            added: Added(ProfileV2 {
                waiting_since: profile.waiting_since.map(Wide),
                boosters: Some(BoostersForm::of(profile.boosters)),
            }),
        }
    }

    fn restore(self) -> Result<Profile, LoadError> {
        let mut profile = Profile::new(&self.name).map_err(LoadError::invalid)?;
        profile.set_language(&self.language).map_err(LoadError::invalid)?;
        require(self.lives <= Profile::MAX_LIVES, "it has too many lives")?;
        (profile.lives, profile.games_started) = (self.lives, self.games_started);
        profile.waiting_since = self.added.0.waiting_since.map(|Wide(since)| since);
        profile.boosters = self.added.0.boosters.map_or(Boosters::NONE, BoostersForm::restore);
        profile.current = self.current.map(NumberedGameForm::restore).transpose()?;
        for record in self.records {
            let (mode, record) = (record.mode, record.restore()?);
            require(profile.records.insert(mode, record).is_none(), "it lists a mode twice")?;
        }
        let highest = profile.records.values().filter_map(|record| record.highest.as_ref());
        let reached = highest.chain(&profile.current).all(|NumberedGame { game, .. }| {
            let (mode, level) = (game.view.mode(), game.view.level());
            mode == Mode::Endless || profile.level(mode, level).state != LevelState::Locked
        });
        require(reached, "it holds a game at a locked level").map(|()| profile)
    }
}

impl<const V: u32> RecordForm<V> {
    fn restore(self) -> Result<Record, LoadError> {
        let Self { mode, stars, attempts, successes, highest } = self;
        let highest = highest.map(NumberedGameForm::restore).transpose()?;
        let stars_fit = stars.len() <= MAX_LEVEL as usize && stars.iter().all(|&stars| stars <= 3);
        require(
            stars_fit && successes <= attempts,
            "its count of levels or stars is out of range",
        )?;
        let in_its_mode = highest.as_ref().is_none_or(|highest| highest.game.view.mode() == mode);
        require(in_its_mode, "it lists a game under another mode")?;
        Ok(Record { stars, attempts, successes, highest })
    }
}

#[derive(Serialize, Deserialize)]
struct HighScoresV1 {
    entries: Vec<HighScoreV1>,
}

#[derive(Serialize, Deserialize)]
struct HighScoreV1 {
    name: String,
    mode: Mode,
    level: u32,
    score: u64,
    #[serde(with = "wide")]
    game_id: u64,
}

impl HighScoresV1 {
    fn of(scores: &HighScores) -> Self {
        let entry = |HighScore { game_id, name, mode, level, score }| HighScoreV1 {
            name,
            mode,
            level,
            score,
            game_id,
        };
        Self { entries: scores.entries.iter().cloned().map(entry).collect() }
    }

    fn restore(self) -> Result<HighScores, LoadError> {
        let mut scores = HighScores::default();
        for HighScoreV1 { name, mode, level, score, game_id } in self.entries {
            let name = Profile::new(&name).map_err(LoadError::invalid)?.name;
            let in_range = (1..=MAX_LEVEL).contains(&level) && score <= MAX_SCORE;
            require(in_range, "a score or its level is out of range")?;
            scores.record(HighScore { game_id, name, mode, level, score });
        }
        Ok(scores)
    }
}
