//! `parlor cryptoquote evaluate`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cryptoquote_core::{Generator, Key, Quotations, Solver};
use rayon::prelude::*;
use serde::Serialize;

use super::model;
use crate::output::{Output, note};
use crate::table::{Align, Table};
use crate::{input, progress};

/// The rows of the table: a name, the lengths in letters, and whether the word breaks are kept.
const GROUPS: [(&str, RangeInclusive<usize>, bool); 6] = [
    ("1–24", 1..=24, true),
    ("25–49", 25..=49, true),
    ("50–99", 50..=99, true),
    ("100–200", 100..=200, true),
    ("over 200", 201..=usize::MAX, true),
    ("100–200, no word breaks", 100..=200, false),
];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Quotations: text, a fortune file, CSV, JSON or a workbook; - is standard input
    file: PathBuf,
    /// The seed of the keys
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Tell the solver that no letter stands for itself
    #[arg(long)]
    no_self: bool,
    /// Print one JSON object a line for each row
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    model: model::Choice,
    #[command(flatten)]
    input: input::Layout,
}

struct Puzzle {
    key: Key,
    cipher: String,
    letters: usize,
}

#[derive(Serialize)]
struct Row {
    min_letters: usize,
    max_letters: Option<usize>,
    word_breaks: bool,
    quotations: usize,
    solved: usize,
}

pub fn run(args: &Args, output: &mut Output) -> Result<()> {
    let model = args.model.load()?;
    let name = input::name(&args.file);
    let parse = |name: &str, bytes: &[u8]| {
        Quotations::from_file_as(name, bytes, model.alphabet(), args.input.layout)
    };
    let quotations = input::read_entries(&args.file, parse, Quotations::assumptions)?;
    let mut generator = Generator::new(args.seed);
    let mut puzzles = Vec::new();
    for quotation in quotations.iter() {
        let key = Key::random(model.alphabet(), &mut generator)?;
        let cipher = key.encode(quotation.text());
        let letters = cipher.chars().filter(|&c| key.plain_letter(c).is_some()).count();
        puzzles.push(Puzzle { key, cipher, letters });
    }
    let foreign = puzzles.iter().filter(|puzzle| puzzle.letters == 0).count();
    ensure!(foreign < puzzles.len(), "{name}: no quotation has a letter of the model's alphabet");
    if foreign > 0 {
        note(format_args!(
            "warning: {name}: left out, with no letter of the model's alphabet: {foreign}"
        ));
    }

    let (left, right) = (Align::Left, Align::Right);
    let mut table =
        Table::new([("Letters", left), ("Solved exactly", right), ("Quotations", right)]);
    for (letters, lengths, word_breaks) in GROUPS {
        let group: Vec<_> =
            puzzles.iter().filter(|puzzle| lengths.contains(&puzzle.letters)).collect();
        if group.is_empty() {
            continue;
        }
        let solver = Solver::new(&model).with_no_self(args.no_self).with_word_breaks(word_breaks);
        let solved = count_solved(&solver, &group, word_breaks, letters)?;
        if args.json {
            let (min_letters, max_letters) = lengths.into_inner();
            let max_letters = Some(max_letters).filter(|&most| most < usize::MAX);
            output.json(&Row {
                min_letters,
                max_letters,
                word_breaks,
                quotations: group.len(),
                solved,
            })?;
        }
        let percent = 100.0 * solved as f64 / group.len() as f64;
        table.row([&letters, &format!("{percent:.1}%"), &format!("{solved}/{}", group.len())]);
    }
    if !args.json {
        output.line(table)?;
    }
    Ok(())
}

/// How many puzzles have every letter right in their best reading. The times go to standard error.
fn count_solved(
    solver: &Solver,
    group: &[&Puzzle],
    word_breaks: bool,
    name: &str,
) -> Result<usize> {
    let bar = progress::bar(name, group.len() as u64);
    let attempt = |Puzzle { key, cipher, .. }: &&Puzzle| -> Result<(Duration, bool)> {
        let shown = |&c: &char| word_breaks || key.plain_letter(c).is_some();
        let cipher: String = cipher.chars().filter(shown).collect();
        let start = Instant::now();
        let solution = solver.solve(&cipher)?;
        let time = start.elapsed();
        bar.inc(1);
        let is_right = |&(cipher, plain): &(char, char)| key.plain_letter(cipher) == Some(plain);
        Ok((time, solution.best().letters().iter().all(is_right)))
    };
    let mut attempts = group.par_iter().map(attempt).collect::<Result<Vec<_>>>()?;
    drop(bar);
    attempts.sort_unstable();
    let (median, longest) = (attempts[attempts.len() / 2].0, attempts[attempts.len() - 1].0);
    note(format_args!("{name}: median {median:.1?}, longest {longest:.1?}"));
    Ok(attempts.iter().filter(|(_, is_solved)| *is_solved).count())
}
