//! Random actions and effects.

use match3_core::{
    Action, Board, Booster, Cell, CellSet, Effect, Generator, Loss, Move, Name, Piece, Placed,
    Special, Status, Swap, View,
};

use super::definitions::blast;
use super::settings::boosters;
use super::{Dice, Scope};
use crate::{Input, name};

/// What to play next.
#[derive(Debug, Clone, Copy)]
pub enum Turn {
    /// One of the legal moves, a swap in either direction. Any number picks one, if there is one.
    Legal(u32),
    /// The same, but one that moves or taps a special, if any does.
    Special(u32),
    /// An effect that this seed aims at the board as it stands. It may be refused.
    Host(u64),
    /// This action or effect, which may be refused.
    Any(Input),
}

impl From<Action> for Turn {
    fn from(action: Action) -> Self {
        Self::Any(Input::Action(action))
    }
}

impl From<Effect> for Turn {
    fn from(effect: Effect) -> Self {
        Self::Any(Input::Effect(effect))
    }
}

impl Turn {
    /// Most often a legal move, or else anything else on or just off a board of this size.
    pub fn sample(scope: Scope, (width, height): (u8, u8), dice: &mut Generator) -> Self {
        let cell = Cell::new(dice.small(width + 1), dice.small(height + 1));
        let near = Cell::new(cell.column() + dice.small(2), cell.row() + dice.small(2));
        Self::from(match dice.below(if scope == Scope::Basic { 40 } else { 66 }) {
            0..3 => Action::Swap(Swap::new(cell, near)),
            3..6 => Action::Hint,
            6..9 => Action::Tick { millis: dice.one_of(&[0, 1, 333, 1000, 7001]) },
            9 => Action::Pause,
            10..15 => Action::Resume,
            15..18 => Action::Boost(Booster::Remove(cell)),
            18 => Action::Boost(Booster::Shuffle),
            19 => Action::Boost(Booster::ExtraMoves),
            20..32 => return Self::Legal(dice.next_u32()),
            32..44 => return Self::Special(dice.next_u32()),
            44 => Action::Tap(cell),
            45..48 => Action::Boost(Booster::FreeSwap(Swap::new(cell, near))),
            48 => Action::Boost(Booster::Row(cell)),
            49 => Action::Boost(Booster::Column(cell)),
            _ => return Self::Host(dice.next_u64()),
        })
    }

    /// What it stands for in this game, unless it asks for a legal move and there is none.
    pub fn input(self, view: &View) -> Option<Input> {
        let pick = |number: u32, moves: Vec<Move>| {
            let play = match moves[(number as usize / 2).checked_rem(moves.len())?] {
                Move::Swap(swap) if number % 2 == 1 => {
                    Move::Swap(Swap::new(swap.to(), swap.from()))
                }
                play => play,
            };
            Some(Input::Action(play.into()))
        };
        let is_special = |cell| view.board().piece(cell).and_then(Piece::special).is_some();
        let has_special = |play: &Move| {
            is_special(play.cell()) || play.swap().is_some_and(|it| is_special(it.from()))
        };
        match self {
            Self::Legal(number) => pick(number, view.legal_moves().collect()),
            Self::Special(number) => pick(number, view.legal_moves().filter(has_special).collect())
                .or_else(|| Self::Legal(number).input(view)),
            Self::Host(seed) => Some(Input::Effect(effect(view, &mut Generator::new(seed)))),
            Self::Any(input) => Some(input),
        }
    }
}

fn effect(view: &View, dice: &mut Generator) -> Effect {
    let board = view.board();
    let beyond = u8::from(dice.chance(10));
    let cell = Cell::new(dice.small(board.width() + beyond), dice.small(board.height() + beyond));
    let percent = dice.one_of(&[0, 0, 5, 20, 100]);
    let cells: CellSet = dice.some_of(board.cells(), percent).into_iter().chain([cell]).collect();
    let amounts = [i32::MIN, -2000, -3, -1, 0, 1, 1, 5, 5, 700, 9000, i32::MAX];
    match (view.status(), dice.below(64)) {
        (Status::Lost(Loss::OutOfMoves), 0..32) => Effect::add_moves(7),
        (Status::Lost(Loss::OutOfTime), 0..32) => Effect::add_time(9000),
        (Status::Lost(Loss::Countdown), 0..32) => Effect::extend_countdowns(3),
        (_, 0) => Effect::extend_countdowns(dice.one_of(&[0, 1, 5, u8::MAX])),
        (_, 1..5) => Effect::hit(cells),
        (_, 5) => Effect::hit(CellSet::from_iter([])),
        (_, 6..12) => Effect::fire(cell, blast(dice)),
        (_, 12..17) => Effect::convert(cells, dice.colour(8)),
        (_, 17..28) => Effect::place_piece(cell, piece(board, dice)),
        (_, 28..41) => Effect::place_element(cell, placed(board, dice)),
        (_, 41..45) => Effect::remove_piece(cell),
        (_, 45..51) => {
            let name = any_name(board, dice);
            let there = dice.choose(&Vec::from_iter(board.cells_with(name))).copied();
            Effect::remove_element(there.filter(|_| dice.chance(90)).unwrap_or(cell), name)
        }
        (_, 51..54) => Effect::add_moves(dice.one_of(&amounts)),
        (_, 54..57) => Effect::add_time(dice.one_of(&amounts)),
        (_, 57..60) => Effect::add_points(dice.one_of(&amounts)),
        (_, 60..63) => Effect::grant(boosters(Scope::Extended, dice)),
        _ => dice.one_of(&[Effect::Win, Effect::Lose]),
    }
}

/// Most often an element that the board defines.
fn any_name(board: &Board, dice: &mut Generator) -> Name {
    let own = board.elements().iter().flat_map(|element| [element.name(); 2]);
    dice.one_of(&Vec::from_iter(own.chain(["crate", "jelly", "lock", "bomb"].map(name))))
}

fn piece(board: &Board, dice: &mut Generator) -> Piece {
    let colour = dice.colour(5);
    let kind = dice.choose(board.specials().kinds());
    match (dice.below(16), kind) {
        (0..7, Some(kind)) => kind.piece(colour),
        (7, Some(kind)) => dice.one_of(&[
            Piece::Primed(kind.name()),
            Piece::Named(kind.name(), None),
            Piece::Named(kind.name(), Some(colour)),
        ]),
        (8, _) => dice.one_of(&[Piece::ColourBomb, Piece::Special(colour, Special::Bomb)]),
        (9..12, _) => Piece::Element(any_name(board, dice)),
        (12..14, _) => Piece::Item,
        _ => Piece::Gem(colour),
    }
}

/// An element with values that may not fit it.
fn placed(board: &Board, dice: &mut Generator) -> Placed {
    let placed = Placed::new(any_name(board, dice));
    match dice.below(10) {
        0 | 1 => placed.with_layers(dice.small(9)),
        2 => placed.with_colour(dice.colour(8)),
        3 => placed.with_counter(dice.one_of(&[0, 1, 3, 99, 100])),
        _ => placed,
    }
}
