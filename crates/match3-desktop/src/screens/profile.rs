//! The player's record in each mode.

use eframe::egui::{Align2, Rect, vec2};
use match3_core::{Mode, Profile};
use match3_ui::Icon;

use super::{Go, emblem, page};
use crate::launch::{Launch, MODES};
use crate::ui::{Button, Stage, Tone, Type, band, columns, theme};
use crate::words::fill;

pub fn show(stage: &Stage, profile: &Profile) -> Option<Go> {
    let words = stage.words;
    let (panel, mut go) = page(stage, words.profile, vec2(1000.0, 580.0));
    let header = band(panel, 0.0, 64.0);
    let portrait = Rect::from_min_size(header.min, vec2(64.0, 64.0));
    stage.gradient(portrait, 32.0, theme::VIOLET);
    stage.outline(portrait, 32.0, 2.0, theme::GOLD);
    stage.icon(Icon::Person, portrait.center(), 34.0, theme::TEXT);
    let name = header.with_min_x(portrait.right() + 18.0).with_max_x(header.right() - 460.0);
    stage.label(name, profile.name(), Type::new(34.0).left());
    stage.lives(header.right_center() - vec2(362.0, 0.0), 32.0, profile.lives());
    let change = Align2::RIGHT_CENTER.align_size_within_rect(vec2(256.0, 52.0), header);
    if stage.button(change, Button::new(words.change_player)) {
        go = Some(Go::ChangePlayer);
    }

    for (mode, card) in MODES.into_iter().zip(columns::<3>(band(panel, 84.0, 356.0), 18.0)) {
        if record(stage, card, profile, mode) {
            go = Some(Go::Launch(Launch::Highest(mode)));
        }
    }

    let footer = band(panel, 458.0, 70.0);
    stage.well(footer, 16.0);
    let (name, rest) = footer.shrink2(vec2(22.0, 10.0)).split_left_right_at_fraction(0.33);
    let (bar, figure) = rest.split_left_right_at_x(rest.right() - 90.0);
    let percent = profile.completion_percent();
    stage.label(name, words.completion_rate, Type::new(20.0).left());
    stage.bar(bar.shrink2(vec2(6.0, 13.0)), f32::from(percent.unwrap_or(0)) / 100.0, theme::GREEN);
    stage.label(
        figure,
        percent.map_or("—".to_owned(), |percent| format!("{percent}%")),
        Type::new(28.0).gold().right(),
    );
    go
}

/// Returns whether the player wants to go back to the mode's highest level.
fn record(stage: &Stage, card: Rect, profile: &Profile, mode: Mode) -> bool {
    let words = stage.words;
    stage.well(card, 16.0);
    let card = card.shrink(20.0);
    emblem(stage, mode, band(card, 0.0, 104.0).center(), 124.0);
    stage.label(band(card, 108.0, 38.0), words.mode(mode), Type::new(26.0).gold());
    let highest = profile.highest(mode).map(|game| game.view().level());
    let figures = [
        (158.0, words.levels_completed, profile.levels_completed(mode).to_string()),
        (200.0, words.highest_level, highest.map_or("—".to_owned(), |level| level.to_string())),
    ];
    for (top, name, figure) in figures {
        let (left, right) = band(card, top, 38.0).split_left_right_at_fraction(0.78);
        stage.label(left, name, Type::new(18.0).soft().left());
        stage.label(right, figure, Type::new(26.0).right());
    }
    let back = fill(words.go_back_to, highest.unwrap_or(1));
    stage.button(
        band(card, 262.0, 54.0),
        Button::new(&back).tone(Tone::Gold).enabled(highest.is_some()),
    )
}
