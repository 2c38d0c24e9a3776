//! `parlor cryptoquote make`.

mod listing;
mod recipe;
mod worksheet;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use cryptoquote_core::{Generator, Quotations};
use rayon::prelude::*;

use crate::output::{Output, note};
use crate::target::Force;
use crate::{input, progress};
use recipe::{Made, Recipe};

/// The most quotations in one run, as each is solved to look for a second reading.
const MAX_PUZZLES: usize = 10_000;
/// The most characters in all of them, which bounds the size of a worksheet.
const MAX_CHARACTERS: usize = 2_000_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A quotation a line, each with an optional " -- Author"; or a fortune file; or CSV
    file: PathBuf,
    /// The same seed and file give the same puzzles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write a worksheet to print, with the answers on a page of their own
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// The worksheet's heading
    #[arg(long, value_name = "TEXT", default_value = "Cryptoquotes", requires = "html")]
    title: String,
    /// Print each puzzle's answer and key under it
    #[arg(long)]
    answers: bool,
    /// Print one JSON object a line, with the answer and the key
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    recipe: Recipe,
}

pub fn run(args: &Args, output: &mut Output) -> Result<()> {
    let inputs = [&args.file].into_iter().chain(&args.recipe.model);
    let sheet = args.html.as_ref().map(|path| args.force.target(path, worksheet::KIND, inputs));
    let sheet = sheet.transpose()?;
    let name = input::name(&args.file);
    let quotations = input::read(&args.file, |bytes| read_within_limits(&name, bytes))?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let puzzles = keep_the_made(&name, make_each(&quotations, &args.recipe, seed)?)?;
    if let Some(sheet) = &sheet {
        worksheet::write(sheet, &args.title, &puzzles, seed)?;
    }
    if args.seed.is_none() {
        note(format_args!("To make these puzzles again, add --seed {seed}"));
    }
    for (number, made) in (1..).zip(&puzzles) {
        if args.json {
            output.json(&listing::json(number, made))?;
        } else {
            output.line(listing::text(number, made, args.answers))?;
        }
    }
    Ok(())
}

fn read_within_limits(name: &str, bytes: &[u8]) -> Result<Quotations> {
    let quotations = Quotations::from_file(name, bytes)?;
    let characters: usize = quotations.iter().map(|it| it.text().chars().count()).sum();
    ensure!(
        quotations.count() <= MAX_PUZZLES && characters <= MAX_CHARACTERS,
        "one run takes at most {MAX_PUZZLES} quotations and {MAX_CHARACTERS} characters; split the file"
    );
    Ok(quotations)
}

/// For each quotation its puzzle, or else the line and the cause of there being none.
fn make_each(
    quotations: &Quotations,
    recipe: &Recipe,
    seed: u64,
) -> Result<Vec<Result<Made, String>>> {
    let maker = recipe.maker()?;
    let repeats: BTreeMap<_, _> =
        quotations.duplicates().into_iter().map(|it| (it.number, it)).collect();
    let numbered: Vec<_> = (1..).zip(quotations.iter()).collect();
    let bar = progress::bar("Making puzzles", numbered.len() as u64);
    let puzzles = numbered.into_par_iter().map(|(number, quotation)| {
        bar.inc(1);
        if let Some(duplicate) = repeats.get(&number) {
            return Err(duplicate.to_string());
        }
        // A stream for each, so that solving one puzzle tells nothing of the next one's key.
        let mut generator = Generator::with_stream(seed, number as u64);
        let line = quotations.line_of(number).unwrap_or_default();
        maker.make(quotation, line, &mut generator).map_err(|error| format!("line {line}: {error}"))
    });
    Ok(puzzles.collect())
}

/// Warns of whatever the maker should know, and fails if there is no puzzle at all.
fn keep_the_made(name: &str, results: Vec<Result<Made, String>>) -> Result<Vec<Made>> {
    if let [Err(cause), rest @ ..] = &results[..]
        && rest.iter().all(Result::is_err)
    {
        bail!("{name}: {cause}");
    }
    let mut puzzles = Vec::new();
    for result in results {
        match result {
            Err(cause) => note(format_args!("warning: {name}: {cause} (left out)")),
            Ok(made) => {
                if let Some(other) = &made.second_reading {
                    let (line, number) = (made.line, puzzles.len() + 1);
                    note(format_args!(
                        "warning: {name}: line {line}: puzzle {number} has a second reading: {other}"
                    ));
                }
                puzzles.push(made);
            }
        }
    }
    Ok(puzzles)
}
