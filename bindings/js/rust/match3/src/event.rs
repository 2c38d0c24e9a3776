use match3_core::{self as rules, Colour, Name};
use parlor_js_match3_shared::{Cell, GoalKind, Loss, cells, lacking};
use serde::Serialize;
use tsify::Tsify;

use crate::board::Board;
use crate::effect::Effect;
use crate::piece::{Blast, Element, Piece};
use crate::view::{Hint, Status, status_and_loss};

/// One thing that an action did. A later release may add types.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    Swapped { from: Cell, to: Cell },
    Tapped { cell: Cell },
    EffectApplied { effect: Effect },
    WaveStarted { wave: u32 },
    Matched { shape: Shape, colour: Colour, cells: Vec<Cell> },
    Fired { cell: Cell, blast: Blast },
    Stopped { cell: Cell },
    Flew { from: Cell, to: Cell },
    Scored { points: u64, award: Award, cell: Option<Cell> },
    Cleared { cell: Cell, piece: Piece, cause: Cause },
    Made { cell: Cell, piece: Piece },
    PiecePlaced { cell: Cell, piece: Piece, source: Option<Cell> },
    PieceRemoved { cell: Cell, piece: Piece },
    ElementHit { cell: Cell, name: Name, layers_left: Option<u8> },
    ElementPlaced { cell: Cell, element: Element, source: Option<Cell> },
    ElementRemoved { cell: Cell, name: Name },
    CountedDown { cell: Cell, name: Name, counter: u8 },
    GoalAdvanced { goal: GoalKind, cell: Cell },
    Fell { piece: Piece, from: Cell, to: Cell, path: Vec<Waypoint> },
    Entered { piece: Piece, to: Cell, path: Vec<Waypoint> },
    Conveyed { cells: Vec<Cell> },
    Shuffled { board: Board },
    Dealt { board: Board },
    LevelledUp { level_number: u32 },
    Hinted { hint: Hint, cost: u64 },
    MovesAdded { moves: u32 },
    Paused,
    Resumed,
    Ended { status: Status, loss: Option<Loss> },
}

/// How matched gems lie.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Across,
    Down,
    Square,
}

/// A cell on a falling piece's path, and the beat in which the piece moves into it, from 1.
#[derive(Debug, Serialize, Tsify)]
pub struct Waypoint {
    cell: Cell,
    beat: u16,
}

/// Why a piece left the board.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Cause {
    Run,
    Blast { source: Cell },
    Booster,
    Delivered,
    Host,
}

/// What points were won for.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Award {
    Run { length: u8 },
    ExtraRun,
    Square,
    Blast { gems: u32 },
    SpareMoves { moves: u32 },
    Host,
}

impl From<&rules::Event> for Event {
    fn from(event: &rules::Event) -> Self {
        use rules::Event as E;
        let at = Cell::from;
        let way = |path: &[rules::Waypoint]| {
            path.iter().map(|step| Waypoint { cell: at(step.cell), beat: step.beat }).collect()
        };
        let hit = |cell, name, layers_left| Self::ElementHit { cell: at(cell), name, layers_left };
        match *event {
            E::Swapped { swap, .. } => Self::Swapped { from: at(swap.from()), to: at(swap.to()) },
            E::Tapped { cell, .. } => Self::Tapped { cell: at(cell) },
            E::EffectApplied { effect, .. } => Self::EffectApplied { effect: effect.into() },
            E::WaveStarted { wave, .. } => Self::WaveStarted { wave },
            E::Matched { run, .. } => {
                let shape = match run.direction() {
                    rules::Direction::Across => Shape::Across,
                    rules::Direction::Down => Shape::Down,
                    _ => lacking(),
                };
                Self::Matched { shape, colour: run.colour(), cells: cells(run.cells()) }
            }
            E::MatchedSquare { cell, colour, .. } => {
                let corner = |(right, down)| Cell {
                    column: cell.column().saturating_add(right),
                    row: cell.row().saturating_add(down),
                };
                let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(corner).into();
                Self::Matched { shape: Shape::Square, colour, cells }
            }
            E::Fired { cell, blast, .. } => Self::Fired { cell: at(cell), blast: blast.into() },
            E::Stopped { cell, .. } => Self::Stopped { cell: at(cell) },
            E::Flew { from, to, .. } => Self::Flew { from: at(from), to: at(to) },
            E::Scored { points, award, cell, .. } => {
                Self::Scored { points, award: award.into(), cell: cell.map(at) }
            }
            E::Cleared { cell, piece, cause, .. } => {
                Self::Cleared { cell: at(cell), piece: piece.into(), cause: cause.into() }
            }
            E::Made { cell, piece, .. } => Self::Made { cell: at(cell), piece: piece.into() },
            E::PiecePlaced { cell, piece, source, .. } => {
                Self::PiecePlaced { cell: at(cell), piece: piece.into(), source: source.map(at) }
            }
            E::PieceRemoved { cell, piece, .. } => {
                Self::PieceRemoved { cell: at(cell), piece: piece.into() }
            }
            E::CrateHit { cell, layers_left, .. } => hit(cell, Name::CRATE, Some(layers_left)),
            E::JellyHit { cell, layers_left, .. } => hit(cell, Name::JELLY, Some(layers_left)),
            E::ElementHit { cell, name, layers_left, .. } => hit(cell, name, layers_left),
            E::ElementPlaced { cell, element, source, .. } => {
                let (element, source) = (element.into(), source.map(at));
                Self::ElementPlaced { cell: at(cell), element, source }
            }
            E::ElementRemoved { cell, name, .. } => Self::ElementRemoved { cell: at(cell), name },
            E::CountedDown { cell, name, counter, .. } => {
                Self::CountedDown { cell: at(cell), name, counter }
            }
            E::GoalAdvanced { goal, cell, .. } => {
                Self::GoalAdvanced { goal: goal.into(), cell: at(cell) }
            }
            E::Fell { piece, from, to, ref path, .. } => {
                Self::Fell { piece: piece.into(), from: at(from), to: at(to), path: way(path) }
            }
            E::Entered { piece, to, ref path, .. } => {
                Self::Entered { piece: piece.into(), to: at(to), path: way(path) }
            }
            E::Conveyed { cells: ref belt, .. } => {
                Self::Conveyed { cells: cells(belt.iter().copied()) }
            }
            E::Shuffled { ref board, .. } => Self::Shuffled { board: board.as_ref().into() },
            E::Dealt { ref board, .. } => Self::Dealt { board: board.as_ref().into() },
            E::LevelledUp { level, .. } => Self::LevelledUp { level_number: level },
            E::Hinted { ref hint, cost, .. } => Self::Hinted { hint: hint.into(), cost },
            E::MovesAdded { moves, .. } => Self::MovesAdded { moves },
            E::Paused => Self::Paused,
            E::Resumed => Self::Resumed,
            E::Ended { status, .. } => {
                let (status, loss) = status_and_loss(status);
                Self::Ended { status, loss }
            }
            _ => lacking(),
        }
    }
}

impl From<rules::Cause> for Cause {
    fn from(cause: rules::Cause) -> Self {
        match cause {
            rules::Cause::Run => Self::Run,
            rules::Cause::Blast { source, .. } => Self::Blast { source: source.into() },
            rules::Cause::Booster => Self::Booster,
            rules::Cause::Delivered => Self::Delivered,
            rules::Cause::Host => Self::Host,
            _ => lacking(),
        }
    }
}

impl From<rules::Award> for Award {
    fn from(award: rules::Award) -> Self {
        match award {
            rules::Award::Run { length, .. } => Self::Run { length },
            rules::Award::ExtraRun => Self::ExtraRun,
            rules::Award::Square => Self::Square,
            rules::Award::Blast { gems, .. } => Self::Blast { gems },
            rules::Award::SpareMoves { moves, .. } => Self::SpareMoves { moves },
            rules::Award::Host => Self::Host,
            _ => lacking(),
        }
    }
}
