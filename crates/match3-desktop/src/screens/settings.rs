//! Sound, motion and language, and the way to the rules and the profile.

use eframe::egui::{Rect, vec2};
use match3_ui::Icon;

use super::{Go, Screen, page};
use crate::store::Settings;
use crate::ui::{Button, Stage, Type, band, columns};
use crate::words::{LANGUAGES, fill};

pub fn show(stage: &Stage, settings: &mut Settings) -> Option<Go> {
    let words = stage.words;
    let (panel, mut go) = page(stage, words.settings, vec2(780.0, 500.0));
    let row = |number: f32, name: &str| {
        let row = band(panel, 92.0 * number, 80.0);
        stage.well(row, 16.0);
        let (left, right) = row.shrink2(vec2(22.0, 16.0)).split_left_right_at_x(row.left() + 264.0);
        stage.label(left, name, Type::new(23.0).left());
        right
    };
    let switch = |row: Rect| Rect::from_min_size(row.min + vec2(0.0, 7.0), vec2(64.0, 34.0));

    for (number, name, channel) in
        [(0.0, words.music, &mut settings.music), (1.0, words.sound, &mut settings.sound)]
    {
        let row = row(number, name);
        stage.switch(switch(row), name, &mut channel.on);
        let (slider, percent) =
            row.with_min_x(row.left() + 80.0).split_left_right_at_x(row.right() - 60.0);
        stage.slider(slider, &fill(words.volume_of, name), &mut channel.volume, channel.on);
        stage.label(percent, format!("{}%", channel.volume), Type::new(19.0).soft().right());
    }

    let motion = row(2.0, words.reduced_motion);
    stage.switch(switch(motion), words.reduced_motion, &mut settings.reduced_motion);
    stage.label(
        motion.with_min_x(motion.left() + 96.0),
        words.about_reduced_motion,
        Type::new(17.0).soft().left(),
    );

    choose_language(stage, row(3.0, words.language), settings);

    let [left, right] = columns(panel.with_min_y(panel.bottom() - 60.0), 16.0);
    if stage.button(left, Button::new(words.how_to_play).icon(Icon::Question)) {
        go = Some(Go::Open(Screen::Help { tab: 0 }));
    }
    if stage.button(right, Button::new(words.profile).icon(Icon::Person)) {
        go = Some(Go::Open(Screen::Profile));
    }
    go
}

pub fn choose_language(stage: &Stage, rect: Rect, settings: &mut Settings) {
    let chosen = LANGUAGES.iter().position(|words| words.tag == stage.words.tag).unwrap_or(0);
    if let Some(pressed) = stage.tabs(rect, &LANGUAGES.map(|words| words.own_name), chosen) {
        LANGUAGES[pressed].tag.clone_into(&mut settings.language);
    }
}
