//! The title and the main menu.

use eframe::egui::{Align2, Color32, Vec2, vec2};
use match3_core::{Mode, Profile};
use match3_ui::{Icon, Sprite, Stone};

use super::{Go, Screen};
use crate::launch::{Launch, next_level};
use crate::ui::{Button, STAGE, Stage, Tone, theme};

/// The gems round the title: each with its place from the title's middle, its size and its tilt.
const ORNAMENTS: [(Sprite, f32, f32, f32, f32); 6] = [
    (Sprite::Gem(Stone::Amethyst), -318.0, 42.0, 104.0, -0.3),
    (Sprite::Gem(Stone::Aquamarine), -402.0, -44.0, 62.0, 0.25),
    (Sprite::Gem(Stone::Emerald), -424.0, 104.0, 48.0, 0.4),
    (Sprite::Gem(Stone::Ruby), 320.0, 40.0, 104.0, 0.28),
    (Sprite::Gem(Stone::Amber), 404.0, -46.0, 60.0, -0.2),
    (Sprite::Gem(Stone::Diamond), 426.0, 106.0, 48.0, 0.0),
];

pub fn draw_title(stage: &Stage) {
    let centre = stage.at(STAGE.x / 2.0, 152.0);
    stage.glow(centre, vec2(900.0, 460.0), theme::VIOLET[0].gamma_multiply(0.45));
    for (sprite, x, y, size, angle) in ORNAMENTS {
        stage.glow(centre + vec2(x, y), Vec2::splat(size * 2.0), theme::SOFT.gamma_multiply(0.3));
        stage.posed(sprite, centre + vec2(x, y), size, Vec2::splat(1.0), angle, Color32::WHITE);
    }
    stage.sprite(Sprite::Title, centre, 512.0);
}

pub fn show(stage: &Stage, profile: &Profile) -> Option<Go> {
    let words = stage.words;
    draw_title(stage);
    let mode = profile.game().map_or(Mode::Normal, |game| game.view().mode());
    let first = match profile.game() {
        Some(game) if !game.is_over() || game.view().can_be_revived() => {
            (words.continue_game, Icon::Play, Go::Continue)
        }
        _ => (words.play, Icon::Play, Go::Launch(Launch::Level(mode, next_level(profile, mode)))),
    };
    let entries = [
        first,
        (words.levels, Icon::Grid, Go::Open(Screen::Levels { mode, sheet: None })),
        (words.level_modes, Icon::Gem, Go::Open(Screen::Modes)),
        (words.highest_scores, Icon::Trophy, Go::Open(Screen::Scores)),
        (words.settings, Icon::Gear, Go::Open(Screen::Settings)),
    ];
    let mut chosen = None;
    for ((name, icon, go), place) in entries.into_iter().zip(0_u8..) {
        let (rect, tone) = match place {
            0 => (stage.centred(314.0, 380.0, 72.0), Tone::Gold),
            _ => (stage.centred(334.0 + 68.0 * f32::from(place), 340.0, 58.0), Tone::Violet),
        };
        if stage.button(rect, Button::new(name).icon(icon).tone(tone)) {
            chosen = Some(go);
        }
    }

    let corners = stage.window().shrink(18.0);
    let corner = |anchor: Align2, width| anchor.align_size_within_rect(vec2(width, 46.0), corners);
    let player = Button::new(profile.name()).icon(Icon::Person).tone(Tone::Quiet);
    if stage.button(corner(Align2::LEFT_TOP, 190.0), player) {
        chosen = Some(Go::Open(Screen::Profile));
    }
    if stage.button(
        corner(Align2::RIGHT_TOP, 46.0),
        Button::new(words.quit).icon(Icon::Close).tone(Tone::Quiet),
    ) {
        chosen = Some(Go::Quit);
    }
    chosen
}
