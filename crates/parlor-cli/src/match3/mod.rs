//! `parlor match3`.

mod check;
mod figures;
mod generate;
mod new;
mod playtest;
mod replay;
mod tester;
mod tune;

use std::path::Path;

use anyhow::Result;
use clap::Subcommand;
use match3_core::Level;

use crate::input;
use crate::output::Output;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Let a bot play levels many times, and report how hard they are
    Playtest(playtest::Args),
    /// Find the move limit or the seconds that give a win rate, and star scores
    Tune(tune::Args),
    /// Print a level to start from
    New(new::Args),
    /// Make levels that a bot wins as often as you ask
    Generate(generate::Args),
    /// Validate level files
    Check(check::Args),
    /// Play a recorded game again, and print its verified score
    Replay(replay::Args),
}

impl Command {
    pub fn run(self, output: &mut Output) -> Result<()> {
        match self {
            Self::Playtest(args) => args.run(output),
            Self::Tune(args) => args.run(output),
            Self::New(args) => args.run(output),
            Self::Generate(args) => args.run(output),
            Self::Check(args) => args.run(output),
            Self::Replay(args) => args.run(output),
        }
    }
}

/// A level and where it came from.
struct LevelFile {
    file: String,
    /// The level's name, or the file's if it has none.
    title: String,
    level: Level,
}

impl LevelFile {
    fn read(path: &Path) -> Result<Self> {
        let level = input::read(path, |bytes| Level::from_toml(bytes))?;
        Ok(Self::new(input::name(path), level))
    }

    fn new(file: String, level: Level) -> Self {
        let title = if level.name().is_empty() { &file } else { level.name() }.to_owned();
        Self { file, title, level }
    }
}
