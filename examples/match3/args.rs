use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use match3_core::{Board, Level, Match3, Mode, Setup};
use parlor_examples::read_file;

/// Swap gems to line up three or more of a kind.
#[derive(Debug, Parser)]
#[command(name = "match3")]
pub struct Args {
    #[command(flatten)]
    pub new_game: NewGame,
    /// Save to this file after each move, and resume the game that it holds
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Record the game in this file, for `parlor match3 replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Let a new game replace the record of an earlier one
    #[arg(long, requires = "record")]
    pub force: bool,
    /// Play the puzzles in order, keeping stars and lives in this file; lives come back with time
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["save", "record", "puzzle", "board", "colours"])]
    pub profile: Option<PathBuf>,
}

/// The options that a saved game has already settled.
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct NewGame {
    /// How the game goes on [default: normal]
    #[arg(long)]
    mode: Option<ModeName>,
    /// The level to start at, or the number of a built-in puzzle [default: 1]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Play the puzzle in this level file
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    puzzle: Option<PathBuf>,
    /// The first board: letters A to H, top row first, with / between rows [default: a dealt 8×8]
    #[arg(long, value_name = "ROWS")]
    board: Option<String>,
    /// How many colours new gems have, from 3 to 8 [default: the level's, or enough for --board]
    #[arg(long, value_name = "N", alias = "colors")]
    colours: Option<u8>,
    /// Runs of four or five, and runs that cross, make special gems
    #[arg(long)]
    specials: bool,
    /// The same seed and moves give the same game [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum ModeName {
    /// Fill the bar to reach the next level
    Normal,
    /// The same, but the bar drains with time
    TimeTrial,
    /// Meet a level's goals within its moves or its time
    Puzzle,
    /// One level for ever
    Endless,
}

impl NewGame {
    /// The mode, if one was asked for.
    pub fn mode(&self) -> Option<Mode> {
        Some(match self.mode.or(self.puzzle.as_ref().map(|_| ModeName::Puzzle))? {
            ModeName::Normal => Mode::Normal,
            ModeName::TimeTrial => Mode::TimeTrial,
            ModeName::Puzzle => Mode::Puzzle,
            ModeName::Endless => Mode::Endless,
        })
    }

    /// Whether a game is of the mode and the level that were asked for, if any were.
    pub fn fits(&self, game: &Match3) -> bool {
        self.mode().is_none_or(|mode| mode == game.view().mode())
            && self.level.is_none_or(|level| level == game.view().level())
    }

    /// The set-up, with this mode and this level unless others were asked for.
    pub fn setup_or(&self, mode: Mode, level: u32) -> Result<Setup> {
        let (mode, level) = (self.mode().unwrap_or(mode), self.level.unwrap_or(level));
        ensure!(self.puzzle.is_none() || mode == Mode::Puzzle, "--puzzle is not for {mode} mode");
        let setup = match mode {
            Mode::Puzzle => Setup::puzzle(self.puzzle(level)?),
            Mode::TimeTrial => Setup::time_trial(),
            Mode::Endless => Setup::endless(),
            _ => Setup::normal(),
        };
        let mut setup = setup.with_level(level).context("--level")?;
        let mut colours = self.colours;
        if let Some(rows) = &self.board {
            let board: Board = rows.parse().context("--board")?;
            let usual = setup.palette().colours().count() as u8;
            colours = colours.or(colours_drawn(&board).filter(|&drawn| drawn > usual));
            setup = setup.with_board(board).context("--board")?;
        }
        if let Some(colours) = colours {
            setup = setup.with_colours(colours).context("--colours")?;
        }
        Ok(if self.specials { setup.with_specials(true) } else { setup })
    }

    fn puzzle(&self, number: u32) -> Result<Level> {
        match &self.puzzle {
            Some(path) => read_file(path, |bytes| Level::from_toml(bytes)),
            None => Level::shipped(number).with_context(|| {
                format!("--level: the built-in puzzles are 1 to {}", Level::shipped_count())
            }),
        }
    }
}

/// How many colours, from `A` on, it takes to include every gem of a board.
fn colours_drawn(board: &Board) -> Option<u8> {
    board.tiles().filter_map(|(_, tile)| Some(tile.piece()?.colour()?.index() + 1)).max()
}
