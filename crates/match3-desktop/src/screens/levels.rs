//! The levels of each mode: completed ones bright, the others dark.

use eframe::egui::{Rect, vec2};
use match3_core::{LevelEntry, LevelState, Mode, Profile};
use match3_ui::Icon;

use super::{Go, page};
use crate::launch::{Launch, MODES, level_count, next_level};
use crate::ui::{
    Button, FINGER, Stage, Tone, Type, band, cells, take_bottom, take_right, take_top, theme,
};
use crate::words::fill;

/// How many levels are shown at once.
const SHEET: u32 = 30;

pub fn show(
    stage: &Stage,
    profile: &Profile,
    mode: &mut Mode,
    sheet: &mut Option<u32>,
) -> Option<Go> {
    let words = stage.words;
    let (mut rest, mut go) = page(stage, words.levels, vec2(900.0, 590.0), 600.0);
    let tabs = take_top(&mut rest, stage.either(50.0, 46.0), stage.either(16.0, 6.0));
    let mut footer = take_bottom(&mut rest, stage.either(42.0, FINGER), stage.either(4.0, 6.0));
    let chosen = MODES.iter().position(|each| each == mode).unwrap_or(0);
    if let Some(pressed) = stage.tabs(tabs, &MODES.map(|mode| words.mode(mode)), chosen) {
        (*mode, *sheet) = (MODES[pressed], None);
    }

    let furthest = (next_level(profile, *mode) - 1) / SHEET;
    let shown = sheet.unwrap_or(furthest);
    let places = cells(rest, stage.either([6, 5], [5, 6]), 0.0);
    let entries =
        profile.levels(*mode).take(level_count(*mode) as usize).skip((shown * SHEET) as usize);
    for (entry, place) in entries.zip(places) {
        if tile(stage, place.shrink2(stage.either(vec2(7.0, 5.0), vec2(3.0, 3.0))), entry) {
            go = Some(Go::Launch(Launch::Level(*mode, entry.level)));
        }
    }

    let (middle, side) = (footer.center(), footer.height());
    footer = footer.shrink2(vec2(stage.either(7.0, 3.0), 0.0));
    let [later, earlier] = [(); 2].map(|()| take_right(&mut footer, side, stage.either(9.0, 6.0)));
    if *mode == Mode::Puzzle && stage.is_portrait() {
        let hearts = take_bottom(&mut footer, 22.0, 0.0);
        stage.lives(hearts.left_center() + vec2(55.0, 0.0), 22.0, profile.lives());
    } else if *mode == Mode::Puzzle {
        stage.lives(middle, 34.0, profile.lives());
    }
    let count = format!("{}: {}", words.levels_completed, profile.levels_completed(*mode));
    stage.label(footer, count, Type::new(stage.either(18.0, 15.0)).soft().left());
    // Puzzles are few enough to look through, locked or not.
    let last = if *mode == Mode::Puzzle { (level_count(*mode) - 1) / SHEET } else { furthest };
    if last > 0 {
        if stage.button(earlier, Button::new(words.earlier).icon(Icon::Back).enabled(shown > 0)) {
            *sheet = Some(shown - 1);
        }
        if stage.button(later, Button::new(words.later).icon(Icon::Next).enabled(shown < last)) {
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
    let scale = stage.either(1.0, face.height().min(62.0) / 80.0);
    let number = band(face, face.height() / 2.0 - 34.0 * scale, 40.0 * scale);
    let style = Type::new((30.0 * scale).round()).colour(tone.ink());
    stage.caption(number, &entry.level.to_string(), style);
    let below = face.center() + vec2(0.0, 19.0 * scale);
    if entry.stars > 0 {
        let scale = stage.either(1.0, 0.63);
        let pill = Rect::from_center_size(below, vec2(82.0, 26.0) * scale);
        stage.painter().rect_filled(pill, 13.0, tone.ink());
        stage.stars(below, 22.0 * scale, entry.stars);
    } else {
        stage.icon(icon, below, stage.either(18.0, 14.0), tone.ink());
    }
    clicked
}
