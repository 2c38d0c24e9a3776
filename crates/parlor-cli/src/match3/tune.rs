//! `parlor match3 tune`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use match3_core::{Diagnosis, Level, Tuned, Tuner};
use parlor_files::Document;
use serde::Serialize;

use super::LevelFile;
use super::figures::{causes, in_units, interval, or_dash, percent, share, short_limit, unit};
use super::tester::{Method, Options, Tester};
use crate::input;
use crate::output::{self, Output};
use crate::table::Align::{Left, Right};
use crate::table::Table;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Level files, which only --write changes
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// The share of games that the bot should win: above 0, and at most 1
    #[arg(long, value_name = "RATE", value_parser = share)]
    win_rate: f64,
    /// Set the limit and the stars in each file, keeping its comments
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    options: Options,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
}

/// A level that has been tuned.
struct Advised {
    source: LevelFile,
    tuned: Tuned,
    /// Of the games at the new limit.
    diagnosis: Diagnosis,
}

#[derive(Serialize)]
struct Advice<'a> {
    level: &'a str,
    file: &'a str,
    #[serde(flatten)]
    method: Method,
    target_win_rate: f64,
    moves: u32,
    seconds: Option<u32>,
    wins: u64,
    win_rate: f64,
    win_rate_interval: (f64, f64),
    stars: Stars,
    written: bool,
}

#[derive(Serialize)]
struct Stars {
    two: u64,
    three: u64,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let tester = self.options.tester()?;
        // A wrong file stops the command before any is changed.
        let opened: Vec<_> =
            self.levels.iter().map(|path| self.open(path)).collect::<Result<_>>()?;
        let mut levels = Vec::new();
        for (source, document) in opened {
            match self.tune(&tester, source, document) {
                Ok(level) => levels.push(level),
                Err(error) if self.levels.len() == 1 => return Err(error),
                Err(error) => output::note(format_args!("error: {error:#}")),
            }
        }
        let printed = self.print(output, &tester, &levels);
        let failed = self.levels.len() - levels.len();
        ensure!(failed == 0, "{failed} of {} levels could not be tuned", self.levels.len());
        printed?;

        levels.iter().for_each(|level| self.warn_if_far(level));
        let caveats = tester.caveats(levels.iter().map(|level| &level.source));
        caveats.iter().for_each(|caveat| output::note(format_args!("note: {caveat}")));
        tester.crew.note_time(if self.write { "Tuned and saved" } else { "Tuned" });
        Ok(())
    }

    fn open(&self, path: &Path) -> Result<(LevelFile, Option<Document>)> {
        if !self.write {
            return Ok((LevelFile::read(path)?, None));
        }
        let name = input::name(path);
        let is_stream = path == Path::new(input::STDIN) || path.exists() && !path.is_file();
        ensure!(!is_stream, "{name}: --write needs a file to change");
        // Opened first, so that it notices any change from before the level is read.
        let document = Document::open(path);
        Ok((LevelFile::read(path)?, Some(document?)))
    }

    fn tune(&self, tester: &Tester, source: LevelFile, file: Option<Document>) -> Result<Advised> {
        let mut tuner = Tuner::new(source.level.clone(), self.win_rate, tester.seeds())?;
        let mut played = Vec::new();
        let tuned = loop {
            let step = tuner.step_with(tester.crew.bot(), u64::MAX, |level, _all_the_seeds| {
                let diagnosis = tester.diagnose(level)?;
                let report = diagnosis.report().clone();
                played.push(diagnosis);
                Ok(report)
            });
            if let Some(tuned) = step.with_context(|| source.file.clone())? {
                break tuned;
            }
        };
        if let Some(mut document) = file {
            if let Some(miss) = self.miss(&tuned) {
                bail!("{}: {miss}, so the file is left as it was", source.file);
            }
            let mut text = match3_core::LevelFile::new(document.contents())?;
            text.set_tuning(tuned.level()).with_context(|| source.file.clone())?;
            document.write(&text.to_bytes())?;
        }
        let is_at_the_limit = |it: &Diagnosis| it.report().level().moves() == tuned.level().moves();
        let diagnosis = played.into_iter().find(is_at_the_limit).context("no games")?;
        Ok(Advised { source, tuned, diagnosis })
    }

    fn print(&self, output: &mut Output, tester: &Tester, levels: &[Advised]) -> Result<()> {
        if self.json {
            return levels.iter().try_for_each(|level| output.json(&self.advice(tester, level)));
        }
        let ([Advised { source, tuned, diagnosis }], 1) = (levels, self.levels.len()) else {
            return Ok(output.line(format_args!("{tester}\n\n{}", overview(levels)))?);
        };
        let (level, [two, three]) = (tuned.level(), tuned.level().star_scores());
        output.line(format_args!("{}: {tester}\n", output::one_line(&source.title)))?;
        output.line(self.neighbours(tuned))?;
        if let Some(causes) = causes(diagnosis) {
            output.line(format_args!("\nlost by: {causes}"))?;
        }
        output.line(format_args!("\n{}s = {}", unit(level), in_units(level, level.moves())))?;
        Ok(output.line(format_args!("stars = {{ two = {two}, three = {three} }}"))?)
    }

    fn advice<'a>(
        &self,
        tester: &Tester,
        Advised { source, tuned, .. }: &'a Advised,
    ) -> Advice<'a> {
        let (rate, [two, three]) = (tuned.win_rate(), tuned.level().star_scores());
        Advice {
            level: &source.title,
            file: &source.file,
            method: tester.method(),
            target_win_rate: self.win_rate,
            moves: tuned.level().moves(),
            seconds: tuned.level().seconds(),
            wins: rate.wins(),
            win_rate: rate.share(),
            win_rate_interval: rate.interval(),
            stars: Stars { two, three },
            written: self.write,
        }
    }

    fn neighbours(&self, tuned: &Tuned) -> Table<4> {
        let (level, nearest): (&Level, _) =
            (tuned.level(), format!("nearest to {}", percent(self.win_rate)));
        let mut table = Table::new([
            (&format!("{}s", unit(level)), Right),
            ("win rate", Right),
            ("95% interval", Right),
            ("", Left),
        ]);
        for &(moves, rate) in tuned.neighbours() {
            let mark = if moves == level.moves() { &nearest } else { "" };
            table.row([&in_units(level, moves), &percent(rate.share()), &interval(rate), &mark]);
        }
        table
    }

    fn warn_if_far(&self, Advised { source, tuned, .. }: &Advised) {
        if let Some(miss) = self.miss(tuned) {
            let file = if self.levels.len() > 1 { format!("{}: ", source.file) } else { "".into() };
            output::note(format_args!("warning: {file}{miss}"));
        }
    }

    /// In words, if the result is more than ten points from the target.
    fn miss(&self, tuned: &Tuned) -> Option<String> {
        let (target, rate) = (self.win_rate, tuned.win_rate().share());
        ((rate - target).abs() > 0.1).then(|| {
            format!("no limit gives {}; the nearest is {}", percent(target), percent(rate))
        })
    }
}

fn overview(levels: &[Advised]) -> Table<8> {
    let mut table = Table::new([
        ("level", Left),
        ("was", Right),
        ("limit", Right),
        ("win rate", Right),
        ("95% interval", Right),
        ("two stars", Right),
        ("three stars", Right),
        ("lost by", Left),
    ]);
    for Advised { source, tuned, diagnosis } in levels {
        let [two, three] = tuned.level().star_scores();
        table.row([
            &source.title,
            &short_limit(&source.level),
            &short_limit(tuned.level()),
            &percent(tuned.win_rate().share()),
            &interval(tuned.win_rate()),
            &two,
            &three,
            &or_dash(causes(diagnosis)),
        ]);
    }
    table
}
