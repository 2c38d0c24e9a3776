//! The timelines of random games, at any timing, and of events that do not belong to their board.
//!
//! An input is eight bytes that choose the settings, four for each phase's seconds, and then four
//! for each turn.

#![no_main]

use libfuzzer_sys::fuzz_target;
use match3_core::timeline::{Phase, Timeline, Timing};
use match3_core::{Action, Generator, Match3, Mode};
use match3_oracle::{Config, Input, Scope, Turn, check_continuity, check_timeline};
use parlor_fuzz::mutator;

const MAX_TURNS: usize = 16;
/// Following a large board's motion takes thousands of frames a wave.
const MAX_EVENTS: usize = 3000;
const MODES: [Mode; 5] = [Mode::Puzzle, Mode::Puzzle, Mode::Endless, Mode::Normal, Mode::TimeTrial];

mutator! {
    sample: |dice| {
        (0..8 + 4 * (Phase::ALL.len() + MAX_TURNS)).map(|_| dice.next_u32() as u8).collect()
    },
    edit: |_, _| None,
}

fuzz_target!(|input: &[u8]| {
    let Some((&head, rest)) = input.split_first_chunk::<8>() else { return };
    let Some((seconds, turns)) = rest.as_chunks().0.split_at_checked(Phase::ALL.len()) else {
        return;
    };
    let timing = Phase::ALL.iter().zip(seconds).fold(Timing::default(), |all, (&phase, &bytes)| {
        all.with_seconds(phase, f32::from_le_bytes(bytes))
    });
    let (seed, size) = (u64::from_le_bytes(head), (3 + head[1] % 14, 2 + head[2] % 15));
    let mut dice = Generator::new(seed);
    let mut start = |size| {
        let mode = MODES[usize::from(head[0]) % MODES.len()];
        let setup = Config::sample(Scope::Extended, mode, size, &mut dice).setup();
        Match3::new(setup.expect("a sample is valid"), seed)
    };
    let (mut game, stranger) = (start(size), start((size.1, size.0)));

    let (mut timeline, mut count) = (Timeline::dealing(game.view().board()), 0);
    for &bytes in turns.iter().take(MAX_TURNS) {
        let mut dice = Generator::new(u32::from_le_bytes(bytes).into());
        let turn = Turn::sample(Scope::Extended, size, &mut dice);
        let Some(input) = turn.input(game.view()) else { continue };
        let board = game.view().board().clone();
        let mut events = Vec::new();
        timeline = match (input.play(&mut game), input) {
            (Ok(outcome), _) => {
                events = outcome.into_events();
                timeline.followed_by(&events)
            }
            (Err(_), Input::Action(Action::Swap(swap))) => timeline.followed_by_refusal(swap),
            (Err(_), _) => continue,
        };
        count += events.len();
        if count > MAX_EVENTS {
            return;
        }
        check_timeline(&timeline, &board, &events, &mut dice);
        check_continuity(&timeline);
        check_timeline(&timeline.clone().with_timing(timing), &board, &events, &mut dice);
        let dragged = timeline.clone().with_dragged(f32::from_le_bytes(bytes));
        check_continuity(&dragged);

        events.sort_by_cached_key(|_| dice.below(1 + u32::from(head[3] % 4)));
        for board in [&board, stranger.view().board()] {
            check_timeline(&Timeline::new(board, &events), board, &events, &mut dice);
        }
    }
});
