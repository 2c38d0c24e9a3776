//! The screen on which the game is played. It sends the core actions, and shows what comes back.

mod boosters;
mod buttons;
mod callouts;
mod cues;
mod figures;
mod goals;
mod overlays;
mod plan;
mod progress;
mod status;
mod table;

use std::time::Duration;

use eframe::egui::Event as Input;
use match3_core::{Action, ActionError, Booster, Boosters, Event, Profile, Status, View};

use crate::audio::Effect;
use crate::lessons::{Cards, Lesson};
use crate::screens::Go;
use crate::store::Store;
use crate::ui::Stage;
use boosters::Tool;
use figures::Figures;
use plan::Plan;
use table::Table;

/// The most seconds that pass in one frame. A longer gap means that the window was hidden or the
/// computer asleep, when the player could not move.
const LONGEST_FRAME: f64 = 0.25;
/// A clock with less than this left sounds an alarm each second.
const HURRY_MILLIS: u32 = 10_000;

/// What the player asks for in one frame.
#[derive(Debug)]
enum Command {
    Act(Action),
    /// Take up a booster that is aimed at the board, or put it down.
    Toggle(Tool),
    /// Show all that the level has to explain.
    Explain,
    ToggleMusic,
    Leave(Go),
}

#[derive(Debug)]
pub struct Play {
    table: Table,
    figures: Figures,
    cards: Cards,
    /// Whether the board has changed since it was last looked over for something to explain.
    may_have_news: bool,
    /// The boosters that there were when the screen opened.
    boosters: Boosters,
    /// Whether it is a level from a file, of which nothing is saved.
    is_trial: bool,
    /// A window that opens on this screen is first told that it has no focus, which is no reason
    /// to pause. Its clock waits instead.
    has_had_focus: bool,
    /// The frame that was last shown, and its time.
    last_frame: Option<(u64, f64)>,
    /// Time that has passed but is less than the millisecond that the core counts in.
    unticked: Duration,
    /// For how many seconds the result has been showing.
    result_age: Option<f32>,
}

impl Play {
    pub fn new(view: &View, lives: u8) -> Self {
        let (table, figures) = (Table::new(view.board().clone()), Figures::new(view, lives));
        Self {
            table,
            figures,
            cards: Cards::default(),
            may_have_news: true,
            boosters: view.boosters(),
            is_trial: false,
            has_had_focus: true,
            last_frame: None,
            unticked: Duration::ZERO,
            result_age: None,
        }
    }

    pub fn trial(view: &View) -> Self {
        Self { is_trial: true, has_had_focus: false, ..Self::new(view, 0) }
    }

    pub fn show(
        &mut self,
        stage: &mut Stage,
        profile: &mut Profile,
        store: &mut Store,
    ) -> Option<Go> {
        let seconds = self.seconds_since_last_frame(stage);
        // A window that is hidden as it loses focus hears of it only when it shows again.
        let lost_focus = self.has_had_focus
            && stage.ui.input(|input| input.events.contains(&Input::WindowFocused(false)));
        self.has_had_focus |= stage.ui.input(|input| input.focused);
        self.pass_time(stage, profile, store, if lost_focus { 0.0 } else { seconds });

        let mut commands = self.draw(stage, profile, store)?;
        if lost_focus {
            commands.push(Command::Act(Action::Pause));
        }
        if !commands.is_empty() {
            stage.ui.ctx().request_repaint();
        }
        let mut go = None;
        for command in commands {
            match command {
                Command::Act(action) => self.act(stage, profile, store, action),
                Command::Toggle(tool) => self.table.toggle(tool),
                Command::Explain => {
                    let lessons = profile.game().map(|game| Lesson::all(game.view()));
                    self.cards = Cards::new(lessons.unwrap_or_default(), true);
                }
                Command::ToggleMusic => store.settings.music.on ^= true,
                Command::Leave(to) => {
                    self.act(stage, profile, store, Action::Pause);
                    go = Some(to);
                }
            }
        }
        go
    }

    /// No time passes while another screen is showing.
    fn seconds_since_last_frame(&mut self, stage: &Stage) -> f32 {
        let (frame, now) =
            (stage.ui.ctx().cumulative_frame_nr(), stage.ui.input(|input| input.time));
        match self.last_frame.replace((frame, now)) {
            Some((last, then)) if last + 1 == frame => {
                (now - then).clamp(0.0, LONGEST_FRAME) as f32
            }
            _ => 0.0,
        }
    }

    fn pass_time(&mut self, stage: &Stage, profile: &mut Profile, store: &mut Store, seconds: f32) {
        if let Some(before) = profile.game().and_then(|game| clock(game.view()))
            && self.awaits_a_move()
            && self.has_had_focus
        {
            self.unticked += Duration::from_secs_f32(seconds);
            let millis = self.unticked.as_millis() as u32;
            self.unticked -= Duration::from_millis(millis.into());
            self.act(stage, profile, store, Action::Tick { millis });
            if before < HURRY_MILLIS && before % 1000 < millis {
                stage.speaker.play(Effect::Warning);
            }
        }
        let Some(view) = profile.game().map(|game| game.view()) else { return };
        if !view.is_paused() {
            self.table.advance(stage, seconds).iter().for_each(|event| self.figures.count(event));
        }
        if self.table.is_still() {
            self.figures.catch_up(view, profile.lives());
            self.look_for_news(view, self.reader(profile), store);
        }
        self.figures.advance(seconds, stage.reduced_motion);

        if view.status() == Status::Playing || !self.table.is_still() {
            self.result_age = None;
        } else if let Some(age) = &mut self.result_age {
            *age += seconds;
        } else {
            self.result_age = Some(0.0);
            let won = view.status() == Status::Won;
            stage.speaker.play(if won { Effect::Win } else { Effect::Lose });
            if won {
                self.table.celebrate();
            }
        }

        let ctx = stage.ui.ctx();
        let result_is_appearing = self.result_age.is_some_and(|age| age < overlays::APPEARING);
        if !view.is_paused() && self.table.is_animated()
            || self.figures.is_moving()
            || result_is_appearing
        {
            ctx.request_repaint();
        } else if clock(view).is_some() && self.cards.is_empty() {
            ctx.request_repaint_after(Duration::from_millis(50));
        }
    }

    fn awaits_a_move(&self) -> bool {
        self.table.is_still() && self.cards.is_empty()
    }

    /// Under whose name the lessons that have been read are noted. No player's is empty.
    fn reader<'a>(&self, profile: &'a Profile) -> &'a str {
        if self.is_trial { "" } else { profile.name() }
    }

    fn look_for_news(&mut self, view: &View, reader: &str, store: &Store) {
        if std::mem::take(&mut self.may_have_news)
            && view.status() == Status::Playing
            && self.cards.is_empty()
        {
            let read = store.settings.explained.get(reader);
            let mut lessons = Lesson::all(view);
            lessons.retain(|lesson| read.is_none_or(|read| !read.contains(&lesson.key(view))));
            self.cards = Cards::new(lessons, false);
        }
    }

    fn draw(
        &mut self,
        stage: &mut Stage,
        profile: &Profile,
        store: &mut Store,
    ) -> Option<Vec<Command>> {
        let game = profile.game()?;
        let view = game.view();
        let best = store.scores().top(view.mode()).next().map_or(0, |entry| entry.score());
        let plan = Plan::new(stage, view, boosters::row_count(stage, self.boosters));
        let best = Some(best).filter(|_| !self.is_trial);
        status::show(stage, plan.status, profile, game, &self.figures, best);
        let can_move =
            view.status() == Status::Playing && !view.is_paused() && self.cards.is_empty();
        let mut commands = buttons::show(
            stage,
            plan.buttons,
            view,
            can_move,
            self.is_trial,
            store.settings.music.on,
        );
        // Upright, the pause screen takes their place as well as the board's.
        if !(view.is_paused() && stage.is_portrait()) {
            progress::show(stage, plan.bar, view, &self.figures);
            let (counts, held) = ([self.boosters, view.boosters()], self.table.tool());
            commands.extend(boosters::show(stage, plan.boosters, counts, can_move, held));
        }
        if !view.is_paused() {
            // The swap goes first: it was made on the board that the player saw.
            commands
                .splice(..0, self.table.show(stage, plan.board, view, can_move).map(Command::Act));
            if let Some(age) = self.result_age {
                let lives = Some(profile.lives()).filter(|_| !self.is_trial);
                commands.extend(overlays::result(stage, plan.cover, lives, view, age));
            }
            self.table.draw_cues(stage, plan.board);
        } else if self.cards.is_empty() {
            commands.extend(overlays::paused(stage, plan.cover, game));
        }
        if !self.cards.is_empty() {
            for lesson in self.cards.show(stage, plan.lessons, view.board()) {
                let read = store.settings.explained.entry(self.reader(profile).to_owned());
                read.or_default().insert(lesson.key(view));
                stage.ui.ctx().request_repaint();
            }
        }
        Some(commands)
    }

    fn act(&mut self, stage: &Stage, profile: &mut Profile, store: &mut Store, action: Action) {
        let needs_the_board =
            matches!(action, Action::Swap(_) | Action::Tap(_) | Action::Hint | Action::Boost(_));
        if needs_the_board && !self.awaits_a_move() {
            return;
        }
        match (profile.apply(action), action) {
            (Ok(outcome), Action::Tick { .. }) if outcome.events().is_empty() => {}
            (Ok(outcome), _) => {
                if !self.is_trial {
                    store.save_profile(profile);
                }
                self.may_have_news = true;
                self.table.play(outcome.events());
                if let Some(game) = profile.game() {
                    self.figures.spend(game.view(), outcome.events());
                }
                if outcome.events().iter().any(|event| matches!(event, Event::Hinted { .. })) {
                    stage.speaker.play(Effect::Hint);
                }
            }
            (Err(_), Action::Swap(swap) | Action::Boost(Booster::FreeSwap(swap))) => {
                self.table.refuse(swap);
                stage.speaker.play(Effect::Refuse);
            }
            (Err(ActionError::HintWouldEndGame), _) => {
                self.table.warn(stage.words.hint_too_dear);
                stage.speaker.play(Effect::Refuse);
            }
            (Err(_), Action::Boost(_) | Action::Tap(_)) => stage.speaker.play(Effect::Refuse),
            (Err(_), _) => {}
        }
    }
}

/// The milliseconds left on a clock that is not stopped.
fn clock(view: &View) -> Option<u32> {
    let running = view.status() == Status::Playing && !view.is_paused();
    view.millis_left().filter(|_| running)
}
