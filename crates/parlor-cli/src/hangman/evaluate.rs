//! `parlor hangman evaluate`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use hangman_core::{Hangman, Puzzle, Rules, Setup, Solver, Status};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::words::{self, Language};
use super::{Strategy, USUAL_LIVES};
use crate::output::{self, Output};
use crate::progress;
use crate::table::{Align, Table};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The words that the solver knows: a list, CSV, KVTML, JSON or a workbook
    #[arg(long, value_name = "FILE")]
    words: PathBuf,
    /// The answers to play, which the solver need not know [default: every word]
    #[arg(long, value_name = "FILE")]
    secrets: Option<PathBuf>,
    /// The number of misses that loses a game
    #[arg(long, value_name = "N", default_value_t = USUAL_LIVES)]
    lives: u32,
    /// How to choose letters
    #[arg(long, value_enum, default_value_t = Strategy::Best)]
    strategy: Strategy,
    #[command(flatten)]
    language: Language,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    strategy: Strategy,
    lives: u32,
    #[serde(flatten)]
    all: Tally,
    by_length: Vec<LengthReport>,
}

#[derive(Serialize)]
struct LengthReport {
    length: usize,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Default, Serialize)]
struct Tally {
    words: u64,
    won: u64,
    lost: u64,
    misses: u64,
    #[serde(skip)]
    slowest: Duration,
}

struct Player<'a> {
    solver: &'a Solver,
    strategy: Strategy,
    progress: ProgressBar,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let rules = Rules::default().with_lives(self.lives)?;
        let known = self.language.read_and_remark(&self.words, &self.language.alphabet())?;
        let secrets = match &self.secrets {
            Some(path) => self.language.read_and_remark(path, known.alphabet())?,
            None => known.clone(),
        };
        let solver = words::solver(&known, &self.words)?;

        let started = Instant::now();
        let mut by_length = BTreeMap::<_, Vec<_>>::new();
        for secret in secrets.puzzles() {
            by_length.entry(secret.blanks()).or_default().push(secret);
        }
        let progress = progress::bar("Playing", secrets.puzzles().len() as u64);
        let player = Player { solver: &solver, strategy: self.strategy, progress };
        let start = |secret: &Puzzle| Hangman::new(Setup::new(secret.clone()).with_rules(rules), 0);
        let by_length: Vec<_> = by_length
            .into_par_iter()
            .map(|(length, secrets)| LengthReport {
                length,
                tally: player.play(secrets.into_iter().map(start).collect()),
            })
            .collect();
        drop(player);

        let all = by_length.iter().fold(Tally::default(), |all, length| all.plus(&length.tally));
        let (took, slowest) = (started.elapsed(), all.slowest);
        let report = Report { strategy: self.strategy, lives: self.lives, all, by_length };
        if self.json { output.json(&report) } else { report.print(output) }?;
        output::note(format_args!("Took {took:.1?}; the slowest suggestion took {slowest:.1?}"));
        Ok(())
    }
}

impl Player<'_> {
    /// Plays games that have had the same guesses to their ends. The solver sees only a view, so
    /// it is asked once for all the games that look alike.
    fn play(&self, games: Vec<Hangman>) -> Tally {
        let mut tally = Tally::default();
        let mut open = vec![games];
        while let Some(games) = open.pop() {
            let mut by_board = BTreeMap::<_, Vec<_>>::new();
            for game in games {
                let view = game.view();
                by_board
                    .entry((view.board().to_owned(), view.lives_left()))
                    .or_default()
                    .push(game);
            }
            for mut alike in by_board.into_values() {
                let (view, started) = (alike[0].view(), Instant::now());
                let suggestion = self.solver.suggest(&view, self.strategy.into());
                tally.slowest = tally.slowest.max(started.elapsed());
                if suggestion.is_some_and(|s| alike.iter_mut().all(|g| g.guess(s.letter).is_ok())) {
                    open.push(alike);
                } else {
                    tally.count(alike.len() as u64, view.status(), view.misses().len() as u64);
                    self.progress.inc(alike.len() as u64);
                }
            }
        }
        tally
    }
}

impl Tally {
    /// A game in which the solver has run out of letters is lost.
    fn count(&mut self, games: u64, status: Status, misses: u64) {
        self.words += games;
        self.misses += games * misses;
        *if status == Status::Won { &mut self.won } else { &mut self.lost } += games;
    }

    fn plus(self, other: &Self) -> Self {
        Self {
            words: self.words + other.words,
            won: self.won + other.won,
            lost: self.lost + other.lost,
            misses: self.misses + other.misses,
            slowest: self.slowest.max(other.slowest),
        }
    }
}

impl Report {
    fn print(&self, output: &mut Output) -> Result<()> {
        let headings = ["Letters", "Words", "Lost", "Won", "Misses a word"];
        let mut table = Table::new(headings.map(|heading| (heading, Align::Right)));
        let rows = self.by_length.iter().map(|row| (row.length.to_string(), &row.tally));
        for (label, tally) in rows.chain([("all".into(), &self.all)]) {
            let per_word = |count: u64| count as f64 / tally.words as f64;
            let won = format!("{:.1}%", 100.0 * per_word(tally.won));
            let misses = format!("{:.2}", per_word(tally.misses));
            table.row([&label, &tally.words, &tally.lost, &won, &misses]);
        }
        Ok(output.line(table)?)
    }
}
