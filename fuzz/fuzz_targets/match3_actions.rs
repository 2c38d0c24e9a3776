//! Games of match-3 in every mode, on the kernel and on the oracle, and then with undo and saves.
//!
//! An input is eight bytes that choose the settings, and then three bytes for each turn. Three
//! in four games have random elements, specials, pairs, board features and drops, and take effects.

#![no_main]

use libfuzzer_sys::fuzz_target;
use match3_core::{Action, Booster, Cell, Generator, History, Match3, Mode, Step, Swap};
use match3_oracle::{Config, Input, Scope, Turn, compare};
use parlor_fuzz::message::accepted;
use parlor_fuzz::mutator;
use parlor_fuzz::play::{Command, obey};

const MAX_TURNS: usize = 48;
/// A move on a large board can take a hundred waves, and the oracle is slow over each.
const MAX_WAVES: u32 = 150;
const MODES: [Mode; 6] =
    [Mode::Puzzle, Mode::Puzzle, Mode::Puzzle, Mode::Endless, Mode::Normal, Mode::TimeTrial];

// Left alone, libFuzzer spends minutes on the settings before it makes an input of three turns.
mutator! {
    sample: |dice| (0..8 + 3 * MAX_TURNS).map(|_| dice.next_u32() as u8).collect(),
    edit: |_, _| None,
}

fuzz_target!(|input: &[u8]| {
    let Some((&head, turns)) = input.split_first_chunk::<8>() else { return };
    let seed = u64::from_le_bytes(head);
    let size = match [head[1], head[2]].map(|side| 2 + side % 15) {
        [2, 2] => (2, 3),
        sides => sides.into(),
    };
    let scope = if head[3] % 4 == 0 { Scope::Basic } else { Scope::Extended };
    let mode = MODES[usize::from(head[0]) % MODES.len()];
    let config = Config::sample(scope, mode, size, &mut Generator::new(seed));
    let setup = config.setup().expect("a sample is valid");
    let all = || turns.as_chunks().0.iter().take(MAX_TURNS).map(|&bytes| command(bytes));
    let (mut game, mut waves) = (Match3::new(setup.clone(), seed), 0);
    let is_affordable = |command: &Command<Turn>| {
        let has_room = waves < MAX_WAVES;
        if let Command::Act(turn) = command
            && let Some(Ok(outcome)) = turn.input(game.view()).map(|input| input.play(&mut game))
        {
            waves += outcome.summary().waves();
        }
        has_room
    };
    let count = all().take_while(is_affordable).count();
    let commands = || all().take(count);

    let turns = commands().filter_map(|command| match command {
        Command::Act(turn) => Some(turn),
        _ => None,
    });
    compare(&config, seed, turns);

    let mut history = History::<Match3>::new(setup, seed);
    for command in commands().chain([Command::Save]) {
        let command = match command {
            Command::Act(turn) => match turn.input(history.game().view()) {
                Some(Input::Action(action)) => Command::Act(action),
                Some(Input::Effect(effect)) => {
                    accepted(history.apply_step(&Step::Effect(effect)));
                    continue;
                }
                None => continue,
            },
            Command::Undo => Command::Undo,
            Command::Redo => Command::Redo,
            Command::Save => Command::Save,
        };
        obey(&mut history, command);
    }
});

fn command([kind, first, second]: [u8; 3]) -> Command<Turn> {
    let cell = |byte: u8| Cell::new(byte % 16, byte / 16);
    let number = u16::from_le_bytes([first, second]);
    let beside = Cell::new(first % 16 + second % 2, first / 16 + 1 - second % 2);
    Command::Act(Turn::from(match kind % 48 {
        0..10 => return Command::Act(Turn::Legal(number.into())),
        10..18 => return Command::Act(Turn::Special(number.into())),
        18 => Action::Swap(Swap::new(cell(first), cell(second))),
        19 => Action::Swap(Swap::new(Cell::new(first, second), Cell::new(first ^ 1, second))),
        20 => Action::Hint,
        21 | 22 => Action::Tick { millis: u32::from_be_bytes([first; 4]) >> (second % 32) },
        23 => Action::Pause,
        24 | 25 => Action::Resume,
        26 => Action::Boost(Booster::Remove(cell(first))),
        27 => Action::Boost(Booster::Shuffle),
        28 => Action::Boost(Booster::ExtraMoves),
        29 => return Command::Undo,
        30 => return Command::Redo,
        31 => return Command::Save,
        32 => Action::Tap(cell(first)),
        33 | 34 => Action::Boost(Booster::FreeSwap(Swap::new(cell(first), beside))),
        35 => Action::Boost(Booster::Row(cell(first))),
        36 => Action::Boost(Booster::Column(cell(first))),
        _ => return Command::Act(Turn::Host(number.into())),
    }))
}
