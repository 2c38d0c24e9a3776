//! A puzzle's goals: in one line while they are few, and in a grid when they are many.

use eframe::egui::{Rect, pos2, vec2};
use match3_core::{Board, GoalKind};
use match3_ui::Icon;

use crate::ui::{Stage, Type, band, cells, theme};
use crate::words::{Words, fill};

/// The columns and rows that so many goals take on the upright stage.
pub fn upright_shape(count: usize) -> [usize; 2] {
    let rows = count.div_ceil(if count <= 8 { 4 } else { 5 });
    [count.div_ceil(rows.max(1)), rows]
}

pub fn show(stage: &Stage, room: Rect, board: &Board, goals: &[(GoalKind, u64)]) {
    let columns: usize = match goals.len() {
        ..=4 => 1,
        5..=12 => 2,
        _ => 3,
    };
    let shape = stage.either([columns, goals.len().div_ceil(columns)], upright_shape(goals.len()));
    let room = band(room, 0.0, room.height().min(112.0 * shape[1] as f32) - 4.0);
    let mut tip = None;
    for (&(kind, remaining), place) in goals.iter().zip(cells(room, shape, 4.0)) {
        let is_named = goal(stage, place, board, kind, remaining);
        if !is_named && stage.points_at(place) {
            tip = Some((place.center_top() - vec2(0.0, 12.0), name(stage.words, kind)));
        }
    }
    if let Some((centre, name)) = tip {
        stage.tip(centre, &name);
    }
}

fn name(words: &Words, kind: GoalKind) -> String {
    match kind {
        GoalKind::Score => words.points_to_go.to_owned(),
        GoalKind::Collect(_) => words.gems.to_owned(),
        GoalKind::Jelly => words.jelly.to_owned(),
        GoalKind::Crates => words.crates.to_owned(),
        GoalKind::Items => words.crowns.to_owned(),
        GoalKind::Element(name) => words.thing(name),
        GoalKind::Made(name) => fill(words.to_make, words.thing(name).to_lowercase()),
        GoalKind::Fired(name) => fill(words.to_fire, words.thing(name).to_lowercase()),
        GoalKind::Pairs => words.pairs.to_owned(),
        other => other.to_string(),
    }
}

/// Returns whether there was room for all of its name.
fn goal(stage: &Stage, rect: Rect, board: &Board, kind: GoalKind, remaining: u64) -> bool {
    let name = name(stage.words, kind);
    stage.well(rect, (rect.height() / 3.0).min(14.0));
    // Upright, a wide goal keeps its picture and its count together in its middle.
    let (whole, rect) =
        (rect, rect.shrink2(vec2(stage.either(0.0, (rect.width() - 130.0).max(0.0) / 2.0), 0.0)));
    let aside = (rect.width() * 0.4).min(stage.either(76.0, 44.0));
    let size = (rect.height() * 0.86).min(aside - 4.0).min(56.0);
    stage.goal(board, kind, pos2(rect.left() + aside / 2.0 + 1.0, rect.center().y), size);
    let mut count = rect.with_min_x(rect.left() + aside - 2.0).shrink2(vec2(3.0, 0.0));
    // The picture cannot say whether a special is to be made or fired.
    let needs_name = matches!(kind, GoalKind::Made(_) | GoalKind::Fired(_) | GoalKind::Pairs);
    let is_narrow = rect.width() < 120.0 || stage.is_portrait();
    let short = if is_narrow { name.split(':').next().unwrap_or(&name) } else { &name };
    if rect.height() > 70.0 {
        stage.caption(band(count, rect.height() / 2.0 - 32.0, 22.0), short, Type::new(16.0).soft());
        count.min.y += 22.0;
    } else if needs_name && rect.height() > 33.0 {
        stage.caption(band(count, 2.0, 15.0), short, Type::new(12.0).soft());
        count.min.y += 13.0;
    }
    let size = (count.height() * 0.72).min(stage.either(30.0, 22.0)).round();
    if remaining == 0 {
        stage.icon(Icon::Tick, count.center(), size, theme::MINT);
    } else {
        stage.caption(count, &stage.words.number(remaining), Type::new(size));
    }
    stage.describe(whole, &format!("{name}: {remaining}"));
    rect.height() > 70.0 && short == name
}
