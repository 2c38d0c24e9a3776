//! Which screen is showing, and what happens on the way from one to another.

use std::time::Duration;

use eframe::egui::{Event, Key, Rect, Ui, ViewportCommand};
use match3_core::{Action, Match3, Profile};
use match3_ui::Brush;

use crate::audio::{Speaker, Volumes};
use crate::launch::{Launch, Refusal};
use crate::platform::{Device, Platform};
use crate::play::Play;
use crate::screens::{self, Go, Screen, SignIn};
use crate::store::Store;
use crate::trial::Trial;
use crate::ui::{Stage, fit_window};
use crate::words::Words;

/// Seconds for a screen to fade in.
const FADE_IN: f64 = 0.14;

pub struct App {
    speaker: Box<dyn Speaker>,
    device: Device,
    volumes: Volumes,
    state: State,
}

/// Apart from the [`App`], whose speaker a [`Stage`] borrows while this changes.
struct State {
    store: Store,
    seeds: Box<dyn Fn() -> u64>,
    profile: Option<Profile>,
    /// The level file that is being played. While there is one, the profile is a guest's.
    trial: Option<Trial>,
    clock: Box<dyn Fn() -> u64>,
    /// The screens that Back leads through, ending with the one that is showing.
    screens: Vec<Screen>,
    /// When the screen last changed, by egui's clock.
    changed_at: f64,
}

impl App {
    pub fn new(mut store: Store, platform: Platform) -> Self {
        let Platform { speaker, clock, seeds, device } = platform;
        let screens = vec![Screen::SignIn(SignIn::new(store.players()))];
        let (profile, trial, changed_at) = (None, None, f64::MIN);
        let state = State { store, seeds, profile, trial, clock, screens, changed_at };
        Self { speaker, device, volumes: Volumes::default(), state }
    }

    /// Signs out whoever is playing, and begins a level from a file.
    pub fn try_level(&mut self, trial: Trial) {
        let state = &mut self.state;
        state.save();
        state.screens = vec![Screen::SignIn(SignIn::new(state.store.players()))];
        state.trial = Some(trial);
        state.begin_trial();
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_on_trial(&self) -> bool {
        self.state.trial.is_some()
    }

    /// Draws one frame, and acts on its input.
    pub fn show(&mut self, ui: &mut Ui) {
        let size = fit_window(ui.ctx());
        // A press counts however long it lasts, be it the finger that is slow or the frame.
        ui.ctx().options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let (now, dragging) = ui.input(|input| (input.time, input.pointer.any_down()));
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.catch_up();
        }
        let words = self.words();
        let Self { speaker, device, volumes, state } = self;
        let before = state.store.settings.clone();
        let stage = &mut Stage {
            brush: Brush::new(ui.painter()),
            ui,
            speaker: &**speaker,
            words,
            size,
            device: *device,
            reduced_motion: before.reduced_motion,
        };

        stage.follow_finger();
        stage.scenery(if matches!(state.screens.last(), Some(Screen::Play(_))) {
            190
        } else {
            255
        });
        let opacity =
            if before.reduced_motion { 1.0 } else { ((now - state.changed_at) / FADE_IN).min(1.0) };
        if let Some(go) = stage.within(Rect::EVERYTHING, opacity as f32, |stage| state.show(stage))
        {
            state.go(stage, go);
            state.changed_at = now;
        }

        let settings = &state.store.settings;
        if opacity < 1.0 || state.changed_at == now || *settings != before {
            stage.ui.ctx().request_repaint();
        }
        if *volumes != settings.volumes() {
            *volumes = settings.volumes();
            speaker.set_volumes(*volumes);
        }
        if settings.language != before.language {
            state.save();
        }
        // A slider changes its setting in every frame of a drag.
        if !dragging {
            state.store.save_settings();
        }
    }

    pub fn words(&self) -> &'static Words {
        Words::for_tag(&self.state.store.settings.language)
    }

    /// Takes in what other windows have saved, so that this one's next save undoes none of it.
    pub fn catch_up(&mut self) {
        self.state.catch_up();
    }

    pub fn save(&mut self) {
        self.state.save();
    }

    /// What has gone wrong with files since this was last asked.
    pub fn take_complaints(&mut self) -> Vec<String> {
        self.state.store.problems().take_log()
    }

    #[cfg(test)]
    pub fn profile(&self) -> Option<&Profile> {
        self.state.profile.as_ref()
    }
}

impl State {
    fn show(&mut self, stage: &mut Stage) -> Option<Go> {
        if let Some(problem) = self.store.problems().first() {
            return screens::report(stage, problem);
        }
        let next_life = self.regain_lives();
        match (self.screens.last()?, next_life) {
            (Screen::NoLives(_), _) => stage.ui.ctx().request_repaint_after(Duration::from_secs(1)),
            (_, Some(seconds)) => {
                stage.ui.ctx().request_repaint_after(Duration::from_secs(seconds));
            }
            (_, None) => {}
        }
        let screen = self.screens.last_mut()?;
        if !matches!(screen, Screen::SignIn(_) | Screen::Play(_)) {
            self.store.settings.music.on ^= stage.pressed(Key::M);
            if stage.pressed(Key::F1) && !matches!(screen, Screen::Help { .. }) {
                return Some(Go::Open(Screen::Help { tab: 0 }));
            }
        }
        screen.show(stage, self.profile.as_mut(), &mut self.store, next_life)
    }

    /// Returns the seconds until the next life, if one is missing.
    fn regain_lives(&mut self) -> Option<u64> {
        let profile = self.profile.as_mut().filter(|_| self.trial.is_none())?;
        self.store.regain_lives(profile, (self.clock)())
    }

    fn catch_up(&mut self) {
        self.store.refresh_scores();
        self.store.refresh_settings();
        if let Some(Screen::SignIn(form)) = self.screens.last_mut() {
            form.offer(self.store.players());
        }
        let Some(profile) = self.profile.as_mut().filter(|_| self.trial.is_none()) else { return };
        let Some(changed) = self.store.changed_profile(profile.name()) else { return };
        // The game has gone on elsewhere, and its clock must not run in two places.
        let shows_the_game =
            |screen: &Screen| matches!(screen, Screen::Play(_) | Screen::Replace(_));
        if changed.game() != profile.game() && self.screens.iter().any(shows_the_game) {
            self.screens = vec![Screen::Title];
        }
        if changed.language() != profile.language() {
            changed.language().clone_into(&mut self.store.settings.language);
        }
        *profile = changed;
    }

    fn begin_trial(&mut self) {
        let Some(trial) = &self.trial else { return };
        let guest = self.profile.insert(trial.begin((self.seeds)()));
        let play = guest.game().map(|game| Play::trial(game.view()));
        self.screens.truncate(1);
        self.screens.extend(play.map(|play| Screen::Play(Box::new(play))));
    }

    fn go(&mut self, stage: &Stage, go: Go) {
        match go {
            Go::Open(screen) => {
                self.store.refresh_scores();
                self.screens.push(screen);
            }
            Go::Back => _ = self.screens.pop(),
            Go::Home if self.trial.is_some() => {
                (self.trial, self.profile) = (None, None);
                self.screens.truncate(1);
            }
            Go::Launch(_) if self.trial.is_some() => self.begin_trial(),
            Go::Home => self.screens = vec![Screen::Title],
            Go::ChangePlayer => {
                self.screens.push(Screen::SignIn(SignIn::new(self.store.players())));
            }
            Go::SignIn(newcomer) => self.sign_in(*newcomer),
            Go::Continue => self.play(),
            Go::Launch(launch) => self.launch(launch, false),
            Go::Replace(launch) => self.launch(launch, true),
            Go::DismissProblem => self.store.problems().dismiss(),
            Go::Quit => stage.ui.ctx().send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn sign_in(&mut self, newcomer: Profile) {
        let known = self.store.profile(newcomer.name());
        let settings = &mut self.store.settings;
        settings.last_player = Some(newcomer.name().to_owned());
        if let Some(known) = &known {
            known.language().clone_into(&mut settings.language);
        }
        self.profile = known.or(Some(newcomer));
        self.screens = vec![Screen::Title];
        self.save();
    }

    /// Begins a game. Unless `confirmed`, it first asks before ending one that has been begun.
    fn launch(&mut self, launch: Launch, confirmed: bool) {
        self.screens.pop_if(|screen| matches!(screen, Screen::NoLives(_)));
        let seed = (self.seeds)();
        let Some(profile) = &mut self.profile else { return };
        let mut launched = profile.clone();
        let is_begun = |game: &Match3| !game.is_over() && game.view().moves_played() > 0;
        match launch.begin(&mut launched, seed, self.store.settings.special_gems) {
            Ok(()) if !confirmed && profile.game().is_some_and(is_begun) => {
                self.screens.push(Screen::Replace(launch));
            }
            Ok(()) => {
                *profile = launched;
                self.play();
            }
            Err(Refusal::NoLives) => self.screens.push(Screen::NoLives(launch)),
            // The menus offer no level that is locked or missing.
            Err(Refusal::Unavailable) => {}
        }
    }

    fn play(&mut self) {
        let Some(profile) = &mut self.profile else { return };
        // A lost puzzle that can be revived has no pause to end, and opens on its result.
        let _ = profile.apply(Action::Resume);
        if let Some(game) = profile.game() {
            let play = Play::new(game.view(), profile.lives());
            self.screens = vec![Screen::Title, Screen::Play(Box::new(play))];
            self.save();
        }
    }

    fn save(&mut self) {
        if let Some(profile) = self.profile.as_mut().filter(|_| self.trial.is_none()) {
            // A language that is chosen while signing in is for the next player, not for this one.
            if !matches!(self.screens.last(), Some(Screen::SignIn(_))) {
                // Every tag in the table of phrases is a valid one.
                let _ = profile.set_language(Words::for_tag(&self.store.settings.language).tag);
            }
            self.store.save_profile(profile);
        }
        self.store.save_settings();
    }
}
