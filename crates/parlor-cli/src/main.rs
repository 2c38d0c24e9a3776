//! The `parlor` command. Each game has a module of subcommands; the other modules serve them all.

mod credits;
mod cryptoquote;
mod hangman;
mod input;
mod match3;
mod output;
mod page;
mod progress;
mod table;
mod target;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::output::Output;

/// Solve, rate and make word puzzles, and playtest match-3 levels.
#[derive(Debug, Parser)]
#[command(name = "parlor", version)]
struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Solve cryptograms, and make puzzles and worksheets
    #[command(subcommand)]
    Cryptoquote(cryptoquote::Command),
    /// Solve and rate hangman words
    #[command(subcommand)]
    Hangman(hangman::Command),
    /// Check, playtest and tune match-3 levels, and verify replays
    #[command(subcommand)]
    Match3(match3::Command),
    /// Print the licence, and the notices of the data that is built in
    Credits,
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell that will run the script
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let Args { command } = Args::parse();
    output::run(|output| match command {
        Command::Cryptoquote(command) => command.run(output),
        Command::Hangman(command) => command.run(output),
        Command::Match3(command) => command.run(output),
        Command::Credits => credits::print(output),
        Command::Completions { shell } => print_completions(shell, output),
    })
}

fn print_completions(shell: Shell, output: &mut Output) -> Result<()> {
    // The generator panics if a write fails, so it must not meet a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "parlor", &mut script);
    Ok(output.write_all(&script)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_flags_clash() {
        Args::command().debug_assert();
    }
}
