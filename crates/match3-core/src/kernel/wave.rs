//! The first half of a wave: what is hit, what leaves the board, and what appears.

use super::cascade::{Cascade, LAST_WAVE, Trigger};
use super::field::Field;
use super::observer::Observer;
use super::planes::Colours;
use super::runs::Runs;
use super::stock::SpecialSlot;
use super::word::Word;
use crate::definition::kit::MOST_CARRIED;
use crate::scoring::Rates;
use crate::{Cause, Colour, Event, GoalKind, Spark, Strike};

/// One wave's sets of cells. Nothing leaves the board until everything has fired.
pub(super) struct Wave<W> {
    pub matched: W,
    /// Every cell that a blast, a booster or the host has reached.
    pub struck: W,
    /// The cells that no cover shelters.
    pub exposed: W,
    /// The specials that fire whether or not they are hit.
    pub lit: W,
    /// The two cells of a swap that has lit a special.
    pub swapped: W,
    /// The specials that have fired, or were used up in a pair.
    pub spent: W,
    /// Those of them that fire twice.
    pub again: W,
    /// One bit for each colour that a blast has taken.
    pub colours_taken: u8,
    /// By place, the elements that have fired.
    pub fired: [W; 3],
    /// For each kind that is carried, the cells that it is carried to.
    pub laid: [W; MOST_CARRIED],
}

impl<W: Word> Wave<W> {
    /// The cells in which a gem is cleared.
    #[inline(always)]
    pub fn hit(&self) -> W {
        (self.matched | self.struck) & self.exposed
    }
}

impl<W: Word, F: Field<W = W>, O: Observer> Cascade<'_, F, O> {
    /// Returns the gems that were cleared.
    #[inline(always)]
    pub(super) fn wave(
        &mut self,
        trigger: Trigger<'_>,
        runs: Runs<W>,
        primed: W,
        rates: Rates<'_>,
    ) -> W {
        let (matched, colours) = (runs.cells(), self.field.colours());
        let moved = match trigger {
            Trigger::Swap(swap) => W::bit(W::index(swap.from())) | W::bit(W::index(swap.to())),
            Trigger::Tap(_) | Trigger::Hit(..) | Trigger::Fire(..) | Trigger::Fall => W::NONE,
        };
        let planes = self.field.planes();
        let nothing_fires = !((matched | moved) & planes.all_specials() | primed).any()
            && matches!(trigger, Trigger::Swap(_) | Trigger::Fall);
        let touches_no_element = |field: &F| {
            let elements = field.elements(|book| book.hurtable | book.carried) | field.covers();
            !((matched | matched.neighbours()) & elements).any()
        };

        // Most waves are matches and nothing more.
        if nothing_fires && touches_no_element(self.field) {
            self.observer.matched(self.field, runs, rates);
            self.observer.cleared(self.field, matched, Cause::Run);
            self.peel(matched.neighbours(), matched);
            self.remove(matched);
            self.earn(runs, colours, moved, matched);
            return matched;
        }
        self.aside(|cascade| cascade.wave_with_blasts(trigger, runs, [primed, moved], rates))
    }

    #[inline(never)]
    fn wave_with_blasts(
        &mut self,
        trigger: Trigger<'_>,
        runs: Runs<W>,
        [primed, moved]: [W; 2],
        rates: Rates<'_>,
    ) -> W {
        let colours = self.field.colours();
        let mut wave = Wave {
            matched: runs.cells(),
            struck: W::NONE,
            exposed: !W::NONE,
            lit: primed,
            swapped: W::NONE,
            spent: W::NONE,
            again: W::NONE,
            colours_taken: 0,
            fired: [W::NONE; 3],
            laid: [W::NONE; MOST_CARRIED],
        };
        let unscored = wave.matched | self.ignite(&mut wave, trigger, runs, rates);
        self.fire_chain(&mut wave);

        let cleared = wave.hit() & self.field.planes().gems();
        if (cleared & !unscored).any() {
            self.tally.points += rates.blasted_gem() * u64::from((cleared & !unscored).count());
        }
        let hurt = self.hurt_elements(&wave);
        self.peel((wave.struck | wave.matched.neighbours()) & wave.exposed, cleared);
        self.remove(cleared);
        if let Some(hurt) = &hurt {
            self.transform(hurt);
        }
        self.lay(&wave);
        let again = wave.again.only_if(self.tally.waves < LAST_WAVE);
        for index in again.only_if(self.field.extended().is_some()).indexes() {
            // The slot of a cleared special still says which it was.
            let special = SpecialSlot { primed: true, ..self.field.special(index) };
            self.field.put_special(index, special, Colour::A);
        }
        self.observer.made(self.field, again);
        self.earn(runs, colours, moved, cleared & !again);
        if let Some(hurt) = &hurt {
            self.release(hurt);
        }
        cleared
    }

    /// Reports the matches and lets the trigger act. Returns the cells that it hit for no points.
    #[inline(always)]
    fn ignite(
        &mut self,
        wave: &mut Wave<W>,
        trigger: Trigger<'_>,
        runs: Runs<W>,
        rates: Rates<'_>,
    ) -> W {
        self.carry_by_matches(wave, runs);
        let mut pair = None;
        match trigger {
            Trigger::Swap(swap) => {
                let (from, to) = (W::index(swap.from()), W::index(swap.to()));
                pair = self.pair(wave, from, to);
                let both = W::bit(from) | W::bit(to);
                let by_swap = self.field.specials(self.field.table().fired_by(Spark::Swap));
                if pair.is_none() && (both & by_swap & !self.field.covers()).any() {
                    wave.lit |= both & by_swap & !self.field.covers();
                    wave.swapped = both;
                }
            }
            Trigger::Tap(cell) => wave.lit |= W::bit(W::index(cell)),
            Trigger::Hit(cells, _) => wave.struck = self.field.planes().set_of(cells),
            Trigger::Fire(..) | Trigger::Fall => {}
        }
        self.expose(wave);
        let (unscored, gems) = (wave.struck, self.field.planes().gems() & wave.exposed);
        if let Trigger::Hit(_, cause) = trigger {
            self.observer.cleared(self.field, unscored & gems & !wave.matched, cause);
        }
        self.observer.matched(self.field, runs, rates);
        self.observer.cleared(self.field, wave.matched & gems, Cause::Run);

        if let Some(pair) = pair {
            self.fire_pair(wave, pair);
        } else if let Trigger::Fire(cell, blast) = trigger {
            self.strike(wave, W::index(cell), Strike::Blast(blast), W::NONE);
        }
        unscored
    }

    /// Takes a layer from the crates and the jelly in these cells.
    #[inline(always)]
    fn peel(&mut self, crates: W, jelly: W) {
        let planes = self.field.planes_mut();
        if !(planes.crates.covered() | planes.jelly.covered()).any() {
            return;
        }
        let (crates, jelly) = (planes.crates.peel(crates), planes.jelly.peel(jelly));
        let cell = W::cell;
        self.observer.each(crates, |at| Event::CrateHit {
            cell: cell(at),
            layers_left: planes.crates.get(at),
        });
        self.observer.each(jelly, |at| Event::JellyHit {
            cell: cell(at),
            layers_left: planes.jelly.get(at),
        });
        self.tally.jelly_layers += jelly.count();
        if crates.any() {
            self.tally.crate_layers += crates.count();
            self.tally.crates_broken += (crates & !planes.crates.covered()).count();
        }
    }

    /// Puts the special that each group earns on one of its cells that are `free`.
    #[inline(always)]
    fn earn(&mut self, runs: Runs<W>, colours: Colours<W>, moved: W, free: W) {
        let mut earning = runs.earning().only_if(self.rules.specials);
        while earning.any() {
            let group = runs.group(W::bit(earning.first()));
            earning &= !group;
            let cells = group & free;
            let mut preferred = [moved, runs.crossings()].into_iter().map(|it| it & cells);
            let index = (preferred.find(|cells| cells.any()).map(W::first))
                .or_else(|| cells.indexes().nth((cells.count() as usize).saturating_sub(1) / 2));
            if let (Some(index), Some(kind)) =
                (index, self.field.table().earned(runs.shapes(group)))
            {
                let special = SpecialSlot { kind: kind as u8, primed: false };
                self.field.put_special(index, special, colours.colour(index));
                self.observer.made(self.field, W::bit(index));
                self.tally.specials_made += 1;
                self.count(|goal| matches!(goal, GoalKind::Made(_)), kind, W::bit(index));
            }
        }
    }
}
