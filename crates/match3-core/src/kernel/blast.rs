//! What blasts hit, alone and in chains.

use core::cmp::Reverse;

use super::cascade::Cascade;
use super::field::Field;
use super::flight;
use super::observer::Observer;
use super::wave::Wave;
use super::word::Word;
use crate::{Blast, Cause, Colour, Event, GoalKind, Spark, Strike};

impl<W: Word, F: Field<W = W>, O: Observer> Cascade<'_, F, O> {
    /// Fires each special and element that is set off, once: specials first, in cell order.
    #[inline(always)]
    pub(super) fn fire_chain(&mut self, wave: &mut Wave<W>) {
        let fired_by = |spark| self.field.specials(self.field.table().fired_by(spark));
        let (by_match, by_hit) = (fired_by(Spark::Match), fired_by(Spark::Hit));
        loop {
            let set_off = wave.lit | wave.matched & by_match | wave.struck & by_hit;
            if let Some(index) = (set_off & wave.exposed & !wave.spent).pop() {
                self.fire_special(wave, index);
            } else if !self.fire_element(wave) {
                return;
            }
        }
    }

    #[inline(always)]
    fn fire_special(&mut self, wave: &mut Wave<W>, index: u32) {
        let (special, cell) = (self.field.special(index), W::bit(index));
        let kind = self.field.table().kind(special.kind.into());
        wave.again |= cell.only_if(kind.twice && !special.primed);
        let mut strike = kind.strike;
        if strike == Strike::Colour && (wave.lit & wave.swapped).has(index) {
            let partners = self.field.planes().colour((wave.swapped & !cell).first());
            strike = partners.map_or(strike, |colour| Strike::Blast(Blast::Colour(colour)));
        }
        self.use_up(wave, cell);
        self.strike(wave, index, strike, cell);
    }

    /// Counts these specials as fired, so that they do not fire again.
    #[inline(always)]
    pub(super) fn use_up(&mut self, wave: &mut Wave<W>, specials: W) {
        wave.spent |= specials;
        for index in specials.only_if(self.aims.named).indexes() {
            let special = self.field.special(index);
            let is_fired = |goal: &GoalKind| matches!(goal, GoalKind::Fired(_)) && !special.primed;
            self.count(is_fired, special.kind.into(), W::bit(index));
        }
    }

    /// Fires from a cell, and hits the cells of `also` with it.
    pub(super) fn strike(&mut self, wave: &mut Wave<W>, centre: u32, strike: Strike, also: W) {
        match strike {
            Strike::Blast(blast) => self.blast(wave, centre, blast, also),
            Strike::Colour => {
                self.blast(wave, centre, Blast::Colour(self.commonest_colour(wave)), also);
            }
            Strike::Flight { targets } => {
                self.blast(wave, centre, Blast::Spot, also);
                for _ in 0..targets {
                    self.fly(wave, centre, Strike::Blast(Blast::Spot));
                }
            }
        }
    }

    /// Flies to the best target, if there is one, and fires there.
    pub(super) fn fly(&mut self, wave: &mut Wave<W>, from: u32, load: Strike) {
        if let Some(to) = flight::target(self.field, self.aims.goals, wave.matched | wave.struck) {
            self.observer.event(|| Event::Flew { from: W::cell(from), to: W::cell(to) });
            self.strike(wave, to, load, W::bit(to));
        }
    }

    pub(super) fn commonest_colour(&self, wave: &Wave<W>) -> Colour {
        let untaken = Colour::all().filter(|colour| wave.colours_taken >> colour.index() & 1 == 0);
        let gems = |colour| self.field.planes().of_colour(colour).count();
        untaken.min_by_key(|&colour| Reverse(gems(colour))).unwrap_or(Colour::A)
    }

    fn blast(&mut self, wave: &mut Wave<W>, centre: u32, blast: Blast, also: W) {
        if let Blast::Colour(colour) = blast {
            wave.colours_taken |= 1 << colour.index();
        }
        let (area, stops) = area(self.field, centre, blast);
        let (area, before) = ((area | also) & self.field.planes().cells, wave.hit());
        wave.struck |= area;
        self.expose(wave);
        self.carry(wave, area);

        let (source, gems) = (W::cell(centre), wave.hit() & !before & self.field.planes().gems());
        self.observer.fired(source, blast, stops);
        self.observer.cleared(self.field, gems, Cause::Blast { source });
        self.observer.blasted(source, gems & !wave.matched);
    }
}

/// The cells that a blast covers, and those at which its lines are stopped.
#[inline(always)]
fn area<W: Word>(field: &impl Field<W = W>, centre: u32, blast: Blast) -> (W, W) {
    let around = |middle: u32, reach: u32| middle.saturating_sub(reach)..middle + reach + 1;
    let rows = |reach| W::rows(around(centre % W::SIDE, reach));
    let columns = |reach| W::columns(around(centre / W::SIDE, reach));
    let stoppers = field.elements(|book| book.stopping);
    let lines = |across: Option<u32>, down: Option<u32>| {
        let (rows_hit, columns_hit) = (across.map_or(W::NONE, rows), down.map_or(W::NONE, columns));
        if !((rows_hit | columns_hit) & stoppers).any() {
            return (rows_hit | columns_hit, W::NONE);
        }
        let (across, down) = (rows_hit & columns(0), columns_hit & rows(0));
        let starts = [(across, (-1, 0)), (across, (1, 0)), (down, (0, -1)), (down, (0, 1))];
        follow(starts.into_iter(), stoppers)
    };
    match blast {
        Blast::Spot => (W::bit(centre), W::NONE),
        Blast::Row => lines(Some(0), None),
        Blast::Column => lines(None, Some(0)),
        Blast::Cross => lines(Some(0), Some(0)),
        Blast::WideCross => lines(Some(1), Some(1)),
        Blast::Bomb => (rows(1) & columns(1), W::NONE),
        Blast::BigBomb => (rows(2) & columns(2), W::NONE),
        Blast::Board => (field.planes().cells, W::NONE),
        Blast::Colour(colour) => (field.planes().of_colour(colour), W::NONE),
        Blast::Pattern(pattern) => {
            let (lines, stops) = follow(pattern.lines().map(|way| (W::bit(centre), way)), stoppers);
            (pattern.cells().fold(lines, |all, way| all | stepped(W::bit(centre), way)), stops)
        }
    }
}

/// These cells, moved so many columns to the right and rows down.
fn stepped<W: Word>(cells: W, (right, below): (i8, i8)) -> W {
    cells.beside((-right).into(), (-below).into())
}

/// Follows lines from their starts, step by step. Returns their cells, and the stoppers they met.
#[cold]
fn follow<W: Word>(lines: impl Iterator<Item = (W, (i8, i8))>, stoppers: W) -> (W, W) {
    let (mut area, mut stops) = (W::NONE, W::NONE);
    for (mut heads, way) in lines {
        area |= heads;
        while heads.any() {
            heads = stepped(heads, way);
            area |= heads;
            stops |= heads & stoppers;
            heads &= !stoppers;
        }
    }
    (area, stops)
}
