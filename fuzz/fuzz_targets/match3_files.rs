//! Level files, boards, cells and swaps. An input is read as each of them.

#![no_main]

use std::fmt::{Debug, Display};
use std::fs;
use std::path::Path;
use std::str::FromStr;
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use match3_core::{Board, Cell, Generator, Level, Match3, Mode, Palette, Setup, Swap};
use match3_oracle::{Config, Grid, Opening, Routes, Scope, Supply, Turn, compare};
use parlor_fuzz::match3::check_game;
use parlor_fuzz::message::accepted;
use parlor_fuzz::mutator;
use parlor_fuzz::mutator::{insert_word, one_of};
use parlor_fuzz::play::play_on;
use parlor_fuzz::stored::check_round_trip;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "A", "B", "C", "#", "$", "@", "*", "L", "_", "|", "/", "1", "7", "\"all\"", "\\u001b", "\\u202e",
    "\nspecials = false\n", "\nexits = [\"a\"]\n", "\nitems = 1\n", "\ncrates = \"all\"\n",
    "\nscore = 1\n", "\ncollect = { H = 1 }\n", "\n[refill]\na = \"AAAA\"\n",
    "M", "W", "K", "U", "O", "T(3)", "+R", "+Y", "(x2,B)", "%", "[*]", "a1", "c3", " + ", "\nseed = 1\n",
    "\nspecials = \"tap\"\n", "\ngravity = \"left\"\n", "\nportals = [\"a2 b1\"]\n", "\nmoss = \"all\"\n",
    "\nlike = \"keg\"\n", "\nlies = \"over\"\n", "\nsize = \"2x1\"\n", "\nlayers = \"endless\"\n",
    "\nwhen_hit = [\"releases 16 a\"]\n", "\ntwice = true\n", "\n[[drops]]\nwhat = \"egg\"\n",
    "; portal a2 b1", "; wall a1 a2", "; conveyor a1 c1", "; gravity up", "; sources b2", "; exits a1",
    "; specials sweet", "; element keg: like keg", ", carried true", ", moves falls",
];
const EVERY_KEY: &str = r##"version = 1
name = "All"
moves = 5
colours = { A = 3, B = 3, C = 1 }
specials = true
stars = { two = 900, three = 1400 }
exits = ["b", "c"]
board = "#.$./.L../.2../...."
jelly = "#.../..../..../1122"
goals = { jelly = "all", items = 1, crates = 1, score = 500, collect = { A = 5 } }
refill = { d = "AAB" }
boosters = { remove = 1, shuffle = 1, extra_moves = 1 }
"##;
const EVERY_NEW_KEY: &str = include_str!("../../conformance/fixtures/v2/match3-level.toml");

static LEVELS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/match3-core/levels");
    let files = fs::read_dir(folder).expect("the built-in levels are there").flatten();
    files.flat_map(|file| fs::read(file.path())).collect()
});

mutator! { sample: sample, edit: |input, dice| insert_word(WORDS, input, dice) }

fuzz_target!(|input: &[u8]| {
    if let Some(level) = accepted(Level::from_toml(input)) {
        assert_eq!(Level::from_toml(level.to_toml()).as_ref(), Ok(&level));
        check_level(&level, input.len() as u64);
        let setup = Setup::puzzle(level);
        check_round_trip(&setup);
        let game = Match3::new(setup, input.len() as u64);
        check_game(&game);
        check_game(&play_on(game, input));
    }
    let Ok(text) = str::from_utf8(input) else { return };
    parse::<Cell>(text);
    parse::<Swap>(text);
    if let Some(board) = parse::<Board>(text) {
        check_board(board, input.len() as u64);
    }
});

fn sample(dice: &mut Generator) -> Vec<u8> {
    match dice.below(5) {
        0 => one_of(&LEVELS, dice),
        1 => one_of(&[EVERY_KEY, EVERY_KEY, "c4", "a1 b1"], dice).into(),
        2 => EVERY_NEW_KEY.into(),
        _ => {
            let size = (one_of(&[3, 4, 5, 8, 9, 16], dice), one_of(&[2, 3, 5, 8, 9, 16], dice));
            let scope = one_of(&[Scope::Basic, Scope::Extended, Scope::Extended], dice);
            let setup = Config::sample(scope, Mode::Puzzle, size, dice).setup();
            Match3::new(setup.expect("a sample is valid"), 0).view().board().to_string().into()
        }
    }
}

/// A value that is read prints as text that gives it again.
fn parse<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) -> Option<T> {
    let value: T = accepted(text.parse())?;
    assert_eq!(accepted(value.to_string().parse()).as_ref(), Some(&value));
    Some(value)
}

/// The kernel and the oracle play a level alike.
fn check_level(level: &Level, seed: u64) {
    let config = Config { effects: true, ..Config::from(level) };
    assert!(config.setup().is_ok(), "a level that a file can hold can be built");
    compare(&config, seed, [Turn::Legal(0), Turn::Host(seed), Turn::Special(seed as u32)]);
}

/// The kernel and the oracle refill the board alike, and play alike on what comes of it.
fn check_board(mut board: Board, seed: u64) {
    let weights = [1; 5];
    let (mut grid, mut supply) = (Grid::from(&board), Supply::new(seed, &weights));
    let palette = Palette::weighted(&weights).expect("there are five colours");
    board.refill(&palette, &mut Generator::new(seed));
    grid.settle(&Routes::of(&grid), |_, source| Some(supply.new_gem(source)));
    assert_eq!(Grid::from(&board), grid, "after refilling");

    let opening = Opening::Drawn(grid);
    let config = Config { opening, specials: true, effects: true, ..Config::classic(3, 3, 5) };
    compare(&config, seed, [Turn::Legal(0), Turn::Host(seed), Turn::Special(seed as u32)]);
}
