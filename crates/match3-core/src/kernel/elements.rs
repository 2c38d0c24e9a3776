//! What a wave does to elements, and what they do in answer.

use super::cascade::Cascade;
use super::field::{Extended, Field};
use super::observer::Observer;
use super::runs::Runs;
use super::stock::Slot;
use super::wave::Wave;
use super::word::{Word, members};
use crate::definition::kit::Thing;
use crate::{Count, Element, Event, GoalKind, Hurt, Place};

/// By kind, the own cells of the elements that a wave has hit, and of those that it took away.
pub(super) struct Hits<W> {
    kinds: u16,
    hit: [W; Element::MAX_KINDS],
    gone: [W; Element::MAX_KINDS],
}

impl<W: Word> Extended<W> {
    /// The own cells of the elements of a kind that the wave hits, as it stands.
    #[inline]
    fn hit(&self, kind: usize, wave: &Wave<W>) -> W {
        let (element, cells) = (self.book.element(kind), self.stock.kinds[kind]);
        let by_matches = |matched: W| {
            matched.only_if(element.is_hurt_by(Hurt::Run))
                | matched.neighbours().only_if(element.is_hurt_by(Hurt::Beside))
        };
        let mut reached = cells & by_matches(wave.matched);
        for index in reached.only_if(element.own_colour).indexes() {
            let own = self.planes.of_colour(self.stock.slot(index, element.place).colour());
            reached &= !W::bit(index) | by_matches(wave.matched & own);
        }
        reached |= wave.struck.only_if(element.is_hurt_by(Hurt::Blast));
        let unsheltered = match element.place {
            Place::Over => reached,
            Place::In => reached & wave.exposed,
            Place::Under => reached & wave.exposed & self.planes.gems(),
        };
        self.stock.own_cells(&self.book, kind, unsheltered)
    }

    fn is_at_last_layer(&self, kind: usize, index: u32) -> bool {
        self.stock.slot(index, self.book.element(kind).place).layers == 1
    }
}

impl<W: Word, F: Field<W = W>, O: Observer> Cascade<'_, F, O> {
    /// Works out afresh which cells no cover shelters.
    #[inline(always)]
    pub(super) fn expose(&self, wave: &mut Wave<W>) {
        let Some(it) = self.field.extended() else { return };
        wave.exposed = !self.field.covers();
        for kind in members(it.book.lying(Place::Over) & it.book.hurtable) {
            if !it.book.element(kind).gem_survives {
                for index in it.hit(kind, wave).indexes() {
                    wave.exposed |= W::bit(index).only_if(it.is_at_last_layer(kind, index));
                }
            }
        }
    }

    /// Fires the first hit element that has yet to, and returns whether there was one.
    #[inline(always)]
    pub(super) fn fire_element(&mut self, wave: &mut Wave<W>) -> bool {
        let Some(it) = self.field.extended() else { return false };
        let Some((kind, index)) = members(it.book.firing).find_map(|kind| {
            let fired = wave.fired[it.book.element(kind).place as usize];
            Some((kind, (it.hit(kind, wave) & !fired).pop()?))
        }) else {
            return false;
        };
        let element = it.book.element(kind);
        wave.fired[element.place as usize] |= W::bit(index);
        let when_gone = element.when_gone.fires.filter(|_| it.is_at_last_layer(kind, index));
        for strike in [element.when_hit.fires, when_gone].into_iter().flatten() {
            self.strike(wave, index, strike, W::NONE);
        }
        true
    }

    /// Takes a layer from each element that was hit. Returns them, if there are any.
    #[inline(always)]
    pub(super) fn hurt_elements(&mut self, wave: &Wave<W>) -> Option<Hits<W>> {
        let it = self.field.extended()?;
        let near = wave.struck | wave.matched | wave.matched.neighbours();
        if !(near & it.stock.cells(it.book.hurtable)).any() {
            return None;
        }
        let none = [W::NONE; Element::MAX_KINDS];
        let mut hits = Hits { kinds: 0, hit: none, gone: none };
        for kind in members(it.book.hurtable).filter(|&kind| (near & it.stock.kinds[kind]).any()) {
            hits.hit[kind] = it.hit(kind, wave);
            hits.kinds |= u16::from(hits.hit[kind].any()) << kind;
        }
        for kind in members(hits.kinds) {
            hits.gone[kind] = self.peel_kind(kind, hits.hit[kind]);
        }
        // Only now, since what is gone takes its cover with it.
        for kind in members(hits.kinds) {
            hits.gone[kind].indexes().for_each(|index| self.field.remove_element(index, kind));
        }
        self.tally.hurt |= hits.kinds;
        Some(hits)
    }

    /// Returns those that have no layer left.
    #[inline]
    fn peel_kind(&mut self, kind: usize, hit: W) -> W {
        let (_, Some((stock, book))) = self.field.parts() else { return W::NONE };
        let (element, mut gone) = (book.element(kind), W::NONE);
        for index in hit.indexes() {
            let mut slot = stock.slot(index, element.place);
            gone |= W::bit(index).only_if(slot.layers == 1);
            slot.layers = slot.layers.saturating_sub(1);
            stock.set(book, kind, index, slot);
            self.observer.event(|| Event::ElementHit {
                cell: W::cell(index),
                name: element.name,
                layers_left: element.layers().and(Some(slot.layers)),
            });
        }
        let counted = match element.counts {
            Count::Gone => gone,
            Count::Hits => hit,
            Count::Cells => W::NONE,
        };
        self.count(|goal| matches!(goal, GoalKind::Element(_)), kind, counted);
        gone
    }

    /// Lets the elements that were hit become others.
    pub(super) fn transform(&mut self, hits: &Hits<W>) {
        for kind in members(hits.kinds) {
            let element = &self.field.kit().elements()[kind];
            let (when_hit, when_gone) = (element.when_hit.becomes, element.when_gone.becomes);
            let over = element.place == Place::Over;
            for index in hits.hit[kind].only_if(when_hit.or(when_gone).is_some()).indexes() {
                let name = when_gone.filter(|_| hits.gone[kind].has(index)).or(when_hit);
                let next = name.and_then(|name| self.field.kit().element(name));
                if let Some(next) = next.filter(|_| !(over && self.field.empty().has(index))) {
                    self.field.remove_element(index, kind);
                    self.add_element(index, next, Some(index));
                }
            }
        }
    }

    pub(super) fn release(&mut self, hits: &Hits<W>) {
        for kind in members(hits.kinds) {
            let element = &self.field.kit().elements()[kind];
            let (when_hit, when_gone) = (element.when_hit.releases, element.when_gone.releases);
            for index in hits.hit[kind].only_if(when_hit.or(when_gone).is_some()).indexes() {
                let when_gone = when_gone.filter(|_| hits.gone[kind].has(index));
                for (count, name) in [when_hit, when_gone].into_iter().flatten() {
                    if let Some(thing) = self.field.kit().thing(name) {
                        self.scatter(thing, count, index);
                    }
                }
            }
        }
    }

    /// Puts so many of a thing in the cells nearest to `source` that can take it.
    fn scatter(&mut self, thing: Thing, count: u8, source: u32) {
        let (mut room, from) = (self.room_for(thing), W::cell(source));
        let distance = |&index: &u32| {
            let to = W::cell(index);
            to.column().abs_diff(from.column()) + to.row().abs_diff(from.row())
        };
        for _ in 0..count {
            let Some(index) = room.indexes().min_by_key(distance) else { return };
            room &= !W::bit(index);
            self.place(thing, index, Some(source));
        }
    }

    /// Marks these cells for each carried element that one of them has.
    #[inline(always)]
    pub(super) fn carry(&self, wave: &mut Wave<W>, cells: W) {
        let Some(it) = self.field.extended() else { return };
        for (laid, kind) in wave.laid.iter_mut().zip(members(it.book.carried)) {
            *laid |= cells.only_if((cells & it.stock.kinds[kind]).any());
        }
    }

    #[inline(always)]
    pub(super) fn carry_by_matches(&self, wave: &mut Wave<W>, runs: Runs<W>) {
        let mut touching = wave.matched & self.field.elements(|book| book.carried);
        while touching.any() {
            let group = runs.group(W::bit(touching.first()));
            touching &= !group;
            self.carry(wave, group);
        }
    }

    /// Lays the carried elements.
    #[inline(always)]
    pub(super) fn lay(&mut self, wave: &Wave<W>) {
        let carried = self.field.extended().map_or(0, |it| it.book.carried);
        for (&laid, kind) in wave.laid.iter().zip(members(carried)) {
            for index in (laid & !self.field.underlaid() & !self.field.solid()).indexes() {
                self.add_element(index, kind, None);
            }
        }
    }

    /// Adds an element as its definition has it, in a place that is free.
    pub(super) fn add_element(&mut self, index: u32, kind: usize, source: Option<u32>) {
        let element = &self.field.kit().elements()[kind];
        let (slot, counts_cells) = (Slot::fresh(element), element.counts == Count::Cells);
        self.observer.event(|| Event::ElementPlaced {
            cell: W::cell(index),
            element: slot.placed::<W>(element),
            source: source.map(W::cell),
        });
        self.field.put_element(index, kind, slot);
        self.count(
            |goal| matches!(goal, GoalKind::Element(_)),
            kind,
            W::bit(index).only_if(counts_cells),
        );
    }
}
