//! The game as a program: its command line, its window and its files.

mod console;
mod disk;
mod window;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use directories::ProjectDirs;

use crate::trial::Trial;

/// Parlor Gems: a match-3 game for the mouse.
#[derive(Debug, Parser)]
#[command(version)]
struct Args {
    /// Keep players, scores and settings here instead of in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Play this level file. Nothing of that game is saved
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Deal every new game from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn main() -> ExitCode {
    // clap gives the help and the version as errors too.
    let args = Args::try_parse().unwrap_or_else(|answer| {
        console::make_heard(&answer.to_string());
        answer.exit()
    });
    match run(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::make_heard(&error.to_string());
            console::complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let trial = args.level.as_deref().map(Trial::read).transpose()?;
    let platform_dir = || Some(ProjectDirs::from("", "", "parlor-gems")?.data_dir().to_owned());
    let no_home = "there is no home folder to save in; name a folder with --data-dir DIR";
    let data_dir = args.data_dir.or_else(platform_dir).ok_or(no_home)?;
    Ok(window::open(data_dir, args.seed, trial)?)
}
