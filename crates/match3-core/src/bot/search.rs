//! Monte Carlo look-ahead by successive halving.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use parlor_core::Generator;

use crate::game::Merit;
use crate::order::Order;
use crate::{Bot, Move, SetupError, Swap, View};

/// The moves in a playout: the swap on trial, and then a greedy one.
const DEPTH: u32 = 2;

/// A legal move, and how good it looks before any gem falls.
pub(super) type Candidate = (Merit, Move);

/// Tries the likeliest swaps on imagined futures, and plays the one that turns out best.
///
/// In each round, every swap that is still in the running is played out on the same futures, and
/// the worse half drop out.
///
/// ```
/// use match3_core::{Bot, Generator, Match3, SearchBot, Setup};
///
/// let bot = SearchBot::default().with_budget(1000)?;
/// let mut game = Match3::new(Setup::normal(), 1);
/// game.swap(bot.choose(game.view(), &mut Generator::new(2)).unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SearchBot {
    budget: u32,
}

impl Default for SearchBot {
    fn default() -> Self {
        Self { budget: Self::DEFAULT_BUDGET }
    }
}

impl SearchBot {
    /// The budget unless another is given.
    pub const DEFAULT_BUDGET: u32 = 200;
    /// The highest budget.
    pub const MAX_BUDGET: u32 = 100_000;

    /// With at most so many simulated moves for each real one. With too few to compare two
    /// swaps, it plays as the [`GreedyBot`](crate::GreedyBot) does.
    ///
    /// # Errors
    /// It is from 1 to [`MAX_BUDGET`](Self::MAX_BUDGET).
    pub fn with_budget(self, budget: u32) -> Result<Self, SetupError> {
        SetupError::check("the budget", budget, 1..=Self::MAX_BUDGET.into())?;
        Ok(Self { budget })
    }

    /// The most moves that it simulates for each real one.
    pub fn budget(&self) -> u32 {
        self.budget
    }

    /// The best of some moves, where `play_out(move, future)` says how one turns out.
    pub(super) fn search(
        &self,
        mut ranked: Vec<Candidate>,
        generator: &mut Generator,
        mut play_out: impl FnMut(Move, u64) -> i64,
    ) -> Option<Move> {
        let mut playouts = self.budget / DEPTH;
        ranked.order_by(|&(merit, _)| Reverse(merit));
        let mut field: Vec<(i128, Move)> = ranked.iter().map(|&(_, play)| (0, play)).collect();
        while field.len() as u32 * rounds(field.len()) > playouts {
            field.pop();
        }

        while field.len() > 1 {
            let futures = playouts / rounds(field.len()) / field.len() as u32;
            playouts -= futures * field.len() as u32;
            for _ in 0..futures {
                let future = generator.next_u64();
                for (total, play) in &mut field {
                    *total += i128::from(play_out(*play, future));
                }
            }
            field.order_by(|&(total, _)| Reverse(total));
            field.truncate(field.len().div_ceil(2));
        }
        field.first().map(|&(_, play)| play)
    }
}

impl Bot for SearchBot {
    fn choose(&self, view: &View, generator: &mut Generator) -> Option<Swap> {
        self.search(candidates(view, false), generator, |play, future| {
            play_out(view, play, future)
        })?
        .swap()
    }

    fn choose_move(&self, view: &View, generator: &mut Generator) -> Option<Move> {
        self.search(candidates(view, true), generator, |play, future| play_out(view, play, future))
    }

    fn name(&self) -> String {
        format!("search (budget {})", self.budget)
    }
}

pub(super) fn candidates(view: &View, with_taps: bool) -> Vec<Candidate> {
    let mut all = Vec::with_capacity(view.legal_swaps().len());
    view.for_each_merit(with_taps, |merit, play| all.push((merit, play)));
    all
}

/// How many halvings leave one of so many swaps.
fn rounds(swaps: usize) -> u32 {
    swaps.next_power_of_two().ilog2()
}

pub(super) fn play_out(view: &View, play: Move, future: u64) -> i64 {
    let mut game = view.playable(future);
    if game.play_quietly(play).is_ok()
        && let Some(reply) = game.view().most_promising(true)
    {
        let _refused_if_the_game_is_over = game.play_quietly(reply);
    }
    game.view().outlook()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Match3, Setup};

    #[test]
    fn a_search_spends_most_of_its_budget_and_never_more() {
        for (seed, budget) in (0..).zip([1, 2, 3, 4, 7, 20, 50, 200, 999, SearchBot::MAX_BUDGET]) {
            let game = Match3::new(Setup::normal(), seed);
            let (bot, mut simulated) = (SearchBot { budget }, 0);
            let swap = bot.search(candidates(game.view(), true), &mut Generator::new(0), |_, _| {
                simulated += DEPTH;
                0
            });
            assert!(game.view().legal_moves().any(|play| Some(play) == swap));
            assert!((budget.saturating_sub(4 * DEPTH)..=budget).contains(&simulated), "{budget}");
        }
    }
}
