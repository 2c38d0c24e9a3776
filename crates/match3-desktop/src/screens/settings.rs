//! Sound, motion and language, and the way to the rules and the profile.

use eframe::egui::{Align2, Rect, vec2};
use match3_ui::Icon;

use super::{Go, Screen, page};
use crate::store::Settings;
use crate::ui::{Button, Stage, Type, columns, take_bottom, take_left, take_right, take_top};
use crate::words::{LANGUAGES, fill};

pub fn show(stage: &Stage, settings: &mut Settings) -> Option<Go> {
    let words = stage.words;
    let (mut rest, mut go) = page(stage, words.settings, vec2(780.0, 500.0), 492.0);
    let [left, right] =
        columns(take_bottom(&mut rest, stage.either(60.0, 50.0), 0.0), stage.either(16.0, 8.0));

    for (name, channel) in [(words.music, &mut settings.music), (words.sound, &mut settings.sound)]
    {
        let (switch, mut slider) = row(stage, &mut rest, name, true);
        stage.switch(switch, name, &mut channel.on);
        let percent = take_right(&mut slider, stage.either(60.0, 52.0), 0.0);
        stage.slider(slider, &fill(words.volume_of, name), &mut channel.volume, channel.on);
        stage.label(percent, format!("{}%", channel.volume), Type::new(19.0).soft().right());
    }

    let (switch, mut about) = row(stage, &mut rest, words.reduced_motion, true);
    stage.switch(switch, words.reduced_motion, &mut settings.reduced_motion);
    about.min.x += stage.either(16.0, 0.0);
    stage.label(
        about,
        words.about_reduced_motion,
        Type::new(stage.either(17.0, 15.0)).soft().left(),
    );

    choose_language(stage, row(stage, &mut rest, words.language, false).1, settings);

    if stage.button(left, Button::new(words.how_to_play).icon(Icon::Question)) {
        go = Some(Go::Open(Screen::Help { tab: 0 }));
    }
    if stage.button(right, Button::new(words.profile).icon(Icon::Person)) {
        go = Some(Go::Open(Screen::Profile));
    }
    go
}

/// Takes a row for a setting off the top of `rest`. Returns the room for a switch, and what is left.
fn row(stage: &Stage, rest: &mut Rect, name: &str, has_switch: bool) -> (Rect, Rect) {
    let row = take_top(rest, stage.either(80.0, 98.0), stage.either(12.0, 6.0));
    stage.well(row, 16.0);
    let mut room = row.shrink2(stage.either(vec2(22.0, 16.0), vec2(14.0, 0.0)));
    let (label, switch) = if stage.is_portrait() {
        let mut top = take_top(&mut room, 48.0, 0.0).translate(vec2(0.0, 2.0));
        room.max.y -= 6.0;
        let switch = take_right(&mut top, 64.0, 8.0);
        (top, switch)
    } else {
        let label = take_left(&mut room, 242.0, 0.0);
        (label, take_left(&mut room, if has_switch { 80.0 } else { 0.0 }, 0.0))
    };
    stage.label(label, name, Type::new(stage.either(23.0, 20.0)).left());
    (Align2::LEFT_CENTER.align_size_within_rect(vec2(64.0, 34.0), switch), room)
}

pub fn choose_language(stage: &Stage, rect: Rect, settings: &mut Settings) {
    let chosen = LANGUAGES.iter().position(|words| words.tag == stage.words.tag).unwrap_or(0);
    if let Some(pressed) = stage.tabs(rect, &LANGUAGES.map(|words| words.own_name), chosen) {
        LANGUAGES[pressed].tag.clone_into(&mut settings.language);
    }
}
