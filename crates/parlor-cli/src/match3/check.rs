//! `parlor match3 check`.

mod warnings;

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail, ensure};
use match3_core::{LevelError, Match3, Setup};

use super::{LevelFile, figures};
use crate::input;
use crate::output::{self, Output, one_line};

/// How many seeds must each give a first board that has a move.
const TRIAL_DEALS: u64 = 20;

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
                    for warning in warnings::of(&level)? {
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

/// An error for each mistake in a file.
fn mistakes(path: &Path, error: Error) -> Vec<Error> {
    match error.downcast_ref::<LevelError>() {
        Some(first) => first.all().map(|it| anyhow!("{}: {it}", input::name(path))).collect(),
        None => vec![error],
    }
}
