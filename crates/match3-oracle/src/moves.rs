//! Which swaps and taps are legal.

use match3_core::{Cell, Name, Pairing, Spark, SpecialKind, Swap};

use crate::Grid;
use crate::kit::answers_to;
use crate::matches::{DOWN, RIGHT};

impl Grid {
    /// Whether two pieces can change places, whatever comes of it.
    pub fn can_exchange(&self, swap: Swap) -> bool {
        let (from, to) = (swap.from(), swap.to());
        [from, to].into_iter().all(|cell| self.has(cell) && self[cell].is_loose())
            && from.column().abs_diff(to.column()) + from.row().abs_diff(to.row()) == 1
            && !self.features.has_wall(from, to)
    }

    /// Whether a swap is legal, on a board that holds no match.
    pub fn is_legal(&self, swap: Swap) -> bool {
        let works = |old, new| {
            let matches = |colour| {
                self.completes_match(new, |it| {
                    it != old && self.matching_colour(it) == Some(colour)
                })
            };
            self.matching_colour(old).is_some_and(matches) || self.is_fired_by(old, Spark::Swap)
        };
        let (from, to) = (swap.from(), swap.to());
        self.can_exchange(swap)
            && (works(from, to) || works(to, from) || self.pair(from, to).is_some())
    }

    /// The kind of a cell's special, if it has no cover.
    fn bare_special(&self, cell: Cell) -> Option<&SpecialKind> {
        self[cell].special().filter(|_| self[cell].over.is_none()).map(|it| self.kit.special(it))
    }

    /// Whether a cell holds a special without a cover that this sets off.
    pub(crate) fn is_fired_by(&self, cell: Cell, spark: Spark) -> bool {
        self.has(cell) && self.bare_special(cell).is_some_and(|kind| kind.is_fired_by(spark))
    }

    /// What the player's piece and another do as a pair, with the cells of its first and its second.
    pub(crate) fn pair(&self, moved: Cell, other: Cell) -> Option<(Pairing, Cell, Cell)> {
        self[moved].special().or(self[other].special())?;
        let fits = |cell, side: Name| match self.bare_special(cell) {
            Some(kind) => answers_to(kind, side),
            None => self[cell].has_free_gem() && side == "gem",
        };
        self.kit.specials().pairs().iter().find_map(|pair| {
            let (first, second) =
                [(moved, other), (other, moved)].into_iter().find(|&(first, second)| {
                    fits(first, pair.first()) && fits(second, pair.second())
                })?;
            Some((pair.pairing(), first, second))
        })
    }

    /// The legal swaps downward in cell order, and then those rightward.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> {
        let toward = move |way| {
            self.cells().filter_map(move |cell| Some(Swap::new(cell, self.step(cell, way)?)))
        };
        toward(DOWN).chain(toward(RIGHT)).filter(|&swap| self.is_legal(swap))
    }

    /// The legal taps, in cell order.
    pub fn legal_taps(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_fired_by(cell, Spark::Tap))
    }

    pub(crate) fn has_swap(&self) -> bool {
        self.legal_swaps().next().is_some()
    }

    /// Whether it has no match and has a legal swap.
    pub fn is_playable(&self) -> bool {
        self.matches().is_empty() && self.has_swap()
    }
}
