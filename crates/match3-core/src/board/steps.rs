//! The steps of a move, one at a time.

use alloc::vec::Vec;

use parlor_core::Generator;

use super::editing::index;
use crate::kernel::cascade::arrived;
use crate::kernel::deal::{Dealer, Renewal};
use crate::kernel::field::Field;
use crate::kernel::observer::{Listener, Observer};
use crate::kernel::planes::{self, PIECE_PLANES};
use crate::kernel::recorder::Recorder;
use crate::kernel::word::Word;
use crate::kernel::{gravity, with_field};
use crate::{ActionError, Board, Cell, Colour, Event, Name, Palette, Place, SetupError, Swap};

/// Lets a board come to rest, while each source takes a gem of the next colour, if there is one.
fn settle<F: Field>(
    field: &mut F,
    mut colour: Option<&mut dyn FnMut() -> Colour>,
    mut listener: Listener<'_>,
) {
    let sources = field.planes().entries.only_if(colour.is_some());
    let mut enter = |field: &mut F, index| {
        let gem = colour.as_mut().map_or(0, |next| planes::gem(next()));
        field.planes_mut().put(F::W::bit(index), gem);
    };
    gravity::settle_with(field, sources, &mut enter, listener.listener());
    listener.settled(field);
}

impl Board {
    /// Makes two adjacent pieces change places, whether or not that makes a run.
    ///
    /// # Errors
    /// Each cell must hold a piece that is free to move.
    pub fn exchange(&mut self, swap: Swap) -> Result<(), ActionError> {
        self.check_movable(swap)?;
        self.exchange_cells(swap.from(), swap.to());
        Ok(())
    }

    fn exchange_cells(&mut self, a: Cell, b: Cell) {
        with_field!(&mut self.0, field => field.exchange(index(field, a), index(field, b), PIECE_PLANES));
    }

    /// Lets the pieces fall and slide as far as they go, with no new gems.
    /// Returns an [`Event::Fell`] for each that moved.
    ///
    /// ```
    /// let mut board: match3_core::Board = "ABC/_D_/E__".parse()?;
    /// board.fall();
    /// assert_eq!(board.to_string(), "___/AB_/EDC");
    /// # Ok::<(), match3_core::ParseBoardError>(())
    /// ```
    pub fn fall(&mut self) -> Vec<Event> {
        let mut recorder = Recorder::default();
        with_field!(&mut self.0, field => settle(field, None, Some(&mut recorder)));
        recorder.events
    }

    /// Lets the pieces fall while new gems come in at the sources, until every cell that can be
    /// reached is full. Returns an [`Event::Fell`] or an [`Event::Entered`] for each.
    pub fn refill(&mut self, palette: &Palette, generator: &mut Generator) -> Vec<Event> {
        let mut recorder = Recorder::default();
        let mut colour = || palette.draw(generator);
        with_field!(&mut self.0, field => settle(field, Some(&mut colour), Some(&mut recorder)));
        recorder.events
    }

    /// Shuffles the loose gems so that there is no run and there is a move, or gives them new
    /// colours where no shuffle does that. Returns the [`Event::Shuffled`] or [`Event::Dealt`].
    ///
    /// `None` means that neither gives a move; the board is then as it was.
    pub fn shuffle(&mut self, palette: &Palette, generator: &mut Generator) -> Option<Event> {
        let renewal = self.renew(&mut Dealer::new(palette, generator))?;
        Some(self.renewed(renewal))
    }

    pub(crate) fn renew(&mut self, dealer: &mut Dealer<'_>) -> Option<Renewal> {
        with_field!(&mut self.0, field => dealer.renew(field))
    }

    pub(crate) fn renewed(&self, renewal: Renewal) -> Event {
        let board = self.clone().into();
        match renewal {
            Renewal::Shuffled => Event::Shuffled { board },
            Renewal::Dealt => Event::Dealt { board },
        }
    }

    /// Checks that a game can wait for a move on this board.
    pub(crate) fn check_still(&self) -> Result<(), SetupError> {
        match self.cells_in_runs().iter().next() {
            Some(cell) => Err(SetupError::BoardHasRun { cell }),
            None if self.is_at_rest() => Ok(()),
            None => Err(SetupError::BoardNotAtRest),
        }
    }

    /// Whether nothing would fall, slide, come in, be delivered or fire again.
    pub(crate) fn is_at_rest(&self) -> bool {
        fn at_rest<F: Field>(field: &F) -> bool {
            let mut settled = field.clone();
            settle(&mut settled, Some(&mut || Colour::A), None);
            settled.planes() == field.planes() && !(arrived(field) | field.primed()).any()
        }
        with_field!(&self.0, field => at_rest(field))
    }

    /// Makes the change that an event describes, so that a frontend can keep the board that it
    /// shows in step with its animation. An event that does not change the board is ignored.
    ///
    /// ```
    /// use match3_core::{Match3, Setup};
    ///
    /// let mut game = Match3::new(Setup::endless(), 1);
    /// let mut shown = game.view().board().clone();
    /// let swap = game.view().legal_swaps().get(0).unwrap();
    /// for event in game.swap(swap)?.events() {
    ///     shown.apply(event);
    /// }
    /// assert_eq!(&shown, game.view().board());
    /// # Ok::<(), match3_core::ActionError>(())
    /// ```
    pub fn apply(&mut self, event: &Event) {
        // Only an event of another board is refused, and that too is ignored.
        match *event {
            Event::Swapped { swap } => _ = self.exchange(swap),
            Event::Cleared { cell, .. } | Event::PieceRemoved { cell, .. } => self.clear([cell]),
            Event::Made { cell: to, piece } | Event::Entered { to, piece, .. } => {
                _ = self.put(to, piece);
            }
            Event::PiecePlaced { cell, piece, .. } => _ = self.replace(cell, piece),
            Event::Fell { piece, from, to, .. } => {
                let is_loose =
                    self.tile(from).is_some_and(|it| it.is_movable() && it.piece == Some(piece));
                if is_loose && self.is_empty_at(to) {
                    self.exchange_cells(from, to);
                } else {
                    self.clear([from]);
                    _ = self.put(to, piece);
                }
            }
            Event::CrateHit { cell, layers_left } => {
                self.peel_to(cell, Name::CRATE, Some(layers_left));
            }
            Event::JellyHit { cell, layers_left } => {
                self.peel_to(cell, Name::JELLY, Some(layers_left));
            }
            Event::ElementHit { cell, name, layers_left } => self.peel_to(cell, name, layers_left),
            Event::ElementRemoved { cell, name } => {
                self.update(cell, name, |it| it.layers = Some(0));
            }
            Event::CountedDown { cell, name, counter } => {
                self.update(cell, name, |it| it.counter = Some(counter));
            }
            Event::ElementPlaced { cell, element, .. } => {
                if self.element(element.name).is_some_and(|it| it.is_large()) {
                    self.remove_from(cell, Place::In);
                }
                _ = self.place(cell, element);
            }
            Event::Conveyed { ref cells } => {
                if self.conveyors().any(|belt| belt == cells) {
                    with_field!(&mut self.0, field => field.convey(cells));
                }
            }
            Event::Shuffled { ref board } | Event::Dealt { ref board } => self.clone_from(board),
            Event::WaveStarted { .. }
            | Event::Matched { .. }
            | Event::MatchedSquare { .. }
            | Event::Tapped { .. }
            | Event::Fired { .. }
            | Event::Stopped { .. }
            | Event::Flew { .. }
            | Event::Scored { .. }
            | Event::GoalAdvanced { .. }
            | Event::LevelledUp { .. }
            | Event::Hinted { .. }
            | Event::MovesAdded { .. }
            | Event::EffectApplied { .. }
            | Event::Paused
            | Event::Resumed
            | Event::Ended { .. } => {}
        }
    }

    fn is_empty_at(&self, cell: Cell) -> bool {
        with_field!(&self.0, field => field.empty().contains(cell))
    }

    fn peel_to(&mut self, cell: Cell, name: Name, layers_left: Option<u8>) {
        self.update(cell, name, |it| {
            it.layers = it.layers.map(|had| layers_left.unwrap_or(had).min(had));
        });
    }
}
