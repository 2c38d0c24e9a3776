//! The timeline under random play. Set `PROPTEST_CASES` for a longer search.

use std::collections::HashSet;

use match3_core::timeline::{Cue, Phase, Sound, Timeline, Timing};
use match3_core::{Board, Cell, Event, Generator, Match3, Mode, Setup, SpecialSet, Swap};
use match3_oracle::{Config, Scope, Turn, check_continuity, check_timeline};
use proptest::prelude::*;

const MODES: [Mode; 4] = [Mode::Puzzle, Mode::Endless, Mode::Normal, Mode::TimeTrial];
const ODD_SECONDS: [f32; 9] =
    [0.0, -1.0, 1e-40, 1e-9, 0.3, 1e30, f32::MAX, f32::INFINITY, f32::NAN];

/// Each accepted action of a random game, as the board before it and its events.
fn actions(setup: Setup, seed: u64, turns: usize) -> Vec<(Board, Vec<Event>)> {
    let (mut game, mut dice) = (Match3::new(setup, seed), Generator::with_stream(seed, 1));
    let act = |_| {
        let board = game.view().board().clone();
        let turn = Turn::sample(Scope::Extended, (board.width(), board.height()), &mut dice);
        Some((board, turn.input(game.view())?.play(&mut game).ok()?.into_events()))
    };
    (0..turns).filter_map(act).collect()
}

fn sampled(seed: u64, size: (u8, u8), turns: usize) -> Vec<(Board, Vec<Event>)> {
    let mode = MODES[seed as usize % MODES.len()];
    let config = Config::sample(Scope::Extended, mode, size, &mut Generator::new(seed));
    actions(config.setup().unwrap(), seed, turns)
}

fn ids(timeline: &Timeline, seconds: f32) -> HashSet<(u32, [u32; 2])> {
    let actors = timeline.frame(seconds).into_actors();
    actors.iter().map(|actor| (actor.id, actor.position.map(f32::to_bits))).collect()
}

/// Checks a game's timelines, each following the last, and returns them.
fn check_game(actions: &[(Board, Vec<Event>)]) -> Vec<Timeline> {
    let Some((board, _)) = actions.first() else { return Vec::new() };
    let (mut timelines, mut dice) = (vec![Timeline::dealing(board)], Generator::new(1));
    check_continuity(&timelines[0]);
    for (board, events) in actions {
        let last = timelines.last().unwrap();
        let next = last.followed_by(events);
        assert_eq!(ids(&next, 0.0), ids(last, last.duration()));
        check_timeline(&next, board, events, &mut dice);
        check_continuity(&next);
        timelines.push(next);
    }
    timelines
}

fn size() -> impl Strategy<Value = (u8, u8)> {
    prop_oneof![9 => (3..=8u8, 2..=8u8), 1 => (9..=16u8, 3..=16u8)]
}

#[test]
fn every_shipped_level_and_set_of_specials_moves_smoothly_from_board_to_board() {
    let sets = [SpecialSet::classic(), SpecialSet::sweet(), SpecialSet::tap()];
    let normal = sets.map(|set| Setup::normal().with_special_set(set).unwrap().with_specials(true));
    for setup in (1..).map_while(Setup::shipped).chain(normal) {
        assert!(check_game(&actions(setup, 3, 24)).len() > 1);
    }
}

#[test]
fn random_games_meet_every_phase_and_sound() {
    let (mut phases, mut sounds) = (HashSet::new(), HashSet::new());
    for seed in 0..150 {
        for timeline in check_game(&sampled(seed, (6, 6), 30)) {
            for cue in timeline.cues(0.0, f32::INFINITY) {
                phases.extend(timeline.frame(cue.seconds()).phase());
            }
            sounds.extend(timeline.cues(0.0, f32::INFINITY).iter().filter_map(Cue::sound));
        }
    }
    let unmet = Vec::from_iter(Phase::ALL.iter().filter(|phase| !phases.contains(phase)));
    assert_eq!(unmet, [&Phase::Refusal]);
    let unheard = Vec::from_iter(Sound::ALL.iter().filter(|sound| !sounds.contains(sound)));
    assert_eq!(unheard, [&Sound::Refusal]);
}

proptest! {
    #![proptest_config(match std::env::var_os("PROPTEST_CASES") {
        Some(_) => ProptestConfig::default(),
        None => ProptestConfig::with_cases(48),
    })]

    #[test]
    fn a_game_of_any_size_moves_smoothly_from_board_to_board(seed: u64, size in size()) {
        check_game(&sampled(seed, size, 12));
    }

    #[test]
    fn any_timing_keeps_the_first_frame_the_last_and_every_cue(
        seed: u64,
        size in size(),
        seconds in prop::collection::vec(prop::sample::select(&ODD_SECONDS[..]), Phase::ALL.len()),
        factor in prop::sample::select(&ODD_SECONDS[..]),
    ) {
        let timing = (Phase::ALL.iter().zip(seconds))
            .fold(Timing::default(), |timing, (&phase, seconds)| timing.with_seconds(phase, seconds));
        for (board, events) in sampled(seed, size, 12) {
            for timing in [timing, timing.scaled(factor)] {
                let timeline = Timeline::new(&board, &events).with_timing(timing);
                check_timeline(&timeline, &board, &events, &mut Generator::new(seed));
            }
        }
    }

    #[test]
    fn events_of_another_board_in_any_order_do_what_the_board_makes_of_them(
        seeds: [u64; 2],
        sizes in [size(), size()],
    ) {
        let mut dice = Generator::new(seeds[0]);
        let others = sampled(seeds[1], sizes[1], 12);
        for ((board, own), (_, other)) in sampled(seeds[0], sizes[0], 12).into_iter().zip(others) {
            let mut mixed = [own, other.clone()].concat();
            mixed.sort_by_cached_key(|_| dice.below(8));
            for events in [other, mixed] {
                check_timeline(&Timeline::new(&board, &events), &board, &events, &mut dice);
            }
        }
    }

    #[test]
    fn a_refusal_of_any_two_cells_leaves_the_board_as_it_was(seed: u64, size in size()) {
        let mut dice = Generator::new(seed);
        for (board, _) in sampled(seed, size, 12) {
            let mut below = |limit: u8| dice.below(limit.into()) as u8;
            let from = Cell::new(below(size.0 + 1), below(size.1 + 1));
            let to = Cell::new(from.column() + below(2), from.row().wrapping_sub(below(2)));
            let timeline = Timeline::new(&board, &[]).followed_by_refusal(Swap::new(from, to));
            check_timeline(&timeline, &board, &[], &mut dice);
            check_continuity(&timeline);
        }
    }
}
