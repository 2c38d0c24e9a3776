//! `parlor cryptoquote make`.

mod listing;
mod pages;
mod recipe;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use cryptoquote_core::{Quotations, Sheet, SheetDraft};
use rayon::prelude::*;

use crate::output::{Output, note};
use crate::{input, progress};

/// The most quotations in one run, as each is solved to look for a second reading.
const MAX_PUZZLES: usize = 10_000;
/// The most characters in all of them, which bounds the size of a worksheet.
const MAX_CHARACTERS: usize = 2_000_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Quotations and their authors: text, a fortune file, CSV, JSON or a workbook
    file: PathBuf,
    /// The same seed and file give the same puzzles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The order of the puzzles [default: difficulty in a book, and else the file's]
    #[arg(long, value_name = "BY")]
    order: Option<Order>,
    #[command(flatten)]
    input: input::Layout,
    /// Print each puzzle's answer and key under it
    #[arg(long)]
    answers: bool,
    /// Print one JSON object a line, with the answer and the key
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    recipe: recipe::Flags,
    #[command(flatten)]
    pages: pages::Pages,
}

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
enum Order {
    File,
    Difficulty,
}

pub fn run(args: &Args, output: &mut Output) -> Result<()> {
    let target = args.pages.target([&args.file].into_iter().chain(&args.recipe.model))?;
    let name = input::name(&args.file);
    let (setter, alphabet) = args.recipe.setter()?;
    let parse = |name: &str, bytes: &[u8]| {
        within_limits(Quotations::from_file_as(name, bytes, &alphabet, args.input.layout)?)
    };
    let quotations = input::read_entries(&args.file, parse, Quotations::assumptions)?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let mut sheet = finish_on_every_core(setter.draft(&quotations, seed));
    if args.order.map_or(args.pages.is_a_book(), |order| order == Order::Difficulty) {
        sheet = sheet.by_difficulty();
    }
    warn(&name, &sheet)?;
    if let Some(target) = target {
        target.write(args.pages.html(&sheet).as_bytes())?;
    }
    if args.seed.is_none() {
        note(format_args!("To make these puzzles again, add --seed {seed}"));
    }
    for (number, entry) in (1..).zip(sheet.entries()) {
        if args.json {
            output.json(&listing::json(number, entry))?;
        } else {
            output.line(listing::text(number, entry, args.answers))?;
        }
    }
    Ok(())
}

fn within_limits(quotations: Quotations) -> Result<Quotations> {
    let characters: usize = quotations.iter().map(|it| it.text().chars().count()).sum();
    ensure!(
        quotations.count() <= MAX_PUZZLES && characters <= MAX_CHARACTERS,
        "one run takes at most {MAX_PUZZLES} quotations and {MAX_CHARACTERS} characters; split the file"
    );
    Ok(quotations)
}

fn finish_on_every_core(mut draft: SheetDraft) -> Sheet {
    let jobs: Vec<_> = draft.jobs().collect();
    let bar = progress::bar("Making puzzles", jobs.len() as u64);
    jobs.into_par_iter().for_each(|job| {
        job();
        bar.inc(1);
    });
    draft.finish()
}

/// Warns of whatever the maker should know, and fails if there is no puzzle at all.
fn warn(name: &str, sheet: &Sheet) -> Result<()> {
    for warning in sheet.warnings() {
        if sheet.entries().is_empty() {
            bail!("{name}: {warning}");
        }
        let ending = if warning.is_left_out() { " (left out)" } else { "" };
        note(format_args!("warning: {name}: {warning}{ending}"));
    }
    Ok(())
}
