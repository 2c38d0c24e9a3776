//! `parlor cryptoquote`.

mod evaluate;
mod make;
mod model;
mod solve;

use anyhow::Result;
use clap::Subcommand;

use crate::output::Output;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Make puzzles with their ratings, and a worksheet or a book to print
    Make(Box<make::Args>),
    /// Solve a cryptogram from its cipher text alone
    Solve(solve::Args),
    /// Encipher quotations with seeded keys, and count how many the solver reads exactly
    Evaluate(evaluate::Args),
    /// Build the solver a model of another language from a text, or from words with counts
    Train(model::Args),
}

impl Command {
    pub fn run(self, output: &mut Output) -> Result<()> {
        match self {
            Self::Make(args) => make::run(&args, output),
            Self::Solve(args) => solve::run(&args, output),
            Self::Evaluate(args) => evaluate::run(&args, output),
            Self::Train(args) => model::run(&args, output),
        }
    }
}
