//! The levels of each mode: completed ones bright, the others dark.

use eframe::egui::{Rect, Vec2, vec2};
use match3_core::{LevelEntry, LevelState, Mode, Profile};
use match3_ui::Icon;

use super::{Go, page};
use crate::launch::{Launch, MODES, level_count, next_level};
use crate::ui::{Button, Stage, Tone, Type, band, theme};
use crate::words::fill;

const COLUMNS: u32 = 6;
/// How many levels are shown at once.
const SHEET: u32 = 30;

pub fn show(
    stage: &Stage,
    profile: &Profile,
    mode: &mut Mode,
    sheet: &mut Option<u32>,
) -> Option<Go> {
    let words = stage.words;
    let (panel, mut go) = page(stage, words.levels, vec2(900.0, 590.0));
    let chosen = MODES.iter().position(|each| each == mode).unwrap_or(0);
    if let Some(pressed) =
        stage.tabs(band(panel, 0.0, 50.0), &MODES.map(|mode| words.mode(mode)), chosen)
    {
        (*mode, *sheet) = (MODES[pressed], None);
    }

    let furthest = (next_level(profile, *mode) - 1) / SHEET;
    let shown = sheet.unwrap_or(furthest);
    let floor = band(panel, 66.0, 432.0);
    let pitch = floor.size() / vec2(COLUMNS as f32, (SHEET / COLUMNS) as f32);
    let entries =
        profile.levels(*mode).take(level_count(*mode) as usize).skip((shown * SHEET) as usize);
    for (entry, place) in entries.zip(0..SHEET) {
        let corner = floor.min + pitch * vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32);
        if tile(stage, Rect::from_min_size(corner, pitch).shrink2(vec2(7.0, 5.0)), entry) {
            go = Some(Go::Launch(Launch::Level(*mode, entry.level)));
        }
    }

    let footer = band(panel, 502.0, 42.0);
    let count = format!("{}: {}", words.levels_completed, profile.levels_completed(*mode));
    stage.label(footer.shrink2(vec2(7.0, 0.0)), count, Type::new(18.0).soft().left());
    if *mode == Mode::Puzzle {
        stage.lives(footer.center(), 34.0, profile.lives());
    }
    // Puzzles are few enough to look through, locked or not.
    let last = if *mode == Mode::Puzzle { (level_count(*mode) - 1) / SHEET } else { furthest };
    if last > 0 {
        let arrow = |from_right| {
            Rect::from_min_size(footer.right_top() - vec2(from_right, 0.0), Vec2::splat(42.0))
        };
        if stage
            .button(arrow(100.0), Button::new(words.earlier).icon(Icon::Back).enabled(shown > 0))
        {
            *sheet = Some(shown - 1);
        }
        if stage
            .button(arrow(49.0), Button::new(words.later).icon(Icon::Next).enabled(shown < last))
        {
            *sheet = Some(shown + 1);
        }
    }
    go
}

/// Returns whether it was clicked.
fn tile(stage: &Stage, rect: Rect, entry: LevelEntry) -> bool {
    let words = stage.words;
    let (tone, state, icon) = match entry.state {
        LevelState::Completed => (Tone::Gold, words.completed, Icon::Tick),
        LevelState::Open => (Tone::Quiet, words.open, Icon::Play),
        _ => (Tone::Off, words.locked, Icon::Lock),
    };
    let name = format!("{}: {state}", fill(words.level_number, entry.level));
    let (face, clicked) = stage.blank_button(rect, &name, tone);
    if entry.state == LevelState::Open {
        stage.outline(face, 16.0, 2.0, theme::MINT);
    }
    stage.caption(
        band(face, 3.0, 40.0),
        &entry.level.to_string(),
        Type::new(30.0).colour(tone.ink()),
    );
    let below = face.center_bottom() - vec2(0.0, 18.0);
    if entry.stars > 0 {
        stage.painter().rect_filled(
            Rect::from_center_size(below, vec2(82.0, 26.0)),
            13.0,
            tone.ink(),
        );
        stage.stars(below, 22.0, entry.stars);
    } else {
        stage.icon(icon, below, 18.0, tone.ink());
    }
    clicked
}
