//! The rules on bit planes, written once for three widths of word and three tiers of board.
//!
//! | Tier | Holds | Chosen by |
//! |---|---|---|
//! | plain | a rectangle of plain gems | the `PLAIN` constant, at each move |
//! | basic | holes, crates, jelly, locks, items and the classic specials | [`planes::Planes`] as the [`field::Field`] |
//! | extended | elements, other specials and board features | [`field::Extended`] as the field |
//!
//! What a tier lacks is a constant there, so a level pays only for what it uses.

mod aftermath;
mod blast;
pub(crate) mod book;
pub(crate) mod cascade;
pub(crate) mod deal;
pub(crate) mod drops;
mod elements;
pub(crate) mod field;
mod flight;
pub(crate) mod gravity;
pub(crate) mod observer;
pub(crate) mod pairs;
mod placing;
pub(crate) mod planes;
mod pour;
pub(crate) mod recorder;
pub(crate) mod routes;
pub(crate) mod runs;
pub(crate) mod stock;
pub(crate) mod supply;
pub(crate) mod swaps;
pub(crate) mod table;
mod wave;
pub(crate) mod word;

/// One value at the width that a board needs, which keeps the word out of the public types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ByWord<S, M, L> {
    /// Up to 8×8, in a `u64`.
    Small(S),
    /// Up to 11×11, in a `u128`.
    Medium(M),
    /// Up to 16×16, in a [`word::Wide`].
    Large(L),
}

/// Evaluates an expression on whichever width a [`ByWord`] holds.
macro_rules! with_word {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::kernel::ByWord::Small($inner) => $body,
            $crate::kernel::ByWord::Medium($inner) => $body,
            $crate::kernel::ByWord::Large($inner) => $body,
        }
    };
}

/// Like [`with_word`], but the result is a [`ByWord`] of the same width.
macro_rules! map_word {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::kernel::ByWord::Small($inner) => $crate::kernel::ByWord::Small($body),
            $crate::kernel::ByWord::Medium($inner) => $crate::kernel::ByWord::Medium($body),
            $crate::kernel::ByWord::Large($inner) => $crate::kernel::ByWord::Large($body),
        }
    };
}

/// Evaluates an expression on the [`field::Field`] in a [`field::Grid`], whichever tier it is.
macro_rules! with_tier {
    ($grid:expr, $field:ident => $body:expr) => {
        match $grid {
            $crate::kernel::field::Grid::Basic($field) => $body,
            $crate::kernel::field::Grid::Extended(boxed) => {
                let $field = $crate::kernel::field::Unbox::unbox(boxed);
                $body
            }
        }
    };
}

/// Evaluates an expression on a board's field, whichever width and tier it is.
macro_rules! with_field {
    ($board:expr, $field:ident => $body:expr) => {
        $crate::kernel::with_word!($board, grid => $crate::kernel::with_tier!(grid, $field => $body))
    };
}

/// Like [`with_field`], but the result is a [`ByWord`] of the same width.
macro_rules! map_field {
    ($board:expr, $field:ident => $body:expr) => {
        $crate::kernel::map_word!($board, grid => $crate::kernel::with_tier!(grid, $field => $body))
    };
}

pub(crate) use {map_field, map_word, with_field, with_tier, with_word};
