//! The screens. Each draws itself and says where the player wants to go.

mod dialogs;
mod help;
mod levels;
mod modes;
mod page;
mod profile;
mod scores;
mod settings;
mod sign_in;
mod title;

use match3_core::{Mode, Profile};

pub use dialogs::report;
pub use page::emblem;
use page::page;
pub use sign_in::SignIn;

use crate::launch::Launch;
use crate::play::Play;
use crate::store::Store;
use crate::ui::Stage;

#[derive(Debug)]
pub enum Screen {
    SignIn(SignIn),
    Title,
    Modes,
    /// Without a `sheet`, it shows the one that holds the next level to play.
    Levels {
        mode: Mode,
        sheet: Option<u32>,
    },
    Scores,
    Settings,
    Help {
        tab: usize,
    },
    Profile,
    /// Asks before a new game ends the one in progress.
    Replace(Launch),
    /// Counts down to the life with which this can begin.
    NoLives(Launch),
    Play(Box<Play>),
}

#[derive(Debug)]
pub enum Go {
    Open(Screen),
    Back,
    /// To the title screen.
    Home,
    ChangePlayer,
    /// As this new player, unless there is one of that name already.
    SignIn(Box<Profile>),
    Continue,
    Launch(Launch),
    /// Launch, having agreed to end the game in progress.
    Replace(Launch),
    DismissProblem,
    Quit,
}

impl Screen {
    /// `next_life` is the seconds until a missing life comes back.
    pub fn show(
        &mut self,
        stage: &mut Stage,
        profile: Option<&mut Profile>,
        store: &mut Store,
        next_life: Option<u64>,
    ) -> Option<Go> {
        let settings = &mut store.settings;
        match self {
            Self::SignIn(form) => form.show(stage, settings, profile.is_some()),
            Self::Title => title::show(stage, profile?),
            Self::Modes => modes::show(stage, profile?, settings),
            Self::Levels { mode, sheet } => levels::show(stage, profile?, mode, sheet),
            Self::Scores => scores::show(stage, profile?, store.scores()),
            Self::Settings => settings::show(stage, settings),
            Self::Help { tab } => help::show(stage, tab),
            Self::Profile => profile::show(stage, profile?),
            Self::Replace(launch) => dialogs::replace(stage, profile?, *launch),
            Self::NoLives(launch) => dialogs::no_lives(stage, profile?, *launch, next_life),
            Self::Play(play) => play.show(stage, profile?, store),
        }
    }
}
