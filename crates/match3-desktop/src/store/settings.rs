//! What is chosen once for the computer, whoever plays.

use std::collections::{BTreeMap, BTreeSet};

use parlor_core::LoadError;
use parlor_core::save::Stored;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::audio::Volumes;

const MUSIC_VOLUME: u8 = 70;
const SOUND_VOLUME: u8 = 80;

/// A kind of sound: whether it is on, and its volume in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Channel {
    pub on: bool,
    pub volume: u8,
}

impl Channel {
    /// Reads a channel that may lack either key.
    fn read<'de, D: Deserializer<'de>, const USUAL_VOLUME: u8>(keys: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Keys {
            on: Option<bool>,
            volume: Option<u8>,
        }
        let Keys { on, volume } = Keys::deserialize(keys)?;
        Ok(Self { on: on.unwrap_or(true), volume: volume.unwrap_or(USUAL_VOLUME) })
    }

    fn level(self) -> f32 {
        if self.on { f32::from(self.volume) / 100.0 } else { 0.0 }
    }
}

/// A setting can be added within format version 1: a missing key has its default, and an unknown
/// one is kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "Channel::read::<_, MUSIC_VOLUME>")]
    pub music: Channel,
    #[serde(deserialize_with = "Channel::read::<_, SOUND_VOLUME>")]
    pub sound: Channel,
    pub reduced_motion: bool,
    /// Whether new Normal and Time Trial games have special gems.
    pub special_gems: bool,
    /// The language tag for the first screen and for new players.
    pub language: String,
    pub last_player: Option<String>,
    /// The keys of the lessons that each player has read, by the player's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub explained: BTreeMap<String, BTreeSet<String>>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: Channel { on: true, volume: MUSIC_VOLUME },
            sound: Channel { on: true, volume: SOUND_VOLUME },
            reduced_motion: false,
            special_gems: false,
            language: "en".to_owned(),
            last_player: None,
            explained: BTreeMap::new(),
            unknown: Map::new(),
        }
    }
}

impl Settings {
    /// Takes in the lessons that have been read in another window.
    pub(super) fn merge(&mut self, stored: &Self) {
        for (player, keys) in &stored.explained {
            self.explained.entry(player.clone()).or_default().extend(keys.iter().cloned());
        }
    }

    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.music.level(), effects: self.sound.level() }
    }
}

impl Stored for Settings {
    const GAME: &'static str = "match3";
    const KIND: &'static str = "settings";
    const STATE_KEYS: &'static [&'static str] = &["state_v1"];

    fn state(&self) -> impl Serialize {
        self
    }

    fn read_state<'de, D: Deserializer<'de>>(
        _version: u32,
        state: D,
    ) -> Result<Result<Self, LoadError>, D::Error> {
        let settings = Self::deserialize(state)?;
        if settings.music.volume.max(settings.sound.volume) > 100 {
            return Ok(Err(LoadError::invalid("a volume is over 100")));
        }
        Ok(Ok(settings))
    }
}
