//! Plays `match3-core`'s events on an array, as a frontend would, and checks that each is possible.

mod falls;

use match3_core::{Award, Blast, Cause, Cell, Colour, Event, Name, Piece, Place};

use crate::blast::Area;
use crate::kit::name;
use crate::{Content, Grid, Match, Obstacle, Routes, Wave};

/// Changes a board by the events alone, and returns the waves that they tell of.
///
/// # Panics
/// If an event does not fit the board as it then is: a piece is not where it is said to be, a cause
/// does not reach its cell, a path jumps, or two pieces are in one cell in one beat.
pub fn follow_events(grid: &mut Grid, routes: &Routes, events: &[Event]) -> Vec<Wave> {
    let mut follower = Follower { at_first: grid.clone(), grid, waves: Vec::new() };
    let mut rest = events;
    while let Some(first) = rest.first() {
        let falls = falls::count(rest);
        match falls {
            0 => follower.follow(first),
            _ => falls::follow(follower.grid, routes, &rest[..falls]),
        }
        rest = &rest[falls.max(1)..];
    }
    for wave in &mut follower.waves {
        wave.cleared.sort_by_key(|&(cell, _)| cell);
        wave.earned.sort_by_key(|&(cell, _)| cell);
        wave.hit.sort();
    }
    follower.waves
}

impl Wave {
    /// As much of it as events tell. A lock goes without one.
    pub(crate) fn as_told(&self) -> Self {
        let Self { matches, blasts, stops, flights, cleared, mut hit, earned, points, .. } =
            self.clone();
        hit.retain(|&(name, ..)| name != "lock");
        Self { matches, blasts, stops, flights, cleared, hit, earned, points, ..Self::default() }
    }
}

struct Follower<'a> {
    grid: &'a mut Grid,
    /// The board when the wave began.
    at_first: Grid,
    waves: Vec<Wave>,
}

impl Follower<'_> {
    fn wave(&mut self) -> &mut Wave {
        self.waves.last_mut().expect("a wave has started")
    }

    fn follow(&mut self, event: &Event) {
        let grid = &mut *self.grid;
        match *event {
            Event::Swapped { swap, .. } => grid.exchange(swap),
            Event::Shuffled { ref board, .. } => {
                let shuffled = Grid::read(board, &grid.kit);
                assert_eq!(inventory(&shuffled), inventory(grid), "a shuffle keeps the pieces");
                *grid = shuffled;
            }
            Event::Dealt { ref board, .. } => *grid = Grid::read(board, &grid.kit),
            Event::WaveStarted { wave, .. } => {
                self.at_first = grid.clone();
                self.waves.push(Wave::default());
                assert_eq!(wave as usize, self.waves.len(), "waves are numbered from 1");
            }
            Event::Matched { run, .. } => self.wave().matches.push(run.into()),
            Event::MatchedSquare { cell, colour, .. } => {
                self.wave().matches.push(Match::square(cell, colour));
            }
            Event::Fired { cell, blast, .. } => self.wave().blasts.push((cell, blast)),
            Event::Stopped { cell, .. } => self.wave().stops.extend([cell]),
            Event::Flew { from, to, .. } => self.wave().flights.push((from, to)),
            Event::Scored { award: Award::SpareMoves { .. } | Award::Host, .. } => {}
            Event::Scored { points, .. } => self.wave().points += points,
            Event::Cleared { cell, piece, cause, .. } => self.clear(cell, piece, cause),
            Event::CrateHit { cell, layers_left, .. } => {
                self.hit(cell, name("crate"), Some(layers_left));
            }
            Event::JellyHit { cell, layers_left, .. } => {
                self.hit(cell, name("jelly"), Some(layers_left));
            }
            Event::ElementHit { cell, name, layers_left, .. } => self.hit(cell, name, layers_left),
            Event::Made { cell, piece, .. } => self.make(cell, piece),
            Event::ElementPlaced { cell, element, .. } => {
                if grid.kit.element(element.name()).lies() == Place::In {
                    grid.footprint(cell, element.name()).for_each(|cell| grid.clear(cell));
                }
                grid.put(cell, grid.kit.completed(element));
            }
            Event::ElementRemoved { cell, name, .. } => {
                element(grid, cell, name);
                grid.take(cell, name);
            }
            Event::PiecePlaced { cell, piece, .. } => {
                grid.place_piece(cell, piece).unwrap_or_else(|| panic!("{event:?} cannot be"));
            }
            Event::PieceRemoved { cell, piece, .. } => {
                assert_eq!(grid[cell].piece(), Some(piece), "{event:?}");
                grid.clear(cell);
            }
            Event::CountedDown { cell, name, counter, .. } => {
                grid.put(cell, Obstacle { counter: Some(counter), ..element(grid, cell, name) });
            }
            Event::Conveyed { ref cells, .. } => {
                assert!(grid.features.conveyors.contains(cells), "{event:?}");
                grid.convey(cells);
            }
            _ => {}
        }
    }

    fn clear(&mut self, cell: Cell, piece: Piece, cause: Cause) {
        let square = self.grid[cell];
        assert_eq!(square.piece(), Some(piece), "what is cleared at {cell}");
        self.grid.clear(cell);
        if cause == Cause::Delivered {
            return assert!(piece == Piece::Item && square.exit, "{cell} delivers no item");
        }
        let wave = self.waves.last_mut().expect("a wave has started");
        let is_matched = wave.matches.iter().any(|it| it.cells.contains(&cell));
        let reaches = |&(middle, blast): &(Cell, Blast)| {
            // A special hits its own cell, and a pair both of its own, whatever the blast.
            let is_own = cell == middle
                || cell.is_adjacent_to(middle) && self.at_first[middle].piece().is_some();
            is_own || Area::of(&self.at_first, middle, blast).cells.contains(&cell)
        };
        let is_caused = match cause {
            Cause::Run => is_matched,
            Cause::Blast { source, .. } => {
                // A matched gem stays under its cover, until a blast takes that away.
                let was_spared = !is_matched || self.at_first[cell].cover().is_some();
                was_spared && wave.blasts.iter().filter(|it| it.0 == source).any(reaches)
            }
            _ => !is_matched,
        };
        assert!(is_caused, "{cause:?} did not clear {cell}");
        wave.cleared.push((cell, piece));
    }

    fn hit(&mut self, cell: Cell, name: Name, layers: Option<u8>) {
        // A cover may already have left with what it covered.
        let has_left = self.grid[cell].content == Content::Empty && layers == Some(0);
        let is_cover = self.grid.kit.element(name).lies() == Place::Over;
        let was =
            element(if is_cover && has_left { &self.at_first } else { self.grid }, cell, name);
        assert_eq!(was.layers, layers.map(|left| left + 1), "the layers of the {name} at {cell}");
        match layers {
            Some(0) => self.grid.take(cell, name),
            _ => self.grid.put(cell, Obstacle { layers, ..was }),
        }
        self.wave().hit.push((name, cell, layers));
    }

    fn make(&mut self, cell: Cell, piece: Piece) {
        let was = std::mem::replace(&mut self.grid[cell].content, Content::Piece(piece));
        match (was, piece) {
            (Content::Empty, Piece::Primed(_)) => {}
            (Content::Empty, _) => self.wave().earned.push((cell, piece)),
            (Content::Piece(Piece::Gem(colour)), _) if keeps(piece, colour) => {}
            _ => panic!("{was:?} at {cell} cannot turn into {piece:?}"),
        }
    }
}

fn keeps(special: Piece, colour: Colour) -> bool {
    special.colour().is_none_or(|own| own == colour)
}

/// The element that an event names by its top left cell.
fn element(grid: &Grid, cell: Cell, name: Name) -> Obstacle {
    let found = grid[cell].elements().find(|it| it.name == name && it.part == (0, 0));
    found.unwrap_or_else(|| panic!("there is no {name} at {cell} of {grid:?}"))
}

fn inventory(grid: &Grid) -> Vec<String> {
    let mut pieces: Vec<_> = grid.cells().map(|cell| format!("{:?}", grid[cell].content)).collect();
    pieces.sort();
    pieces
}
