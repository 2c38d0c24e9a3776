//! What each of the host's effects does.

use alloc::vec::Vec;

use super::puzzle::{Limit, MOST_MILLIS_LEFT, MOST_MOVES_LEFT};
use super::view::Course;
use crate::board::editing::MOST_COUNTED;
use crate::kernel::cascade::{Tally, Trigger};
use crate::kernel::observer::Observer;
use crate::{
    ActionError, AfterMove, Award, Board, Cause, Cell, CellSet, Colour, Effect, Element, Event,
    Loss, MAX_SCORE, Match3, Name, Piece, Place, Placed, Status, Summary,
};

impl Match3 {
    pub(super) fn play_effect(
        &mut self,
        effect: Effect,
        observer: &mut impl Observer,
    ) -> Result<Summary, ActionError> {
        self.check_takes(effect)?;
        // Only a refusal comes before the first change, and then no event is shown.
        observer.event(|| Event::EffectApplied { effect });
        let board = &self.view.board;
        let changes = match effect {
            Effect::Hit { cells } => {
                board.check_has(cells)?;
                return Ok(self.resolve(Trigger::Hit(&cells, Cause::Host), observer, false));
            }
            Effect::Fire { cell, blast } => return self.fire(cell, blast, observer),
            Effect::Convert { cells, colour } => board.converting(cells, colour)?,
            Effect::PlacePiece { cell, piece } => board.placing(cell, piece)?,
            Effect::PlaceElement { cell, element } => board.placing_element(cell, element)?,
            Effect::RemovePiece { cell } => {
                let piece = board.tile_at(cell)?.piece.ok_or(ActionError::Empty { cell })?;
                [Event::PieceRemoved { cell, piece }].into()
            }
            Effect::RemoveElement { cell, name } => board.removing_element(cell, name)?,
            Effect::AddMoves { moves } => {
                let Some(Limit::Moves(left)) = self.view.limit_mut() else {
                    return Err(ActionError::NoMoveLimit);
                };
                *left = left.saturating_add_signed(moves).min(MOST_MOVES_LEFT);
                return Ok(self.reconsider(0, observer));
            }
            Effect::AddTime { millis } => {
                return self.add_time(millis).map(|()| self.reconsider(0, observer));
            }
            Effect::AddPoints { points } => return Ok(self.add_points(points, observer)),
            Effect::Grant { boosters } => {
                self.view.boosters = self.view.boosters.and(boosters);
                return Ok(Summary::default());
            }
            Effect::ExtendCountdowns { moves } => {
                self.change_board(board.extending_countdowns(moves), observer);
                return Ok(self.reconsider(0, observer));
            }
            Effect::Win | Effect::Lose => {
                let status =
                    if effect == Effect::Win { Status::Won } else { Status::Lost(Loss::ByHost) };
                self.end(status, observer);
                return Ok(Summary::default());
            }
        };
        self.change_board(changes, observer);
        Ok(self.resolve(Trigger::Fall, observer, false))
    }

    fn change_board(&mut self, changes: Vec<Event>, observer: &mut impl Observer) {
        for change in changes {
            self.view.board.apply(&change);
            observer.event(|| change);
        }
    }

    fn check_takes(&self, effect: Effect) -> Result<(), ActionError> {
        if !self.view.takes_effects {
            return Err(ActionError::NoEffects);
        }
        match (self.view.status, effect) {
            _ if self.view.puzzle().is_none() => self.view.check_in_play(),
            (
                Status::Lost(Loss::OutOfMoves),
                Effect::AddMoves { moves: 1.. } | Effect::Grant { .. },
            )
            | (
                Status::Lost(Loss::Countdown),
                Effect::ExtendCountdowns { moves: 1.. } | Effect::Grant { .. },
            )
            | (
                Status::Lost(Loss::OutOfTime),
                Effect::AddTime { millis: 1.. } | Effect::Grant { .. },
            ) => Ok(()),
            _ => self.view.check_in_play(),
        }
    }

    fn add_time(&mut self, millis: i32) -> Result<(), ActionError> {
        if let Some(Limit::Millis(left)) = self.view.limit_mut() {
            *left = left.saturating_add_signed(millis).min(MOST_MILLIS_LEFT);
            return Ok(());
        }
        match &mut self.view.course {
            Course::Climb(climb) if climb.bar.timed => climb.bar.add_time(millis),
            _ => return Err(ActionError::NoClock),
        }
        Ok(())
    }

    fn add_points(&mut self, points: i32, observer: &mut impl Observer) -> Summary {
        let (view, won) = (&mut self.view, u64::try_from(points).unwrap_or(0));
        view.score = view.score.saturating_add_signed(points.into()).min(MAX_SCORE);
        match &mut view.course {
            Course::Endless => {}
            Course::Climb(climb) => climb.bar.take(points.min(0).unsigned_abs().into()),
            Course::Puzzle(puzzle) => puzzle.advance(&Tally::default(), view.score, &view.board),
        }
        if won > 0 {
            observer.event(|| Event::Scored { points: won, award: Award::Host, cell: None });
        }
        self.reconsider(won, observer)
    }

    /// Lets the mode have its say on a change that left the board alone.
    fn reconsider(&mut self, points: u64, observer: &mut impl Observer) -> Summary {
        if self.is_over() {
            // A countdown can end on the last move, and then more of one is not enough.
            match self.view.loss() {
                Some(loss) => self.end(Status::Lost(loss), observer),
                None => self.go_on(observer),
            }
            return Summary::default();
        }
        Summary { points: points + self.judge(points, observer), ..Summary::default() }
    }
}

/// Each change is checked, and described as the events that make it.
impl Board {
    fn check_has(&self, cells: CellSet) -> Result<(), ActionError> {
        let off = cells.iter().find(|&cell| !self.cells().contains(cell));
        off.map_or(Ok(()), |cell| Err(ActionError::OffBoard { cell }))
    }

    fn converting(&self, cells: CellSet, colour: Colour) -> Result<Vec<Event>, ActionError> {
        self.check_has(cells)?;
        let converted = |cell| {
            let piece = match self.piece(cell).filter(|it| it.colour() != Some(colour))? {
                Piece::Gem(_) => Piece::Gem(colour),
                Piece::Special(_, special) => Piece::Special(colour, special),
                Piece::Named(name, Some(_)) => Piece::Named(name, Some(colour)),
                Piece::Named(_, None)
                | Piece::ColourBomb
                | Piece::Item
                | Piece::Primed(_)
                | Piece::Element(_) => return None,
            };
            Some(Event::PiecePlaced { cell, piece, source: None })
        };
        Ok(cells.iter().filter_map(converted).collect())
    }

    fn placing(&self, cell: Cell, piece: Piece) -> Result<Vec<Event>, ActionError> {
        if let Piece::Primed(name) = piece {
            return Err(ActionError::CannotPlace { cell, name, reason: "it is primed" });
        }
        self.clone().replace(cell, piece)?;
        Ok([Event::PiecePlaced { cell, piece, source: None }].into())
    }

    fn placing_element(&self, cell: Cell, placed: Placed) -> Result<Vec<Event>, ActionError> {
        let ((place, body), name) = (self.room_for(cell, placed)?, placed.name);
        if placed.counter == Some(0) {
            return Err(ActionError::CannotPlace { cell, name, reason: "a counter is at least 1" });
        }
        let mut after = self.clone();
        after.place(cell, placed)?;
        let element = after.find(cell, name).map_or(placed, |(_, element)| element);
        let replaced = body.filter(|_| place == Place::In);
        let removals = replaced
            .filter_map(|cell| Some(Event::PieceRemoved { cell, piece: self.piece(cell)? }));
        Ok(removals.chain([Event::ElementPlaced { cell, element, source: None }]).collect())
    }

    fn extending_countdowns(&self, moves: u8) -> Vec<Event> {
        let counts_down = |it: &&Element| it.after_move() == Some(AfterMove::CountsDown);
        let each = self.elements().iter().filter(counts_down).flat_map(|element| {
            self.cells_with(element.name).iter().map(|cell| (cell, element.name))
        });
        let extended = |(cell, name)| {
            let (_, placed) = self.find(cell, name).filter(|(_, it)| it.part == (0, 0))?;
            let counter = placed.counter?.saturating_add(moves).min(MOST_COUNTED);
            Some(Event::CountedDown { cell, name, counter })
        };
        each.filter_map(extended).collect()
    }

    fn removing_element(&self, cell: Cell, name: Name) -> Result<Vec<Event>, ActionError> {
        self.tile_at(cell)?;
        let (_, placed) = self.find(cell, name).ok_or(ActionError::NoSuchElement { cell, name })?;
        Ok([Event::ElementRemoved { cell: placed.own_cell(cell), name }].into())
    }
}
