//! What conveyors and elements do after a move.

use parlor_core::Generator;

use super::cascade::Cascade;
use super::field::Field;
use super::observer::Observer;
use super::word::{Word, members};
use crate::definition::kit::Thing;
use crate::{AfterMove, Event};

impl<W: Word, F: Field<W = W>, O: Observer> Cascade<'_, F, O> {
    /// Moves each conveyor one step, and returns whether there is any.
    pub fn step_conveyors(&mut self) -> bool {
        let Some(it) = self.field.extended().filter(|it| !it.book.terrain.conveyors.is_empty())
        else {
            return false;
        };
        let book = it.book.clone();
        for cells in &book.terrain.conveyors {
            self.field.convey(cells);
            self.observer.event(|| Event::Conveyed { cells: cells.clone() });
        }
        true
    }

    /// Spreading, making and countdowns. Returns whether any kind may have spread or made.
    pub fn let_elements_act(&mut self, generator: &mut Generator) -> bool {
        let Some(book) = self.field.extended().map(|it| &it.book) else { return false };
        let (spreading, making, counting_down) = (book.spreading, book.making, book.counting_down);
        for kind in members(spreading & !self.tally.hurt) {
            self.grow(Thing::Element(kind), self.field.elements(|_| 1 << kind), generator);
        }
        for kind in members(making) {
            self.make(kind, generator);
        }
        for kind in members(counting_down) {
            for index in self.each_of(kind).indexes() {
                self.count_down(kind, index, false);
            }
        }
        spreading & !self.tally.hurt | making != 0
    }

    fn each_of(&self, kind: usize) -> W {
        self.field.extended().map_or(W::NONE, |it| it.stock.each(&it.book, kind))
    }

    fn make(&mut self, kind: usize, generator: &mut Generator) {
        let element = &self.field.kit().elements()[kind];
        let Some(AfterMove::Makes(name)) = element.after_move else { return };
        let Some(thing) = self.field.kit().thing(name) else { return };
        let has_counter = element.counter.is_some();
        for index in self.each_of(kind).indexes() {
            if !has_counter || self.count_down(kind, index, true) {
                let body = self.field.extended().map_or(W::NONE, |it| it.book.body(kind, index));
                self.grow(thing, body, generator);
            }
        }
    }

    /// Takes one from an element's counter, and returns whether that brought it to zero.
    fn count_down(&mut self, kind: usize, index: u32, starts_again: bool) -> bool {
        let (_, Some((stock, book))) = self.field.parts() else { return false };
        let element = book.element(kind);
        let mut slot = stock.slot(index, element.place);
        let has_run_out = slot.counter <= 1;
        slot.counter = match element.counter {
            Some(full) if has_run_out && starts_again => full,
            _ => slot.counter.saturating_sub(1),
        };
        stock.set(book, kind, index, slot);
        let (cell, name, counter) = (W::cell(index), element.name, slot.counter);
        self.observer.event(|| Event::CountedDown { cell, name, counter });
        has_run_out
    }

    /// Puts a thing in one of the cells beside `parents`.
    fn grow(&mut self, thing: Thing, parents: W, generator: &mut Generator) {
        let room = self.room_for(thing) & parents.neighbours() & !self.field.empty();
        if room.any() {
            let index = room.nth(generator.below(room.count()));
            self.place(thing, index, (W::bit(index).neighbours() & parents).pop());
        }
    }
}
