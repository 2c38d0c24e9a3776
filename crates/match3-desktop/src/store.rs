//! The players, the high scores and the settings, in memory and on a [`Shelf`].

mod folder;
mod problem;
mod settings;
mod shelf;

use std::collections::{BTreeMap, BTreeSet};

use match3_core::{HighScore, HighScores, Profile};

use folder::Folder;
pub use problem::{Fault, Problem, Problems};
pub use settings::Settings;
pub use shelf::Shelf;

const SETTINGS: &str = "settings";
const SCORES: &str = "scores";
const PLAYER: &str = "player-";
/// The seconds in which a life comes back.
pub const LIFE_SECONDS: u64 = 600;

/// What cannot be written stays here, so that play goes on as if it had been.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    pub settings: Settings,
    saved_settings: Settings,
    scores: HighScores,
    /// By name, each profile as this window last read or saved it.
    profiles: BTreeMap<String, Profile>,
}

impl Store {
    /// `first_settings` hold until some have been saved.
    pub fn on(shelf: Box<dyn Shelf>, first_settings: Settings) -> Self {
        let mut folder = Folder::new(shelf);
        let settings = folder.read(SETTINGS).unwrap_or(first_settings);
        let saved_settings = settings.clone();
        let (scores, profiles) = Default::default();
        let mut store = Self { folder, settings, saved_settings, scores, profiles };
        store.refresh_scores();
        store
    }

    pub fn problems(&mut self) -> &mut Problems {
        &mut self.folder.problems
    }

    pub fn scores(&self) -> &HighScores {
        &self.scores
    }

    /// Takes in the scores that other windows have saved.
    pub fn refresh_scores(&mut self) {
        self.scores.merge(&self.folder.read(SCORES).unwrap_or_default());
    }

    /// Takes in the settings that another window has saved, but for the language, which goes with
    /// this window's player.
    pub fn refresh_settings(&mut self) {
        if self.settings == self.saved_settings
            && !self.folder.problems.is_unsaved(SETTINGS)
            && let Some(mut stored) = self.folder.read::<Settings>(SETTINGS)
        {
            stored.language.clone_from(&self.settings.language);
            (self.settings, self.saved_settings) = (stored.clone(), stored);
        }
    }

    /// A player's profile, if another window has saved it since this one last read or saved it.
    pub fn changed_profile(&mut self, name: &str) -> Option<Profile> {
        let known = self.profiles.get(name).cloned();
        self.profile(name).filter(|stored| Some(stored) != known.as_ref())
    }

    /// The names of all players, the latest first.
    pub fn players(&mut self) -> Vec<String> {
        let stored =
            self.folder.stems(PLAYER).into_iter().filter_map(|stem| self.folder.read(&stem));
        let mut names: BTreeSet<_> =
            stored.map(|profile: Profile| profile.name().to_owned()).collect();
        names.extend(self.profiles.keys().cloned());
        let mut names = Vec::from_iter(names);
        names.sort_by_key(|name| {
            (Some(name) != self.settings.last_player.as_ref(), name.to_lowercase())
        });
        names
    }

    /// The profile that goes by a name, if one does.
    pub fn profile(&mut self, name: &str) -> Option<Profile> {
        let stem = stem(name);
        if !self.folder.problems.is_unsaved(&stem)
            && let Some(stored) = self.folder.read(&stem)
        {
            self.profiles.insert(name.to_owned(), stored);
        }
        self.profiles.get(name).cloned()
    }

    /// Saves a profile and its game's score, keeping what other windows have added to either.
    ///
    /// An unchanged profile is left alone, so that closing an idle window undoes nothing.
    pub fn save_profile(&mut self, profile: &mut Profile) {
        let stem = stem(profile.name());
        if self.profiles.get(profile.name()) != Some(profile)
            || self.folder.problems.is_unsaved(&stem)
        {
            self.write_profile(profile);
        }
        if let Some(entry) = profile.high_score() {
            self.write_scores(Some(entry));
        }
        if !self.folder.problems.is_unsaved(&stem) {
            self.write_backlog();
        }
    }

    /// Gives back the lives that are due by `now`, and returns the seconds until the next.
    ///
    /// Only the start of a wait is saved. The rest follows from it, and an idle window that wrote
    /// its profile for a life would undo what another has played.
    pub fn regain_lives(&mut self, profile: &mut Profile, now: u64) -> Option<u64> {
        let had = profile.lives();
        let next = profile.regain_lives(now, LIFE_SECONDS);
        match self.profiles.get_mut(profile.name()) {
            Some(known) if profile.lives() > had => _ = known.regain_lives(now, LIFE_SECONDS),
            Some(known) if next == Some(LIFE_SECONDS) && known != profile => {
                self.save_profile(profile);
            }
            _ => {}
        }
        next
    }

    pub fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            self.write_settings();
        }
    }

    /// Tries again whatever could not be written before.
    fn write_backlog(&mut self) {
        let is_unsaved =
            |profile: &&Profile| self.folder.problems.is_unsaved(&stem(profile.name()));
        let unsaved: Vec<_> = self.profiles.values().filter(is_unsaved).cloned().collect();
        for mut profile in unsaved {
            self.write_profile(&mut profile);
        }
        if self.folder.problems.is_unsaved(SCORES) {
            self.write_scores(None);
        }
        if self.folder.problems.is_unsaved(SETTINGS) {
            self.write_settings();
        }
    }

    fn write_profile(&mut self, profile: &mut Profile) {
        let saved = self.folder.update(&stem(profile.name()), |stored| {
            stored.into_iter().for_each(|stored| profile.merge(stored));
            profile.clone()
        });
        self.profiles.insert(profile.name().to_owned(), saved);
    }

    fn write_scores(&mut self, entry: Option<HighScore>) {
        self.scores = self.folder.update(SCORES, |stored| {
            let mut scores: HighScores = stored.cloned().unwrap_or_default();
            scores.merge(&self.scores);
            if let Some(entry) = entry {
                scores.record(entry);
            }
            scores
        });
    }

    fn write_settings(&mut self) {
        self.saved_settings = self.folder.update(SETTINGS, |stored| {
            stored.into_iter().for_each(|stored| self.settings.merge(stored));
            self.settings.clone()
        });
    }
}

/// A file name for a player that is legal everywhere and differs whenever the names do, even on a
/// disk that ignores case: a few of the name's letters, for people, and its hash.
fn stem(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
    format!("{PLAYER}{}-{:016x}", letters.to_ascii_lowercase(), hash(name))
}

/// 64-bit FNV-1a, which is the same in every release.
pub fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
