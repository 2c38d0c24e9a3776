//! The numbers round the board, which keep pace with the animation instead of the game.

use eframe::egui::{Pos2, vec2};
use match3_core::{Event, GoalKind, View};

use crate::ui::{Stage, Type, theme};

/// Seconds for which the cost of a hint is shown.
const CHARGE_SHOWN: f32 = 1.6;

/// What a hint has just taken.
#[derive(Debug, Clone, Copy)]
pub struct Charge {
    pub from_score: u64,
    pub from_bar: u64,
    /// From 0 when it was taken to 1 when it is no longer shown.
    pub age: f32,
}

/// A number that rolls towards its value.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rolling {
    pub value: u64,
    shown: f64,
}

impl Rolling {
    pub fn shown(self) -> u64 {
        self.shown.round() as u64
    }

    fn roll(&mut self, share: f64) {
        self.shown += (self.value as f64 - self.shown) * share;
    }

    fn is_moving(self) -> bool {
        self.shown() != self.value
    }
}

#[derive(Debug, Default)]
pub struct Figures {
    pub level: u32,
    pub score: Rolling,
    /// The points in the bar, and those that fill it.
    pub bar: Rolling,
    pub target: u64,
    pub moves_left: Option<u32>,
    pub millis_left: Option<u32>,
    pub lives: u8,
    /// What is still to do towards each goal.
    pub goals: Vec<(GoalKind, u64)>,
    pub charge: Option<Charge>,
    /// Whether the bar's last change was the clock's, which needs no rolling.
    draining: bool,
}

impl Figures {
    pub fn new(view: &View, lives: u8) -> Self {
        let mut figures = Self::default();
        figures.catch_up(view, lives);
        figures.advance(0.0, true);
        figures
    }

    /// Takes the game's own numbers, once the board on the screen has caught up with it.
    pub fn catch_up(&mut self, view: &View, lives: u8) {
        self.lives = lives;
        self.millis_left = view.millis_left();
        self.level = view.level();
        self.score.value = view.score();
        self.moves_left = view.moves_left();
        self.goals =
            view.goals().iter().map(|goal| (goal.kind(), goal.remaining().into())).collect();
        if let Some(bar) = view.bar() {
            self.draining = self.charge.is_none()
                && self.target == bar.target()
                && bar.points() <= self.bar.shown();
            (self.bar.value, self.target) = (bar.points(), bar.target());
        }
    }

    /// Shows at once what an action has cost, given the game after it.
    pub fn spend(&mut self, view: &View, events: &[Event]) {
        self.moves_left = view.moves_left();
        if let [Event::Hinted { cost, .. }] = events {
            let from_bar = view.bar().map_or(0, |bar| self.bar.value.saturating_sub(bar.points()));
            self.charge = Some(Charge { from_score: *cost, from_bar, age: 0.0 });
        }
    }

    /// Adds what an event has gained, as the animation reaches it.
    pub fn count(&mut self, event: &Event) {
        let points = event.toward(GoalKind::Score);
        self.score.value += points;
        self.bar.value = (self.bar.value + points).min(self.target);
        self.draining = false;
        for (kind, remaining) in &mut self.goals {
            *remaining = remaining.saturating_sub(event.toward(*kind));
        }
        if let Event::LevelledUp { level, .. } = *event {
            self.level = level;
        }
    }

    pub fn advance(&mut self, seconds: f32, at_once: bool) {
        let share = if at_once { 1.0 } else { 1.0 - f64::from(-12.0 * seconds).exp() };
        self.score.roll(share);
        self.bar.roll(if self.draining { 1.0 } else { share });
        if let Some(charge) = &mut self.charge {
            charge.age += seconds / CHARGE_SHOWN;
        }
        self.charge.take_if(|charge| charge.age >= 1.0);
    }

    pub fn is_moving(&self) -> bool {
        self.score.is_moving() || self.bar.is_moving() || self.charge.is_some()
    }
}

impl Charge {
    /// Floats `points` up in red, unless there are none.
    pub fn float(self, stage: &Stage, from: Pos2, points: u64) {
        if points > 0 {
            let risen = if stage.reduced_motion { 0.0 } else { self.age * 26.0 };
            let (text, style) =
                (format!("−{}", stage.words.number(points)), Type::new(26.0).colour(theme::ALARM));
            stage.shout(
                from - vec2(0.0, risen),
                &text,
                style,
                1.0,
                ((1.0 - self.age) * 4.0).min(1.0),
            );
        }
    }
}
