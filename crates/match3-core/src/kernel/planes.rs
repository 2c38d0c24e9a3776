//! A board as sets of cells.
//!
//! Six planes describe the piece in each cell, and move together:
//!
//! ```text
//! planes 0-2   plane 3    planes 4-5
//! colour       coloured   kind 0      kind 1        kind 2        kind 3
//! 0-7          yes        plain gem   row gem       column gem    bomb
//! 0            no         nothing     colour bomb   item          a gem yet to get its colour
//! 1            no                                   falling element
//! ```
//!
//! On an extended board every special is kind 1, and the [stock](super::stock) says which it is.

use super::word::Word;
use crate::{Cell, Colour};

pub(crate) const COLOUR_PLANES: usize = 3;
pub(crate) const PIECE_PLANES: usize = 6;
pub(crate) const COLOURED: usize = 3;
const KIND_LOW: usize = 4;
const KIND_HIGH: usize = 5;

/// A piece as one bit for each plane.
pub(crate) type Code = u8;
pub(crate) const UNCOLOURED_GEM: Code = 3 << KIND_LOW;
pub(crate) const ITEM: Code = 2 << KIND_LOW;
pub(crate) const FALLING_ELEMENT: Code = ITEM | 1;

#[inline(always)]
pub(crate) const fn gem(colour: Colour) -> Code {
    colour.index() | 1 << COLOURED
}

/// A special of kind 1 to 3.
#[inline(always)]
pub(crate) fn special(kind: u8, colour: Option<Colour>) -> Code {
    kind << KIND_LOW | colour.map_or(0, gem)
}

/// The gems that can match, by their colour planes.
#[derive(Clone, Copy)]
pub(crate) struct Colours<W> {
    planes: [W; COLOUR_PLANES],
    gems: W,
}

impl<W: Word> Colours<W> {
    /// The gems that have a gem of their own colour so many columns right and rows below.
    #[inline(always)]
    pub fn alike(&self, right: i32, below: i32) -> W {
        let differs = |plane: W| plane ^ plane.at(right, below);
        let [a, b, c] = self.planes;
        self.gems & self.gems.beside(right, below) & !(differs(a) | differs(b) | differs(c))
    }

    #[inline]
    pub fn colour(&self, index: u32) -> Colour {
        Colour::from_low_bits(read(&self.planes, index))
    }
}

/// Exchanges two cells, each given as a set of one, in some planes.
#[inline(always)]
pub(crate) fn exchange<W: Word>(planes: &mut [W], a: W, b: W) {
    for plane in planes {
        let differ = (*plane & a).any() != (*plane & b).any();
        *plane = *plane ^ (a | b).only_if(differ);
    }
}

/// Reads one cell across several planes, the first plane into the lowest bit.
#[inline]
fn read<W: Word>(planes: &[W], index: u32) -> u8 {
    planes.iter().rev().fold(0, |bits, plane| bits << 1 | u8::from(plane.has(index)))
}

#[inline]
fn write<W: Word>(planes: &mut [W], cells: W, bits: u8) {
    for (place, plane) in planes.iter_mut().enumerate() {
        *plane = if bits >> place & 1 == 1 { *plane | cells } else { *plane & !cells };
    }
}

/// A count from 0 to 7 in each cell, as its three binary digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layers<W>([W; 3]);

impl<W: Word> Layers<W> {
    /// The cells with at least one layer.
    #[inline]
    pub fn covered(&self) -> W {
        self.0[0] | self.0[1] | self.0[2]
    }

    pub fn get(&self, index: u32) -> u8 {
        read(&self.0, index)
    }

    pub fn set(&mut self, cells: W, layers: u8) {
        write(&mut self.0, cells, layers);
    }

    pub fn exchange(&mut self, a: W, b: W) {
        exchange(&mut self.0, a, b);
    }

    /// The layers of all cells together.
    #[inline]
    pub fn total(&self) -> u32 {
        if !self.covered().any() {
            return 0;
        }
        self.0[0].count() + 2 * self.0[1].count() + 4 * self.0[2].count()
    }

    /// Takes a layer from each of these cells that has one, and returns those.
    #[inline]
    pub fn peel(&mut self, cells: W) -> W {
        let peeled = cells & self.covered();
        let mut borrow = peeled;
        for digit in &mut self.0 {
            *digit = *digit ^ borrow;
            borrow &= *digit;
        }
        peeled
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Planes<W> {
    pub pieces: [W; PIECE_PLANES],
    /// Every cell that is not a hole.
    pub cells: W,
    /// Where new gems come in: by default, the highest cell of each column.
    pub entries: W,
    pub exits: W,
    pub locks: W,
    pub crates: Layers<W>,
    pub jelly: Layers<W>,
    pub width: u8,
    pub height: u8,
    pub has_holes: bool,
}

impl<W: Word> Planes<W> {
    /// An empty board in which every column's lowest cell is an exit.
    pub fn new(width: u8, height: u8, holes: impl Iterator<Item = Cell>) -> Self {
        let rectangle = W::columns(0..width.into()) & W::rows(0..height.into());
        let cells = holes.fold(rectangle, |cells, hole| cells & !W::bit(W::index(hole)));
        let with_cell_at =
            |way| (1..i32::from(height)).fold(W::NONE, |all, far| all | cells.beside(0, way * far));
        Self {
            pieces: [W::NONE; PIECE_PLANES],
            cells,
            entries: cells & !with_cell_at(-1),
            exits: cells & !with_cell_at(1),
            locks: W::NONE,
            crates: Layers([W::NONE; 3]),
            jelly: Layers([W::NONE; 3]),
            width,
            height,
            has_holes: cells != rectangle,
        }
    }

    /// A cell's index, unless it is a hole or off the board.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<u32> {
        self.cells.contains(cell).then(|| W::index(cell))
    }

    /// Those of these cells that are on the board, as a set.
    pub fn set_of(&self, cells: impl IntoIterator<Item = Cell>) -> W {
        let indexes = cells.into_iter().filter_map(|cell| self.index(cell));
        indexes.fold(W::NONE, |set, index| set | W::bit(index))
    }

    /// Gems that have a colour, special or not.
    #[inline(always)]
    pub fn coloured(&self) -> W {
        self.pieces[COLOURED]
    }

    #[inline(always)]
    fn of_another_kind(&self) -> W {
        self.pieces[KIND_LOW] | self.pieces[KIND_HIGH]
    }

    #[inline(always)]
    pub fn occupied(&self) -> W {
        self.coloured() | self.of_another_kind()
    }

    /// Items and falling elements.
    #[inline(always)]
    fn inert(&self) -> W {
        self.pieces[KIND_HIGH] & !self.pieces[KIND_LOW] & !self.coloured()
    }

    #[inline(always)]
    pub fn items(&self) -> W {
        self.inert() & !self.pieces[0]
    }

    /// The pieces of kind 1, 2 or 3 that have a colour, or that have none.
    #[inline(always)]
    pub fn of_kind(&self, kind: u8, coloured: bool) -> W {
        let plane = |place: usize, set| if set { self.pieces[place] } else { !self.pieces[place] };
        plane(KIND_LOW, kind & 1 == 1) & plane(KIND_HIGH, kind > 1) & plane(COLOURED, coloured)
    }

    /// A piece's kind, from 0 to 3.
    #[inline(always)]
    pub fn kind(&self, index: u32) -> u8 {
        read(&self.pieces[KIND_LOW..], index)
    }

    pub fn uncoloured_gems(&self) -> W {
        self.of_kind(3, false)
    }

    #[inline(always)]
    pub fn all_specials(&self) -> W {
        self.of_another_kind() & !self.inert()
    }

    #[inline(always)]
    pub fn plain_gems(&self) -> W {
        self.coloured() & !self.of_another_kind()
    }

    /// Plain gems and specials.
    #[inline(always)]
    pub fn gems(&self) -> W {
        self.occupied() & !self.inert()
    }

    #[inline]
    pub fn of_colour(&self, colour: Colour) -> W {
        (0..COLOUR_PLANES).fold(self.coloured(), |gems, place| {
            let plane = self.pieces[place];
            gems & if colour.index() >> place & 1 == 1 { plane } else { !plane }
        })
    }

    /// The colours of all gems but the `muted` ones.
    #[inline(always)]
    pub fn colours_except(&self, muted: W) -> Colours<W> {
        let [a, b, c, coloured, ..] = self.pieces;
        Colours { planes: [a, b, c], gems: coloured & !muted }
    }

    /// Whether it is a full rectangle of plain gems, as the classic rules keep it.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        let extras = self.of_another_kind() | self.locks | self.jelly.covered();
        !self.has_holes && !(extras | (self.cells ^ self.coloured())).any()
    }

    #[inline]
    pub fn code(&self, index: u32) -> Code {
        read(&self.pieces, index)
    }

    /// The colour of the gem in a cell, if there is one that has a colour.
    #[inline]
    pub fn colour(&self, index: u32) -> Option<Colour> {
        self.coloured().has(index).then(|| self.colours_except(W::NONE).colour(index))
    }

    #[inline]
    pub fn put(&mut self, cells: W, code: Code) {
        write(&mut self.pieces, cells, code);
    }

    /// Gives gems another colour, and keeps their kinds.
    pub fn recolour(&mut self, gems: W, colour: Colour) {
        write(&mut self.pieces[..COLOUR_PLANES], gems, colour.index());
    }

    /// Adds a piece to an empty cell, in the first `planes` planes.
    #[inline(always)]
    pub fn add(&mut self, index: u32, code: Code, planes: usize) {
        for (place, plane) in self.pieces[..planes].iter_mut().enumerate() {
            *plane |= W::bit(index).only_if(code >> place & 1 == 1);
        }
    }

    /// Takes away the pieces in these cells, and their locks.
    #[inline(always)]
    pub fn vacate(&mut self, cells: W) {
        self.put(cells, 0);
        self.locks &= !cells;
    }
}
