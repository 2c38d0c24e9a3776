//! `parlor hangman rate`.

use std::path::PathBuf;

use anyhow::Result;
use hangman_core::{Difficulty, Rating};
use serde::Serialize;

use super::words::Language;
use crate::output::Output;
use crate::table::{Align, Table};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pack: a word list, CSV, KVTML, JSON or a workbook
    file: PathBuf,
    #[command(flatten)]
    language: Language,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    puzzles: Vec<Rated<'a>>,
    skipped: Vec<Skipped>,
}

#[derive(Serialize)]
struct Rated<'a> {
    answer: &'a str,
    category: Option<&'a str>,
    clue: Option<&'a str>,
    #[serde(flatten)]
    rating: Rating,
}

#[derive(Serialize)]
struct Skipped {
    line: usize,
    reason: String,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let pack = self.language.read(&self.file, &self.language.alphabet())?;
        let puzzles = pack.puzzles().iter().zip(pack.ratings()).map(|(puzzle, rating)| Rated {
            answer: puzzle.answer(),
            category: puzzle.category(),
            clue: puzzle.clue(),
            rating,
        });
        let skipped = pack.skipped().iter();
        let skipped = skipped.map(|s| Skipped { line: s.line, reason: s.reason.to_string() });
        let report = Report { puzzles: puzzles.collect(), skipped: skipped.collect() };
        if self.json { output.json(&report) } else { report.print(output) }
    }
}

impl Report<'_> {
    fn print(&self, output: &mut Output) -> Result<()> {
        let mut table = Table::new([
            ("Difficulty", Align::Left),
            ("Score", Align::Right),
            ("Misses", Align::Right),
            ("Rarity", Align::Right),
            ("Category", Align::Left),
            ("Puzzle", Align::Left),
        ]);
        for Rated { answer, category, rating, .. } in &self.puzzles {
            let rarity = rating.rarity().map_or("-".into(), |rarity| rarity.to_string());
            let category = category.unwrap_or("-");
            table.row([
                &rating.difficulty(),
                &rating.score(),
                &rating.misses(),
                &rarity,
                &category,
                answer,
            ]);
        }
        output.line(table)?;

        let counts = Difficulty::ALL.iter().map(|&difficulty| {
            let count = self.puzzles.iter().filter(|p| p.rating.difficulty() == difficulty).count();
            format!("{count} {difficulty}")
        });
        output.line(format_args!("\n{}", counts.collect::<Vec<_>>().join(", ")))?;
        if self.puzzles.iter().all(|puzzle| puzzle.rating.rarity().is_none()) {
            output
                .line("Rated by letters alone: how common a word is is known only for English.")?;
        }
        for Skipped { line, reason } in &self.skipped {
            output.line(format_args!("Skipped line {line}: {reason}"))?;
        }
        Ok(())
    }
}
