//! The panels on the right: the buttons, and a puzzle's boosters.

use eframe::egui::{Color32, Key, Pos2, Rect, vec2};
use match3_core::{Action, Booster, Boosters, Status, View};
use match3_ui::{Icon, Sprite};

use super::Command;
use super::table::Table;
use crate::screens::{Go, Screen};
use crate::ui::{Button, Stage, Tone, Type, band, columns, theme};
use crate::words::fill;

pub fn show(stage: &Stage, view: &View, table: &Table, music_on: bool) -> Vec<Command> {
    let words = stage.words;
    let playing = view.status() == Status::Playing;
    let can_move = playing && !view.is_paused();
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
        (Button::new(words.profile).icon(Icon::Person), Key::F2, open(Screen::Profile)),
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
    if view.boosters() != Boosters::default() {
        commands.extend(boosters(stage, view.boosters(), can_move, table.holds_hammer()));
    }
    commands
}

fn boosters(stage: &Stage, left: Boosters, can_move: bool, holds_hammer: bool) -> Option<Command> {
    let words = stage.words;
    let panel = stage.place(910.0, 534.0, 220.0, 113.0);
    stage.panel(panel);
    let inside = panel.shrink2(vec2(16.0, 12.0));
    let boost = |booster| Command::Act(Action::Boost(booster));
    let extra_moves = fill(words.extra_moves, Boosters::MOVES_ADDED);
    let hammer = if holds_hammer { Tone::Gold } else { Tone::Violet };
    let entries = [
        (words.remove_a_gem, Icon::Hammer, hammer, left.removes(), Command::ToggleHammer),
        (words.shuffle, Icon::Shuffle, Tone::Violet, left.shuffles(), boost(Booster::Shuffle)),
        (&extra_moves, Icon::Plus, Tone::Violet, left.extra_moves(), boost(Booster::ExtraMoves)),
    ];
    let (mut heading, mut chosen) = (words.boosters, None);
    for ((name, icon, tone, count, command), place) in
        entries.into_iter().zip(columns::<3>(band(inside, 30.0, 56.0), 10.0))
    {
        if stage
            .button(place, Button::new(name).icon(icon).tone(tone).enabled(can_move && count > 0))
        {
            chosen = Some(command);
        }
        if count > 0 {
            badge(
                stage,
                place.right_top() + vec2(-5.0, 5.0),
                &count.to_string(),
                22.0,
                theme::GREEN[1],
            );
        }
        if stage.ui.rect_contains_pointer(place) {
            heading = name;
        }
    }
    stage.caption(band(inside, 0.0, 22.0), heading, Type::new(16.0).soft());
    chosen
}

fn badge(stage: &Stage, centre: Pos2, text: &str, width: f32, colour: Color32) {
    let rect = Rect::from_center_size(centre, vec2(width, 22.0));
    stage.painter().rect_filled(rect, 11.0, colour);
    stage.caption(rect, text, Type::new(14.0));
}
