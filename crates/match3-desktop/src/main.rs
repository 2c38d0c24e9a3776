#![doc = include_str!("../README.md")]

mod app;
mod audio;
mod launch;
mod lessons;
mod play;
mod screens;
mod store;
#[cfg(test)]
mod tests;
mod trial;
mod ui;
mod window;
mod words;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use directories::ProjectDirs;

use trial::Trial;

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

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&error.to_string());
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

/// Unlike `eprintln!`, this survives a closed pipe or a full disk.
fn complain(message: &str) {
    let _ = writeln!(std::io::stderr(), "match3-desktop: {message}");
}
