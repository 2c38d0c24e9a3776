//! What a comparison came across, so that a test can tell that it tested something.

use std::collections::BTreeSet;
use std::fmt::Debug;

use match3_core::{
    Action, ActionError, AfterMove, Cell, Count, Event, GoalKind, Hurt, Motion, Pairing, Piece,
    Place, Reaction, Status,
};

use crate::cascade::LAST_FREE_WAVE;
use crate::kit::is_basic;
use crate::wave::reactions;
use crate::{Grid, Input, Obstacle, Oracle, Wave};

/// How much a comparison came across.
#[derive(Debug, Clone, Default)]
pub struct Seen {
    /// Waves of clearing.
    pub waves: usize,
    /// Waves whose new gems were chosen to make no match.
    pub calm_waves: usize,
    /// The most waves of one action.
    pub longest: usize,
    /// A label for each behaviour, such as `Event::Flew`, `Blast::Row` or `rank 3`.
    pub labels: BTreeSet<String>,
}

/// The name of an enum's variant.
fn variant(value: &impl Debug) -> String {
    format!("{value:?}").split([' ', '(']).next().unwrap_or_default().into()
}

impl Seen {
    /// Those of these labels, with commas between them, that it did not come across.
    pub fn missing<'a>(&self, labels: &'a str) -> Vec<&'a str> {
        labels.split(',').map(str::trim).filter(|&label| !self.labels.contains(label)).collect()
    }

    fn add(&mut self, label: impl Into<String>) {
        self.labels.insert(label.into());
    }

    fn add_those<const N: usize>(&mut self, labels: [(bool, &str); N]) {
        labels.into_iter().filter(|it| it.0).for_each(|(_, label)| self.add(label));
    }

    pub(crate) fn note_refusal(&mut self, error: ActionError) {
        self.add(format!("ActionError::{}", variant(&error)));
    }

    pub(crate) fn note(
        &mut self,
        input: Input,
        before: &Oracle,
        events: &[Event],
        waves: &[Wave],
        after: &Oracle,
    ) {
        self.waves += waves.len();
        self.calm_waves += waves.len().saturating_sub(LAST_FREE_WAVE);
        self.longest = self.longest.max(waves.len());
        match input {
            Input::Action(Action::Boost(it)) => self.add(format!("Booster::{}", variant(&it))),
            Input::Action(action) => self.add(format!("Action::{}", variant(&action))),
            Input::Effect(effect) => self.add(format!("Effect::{}", variant(&effect))),
        }
        events.iter().for_each(|event| self.note_event(event, before.grid()));
        waves.iter().for_each(|wave| self.note_wave(wave, before.grid()));

        let (was, is) = (before.state(), after.state());
        if was.status != Status::Playing && is.status == Status::Playing {
            self.add(format!("revived from {:?}", was.status));
        }
        let conveyed = events.iter().skip_while(|event| !matches!(event, Event::Conveyed { .. }));
        let goals = || before.table.goals.0.iter().zip(&after.table.goals.0);
        self.add_those([
            (
                conveyed.into_iter().any(|it| matches!(it, Event::WaveStarted { .. })),
                "conveyed match",
            ),
            (goals().any(|(was, is)| is.target > was.target), "target rose"),
            (after.table.drops.has_passed_a_total(), "drop for a goal"),
            (before.table.routes.breaks_a_loop && !waves.is_empty(), "corner left out"),
            (is.status == Status::Won && is.millis_left.is_some(), "won on the clock"),
        ]);
        for (_, goal) in goals().filter(|(was, is)| is.done > was.done) {
            self.add(format!("GoalKind::{}", variant(&goal.kind)));
            if let GoalKind::Element(name) = goal.kind {
                let count: Count = before.grid().kit.element(name).counts();
                self.add(format!("Count::{count:?}"));
            }
        }
    }

    fn note_event(&mut self, event: &Event, grid: &Grid) {
        match *event {
            Event::Fell { from, ref path, .. } => self.note_step(from, path[0].cell, grid),
            Event::Entered { piece, .. } => self.add(format!("entered {}", variant(&piece))),
            Event::Shuffled { .. } => self.add("Event::Shuffled"),
            Event::Dealt { .. } => self.add("Event::Dealt"),
            Event::Cleared { cause, .. } => self.add(format!("Cause::{}", variant(&cause))),
            Event::Fired { blast, .. } => self.add(format!("Blast::{}", variant(&blast))),
            Event::Ended { status, .. } => self.add(format!("{status:?}")),
            Event::Made { piece: Piece::Primed(_), .. } => self.add("primed"),
            Event::ElementPlaced { element, source, .. } => {
                let kind = grid.kit.element(element.name());
                self.add_those([
                    (source.is_some() && kind.after_move() == Some(AfterMove::Spreads), "spread"),
                    (source.is_none() && kind.is_carried(), "carried"),
                    (source.is_none() && kind.moves() == Motion::Rides, "new rider"),
                    (source.is_some() && is_basic(element.name()), "basic placed"),
                ]);
            }
            _ => self.add(format!("Event::{}", variant(event))),
        }
    }

    fn note_step(&mut self, from: Cell, to: Cell, grid: &Grid) {
        match grid.next(from) == Some(to) {
            true if grid.features.portals.contains(&(from, to)) => self.add("portal"),
            true => self.add(format!("fell {}", grid.features.gravity(from))),
            false => self.add(format!("slid {}", grid.features.gravity(from))),
        }
    }

    fn note_wave(&mut self, wave: &Wave, grid: &Grid) {
        self.labels.extend(wave.flight_ranks.iter().map(|rank| format!("rank {rank}")));
        self.add_those([(wave.sheltered > 0, "sheltered")]);
        match wave.pair {
            Some(Pairing::Fires(strike)) => self.add(format!("pair fires {}", variant(&strike))),
            Some(pairing) => self.add(format!("pair {pairing}")),
            None => {}
        }
        for &(name, _, left) in wave.hit.iter().filter(|hit| !is_basic(hit.0)) {
            let kind = grid.kit.element(name);
            let place: Place = kind.lies();
            self.add(format!("hit {place} {}", kind.moves()));
            let hurts = [Hurt::Run, Hurt::Beside, Hurt::Blast];
            if let [only] = Vec::from_iter(hurts.into_iter().filter(|&it| kind.is_hurt_by(it)))[..]
            {
                self.add(format!("hurt by {only} alone"));
            }
            self.add_those([
                (kind.size() != (1, 1), "hit large"),
                (left.is_none(), "hit endless"),
                (kind.own_colour() && !kind.is_hurt_by(Hurt::Blast), "hit by own colour"),
                (left == Some(0) && kind.gem_survives(), "gem survives"),
                (!kind.gem_matches(), "hit hiding cover"),
            ]);
            let was = Obstacle { layers: left.map(|left| left + 1), ..grid.kit.fresh(name) };
            let reactions: Vec<Reaction> = reactions(&grid.kit, was).collect();
            self.labels.extend(reactions.iter().map(|it| format!("Reaction::{}", variant(it))));
        }
    }
}

impl FromIterator<Self> for Seen {
    fn from_iter<I: IntoIterator<Item = Self>>(games: I) -> Self {
        games.into_iter().fold(Self::default(), |mut all, game| {
            all.waves += game.waves;
            all.calm_waves += game.calm_waves;
            all.longest = all.longest.max(game.longest);
            all.labels.extend(game.labels);
            all
        })
    }
}
