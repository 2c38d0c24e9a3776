//! Whole games by the basic rules. `compare` checks every invariant after every action.

use std::rc::Rc;

use match3_core::{Action, Booster, Boosters, Cell, Colour, Generator, Mode, Piece, Special, Swap};
use match3_oracle::{Config, Content, Grid, Obstacle, Scope, Seen, Square, Turn, compare, name};
use proptest::prelude::*;

use crate::{cases, legal_turns, size, unwinnable};

fn sampled_game(mode: Mode, size: (u8, u8), seed: u64, turns: usize) -> Seen {
    crate::sampled_game(Scope::Basic, mode, size, seed, turns)
}

#[test]
fn the_classic_rules_agree_on_every_size_and_colour_count() {
    let sizes = (2..=16).flat_map(|width| (2..=16).map(move |height| (width, height))).skip(1);
    let games = sizes.flat_map(|size| (3..=8).map(move |colours| (size, colours)));
    for (seed, ((width, height), colours)) in (0..).zip(games) {
        let seen = compare(&Config::classic(width, height, colours), seed, legal_turns(seed, 3));
        assert!(seen.waves >= 3, "{width}×{height} with {colours} colours");
    }
}

#[test]
fn the_whole_rules_agree_at_the_edges_of_each_word_width() {
    let sides = [3, 8, 9, 11, 12, 16];
    let sizes = sides.into_iter().flat_map(|width| sides.map(|height| (width, height)));
    for (seed, size) in (0..).zip(sizes) {
        let games = [Mode::Endless, Mode::Puzzle].map(|mode| sampled_game(mode, size, seed, 30));
        assert!(games.iter().any(|seen| seen.waves > 0), "{size:?}");
    }
}

#[test]
fn the_stop_after_wave_100_agrees() {
    for (side, weights, specials, seed) in
        [(16, [1000, 1000, 1], false, 47), (9, [1000, 1, 1], true, 1875)]
    {
        let config = Config { weights: weights.into(), specials, ..Config::classic(side, side, 3) };
        assert_eq!(compare(&config, seed, [Turn::Legal(0)]).waves, 100);
    }
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn classic_games_agree((width, height) in size(), colours in 3..=8u8, seed: u64, turns in 1..20usize) {
        let seen = compare(&Config::classic(width, height, colours), seed, legal_turns(seed, turns));
        prop_assert!(seen.waves >= turns);
    }

    #[test]
    fn puzzles_with_obstacles_and_special_gems_agree(size in size(), seed: u64, turns in 0..50usize) {
        sampled_game(Mode::Puzzle, size, seed, turns);
    }

    #[test]
    fn the_modes_with_a_bar_agree(timed: bool, size in size(), seed: u64, turns in 0..40usize) {
        sampled_game(if timed { Mode::TimeTrial } else { Mode::Normal }, size, seed, turns);
    }

    #[test]
    fn endless_games_with_any_settings_agree(size in size(), seed: u64, turns in 0..30usize) {
        sampled_game(Mode::Endless, size, seed, turns);
    }
}

#[test]
fn cascades_end_on_the_largest_board_with_three_colours() {
    for specials in [false, true] {
        let config = Config { specials, ..Config::classic(16, 16, 3) };
        assert!(compare(&config, 1, legal_turns(1, 12)).calm_waves > 0);
    }
}

#[test]
fn cascades_end_when_one_colour_is_nearly_all_that_falls() {
    let config = Config { weights: vec![1000, 1, 1], ..Config::classic(9, 9, 3) };
    assert!(compare(&config, 1, legal_turns(1, 30)).calm_waves > 0);
}

#[test]
fn every_pair_agrees_in_the_corners_and_the_middle_of_each_word_width() {
    let specials = [Special::Row, Special::Column, Special::Bomb];
    let mut pieces = specials.map(|special| Piece::Special(Colour::A, special)).to_vec();
    pieces.extend([Piece::ColourBomb, Piece::Gem(Colour::B)]);
    let pairs = pieces.iter().flat_map(|&first| pieces.iter().map(move |&second| [first, second]));
    let mut games = Vec::new();
    for ((seed, pair), side) in
        (0..).zip(pairs).flat_map(|pair| [8, 11, 16].map(|side| (pair, side)))
    {
        let (last, half) = (side - 1, side / 2);
        for [from, to] in [
            [(1, 0), (0, 0)],
            [(0, last - 1), (0, last)],
            [(last, 1), (last, 0)],
            [(last - 1, last), (last, last)],
            [(half, half), (half, half - 1)],
        ] {
            let [from, to] = [from, to].map(|(column, row)| Cell::new(column, row));
            let mut grid = Grid::filled(side, side, Content::Unpainted(None), Rc::default());
            [grid[from].content, grid[to].content] = pair.map(Content::Piece);
            let swap = Turn::from(Action::Swap(Swap::new(from, to)));
            games.push(compare(&unwinnable(grid), seed, [swap]));
        }
    }
    let labels = "Blast::Cross, Blast::WideCross, Blast::BigBomb, Blast::Colour, Blast::Board";
    assert_eq!(Seen::from_iter(games).missing(labels), [""; 0]);
}

#[test]
fn calm_waves_agree_among_obstacles_items_and_scripted_gems() {
    let calm_waves = (0..60).map(|seed| {
        let mut dice = Generator::with_stream(seed, 1);
        let mut config = Config::sample(Scope::Basic, Mode::Puzzle, (7, 14), &mut dice);
        config.weights = vec![40, 1, 1];
        config.puzzle.script[3] = vec![Colour::A; 300];
        compare(&config, seed, legal_turns(seed, 4)).calm_waves
    });
    assert!(calm_waves.sum::<usize>() > 30);
}

#[test]
fn a_hole_in_a_corner_diagonal_holes_and_a_sealed_pocket_all_settle() {
    let holes: [&[(u8, u8)]; 3] = [&[(0, 5)], &[(1, 0), (2, 1)], &[(1, 2), (3, 2), (1, 3), (3, 3)]];
    for (seed, holes) in (0..).zip(holes) {
        let mut grid = Grid::filled(6, 6, Content::Unpainted(None), Rc::default());
        for &(column, row) in holes {
            grid[Cell::new(column, row)] = Square::of(Content::Hole);
        }
        if holes.len() == 4 {
            grid.put(
                Cell::new(2, 2),
                Obstacle { layers: Some(7), ..grid.kit.fresh(name("crate")) },
            );
            grid[Cell::new(2, 3)].content = Content::Empty;
        }
        let config = Config { boosters: Boosters::default().with_removes(1), ..unwinnable(grid) };
        let remove = Turn::from(Action::Boost(Booster::Remove(Cell::new(2, 5))));
        assert!(compare(&config, seed, legal_turns(seed, 60).chain([remove])).waves > 60);
    }
}

#[test]
fn the_sampled_games_meet_every_rule() {
    let game = |seed| {
        let mode = if seed % 4 == 0 { Mode::TimeTrial } else { Mode::Puzzle };
        let side = 3 + (seed % 5) as u8;
        sampled_game(mode, (side, side), seed, 40)
    };
    let labels = "Blast::Row, Blast::Column, Blast::Bomb, Blast::Cross, Blast::WideCross, \
        Blast::BigBomb, Blast::Colour, Cause::Run, Cause::Blast, Cause::Booster, Cause::Delivered, \
        Event::CrateHit, Event::JellyHit, Event::Made, slid down, Event::Shuffled, Event::Dealt, \
        Event::LevelledUp, Event::Hinted, Event::MovesAdded, Event::Paused, Won, Lost(OutOfMoves), \
        Lost(OutOfTime), Lost(Stuck), ActionError::NoRun";
    assert_eq!((0..240).map(game).collect::<Seen>().missing(labels), [""; 0]);
}
