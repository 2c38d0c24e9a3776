//! Putting things on a board and taking them off, with the checks that keep it valid.

use crate::definition::kit::Thing;
use crate::kernel::field::Field;
use crate::kernel::planes::{self, ITEM};
use crate::kernel::stock::{Slot, SpecialSlot};
use crate::kernel::word::Word;
use crate::kernel::{with_field, with_word};
use crate::{ActionError, Board, Cell, Colour, Element, Motion, Name, Piece, Place, Placed, Tile};

/// The highest counter.
pub(crate) const MOST_COUNTED: u8 = 99;

impl Board {
    /// Takes away the pieces in these cells, with their locks and covers. Nothing fires and
    /// nothing falls.
    pub fn clear(&mut self, cells: impl IntoIterator<Item = Cell>) {
        with_field!(&mut self.0, field => field.remove(field.planes().set_of(cells)));
    }

    /// Puts a piece in a cell, in place of any piece, lock and cover that were there.
    ///
    /// # Errors
    /// The cell must be on the board and hold no crate or fixed element, and the board must
    /// define the piece.
    pub fn put(&mut self, cell: Cell, piece: Piece) -> Result<(), ActionError> {
        let tile = self.tile_at(cell)?;
        match tile.inside().filter(|_| tile.piece.is_none()) {
            Some(_) if tile.crate_layers > 0 => return Err(ActionError::Crate { cell }),
            Some(Placed { name, .. }) => return Err(ActionError::Fixed { cell, name }),
            None => {}
        }
        let thing = self.thing_of(piece)?;
        with_field!(&mut self.0, field => put(field, cell, thing, piece));
        Ok(())
    }

    /// As [`put`](Self::put), but a cover stays, and so does a lock on a plain gem.
    pub(crate) fn replace(&mut self, cell: Cell, piece: Piece) -> Result<(), ActionError> {
        let tile = self.tile_at(cell)?;
        self.put(cell, piece)?;
        let over = tile.over().filter(|_| !tile.locked || matches!(piece, Piece::Gem(_)));
        over.map_or(Ok(()), |over| self.place(cell, over))
    }

    fn thing_of(&self, piece: Piece) -> Result<Thing, ActionError> {
        let kit = self.kit();
        let (name, thing) = match piece {
            Piece::Gem(colour) => return Ok(Thing::Gem(colour)),
            Piece::Item => return Ok(Thing::Item),
            Piece::Element(name) => {
                let falls = |&kind: &usize| kit.elements()[kind].motion == Motion::Falls;
                (name, kit.element(name).filter(falls).map(Thing::Element))
            }
            Piece::Primed(name) => {
                let fires_twice = |&kind: &usize| kit.specials().kinds()[kind].twice;
                (name, kit.special(name).filter(fires_twice).map(Thing::Special))
            }
            Piece::Special(..) | Piece::ColourBomb | Piece::Named(..) => {
                let (name, colour) = (piece.special().unwrap_or(Name::ANY), piece.colour());
                let is_it = |&kind: &usize| {
                    kit.specials().kinds()[kind].piece(colour.unwrap_or(Colour::A)) == piece
                };
                (name, kit.special(name).filter(is_it).map(Thing::Special))
            }
        };
        thing.ok_or(ActionError::Undefined { name })
    }

    /// The cells that an element would take with its top left in this one, if it can lie there.
    pub(crate) fn room_for(
        &self,
        cell: Cell,
        placed: Placed,
    ) -> Result<(Place, impl Iterator<Item = Cell> + Clone + use<>), ActionError> {
        let (tile, name) = (self.tile_at(cell)?, placed.name);
        let element = self.element(name).ok_or(ActionError::Undefined { name })?;
        let (columns, rows) = element.size();
        let body = (0..columns).flat_map(move |right| {
            (0..rows).map(move |below| Cell::new(cell.column() + right, cell.row() + below))
        });
        let is_large = |it: Placed| self.element(it.name).is_some_and(|it| it.is_large());
        let meets_large =
            || body.clone().any(|at| self.tile(at).and_then(Tile::inside).is_some_and(is_large));
        let on_conveyor = || self.conveyors().any(|belt| body.clone().any(|at| belt.contains(&at)));
        if let Some(reason) = misfit(&element, placed) {
            return Err(ActionError::CannotPlace { cell, name, reason });
        }
        let reason = match element.place {
            Place::In | Place::Over if meets_large() => "a large element is in the way",
            Place::In if body.clone().any(|at| !self.cells().contains(at)) => {
                "it does not fit on the board"
            }
            Place::In if element.is_large() && on_conveyor() => "a conveyor cannot carry it",
            Place::Over if name == Name::LOCK && !matches!(tile.piece, Some(Piece::Gem(_))) => {
                "only a plain gem can be locked"
            }
            Place::Over if tile.piece.is_none() && tile.inside().is_none() => {
                "it has nothing to cover"
            }
            place => return Ok((place, body)),
        };
        Err(ActionError::CannotPlace { cell, name, reason })
    }

    /// Puts an element with its top left in a cell, in place of whatever lies in its place.
    pub(crate) fn place(&mut self, cell: Cell, placed: Placed) -> Result<(), ActionError> {
        let (place, body) = self.room_for(cell, placed)?;
        for at in body {
            if place == Place::In {
                self.clear([at]);
            }
            self.remove_from(at, place);
        }
        let layers = placed.layers.unwrap_or(1);
        match self.kit().element(placed.name) {
            Some(kind) => {
                let slot = Slot::new(&self.kit().elements()[kind], placed);
                with_field!(&mut self.0, field => field.put_element(index(field, cell), kind, slot));
            }
            None => self.set_basic(cell, place, layers),
        }
        Ok(())
    }

    /// Takes away what lies in one place of a cell, whole, and any cover over what was in it.
    pub(crate) fn remove_from(&mut self, cell: Cell, place: Place) {
        let Some(placed) = self.tile(cell).and_then(|tile| tile.lying(place)) else { return };
        match self.kit().element(placed.name) {
            Some(kind) => with_field!(&mut self.0, field => {
                field.remove_element(index(field, placed.own_cell(cell)), kind);
            }),
            None => self.set_basic(cell, place, 0),
        }
    }

    /// Changes what the element of this name in a cell carries. With no layers left, it goes.
    pub(crate) fn update(&mut self, cell: Cell, name: Name, change: impl FnOnce(&mut Placed)) {
        let Some((place, mut placed)) = self.find(cell, name) else { return };
        change(&mut placed);
        match self.kit().element(name) {
            _ if placed.layers == Some(0) => self.remove_from(cell, place),
            Some(kind) if misfit(&self.kit().elements()[kind], placed).is_none() => {
                let slot = Slot::new(&self.kit().elements()[kind], placed);
                with_field!(&mut self.0, field => {
                    field.put_element(index(field, placed.own_cell(cell)), kind, slot);
                });
            }
            Some(_) => {}
            None => self.set_basic(cell, place, placed.layers.unwrap_or(1)),
        }
    }

    /// The element of this name in a cell, and where it lies.
    pub(crate) fn find(&self, cell: Cell, name: Name) -> Option<(Place, Placed)> {
        let tile = self.tile(cell)?;
        let lying = |place| Some((place, tile.lying(place).filter(|it| it.name == name)?));
        [Place::Under, Place::In, Place::Over].into_iter().find_map(lying)
    }

    /// Sets the layers of a cell's jelly, crate or lock.
    fn set_basic(&mut self, cell: Cell, place: Place, layers: u8) {
        with_word!(&mut self.0, grid => {
            let planes = grid.planes_mut();
            let bit = planes.set_of([cell]);
            match place {
                Place::Under => planes.jelly.set(bit, layers),
                Place::In => planes.crates.set(bit, layers),
                Place::Over => planes.locks = planes.locks & !bit | bit.only_if(layers > 0),
            }
        });
        if (place, layers) == (Place::In, 0) {
            self.remove_from(cell, Place::Over);
        }
    }

    pub(crate) fn tile_at(&self, cell: Cell) -> Result<Tile, ActionError> {
        self.tile(cell).ok_or(ActionError::OffBoard { cell })
    }
}

impl Placed {
    /// The top left cell of an element that has this part in this cell.
    pub(crate) fn own_cell(self, cell: Cell) -> Cell {
        Cell::new(cell.column() - self.part.0, cell.row() - self.part.1)
    }
}

/// Why an element cannot carry what it is given.
fn misfit(element: &Element, placed: Placed) -> Option<&'static str> {
    let most_layers = if element.name == Name::LOCK { 1 } else { Tile::MAX_LAYERS };
    Some(match (placed.layers, placed.counter) {
        (Some(_), _) if element.layers().is_none() => "its layers are endless",
        (Some(layers), _) if !(1..=most_layers).contains(&layers) => {
            "it cannot have so many layers"
        }
        (_, Some(_)) if element.counter.is_none() => "it has no counter",
        (_, Some(counter)) if counter > MOST_COUNTED => "a counter is at most 99",
        _ if placed.colour.is_some() && element.colour.is_none() => "it has no colour",
        _ => return None,
    })
}

pub(super) fn index<F: Field>(_: &F, cell: Cell) -> u32 {
    F::W::index(cell)
}

fn put<F: Field>(field: &mut F, cell: Cell, thing: Thing, piece: Piece) {
    let (index, bit) = (F::W::index(cell), F::W::bit(F::W::index(cell)));
    field.remove(bit);
    match thing {
        Thing::Gem(colour) => field.planes_mut().put(bit, planes::gem(colour)),
        Thing::Item => field.planes_mut().put(bit, ITEM),
        Thing::Special(kind) => {
            let primed = matches!(piece, Piece::Primed(_));
            let special = SpecialSlot { kind: kind as u8, primed };
            field.put_special(index, special, piece.colour().unwrap_or(Colour::A));
        }
        Thing::Element(kind) => {
            field.put_element(index, kind, Slot::fresh(&field.kit().elements()[kind]));
        }
        Thing::Crate | Thing::Jelly | Thing::Lock => {}
    }
}
