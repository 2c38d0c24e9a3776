//! What two swapped pieces do together.

use super::cascade::Cascade;
use super::field::Field;
use super::observer::Observer;
use super::stock::SpecialSlot;
use super::table::GEM;
use super::wave::Wave;
use super::word::Word;
use crate::{Blast, Colour, GoalKind, Pairing, Spark, Strike};

/// A pair that is about to fire.
#[derive(Clone, Copy)]
pub(super) struct Pair<W> {
    centre: u32,
    strike: Strike,
    used_up: W,
    /// What its blast hits besides its area.
    also: W,
    /// Whether the strike is flown to a target.
    carried: bool,
}

/// What the piece that was moved to one cell does with the piece in another, and whether it is the
/// pair's first.
#[inline]
fn pairing<F: Field>(field: &F, moved: u32, other: u32) -> Option<(Pairing, bool)> {
    let side = |index| match field.planes() {
        _ if field.covers().has(index) => None,
        planes if planes.all_specials().has(index) => Some(field.special(index).kind.into()),
        planes => planes.coloured().has(index).then_some(GEM),
    };
    field.table().pairing(side(moved)?, side(other)?)
}

/// The cells whose swap downward, and those whose swap rightward, makes a pair or fires a special.
#[inline(always)]
pub(crate) fn swaps_that_fire<W: Word>(field: &impl Field<W = W>) -> [W; 2] {
    let (table, bare) = (field.table(), !field.covers());
    let specials = field.planes().all_specials() & bare;
    let alone = field.specials(table.fired_by(Spark::Swap)) & bare;
    let with_gems = field.specials(table.pair_with_gems) & bare;
    let gems = field.planes().plain_gems() & bare;
    let toward = |right: i32, below: i32| {
        let mut both = specials & specials.beside(right, below);
        if !table.all_pair {
            let offset = right as u32 * W::SIDE + below as u32;
            for index in both.indexes().filter(|&at| pairing(field, at, at + offset).is_none()) {
                both &= !W::bit(index);
            }
        }
        both | alone
            | with_gems & gems.at(right, below)
            | alone.at(right, below)
            | gems & with_gems.at(right, below)
    };
    [toward(0, 1), toward(1, 0)]
}

impl<W: Word, F: Field<W = W>, O: Observer> Cascade<'_, F, O> {
    /// The pair that two swapped pieces make, if any. One that turns gems does so here.
    pub(super) fn pair(&mut self, wave: &mut Wave<W>, from: u32, to: u32) -> Option<Pair<W>> {
        let (pairing, moved_is_first) = pairing(self.field, to, from)?;
        let (first, second) = if moved_is_first { (to, from) } else { (from, to) };
        let both = W::bit(from) | W::bit(to);
        let together =
            |strike, carried| Pair { centre: to, strike, used_up: both, also: both, carried };
        let seconds = self.field.planes().colour(second);
        let colour = |cascade: &Self| seconds.unwrap_or_else(|| cascade.commonest_colour(wave));
        let of_colour = |colour, used_up, also| {
            let strike = Strike::Blast(Blast::Colour(colour));
            Pair { centre: first, strike, used_up, also, carried: false }
        };
        Some(match pairing {
            Pairing::Fires(Strike::Colour) => {
                of_colour(colour(self), if seconds.is_some() { W::bit(first) } else { both }, both)
            }
            Pairing::Fires(strike) => together(strike, false),
            Pairing::Carries => together(
                self.field.table().kind(self.field.special(second).kind.into()).strike,
                true,
            ),
            Pairing::Turns => {
                let colour = colour(self);
                let turned =
                    self.turn(colour, self.field.special(second).kind.into(), wave.matched);
                wave.lit |= turned | W::bit(second);
                of_colour(colour, W::bit(first), both | turned)
            }
        })
    }

    /// Turns a colour's plain gems into specials, and returns them.
    fn turn(&mut self, colour: Colour, kind: usize, matched: W) -> W {
        let planes = self.field.planes();
        let keeps_colour = self.field.table().keeps_colour(kind);
        let gems = planes.of_colour(colour)
            & planes.plain_gems()
            & !self.field.covers()
            & !matched.only_if(!keeps_colour);
        for index in gems.indexes() {
            let cell = W::cell(index);
            let kind = self.field.table().turned(kind, cell.column() + cell.row()) as u8;
            self.field.put_special(index, SpecialSlot { kind, primed: false }, colour);
        }
        self.observer.made(self.field, gems);
        gems
    }

    pub(super) fn fire_pair(&mut self, wave: &mut Wave<W>, pair: Pair<W>) {
        self.count(|goal| *goal == GoalKind::Pairs, 0, W::bit(pair.centre));
        self.use_up(wave, pair.used_up & self.field.planes().all_specials());
        if pair.carried {
            self.strike(wave, pair.centre, Strike::Blast(Blast::Spot), pair.also);
            self.fly(wave, pair.centre, pair.strike);
        } else {
            self.strike(wave, pair.centre, pair.strike, pair.also);
        }
    }
}
