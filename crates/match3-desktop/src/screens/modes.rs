//! A card for each mode.

use eframe::egui::{Align2, Rect, vec2};
use match3_core::{Mode, Profile};

use super::{Go, emblem, page};
use crate::launch::{Launch, MODES, next_level};
use crate::store::Settings;
use crate::ui::{Button, FINGER, Stage, Tone, Type, band, cells, take_bottom, take_left, take_top};
use crate::words::fill;

pub fn show(stage: &Stage, profile: &Profile, settings: &mut Settings) -> Option<Go> {
    let words = stage.words;
    let (mut rest, mut go) = page(stage, words.level_modes, vec2(1000.0, 580.0), 600.0);
    let option = take_bottom(&mut rest, stage.either(64.0, 78.0), stage.either(18.0, 6.0));
    let cards = stage.either(cells(rest, [3, 1], 18.0), cells(rest, [1, 3], 6.0));
    for (mode, card) in MODES.into_iter().zip(cards) {
        stage.well(card, 16.0);
        let button =
            if stage.is_portrait() { row(stage, card, mode) } else { column(stage, card, mode) };
        let level = next_level(profile, mode);
        if stage.button(button, Button::new(&fill(words.play_level, level)).tone(Tone::Gold)) {
            go = Some(Go::Launch(Launch::Level(mode, level)));
        }
    }
    special_gems(stage, option, &mut settings.special_gems);
    go
}

/// Describes a mode from top to bottom. Returns the room for its button.
fn column(stage: &Stage, card: Rect, mode: Mode) -> Rect {
    let (words, card) = (stage.words, card.shrink(20.0));
    emblem(stage, mode, band(card, 0.0, 176.0).center(), 190.0);
    stage.label(band(card, 184.0, 42.0), words.mode(mode), Type::new(30.0).gold());
    stage.label(band(card, 234.0, 104.0), words.about_mode(mode), Type::new(18.0).top());
    band(card, 348.0, 58.0)
}

/// Describes a mode from left to right. Returns the room for its button.
fn row(stage: &Stage, card: Rect, mode: Mode) -> Rect {
    let (words, mut rest) = (stage.words, card.shrink(8.0));
    let left = take_left(&mut rest, 96.0, 8.0);
    emblem(stage, mode, left.center() - vec2(0.0, 14.0), 92.0);
    let name = band(left, left.height() / 2.0 + 26.0, 26.0);
    stage.label(name, words.mode(mode), Type::new(19.0).gold());
    let button = take_bottom(&mut rest, FINGER, 2.0);
    stage.label(rest, words.about_mode(mode), Type::new(15.0).left());
    button
}

fn special_gems(stage: &Stage, option: Rect, on: &mut bool) {
    let words = stage.words;
    stage.well(option, 16.0);
    let mut rest = option.shrink2(stage.either(vec2(20.0, 8.0), vec2(12.0, 4.0)));
    let left = take_left(&mut rest, 64.0, stage.either(16.0, 12.0));
    let switch = Align2::LEFT_CENTER.align_size_within_rect(vec2(64.0, 34.0), left);
    stage.switch(switch, words.special_gems, on);
    let (name, about) = if stage.is_portrait() {
        (take_top(&mut rest, 24.0, 0.0), Type::new(14.0).left())
    } else {
        (take_left(&mut rest, 200.0, 0.0), Type::new(17.0).right())
    };
    stage.caption(name, words.special_gems, Type::new(stage.either(21.0, 18.0)).left());
    stage.label(rest, words.about_special_gems, about.soft());
}
