#![doc = include_str!("../README.md")]

mod app;
mod audio;
mod launch;
mod play;
mod screens;
mod store;
#[cfg(test)]
mod tests;
mod ui;
mod window;
mod words;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use directories::ProjectDirs;

/// Parlor Gems: a match-3 game for the mouse.
#[derive(Debug, Parser)]
#[command(version)]
struct Args {
    /// Keep players, scores and settings here instead of in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Deal every new game from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let platform_dir = || Some(ProjectDirs::from("", "", "parlor-gems")?.data_dir().to_owned());
    let Some(data_dir) = args.data_dir.or_else(platform_dir) else {
        complain("there is no home folder to save in; name a folder with --data-dir DIR");
        return ExitCode::FAILURE;
    };
    match window::open(data_dir, args.seed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this survives a closed pipe or a full disk.
fn complain(message: &str) {
    let _ = writeln!(std::io::stderr(), "match3-desktop: {message}");
}
