//! The elements on an extended board, and what each element and special carries.

use super::book::Book;
use super::planes;
use super::word::{Word, members};
use crate::{Colour, Element, Place, Placed};

/// What one element carries. Each cell of a large one has a copy.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Slot {
    /// 0 if they are endless.
    pub layers: u8,
    pub counter: u8,
    colour: u8,
    /// How far this cell's index is past that of the element's own cell.
    offset: u8,
}

/// A special lies in its cell, so it has that cell's slot to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SpecialSlot {
    pub kind: u8,
    pub primed: bool,
}

impl Slot {
    /// What is not given comes from the definition.
    pub fn new(element: &Element, given: Placed) -> Self {
        Self {
            layers: given.layers.or(element.layers()).unwrap_or(0),
            counter: given.counter.or(element.counter).unwrap_or(0),
            colour: given.colour.or(element.colour).map_or(0, Colour::index),
            offset: 0,
        }
    }

    pub fn fresh(element: &Element) -> Self {
        Self::new(element, Placed::new(element.name))
    }

    pub fn colour(self) -> Colour {
        Colour::from_low_bits(self.colour)
    }

    pub fn placed<W: Word>(self, element: &Element) -> Placed {
        let part = W::cell(self.offset.into());
        Placed {
            name: element.name,
            layers: element.layers().and(Some(self.layers)),
            colour: element.colour.and(Some(self.colour())),
            counter: element.counter.and(Some(self.counter)),
            part: (part.column(), part.row()),
        }
    }
}

/// A slot means nothing where its cell has no element or special, and is not tidied.
#[derive(Clone, Copy)]
pub(crate) struct Stock<W: Word> {
    /// The cells of each kind.
    pub kinds: [W; Element::MAX_KINDS],
    /// By [`Place`].
    slots: W::PerCell<[Slot; 3]>,
}

impl<W: Word> Stock<W> {
    pub fn empty() -> Self {
        Self { kinds: [W::NONE; Element::MAX_KINDS], slots: W::per_cell([Slot::default(); 3]) }
    }

    /// The cells of all these kinds.
    #[inline(always)]
    pub fn cells(&self, kinds: u16) -> W {
        members(kinds).fold(W::NONE, |cells, kind| cells | self.kinds[kind])
    }

    /// Which of these kinds is in a cell.
    #[inline]
    pub fn kind_at(&self, kinds: u16, index: u32) -> Option<usize> {
        members(kinds).find(|&kind| self.kinds[kind].has(index))
    }

    #[inline(always)]
    pub fn slot(&self, index: u32, place: Place) -> Slot {
        self.slots.as_ref()[index as usize][place as usize]
    }

    #[inline(always)]
    fn slot_mut(&mut self, index: u32, place: Place) -> &mut Slot {
        &mut self.slots.as_mut()[index as usize][place as usize]
    }

    #[inline(always)]
    pub fn special(&self, index: u32) -> SpecialSlot {
        let slot = self.slot(index, Place::In);
        SpecialSlot { kind: slot.counter, primed: slot.layers == 1 }
    }

    #[inline(always)]
    pub fn set_special(&mut self, index: u32, SpecialSlot { kind, primed }: SpecialSlot) {
        *self.slot_mut(index, Place::In) =
            Slot { counter: kind, layers: primed.into(), ..Slot::default() };
    }

    /// The own cell of each element of a kind that has one of these cells.
    #[inline]
    pub fn own_cells(&self, book: &Book<W>, kind: usize, cells: W) -> W {
        let cells = cells & self.kinds[kind];
        if !book.element(kind).is_large() {
            return cells;
        }
        let own = |index| W::bit(index - u32::from(self.slot(index, Place::In).offset));
        cells.indexes().fold(W::NONE, |all, index| all | own(index))
    }

    /// The own cell of every element of a kind.
    #[inline]
    pub fn each(&self, book: &Book<W>, kind: usize) -> W {
        self.own_cells(book, kind, self.kinds[kind])
    }

    /// The layers of all elements of a kind.
    pub fn layers(&self, book: &Book<W>, kind: usize) -> u32 {
        let layers = |index| u32::from(self.slot(index, book.element(kind).place).layers);
        self.each(book, kind).indexes().map(layers).sum()
    }

    /// Adds an element with its own cell here, or changes what the one there carries.
    #[inline]
    pub fn set(&mut self, book: &Book<W>, kind: usize, index: u32, slot: Slot) {
        let body = book.body(kind, index);
        self.kinds[kind] |= body;
        for part in body.indexes() {
            *self.slot_mut(part, book.element(kind).place) =
                Slot { offset: (part - index) as u8, ..slot };
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, kinds: u16, cells: W) {
        for kind in members(kinds) {
            self.kinds[kind] &= !cells;
        }
    }

    /// Exchanges all that is in and over two cells.
    #[inline]
    pub fn exchange(&mut self, book: &Book<W>, a: u32, b: u32) {
        for kind in members(book.lying(Place::In) | book.lying(Place::Over)) {
            planes::exchange(&mut self.kinds[kind..=kind], W::bit(a), W::bit(b));
        }
        let slots = self.slots.as_mut();
        let (at_a, at_b) = (slots[a as usize], slots[b as usize]);
        slots[a as usize][1..].copy_from_slice(&at_b[1..]);
        slots[b as usize][1..].copy_from_slice(&at_a[1..]);
    }

    /// Moves what goes with these pieces, of which some are `specials`, to where `advance` says.
    #[inline(always)]
    pub fn carry(&mut self, book: &Book<W>, pieces: W, specials: W, advance: impl Fn(W) -> W) {
        let mut laden = pieces & specials;
        for kind in members(book.moving) {
            let moving = self.kinds[kind] & pieces;
            self.kinds[kind] = self.kinds[kind] & !moving | advance(moving);
            laden |= moving;
        }
        // A piece waits for the one ahead of it, whose slots it would write over.
        while laden.any() {
            for from in laden.indexes() {
                let to = advance(W::bit(from));
                if !(to & laden).any() {
                    let slots = self.slots.as_mut();
                    let carried = slots[from as usize];
                    slots[to.first() as usize][1..].copy_from_slice(&carried[1..]);
                    laden &= !W::bit(from);
                }
            }
        }
    }
}
