//! Finding matches, and the groups that they form.

use super::field::Field;
use super::planes::Colours;
use super::word::Word;
use crate::definition::words::Choices;
use crate::{Direction, Run, Shape};

/// Every three alike in line, each marked at its top or left cell. A run of five is three marks.
/// Where squares match, each is marked at its top left cell.
///
/// ```text
/// A A A A B      x x . . .
/// C B B D B      . s . . .      x across, s square
/// D B B C A      . . . . .
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Runs<W> {
    across: W,
    down: W,
    pub squares: W,
}

/// How many runs there are of at least three, four and five gems. A square counts as a four.
#[derive(Clone, Copy)]
pub(crate) struct RunCounts {
    pub all: u32,
    pub four_up: u32,
    pub five_up: u32,
}

impl<W: Word> Runs<W> {
    #[inline(always)]
    pub fn find(field: &impl Field<W = W>) -> Self {
        let colours = field.colours();
        let (across, down) = (colours.alike(1, 0), colours.alike(0, 1));
        Self {
            across: across & across.at(1, 0),
            down: down & down.at(0, 1),
            squares: (across & down & across.at(0, 1)).only_if(field.table().squares),
        }
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        (self.across | self.down | self.squares).any()
    }

    #[inline(always)]
    fn cells_across(self) -> W {
        self.across | self.across.at(-1, 0) | self.across.at(-2, 0)
    }

    #[inline(always)]
    fn cells_down(self) -> W {
        self.down | self.down.at(0, -1) | self.down.at(0, -2)
    }

    #[inline(always)]
    pub fn cells(self) -> W {
        self.cells_across() | self.cells_down() | cells_of_squares(self.squares)
    }

    /// The cells that stand in two runs.
    #[inline(always)]
    pub fn crossings(self) -> W {
        self.cells_across() & self.cells_down()
    }

    /// The runs that start in these cells.
    #[inline]
    pub fn within(self, cells: W) -> Self {
        Self { across: self.across & cells, down: self.down & cells, squares: self.squares & cells }
    }

    /// One mark for each run, at its first cell.
    #[inline(always)]
    fn starts(self) -> Self {
        Self {
            across: self.across & !self.across.at(-1, 0),
            down: self.down & !self.down.at(0, -1),
            squares: self.squares,
        }
    }

    /// The marks that have at least `extra` more gems after their three, for `extra` up to 2.
    #[inline(always)]
    fn longer_by(self, extra: i32) -> Self {
        let (across, down) = (self.across, self.down);
        Self {
            across: across & across.at(extra, 0),
            down: down & down.at(0, extra),
            squares: W::NONE,
        }
    }

    #[inline(always)]
    pub fn counts(self) -> RunCounts {
        let count = |runs: Self| runs.starts().across.count() + runs.starts().down.count();
        let four_up = self.longer_by(1);
        if !(four_up.any() || self.squares.any()) {
            return RunCounts { all: count(self), four_up: 0, five_up: 0 };
        }
        let squares = self.squares.count();
        RunCounts {
            all: count(self) + squares,
            four_up: count(four_up) + squares,
            five_up: count(self.longer_by(2)),
        }
    }

    /// The runs across in cell order, and then the runs down.
    pub fn list(self, colours: Colours<W>) -> impl Iterator<Item = Run> {
        let list = move |starts: W, marks: W, step: u32, direction| {
            starts.indexes().map(move |start| {
                // A mark has two cells after it, so the index stays within the word.
                let marked = (0..).take_while(|far| marks.has(start + far * step)).count();
                let (colour, length) = (colours.colour(start), marked as u8 + 2);
                Run { colour, start: W::cell(start), direction, length }
            })
        };
        let starts = self.starts();
        list(starts.across, self.across, W::SIDE, Direction::Across).chain(list(
            starts.down,
            self.down,
            1,
            Direction::Down,
        ))
    }

    /// The cells of the matches that are joined to `cells` by shared cells.
    #[inline]
    pub fn group(self, mut cells: W) -> W {
        let joined_across = self.across | self.across.at(-1, 0);
        let joined_down = self.down | self.down.at(0, -1);
        loop {
            let touched = self.squares & (cells | cells.at(1, 0) | cells.at(0, 1) | cells.at(1, 1));
            let grown = cells
                | cells_of_squares(touched)
                | (cells & joined_across).at(-1, 0)
                | cells.at(1, 0) & joined_across
                | (cells & joined_down).at(0, -1)
                | cells.at(0, 1) & joined_down;
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }

    /// A cell of each group that is more than a run of three.
    #[inline(always)]
    pub fn earning(self) -> W {
        let four_up = self.longer_by(1);
        self.crossings() | four_up.across | four_up.down | self.squares
    }

    #[inline]
    pub fn shapes(self, group: W) -> Choices<Shape> {
        let (runs, four_up) = (self.within(group), self.within(group).longer_by(1));
        let shapes = [
            (Shape::FourAcross, four_up.across.any()),
            (Shape::FourDown, four_up.down.any()),
            (Shape::Five, runs.longer_by(2).any()),
            (Shape::Corner, runs.crossings().any()),
            (Shape::Square, runs.squares.any()),
        ];
        Choices::of(
            shapes.iter().fold(0, |bits, &(shape, has)| bits | u8::from(has) << shape as u8),
        )
    }
}

#[inline(always)]
fn cells_of_squares<W: Word>(marks: W) -> W {
    let tops = marks | marks.at(-1, 0);
    tops | tops.at(0, -1)
}
