//! `parlor match3 playtest`.

mod board;
mod chart;
mod heat;
mod json;
mod page;
mod sheet;
mod text;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use match3_core::{Checked, Diagnosis, Level, Match3, Replay, Report, WinRate};
use parlor_files::{Kind, Target};

use super::LevelFile;
use super::figures::counted;
use super::tester::{Options, Tester};
use crate::output::{self, Output};
use crate::target::Force;

const REPLAY: Kind = Kind::new("replay", |bytes| {
    serde_json::from_slice::<Checked<Replay<Match3>>>(bytes)
        .is_ok_and(|it| it.into_result().is_ok())
});

/// The steps from none to twice a level's limit, for a bot that needs a playtest at each.
const COSTLY_STEPS: u32 = 8;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Level files
    #[arg(value_name = "LEVEL", required_unless_present = "built_in")]
    levels: Vec<PathBuf>,
    /// Play the levels that come with Parlor, before any files
    #[arg(long)]
    built_in: bool,
    #[command(flatten)]
    options: Options,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// Also write a page with boards and charts, for which other move limits are played too
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write a row for each level, to open in a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a typical lost game of the one level, for `replay --show`
    #[arg(long, value_name = "FILE")]
    record_loss: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

/// A level that has been played.
struct Tested {
    source: LevelFile,
    diagnosis: Diagnosis,
    /// The win rate at each of some move limits, from the lowest. Only a page needs it.
    curve: Vec<(u32, WinRate)>,
}

impl Tested {
    fn report(&self) -> &Report {
        self.diagnosis.report()
    }
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let [html, csv, loss] = self.targets()?;
        let sources = self.sources()?;
        ensure!(loss.is_none() || sources.len() == 1, "--record-loss is for one level at a time");
        let tester = self.options.tester()?;

        let mut levels = Vec::new();
        for source in sources {
            let diagnosis = tester.diagnose(&source.level)?;
            let curve = html.as_ref().map(|_| curve(&tester, diagnosis.report())).transpose()?;
            levels.push(Tested { source, diagnosis, curve: curve.unwrap_or_default() });
        }
        // All are tried, so that a closed pipe does not cost the page, nor a full disk the table.
        let results = [
            html.iter().try_for_each(|target| page::write(target, &tester, &levels)),
            csv.iter().try_for_each(|target| sheet::write(target, &tester, &levels)),
            loss.iter().try_for_each(|target| record_loss(target, &tester, &levels[0])),
            self.print(output, &tester, &levels),
        ];
        results.into_iter().collect::<Result<()>>()?;
        let moves = levels.iter().map(|level| level.report().moves().total()).sum();
        let charts = if self.html.is_some() { ", and more for the page," } else { "" };
        tester.crew.note_time(format_args!("Played {}{charts}", counted(moves, "move")));
        Ok(())
    }

    fn targets(&self) -> Result<[Option<Target>; 3]> {
        let target = |path: &Option<PathBuf>, kind| {
            path.as_ref().map(|path| self.force.target(path, kind, &self.levels)).transpose()
        };
        let targets = [
            target(&self.html, page::KIND)?,
            target(&self.csv, sheet::KIND)?,
            target(&self.record_loss, REPLAY)?,
        ];
        let given: Vec<_> = targets.iter().flatten().collect();
        for (place, target) in given.iter().enumerate() {
            let is_new = !given[..place].iter().any(|other| other.is_same_file(target));
            ensure!(is_new, "{}: two outputs cannot go to one file", target.path().display());
        }
        Ok(targets)
    }

    fn sources(&self) -> Result<Vec<LevelFile>> {
        let numbers = (1..=Level::shipped_count()).filter(|_| self.built_in);
        let built_in = numbers.filter_map(|number| {
            Some(Ok(LevelFile::new(format!("built-in level {number}"), Level::shipped(number)?)))
        });
        built_in.chain(self.levels.iter().map(|path| LevelFile::read(path))).collect()
    }

    fn print(&self, output: &mut Output, tester: &Tester, levels: &[Tested]) -> Result<()> {
        let caveats = tester.caveats(levels.iter().map(|level| &level.source));
        if self.json {
            caveats.iter().for_each(|caveat| output::note(format_args!("note: {caveat}")));
            return levels.iter().try_for_each(|level| output.json(&json::line(tester, level)));
        }
        text::print(output, tester, levels)?;
        Ok(caveats.iter().try_for_each(|caveat| output.line(format_args!("\n{caveat}")))?)
    }
}

fn record_loss(target: &Target, tester: &Tester, level: &Tested) -> Result<()> {
    let seed = level.diagnosis.typical_loss().with_context(|| {
        format!("{}: not written, as the bot lost no game", target.path().display())
    })?;
    let replay = level.source.level.record(tester.crew.bot(), seed)?;
    Ok(target.write((serde_json::to_string(&replay)? + "\n").as_bytes())?)
}

/// The win rate at limits up to twice the level's own, from as few playtests as give true figures.
fn curve(tester: &Tester, own: &Report) -> Result<Vec<(u32, WinRate)>> {
    let (level, most) = (own.level(), 2 * own.level().moves());
    let play = |moves| anyhow::Ok(tester.diagnose(&level.clone().with_moves(moves)?)?);
    if tester.crew.bot().ignores_move_limit() {
        let most = most.min(Level::MAX_MOVES);
        let longest = play(most)?;
        return Ok((1..=most).map(|moves| (moves, longest.report().won_within(moves))).collect());
    }
    let steps = (1..=COSTLY_STEPS).map(|step| most * step / COSTLY_STEPS);
    let mut limits: Vec<u32> = steps.map(|moves| moves.clamp(1, Level::MAX_MOVES)).collect();
    limits.dedup();
    let win_rate = |moves| match moves {
        _ if moves == level.moves() => Ok((moves, own.win_rate())),
        _ => Ok((moves, play(moves)?.report().win_rate())),
    };
    limits.into_iter().map(win_rate).collect()
}

/// The share of its goals that an average lost game did, if any game was lost.
fn losses_reached(report: &Report) -> Option<f64> {
    let shares = report.goals().iter().map(|goal| goal.share_done());
    Some(shares.sum::<Option<f64>>()? / report.goals().len() as f64)
}
