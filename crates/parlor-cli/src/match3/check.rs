//! `parlor match3 check`.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail, ensure};
use match3_core::{GreedyBot, Level, LevelError, LevelWarning, Match3, Setup};

use super::{LevelFile, figures};
use crate::input;
use crate::output::{self, Output, one_line};

/// How many seeds must each give a first board that has a move.
const TRIAL_DEALS: u64 = 20;
/// How many games are played to see whether they get stuck.
const TRIAL_GAMES: u64 = 200;
/// A trial game stops after so many moves, so that a check is quick at any move limit.
const TRIAL_MOVES: u32 = 50;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Level files
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let mut refused = 0;
        let mut printed = Ok(());
        for path in &self.levels {
            match check(path) {
                // The status is the result, so a closed pipe must not end the checking.
                Ok(LevelFile { file, level, .. }) => {
                    let line = format!("{}: ok ({})", one_line(&file), figures::task(&level));
                    printed = printed.and_then(|()| output.line(line));
                    for warning in warnings(&level)? {
                        output::note(format_args!("warning: {file}: {warning}"));
                    }
                }
                Err(error) => {
                    let mut mistakes = mistakes(path, error);
                    let last = mistakes.pop_if(|_| self.levels.len() == 1);
                    mistakes
                        .iter()
                        .for_each(|error| output::note(format_args!("error: {error:#}")));
                    last.map_or(Ok(()), Err)?;
                    refused += 1;
                }
            }
        }
        ensure!(refused == 0, "{refused} of {} levels failed the check", self.levels.len());
        Ok(printed?)
    }
}

fn check(path: &Path) -> Result<LevelFile> {
    let read = LevelFile::read(path)?;
    let setup = Setup::puzzle(read.level.clone());
    if let Some(seed) = (0..TRIAL_DEALS).find(|&seed| Match3::new(setup.clone(), seed).is_over()) {
        let file = read.file;
        bail!("{file}: stuck from the start: with seed {seed}, no shuffle can give a move");
    }
    Ok(read)
}

fn warnings(level: &Level) -> Result<impl Iterator<Item = LevelWarning>> {
    let short = level.clone().with_moves(level.moves().min(TRIAL_MOVES))?;
    let trial = short.playtest(&GreedyBot, 0..TRIAL_GAMES)?;
    Ok(level.warnings().into_iter().chain(trial.warning()))
}

/// An error for each mistake in a file.
fn mistakes(path: &Path, error: Error) -> Vec<Error> {
    match error.downcast_ref::<LevelError>() {
        Some(first) => first.all().map(|it| anyhow!("{}: {it}", input::name(path))).collect(),
        None => vec![error],
    }
}
