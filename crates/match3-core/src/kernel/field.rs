//! A board as the rules see it, whichever tier it is.

use alloc::boxed::Box;
use alloc::sync::Arc;

use super::book::Book;
use super::planes::{self, Colours, FALLING_ELEMENT, ITEM, PIECE_PLANES, Planes};
use super::stock::{Slot, SpecialSlot, Stock};
use super::table::{CLASSIC, Table};
use super::word::{Word, members};
use crate::definition::kit::{BASIC_KIT, Kit};
use crate::{Cell, Colour, Motion, Piece, Place, Placed, Tile};

/// A board with elements, specials other than the classic ones, or board features.
#[derive(Clone)]
pub(crate) struct Extended<W: Word> {
    pub planes: Planes<W>,
    pub stock: Stock<W>,
    pub book: Arc<Book<W>>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Grid<W: Word> {
    Basic(Planes<W>),
    Extended(Box<Extended<W>>),
}

impl<W: Word> Grid<W> {
    #[inline(always)]
    pub fn planes(&self) -> &Planes<W> {
        super::with_tier!(self, field => field.planes())
    }

    pub fn planes_mut(&mut self) -> &mut Planes<W> {
        super::with_tier!(self, field => field.planes_mut())
    }
}

/// Lets one macro serve both shared and unique borrows of a [`Grid`].
pub(crate) trait Unbox {
    type Borrow;

    fn unbox(self) -> Self::Borrow;
}

impl<'a, T> Unbox for &'a Box<T> {
    type Borrow = &'a T;

    #[inline(always)]
    fn unbox(self) -> &'a T {
        self
    }
}

impl<'a, T> Unbox for &'a mut Box<T> {
    type Borrow = &'a mut T;

    #[inline(always)]
    fn unbox(self) -> &'a mut T {
        self
    }
}

impl<W: Word> Extended<W> {
    /// The counter of each element that counts down.
    #[inline]
    pub fn countdowns(&self) -> impl Iterator<Item = u8> {
        members(self.book.counting_down).flat_map(move |kind| {
            let place = self.book.element(kind).place;
            let own_cells = self.stock.each(&self.book, kind).indexes();
            own_cells.map(move |index| self.stock.slot(index, place).counter)
        })
    }

    #[inline(never)]
    pub fn countdown_has_ended(&self) -> bool {
        self.countdowns().any(|counter| counter == 0)
    }
}

impl<W: Word> PartialEq for Extended<W> {
    fn eq(&self, other: &Self) -> bool {
        let (book, others) = (&self.book, &other.book);
        self.planes == other.planes
            && (Arc::ptr_eq(book, others)
                || book.kit == others.kit && book.terrain == others.terrain)
            && self.planes.cells.indexes().all(|index| self.tile(index) == other.tile(index))
    }
}

impl<W: Word> Eq for Extended<W> {}

/// The kind, in the planes of a basic board, of each kind of the classic set.
const CLASSIC_CODES: [u8; 4] = [1, 3, 1, 2];

/// A field's planes, and what an extended one has beside them.
pub(crate) type Parts<'a, W> = (&'a mut Planes<W>, Option<(&'a mut Stock<W>, &'a Book<W>)>);

pub(crate) trait Field: Clone {
    type W: Word;

    fn planes(&self) -> &Planes<Self::W>;
    /// It is a constant `None` for a basic board, which takes each use of it out of that tier.
    fn extended(&self) -> Option<&Extended<Self::W>>;
    fn parts(&mut self) -> Parts<'_, Self::W>;
    /// Becomes equal to a copy of the same board, without touching what the two share.
    fn restore(&mut self, copy: &Self);

    #[inline(always)]
    fn planes_mut(&mut self) -> &mut Planes<Self::W> {
        self.parts().0
    }

    #[inline(always)]
    fn kit(&self) -> &Kit {
        self.extended().map_or(&BASIC_KIT, |it| &it.book.kit)
    }

    #[inline(always)]
    fn table(&self) -> &Table {
        self.extended().map_or(CLASSIC, |it| &it.book.table)
    }

    /// The cells of the kinds of element that `kinds` picks.
    #[inline(always)]
    fn elements(&self, kinds: impl FnOnce(&Book<Self::W>) -> u16) -> Self::W {
        self.extended().map_or(Word::NONE, |it| it.stock.cells(kinds(&it.book)))
    }

    #[inline(always)]
    fn covers(&self) -> Self::W {
        self.elements(|book| book.lying(Place::Over))
    }

    /// The cells whose piece is held in place, by a lock or a cover.
    #[inline(always)]
    fn pinned(&self) -> Self::W {
        self.planes().locks | self.elements(|book| book.pinning)
    }

    /// The cells that hold a crate or a fixed element.
    #[inline(always)]
    fn solid(&self) -> Self::W {
        self.planes().crates.covered() | self.elements(|book| book.solid)
    }

    /// The cells that have jelly or an element under them.
    #[inline(always)]
    fn underlaid(&self) -> Self::W {
        self.planes().jelly.covered() | self.elements(|book| book.lying(Place::Under))
    }

    #[inline(always)]
    fn empty(&self) -> Self::W {
        self.planes().cells & !self.planes().occupied() & !self.solid()
    }

    #[inline(always)]
    fn colours(&self) -> Colours<Self::W> {
        self.planes().colours_except(self.elements(|book| book.muting))
    }

    /// The cells with a wall below them, and those with one to their right.
    #[inline(always)]
    fn walls(&self) -> [Self::W; 2] {
        self.extended().map_or([Word::NONE; 2], |it| it.book.routes.walls)
    }

    /// The specials of these kinds.
    #[inline(always)]
    fn specials(&self, kinds: u16) -> Self::W {
        let planes = self.planes();
        if kinds == self.table().all {
            return planes.all_specials();
        }
        match self.extended() {
            _ if kinds == 0 => Word::NONE,
            Some(it) => planes.all_specials().indexes().fold(Word::NONE, |all: Self::W, index| {
                all | Self::W::bit(index).only_if(kinds >> it.stock.special(index).kind & 1 == 1)
            }),
            None => members(kinds).fold(Word::NONE, |all: Self::W, kind| {
                all | planes.of_kind(CLASSIC_CODES[kind % 4], CLASSIC.kind(kind % 4).coloured)
            }),
        }
    }

    #[inline(always)]
    fn primed(&self) -> Self::W {
        let Some(it) = self.extended() else { return Word::NONE };
        let colourless = it.planes.of_kind(1, false).indexes();
        colourless.fold(Word::NONE, |all: Self::W, index| {
            all | Self::W::bit(index).only_if(it.stock.special(index).primed)
        })
    }

    /// The special in a cell that holds one.
    #[inline(always)]
    fn special(&self, index: u32) -> SpecialSlot {
        if let Some(it) = self.extended() {
            return it.stock.special(index);
        }
        let (code, coloured) = (self.planes().kind(index), self.planes().coloured().has(index));
        let fits =
            |&kind: &usize| CLASSIC_CODES[kind] == code && CLASSIC.kind(kind).coloured == coloured;
        SpecialSlot { kind: (0..4).find(fits).unwrap_or(0) as u8, primed: false }
    }

    /// Puts a special in place of any gem. It takes the colour if its kind has colours.
    #[inline]
    fn put_special(&mut self, index: u32, special: SpecialSlot, colour: Colour) {
        let kind = usize::from(special.kind);
        let colour = (self.table().kind(kind).coloured && !special.primed).then_some(colour);
        let (planes, extras) = self.parts();
        let code = if extras.is_some() { 1 } else { CLASSIC_CODES[kind % 4] };
        planes.put(Self::W::bit(index), planes::special(code, colour));
        if let Some((stock, _)) = extras {
            stock.set_special(index, special);
        }
    }

    /// Fills an empty cell with the gem or special that a copy of this board has in another.
    #[inline]
    fn copy_gem(&mut self, index: u32, copy: &Self, from: u32) {
        let (planes, extras) = self.parts();
        planes.add(index, copy.planes().code(from), PIECE_PLANES);
        if let Some((stock, _)) = extras {
            stock.set_special(index, copy.special(from));
        }
    }

    /// Adds an element with its own cell here. Its place must be free.
    #[inline]
    fn put_element(&mut self, index: u32, kind: usize, slot: Slot) {
        if let (planes, Some((stock, book))) = self.parts() {
            stock.set(book, kind, index, slot);
            if book.element(kind).motion == Motion::Falls {
                planes.put(Self::W::bit(index), FALLING_ELEMENT);
            }
        }
    }

    /// Takes away the element whose own cell this is, and the cover over it.
    #[inline]
    fn remove_element(&mut self, index: u32, kind: usize) {
        if let (planes, Some((stock, book))) = self.parts() {
            let body = book.body(kind, index);
            stock.kinds[kind] &= !body;
            if book.element(kind).place == Place::In {
                planes.vacate(body);
                stock.remove(book.lying(Place::Over), body);
            }
        }
    }

    /// Takes away the pieces in these cells, with their locks and covers.
    #[inline(always)]
    fn remove(&mut self, cells: Self::W) {
        let (planes, extras) = self.parts();
        if let Some((stock, book)) = extras {
            stock.remove(book.moving | book.pinning, cells & planes.occupied());
        }
        planes.vacate(cells);
    }

    /// Exchanges two loose pieces, in the first `planes` planes.
    #[inline(always)]
    fn exchange(&mut self, a: u32, b: u32, planes: usize) {
        let (own, extras) = self.parts();
        planes::exchange(&mut own.pieces[..planes], Word::bit(a), Word::bit(b));
        if let Some((stock, book)) = extras {
            stock.exchange(book, a, b);
        }
    }

    /// Moves all that is in and over each cell to the next, and the last one's to the first.
    fn convey(&mut self, cells: &[Cell]) {
        let mut indexes = cells.iter().rev().map(|&cell| Self::W::index(cell));
        let Some(mut ahead) = indexes.next() else { return };
        for index in indexes {
            self.exchange(index, ahead, PIECE_PLANES);
            let (own, a, b) = (self.planes_mut(), Word::bit(index), Word::bit(ahead));
            planes::exchange(core::slice::from_mut(&mut own.locks), a, b);
            own.crates.exchange(a, b);
            ahead = index;
        }
    }

    #[inline(always)]
    fn piece(&self, index: u32) -> Option<Piece> {
        let colour = self.planes().colour(index);
        if self.planes().kind(index) == 0 {
            colour.map(Piece::Gem)
        } else {
            self.other_piece(index, colour)
        }
    }

    /// The piece in a cell that holds one other than a plain gem.
    #[inline(never)]
    fn other_piece(&self, index: u32, colour: Option<Colour>) -> Option<Piece> {
        Some(match self.planes().code(index) {
            ITEM => Piece::Item,
            FALLING_ELEMENT => Piece::Element(self.placed(index, Place::In)?.name),
            _ => {
                let special = self.special(index);
                let kind = self.table().kind(special.kind.into());
                let piece = kind.piece(colour.unwrap_or(Colour::A));
                if special.primed { Piece::Primed(kind.name) } else { piece }
            }
        })
    }

    /// The element in one place of a cell, other than a crate, jelly or a lock.
    #[inline]
    fn placed(&self, index: u32, place: Place) -> Option<Placed> {
        let Extended { stock, book, .. } = self.extended()?;
        let kind = stock.kind_at(book.lying(place), index)?;
        Some(stock.slot(index, place).placed::<Self::W>(book.element(kind)))
    }

    fn tile(&self, index: u32) -> Tile {
        let planes = self.planes();
        Tile {
            piece: self.piece(index),
            locked: planes.locks.has(index),
            crate_layers: planes.crates.get(index),
            jelly_layers: planes.jelly.get(index),
            exit: planes.exits.has(index),
            elements: [Place::Under, Place::In, Place::Over].map(|at| self.placed(index, at)),
            pinned: self.elements(|book| book.pinning).has(index),
        }
    }
}

impl<W: Word> Field for Planes<W> {
    type W = W;

    #[inline(always)]
    fn planes(&self) -> &Self {
        self
    }

    #[inline(always)]
    fn extended(&self) -> Option<&Extended<W>> {
        None
    }

    #[inline(always)]
    fn parts(&mut self) -> Parts<'_, W> {
        (self, None)
    }

    #[inline(always)]
    fn restore(&mut self, copy: &Self) {
        *self = *copy;
    }
}

impl<W: Word> Field for Extended<W> {
    type W = W;

    #[inline(always)]
    fn planes(&self) -> &Planes<W> {
        &self.planes
    }

    #[inline(always)]
    fn extended(&self) -> Option<&Self> {
        Some(self)
    }

    #[inline(always)]
    fn parts(&mut self) -> Parts<'_, W> {
        (&mut self.planes, Some((&mut self.stock, &self.book)))
    }

    #[inline(always)]
    fn restore(&mut self, copy: &Self) {
        self.planes = copy.planes;
        self.stock = copy.stock;
    }
}
