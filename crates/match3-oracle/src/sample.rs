//! Random settings and turns, for property tests and fuzzers.

mod board;
mod definitions;
mod features;
mod settings;
mod turn;

use match3_core::{Colour, Generator};

pub use turn::Turn;

/// How much of the rules a sample uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// What format version 1 holds: crates, jelly, locks, items and the classic specials.
    Basic,
    /// Also random elements, specials, board features, drops, clocks and effects.
    Extended,
}

trait Dice {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T;
    fn small(&mut self, bound: u8) -> u8;
    fn chance(&mut self, percent: u32) -> bool;

    fn colour(&mut self, colours: u8) -> Colour {
        Colour::from_index(self.small(colours)).expect("there are at most eight colours")
    }

    fn some_of<T>(&mut self, choices: impl IntoIterator<Item = T>, percent: u32) -> Vec<T> {
        choices.into_iter().filter(|_| self.chance(percent)).collect()
    }
}

impl Dice for Generator {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.choose(choices).expect("there is a choice")
    }

    fn small(&mut self, bound: u8) -> u8 {
        self.below(bound.into()) as u8
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }
}
