//! The player's record in each mode.

use eframe::egui::{Rect, vec2};
use match3_core::{Mode, Profile};
use match3_ui::Icon;

use super::{Go, emblem, page};
use crate::launch::{Launch, MODES};
use crate::ui::{
    Button, FINGER, Stage, Tone, Type, band, cells, take_bottom, take_left, take_right, take_top,
    theme,
};
use crate::words::fill;

pub fn show(stage: &Stage, profile: &Profile) -> Option<Go> {
    let words = stage.words;
    let (mut rest, mut go) = page(stage, words.profile, vec2(1000.0, 580.0), 600.0);
    let mut header = take_top(&mut rest, stage.either(64.0, 44.0), stage.either(20.0, 6.0));
    let (change, hearts) = if stage.is_portrait() {
        (take_bottom(&mut rest, FINGER, 6.0), take_right(&mut header, 110.0, 4.0))
    } else {
        let change = take_right(&mut header, 256.0, 26.0).shrink2(vec2(0.0, 6.0));
        (change, take_right(&mut header, 160.0, 18.0))
    };
    let side = header.height();
    let portrait = take_left(&mut header, side, stage.either(18.0, 10.0));
    stage.gradient(portrait, side / 2.0, theme::VIOLET);
    stage.outline(portrait, side / 2.0, 2.0, theme::GOLD);
    stage.icon(Icon::Person, portrait.center(), side * 0.53, theme::TEXT);
    stage.label(header, profile.name(), Type::new(stage.either(34.0, 24.0)).left());
    stage.lives(hearts.center(), hearts.width() / 5.0, profile.lives());
    if stage.button(change, Button::new(words.change_player)) {
        go = Some(Go::ChangePlayer);
    }

    let footer = take_bottom(&mut rest, stage.either(70.0, 44.0), stage.either(18.0, 5.0));
    let cards = stage.either(cells(rest, [3, 1], 18.0), cells(rest, [1, 3], 5.0));
    for (mode, card) in MODES.into_iter().zip(cards) {
        if record(stage, card, profile, mode) {
            go = Some(Go::Launch(Launch::Highest(mode)));
        }
    }
    completion(stage, footer, profile.completion_percent());
    go
}

fn completion(stage: &Stage, footer: Rect, percent: Option<u8>) {
    stage.well(footer, 16.0);
    let mut bar = footer.shrink2(stage.either(vec2(22.0, 10.0), vec2(12.0, 3.0)));
    let name = take_left(&mut bar, stage.either(298.0, 124.0), 6.0);
    let figure = take_right(&mut bar, stage.either(90.0, 56.0), 6.0);
    stage.label(name, stage.words.completion_rate, Type::new(stage.either(20.0, 15.0)).left());
    let share = f32::from(percent.unwrap_or(0)) / 100.0;
    stage.bar(bar.shrink2(vec2(0.0, stage.either(13.0, 10.0))), share, theme::GREEN);
    let text = percent.map_or("—".to_owned(), |percent| format!("{percent}%"));
    stage.label(figure, text, Type::new(stage.either(28.0, 21.0)).gold().right());
}

/// Returns whether the player wants to go back to the mode's highest level.
fn record(stage: &Stage, card: Rect, profile: &Profile, mode: Mode) -> bool {
    let words = stage.words;
    stage.well(card, 16.0);
    let mut rest = card.shrink2(stage.either(vec2(20.0, 20.0), vec2(8.0, 5.0)));
    let button = if stage.is_portrait() {
        let left = take_left(&mut rest, 96.0, 8.0);
        emblem(stage, mode, left.center() - vec2(0.0, 12.0), 76.0);
        let name = band(left, left.height() / 2.0 + 20.0, 24.0);
        stage.label(name, words.mode(mode), Type::new(18.0).gold());
        take_bottom(&mut rest, FINGER, 2.0)
    } else {
        emblem(stage, mode, take_top(&mut rest, 104.0, 4.0).center(), 124.0);
        stage.label(take_top(&mut rest, 38.0, 10.0), words.mode(mode), Type::new(26.0).gold());
        take_bottom(&mut rest, 54.0, 22.0)
    };
    let highest = profile.highest(mode).map(|game| game.view().level());
    let figures = [
        (words.levels_completed, profile.levels_completed(mode).to_string()),
        (words.highest_level, highest.map_or("—".to_owned(), |level| level.to_string())),
    ];
    for ((name, figure), row) in figures.into_iter().zip(cells(rest, [1, 2], 0.0)) {
        let (left, right) = row.split_left_right_at_fraction(0.78);
        stage.label(left, name, Type::new(stage.either(18.0, 15.0)).soft().left());
        stage.label(right, figure, Type::new(stage.either(26.0, 18.0)).right());
    }
    let back = fill(words.go_back_to, highest.unwrap_or(1));
    stage.button(button, Button::new(&back).tone(Tone::Gold).enabled(highest.is_some()))
}
