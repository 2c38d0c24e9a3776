use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::unfinished;
use crate::order::Order;
use crate::{Cell, CellSet, GoalKind, Loss, MergeError, Report, Status, View};

/// The order in which causes that are as common as each other are listed.
const CAUSES: [Loss; 5] =
    [Loss::OutOfMoves, Loss::OutOfTime, Loss::Countdown, Loss::Stuck, Loss::ByHost];

/// A [`Report`], and why and where its games were lost. [`Level::diagnose`](crate::Level::diagnose)
/// makes one.
///
/// A cell is **unfinished** if it holds work for an unmet goal (jelly, a crate, an item, an element,
/// or no carpet yet), or the countdown that lost the game. Like reports, diagnoses
/// [merge](Self::merge) exactly and in any order, and do not grow with the games.
///
/// ```
/// use match3_core::{GoalKind, GreedyBot, Level, Loss};
///
/// let level = Level::builder("....../....../..1.../....../3.....").moves(10);
/// let level = level.goal_all(GoalKind::Crates).build()?;
/// let diagnosis = level.diagnose(&GreedyBot, 0..200)?;
/// assert_eq!(diagnosis.worst_cells()[0], "a5".parse()?);
/// assert_eq!(diagnosis.causes()[0].0, Loss::OutOfMoves);
///
/// let to_watch = level.record(&GreedyBot, diagnosis.typical_loss().unwrap())?;
/// assert!(to_watch.run()?.view().board().tile("a5".parse()?).unwrap().crate_layers() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnosis {
    report: Report,
    /// For each cell in cell order, a count of lost games for each [`Count`].
    cells: Vec<u64>,
    losses: BTreeMap<Ending, Sample>,
    /// By the moves that they took.
    wins: BTreeMap<u32, Sample>,
}

/// What is counted at each cell.
#[derive(Clone, Copy)]
enum Count {
    Unfinished,
    Alone,
    Countdown,
    /// By its place among the level's goals.
    Goal(usize),
}

/// A class of lost games.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ending {
    /// Those that left this cell unfinished, or else all.
    cell: Option<Cell>,
    /// Its place in [`CAUSES`], or the place after them if the bot gave up.
    cause: u8,
    /// The per cent of the goals that was left.
    left: u8,
}

/// How many games a class has, and the lowest seed among them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Sample {
    games: u64,
    seed: u64,
}

impl Diagnosis {
    pub(super) fn new(report: Report) -> Self {
        let board = report.level().board();
        let cells = usize::from(board.width()) * usize::from(board.height());
        let cells = vec![0; cells * Count::Goal(report.goals().len()).place()];
        Self { report, cells, losses: BTreeMap::new(), wins: BTreeMap::new() }
    }

    pub(super) fn count(&mut self, seed: u64, end: &View) {
        self.report.count(end);
        let sample = Sample { games: 1, seed };
        if end.status() == Status::Won {
            return add(&mut self.wins, end.moves_played(), sample);
        }
        let cause = CAUSES.iter().take_while(|&&it| end.status() != Status::Lost(it)).count() as u8;
        let percents = end
            .goals()
            .iter()
            .map(|it| (u64::from(it.remaining()) * 100).div_ceil(it.target().into()));
        let left = (percents.sum::<u64>() / end.goals().len().max(1) as u64) as u8;
        add(&mut self.losses, Ending { cell: None, cause, left }, sample);

        let (unfinished, is_all) = self.count_cells(end);
        for &cell in &unfinished {
            self.add_at(cell, Count::Unfinished);
            add(&mut self.losses, Ending { cell: Some(cell), cause, left }, sample);
        }
        if let ([cell], true) = (&unfinished[..], is_all) {
            self.add_at(*cell, Count::Alone);
        }
    }

    /// Counts what each cell has left. Returns the unfinished cells, and whether each unmet goal
    /// has any.
    fn count_cells(&mut self, end: &View) -> (Vec<Cell>, bool) {
        let (mut unfinished, mut is_all) = (Vec::new(), true);
        let mut note = |cell, count| {
            self.add_at(cell, count);
            if !unfinished.contains(&cell) {
                unfinished.push(cell);
            }
        };
        for (place, goal) in end.goals().iter().enumerate() {
            let cells = unfinished::cells(goal, end.board());
            is_all &= goal.is_met() || cells.is_some_and(|cells| !cells.is_empty());
            cells.iter().flat_map(|cells| cells.iter()).for_each(|it| note(it, Count::Goal(place)));
        }
        let ended = end.board().countdowns().filter(|&(_, left)| left == 0).map(|(cell, _)| cell);
        // A cell can have a countdown under, in and over it.
        ended.collect::<CellSet>().iter().for_each(|cell| note(cell, Count::Countdown));
        (unfinished, is_all)
    }

    fn index(&self, cell: Cell, count: Count) -> Option<usize> {
        let board = self.report.level().board();
        let (column, row) = (usize::from(cell.column()), usize::from(cell.row()));
        let counts = Count::Goal(self.report.goals().len()).place();
        (cell.column() < board.width() && cell.row() < board.height())
            .then(|| (column * usize::from(board.height()) + row) * counts + count.place())
    }

    fn add_at(&mut self, cell: Cell, count: Count) {
        if let Some(index) = self.index(cell, count) {
            self.cells[index] += 1;
        }
    }

    fn at(&self, cell: Cell, count: Count) -> u64 {
        self.index(cell, count).map_or(0, |index| self.cells[index])
    }

    /// Adds the games of another diagnosis. The result equals one over the seeds of both.
    ///
    /// # Errors
    /// As for [`Report::merge`]. This one is then left as it was.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        self.report.merge(&other.report)?;
        self.cells.iter_mut().zip(&other.cells).for_each(|(count, more)| *count += more);
        other.losses.iter().for_each(|(&ending, &sample)| add(&mut self.losses, ending, sample));
        other.wins.iter().for_each(|(&moves, &sample)| add(&mut self.wins, moves, sample));
        Ok(())
    }

    /// The report of the same games.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// How many games were not won.
    pub fn losses(&self) -> u64 {
        self.report.games() - self.report.win_rate().wins()
    }

    /// Each cause that lost any game, with how many, from the commonest. A game that the bot gave
    /// up has none.
    pub fn causes(&self) -> Vec<(Loss, u64)> {
        let mut causes: Vec<_> = (0..).zip(CAUSES).collect();
        causes.order_by(|&(place, _)| (Reverse(self.lost_by(place)), place));
        let counted = causes.into_iter().map(|(place, cause)| (cause, self.lost_by(place)));
        counted.filter(|&(_, games)| games > 0).collect()
    }

    fn lost_by(&self, cause: u8) -> u64 {
        self.endings(None, cause).map(|sample| sample.games).sum()
    }

    fn endings(&self, cell: Option<Cell>, cause: u8) -> impl Iterator<Item = Sample> + Clone {
        let (first, last) = (Ending { cell, cause, left: 0 }, Ending { cell, cause, left: 100 });
        self.losses.range(first..=last).map(|(_, &sample)| sample)
    }

    /// How many lost games left this cell unfinished.
    pub fn left_at(&self, cell: Cell) -> u64 {
        self.at(cell, Count::Unfinished)
    }

    /// How many lost games left this cell unfinished and nothing else.
    pub fn left_alone_at(&self, cell: Cell) -> u64 {
        self.at(cell, Count::Alone)
    }

    /// How many lost games left work for this goal in this cell.
    pub fn goal_left_at(&self, goal: GoalKind, cell: Cell) -> u64 {
        let place = self.report.goals().iter().position(|it| it.kind() == goal);
        place.map_or(0, |place| self.at(cell, Count::Goal(place)))
    }

    /// How many games were lost by a countdown that ended in this cell.
    pub fn countdowns_at(&self, cell: Cell) -> u64 {
        self.at(cell, Count::Countdown)
    }

    /// The cells that any lost game left unfinished, from the one that most did.
    pub fn worst_cells(&self) -> Vec<Cell> {
        let cells = self.report.level().board().cells();
        let mut cells: Vec<_> = cells.iter().filter(|&cell| self.left_at(cell) > 0).collect();
        cells.order_by(|&cell| (Reverse(self.left_at(cell)), cell));
        cells
    }

    /// The seed of a typical lost game, if any was lost: it has the commonest cause, leaves the
    /// worst cell that such games do, and of those games has the median share of its goals left.
    pub fn typical_loss(&self) -> Option<u64> {
        let cause = (0..=CAUSES.len() as u8).rev().max_by_key(|&cause| self.lost_by(cause))?;
        let mut cells = self.worst_cells().into_iter().map(Some).chain([None]);
        cells.find_map(|cell| median(self.endings(cell, cause)))
    }

    /// The seed of a typical won game, if any was won: it takes the median number of moves.
    pub fn typical_win(&self) -> Option<u64> {
        median(self.wins.values().copied())
    }
}

impl Count {
    fn place(self) -> usize {
        match self {
            Self::Unfinished => 0,
            Self::Alone => 1,
            Self::Countdown => 2,
            Self::Goal(place) => 3 + place,
        }
    }
}

fn add<K: Ord>(classes: &mut BTreeMap<K, Sample>, class: K, more: Sample) {
    let sample = classes.entry(class).or_insert(Sample { games: 0, ..more });
    *sample = Sample { games: sample.games + more.games, seed: sample.seed.min(more.seed) };
}

/// The seed of the class that holds the middle game.
fn median(mut classes: impl Iterator<Item = Sample> + Clone) -> Option<u64> {
    let mut to_go = classes.clone().map(|sample| sample.games).sum::<u64>().div_ceil(2);
    let middle = classes.find(|sample| {
        to_go = to_go.saturating_sub(sample.games);
        to_go == 0
    });
    middle.map(|sample| sample.seed)
}
