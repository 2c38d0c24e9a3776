use match3_core as rules;
use parlor_js_match3_shared::{Cell, CellLike, Swap, lacking};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Something that a player, or the passing of time, does. A server that keeps the clock must
/// not take `tick`, `pause` or `resume` from a client.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Action {
    Swap { from: CellLike, to: CellLike },
    Tap { cell: CellLike },
    Hint {},
    Tick { millis: u32 },
    Pause {},
    Resume {},
    Boost { booster: Booster },
}

/// An action that takes a move.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Move {
    Swap { from: Cell, to: Cell },
    Tap { cell: Cell },
}

/// A help that a player spends in place of a move.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Booster {
    Remove { cell: CellLike },
    Shuffle {},
    ExtraMoves {},
    FreeSwap { from: CellLike, to: CellLike },
    Row { cell: CellLike },
    Column { cell: CellLike },
}

/// How many there are of each type of booster, up to 255.
#[derive(Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Boosters {
    remove: u8,
    shuffle: u8,
    extra_moves: u8,
    free_swap: u8,
    row: u8,
    column: u8,
}

impl From<Action> for rules::Action {
    fn from(action: Action) -> Self {
        match action {
            Action::Swap { from, to } => Self::Swap(rules::Swap::new(from.into(), to.into())),
            Action::Tap { cell } => Self::Tap(cell.into()),
            Action::Hint {} => Self::Hint,
            Action::Tick { millis } => Self::Tick { millis },
            Action::Pause {} => Self::Pause,
            Action::Resume {} => Self::Resume,
            Action::Boost { booster } => Self::Boost(booster.into()),
        }
    }
}

impl From<rules::Move> for Move {
    fn from(play: rules::Move) -> Self {
        match play {
            rules::Move::Swap(swap) => {
                let Swap { from, to } = swap.into();
                Self::Swap { from, to }
            }
            rules::Move::Tap(cell) => Self::Tap { cell: cell.into() },
            _ => lacking(),
        }
    }
}

impl From<Booster> for rules::Booster {
    fn from(booster: Booster) -> Self {
        match booster {
            Booster::Remove { cell } => Self::Remove(cell.into()),
            Booster::Shuffle {} => Self::Shuffle,
            Booster::ExtraMoves {} => Self::ExtraMoves,
            Booster::FreeSwap { from, to } => {
                Self::FreeSwap(rules::Swap::new(from.into(), to.into()))
            }
            Booster::Row { cell } => Self::Row(cell.into()),
            Booster::Column { cell } => Self::Column(cell.into()),
        }
    }
}

impl From<rules::Boosters> for Boosters {
    fn from(boosters: rules::Boosters) -> Self {
        Self {
            remove: boosters.removes(),
            shuffle: boosters.shuffles(),
            extra_moves: boosters.extra_moves(),
            free_swap: boosters.free_swaps(),
            row: boosters.rows(),
            column: boosters.columns(),
        }
    }
}

impl From<Boosters> for rules::Boosters {
    fn from(boosters: Boosters) -> Self {
        Self::NONE
            .with_removes(boosters.remove)
            .with_shuffles(boosters.shuffle)
            .with_extra_moves(boosters.extra_moves)
            .with_free_swaps(boosters.free_swap)
            .with_rows(boosters.row)
            .with_columns(boosters.column)
    }
}
