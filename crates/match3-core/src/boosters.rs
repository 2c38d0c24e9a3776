use crate::{Cell, Swap};

/// A help that a player spends instead of making a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Booster {
    /// Hits one cell, as a blast would, but for no points.
    Remove(Cell),
    /// Shuffles the board.
    Shuffle,
    /// Adds [`Boosters::MOVES_ADDED`] moves to a puzzle, even one just lost for want of moves.
    ExtraMoves,
    /// Swaps two pieces, whether or not that makes a match.
    FreeSwap(Swap),
    /// Fires a blast along this cell's row.
    Row(Cell),
    /// Fires a blast along this cell's column.
    Column(Cell),
}

/// How many of each [`Booster`] a player has. The default is none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Boosters {
    removes: u8,
    shuffles: u8,
    extra_moves: u8,
    free_swaps: u8,
    rows: u8,
    columns: u8,
}

impl Boosters {
    /// No boosters at all.
    pub const NONE: Self =
        Self { removes: 0, shuffles: 0, extra_moves: 0, free_swaps: 0, rows: 0, columns: 0 };
    /// The moves that one [`Booster::ExtraMoves`] adds.
    pub const MOVES_ADDED: u32 = 5;

    /// With so many of [`Booster::Remove`].
    pub const fn with_removes(self, removes: u8) -> Self {
        Self { removes, ..self }
    }

    /// With so many of [`Booster::Shuffle`].
    pub const fn with_shuffles(self, shuffles: u8) -> Self {
        Self { shuffles, ..self }
    }

    /// With so many of [`Booster::ExtraMoves`].
    pub const fn with_extra_moves(self, extra_moves: u8) -> Self {
        Self { extra_moves, ..self }
    }

    /// With so many of [`Booster::FreeSwap`].
    pub const fn with_free_swaps(self, free_swaps: u8) -> Self {
        Self { free_swaps, ..self }
    }

    /// With so many of [`Booster::Row`].
    pub const fn with_rows(self, rows: u8) -> Self {
        Self { rows, ..self }
    }

    /// With so many of [`Booster::Column`].
    pub const fn with_columns(self, columns: u8) -> Self {
        Self { columns, ..self }
    }

    /// How many of [`Booster::Remove`] there are.
    pub const fn removes(&self) -> u8 {
        self.removes
    }

    /// How many of [`Booster::Shuffle`] there are.
    pub const fn shuffles(&self) -> u8 {
        self.shuffles
    }

    /// How many of [`Booster::ExtraMoves`] there are.
    pub const fn extra_moves(&self) -> u8 {
        self.extra_moves
    }

    /// How many of [`Booster::FreeSwap`] there are.
    pub const fn free_swaps(&self) -> u8 {
        self.free_swaps
    }

    /// How many of [`Booster::Row`] there are.
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// How many of [`Booster::Column`] there are.
    pub const fn columns(&self) -> u8 {
        self.columns
    }

    /// How many there are of this booster's kind, wherever it is aimed.
    pub fn count(mut self, booster: Booster) -> u8 {
        *self.count_mut(booster)
    }

    pub(crate) fn count_mut(&mut self, booster: Booster) -> &mut u8 {
        match booster {
            Booster::Remove(_) => &mut self.removes,
            Booster::Shuffle => &mut self.shuffles,
            Booster::ExtraMoves => &mut self.extra_moves,
            Booster::FreeSwap(_) => &mut self.free_swaps,
            Booster::Row(_) => &mut self.rows,
            Booster::Column(_) => &mut self.columns,
        }
    }

    /// What is left after spending one, if there is one to spend.
    pub(crate) fn without(mut self, booster: Booster) -> Option<Self> {
        *self.count_mut(booster) = self.count(booster).checked_sub(1)?;
        Some(self)
    }

    /// These and some more, up to 255 of each.
    pub(crate) fn and(self, more: Self) -> Self {
        Self {
            removes: self.removes.saturating_add(more.removes),
            shuffles: self.shuffles.saturating_add(more.shuffles),
            extra_moves: self.extra_moves.saturating_add(more.extra_moves),
            free_swaps: self.free_swaps.saturating_add(more.free_swaps),
            rows: self.rows.saturating_add(more.rows),
            columns: self.columns.saturating_add(more.columns),
        }
    }

    /// Whether it has a kind that format version 1 lacks.
    #[cfg(any(feature = "serde", feature = "toml"))]
    pub(crate) fn needs_version_2(&self) -> bool {
        self.free_swaps | self.rows | self.columns != 0
    }
}
