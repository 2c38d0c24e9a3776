//! How far a game is from its goals, and how near to harm, read from the definitions.
//!
//! Work is counted in points, so that unlike goals can be weighed against each other: a price is
//! about what a player scores on the way to one step toward a goal.

use super::puzzle::left_on;
use crate::kernel::cascade::Tally;
use crate::kernel::field::{Extended, Field};
use crate::kernel::routes::STEPS_IN_A_SWAP;
use crate::kernel::word::{Word, members};
use crate::{Cell, Colour, Count, Goal, GoalKind, Palette, View};

const GEM: u32 = 50;
const LAYER: u64 = 400;
/// An item that comes one row nearer to an exit.
const ITEM_STEP: u64 = 400;
/// The steps of an item that has yet to drop, or that has no way out.
const FAR: u64 = 24;
const SPECIAL: u64 = 1600;
/// A countdown weighs this much over the moves that it has left.
const COUNTDOWN: u64 = 40_000;
/// A cell that a spreading element holds.
const SPREAD: u64 = 300;

/// What a wave has cleared that the goals and the board do not yet show.
#[derive(Clone, Copy)]
pub(super) struct Wave<'a, W> {
    pub tally: &'a Tally,
    pub gaps: W,
}

/// The sum of the squares of each goal's work and each threat, so that what lags counts for most.
#[inline]
pub(super) fn left<W: Word>(
    view: &View,
    field: &impl Field<W = W>,
    wave: Option<Wave<'_, W>>,
) -> u128 {
    let nothing = Tally::default();
    let Wave { tally, gaps } = wave.unwrap_or(Wave { tally: &nothing, gaps: W::NONE });
    let mut named = tally.named.iter().copied();
    let work = |goal: &Goal| {
        let remaining =
            u64::from(goal.remaining()).saturating_sub(tally.toward(&goal.kind, &mut named));
        let on_board = || u64::from(field.specials(goal.kinds).count()).min(remaining);
        match goal.kind {
            GoalKind::Element(name) => {
                let to_come =
                    view.puzzle().and_then(|it| it.drops.as_ref()).map_or(0, |it| it.to_come(name));
                element(field, goal, remaining, to_come)
            }
            _ if remaining == 0 => 0,
            GoalKind::Score => remaining,
            GoalKind::Collect(colour) => remaining * price(view.palette(), colour),
            GoalKind::Jelly => remaining * LAYER,
            GoalKind::Crates => (remaining + u64::from(field.planes().crates.total())) * LAYER / 2,
            GoalKind::Items => {
                let to_drop = remaining.saturating_sub(field.planes().items().count().into());
                (item_steps(field, gaps) + to_drop * FAR) * ITEM_STEP
            }
            GoalKind::Made(_) => remaining * SPECIAL,
            GoalKind::Fired(_) => (remaining * 3 - on_board() * 2) * SPECIAL / 2,
            GoalKind::Pairs => pairs(field, remaining),
        }
    };
    let goals: u128 = view.goals().iter().map(work).map(|work| u128::from(work).pow(2)).sum();
    // A win beats any threat.
    match field.extended() {
        Some(it) if goals > 0 || view.puzzle().is_none() => {
            goals + threats(it, wave.map(|it| it.tally.hurt))
        }
        _ => goals,
    }
}

fn element(field: &impl Field, goal: &Goal, remaining: u64, to_come: u32) -> u64 {
    let (Some(it), Some(kind)) = (field.extended(), members(goal.kinds).next()) else { return 0 };
    let remaining = if goal.all { left_on(field, kind, to_come).into() } else { remaining };
    let element = it.book.element(kind);
    match element.counts {
        _ if remaining == 0 => 0,
        Count::Gone => {
            // Those that are not on the board yet have all their layers.
            let unseen = remaining.saturating_sub(it.stock.each(&it.book, kind).count().into());
            let layers = u64::from(it.stock.layers(&it.book, kind));
            (remaining + layers + unseen * u64::from(element.layers().unwrap_or(0))) * LAYER / 2
        }
        Count::Hits => remaining * LAYER,
        Count::Cells => remaining * LAYER / 2,
    }
}

/// A pair takes two specials, side by side.
fn pairs(field: &impl Field, remaining: u64) -> u64 {
    let specials = field.planes().all_specials();
    let in_hand = u64::from(specials.count()).min(2 * remaining);
    let side_by_side = u64::from((specials & specials.neighbours()).any());
    (4 * remaining - in_hand - side_by_side) * SPECIAL
}

/// `hurt` has the kinds that the move has hit, if one is being weighed.
fn threats<W: Word>(field: &Extended<W>, hurt: Option<u16>) -> u128 {
    let countdowns = field.countdowns().map(|counter| COUNTDOWN / u64::from(counter.max(1)));
    let spreading = members(field.book.spreading & field.book.hurtable).map(|kind| {
        let cells = u64::from(field.stock.kinds[kind].count());
        let will_spread = cells > 0 && hurt.is_some_and(|hurt| hurt >> kind & 1 == 0);
        (cells + u64::from(will_spread)) * SPREAD
    });
    countdowns.chain(spreading).map(|threat| u128::from(threat).pow(2)).sum()
}

/// The rarer the colour, the more gems must fall for one of it.
#[inline]
fn price(palette: &Palette, colour: Colour) -> u64 {
    let total: u32 = Colour::all().map(|colour| palette.weight(colour)).sum();
    (GEM * total / palette.weight(colour).max(1)).into()
}

/// How far the items will be from their nearest exits, once they have dropped through the gaps.
fn item_steps<W: Word>(field: &impl Field<W = W>, gaps: W) -> u64 {
    let planes = field.planes();
    let gaps = gaps & !planes.occupied();
    if let Some(routes) = field.extended().map(|it| &it.book.routes) {
        let obstacles = field.pinned() | field.solid();
        let steps = |item| {
            let open = routes.path(item).take_while(|&at| !obstacles.has(at));
            let landing = routes.path(item).nth(open.filter(|&at| gaps.has(at)).count());
            landing.and_then(|at| routes.steps_out(at)).map_or(FAR, u64::from)
        };
        return planes.items().indexes().map(steps).sum();
    }
    let steps = |item: Cell| {
        let (column, row) = (u32::from(item.column()), u32::from(item.row()));
        let below = W::columns(column..column + 1) & W::rows(row..W::SIDE);
        let row = row + (gaps & below).count();
        let to = |exit: Cell| {
            u64::from(row.abs_diff(exit.row().into()))
                + u64::from(column.abs_diff(exit.column().into())) * u64::from(STEPS_IN_A_SWAP)
        };
        planes.exits.cells().map(to).min().unwrap_or(0)
    };
    planes.items().cells().map(steps).sum()
}
