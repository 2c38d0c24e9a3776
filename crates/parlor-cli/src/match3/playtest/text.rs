//! A playtest for a terminal.

use std::io;

use match3_core::{Diagnosis, Distribution, Report, WinRate};

use super::{Tested, heat, losses_reached};
use crate::match3::figures::{causes, grouped, interval, or_dash, percent, short_limit};
use crate::match3::tester::Tester;
use crate::output::Output;
use crate::table::Align::{Left, Right};
use crate::table::Table;

/// The most bars in a histogram.
const BARS: u32 = 10;
const LONGEST_BAR: u64 = 40;
const WORST_CELLS: usize = 5;

/// Prints a row for each level, and for a single level its details too.
pub fn print(output: &mut Output, tester: &Tester, levels: &[Tested]) -> io::Result<()> {
    output.line(format_args!("{tester}\n\n{}", overview(levels)))?;
    let [Tested { diagnosis, .. }] = levels else { return Ok(()) };
    let report = diagnosis.report();
    output.line(format_args!("\n{}\n\n{}", histogram(report), spreads(report)))?;
    if report.win_rate().wins() < report.games() {
        output.line(format_args!("\n{}", goals(report)))?;
    }
    let [one, two, three] = report.stars().map(grouped);
    output.line(format_args!("\nwins with 1, 2 and 3 stars: {one} / {two} / {three}"))?;
    if report.stuck() > 0 {
        output.line(format_args!("games stuck without a move: {}", grouped(report.stuck())))?;
    }
    if diagnosis.losses() > 0 {
        output.line(format_args!("\n{}", losses(diagnosis)))?;
    }
    if !diagnosis.worst_cells().is_empty() {
        output.line(format_args!("\n{}\n\n{}", heat::text(diagnosis), worst_cells(diagnosis)))?;
    }
    Ok(())
}

fn overview(levels: &[Tested]) -> Table<9> {
    let mut table = Table::new([
        ("level", Left),
        ("limit", Right),
        ("win rate", Right),
        ("95% interval", Right),
        ("score", Right),
        ("shuffles", Right),
        ("losses reached", Right),
        ("won on move", Left),
        ("lost by", Left),
    ]);
    for Tested { source, diagnosis, .. } in levels {
        let report = diagnosis.report();
        table.row([
            &source.title,
            &short_limit(&source.level),
            &percent(report.win_rate().share()),
            &interval(report.win_rate()),
            &or_dash(report.scores().percentile(50).map(grouped)),
            &format!("{:.2}", report.shuffles_per_game()),
            &or_dash(losses_reached(report).map(percent)),
            &sparkline(report),
            &or_dash(causes(diagnosis)),
        ]);
    }
    if levels.len() > 1 {
        let all: WinRate = levels.iter().map(|level| level.report().win_rate()).sum();
        let (share, interval) = (percent(all.share()), interval(all));
        table.row([&"all levels", &"", &share, &interval, &"", &"", &"", &"", &""]);
    }
    table
}

/// The first move, the last move and the wins of each of some equal spans up to the limit, or
/// to the longest win if boosters made that longer.
fn spans(report: &Report) -> impl Iterator<Item = (u32, u32, u64)> {
    let longest = report.winning_moves().percentile(100).unwrap_or(0) as u32;
    let limit = report.level().moves().max(longest);
    let width = limit.div_ceil(BARS);
    // Counted back from the limit, so that only the first span, where few games end, can be short.
    (0..limit.div_ceil(width)).rev().map(move |back| {
        let last = limit - back * width;
        let before = last.saturating_sub(width);
        (before + 1, last, report.won_within(last).wins() - report.won_within(before).wins())
    })
}

fn sparkline(report: &Report) -> String {
    const HEIGHTS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let most = spans(report).map(|(.., wins)| wins).fold(1, u64::max);
    spans(report).map(|(.., wins)| HEIGHTS[(wins * 8).div_ceil(most) as usize]).collect()
}

fn histogram(report: &Report) -> Table<3> {
    let label =
        |first, last| if first == last { format!("{last}") } else { format!("{first}–{last}") };
    let mut rows: Vec<_> = spans(report)
        .skip_while(|&(.., wins)| wins == 0)
        .map(|(first, last, wins)| (label(first, last), wins, "█"))
        .collect();
    rows.push(("lost".into(), report.games() - report.win_rate().wins(), "░"));
    let most = rows.iter().map(|&(_, games, _)| games).fold(1, u64::max);
    let mut table = Table::new([("won on move", Right), ("games", Right), ("", Left)]);
    for (label, games, block) in rows {
        let bar = block.repeat((games * LONGEST_BAR).div_ceil(most) as usize);
        table.row([&label, &grouped(games), &bar]);
    }
    table
}

fn spreads(report: &Report) -> Table<5> {
    let mut table = Table::new([
        ("", Left),
        ("mean", Right),
        ("10%", Right),
        ("median", Right),
        ("90%", Right),
    ]);
    for (label, values) in [
        ("moves used", report.moves()),
        ("moves of wins", report.winning_moves()),
        ("score", report.scores()),
        ("score of wins", report.winning_scores()),
    ] {
        let [low, median, high] = [10, 50, 90].map(|p| or_dash(values.percentile(p).map(grouped)));
        table.row([&label, &mean(values), &low, &median, &high]);
    }
    table
}

fn goals(report: &Report) -> Table<5> {
    let mut table = Table::new([
        ("goal", Left),
        ("target", Right),
        ("missed in", Right),
        ("left in a loss", Right),
        ("losses reached", Right),
    ]);
    for goal in report.goals() {
        table.row([
            &goal.kind(),
            &grouped(goal.target().into()),
            &grouped(goal.missed()),
            &mean(goal.remaining()),
            &or_dash(goal.share_done().map(percent)),
        ]);
    }
    table
}

fn losses(diagnosis: &Diagnosis) -> Table<3> {
    let mut table = Table::new([("cause of loss", Left), ("games", Right), ("of losses", Right)]);
    for (loss, games) in diagnosis.causes() {
        table.row([&loss, &grouped(games), &percent(heat::share(diagnosis, games))]);
    }
    table
}

fn worst_cells(diagnosis: &Diagnosis) -> Table<5> {
    let mut table = Table::new([
        ("cell", Left),
        ("left in", Right),
        ("of losses", Right),
        ("all that was left in", Right),
        ("with", Left),
    ]);
    for cell in diagnosis.worst_cells().into_iter().take(WORST_CELLS) {
        table.row([
            &cell,
            &grouped(diagnosis.left_at(cell)),
            &percent(heat::share(diagnosis, diagnosis.left_at(cell))),
            &grouped(diagnosis.left_alone_at(cell)),
            &heat::names(diagnosis, cell),
        ]);
    }
    table
}

fn mean(values: &Distribution) -> String {
    let show =
        |mean: f64| if mean < 1000.0 { format!("{mean:.1}") } else { grouped(mean.round() as u64) };
    or_dash(values.mean().map(show))
}
