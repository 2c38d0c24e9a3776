//! Simulation does not touch the heap.

use allocation_counter::measure;
use match3_core::{Event, Generator, Match3, Mode};
use match3_oracle::{Config, Opening, Scope};

use crate::MODES;

/// Plays sampled games, and returns how many moves, shuffles and level-ups they had.
fn assert_no_allocation(scope: Scope) -> [u32; 3] {
    let (mut moves, mut shuffles, mut level_ups) = (0, 0, 0);
    for (seed, mode) in (0..80).zip(MODES.into_iter().cycle()) {
        let mut dice = Generator::with_stream(seed, 1);
        let side = [4, 8, 9, 12, 16][seed as usize % 5];
        let config = Config::sample(scope, mode, (side, side), &mut dice);
        let mut game = Match3::new(config.setup().unwrap(), seed);
        let is_drawn = matches!(config.opening, Opening::Drawn(_)) && mode != Mode::Puzzle;
        while !game.is_over() && game.view().moves_played() < 40 {
            let play = *dice.choose(&Vec::from_iter(game.view().legal_moves())).unwrap();
            let outcome = game.clone().apply(play.into()).unwrap();
            let is_dealt = outcome.events().iter().any(|it| matches!(it, Event::Dealt { .. }));
            let heap = measure(|| {
                game.view().preview_move(play).unwrap();
                if scope == Scope::Basic {
                    game.view().playable(seed).play_quietly(play).unwrap();
                }
                game.play_quietly(play).unwrap();
            });
            // A rectangle that takes the place of a board with features needs routes of its own.
            let has_new_routes = scope == Scope::Extended && is_dealt && is_drawn;
            assert!(heap.count_total == 0 || has_new_routes, "{play} in {config:?}");
        }
        moves += game.view().moves_played();
        shuffles += game.view().shuffles();
        level_ups += game.view().level() - config.level;
    }
    [moves, shuffles, level_ups]
}

#[test]
fn a_quiet_move_a_preview_and_a_copy_to_play_on_do_not_allocate_on_a_basic_board() {
    let [moves, shuffles, level_ups] = assert_no_allocation(Scope::Basic);
    assert!(moves > 1000 && shuffles > 0 && level_ups > 0);
}

#[test]
fn a_quiet_move_and_a_preview_do_not_allocate_whatever_the_definitions() {
    let [moves, shuffles, level_ups] = assert_no_allocation(Scope::Extended);
    assert!(moves > 1000 && shuffles > 0 && level_ups > 0);
}

#[test]
fn a_move_with_events_is_seen_to_allocate() {
    let mut game = Match3::new(Config::classic(8, 8, 6).setup().unwrap(), 1);
    let swap = game.view().legal_swaps().get(0).unwrap();
    assert!(measure(|| drop(game.swap(swap))).count_total > 0);
}
