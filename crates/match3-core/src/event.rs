use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::{
    Board, Cell, Colour, Effect, GoalKind, Hint, Name, Pattern, Piece, Placed, Run, Status, Swap,
};

/// One thing that an action did.
///
/// The events of an action are enough to animate it: [`Board::apply`] with each in turn changes
/// the old board into the new one. Within a wave, everything that is cleared or made comes before
/// the first fall.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// Two pieces changed places.
    #[non_exhaustive]
    Swapped {
        /// Which two.
        swap: Swap,
    },
    /// A wave of clearing and falling begins.
    #[non_exhaustive]
    WaveStarted {
        /// Its number within the move, from 1.
        wave: u32,
    },
    /// A run was found. Its gems are [`Cleared`](Self::Cleared) in events of their own.
    #[non_exhaustive]
    Matched {
        /// The run.
        run: Run,
    },
    /// A special, a pair, an element, a booster or the host fired a blast.
    #[non_exhaustive]
    Fired {
        /// The middle of the blast.
        cell: Cell,
        /// Its shape.
        blast: Blast,
    },
    /// Points were won.
    #[non_exhaustive]
    Scored {
        /// How many, with the wave's multiplier.
        points: u64,
        /// What for.
        award: Award,
        /// Where to show them, if they belong to a place.
        cell: Option<Cell>,
    },
    /// A piece left the board, along with its lock or other cover.
    #[non_exhaustive]
    Cleared {
        /// Where it was.
        cell: Cell,
        /// What it was.
        piece: Piece,
        /// The first thing that reached it.
        cause: Cause,
    },
    /// A crate lost a layer.
    #[non_exhaustive]
    CrateHit {
        /// Where it is.
        cell: Cell,
        /// 0 if it broke.
        layers_left: u8,
    },
    /// A cell lost a layer of jelly.
    #[non_exhaustive]
    JellyHit {
        /// Which cell.
        cell: Cell,
        /// 0 if it is now clean.
        layers_left: u8,
    },
    /// A special appeared: matches earned it, a pair made it from a plain gem, or it is primed.
    #[non_exhaustive]
    Made {
        /// Where it is.
        cell: Cell,
        /// What it is.
        piece: Piece,
    },
    /// A piece fell, with whatever rides on it. The falls and entries that follow one another happen together.
    #[non_exhaustive]
    Fell {
        /// What fell.
        piece: Piece,
        /// Where it was.
        from: Cell,
        /// Where it came to rest.
        to: Cell,
        /// Each cell that it moved into, ending with `to`.
        path: Vec<Waypoint>,
    },
    /// A new piece came in at a source.
    #[non_exhaustive]
    Entered {
        /// The piece.
        piece: Piece,
        /// Where it came to rest.
        to: Cell,
        /// Each cell that it moved into, from the source to `to`.
        path: Vec<Waypoint>,
    },
    /// The same gems were put in another order.
    #[non_exhaustive]
    Shuffled {
        /// The board afterwards.
        board: Box<Board>,
    },
    /// New gems were dealt: for a new level, or because no shuffle gave a move.
    #[non_exhaustive]
    Dealt {
        /// The board afterwards.
        board: Box<Board>,
    },
    /// The bar filled. A [`Dealt`](Self::Dealt) follows.
    #[non_exhaustive]
    LevelledUp {
        /// The level that begins.
        level: u32,
    },
    /// A hint was given.
    #[non_exhaustive]
    Hinted {
        /// The hint.
        hint: Hint,
        /// The points that it took from the score.
        cost: u64,
    },
    /// A booster added moves.
    #[non_exhaustive]
    MovesAdded {
        /// How many.
        moves: u32,
    },
    /// The game was paused.
    Paused,
    /// The game was resumed.
    Resumed,
    /// The game ended.
    #[non_exhaustive]
    Ended {
        /// How.
        status: Status,
    },
    /// The player tapped a special.
    #[non_exhaustive]
    Tapped {
        /// Where it is.
        cell: Cell,
    },
    /// A 2×2 square was found. Its gems are [`Cleared`](Self::Cleared) in events of their own.
    #[non_exhaustive]
    MatchedSquare {
        /// Its top left cell.
        cell: Cell,
        /// The colour of its gems.
        colour: Colour,
    },
    /// A line of the blast that has just [`Fired`](Self::Fired) ended at an element that stops lines.
    #[non_exhaustive]
    Stopped {
        /// The last cell of that line.
        cell: Cell,
    },
    /// Something flew to a target. What it does there is the next [`Fired`](Self::Fired).
    #[non_exhaustive]
    Flew {
        /// Where it took off.
        from: Cell,
        /// The target.
        to: Cell,
    },
    /// An element was hit. Crates and jelly have events of their own.
    #[non_exhaustive]
    ElementHit {
        /// Its top left cell.
        cell: Cell,
        /// Which element.
        name: Name,
        /// 0 if it is gone, and `None` if its layers never run out.
        layers_left: Option<u8>,
    },
    /// An element, a crate, jelly or a lock appeared, in place of whatever lay in its place.
    #[non_exhaustive]
    ElementPlaced {
        /// Its top left cell.
        cell: Cell,
        /// What it is.
        element: Placed,
        /// The element that spread, made, released or became it.
        source: Option<Cell>,
    },
    /// An element, a crate, jelly or a lock left the board without a hit.
    #[non_exhaustive]
    ElementRemoved {
        /// Its top left cell.
        cell: Cell,
        /// Which element.
        name: Name,
    },
    /// A piece appeared in place of any that was there, under the same cover.
    #[non_exhaustive]
    PiecePlaced {
        /// Where it is.
        cell: Cell,
        /// What it is.
        piece: Piece,
        /// The element that made or released it.
        source: Option<Cell>,
    },
    /// A piece left the board with its cover, without firing, scoring or counting toward a goal.
    #[non_exhaustive]
    PieceRemoved {
        /// Where it was.
        cell: Cell,
        /// What it was.
        piece: Piece,
    },
    /// An element's counter changed.
    #[non_exhaustive]
    CountedDown {
        /// Its top left cell.
        cell: Cell,
        /// Which element.
        name: Name,
        /// The counter now.
        counter: u8,
    },
    /// A conveyor took one step, with all that is in and over its cells.
    #[non_exhaustive]
    Conveyed {
        /// What was in each is now in the next, and what was in the last is in the first.
        cells: Vec<Cell>,
    },
    /// Something counted toward a goal for an element, for specials or for pairs.
    #[non_exhaustive]
    GoalAdvanced {
        /// The goal.
        goal: GoalKind,
        /// Where it happened.
        cell: Cell,
    },
    /// The host changed the game. What came of that follows.
    #[non_exhaustive]
    EffectApplied {
        /// The change.
        effect: Effect,
    },
}

impl Event {
    /// How much it counts toward a goal, so that a display can count down as a move is animated.
    ///
    /// ```
    /// use match3_core::{Colour, GoalKind, Match3, Setup};
    ///
    /// let mut game = Match3::new(Setup::normal().with_board("AABA/CDAC/DCEB".parse()?)?, 7);
    /// let outcome = game.swap("c1 c2".parse()?)?;
    /// let total = |kind| outcome.events().iter().map(|event| event.toward(kind)).sum::<u64>();
    /// assert_eq!(total(GoalKind::Score), game.view().score());
    /// assert!(total(GoalKind::Collect(Colour::A)) >= 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn toward(&self, kind: GoalKind) -> u64 {
        match (self, kind) {
            (Self::Scored { points, .. }, GoalKind::Score) => *points,
            (Self::Cleared { piece, .. }, GoalKind::Collect(colour)) => {
                (piece.colour() == Some(colour)).into()
            }
            (Self::Cleared { cause: Cause::Delivered, .. }, GoalKind::Items)
            | (Self::CrateHit { layers_left: 0, .. }, GoalKind::Crates)
            | (Self::JellyHit { .. }, GoalKind::Jelly) => 1,
            (Self::GoalAdvanced { goal, .. }, _) => (*goal == kind).into(),
            _ => 0,
        }
    }
}

/// A cell on a falling piece's path.
///
/// Pieces fall in beats. A piece moves into this cell during this beat, and stands still in any
/// beat for which it has no waypoint, so pieces that are drawn to the beat never overlap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Waypoint {
    /// The next cell that gravity or a portal leads to, past any holes, or a cell to one side of it.
    pub cell: Cell,
    /// The beat, from 1.
    pub beat: u16,
}

/// Why a piece left the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Cause {
    /// It was in a run.
    Run,
    /// A blast reached it.
    #[non_exhaustive]
    Blast {
        /// The middle of that blast.
        source: Cell,
    },
    /// The player removed it with a booster.
    Booster,
    /// It was an item, and reached an exit.
    Delivered,
    /// The host hit it.
    Host,
}

/// The cells that a blast reaches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Blast {
    /// One row.
    Row,
    /// One column.
    Column,
    /// 3×3.
    Bomb,
    /// A row and a column, from two line gems.
    Cross,
    /// Three rows and three columns, from a line gem and a bomb.
    WideCross,
    /// 5×5, from two bombs.
    BigBomb,
    /// Every gem of one colour, from a colour bomb.
    Colour(Colour),
    /// Every cell, from two colour bombs.
    Board,
    /// One cell.
    Spot,
    /// A shape of your own.
    Pattern(Pattern),
}

/// What points were won for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Award {
    /// A run.
    #[non_exhaustive]
    Run {
        /// How many gems it had.
        length: u8,
    },
    /// The bonus for a run that is not the first in its wave.
    ExtraRun,
    /// The gems that one blast cleared.
    #[non_exhaustive]
    Blast {
        /// How many.
        gems: u32,
    },
    /// The moves that were left when a puzzle was won.
    #[non_exhaustive]
    SpareMoves {
        /// How many.
        moves: u32,
    },
    /// A 2×2 square.
    Square,
    /// The host gave them.
    Host,
}
