//! The four best games of each mode.

use eframe::egui::{Color32, Rect, Vec2, vec2};
use match3_core::{HighScore, HighScores, Profile};

use super::{Go, emblem, page};
use crate::launch::MODES;
use crate::ui::theme::{self, rgb};
use crate::ui::{Stage, Type, band, cells, take_left, take_right, take_top};
use crate::words::fill;

/// Gold, silver, bronze, and one for fourth place.
const MEDALS: [[Color32; 2]; HighScores::PLACES] = [
    theme::AMBER,
    [rgb(0xffffff), rgb(0x9aa5c4)],
    [rgb(0xffc08f), rgb(0xb8622c)],
    [rgb(0xc3adff), rgb(0x8159ec)],
];

pub fn show(stage: &Stage, profile: &Profile, scores: &HighScores) -> Option<Go> {
    let words = stage.words;
    let (panel, go) = page(stage, words.highest_scores, vec2(1040.0, 570.0), 640.0);
    let tables = stage.either(cells(panel, [3, 1], 18.0), cells(panel, [1, 3], 4.0));
    for (mode, mut table) in MODES.into_iter().zip(tables) {
        let mut heading = take_top(&mut table, stage.either(154.0, 34.0), stage.either(14.0, 0.0));
        if stage.is_portrait() {
            emblem(stage, mode, take_left(&mut heading, 44.0, 4.0).center(), 40.0);
            stage.label(heading, words.mode(mode), Type::new(20.0).gold().left());
        } else {
            emblem(stage, mode, take_top(&mut heading, 112.0, 2.0).center(), 124.0);
            stage.label(heading, words.mode(mode), Type::new(27.0).gold());
        }
        let mut entries = scores.top(mode);
        let rows = cells(table, [1, HighScores::PLACES], stage.either(10.0, 2.0));
        for (place, row) in rows.enumerate() {
            let entry = entries.next();
            let radius = stage.either(16.0, 10.0);
            stage.well(row, radius);
            if entry.is_some_and(|entry| entry.name() == profile.name()) {
                stage.outline(row, radius, 1.5, theme::GOLD.gamma_multiply(0.55));
            }
            let mut room = row.shrink2(stage.either(vec2(15.0, 10.0), vec2(8.0, 0.0)));
            let side = stage.either(44.0, 22.0);
            let centre = take_left(&mut room, side, stage.either(14.0, 8.0)).center();
            medal(stage, Rect::from_center_size(centre, Vec2::splat(side)), place, entry.is_some());
            match entry {
                Some(entry) => describe(stage, room, entry),
                None => stage.caption(room, "—", Type::new(20.0).colour(theme::DIM).left()),
            }
        }
    }
    go
}

fn medal(stage: &Stage, disc: Rect, place: usize, is_won: bool) {
    stage.gradient(disc, 22.0, if is_won { MEDALS[place] } else { theme::SLATE });
    let ink = if is_won { theme::NIGHT } else { theme::DIM };
    stage.caption(disc, &(place + 1).to_string(), Type::new(stage.either(23.0, 14.0)).colour(ink));
}

fn describe(stage: &Stage, mut room: Rect, entry: &HighScore) {
    let words = stage.words;
    let (name, score, level, score_type) = if stage.is_portrait() {
        let (score, level) = (take_right(&mut room, 84.0, 2.0), take_right(&mut room, 62.0, 4.0));
        (band(room, room.height() / 2.0 - 11.0, 22.0), score, level, Type::new(18.0).right())
    } else {
        let (score, level) = band(room, 26.0, 34.0).split_left_right_at_fraction(0.66);
        (band(room, 0.0, 26.0), score, level, Type::new(26.0).left())
    };
    stage.label(name, entry.name(), Type::new(stage.either(19.0, 16.0)).left());
    stage.label(score, words.number(entry.score()), score_type.gold());
    let style = Type::new(stage.either(15.0, 13.0)).soft().right();
    stage.label(level, fill(words.level_number, entry.level()), style);
}
