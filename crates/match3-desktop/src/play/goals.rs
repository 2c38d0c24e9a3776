//! A puzzle's goals: in one column while they are few, and in a grid when they are many.

use eframe::egui::{Rect, pos2, vec2};
use match3_core::{Board, GoalKind};
use match3_ui::Icon;

use crate::ui::{Stage, Type, band, theme};
use crate::words::{Words, fill};

pub fn show(stage: &Stage, room: Rect, board: &Board, goals: &[(GoalKind, u64)]) {
    let columns: usize = match goals.len() {
        ..=4 => 1,
        5..=12 => 2,
        _ => 3,
    };
    let rows = goals.len().div_ceil(columns);
    let pitch =
        vec2((room.width() + 4.0) / columns as f32, (room.height() / rows as f32).min(112.0));
    for (place, &(kind, remaining)) in goals.iter().enumerate() {
        let corner = room.min + pitch * vec2((place % columns) as f32, (place / columns) as f32);
        goal(stage, Rect::from_min_size(corner, pitch - vec2(4.0, 4.0)), board, kind, remaining);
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

fn goal(stage: &Stage, rect: Rect, board: &Board, kind: GoalKind, remaining: u64) {
    let name = name(stage.words, kind);
    stage.well(rect, (rect.height() / 3.0).min(14.0));
    let aside = (rect.width() * 0.4).min(76.0);
    let size = (rect.height() * 0.86).min(aside - 4.0).min(56.0);
    stage.goal(board, kind, pos2(rect.left() + aside / 2.0 + 1.0, rect.center().y), size);
    let mut count = rect.with_min_x(rect.left() + aside - 2.0).shrink2(vec2(3.0, 0.0));
    // The picture cannot say whether a special is to be made or fired.
    let needs_name = matches!(kind, GoalKind::Made(_) | GoalKind::Fired(_) | GoalKind::Pairs);
    let short = if rect.width() < 120.0 { name.split(':').next().unwrap_or(&name) } else { &name };
    if rect.height() > 70.0 {
        stage.caption(band(count, rect.height() / 2.0 - 32.0, 22.0), short, Type::new(16.0).soft());
        count.min.y += 22.0;
    } else if needs_name && rect.height() > 34.0 {
        stage.caption(band(count, 2.0, 15.0), short, Type::new(12.0).soft());
        count.min.y += 13.0;
    }
    let size = (count.height() * 0.72).min(30.0).round();
    if remaining == 0 {
        stage.icon(Icon::Tick, count.center(), size, theme::MINT);
    } else {
        stage.caption(count, &stage.words.number(remaining), Type::new(size));
    }
    stage.describe(rect, &format!("{name}: {remaining}"));
    if (rect.height() <= 70.0 || short != name) && stage.ui.rect_contains_pointer(rect) {
        stage.shout(rect.center_top() - vec2(0.0, 6.0), &name, Type::new(16.0).gold(), 1.0, 1.0);
    }
}
