//! The buttons: a panel on the right or, upright, a row at the bottom.

use eframe::egui::{Color32, Key, Pos2, Rect, vec2};
use match3_core::{Action, Status, View};
use match3_ui::{Icon, Sprite};

use super::Command;
use crate::screens::{Go, Screen};
use crate::ui::{Button, FINGER, Stage, Tone, Type, band, theme};

pub fn show(
    stage: &Stage,
    room: Rect,
    view: &View,
    can_move: bool,
    is_trial: bool,
    music_on: bool,
) -> Vec<Command> {
    let words = stage.words;
    let playing = view.status() == Status::Playing;
    if !stage.is_portrait() {
        stage.sprite(Sprite::Title, room.center_top() - vec2(0.0, 68.0), 212.0);
        stage.panel(room);
    }

    let (pause, toggle_pause) = if view.is_paused() {
        (Button::new(words.play).icon(Icon::Play), Action::Resume)
    } else {
        (Button::new(words.pause).icon(Icon::Pause), Action::Pause)
    };
    let music = if music_on {
        Button::new(words.music_on).icon(Icon::Music)
    } else {
        Button::new(words.music_off).icon(Icon::Muted).tone(Tone::Quiet)
    };
    let open = |screen| Command::Leave(Go::Open(screen));
    let entries = [
        (
            Button::new(words.hint).icon(Icon::Bulb).tone(Tone::Gold).enabled(can_move),
            Key::H,
            Command::Act(Action::Hint),
        ),
        (pause.enabled(playing), Key::P, Command::Act(toggle_pause)),
        (music, Key::M, Command::ToggleMusic),
        (
            Button::new(words.how_to_play).icon(Icon::Question),
            Key::F1,
            open(Screen::Help { tab: 0 }),
        ),
        (
            Button::new(words.profile).icon(Icon::Person).enabled(!is_trial),
            Key::F2,
            open(Screen::Profile),
        ),
        (Button::new(words.menu).icon(Icon::Home), Key::Escape, Command::Leave(Go::Home)),
    ];
    let places = places(stage, room);
    let mut commands = Vec::new();
    for ((button, key, command), place) in entries.into_iter().zip(places) {
        if stage.button(place, button.key(key)) {
            commands.push(command);
        }
    }
    if can_move && view.hint_cost() > 0 {
        let cost = format!("−{}", words.number(view.hint_cost()));
        let centre = places[0].right_top() + stage.either(vec2(-70.0, 23.0), vec2(-22.0, -2.0));
        badge(stage, centre, &cost, 48.0, theme::RED[1]);
    }
    commands
}

/// Upright, only the hint has room for its name.
fn places(stage: &Stage, room: Rect) -> [Rect; 6] {
    let inside = room.shrink2(vec2(14.0, 18.0));
    std::array::from_fn(|place| {
        let from_right = (FINGER + 5.0) * (5 - place) as f32;
        let square = room.with_min_x(room.right() - FINGER).translate(vec2(-from_right, 0.0));
        let upright = if place == 0 { square.with_min_x(room.left()) } else { square };
        stage.either(band(inside, 59.0 * place as f32, 51.0), upright)
    })
}

pub fn badge(stage: &Stage, centre: Pos2, text: &str, width: f32, colour: Color32) {
    let rect = Rect::from_center_size(centre, vec2(width, 22.0));
    stage.painter().rect_filled(rect, 11.0, colour);
    stage.caption(rect, text, Type::new(14.0));
}
