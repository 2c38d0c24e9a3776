//! The title and the main menu.

use eframe::egui::{Align2, Color32, Vec2, vec2};
use match3_core::{Mode, Profile};
use match3_ui::{Icon, Sprite, Stone};

use super::{Go, Screen};
use crate::launch::{Launch, next_level};
use crate::ui::{Button, Stage, Tone, theme};

/// The gems round the title: each with its place from the title's middle, its size and its tilt.
const ORNAMENTS: [(Sprite, f32, f32, f32, f32); 6] = [
    (Sprite::Gem(Stone::Amethyst), -318.0, 42.0, 104.0, -0.3),
    (Sprite::Gem(Stone::Aquamarine), -402.0, -44.0, 62.0, 0.25),
    (Sprite::Gem(Stone::Emerald), -424.0, 104.0, 48.0, 0.4),
    (Sprite::Gem(Stone::Ruby), 320.0, 40.0, 104.0, 0.28),
    (Sprite::Gem(Stone::Amber), 404.0, -46.0, 60.0, -0.2),
    (Sprite::Gem(Stone::Diamond), 426.0, 106.0, 48.0, 0.0),
];

/// The same for the upright stage, which has room above and below the title instead of beside it.
const UPRIGHT_PLACES: [Vec2; 6] = [
    vec2(-272.0, 150.0),
    vec2(-286.0, -96.0),
    vec2(-170.0, 176.0),
    vec2(272.0, 148.0),
    vec2(288.0, -98.0),
    vec2(172.0, 178.0),
];

/// Draws the title with its middle `y` points down the stage, at a share of its full size.
pub fn draw_title(stage: &Stage, y: f32, scale: f32) {
    let centre = stage.at(stage.size.x / 2.0, y);
    stage.glow(centre, vec2(900.0, 460.0) * scale, theme::VIOLET[0].gamma_multiply(0.45));
    for ((sprite, x, y, size, angle), upright) in ORNAMENTS.into_iter().zip(UPRIGHT_PLACES) {
        let (at, size) = (centre + stage.either(vec2(x, y), upright) * scale, size * scale);
        stage.glow(at, Vec2::splat(size * 2.0), theme::SOFT.gamma_multiply(0.3));
        stage.posed(sprite, at, size, Vec2::splat(1.0), angle, Color32::WHITE);
    }
    stage.sprite(Sprite::Title, centre, 512.0 * scale);
}

/// The button that closes the window or, on a page, goes back to the site.
pub fn exit(stage: &Stage, corner: Align2) -> Option<Go> {
    let button = if stage.device.is_page {
        Button::new(stage.words.all_games).icon(Icon::Home)
    } else {
        Button::new(stage.words.quit).icon(Icon::Close)
    };
    let width = if stage.device.is_page && !stage.is_portrait() { 210.0 } else { 46.0 };
    let place = corner.align_size_within_rect(vec2(width, 46.0), stage.corners());
    stage.button(place, button.tone(Tone::Quiet)).then_some(Go::Quit)
}

pub fn show(stage: &Stage, profile: &Profile) -> Option<Go> {
    let words = stage.words;
    // A taller phone has more sky above the title, and more room between it and the menu.
    let spare = stage.size.y - 560.0;
    draw_title(stage, stage.either(152.0, 138.0 + spare * 0.25), stage.either(1.0, 0.5));
    let (top, first_size, size, gap) = stage.either(
        (314.0, vec2(380.0, 72.0), vec2(340.0, 58.0), 10.0),
        (252.0 + spare * 0.5, vec2(288.0, 62.0), vec2(264.0, 50.0), 7.0),
    );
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
            0 => (stage.centred(top, first_size.x, first_size.y), Tone::Gold),
            _ => {
                let below = first_size.y + gap * 1.6 + (size.y + gap) * f32::from(place - 1);
                (stage.centred(top + below, size.x, size.y), Tone::Violet)
            }
        };
        if stage.button(rect, Button::new(name).icon(icon).tone(tone)) {
            chosen = Some(go);
        }
    }

    let place = Align2::LEFT_TOP.align_size_within_rect(vec2(190.0, 46.0), stage.corners());
    if stage.button(place, Button::new(profile.name()).icon(Icon::Person).tone(Tone::Quiet)) {
        chosen = Some(Go::Open(Screen::Profile));
    }
    exit(stage, Align2::RIGHT_TOP).or(chosen)
}
