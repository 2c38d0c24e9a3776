//! The rules by example, on boards drawn as text. `match3-oracle` checks them under random play.

mod boosters;
mod classic;
mod elements;
mod features;
mod host;
mod level_files;
mod level_files_2;
mod modes;
mod obstacles;
mod progress;
mod saves;
mod special_sets;
mod specials;
mod text;
mod views;
mod warnings;

use match3_core::{
    Action, Board, Cell, Event, GoalKind, Level, LevelBuilder, Match3, Name, Outcome, Setup, Swap,
};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn swap(text: &str) -> Swap {
    text.parse().unwrap()
}

fn on_board(setup: Setup, drawing: &str) -> Match3 {
    Match3::new(setup.with_board(board(drawing)).unwrap(), 1)
}

fn puzzle(level: LevelBuilder) -> Match3 {
    Match3::new(Setup::puzzle(level.build().unwrap()), 1)
}

/// A level that no test plays long enough to win.
fn unwinnable(drawing: &str) -> LevelBuilder {
    Level::builder(drawing).goal(GoalKind::Score, u32::MAX)
}

fn first_swap(game: &Match3) -> Action {
    Action::Swap(game.view().legal_swaps().get(0).unwrap())
}

/// The events up to the first fall.
fn first_clearing(outcome: &Outcome) -> impl Iterator<Item = &Event> {
    let falls = |event: &&Event| matches!(event, Event::Fell { .. } | Event::Entered { .. });
    outcome.events().iter().take_while(move |event| !falls(event))
}

/// The board after a swap's first clearing, before anything falls, with special gems on.
fn after_clearing(drawing: &str, played: &str) -> String {
    let outcome = on_board(Setup::endless().with_specials(true), drawing).swap(swap(played));
    let mut shown = board(drawing);
    first_clearing(&outcome.unwrap()).for_each(|event| shown.apply(event));
    shown.to_string()
}

/// A board's text without its clauses.
fn drawing(board: &Board) -> String {
    board.to_string().split(';').next().unwrap().into()
}

/// A level's board after an action's first clearing, before anything falls.
fn cleared_by(level: LevelBuilder, action: Action) -> String {
    let mut game = puzzle(level);
    let mut shown = game.view().board().clone();
    first_clearing(&game.apply(action).unwrap()).for_each(|event| shown.apply(event));
    drawing(&shown)
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}
