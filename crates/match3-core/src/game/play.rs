//! What each of a player's actions does.

use super::puzzle::{Limit, MOST_MOVES_LEFT};
use super::view::Course;
use crate::kernel::cascade::Trigger;
use crate::kernel::observer::Observer;
use crate::{
    ActionError, Blast, Booster, Boosters, Cause, Cell, Event, Hurt, Loss, Match3, Move, Piece,
    Status, Summary, Swap,
};

impl Match3 {
    #[inline(always)]
    pub(super) fn play_move(
        &mut self,
        play: Move,
        observer: &mut impl Observer,
    ) -> Result<Summary, ActionError> {
        self.view.check_awaits_move()?;
        let trigger = self.view.trigger(play)?;
        self.view.moves_played = self.view.moves_played.saturating_add(1);
        if let Some(Limit::Moves(left)) = self.view.limit_mut() {
            *left -= 1;
        }
        Ok(self.resolve(trigger, observer, true))
    }

    pub(super) fn play_tick(
        &mut self,
        millis: u32,
        observer: &mut impl Observer,
    ) -> Result<(), ActionError> {
        self.view.check_in_play()?;
        let millis = if self.view.paused { 0 } else { millis };
        if let Some(Limit::Millis(left)) = self.view.limit_mut() {
            *left = left.saturating_sub(millis);
        } else if let Course::Climb(climb) = &mut self.view.course {
            climb.bar.drain(millis);
        }
        if self.view.millis_left() == Some(0) {
            self.end(Status::Lost(Loss::OutOfTime), observer);
        }
        Ok(())
    }

    pub(super) fn set_paused(
        &mut self,
        paused: bool,
        observer: &mut impl Observer,
    ) -> Result<(), ActionError> {
        self.view.check_in_play()?;
        if self.view.paused != paused {
            self.view.paused = paused;
            observer.event(|| if paused { Event::Paused } else { Event::Resumed });
        }
        Ok(())
    }

    pub(super) fn play_booster(
        &mut self,
        booster: Booster,
        observer: &mut impl Observer,
    ) -> Result<Summary, ActionError> {
        if !(booster == Booster::ExtraMoves && self.view.can_be_revived()) {
            self.view.check_awaits_move()?;
        }
        let left = self.view.boosters.without(booster).ok_or(ActionError::NoBooster)?;
        let summary = match booster {
            Booster::Remove(cell) => self.remove(cell, observer),
            Booster::Shuffle => self.shuffle(observer).map(|()| Summary::default()),
            Booster::ExtraMoves => self.add_moves(observer).map(|()| Summary::default()),
            Booster::FreeSwap(swap) => self.swap_freely(swap, observer),
            Booster::Row(cell) => self.fire(cell, Blast::Row, observer),
            Booster::Column(cell) => self.fire(cell, Blast::Column, observer),
        }?;
        self.view.boosters = left;
        Ok(summary)
    }

    fn remove(&mut self, cell: Cell, observer: &mut impl Observer) -> Result<Summary, ActionError> {
        let tile = self.view.board.tile_at(cell)?;
        let top = tile.over().or(tile.inside()).and_then(|it| self.view.board.element(it.name));
        match (top, tile.piece) {
            (Some(top), _) if !top.is_hurt_by(Hurt::Blast) => {
                Err(ActionError::Unhurt { cell, name: top.name })
            }
            (None, Some(Piece::Item)) => Err(ActionError::Item { cell }),
            (None, None) => Err(ActionError::Empty { cell }),
            _ => {
                let cells = [cell].into_iter().collect();
                Ok(self.resolve(Trigger::Hit(&cells, Cause::Booster), observer, false))
            }
        }
    }

    pub(super) fn fire(
        &mut self,
        cell: Cell,
        blast: Blast,
        observer: &mut impl Observer,
    ) -> Result<Summary, ActionError> {
        self.view.board.tile_at(cell)?;
        Ok(self.resolve(Trigger::Fire(cell, blast), observer, false))
    }

    fn swap_freely(
        &mut self,
        swap: Swap,
        observer: &mut impl Observer,
    ) -> Result<Summary, ActionError> {
        if self.view.swaps.contains(swap) {
            return Ok(self.resolve(Trigger::Swap(swap), observer, false));
        }
        self.view.board.exchange(swap)?;
        observer.event(|| Event::Swapped { swap });
        Ok(self.resolve(Trigger::Fall, observer, false))
    }

    fn shuffle(&mut self, observer: &mut impl Observer) -> Result<(), ActionError> {
        let renewal = self.deal_with(|board, dealer| board.renew(dealer));
        self.board_renewed(renewal.ok_or(ActionError::NoShuffle)?, observer);
        Ok(())
    }

    fn add_moves(&mut self, observer: &mut impl Observer) -> Result<(), ActionError> {
        let Some(Limit::Moves(left)) = self.view.limit_mut() else {
            return Err(ActionError::NoMoveLimit);
        };
        *left = (*left + Boosters::MOVES_ADDED).min(MOST_MOVES_LEFT);
        observer.event(|| Event::MovesAdded { moves: Boosters::MOVES_ADDED });
        self.go_on(observer);
        Ok(())
    }
}
