//! A game of the level: a bot's to watch, or the designer's to play.

use egui::{Button, Event, Role, Sense, Ui};
use match3_core::{
    Action, Booster, Boosters, Cell, GoalKind, Level, Match3, Replayable, Setup, Status, Step,
};
use match3_ui::{Brush, Gesture, Grid, Intent, Reel, theme};

use crate::board::grid_in;
use crate::look;

/// How long a bot's next move is shown before it is made, in seconds.
const PAUSE: f32 = 0.45;

#[derive(Debug)]
struct Script {
    steps: Vec<Step>,
    next: usize,
    is_paused: bool,
    waited: f32,
}

#[derive(Debug)]
pub struct Theatre {
    level: Level,
    seed: u64,
    game: Match3,
    reel: Reel,
    gesture: Gesture,
    /// What a bot did. With none, the designer plays.
    script: Option<Script>,
    /// The booster that has been taken up, aimed anywhere.
    held: Option<Booster>,
}

impl Theatre {
    pub fn playing(level: Level, seed: u64) -> Self {
        let game = Match3::new(Setup::puzzle(level.clone()), seed);
        let reel = Reel::dealing(game.view().board().clone());
        Self { level, seed, game, reel, gesture: Gesture::default(), script: None, held: None }
    }

    pub fn watching(level: Level, seed: u64, steps: Vec<Step>) -> Self {
        let script = Some(Script { steps, next: 0, is_paused: false, waited: 0.0 });
        Self { script, ..Self::playing(level, seed) }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, has_pointer: bool) -> bool {
        let is_open = ui.horizontal_wrapped(|ui| self.controls(ui)).inner;
        look::well(ui, |ui| ui.horizontal_wrapped(|ui| self.figures(ui)));
        let grid = grid_in(ui, ui.available_rect_before_wrap(), self.reel.board());
        look::named(ui.allocate_rect(grid.rect(), Sense::hover()), Role::Grid, "Game");

        let (seconds, events) = ui.input(|input| (input.stable_dt.min(0.25), input.events.clone()));
        let was_still = self.reel.is_still();
        self.reel.advance(seconds);
        let is_ready = was_still && !self.game.is_over();
        let is_running = match &mut self.script {
            Some(script) if script.is_paused || script.next == script.steps.len() => false,
            Some(script) => {
                script.waited += if was_still { seconds } else { 0.0 };
                if script.waited >= PAUSE {
                    self.step();
                }
                true
            }
            None if is_ready && has_pointer => {
                events.iter().any(|event| self.follow(event, grid));
                let has_clock = self.game.view().millis_left().is_some();
                has_clock
                    && self.act(Action::Tick { millis: (seconds * 1000.0).round() as u32 }, 0.0)
            }
            None => false,
        };
        self.draw(ui, grid);
        if is_running || !was_still || self.reel.is_animated() || !is_open {
            ui.ctx().request_repaint();
        }
        is_open
    }

    fn draw(&self, ui: &Ui, grid: Grid) {
        let brush = Brush::new(ui.painter());
        self.reel.draw_floor(&brush, grid);
        self.gesture.selected().inspect(|&cell| brush.highlight(grid, cell, theme::TEXT));
        self.reel.draw(&brush, grid, &self.gesture);
        if self.level.goals().iter().any(|goal| goal.kind() == GoalKind::Items) {
            brush.exits(grid, self.reel.board());
        }
        let script = self.script.as_ref().filter(|_| self.reel.is_still());
        match script.and_then(|script| script.steps.get(script.next)) {
            Some(&Step::Swap(swap)) => brush.swap_arrow(grid, swap),
            Some(&Step::Tap(cell)) => brush.tap_finger(grid, cell),
            _ => {}
        }
        self.reel.draw_sparks(&brush, grid);
    }

    /// Makes the bot's next move, with the time that passes after it.
    fn step(&mut self) {
        let Some(script) = &mut self.script else { return };
        let rest = &script.steps[script.next..];
        let ticks = rest.iter().skip(1).take_while(|step| Match3::is_tick(step)).count();
        for step in rest.iter().take(1 + ticks) {
            if let Ok(outcome) = self.game.apply_step(step) {
                self.reel.play(outcome.events(), 0.0);
            }
            script.next += 1;
        }
        script.waited = 0.0;
    }

    /// Returns whether the game took it.
    fn act(&mut self, action: Action, dragged: f32) -> bool {
        let outcome = self.game.apply(action);
        match (&outcome, action) {
            (Ok(outcome), _) => self.reel.play(outcome.events(), dragged),
            (Err(_), Action::Swap(swap)) => self.reel.refuse(swap, dragged),
            (Err(_), _) => {}
        }
        outcome.is_ok()
    }

    /// Returns whether the event made an action, after which the rest are for a board that is gone.
    fn follow(&mut self, event: &Event, grid: Grid) -> bool {
        let Some(intent) = self.gesture.follow(event, grid, self.reel.board()) else {
            return false;
        };
        let (action, dragged) = match (intent, self.held) {
            (Intent::Swap { swap, dragged }, Some(Booster::FreeSwap(_))) => {
                (Action::Boost(Booster::FreeSwap(swap)), dragged)
            }
            (Intent::Swap { swap, dragged }, _) => (Action::Swap(swap), dragged),
            (Intent::Pick(cell), Some(Booster::Remove(_))) => {
                (Action::Boost(Booster::Remove(cell)), 0.0)
            }
            (Intent::Pick(cell), Some(Booster::Row(_))) => (Action::Boost(Booster::Row(cell)), 0.0),
            (Intent::Pick(cell), Some(Booster::Column(_))) => {
                (Action::Boost(Booster::Column(cell)), 0.0)
            }
            (Intent::Pick(cell), None) if self.game.view().legal_taps().contains(cell) => {
                (Action::Tap(cell), 0.0)
            }
            (Intent::Pick(_), _) => return false,
        };
        self.act(action, dragged);
        (self.held, self.gesture) = (None, Gesture::default());
        true
    }

    /// Returns whether it stays open.
    fn controls(&mut self, ui: &mut Ui) -> bool {
        let is_closed = ui.add(look::main_button("Back to editing")).clicked();
        let Some(script) = &mut self.script else {
            if ui.button("Another deal").clicked() {
                *self = Self::playing(self.level.clone(), self.seed.wrapping_add(1));
            }
            self.boosters(ui);
            return !is_closed;
        };
        let has_more = script.next < script.steps.len();
        let pause = Button::new(if script.is_paused { "Resume" } else { "Pause" });
        script.is_paused ^=
            ui.add_enabled(has_more, pause.min_size(egui::vec2(76.0, 0.0))).clicked();
        let is_stepped = ui.add_enabled(has_more, Button::new("Step")).clicked();
        script.is_paused |= is_stepped;
        if ui.button("From the start").clicked() {
            let steps = std::mem::take(&mut script.steps);
            *self = Self::watching(self.level.clone(), self.seed, steps);
        } else if is_stepped {
            // A step never waits for the one before it to play out.
            self.reel = Reel::new(self.game.view().board().clone());
            self.step();
        }
        look::hint(ui, &format!("Seed {}", self.seed));
        !is_closed
    }

    fn boosters(&mut self, ui: &mut Ui) {
        let anywhere = Cell::new(0, 0);
        let extra_moves = format!("+{} moves", Boosters::MOVES_ADDED);
        for (name, booster) in [
            ("Remove", Booster::Remove(anywhere)),
            ("Shuffle", Booster::Shuffle),
            (&extra_moves, Booster::ExtraMoves),
            ("Free swap", Booster::FreeSwap(match3_core::Swap::new(anywhere, anywhere))),
            ("Row", Booster::Row(anywhere)),
            ("Column", Booster::Column(anywhere)),
        ] {
            if self.level.boosters().count(booster) == 0 {
                continue;
            }
            let (left, is_held) =
                (self.game.view().boosters().count(booster), self.held == Some(booster));
            let button = Button::new(format!("{name} ×{left}")).selected(is_held);
            if ui.add_enabled(left > 0, button).clicked() {
                match booster {
                    Booster::Shuffle | Booster::ExtraMoves => {
                        _ = self.act(Action::Boost(booster), 0.0);
                    }
                    _ => self.held = (!is_held).then_some(booster),
                }
            }
        }
    }

    fn figures(&self, ui: &mut Ui) {
        let view = self.game.view();
        match (view.status(), view.millis_left(), view.moves_left()) {
            (Status::Won, ..) if self.reel.is_still() => {
                ui.colored_label(theme::MINT, format!("Won, with {} of 3 stars", view.stars()))
            }
            (Status::Lost(loss), ..) if self.reel.is_still() => {
                ui.colored_label(theme::ALARM, format!("Lost: {loss}"))
            }
            (_, Some(millis), _) => {
                ui.colored_label(theme::GOLD, format!("{} s left", millis.div_ceil(1000)))
            }
            (.., moves) => {
                ui.colored_label(theme::GOLD, format!("Moves left: {}", moves.unwrap_or(0)))
            }
        };
        ui.add_space(8.0);
        ui.label(format!("Score {}", view.score()));
        for goal in view.goals() {
            ui.add_space(8.0);
            look::picture(ui, 26.0, |brush, at, width| {
                brush.goal(view.board(), goal.kind(), at, width);
            });
            let colour = if goal.is_met() { theme::MINT } else { theme::TEXT };
            ui.colored_label(colour, format!("{}/{}", goal.done(), goal.target()));
        }
    }
}
