//! `parlor cryptoquote solve`.

mod report;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use cryptoquote_core::{Model, Notation, Solution, SolveError, Solver};
use parlor_text::{decode_in, printable, tidy};
use rayon::prelude::*;

use super::model;
use crate::input;
use crate::output::{Output, note};
use report::Report;

/// The most puzzles that `--lines` takes.
const MAX_LINES: usize = 100_000;
/// How many lines are solved at once, so that results appear as they are ready.
const BATCH: usize = 32;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The puzzle as it is printed: in letters, numbers or symbols, with any clue; - is standard input
    #[arg(default_value = input::STDIN)]
    file: PathBuf,
    /// Take each line as a puzzle of its own, and print one line for each
    #[arg(long)]
    lines: bool,
    /// The text has no word breaks (a Patristocrat): ignore its spaces, and find the breaks
    #[arg(long)]
    no_spaces: bool,
    /// The text's spaces are its word breaks, even if it looks to be in groups
    #[arg(long, conflicts_with = "no_spaces")]
    spaces: bool,
    /// The cipher is in letters [default: told from the text]
    #[arg(long, group = "notation")]
    letters: bool,
    /// The cipher has a number for each letter: 20-8-5 3-1-20, or 20 8 5 / 3 1 20
    #[arg(long, group = "notation")]
    numbers: bool,
    /// The cipher has a symbol or an emoji for each letter
    #[arg(long, group = "notation")]
    symbols: bool,
    /// No letter stands for itself
    #[arg(long)]
    no_self: bool,
    /// Letters or words that you know, as cipher=plain
    #[arg(long, value_name = "Q=H,JVO=ARE", value_delimiter = ',', value_parser = crib)]
    known: Vec<(String, String)>,
    /// Show up to N readings, best first (with --lines, in JSON only)
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Solver::MAX_READINGS as i64))]
    top: u8,
    /// Print one JSON object a line for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    model: model::Choice,
}

fn crib(pair: &str) -> Result<(String, String)> {
    // The last equals sign parts them, as an earlier one may be a symbol.
    match pair.rsplit_once('=').map(|(cipher, plain)| (tidy(cipher), tidy(plain))) {
        Some((cipher, plain)) if !cipher.is_empty() && !plain.is_empty() => Ok((cipher, plain)),
        _ => bail!(
            "expected a cipher letter or word, = and what it stands for, as in Q=H or JVO=ARE"
        ),
    }
}

impl Args {
    fn solver<'m>(&self, model: &'m Model) -> Result<Solver<'m>> {
        let mut solver =
            Solver::new(model).with_no_self(self.no_self).with_readings(self.top.into());
        if self.spaces || self.no_spaces {
            solver = solver.with_word_breaks(self.spaces);
        }
        for (cipher, plain) in &self.known {
            solver = solver.with_crib(cipher, plain);
        }
        // Flags that allow no key are refused now, rather than at some line after others are out.
        let is_letter = |character| !model.alphabet().fold(character).is_empty();
        let mut ciphers = self.known.iter().map(|(cipher, _)| cipher);
        if !self.known.is_empty() && ciphers.all(|cipher| cipher.chars().all(is_letter)) {
            let every_letter = String::from_iter(model.alphabet().letters());
            let flags = if self.no_self { "--known and --no-self" } else { "--known" };
            solver.clone().with_budget(0).solve(&every_letter).context(flags)?;
        }
        Ok(self.notation().into_iter().fold(solver, Solver::with_notation))
    }

    fn notation(&self) -> Option<Notation> {
        match self {
            Self { letters: true, .. } => Some(Notation::Letters),
            Self { numbers: true, .. } => Some(Notation::Numbers),
            Self { symbols: true, .. } => Some(Notation::Symbols),
            _ => None,
        }
    }

    /// Says what the solver assumed, where a flag could have told it.
    fn remark_on(&self, solution: &Solution) {
        if solution.notation() != Notation::Letters && self.notation().is_none() {
            note(match solution.notation() {
                Notation::Numbers => "note: each number was read as a letter; see --symbols",
                _ => "note: each symbol was read as a letter; see --numbers and --letters",
            });
        }
        if !solution.has_word_breaks() && !self.no_spaces {
            note("note: the text was read as having no word breaks; if it has them, add --spaces");
        }
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<()> {
    let model = args.model.load()?;
    let solver = args.solver(&model)?;
    let text = input::read_text(&args.file, |bytes| decode_in(bytes, model.alphabet()))?;
    let name = || input::name(&args.file);
    if args.lines {
        return solve_lines(&solver, &text, args.json, output).with_context(name);
    }
    let solution = solver.solve_printed(&text);
    if solution == Err(SolveError::NoLetters) && text.contains(char::is_alphabetic) {
        note(
            "note: for another language, add --language; for a cipher in other letters, --symbols",
        );
    }
    let solution = solution.with_context(name)?;
    args.remark_on(&solution);
    let report = Report::new(&solver, &solution);
    if args.json { output.json(&report) } else { report.print(output) }
}

fn solve_lines(solver: &Solver, text: &str, json: bool, output: &mut Output) -> Result<()> {
    let lines: Vec<&str> = text.lines().take(MAX_LINES + 1).collect();
    ensure!(lines.len() <= MAX_LINES, "there are more than {MAX_LINES} lines");
    if let Some(place) = lines.iter().position(|line| line.chars().count() > Solver::MAX_LENGTH) {
        bail!("line {}: {}", place + 1, SolveError::TooLong);
    }
    // A line of clues joins the puzzle above it, and leaves a blank line in its place.
    let (mut puzzles, mut last) = (Vec::<String>::new(), None::<usize>);
    for line in lines {
        match last.filter(|_| Solver::is_clue(line)) {
            Some(puzzle) => {
                puzzles[puzzle].extend(["\n", line]);
                puzzles.push(String::new());
            }
            None => {
                last = if line.trim().is_empty() { last } else { Some(puzzles.len()) };
                puzzles.push(line.into());
            }
        }
    }
    for (batch, first) in puzzles.chunks(BATCH).zip((1..).step_by(BATCH)) {
        let solutions: Vec<_> = batch.par_iter().map(|line| solver.solve_printed(line)).collect();
        for ((puzzle, solution), number) in batch.iter().zip(&solutions).zip(first..) {
            let line = puzzle.lines().next().unwrap_or_default().trim();
            match solution {
                Ok(solution) if json => output.json(&Report::new(solver, solution))?,
                Ok(solution) => output.line(printable(solution.best().text()))?,
                Err(error @ (SolveError::NoLetters | SolveError::TooManySigns { .. })) => {
                    if *error != SolveError::NoLetters {
                        note(format_args!("warning: line {number} is left as it is: {error}"));
                    }
                    if json {
                        output.json(&Report::unsolved(line))?;
                    } else {
                        output.line(printable(line))?;
                    }
                }
                Err(error) => bail!("line {number}: {error}"),
            }
        }
    }
    Ok(())
}
