//! Falling, beat by beat.

use match3_core::{Cell, Swap};

use crate::{Content, Grid, Routes, Square};

impl Grid {
    /// Plays beats until one changes nothing. `new_piece` gives what is in and over an empty source
    /// next, if anything enters.
    pub fn settle(
        &mut self,
        routes: &Routes,
        mut new_piece: impl FnMut(&Self, Cell) -> Option<Square>,
    ) {
        loop {
            let fell = self.move_all(self.falls(routes));
            let mut entered = false;
            for &source in &routes.sources {
                if self[source].content == Content::Empty
                    && let Some(new) = new_piece(self, source)
                {
                    (self[source].content, self[source].over) = (new.content, new.over);
                    entered = true;
                }
            }
            if !(fell || entered || self.move_all(self.slides(routes))) {
                return;
            }
        }
    }

    /// Returns whether there was anything to move.
    fn move_all(&mut self, moves: Vec<Swap>) -> bool {
        moves.iter().for_each(|&step| self.exchange(step));
        !moves.is_empty()
    }

    pub(crate) fn gaps(&self) -> Vec<Cell> {
        self.cells_where(|square| matches!(square.content, Content::Empty))
    }

    /// From each gap backward, so that each piece finds the cell that the last one left.
    fn falls(&self, routes: &Routes) -> Vec<Swap> {
        let mut falls = Vec::new();
        for mut taker in self.gaps() {
            while let Some(&giver) =
                routes.feeders[self.place(taker)].iter().find(|&&cell| self[cell].is_loose())
            {
                falls.push(Swap::new(giver, taker));
                taker = giver;
            }
        }
        falls
    }

    fn slides(&self, routes: &Routes) -> Vec<Swap> {
        let (gaps, mut slides) = (self.gaps(), Vec::<Swap>::new());
        for side in 0..2 {
            for &gap in &gaps {
                if let Some(corner) = routes.corners[self.place(gap)][side]
                    && self[corner].is_loose()
                    && slides.iter().all(|slide| slide.from() != corner && slide.to() != gap)
                {
                    slides.push(Swap::new(corner, gap));
                }
            }
        }
        slides
    }
}
