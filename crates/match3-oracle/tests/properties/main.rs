//! `match3-core` against the oracle. Set `PROPTEST_CASES` for a longer search.

mod allocation;
mod basic;
mod endings;
mod extended;
mod saves;
mod steps;

use std::env;

use match3_core::{Generator, GoalKind, Mode};
use match3_oracle::{Config, Grid, Limit, Opening, Puzzle, Scope, Seen, Turn, compare};
use proptest::prelude::*;

const MODES: [Mode; 4] = [Mode::Puzzle, Mode::Endless, Mode::Normal, Mode::TimeTrial];

/// A width and a height, often at the edge of one of the kernel's word widths.
fn size() -> impl Strategy<Value = (u8, u8)> {
    let edges = &[2, 3, 8, 9, 11, 12, 16][..];
    let side = || prop_oneof![2..=16u8, 3..=7u8, prop::sample::select(edges)];
    (side(), side()).prop_filter("no board is 2×2", |&size| size != (2, 2))
}

fn scope() -> impl Strategy<Value = Scope> {
    prop_oneof![1 => Just(Scope::Basic), 2 => Just(Scope::Extended)]
}

/// So many cases, unless `PROPTEST_CASES` says otherwise.
fn cases(count: u32) -> ProptestConfig {
    match env::var_os("PROPTEST_CASES") {
        Some(_) => ProptestConfig::default(),
        None => ProptestConfig::with_cases(count),
    }
}

fn legal_turns(seed: u64, count: usize) -> impl Iterator<Item = Turn> {
    let mut dice = Generator::with_stream(seed, 1);
    (0..count).map(move |_| Turn::Legal(dice.next_u32()))
}

fn sampled_game(scope: Scope, mode: Mode, size: (u8, u8), seed: u64, turns: usize) -> Seen {
    let mut dice = Generator::with_stream(seed, 1);
    let config = Config::sample(scope, mode, size, &mut dice);
    compare(&config, seed, (0..turns).map(|_| Turn::sample(scope, size, &mut dice)))
}

fn unwinnable(grid: Grid) -> Config {
    let (limit, goals) = (Some(Limit::Moves(99)), vec![(GoalKind::Score, Some(1 << 31))]);
    Config {
        mode: Mode::Puzzle,
        opening: Opening::Drawn(grid),
        specials: true,
        puzzle: Puzzle { limit, goals, ..Puzzle::default() },
        ..Config::classic(3, 3, 5)
    }
}
