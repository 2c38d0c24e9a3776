//! The one loop behind every move: clear, fall, refill, and again until the board is still.

use super::deal::Dealer;
use super::drops::Drops;
use super::field::Field;
use super::gravity;
use super::observer::{Listener, Observer};
use super::planes::{self, COLOUR_PLANES, COLOURED, PIECE_PLANES, Planes, UNCOLOURED_GEM};
use super::pour::{can_pour, pour};
use super::runs::Runs;
use super::supply::Supply;
use super::word::Word;
use crate::scoring::Rates;
use crate::{
    Blast, Cause, Cell, CellSet, Colour, Event, Goal, GoalKind, Move, Palette, Scoring, Swap,
};

/// After this wave, new gems are chosen so that they make no run.
pub(crate) const LAST_FREE_WAVE: u32 = 20;
/// No move has more waves. Gems that fall can keep making runs whatever the new ones are.
pub(crate) const LAST_WAVE: u32 = 100;

/// What a cascade needs to know of its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rules {
    pub palette: Palette,
    pub scoring: Scoring,
    pub level: u32,
    pub specials: bool,
}

/// What a cascade counts, and what flights aim at.
#[derive(Clone, Copy, Default)]
pub(crate) struct Aims<'a> {
    pub goals: &'a [Goal],
    /// One bit for each colour that a goal collects.
    pub colours: u8,
    /// Whether any goal [is named](GoalKind::is_named).
    pub named: bool,
}

/// What sets a wave off.
#[derive(Clone, Copy)]
pub(crate) enum Trigger<'a> {
    /// A legal swap, not yet made.
    Swap(Swap),
    /// A legal tap.
    Tap(Cell),
    /// A booster or the host hits these cells, for no points.
    Hit(&'a CellSet, Cause),
    /// A booster or the host fires a blast.
    Fire(Cell, Blast),
    /// The matches and primed specials that the board holds.
    Fall,
}

impl From<Move> for Trigger<'_> {
    #[inline(always)]
    fn from(play: Move) -> Self {
        match play {
            Move::Swap(swap) => Self::Swap(swap),
            Move::Tap(cell) => Self::Tap(cell),
        }
    }
}

/// What a cascade has done so far.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tally {
    pub points: u64,
    pub waves: u32,
    pub gems: u32,
    pub specials_made: u32,
    pub jelly_layers: u32,
    pub crate_layers: u32,
    pub crates_broken: u32,
    pub items: u32,
    /// By colour, for the colours that the cascade was asked to count.
    pub collected: [u16; 8],
    /// By each named goal's place among those.
    pub named: [u16; Goal::MOST_NAMED],
    /// One bit for each kind of element that was hit.
    pub hurt: u16,
}

pub(crate) struct Cascade<'a, F, O> {
    pub field: &'a mut F,
    pub rules: &'a Rules,
    pub aims: Aims<'a>,
    pub observer: &'a mut O,
    pub tally: &'a mut Tally,
}

impl<W: Word, F: Field<W = W>, O: Observer> Cascade<'_, F, O> {
    /// Runs until the board is still, or to the end of [`LAST_WAVE`]. A board that was changed
    /// from outside comes with [`Trigger::Fall`], and settles first.
    #[inline(always)]
    pub fn run(&mut self, trigger: Trigger<'_>, supply: &mut Supply, drops: Option<&mut Drops>) {
        match trigger {
            _ if !O::IS_SILENT => self.aside(|cascade| cascade.waves(trigger, supply, drops)),
            Trigger::Swap(swap)
                if self.field.extended().is_none()
                    && !self.rules.specials
                    && drops.is_none()
                    && supply.script.is_empty()
                    && self.field.planes().is_plain() =>
            {
                self.plain_waves(swap, supply);
            }
            _ => self.waves(trigger, supply, drops),
        }
    }

    /// Goes on with a [`Listener`] as the observer.
    #[inline(always)]
    pub(super) fn aside<T>(
        &mut self,
        work: impl FnOnce(&mut Cascade<'_, F, Listener<'_>>) -> T,
    ) -> T {
        let Self { ref mut field, rules, aims, ref mut observer, ref mut tally } = *self;
        work(&mut Cascade { field, rules, aims, observer: &mut observer.listener(), tally })
    }

    /// The classic rules on a rectangle, unobserved, with all the rest compiled away.
    #[inline(never)]
    fn plain_waves(&mut self, swap: Swap, supply: &mut Supply) {
        self.swap(swap, COLOUR_PLANES);
        let mut runs = Runs::find(self.field);
        while runs.any() && self.tally.waves < LAST_WAVE {
            self.start_wave(runs);
            self.remove(runs.cells());
            if self.tally.waves > LAST_FREE_WAVE {
                self.aside(|cascade| cascade.refill_without_runs(supply));
            } else {
                pour::<F, true>(self.field, || self.rules.palette.draw(&mut supply.generator));
            }
            runs = Runs::find(self.field);
        }
    }

    #[inline(never)]
    fn waves(
        &mut self,
        mut trigger: Trigger<'_>,
        supply: &mut Supply,
        mut drops: Option<&mut Drops>,
    ) {
        let mut unsettled = matches!(trigger, Trigger::Fall);
        while unsettled || self.tally.waves < LAST_WAVE && self.clear(trigger).is_some() {
            self.refill(supply, drops.as_deref_mut().filter(|drops| drops.any_is_due()));
            (trigger, unsettled) = (Trigger::Fall, self.deliver());
        }
    }

    #[inline(always)]
    fn swap(&mut self, swap: Swap, planes: usize) {
        self.field.exchange(W::index(swap.from()), W::index(swap.to()), planes);
        self.observer.event(|| Event::Swapped { swap });
    }

    /// The first half of a wave, up to the fall. Returns the gems that it cleared, or `None` if
    /// the board is still.
    #[inline(always)]
    pub fn clear(&mut self, trigger: Trigger<'_>) -> Option<W> {
        match trigger {
            Trigger::Swap(swap) => self.swap(swap, PIECE_PLANES),
            Trigger::Tap(cell) => self.observer.event(|| Event::Tapped { cell }),
            Trigger::Hit(..) | Trigger::Fire(..) | Trigger::Fall => {}
        }
        let (runs, primed) = (Runs::find(self.field), self.field.primed());
        if matches!(trigger, Trigger::Fall) && !runs.any() && !primed.any() {
            return None;
        }
        let rates = self.start_wave(runs);
        Some(self.wave(trigger, runs, primed, rates))
    }

    /// Takes cleared gems off the board, and counts them.
    #[inline(always)]
    pub(super) fn remove(&mut self, gems: W) {
        self.tally.gems += gems.count();
        for index in u64::from(self.aims.colours).indexes() {
            let of_colour = self.field.planes().of_colour(Colour::from_low_bits(index as u8));
            self.tally.collected[index as usize % 8] += (gems & of_colour).count() as u16;
        }
        self.field.remove(gems);
    }

    /// Counts what happened in these cells toward each named goal that is of the right sort and
    /// is for this kind of element or special.
    #[inline(always)]
    pub(super) fn count(&mut self, sort: impl Fn(&GoalKind) -> bool, kind: usize, cells: W) {
        if !self.aims.named {
            return;
        }
        let named = self.aims.goals.iter().filter(|goal| goal.kind.is_named());
        for (goal, count) in named.zip(&mut self.tally.named) {
            if sort(&goal.kind) && goal.kinds >> kind & 1 == 1 {
                *count = count.saturating_add(cells.count() as u16);
                self.observer
                    .each(cells, |at| Event::GoalAdvanced { goal: goal.kind, cell: W::cell(at) });
            }
        }
    }

    #[inline(always)]
    fn refill(&mut self, supply: &mut Supply, drops: Option<&mut Drops>) {
        let (sources, palette) = (self.field.planes().entries, &self.rules.palette);
        if self.tally.waves > LAST_FREE_WAVE {
            self.aside(|cascade| cascade.refill_without_runs(supply));
        } else if let Some(drops) = drops {
            let mut enter = |field: &mut F, index| {
                drops.enter(field, index, || supply.next(index / W::SIDE, palette));
            };
            gravity::settle_with(self.field, sources, &mut enter, self.observer.listener());
        } else if O::IS_SILENT && supply.script.is_empty() && can_pour(self.field) {
            pour::<F, false>(self.field, || palette.draw(&mut supply.generator));
        } else {
            let mut enter = |field: &mut F, index| {
                let gem = planes::gem(supply.next(index / W::SIDE, palette));
                field.planes_mut().add(index, gem, COLOURED + 1);
            };
            if O::IS_SILENT {
                gravity::settle(self.field, sources, enter, self.observer);
            } else {
                gravity::settle_with(self.field, sources, &mut enter, self.observer.listener());
            }
        }
        self.observer.settled(self.field);
    }

    /// A gem's colour can be chosen to suit its neighbours only once it has landed.
    #[cold]
    fn refill_without_runs(&mut self, supply: &mut Supply) {
        let sources = self.field.planes().entries;
        let mut enter =
            |field: &mut F, index| field.planes_mut().put(W::bit(index), UNCOLOURED_GEM);
        gravity::settle_with(self.field, sources, &mut enter, self.observer.listener());
        let new_gems = self.field.planes().uncoloured_gems();
        self.field.remove(new_gems);
        Dealer::new(&self.rules.palette, &mut supply.generator).paint(self.field, new_gems);
    }

    /// Takes away the items that have reached an exit, and returns whether there were any.
    #[inline(always)]
    fn deliver(&mut self) -> bool {
        let arrived = arrived(self.field);
        if arrived.any() {
            self.observer.cleared(self.field, arrived, Cause::Delivered);
            self.field.remove(arrived);
            self.tally.items += arrived.count();
        }
        arrived.any()
    }
}

impl<'a, W: Word, F: Field<W = W>, O: Observer> Cascade<'a, F, O> {
    /// Numbers a wave and scores its matches.
    #[inline(always)]
    fn start_wave(&mut self, runs: Runs<W>) -> Rates<'a> {
        self.tally.waves += 1;
        let rates = self.rules.scoring.rates(self.rules.level, self.tally.waves);
        self.observer.wave_started(self.tally.waves, rates);
        self.tally.points += run_points(self.field.planes(), runs, rates);
        rates
    }
}

/// The items that are to be delivered.
#[inline(always)]
pub(crate) fn arrived<F: Field>(field: &F) -> F::W {
    let at_exits = field.planes().items() & field.planes().exits;
    if at_exits.any() { at_exits & !field.covers() } else { at_exits }
}

#[inline(always)]
fn run_points<W: Word>(planes: &Planes<W>, runs: Runs<W>, rates: Rates<'_>) -> u64 {
    let counts = runs.counts();
    let extra_runs = rates.extra_run() * u64::from(counts.all.saturating_sub(1));
    if rates.colours_are_equal() {
        return extra_runs + rates.runs(Colour::A, counts);
    }
    extra_runs + points_by_colour(planes, runs, rates)
}

#[cold]
fn points_by_colour<W: Word>(planes: &Planes<W>, runs: Runs<W>, rates: Rates<'_>) -> u64 {
    let of_colour = |colour| rates.runs(colour, runs.within(planes.of_colour(colour)).counts());
    Colour::all().map(of_colour).sum()
}
