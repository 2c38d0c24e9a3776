//! The panel of buttons on the right.

use eframe::egui::{Color32, Key, Pos2, Rect, vec2};
use match3_core::{Action, Status, View};
use match3_ui::{Icon, Sprite};

use super::Command;
use crate::screens::{Go, Screen};
use crate::ui::{Button, Stage, Tone, Type, band, theme};

pub fn show(
    stage: &Stage,
    view: &View,
    can_move: bool,
    is_trial: bool,
    music_on: bool,
) -> Vec<Command> {
    let words = stage.words;
    let playing = view.status() == Status::Playing;
    stage.sprite(Sprite::Title, stage.at(1020.0, 72.0), 212.0);
    let panel = stage.place(910.0, 140.0, 220.0, 380.0);
    stage.panel(panel);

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
    let inside = panel.shrink2(vec2(14.0, 18.0));
    let mut commands = Vec::new();
    for ((button, key, command), place) in entries.into_iter().zip(0_u8..) {
        if stage.button(band(inside, 59.0 * f32::from(place), 51.0), button.key(key)) {
            commands.push(command);
        }
    }
    if can_move && view.hint_cost() > 0 {
        let cost = format!("−{}", words.number(view.hint_cost()));
        badge(stage, inside.right_top() + vec2(-70.0, 23.0), &cost, 48.0, theme::RED[1]);
    }
    commands
}

pub fn badge(stage: &Stage, centre: Pos2, text: &str, width: f32, colour: Color32) {
    let rect = Rect::from_center_size(centre, vec2(width, 22.0));
    stage.painter().rect_filled(rect, 11.0, colour);
    stage.caption(rect, text, Type::new(14.0));
}
