//! The bot that plays the level.

use egui::Ui;
use match3_core::{Bot, GreedyBot, PlayerBot, RandomBot, SearchBot, WithBoosters};
use serde::{Deserialize, Serialize};

use crate::forms::{choice, row, stepper};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Kind {
    Random,
    Greedy,
    Player,
    Search,
}

const KINDS: [(&str, Kind); 4] = [
    ("random", Kind::Random),
    ("greedy", Kind::Greedy),
    ("player", Kind::Player),
    ("search", Kind::Search),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    kind: Kind,
    skill: u8,
    uses_boosters: bool,
}

impl Default for Player {
    fn default() -> Self {
        Self { kind: Kind::Greedy, skill: PlayerBot::default().skill(), uses_boosters: false }
    }
}

impl Player {
    pub fn bot(self) -> Box<dyn Bot + Send> {
        fn boxed(bot: impl Bot + Send + 'static, uses_boosters: bool) -> Box<dyn Bot + Send> {
            if uses_boosters { Box::new(WithBoosters::new(bot)) } else { Box::new(bot) }
        }
        match self.kind {
            Kind::Random => boxed(RandomBot, self.uses_boosters),
            Kind::Greedy => boxed(GreedyBot, self.uses_boosters),
            Kind::Player => {
                boxed(PlayerBot::new(self.skill).unwrap_or_default(), self.uses_boosters)
            }
            Kind::Search => boxed(SearchBot::default(), self.uses_boosters),
        }
    }

    pub fn name(self) -> String {
        self.bot().name()
    }

    /// A bot that minds the move limit is one that looks ahead, which takes far longer.
    fn is_slow(self) -> bool {
        !Self { uses_boosters: false, ..self }.bot().ignores_move_limit()
    }

    /// How many games make a figure.
    pub fn games(self) -> u64 {
        if self.is_slow() { 400 } else { 4000 }
    }

    /// How many games make a short step, with a board and a move limit of these sizes.
    pub fn games_in_a_step(self, cells: usize, moves: u32) -> u64 {
        let work = (cells as u64 * u64::from(moves)).max(1);
        if self.is_slow() { 1 } else { (20_000 / work).clamp(1, 20) }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let now = KINDS.into_iter().find(|it| it.1 == self.kind).map_or("", |it| it.0);
            let chosen = choice(ui, "Bot", now, KINDS.map(|it| it.0), 104.0);
            self.kind = KINDS
                .into_iter()
                .find(|it| Some(it.0) == chosen.as_deref())
                .map_or(self.kind, |it| it.1);
            ui.checkbox(&mut self.uses_boosters, "With boosters");
        });
        if self.kind == Kind::Player {
            let skill = row(ui, "Skill", |ui| stepper(ui, "Skill", self.skill.into(), 0..=100));
            self.skill = skill.map_or(self.skill, |it| it as u8);
        }
    }
}
