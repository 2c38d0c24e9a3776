//! A playtest for programs.

use std::collections::BTreeMap;

use match3_core::{Cell, Distribution, GoalReport};
use serde::Serialize;

use super::{Tested, heat};
use crate::match3::figures::cause;
use crate::match3::tester::{Method, Tester};

#[derive(Serialize)]
pub struct Line<'a> {
    level: &'a str,
    file: &'a str,
    #[serde(flatten)]
    method: Method,
    move_limit: u32,
    seconds: Option<u32>,
    boosters_ignored: bool,
    wins: u64,
    win_rate: f64,
    win_rate_interval: (f64, f64),
    stars: [u64; 3],
    stuck: u64,
    shuffles: u64,
    shuffles_per_game: f64,
    moves_played: u64,
    moves: Spread,
    winning_moves: Spread,
    scores: Spread,
    winning_scores: Spread,
    goals: Vec<Goal>,
    lost_by: BTreeMap<&'static str, u64>,
    unfinished: Vec<Unfinished>,
    typical_loss: Option<String>,
    typical_win: Option<String>,
}

#[derive(Serialize)]
struct Unfinished {
    cell: String,
    losses: u64,
    alone: u64,
    left: BTreeMap<String, u64>,
}

#[derive(Serialize)]
struct Spread {
    mean: Option<f64>,
    p10: Option<u64>,
    median: Option<u64>,
    p90: Option<u64>,
    counts: Vec<(u64, u64)>,
}

#[derive(Serialize)]
struct Goal {
    goal: String,
    target: u32,
    missed: u64,
    remaining: Spread,
}

pub fn line<'a>(tester: &Tester, Tested { source, diagnosis, .. }: &'a Tested) -> Line<'a> {
    let report = diagnosis.report();
    let unfinished = |cell: Cell| Unfinished {
        losses: diagnosis.left_at(cell),
        alone: diagnosis.left_alone_at(cell),
        left: heat::what_was_left(diagnosis, cell).into_iter().collect(),
        cell: cell.to_string(),
    };
    let rate = report.win_rate();
    let goal = |goal: &GoalReport| Goal {
        goal: goal.kind().to_string(),
        target: goal.target(),
        missed: goal.missed(),
        remaining: spread(goal.remaining()),
    };
    Line {
        level: &source.title,
        file: &source.file,
        method: tester.method(),
        move_limit: source.level.moves(),
        seconds: source.level.seconds(),
        boosters_ignored: tester.ignores_boosters(&source.level),
        wins: rate.wins(),
        win_rate: rate.share(),
        win_rate_interval: rate.interval(),
        stars: report.stars(),
        stuck: report.stuck(),
        shuffles: report.shuffles(),
        shuffles_per_game: report.shuffles_per_game(),
        moves_played: report.moves().total(),
        moves: spread(report.moves()),
        winning_moves: spread(report.winning_moves()),
        scores: spread(report.scores()),
        winning_scores: spread(report.winning_scores()),
        goals: report.goals().iter().map(goal).collect(),
        lost_by: diagnosis.causes().into_iter().map(|(loss, games)| (cause(loss), games)).collect(),
        unfinished: diagnosis.worst_cells().into_iter().map(unfinished).collect(),
        typical_loss: diagnosis.typical_loss().map(|seed| seed.to_string()),
        typical_win: diagnosis.typical_win().map(|seed| seed.to_string()),
    }
}

fn spread(values: &Distribution) -> Spread {
    let [p10, median, p90] = [10, 50, 90].map(|percent| values.percentile(percent));
    Spread { mean: values.mean(), p10, median, p90, counts: values.iter().collect() }
}
