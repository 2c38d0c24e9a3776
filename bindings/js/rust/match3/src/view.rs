use match3_core::{self as rules, Colour, Name};
use parlor_js_match3_shared::{Cell, GoalKind, Loss, Swap, cells, lacking, mirror};
use serde::Serialize;
use tsify::Tsify;

use crate::action::{Boosters, Move};
use crate::board::Board;

mirror! {
    /// How a game goes on, and how it ends.
    Mode = rules::Mode { Endless, Normal, TimeTrial, Puzzle }
}

/// Whether a game goes on.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// All that a player can see, and nothing of the gems that will fall.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    board: Board,
    mode: Mode,
    status: Status,
    loss: Option<Loss>,
    is_paused: bool,
    score: u64,
    /// From 1.
    level_number: u32,
    /// The name of a puzzle's level.
    level_name: Option<String>,
    /// The bar of Normal and Time Trial. A full one is the next level.
    bar: Option<Bar>,
    /// A puzzle's goals.
    goals: Vec<Goal>,
    /// What a puzzle drops in place of new gems.
    drops: Vec<DropProgress>,
    moves_played: u32,
    /// `null` unless it is a puzzle with a move limit.
    moves_left: Option<u32>,
    /// What is on a puzzle's clock, or in a Time Trial's bar.
    millis_left: Option<u32>,
    /// From 1 to 3 for a puzzle that is won, and else 0.
    stars: u8,
    /// The scores that earn a puzzle's second and third star.
    star_scores: Option<(u64, u64)>,
    /// Each pair of cells once, from its upper or left one.
    legal_swaps: Vec<Swap>,
    /// The specials that a tap would fire.
    legal_taps: Vec<Cell>,
    /// The hint that has been asked for on this board.
    hint: Option<Hint>,
    /// The points that a hint would take now.
    hint_cost: u64,
    #[tsify(type = "Required<Boosters>")]
    boosters: Boosters,
    /// Whether it is lost for want of moves, and an `extraMoves` booster would carry it on.
    can_be_revived: bool,
    /// The colours of new gems.
    colours: Vec<Colour>,
}

/// A progress bar.
#[derive(Debug, Serialize, Tsify)]
pub struct Bar {
    points: u64,
    /// The points that fill it.
    target: u64,
    /// How full it is, from 0 to 1.
    fraction: f32,
}

/// Something that a puzzle asks for, and how much of it is done.
#[derive(Debug, Serialize, Tsify)]
pub struct Goal {
    kind: GoalKind,
    target: u32,
    done: u32,
    remaining: u32,
}

/// How far one of a level's drop rules has got.
#[derive(Debug, Serialize, Tsify)]
pub struct DropProgress {
    name: Name,
    dropped: u32,
    /// How many it drops in all, if it has an end.
    total: Option<u32>,
}

/// A good move.
#[derive(Debug, Serialize, Tsify)]
pub struct Hint {
    /// Give it to `apply`.
    #[serde(rename = "move")]
    play: Move,
    /// The cells to highlight.
    cells: Vec<Cell>,
    /// The move in English: `Swap c1 with c2.`
    sentence: String,
}

pub fn status_and_loss(status: rules::Status) -> (Status, Option<Loss>) {
    match status {
        rules::Status::Playing => (Status::Playing, None),
        rules::Status::Won => (Status::Won, None),
        rules::Status::Lost(loss) => (Status::Lost, Some(loss.into())),
        _ => lacking(),
    }
}

impl From<&rules::Match3> for View {
    fn from(game: &rules::Match3) -> Self {
        let view = game.view();
        let (status, loss) = status_and_loss(view.status());
        let bar = |bar: rules::Bar| Bar {
            points: bar.points(),
            target: bar.target(),
            fraction: bar.fraction(),
        };
        let drop = |progress: rules::DropProgress<'_>| DropProgress {
            name: progress.rule().what(),
            dropped: progress.dropped(),
            total: progress.rule().total(),
        };
        Self {
            board: view.board().into(),
            mode: view.mode().into(),
            status,
            loss,
            is_paused: view.is_paused(),
            score: view.score(),
            level_number: view.level(),
            level_name: game.level_name().map(Into::into),
            bar: view.bar().map(bar),
            goals: view.goals().iter().map(Into::into).collect(),
            drops: view.drops().map(drop).collect(),
            moves_played: view.moves_played(),
            moves_left: view.moves_left(),
            millis_left: view.millis_left(),
            stars: view.stars(),
            star_scores: view.star_scores().map(Into::into),
            legal_swaps: view.legal_swaps().iter().map(Into::into).collect(),
            legal_taps: cells(view.legal_taps()),
            hint: view.hint().as_ref().map(Into::into),
            hint_cost: view.hint_cost(),
            boosters: view.boosters().into(),
            can_be_revived: view.can_be_revived(),
            colours: view.palette().colours().collect(),
        }
    }
}

impl From<&rules::Goal> for Goal {
    fn from(goal: &rules::Goal) -> Self {
        let (target, done, remaining) = (goal.target(), goal.done(), goal.remaining());
        Self { kind: goal.kind().into(), target, done, remaining }
    }
}

impl From<&rules::Hint> for Hint {
    fn from(hint: &rules::Hint) -> Self {
        let swap = hint.swap();
        let (cells, sentence) = match hint.tap() {
            Some(cell) => (vec![cell.into()], format!("Tap {cell}.")),
            None => (
                cells(hint.gems().iter().copied()),
                format!("Swap {} with {}.", swap.from(), swap.to()),
            ),
        };
        Self { play: hint.best().into(), cells, sentence }
    }
}
