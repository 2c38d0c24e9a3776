//! A board's features: gravity, portals, walls, conveyors, sources and exits.

use alloc::vec::Vec;

use crate::definition::words::choice;
use crate::kernel::field::Field;
use crate::kernel::with_field;
use crate::order::Order;
use crate::{Board, Cell, CellSet, ParseBoardError};

choice! {
    /// Which way the piece in a cell falls.
    Gravity {
        /// Toward the last row.
        Down = "down",
        /// Toward the first row.
        Up = "up",
        /// Toward the first column.
        Left = "left",
        /// Toward the last column.
        Right = "right",
    }
}

impl Gravity {
    /// One step, as columns to the right and rows below.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Down => (0, 1),
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(crate) const ARROWS: [(char, Self); 4] =
        [('v', Self::Down), ('^', Self::Up), ('<', Self::Left), ('>', Self::Right)];
}

/// Once it has been [fitted](Self::fit), equal features are equal values.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Terrain {
    /// The cells whose gravity is not down, in cell order.
    pub gravity: Vec<(Cell, Gravity)>,
    pub portals: Vec<(Cell, Cell)>,
    pub walls: Vec<(Cell, Cell)>,
    pub conveyors: Vec<Vec<Cell>>,
    /// `None` for the usual ones.
    pub sources: Option<Vec<Cell>>,
    pub exits: Option<Vec<Cell>>,
}

static FLAT: Terrain = Terrain {
    gravity: Vec::new(),
    portals: Vec::new(),
    walls: Vec::new(),
    conveyors: Vec::new(),
    sources: None,
    exits: None,
};

const OFF_THE_BOARD: &str = "is not on the board";

impl Terrain {
    pub fn gravity(&self, cell: Cell) -> Gravity {
        let place = self.gravity.binary_search_by_key(&cell, |&(cell, _)| cell);
        place.map_or(Gravity::Down, |place| self.gravity[place].1)
    }

    /// Whether pieces move on it as they do on a basic board.
    pub fn is_flat(&self) -> bool {
        self.gravity.is_empty()
            && self.portals.is_empty()
            && self.walls.is_empty()
            && self.conveyors.is_empty()
            && self.sources.is_none()
    }

    /// Puts the features in order, and leaves out each that does not fit a board of these cells.
    pub fn fit(&mut self, cells: CellSet, errors: &mut Vec<ParseBoardError>) {
        let mut refuse = |feature, fault: Option<(Cell, &'static str)>| {
            errors.extend(fault.map(|(cell, reason)| ParseBoardError::Feature {
                feature,
                cell,
                reason,
            }));
            fault.is_none()
        };
        let off = |given: &[Cell]| {
            given.iter().find(|&&cell| !cells.contains(cell)).map(|&cell| (cell, OFF_THE_BOARD))
        };

        self.gravity.retain(|&(cell, gravity)| cells.contains(cell) && gravity != Gravity::Down);
        self.gravity.order_by(|&(cell, _)| cell);

        for (from, to) in core::mem::take(&mut self.portals) {
            let fault = off(&[from, to]).or_else(|| {
                let starts = self.portals.iter().any(|other| other.0 == from);
                let ends = self.portals.iter().any(|other| other.1 == to);
                (starts.then_some((from, "starts two portals")))
                    .or(ends.then_some((to, "ends two portals")))
            });
            self.portals.extend(refuse("portals", fault).then_some((from, to)));
        }
        self.portals.order();

        self.walls.retain_mut(|(a, b)| {
            (*a, *b) = ((*a).min(*b), (*a).max(*b));
            let apart =
                (!a.is_adjacent_to(*b)).then_some((*a, "shares no edge with the other cell"));
            refuse("walls", off(&[*a, *b]).or(apart))
        });
        self.walls.order();
        self.walls.dedup();

        for corners in core::mem::take(&mut self.conveyors) {
            match off(&corners).map_or_else(|| self.belt(&corners, cells), Err) {
                Ok(belt) => self.conveyors.push(belt),
                Err(fault) => _ = refuse("conveyors", Some(fault)),
            }
        }

        for (feature, list) in [("sources", &mut self.sources), ("exits", &mut self.exits)] {
            if let Some(given) = list {
                given.retain(|&cell| refuse(feature, off(&[cell])));
                given.order();
                given.dedup();
            }
            list.take_if(|given| given.is_empty());
        }
    }

    /// The cells of a conveyor that runs straight from each of these corners to the next.
    fn belt(&self, corners: &[Cell], cells: CellSet) -> Result<Vec<Cell>, (Cell, &'static str)> {
        let mut belt: Vec<Cell> = corners.iter().copied().take(1).collect();
        for (&from, &to) in corners.iter().zip(corners.iter().skip(1)) {
            if from.column() != to.column() && from.row() != to.row() {
                return Err((to, "is in neither the row nor the column of the cell before it"));
            }
            let in_line = |cell: &Cell| {
                (from.min(to)..=from.max(to)).contains(cell)
                    && (from.column() == to.column() || cell.row() == to.row())
            };
            let start = belt.len();
            belt.extend(cells.iter().filter(in_line).filter(|&cell| cell != from));
            if to < from {
                belt[start..].reverse();
            }
            if belt.len() > cells.len() + 1 {
                break;
            }
        }
        // A ring can be written with its first cell again at its end.
        if belt.len() > 2 && belt.first() == belt.last() {
            belt.pop();
        }
        let is_repeated = |&(place, cell): &(usize, &Cell)| {
            belt[..place].contains(cell) || self.conveyors.iter().any(|other| other.contains(cell))
        };
        match belt.iter().enumerate().find(is_repeated) {
            Some((_, &cell)) => Err((cell, "is on a conveyor twice")),
            None if belt.len() < 2 => Err((
                belt.pop().unwrap_or(Cell::new(0, 0)),
                "is all of its conveyor, which needs two cells",
            )),
            None => Ok(belt),
        }
    }
}

impl Board {
    /// Its features. Only an extended board keeps its exits here.
    pub(crate) fn terrain(&self) -> &Terrain {
        with_field!(&self.0, field => field.extended().map_or(&FLAT, |it| &it.book.terrain))
    }

    /// Which way the piece in a cell falls.
    pub fn gravity(&self, cell: Cell) -> Gravity {
        self.terrain().gravity(cell)
    }

    /// Each portal: a piece that would leave its first cell arrives in its second.
    pub fn portals(&self) -> &[(Cell, Cell)] {
        &self.terrain().portals
    }

    /// Each wall, as the two cells that it is between.
    pub fn walls(&self) -> &[(Cell, Cell)] {
        &self.terrain().walls
    }

    /// The cells of each conveyor, in the order that it carries through them and round again.
    pub fn conveyors(&self) -> impl Iterator<Item = &[Cell]> {
        self.terrain().conveyors.iter().map(Vec::as_slice)
    }

    /// The cells where new pieces enter.
    pub fn sources(&self) -> CellSet {
        CellSet(crate::kernel::map_word!(&self.0, grid => grid.planes().entries))
    }

    /// Whether the [`sources`](Self::sources) were chosen, and are not the usual ones.
    pub fn has_chosen_sources(&self) -> bool {
        self.terrain().sources.is_some()
    }

    /// The cells where an item is delivered.
    pub fn exits(&self) -> CellSet {
        CellSet(crate::kernel::map_word!(&self.0, grid => grid.planes().exits))
    }
}
