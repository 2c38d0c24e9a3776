//! What elements release, spread and make, and the cells that can take it.

use match3_core::{Cell, Name, Piece, Place};

use crate::kit::Thing;
use crate::{Content, Grid};

impl Grid {
    /// The cells that can take the named thing, in cell order.
    pub(crate) fn room_for(&self, name: Name) -> Vec<Cell> {
        let thing = self.kit.thing(name);
        self.cells_where(|square| {
            let is_open = square.content == Content::Empty || square.has_free_gem();
            match thing {
                Thing::Piece(piece) => is_open && !(piece == Piece::Item && square.exit),
                Thing::ColouredSpecial(_) => square.has_free_gem(),
                Thing::Element(_) => match self.kit.element(name).lies() {
                    Place::Under => square.under.is_none(),
                    Place::Over => square.has_free_gem(),
                    _ => is_open,
                },
            }
        })
    }

    /// Puts the named thing in a cell that can take it.
    pub(crate) fn bring(&mut self, cell: Cell, name: Name) {
        let piece = match self.kit.thing(name) {
            Thing::Element(element) => return self.put(cell, element),
            Thing::Piece(piece) => piece,
            Thing::ColouredSpecial(kind) => kind.piece(self[cell].colour().expect("it is a gem")),
        };
        self[cell].content = Content::Piece(piece);
    }

    /// Puts so many of the named thing as near to a cell as they can go. Returns how many found room.
    pub(crate) fn release(&mut self, from: Cell, count: u8, name: Name) -> usize {
        let mut cells = self.room_for(name);
        cells.sort_by_key(|it| it.column().abs_diff(from.column()) + it.row().abs_diff(from.row()));
        cells.truncate(count.into());
        cells.iter().for_each(|&cell| self.bring(cell, name));
        cells.len()
    }
}
