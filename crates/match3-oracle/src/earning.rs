//! Groups of matches, and the specials that they earn.

use std::collections::BTreeSet;

use match3_core::{Cell, Direction, Piece, Shape, SpecialSet};

use crate::Match;

/// Matches that share a cell, directly or through other matches.
pub(crate) struct Group<'a>(Vec<&'a Match>);

pub(crate) fn groups(matches: &[Match]) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    for new in matches {
        let meets = |other: &&Match| other.cells.iter().any(|cell| new.cells.contains(cell));
        let touched = groups.extract_if(.., |group| group.0.iter().any(meets));
        let joined = touched.flat_map(|group| group.0).chain([new]).collect();
        groups.push(Group(joined));
    }
    groups
}

impl Group<'_> {
    pub fn cells(&self) -> BTreeSet<Cell> {
        self.0.iter().flat_map(|it| &it.cells).copied().collect()
    }

    fn is_crossing(&self, cell: Cell) -> bool {
        self.0.iter().filter(|it| it.direction.is_some() && it.cells.contains(&cell)).count() > 1
    }

    fn shapes(&self) -> Vec<Shape> {
        let has = |direction, length| {
            self.0.iter().any(|it| it.direction == direction && it.cells.len() >= length)
        };
        let (across, down) = (Some(Direction::Across), Some(Direction::Down));
        let shapes = [
            (Shape::Five, has(across, 5) || has(down, 5)),
            (Shape::FourAcross, has(across, 4)),
            (Shape::FourDown, has(down, 4)),
            (Shape::Corner, self.cells().into_iter().any(|cell| self.is_crossing(cell))),
            (Shape::Square, has(None, 4)),
        ];
        shapes.into_iter().filter_map(|(shape, has)| has.then_some(shape)).collect()
    }

    /// The special that it earns, and where among the cells that are `open` to one.
    pub fn prize(
        &self,
        set: &SpecialSet,
        swapped: &[Cell],
        is_open: impl Fn(Cell) -> bool,
    ) -> Option<(Cell, Piece)> {
        let shapes = self.shapes();
        let kind =
            set.kinds().iter().find(|kind| shapes.iter().any(|&it| kind.is_earned_by(it)))?;
        let open: Vec<Cell> = self.cells().into_iter().filter(|&cell| is_open(cell)).collect();
        let cell = (open.iter().find(|cell| swapped.contains(cell)))
            .or_else(|| open.iter().find(|&&cell| self.is_crossing(cell)))
            .or_else(|| open.get(open.len().checked_sub(1)? / 2))?;
        Some((*cell, kind.piece(self.0[0].colour)))
    }
}
