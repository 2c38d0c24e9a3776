mod samples;
mod scenes;

use match3_core::{Action, Booster, Cell, Match3, Scoring, Setup, Swap, View};
use parlor_core::Generator;

use self::samples::{long_script, sample};
use crate::Subject;

pub use scenes::match3_scenes;

impl Subject for Match3 {
    /// The later samples have large boards, whose events would fill the file.
    const GOLDEN_GAMES: u64 = 4;

    fn sample_setup(number: u64) -> Setup {
        let setup = sample(number).expect("the samples are valid");
        // Which hint comes is free to improve. A cost of 0 marks the golden games, which ask for none.
        let unpriced = Scoring::default().with_hint_cost(0).expect("a hint may be free");
        if number < Self::GOLDEN_GAMES { setup.with_scoring(unpriced) } else { setup }
    }

    fn sample_action(&self, generator: &mut Generator) -> Action {
        let view = self.view();
        let mut below = |bound: u8| generator.below(bound.into()) as u8;
        let cell = Cell::new(below(view.board().width()), below(view.board().height()));
        let any = Swap::new(cell, Cell::new(cell.column() + below(2), cell.row() + 1));
        let has = |booster| view.boosters().count(booster) > 0;
        let tap = view.legal_taps().iter().next();
        match below(100) {
            0..40 if view.is_paused() => Action::Resume,
            30..50 if tap.is_some() => Action::Tap(tap.filter(|_| below(4) > 0).unwrap_or(cell)),
            0..45 => Action::Swap(view.legal_swaps().choose(generator).unwrap_or(any)),
            50..54 if has(Booster::FreeSwap(any)) => Action::Boost(Booster::FreeSwap(any)),
            54..57 if has(Booster::Row(cell)) => Action::Boost(Booster::Row(cell)),
            57..60 if has(Booster::Column(cell)) => Action::Boost(Booster::Column(cell)),
            45..60 => Action::Swap(any),
            60..68 if view.hint_cost() > 0 || view.hint().is_some() => Action::Hint,
            60..82 => Action::Tick { millis: generator.below(3000) },
            82..86 => Action::Pause,
            86..88 => Action::Resume,
            88..94 => Action::Boost(Booster::Remove(cell)),
            94..97 => Action::Boost(Booster::Shuffle),
            _ => Action::Boost(Booster::ExtraMoves),
        }
    }

    fn secrets(&self, setup: &Setup) -> Vec<Vec<String>> {
        let mut secrets = vec![vec!["script".into()]];
        let script: String = long_script().iter().map(|gem| gem.letter()).collect();
        if serde_json::to_string(setup).expect("a set-up writes as JSON").contains(&script) {
            // The end is the last to fall. A game keeps its script backwards, and a level forwards.
            let end = &script[script.len() - 24..];
            secrets.push(vec![end.into(), end.chars().rev().collect()]);
        }
        secrets
    }

    fn draw(view: &View) -> String {
        let bar = view.bar().map(|bar| format!(", bar {}/{}", bar.points(), bar.target()));
        let moves = view.moves_left().map(|moves| format!(", {moves} moves left"));
        let clock =
            view.millis_left().filter(|_| bar.is_none()).map(|it| format!(", {it} ms left"));
        let goals = view.goals().iter().map(|goal| format!(", {} {}", goal.kind(), goal.done()));
        let rest: String = bar.into_iter().chain(moves).chain(clock).chain(goals).collect();
        let (board, status) = (view.board(), view.status());
        format!("{board}\n{status:?}, level {}, score {}{rest}", view.level(), view.score())
    }
}
