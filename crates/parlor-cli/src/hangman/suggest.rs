//! `parlor hangman suggest`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hangman_core::{Alphabet, Fits, RankedLetter, Solver, View};
use parlor_english::is_offensive;
use serde::Serialize;

use super::words::{self, Language};
use super::{Strategy, USUAL_LIVES};
use crate::output::Output;

const LETTERS_SHOWN: usize = 8;
const WORDS_SHOWN: usize = 12;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The board, with _ for each hidden letter: s___ or "_a_ __e"
    pattern: String,
    /// The letters that were guessed wrong
    #[arg(long, value_name = "LETTERS", default_value = "", hide_default_value = true)]
    missed: String,
    /// The lives that are left [default: 6 less the missed letters, and at least 1]
    #[arg(long, value_name = "N")]
    lives: Option<u32>,
    /// The words that the answer may be: a list, CSV, KVTML, JSON or a workbook [default: built
    /// in for en, es and de]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// How to choose the letter
    #[arg(long, value_enum, default_value_t = Strategy::Best)]
    strategy: Strategy,
    #[command(flatten)]
    language: Language,
    /// Print JSON, with every letter and every word
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    letter: char,
    lives: u32,
    ranking: Vec<RankedLetter>,
    fits: Vec<Fits<'a>>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let solver = self.solver()?;
        let pattern = close_up(&self.pattern);
        let view = |lives| View::from_pattern(&pattern, &self.missed, lives, solver.alphabet());
        let usual = USUAL_LIVES.saturating_sub(view(1)?.misses().len() as u32).max(1);
        let view = view(self.lives.unwrap_or(usual))?;
        let suggestion = solver
            .suggest(&view, self.strategy.into())
            .context("every letter of the word list has been tried")?;
        let report = Report {
            letter: suggestion.letter,
            lives: view.lives_left(),
            ranking: suggestion.ranking,
            fits: solver.fits(&view),
        };
        let is_english = solver.alphabet().language().is_none_or(|code| code == "en");
        if self.json { output.json(&report) } else { report.print(is_english, output) }
    }

    fn solver(&self) -> Result<Solver> {
        let alphabet = self.language.alphabet();
        if let Some(path) = &self.words {
            return words::solver(&self.language.read_and_remark(path, &alphabet)?, path);
        }
        let language = if alphabet.is_any_script() { &Alphabet::english() } else { &alphabet };
        let is_foreign = |c| language.fold(c).is_empty() && !alphabet.fold(c).is_empty();
        Solver::built_in_for(language).filter(|_| !self.pattern.contains(is_foreign)).context(
            "words are built in for English, Spanish and German; give a list with --words FILE",
        )
    }
}

/// People also write a board as "s _ _ _", with wider gaps between its words.
fn close_up(pattern: &str) -> String {
    if pattern.split_whitespace().any(|word| word.chars().count() > 1) {
        return pattern.into();
    }
    pattern.split("  ").map(|word| word.replace(' ', "")).collect::<Vec<_>>().join(" ")
}

impl Report<'_> {
    fn print(&self, is_english: bool, output: &mut Output) -> Result<()> {
        output.line(self.letter)?;
        let likely = self.ranking.iter().take(LETTERS_SHOWN).filter(|ranked| ranked.chance > 0.005);
        let chances: Vec<_> = likely
            .map(|ranked| format!("{} {:.0}%", ranked.letter, ranked.chance * 100.0))
            .collect();
        output.line(format_args!("Chance of a hit: {}", chances.join(", ")))?;
        for Fits { pattern, words, .. } in &self.fits {
            let inoffensive =
                words.iter().copied().filter(|word| !(is_english && is_offensive(word)));
            let mut shown: Vec<_> = inoffensive.take(WORDS_SHOWN).collect();
            if shown.len() < words.len() {
                shown.push("...");
            }
            let shown = shown.join(", ");
            output.line(match words.len() {
                0 => format!("{pattern}: no listed word fits, so the chances go by spelling"),
                1 => format!("{pattern}: 1 word fits: {shown}"),
                count => format!("{pattern}: {count} words fit: {shown}"),
            })?;
        }
        Ok(())
    }
}
