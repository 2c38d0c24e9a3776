//! Where something that is released, spread or made can go, and putting it there.

use super::cascade::Cascade;
use super::field::Field;
use super::observer::Observer;
use super::planes::{self, ITEM};
use super::stock::SpecialSlot;
use super::word::Word;
use crate::definition::kit::Thing;
use crate::{Colour, Event, Name, Place, Placed};

impl<W: Word, F: Field<W = W>, O: Observer> Cascade<'_, F, O> {
    /// The cells that can take a thing.
    pub(super) fn room_for(&self, thing: Thing) -> W {
        let (field, planes) = (&*self.field, self.field.planes());
        let free_gems = planes.plain_gems() & !planes.locks & !field.covers();
        let lying = |place| match place {
            Place::Under => planes.cells & !field.underlaid(),
            Place::In => free_gems | field.empty(),
            Place::Over => free_gems,
        };
        match thing {
            Thing::Item => lying(Place::In) & !planes.exits,
            Thing::Special(kind) if field.table().kind(kind).coloured => free_gems,
            Thing::Gem(_) | Thing::Crate | Thing::Special(_) => lying(Place::In),
            Thing::Jelly => lying(Place::Under),
            Thing::Lock => lying(Place::Over),
            Thing::Element(kind) => lying(field.kit().elements()[kind].place),
        }
    }

    /// Puts a thing in a cell that has [room for](Self::room_for) it.
    pub(super) fn place(&mut self, thing: Thing, index: u32, source: Option<u32>) {
        let (bit, cell, from) = (W::bit(index), W::cell(index), source.map(W::cell));
        let is_solid = match thing {
            Thing::Element(kind) => self.field.kit().elements()[kind].place == Place::In,
            _ => thing == Thing::Crate,
        };
        if is_solid {
            let gem = bit & self.field.planes().occupied();
            self.observer.removed(self.field, gem);
            self.field.remove(gem);
        }
        let colour = self.field.planes().colour(index).unwrap_or(Colour::A);
        let planes = self.field.planes_mut();
        let basic = match thing {
            Thing::Element(kind) => return self.add_element(index, kind, source),
            Thing::Crate => {
                planes.crates.set(bit, 1);
                Some(Name::CRATE)
            }
            Thing::Jelly => {
                planes.jelly.set(bit, 1);
                Some(Name::JELLY)
            }
            Thing::Lock => {
                planes.locks |= bit;
                Some(Name::LOCK)
            }
            Thing::Gem(colour) => {
                planes.put(bit, planes::gem(colour));
                None
            }
            Thing::Item => {
                planes.put(bit, ITEM);
                None
            }
            Thing::Special(kind) => {
                self.field.put_special(
                    index,
                    SpecialSlot { kind: kind as u8, primed: false },
                    colour,
                );
                None
            }
        };
        if let Some(name) = basic {
            let element = Placed::new(name).with_layers(1);
            self.observer.event(|| Event::ElementPlaced { cell, element, source: from });
        } else if let Some(piece) = self.field.piece(index) {
            self.observer.event(|| Event::PiecePlaced { cell, piece, source: from });
        }
    }
}
