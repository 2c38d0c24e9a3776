//! A playtest for a spreadsheet.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};
use match3_core::Loss;
use parlor_files::{Kind, Target};
use serde_json::Value;

use super::{Tested, losses_reached};
use crate::match3::figures::task;
use crate::match3::tester::Tester;
use crate::output::one_line;

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub const KIND: Kind = Kind::new("playtest sheet", |bytes| {
    let headings = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes());
    headings.is_some_and(|it| it.starts_with(b"level,file,task,bot,"))
});

pub fn write(target: &Target, tester: &Tester, levels: &[Tested]) -> Result<()> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK.as_bytes()));
    for (place, level) in levels.iter().enumerate() {
        let row = row(tester, level)?;
        if place == 0 {
            writer.write_record(row.iter().map(|(heading, _)| heading))?;
        }
        writer.write_record(row.iter().map(|(_, value)| field(value)))?;
    }
    Ok(target.write(&writer.into_inner()?)?)
}

fn row(tester: &Tester, tested: &Tested) -> Result<Vec<(&'static str, Value)>> {
    let (Tested { source, diagnosis, .. }, report) = (tested, tested.report());
    let (method, rate) = (serde_json::to_value(tester.method())?, report.win_rate());
    let rounded = |share: f64| (share * 10_000.0).round() / 10_000.0;
    let lost_by = |cause| diagnosis.causes().iter().find(|it| it.0 == cause).map_or(0, |it| it.1);
    let worst = diagnosis.worst_cells().first().copied();

    let mut row: Vec<(_, Value)> = vec![
        ("level", source.title.as_str().into()),
        ("file", source.file.as_str().into()),
        ("task", task(&source.level).into()),
    ];
    let keys = ["bot", "budget", "skill", "boosters", "games", "seed"];
    row.extend(keys.map(|key| (key, method[key].clone())));
    row.extend([
        ("boosters_ignored", tester.ignores_boosters(&source.level).into()),
        ("move_limit", source.level.moves().into()),
        ("seconds", source.level.seconds().into()),
        ("wins", rate.wins().into()),
        ("win_rate", rounded(rate.share()).into()),
        ("win_rate_low", rounded(rate.interval().0).into()),
        ("win_rate_high", rounded(rate.interval().1).into()),
        ("one_star", report.stars()[0].into()),
        ("two_stars", report.stars()[1].into()),
        ("three_stars", report.stars()[2].into()),
        ("median_score", report.scores().percentile(50).into()),
        ("median_winning_moves", report.winning_moves().percentile(50).into()),
        ("shuffles_per_game", rounded(report.shuffles_per_game()).into()),
        ("losses_reached", losses_reached(report).map(rounded).into()),
        ("lost_by_moves", lost_by(Loss::OutOfMoves).into()),
        ("lost_by_time", lost_by(Loss::OutOfTime).into()),
        ("lost_by_countdown", lost_by(Loss::Countdown).into()),
        ("stuck", lost_by(Loss::Stuck).into()),
        ("worst_cell", worst.map(|cell| cell.to_string()).into()),
        ("worst_cell_losses", worst.map(|cell| diagnosis.left_at(cell)).into()),
    ]);
    Ok(row)
}

/// An apostrophe keeps a spreadsheet from reading text as a formula.
fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let text = one_line(text);
            let is_formula =
                text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            if is_formula { format!("'{text}") } else { text }
        }
        number => number.to_string(),
    }
}
