//! A board that is being drawn.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use parlor_core::Generator;

use super::motif::Motif;
use super::outline::Outline;
use crate::Cell;

/// The motifs that are tried for one ingredient.
const TRIES: u32 = 24;

/// A cell, by how many steps it is from each landmark. A figure that uses neither `near` nor `far`
/// is its own mirror image.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    /// The middle column or two, and the nearer side.
    pub centre: i32,
    pub side: i32,
    /// The middle row or two, and the nearer of the top and the floor.
    pub middle: i32,
    pub end: i32,
    pub top: i32,
    pub floor: i32,
    /// The side that a slanted board is low on, and the other.
    pub near: i32,
    pub far: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    Mirror,
    Slant { is_flipped: bool },
}

#[derive(Debug, Clone, Default)]
pub(super) struct Square {
    pub is_hole: bool,
    /// As a level's drawing has it, unless it is a random gem.
    pub thing: Option<String>,
    pub jelly: u32,
    /// Whether jelly cannot lie here, or could never be cleared.
    pub is_sealed: bool,
}

pub(super) struct Canvas {
    width: u8,
    height: u8,
    symmetry: Symmetry,
    /// Row by row.
    squares: Vec<Square>,
}

/// A motif as it is laid: its cells, each with its tier, from 0 where the figure starts.
pub(super) struct Figure {
    pub noun: &'static str,
    pub cells: Vec<(Cell, u32)>,
    pub tiers: u32,
}

impl Canvas {
    /// `None` if the outlines would leave too little of the board, or leave it in pieces.
    pub fn cut(
        size: (u8, u8),
        symmetry: Symmetry,
        outlines: &[&Outline],
        cut: i32,
    ) -> Option<Self> {
        let (width, height) = size;
        let squares = vec![Square::default(); usize::from(width) * usize::from(height)];
        let mut canvas = Self { width, height, symmetry, squares };
        for cell in canvas.cells() {
            canvas[cell].is_hole = outlines.iter().any(|it| it.is_hole(canvas.spot(cell), cut));
        }
        let cells = canvas.cells();
        let fills_its_size = (0..width).all(|x| cells.iter().any(|cell| cell.column() == x))
            && (0..height).all(|y| cells.iter().any(|cell| cell.row() == y));
        (cells.len() * 10 >= canvas.squares.len() * 7 && fills_its_size && are_connected(cells))
            .then_some(canvas)
    }

    pub fn is_slanted(&self) -> bool {
        self.symmetry != Symmetry::Mirror
    }

    pub fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    /// Those that are not holes, row by row.
    pub fn cells(&self) -> Vec<Cell> {
        let all = (0..self.height).flat_map(|y| (0..self.width).map(move |x| Cell::new(x, y)));
        all.filter(|&cell| !self[cell].is_hole).collect()
    }

    /// The highest and the lowest cell of a column.
    pub fn ends(&self, column: u8) -> Option<(Cell, Cell)> {
        let mut cells = (0..self.height).map(|y| Cell::new(column, y)).filter(|&it| self.has(it));
        Some((cells.next()?, cells.next_back()?))
    }

    pub fn has(&self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height && !self[cell].is_hole
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.has(cell) && self[cell].thing.is_none()
    }

    pub fn mirrored(&self, cell: Cell) -> Cell {
        Cell::new(self.width - 1 - cell.column(), cell.row())
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let (left, top) = (i32::from(cell.column()), i32::from(cell.row()));
        let (right, floor) = (i32::from(self.width) - 1 - left, i32::from(self.height) - 1 - top);
        let is_flipped = self.symmetry == Symmetry::Slant { is_flipped: true };
        let (near, far) = if is_flipped { (right, left) } else { (left, right) };
        Spot {
            centre: (left - right).abs() / 2,
            side: left.min(right),
            middle: (top - floor).abs() / 2,
            end: top.min(floor),
            top,
            floor,
            near,
            far,
        }
    }

    /// A motif of about so many cells, nearly all of which are open to it.
    pub fn figure(
        &self,
        wanted: usize,
        is_open: &dyn Fn(Cell) -> bool,
        generator: &mut Generator,
    ) -> Option<Figure> {
        (0..TRIES).find_map(|_| {
            let motif = Motif::choose(self.is_slanted(), generator);
            self.grow(motif, 1 + generator.below(3) as i32, wanted, is_open)
        })
    }

    fn grow(
        &self,
        motif: &Motif,
        shift: i32,
        wanted: usize,
        is_open: &dyn Fn(Cell) -> bool,
    ) -> Option<Figure> {
        let depth = |cell| Some((cell, motif.depth(self.spot(cell), shift)?));
        let all: Vec<_> = self.cells().into_iter().filter_map(depth).collect();
        let (mut figure, mut blocked) =
            (Figure { noun: motif.noun, cells: Vec::new(), tiers: 0 }, 0);
        for depth in 0..=all.iter().map(|&(_, depth)| depth).max()? {
            let tier = all.iter().filter(|it| it.1 == depth).map(|&(cell, _)| cell);
            let (open, shut): (Vec<Cell>, Vec<Cell>) = tier.partition(|&cell| is_open(cell));
            let so_far = figure.cells.len();
            if so_far > 0 && 2 * so_far + open.len() > 2 * wanted {
                break;
            }
            blocked += shut.len();
            figure.cells.extend(open.iter().map(|&cell| (cell, figure.tiers)));
            figure.tiers += u32::from(!open.is_empty());
        }
        let laid = figure.cells.len();
        let is_about_right = 3 * laid >= 2 * wanted && 2 * laid <= 3 * wanted;
        (is_about_right && 5 * blocked <= laid).then_some(figure)
    }

    /// The drawing of a level's `board` or `jelly`.
    pub fn drawing(&self, draw: fn(&Square) -> Option<String>) -> String {
        let cell =
            |it: &Square| draw(it).unwrap_or_else(|| if it.is_hole { "#" } else { "." }.into());
        let row = |row: &[Square]| row.iter().map(cell).collect::<Vec<_>>().join(" ");
        self.squares.chunks(self.width.into()).map(row).collect::<Vec<_>>().join("\n")
    }

    fn place(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.width) + usize::from(cell.column())
    }
}

impl core::ops::Index<Cell> for Canvas {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[self.place(cell)]
    }
}

impl core::ops::IndexMut<Cell> for Canvas {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        let place = self.place(cell);
        &mut self.squares[place]
    }
}

fn are_connected(mut cells: Vec<Cell>) -> bool {
    let mut edge: Vec<Cell> = cells.pop().into_iter().collect();
    while let Some(reached) = edge.pop() {
        edge.extend(cells.extract_if(.., |cell| cell.is_adjacent_to(reached)));
    }
    cells.is_empty()
}
