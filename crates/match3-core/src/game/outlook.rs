//! How good a move and a game look: the one judgement behind hints and bots.

use core::cmp::Reverse;

use super::work::{self, Wave};
use crate::kernel::cascade::Tally;
use crate::kernel::field::Field;
use crate::kernel::with_field;
use crate::kernel::word::{Word, members};
use crate::{Move, Status, Strike, Swap, View};

const OBSTACLE: i64 = 120;
const SPECIAL_GEM: i64 = 450;
/// Over and above its worth as a special gem.
const COLOUR_BOMB: i64 = 1100;
const WIN: i64 = 4000;
const SPARE_MOVE: i64 = 500;

/// How good a move looks before any gem falls. The fields are compared in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit {
    work_left: Reverse<u128>,
    specials_made: u32,
    obstacles_left: Reverse<u32>,
    points: u64,
    /// A low move stirs more of the board.
    row: u8,
}

impl View {
    /// The merit of each legal swap in the order of the list, and then of each tap if asked.
    pub(crate) fn for_each_merit(&self, with_taps: bool, mut visit: impl FnMut(Merit, Move)) {
        let (mut swaps, mut taps) =
            (self.swaps.iter(), with_taps.then(|| self.legal_taps().iter()));
        let mut next =
            || swaps.next().map(Move::Swap).or_else(|| taps.as_mut()?.next().map(Move::Tap));
        with_field!(&self.board.0, field => {
            let mut after = Clone::clone(field);
            while let Some(play) = next() {
                let mut tally = Tally::default();
                let gaps = self.first_wave(&mut after, play, &mut tally);
                let merit = Merit {
                    work_left: Reverse(work::left(self, &after, Some(Wave { tally: &tally, gaps }))),
                    specials_made: tally.specials_made,
                    obstacles_left: Reverse(obstacles(&after)),
                    points: tally.points,
                    row: play.cell().row(),
                };
                visit(merit, play);
                after.restore(field);
            }
        });
    }

    /// The move of most merit, or the first of them in the list.
    pub(crate) fn most_promising(&self, with_taps: bool) -> Option<Move> {
        let mut best = None;
        self.for_each_merit(with_taps, |merit, play| {
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, play));
            }
        });
        best.map(|(_, play)| play)
    }

    pub(crate) fn most_promising_swap(&self) -> Option<Swap> {
        self.most_promising(false).and_then(Move::swap)
    }

    /// How well the game stands, for comparing the ends of two lines of play. More is better.
    pub(crate) fn outlook(&self) -> i64 {
        let spare_moves = self.puzzle().map(|puzzle| puzzle.limit.spare_moves());
        if self.status == Status::Won {
            return WIN + SPARE_MOVE * i64::from(spare_moves.unwrap_or(0));
        }
        with_field!(&self.board.0, field => {
            let work = work::left(self, field, None).isqrt() as i64;
            let standing = if spare_moves.is_some() { -work } else { self.score as i64 - work };
            let stock = stock(field) - OBSTACLE * i64::from(obstacles(field));
            // Special gems are no use without moves to fire them, nor worth more than the work.
            match (self.status, spare_moves) {
                (Status::Playing, None) => standing + stock,
                (Status::Playing, Some(_)) => standing + stock.min(work),
                _ => standing - WIN,
            }
        })
    }
}

/// What the specials on a board are worth.
fn stock(field: &impl Field) -> i64 {
    let table = field.table();
    let takes_a_colour =
        members(table.all).filter(|&kind| table.kind(kind).strike == Strike::Colour);
    let colour_bombs = field.specials(takes_a_colour.fold(0, |kinds, kind| kinds | 1 << kind));
    SPECIAL_GEM * i64::from(field.planes().all_specials().count())
        + COLOUR_BOMB * i64::from(colour_bombs.count())
}

/// The layers that are in the way of the gems, and that hits can remove.
#[inline]
fn obstacles(field: &impl Field) -> u32 {
    let elements = field.extended().map_or(0, |it| {
        let in_the_way = members(it.book.hurtable & !it.book.lying(crate::Place::Under));
        in_the_way.map(|kind| it.stock.layers(&it.book, kind)).sum()
    });
    field.planes().crates.total() + field.planes().locks.count() + elements
}
