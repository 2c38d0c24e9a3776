//! `parlor match3 playtest`.

mod board;
mod chart;
mod json;
mod page;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use match3_core::{Level, Report, WinRate};

use super::LevelFile;
use super::figures::counted;
use super::tester::{Limits, Options};
use crate::output::Output;
use crate::target::Force;

/// The steps from none to twice a level's limit, for a bot that needs a playtest at each.
const COSTLY_STEPS: u32 = 8;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Level files
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// Also write a page with boards and charts, for which other move limits are played too
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

/// A level that has been played.
struct Tested {
    source: LevelFile,
    report: Report,
    /// The win rate at each of some move limits, from the lowest. Only a page needs it.
    curve: Vec<(u32, WinRate)>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let html = self.html.as_ref().map(|path| self.force.target(path, page::KIND, &self.levels));
        let html = html.transpose()?;
        let sources: Vec<_> =
            self.levels.iter().map(|path| LevelFile::read(path)).collect::<Result<_>>()?;
        let tester = self.options.tester()?;

        let mut levels = Vec::new();
        for source in sources {
            let mut limits = Limits::new(&tester, &source.level);
            let limit = source.level.moves();
            let report = limits.report(limit)?.clone();
            let curve = if self.html.is_some() { curve(&mut limits, limit)? } else { Vec::new() };
            levels.push(Tested { source, report, curve });
        }
        // Both are tried, so that a closed pipe does not cost the page, nor a full disk the table.
        let written = html.iter().try_for_each(|target| page::write(target, &tester, &levels));
        let printed = if self.json {
            levels.iter().try_for_each(|level| output.json(&json::line(&tester, level)))
        } else {
            text::print(output, &tester, &levels).map_err(Into::into)
        };
        written.and(printed)?;
        let moves = levels.iter().map(|level| level.report.moves().total()).sum();
        let charts = if self.html.is_some() { ", and more for the page," } else { "" };
        tester.note_time(format_args!("Played {}{charts}", counted(moves, "move")));
        Ok(())
    }
}

fn curve(limits: &mut Limits<'_>, limit: u32) -> Result<Vec<(u32, WinRate)>> {
    let most = 2 * limit;
    let steps = if limits.lower_ones_are_free() { most } else { COSTLY_STEPS };
    // From the highest, whose playtest may answer for the rest.
    let points = (1..=steps).rev().map(|step| (most * step / steps).clamp(1, Level::MAX_MOVES));
    let mut curve: Vec<_> =
        points.map(|moves| Ok((moves, limits.win_rate(moves)?))).collect::<Result<_>>()?;
    curve.dedup();
    curve.reverse();
    Ok(curve)
}

/// The share of its goals that an average lost game did, if any game was lost.
fn losses_reached(report: &Report) -> Option<f64> {
    let shares = report.goals().iter().map(|goal| goal.share_done());
    Some(shares.sum::<Option<f64>>()? / report.goals().len() as f64)
}
