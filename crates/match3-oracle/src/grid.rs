//! The board as an array of squares.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use match3_core::{Cell, Name, Swap};

use crate::{Content, Features, Kit, Obstacle, Square};

pub(crate) const SIDES: [(i8, i8); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// A board.
#[derive(Clone)]
pub struct Grid {
    width: u8,
    height: u8,
    /// In cell order.
    squares: Vec<Square>,
    /// Its definitions.
    pub kit: Rc<Kit>,
    /// Its gravity, portals, walls, sources and conveyors.
    pub features: Rc<Features>,
}

/// By what is in their cells.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.squares == other.squares
    }
}

impl Eq for Grid {}

impl Grid {
    /// A rectangle that holds the same in every cell, with an exit under every column.
    pub fn filled(width: u8, height: u8, content: Content, kit: Rc<Kit>) -> Self {
        let square = |row| Square { exit: row == height - 1, ..Square::of(content) };
        let squares = (0..width).flat_map(|_| (0..height).map(square)).collect();
        Self { width, height, squares, kit, features: Rc::default() }
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// Every cell, holes too, in cell order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let height = self.height;
        (0..self.width).flat_map(move |column| (0..height).map(move |row| Cell::new(column, row)))
    }

    /// The cells that are not holes and whose squares pass a test, in cell order.
    pub fn cells_where(&self, test: impl Fn(&Square) -> bool) -> Vec<Cell> {
        let passes = |square: &Square| !matches!(square.content, Content::Hole) && test(square);
        self.cells().filter(|&cell| passes(&self[cell])).collect()
    }

    /// The cells of a column that are not holes, from the top down.
    pub fn column(&self, column: u8) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.height).map(move |row| Cell::new(column, row)).filter(|&cell| self.has(cell))
    }

    /// The cell so far to the right and down from another, unless that is outside the rectangle.
    pub fn step(&self, cell: Cell, (right, down): (i8, i8)) -> Option<Cell> {
        let (column, row) =
            (cell.column().checked_add_signed(right)?, cell.row().checked_add_signed(down)?);
        (column < self.width && row < self.height).then_some(Cell::new(column, row))
    }

    /// The cells that follow one in a direction, holes too, up to the edge.
    pub fn ray(&self, cell: Cell, way: (i8, i8)) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.step(cell, way), move |&cell| self.step(cell, way))
    }

    /// The cells that share an edge with one, and are not holes.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        SIDES.into_iter().filter_map(move |side| self.step(cell, side)).filter(|&it| self.has(it))
    }

    /// Whether a cell is part of the board.
    pub fn has(&self, cell: Cell) -> bool {
        self.step(cell, (0, 0)).is_some_and(|cell| !matches!(self[cell].content, Content::Hole))
    }

    /// Makes what is in and over two cells change places.
    pub fn exchange(&mut self, swap: Swap) {
        let (from, to) = (swap.from(), swap.to());
        (self[from].content, self[to].content) = (self[to].content, self[from].content);
        (self[from].over, self[to].over) = (self[to].over, self[from].over);
    }

    /// Takes away what is in a cell, and its cover.
    pub fn clear(&mut self, cell: Cell) {
        (self[cell].content, self[cell].over) = (Content::Empty, None);
    }

    /// Every element with its top left cell, by kind and then by cell.
    pub fn elements(&self) -> Vec<(Cell, Obstacle)> {
        let mut found = Vec::new();
        for cell in self.cells() {
            found.extend(self[cell].elements().filter(|it| it.part == (0, 0)).map(|it| (cell, it)));
        }
        found.sort_by_key(|(_, it)| it.name);
        found
    }

    /// The cells of the element of this name that has this top left cell.
    pub fn footprint(&self, cell: Cell, name: Name) -> impl Iterator<Item = Cell> + use<> {
        let (columns, rows) = self.kit.element(name).size();
        let part = move |right, down| Cell::new(cell.column() + right, cell.row() + down);
        (0..columns).flat_map(move |right| (0..rows).map(move |down| part(right, down)))
    }

    /// Puts an element in its place in each of its cells, or writes back one that has changed.
    pub fn put(&mut self, cell: Cell, element: Obstacle) {
        let place = self.kit.element(element.name).lies();
        for covered in self.footprint(cell, element.name) {
            let part = (covered.column() - cell.column(), covered.row() - cell.row());
            self[covered].set_element(place, Some(Obstacle { part, ..element }));
        }
    }

    /// Takes an element away from each of its cells, with any cover over it.
    pub fn take(&mut self, cell: Cell, name: Name) {
        let place = self.kit.element(name).lies();
        for covered in self.footprint(cell, name) {
            self[covered].set_element(place, None);
            if self[covered].content == Content::Empty {
                self.clear(covered);
            }
        }
    }

    /// Where a cell comes in cell order.
    pub(crate) fn place(&self, cell: Cell) -> usize {
        usize::from(cell.column()) * usize::from(self.height) + usize::from(cell.row())
    }
}

impl Index<Cell> for Grid {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[self.place(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        let place = self.place(cell);
        &mut self.squares[place]
    }
}
