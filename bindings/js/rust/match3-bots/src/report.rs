use match3_core as rules;
use parlor_js_match3_shared::{Cell, GoalKind, Loss};
use serde::Serialize;
use tsify::Tsify;

/// So many wins in so many games.
#[derive(Debug, Serialize, Tsify)]
pub struct WinRate {
    wins: u64,
    games: u64,
    /// From 0 to 1.
    share: f64,
    /// The ends of the share's 95% interval.
    interval: (f64, f64),
}

/// How a number varied. All but the mean are rounded down to three significant digits.
#[derive(Debug, Serialize, Tsify)]
pub struct Distribution {
    mean: f64,
    median: u64,
    /// Each value that came up and how often, from the least.
    counts: Vec<(u64, u64)>,
}

/// What came of a playtest. A distribution is `null` if no game gave it a value.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    win_rate: WinRate,
    /// How many wins earned one star, two and three.
    stars: (u64, u64, u64),
    moves: Option<Distribution>,
    winning_moves: Option<Distribution>,
    scores: Option<Distribution>,
    winning_scores: Option<Distribution>,
    /// How often a board was shuffled for want of a move, over all the games.
    shuffles: u64,
    /// How many games were lost because no shuffle gave a move.
    stuck: u64,
    goals: Vec<GoalReport>,
}

/// How near the lost games came to one goal.
#[derive(Debug, Serialize, Tsify)]
pub struct GoalReport {
    kind: GoalKind,
    target: u32,
    /// How many games ended with it unmet.
    missed: u64,
    /// How many each lost game still had to do.
    remaining: Option<Distribution>,
}

/// A report, and why and where its games were lost.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    report: Report,
    /// From the commonest.
    causes: Vec<LossCount>,
    /// The cells in which lost games left work, from the worst.
    unfinished: Vec<CellCount>,
    /// The replay of a typical lost game.
    typical_loss: Option<String>,
    /// The replay of a typical won game.
    typical_win: Option<String>,
}

/// How many games were lost in one way.
#[derive(Debug, Serialize, Tsify)]
pub struct LossCount {
    loss: Loss,
    games: u64,
}

/// How many lost games left work in one cell.
#[derive(Debug, Serialize, Tsify)]
pub struct CellCount {
    cell: Cell,
    games: u64,
}

impl From<rules::WinRate> for WinRate {
    fn from(it: rules::WinRate) -> Self {
        Self { wins: it.wins(), games: it.games(), share: it.share(), interval: it.interval() }
    }
}

fn distribution(values: &rules::Distribution) -> Option<Distribution> {
    let (mean, median) = (values.mean()?, values.percentile(50)?);
    Some(Distribution { mean, median, counts: values.iter().collect() })
}

impl From<&rules::Report> for Report {
    fn from(report: &rules::Report) -> Self {
        let goal = |goal: &rules::GoalReport| GoalReport {
            kind: goal.kind().into(),
            target: goal.target(),
            missed: goal.missed(),
            remaining: distribution(goal.remaining()),
        };
        Self {
            win_rate: report.win_rate().into(),
            stars: report.stars().into(),
            moves: distribution(report.moves()),
            winning_moves: distribution(report.winning_moves()),
            scores: distribution(report.scores()),
            winning_scores: distribution(report.winning_scores()),
            shuffles: report.shuffles(),
            stuck: report.stuck(),
            goals: report.goals().iter().map(goal).collect(),
        }
    }
}

impl Diagnosis {
    pub fn new<E>(
        found: &rules::Diagnosis,
        replay: impl Fn(u64) -> Result<String, E>,
    ) -> Result<Self, E> {
        let cause = |(loss, games): (rules::Loss, u64)| LossCount { loss: loss.into(), games };
        let left = |cell: rules::Cell| CellCount { cell: cell.into(), games: found.left_at(cell) };
        Ok(Self {
            report: found.report().into(),
            causes: found.causes().into_iter().map(cause).collect(),
            unfinished: found.worst_cells().into_iter().map(left).collect(),
            typical_loss: found.typical_loss().map(&replay).transpose()?,
            typical_win: found.typical_win().map(&replay).transpose()?,
        })
    }
}
