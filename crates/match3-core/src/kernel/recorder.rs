//! The observer that turns sets of cells into events.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::field::Field;
use super::observer::{Listener, Observer};
use super::runs::Runs;
use super::word::Word;
use crate::scoring::Rates;
use crate::{Award, Blast, Cause, Cell, Event, Piece, Place, Waypoint};

/// One piece's way down since the board was last at rest.
struct Journey {
    /// `None` for a new gem.
    from: Option<Cell>,
    /// The cell that it has reached.
    to: Cell,
    path: Vec<Waypoint>,
}

const NOBODY: [[Option<u8>; 16]; 16] = [[None; 16]; 16];

pub(crate) struct Recorder {
    pub events: Vec<Event>,
    points_per_blasted_gem: u64,
    beats: u16,
    journeys: Vec<Journey>,
    /// For each column and row, the journey that has reached it.
    travelling: [[Option<u8>; 16]; 16],
}

impl Default for Recorder {
    fn default() -> Self {
        let (events, journeys) = Default::default();
        Self { events, points_per_blasted_gem: 0, beats: 0, journeys, travelling: NOBODY }
    }
}

impl Recorder {
    fn travelling(&mut self, cell: Cell) -> &mut Option<u8> {
        &mut self.travelling[usize::from(cell.column())][usize::from(cell.row())]
    }

    /// Each journey ends in a cell of its own, so there are at most 256.
    fn set_out(&mut self, from: Option<Cell>, to: Cell) -> u8 {
        self.journeys.push(Journey { from, to, path: Vec::with_capacity(4) });
        (self.journeys.len() - 1) as u8
    }

    fn arrive(&mut self, journey: u8, cell: Cell) {
        *self.travelling(cell) = Some(journey);
        let journey = &mut self.journeys[usize::from(journey)];
        journey.to = cell;
        journey.path.push(Waypoint { cell, beat: self.beats + 1 });
    }

    fn push_each(&mut self, indexes: &mut dyn Iterator<Item = u32>, event: &dyn Fn(u32) -> Event) {
        self.events.extend(indexes.map(event));
    }

    fn push_pieces<F: Field>(
        &mut self,
        field: &F,
        cells: F::W,
        event: impl Fn(Cell, Piece) -> Event,
    ) {
        for index in cells.indexes() {
            if let Some(piece) = field.piece(index) {
                self.events.push(event(F::W::cell(index), piece));
            }
        }
    }

    fn sort_journeys(&mut self) {
        self.journeys.sort_by_key(|journey| Reverse(journey.from.map(Cell::row)));
    }

    fn score(&mut self, points: u64, award: Award, cell: Cell) {
        if points > 0 {
            self.events.push(Event::Scored { points, award, cell: Some(cell) });
        }
    }
}

impl Observer for Recorder {
    fn listener(&mut self) -> Listener<'_> {
        Some(self)
    }

    fn event(&mut self, event: impl FnOnce() -> Event) {
        self.events.push(event());
    }

    fn wave_started(&mut self, wave: u32, rates: Rates<'_>) {
        self.points_per_blasted_gem = rates.blasted_gem();
        // Most waves fit, which spares the lists their growing.
        self.events.reserve(16);
        self.journeys.reserve(16);
        self.events.push(Event::WaveStarted { wave });
    }

    fn made<F: Field>(&mut self, field: &F, cells: F::W) {
        self.push_pieces(field, cells, |cell, piece| Event::Made { cell, piece });
    }

    fn matched<F: Field>(&mut self, field: &F, runs: Runs<F::W>, rates: Rates<'_>) {
        let colours = field.colours();
        let lines = runs.list(colours).map(|run| {
            (
                Event::Matched { run },
                rates.run(run),
                Award::Run { length: run.length },
                run.middle(),
            )
        });
        let squares = runs.squares.indexes().map(|index| {
            let (cell, colour) = (F::W::cell(index), colours.colour(index));
            (Event::MatchedSquare { cell, colour }, rates.square(colour), Award::Square, cell)
        });
        for (earlier, (event, points, award, cell)) in lines.chain(squares).enumerate() {
            self.events.push(event);
            self.score(points, award, cell);
            if earlier > 0 {
                self.score(rates.extra_run(), Award::ExtraRun, cell);
            }
        }
    }

    fn fired<W: Word>(&mut self, cell: Cell, blast: Blast, stops: W) {
        self.events.push(Event::Fired { cell, blast });
        self.each(stops, |index| Event::Stopped { cell: W::cell(index) });
    }

    fn blasted<W: Word>(&mut self, source: Cell, gems: W) {
        let points = self.points_per_blasted_gem * u64::from(gems.count());
        self.score(points, Award::Blast { gems: gems.count() }, source);
    }

    fn cleared<F: Field>(&mut self, field: &F, cells: F::W, cause: Cause) {
        self.push_pieces(field, cells, |cell, piece| Event::Cleared { cell, piece, cause });
    }

    fn removed<F: Field>(&mut self, field: &F, cells: F::W) {
        self.push_pieces(field, cells, |cell, piece| Event::PieceRemoved { cell, piece });
    }

    fn each<W: Word>(&mut self, cells: W, event: impl Fn(u32) -> Event) {
        self.push_each(&mut cells.indexes(), &event);
    }

    fn moved<W: Word>(&mut self, from: W, advance: impl Fn(W) -> W) {
        // All leave before any arrives, since one may land where another stood.
        let mut journeys = [0; 256];
        for (journey, cell) in journeys.iter_mut().zip(from.cells()) {
            *journey =
                self.travelling(cell).take().unwrap_or_else(|| self.set_out(Some(cell), cell));
        }
        for (&journey, index) in journeys.iter().zip(from.indexes()) {
            self.arrive(journey, W::cell(advance(W::bit(index)).first()));
        }
    }

    fn entered<W: Word>(&mut self, gems: W) {
        for cell in gems.cells() {
            let journey = self.set_out(None, cell);
            self.arrive(journey, cell);
        }
    }

    fn beat(&mut self) {
        self.beats += 1;
    }

    fn settled<F: Field>(&mut self, field: &F) {
        // The lowest piece first and new ones last. Where pieces do not all fall downward, each
        // also waits for the one that leaves its cell, so that every event lands on an empty cell.
        self.sort_journeys();
        let bit = |cell: Option<Cell>| cell.map_or(F::W::NONE, |at| F::W::bit(F::W::index(at)));
        let mut leaving = self.journeys.iter().fold(F::W::NONE, |all, it| all | bit(it.from));
        while !self.journeys.is_empty() {
            let is_clear = |journey: &mut Journey| {
                let is_clear = !leaving.has(F::W::index(journey.to));
                leaving &= !bit(journey.from).only_if(is_clear);
                is_clear
            };
            for Journey { from, to, path } in self.journeys.extract_if(.., is_clear) {
                let index = F::W::index(to);
                let Some(piece) = field.piece(index) else { continue };
                self.events.push(match from {
                    Some(from) => Event::Fell { piece, from, to, path },
                    None => Event::Entered { piece, to, path },
                });
                if let (None, Some(element)) = (from, field.placed(index, Place::Over)) {
                    self.events.push(Event::ElementPlaced { cell: to, element, source: None });
                }
            }
        }
        self.travelling = NOBODY;
        self.beats = 0;
    }
}
