//! The drop rules of a puzzle in play.

use alloc::sync::Arc;

use super::field::Field;
use super::planes::{self, ITEM};
use super::stock::{Slot, SpecialSlot};
use super::word::Word;
use crate::definition::kit::{Kit, Thing};
use crate::{Colour, DropRule, Goal, GoalKind, Place};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub dropped: u32,
    /// The moves until the rule can be due.
    pub wait: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Drops {
    pub rules: Arc<[DropRule]>,
    pub progress: [Progress; DropRule::MAX_RULES],
    /// What each rule drops.
    things: [Option<Thing>; DropRule::MAX_RULES],
    /// One bit for each rule that is due. None is, between actions.
    due: u8,
}

impl Drops {
    /// `None` if there are no rules.
    pub fn new(rules: Arc<[DropRule]>, kit: &Kit) -> Option<Self> {
        let things = core::array::from_fn(|place| kit.thing(rules.get(place)?.what));
        (!rules.is_empty()).then(|| Self { rules, progress: Default::default(), things, due: 0 })
    }

    #[inline]
    pub fn any_is_due(&self) -> bool {
        self.due != 0
    }

    /// Decides which rules are due in an action.
    pub fn begin(&mut self, field: &impl Field, goals: &[Goal], is_move: bool) {
        for (place, (rule, progress)) in self.rules.iter().zip(&mut self.progress).enumerate() {
            progress.wait = progress.wait.saturating_sub(is_move.into());
            let in_turn = progress.wait == 0 && rule.total.is_none_or(|all| progress.dropped < all);
            let is_awaited = |thing| {
                goals.iter().any(|goal| !goal.is_met() && counts(goal, thing))
                    && !on_board(field, thing).any()
            };
            let is_due = in_turn || self.things[place].is_some_and(is_awaited);
            self.due |= u8::from(is_due) << place;
        }
    }

    pub fn end(&mut self) {
        self.due = 0;
    }

    /// How many of something the rules that have a total are yet to drop.
    pub fn to_come(&self, name: crate::Name) -> u32 {
        let rules = self.rules.iter().zip(&self.progress).filter(|(rule, _)| rule.what == name);
        rules
            .filter_map(|(rule, progress)| Some(rule.total?.saturating_sub(progress.dropped)))
            .sum()
    }

    /// Fills an empty source with a drop, or else with a gem of the next `colour`.
    pub fn enter<F: Field>(&mut self, field: &mut F, index: u32, colour: impl FnOnce() -> Colour) {
        let cell = F::W::bit(index);
        let thing = self.take(field, index);
        match thing {
            Some(Thing::Item) => field.planes_mut().put(cell, ITEM),
            Some(Thing::Special(kind)) => {
                let colour = if field.table().kind(kind).coloured { colour() } else { Colour::A };
                field.put_special(index, SpecialSlot { kind: kind as u8, primed: false }, colour);
            }
            Some(Thing::Element(kind)) => {
                let element = &field.kit().elements()[kind];
                let slot = Slot::fresh(element);
                if element.place == Place::Over {
                    field.planes_mut().put(cell, planes::gem(colour()));
                }
                field.put_element(index, kind, slot);
            }
            // A level has no rule for any of these.
            Some(Thing::Gem(_) | Thing::Crate | Thing::Jelly | Thing::Lock) | None => {
                field.planes_mut().put(cell, planes::gem(colour()));
            }
        }
    }

    fn take<F: Field>(&mut self, field: &F, index: u32) -> Option<Thing> {
        let (place, thing) = u64::from(self.due).indexes().find_map(|place| {
            let rule = &self.rules[place as usize];
            let thing = self.things[place as usize]?;
            let enters_here = rule.enters_at(F::W::cell(index));
            let has_room = rule.at_most.is_none_or(|most| on_board(field, thing).count() < most);
            (enters_here && has_room).then_some((place as usize, thing))
        })?;
        self.due &= !(1 << place);
        let dropped = self.progress[place].dropped.saturating_add(1);
        self.progress[place] = Progress { dropped, wait: self.rules[place].every };
        Some(thing)
    }
}

fn counts(goal: &Goal, thing: Thing) -> bool {
    match (goal.kind, thing) {
        (GoalKind::Items, Thing::Item) => true,
        (GoalKind::Element(_), Thing::Element(kind))
        | (GoalKind::Fired(_), Thing::Special(kind)) => goal.kinds >> kind & 1 == 1,
        _ => false,
    }
}

fn on_board<F: Field>(field: &F, thing: Thing) -> F::W {
    match thing {
        Thing::Item => field.planes().items(),
        Thing::Special(kind) => field.specials(1 << kind),
        Thing::Element(kind) => field.elements(|_| 1 << kind),
        Thing::Gem(_) | Thing::Crate | Thing::Jelly | Thing::Lock => Word::NONE,
    }
}
