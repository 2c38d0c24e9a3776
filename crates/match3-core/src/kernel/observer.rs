//! What the cascade reports as it goes.

use super::field::Field;
use super::recorder::Recorder;
use super::runs::Runs;
use super::word::Word;
use crate::scoring::Rates;
use crate::{Blast, Cause, Cell, Event};

/// Each method does nothing unless it is overridden, so that [`Silent`] compiles to nothing.
#[allow(unused_variables)]
pub(crate) trait Observer {
    /// Whether it hears nothing at all.
    const IS_SILENT: bool = false;

    fn listener(&mut self) -> Listener<'_> {
        None
    }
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

impl Observer for Silent {
    const IS_SILENT: bool = true;
}

/// Either observer, chosen as the program runs. All that is not hot takes this one, and so is
/// compiled once.
pub(crate) type Listener<'a> = Option<&'a mut Recorder>;

macro_rules! pass_on {
    ($(fn $method:ident$(<$parameter:ident: $bound:ident>)?($($name:ident: $kind:ty),*);)+) => {$(
        #[inline(always)]
        fn $method$(<$parameter: $bound>)?(&mut self, $($name: $kind),*) {
            if let Some(recorder) = self {
                recorder.$method($($name),*);
            }
        }
    )+};
}

impl Observer for Listener<'_> {
    fn listener(&mut self) -> Listener<'_> {
        self.as_deref_mut()
    }

    pass_on! {
        fn event(event: impl FnOnce() -> Event);
        fn each<W: Word>(cells: W, event: impl Fn(u32) -> Event);
        fn wave_started(wave: u32, rates: Rates<'_>);
        fn made<F: Field>(field: &F, cells: F::W);
        fn matched<F: Field>(field: &F, runs: Runs<F::W>, rates: Rates<'_>);
        fn fired<W: Word>(cell: Cell, blast: Blast, stops: W);
        fn blasted<W: Word>(source: Cell, gems: W);
        fn cleared<F: Field>(field: &F, pieces: F::W, cause: Cause);
        fn removed<F: Field>(field: &F, pieces: F::W);
        fn moved<W: Word>(from: W, advance: impl Fn(W) -> W);
        fn entered<W: Word>(pieces: W);
        fn beat();
        fn settled<F: Field>(field: &F);
    }
}
