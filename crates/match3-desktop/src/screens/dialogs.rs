//! Short questions and notices.

use eframe::egui::{Key, Rect};
use match3_core::Profile;

use super::Go;
use crate::launch::Launch;
use crate::store::{Fault, Problem};
use crate::ui::{Button, Stage, Tone, Type, band, columns, take_top};
use crate::words::{fill, minutes};

/// Draws a heading and a text. Returns the room for a line of detail, and that for buttons.
fn dialog(stage: &Stage, heading: &str, text: &str, detail_height: f32) -> (Rect, Rect) {
    let [heading_height, text_height, buttons_height] =
        stage.either([44.0, 84.0, 58.0], [64.0, 116.0, 52.0]);
    let (width, margin) = stage.either((680.0, 32.0), (344.0, 18.0));
    let height =
        heading_height + text_height + detail_height + buttons_height + 30.0 + 2.0 * margin;
    let panel = stage.centred((stage.size.y - height) / 2.0, width, height);
    stage.panel(panel);
    let mut rest = panel.shrink(margin);
    let style = Type::new(stage.either(31.0, 25.0)).gold();
    stage.label(take_top(&mut rest, heading_height, 10.0), heading, style);
    stage.label(take_top(&mut rest, text_height, 4.0), text, Type::new(stage.either(20.0, 17.0)));
    (take_top(&mut rest, detail_height, 16.0), rest)
}

pub fn replace(stage: &Stage, profile: &Profile, launch: Launch) -> Option<Go> {
    let (words, view) = (stage.words, profile.game()?.view());
    let game = format!("{} · {}", words.mode(view.mode()), fill(words.level_number, view.level()));
    let mut text = fill(words.about_replace_game, game);
    if profile.leaving_costs_a_life() {
        text = format!("{text}\n{}", words.costs_a_life);
    }
    let [left, right] = columns(dialog(stage, words.replace_game, &text, 0.0).1, 18.0);
    let back = stage.button(left, Button::new(words.back).key(Key::Escape));
    let agreed = stage.button(right, Button::new(words.new_game).tone(Tone::Gold));
    agreed.then_some(Go::Replace(launch)).or(back.then_some(Go::Back))
}

pub fn no_lives(
    stage: &Stage,
    profile: &Profile,
    launch: Launch,
    next_life: Option<u64>,
) -> Option<Go> {
    let words = stage.words;
    let spare = profile.lives().saturating_sub(profile.leaving_costs_a_life().into());
    let heading = if spare == 0 { words.no_lives } else { words.lives };
    let (detail, buttons) = dialog(stage, heading, words.about_lives, 84.0);
    stage.lives(band(detail, 0.0, 50.0).center(), 48.0, spare);
    if let Some(seconds) = next_life {
        stage.label(
            band(detail, 54.0, 30.0),
            fill(words.next_life, minutes(seconds)),
            Type::new(20.0).soft(),
        );
    }
    let [left, right] = columns(buttons, 18.0);
    let back = stage.button(left, Button::new(words.back).key(Key::Escape));
    let (name, go) = match spare {
        0 => (words.level_modes, Go::Open(super::Screen::Modes)),
        _ => (words.play, Go::Launch(launch)),
    };
    stage
        .button(right, Button::new(name).tone(Tone::Gold))
        .then_some(go)
        .or(back.then_some(Go::Back))
}

pub fn report(stage: &Stage, problem: &Problem) -> Option<Go> {
    let words = stage.words;
    let (heading, text) = match problem.fault {
        Fault::Damaged => (words.file_damaged, words.about_unreadable),
        Fault::Newer => (words.file_newer, words.about_unreadable),
        Fault::NotSaved if stage.device.is_page => (words.not_saved, words.about_not_stored),
        Fault::NotSaved => (words.not_saved, words.about_not_saved),
    };
    let (detail, buttons) = dialog(stage, heading, text, stage.either(90.0, 150.0));
    stage.well(detail, 12.0);
    stage.label(detail.shrink(10.0), &problem.detail, Type::new(15.0).soft());
    let play_on = Button::new(words.play_on).tone(Tone::Gold).key(Key::Escape);
    let middle = buttons.scale_from_center2([stage.either(0.45, 0.7), 1.0].into());
    stage.button(middle, play_on).then_some(Go::DismissProblem)
}
