//! What the cascade reports as it goes.

use super::field::Field;
use super::runs::Runs;
use super::word::Word;
use crate::scoring::Rates;
use crate::{Blast, Cause, Cell, Event};

/// Each method does nothing unless it is overridden, so that [`Silent`] compiles to nothing.
#[allow(unused_variables)]
pub(crate) trait Observer {
    /// An event that the caller can describe by itself.
    fn event(&mut self, event: impl FnOnce() -> Event) {}
    /// One such event for each cell, by its index.
    fn each<W: Word>(&mut self, cells: W, event: impl Fn(u32) -> Event) {}
    fn wave_started(&mut self, wave: u32, rates: Rates<'_>) {}
    /// Called once the specials are on the board.
    fn made<F: Field>(&mut self, field: &F, cells: F::W) {}
    fn matched<F: Field>(&mut self, field: &F, runs: Runs<F::W>, rates: Rates<'_>) {}
    fn fired<W: Word>(&mut self, cell: Cell, blast: Blast, stops: W) {}
    /// The gems that score for the blast that has just fired.
    fn blasted<W: Word>(&mut self, source: Cell, gems: W) {}
    /// Called while the pieces are still on the board.
    fn cleared<F: Field>(&mut self, field: &F, pieces: F::W, cause: Cause) {}
    /// As [`cleared`](Self::cleared), for pieces that count for nothing.
    fn removed<F: Field>(&mut self, field: &F, pieces: F::W) {}
    /// `advance` turns any of the cells of `from` into where their pieces went.
    fn moved<W: Word>(&mut self, from: W, advance: impl Fn(W) -> W) {}
    fn entered<W: Word>(&mut self, pieces: W) {}
    /// Ends one beat of falling.
    fn beat(&mut self) {}
    /// The board is at rest, and every new gem has its colour.
    fn settled<F: Field>(&mut self, field: &F) {}
}

pub(crate) struct Silent;

impl Observer for Silent {}
