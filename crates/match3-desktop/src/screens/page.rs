//! What the menus have in common: a heading, a way back, and a picture for each mode.

use eframe::egui::{Color32, Key, Pos2, Rect, Vec2, vec2};
use match3_core::Mode;
use match3_ui::{Icon, Sprite, Stone};

use super::Go;
use crate::ui::{Button, FINGER, Stage, Type, band, take_top, theme};

/// Draws a panel under a heading, and returns the room inside it. The panel has the size `wide` on
/// the wide stage, and on the upright one as much of the height `tall` as there is room for.
pub fn page(stage: &Stage, heading: &str, wide: Vec2, tall: f32) -> (Rect, Option<Go>) {
    let (panel, title, back) = if stage.is_portrait() {
        let mut rest = stage.corners();
        let top = take_top(&mut rest, FINGER, 8.0);
        let back = top.with_max_x(top.left() + FINGER);
        (band(rest, 0.0, tall.min(rest.height())), top.shrink2(vec2(FINGER + 6.0, 0.0)), back)
    } else {
        let top = (stage.size.y - wide.y) / 2.0 + 38.0;
        let panel = stage.centred(top, wide.x, wide.y);
        let back = Rect::from_min_size(panel.min - vec2(0.0, 72.0), Vec2::splat(56.0));
        (panel, stage.centred(top - 76.0, wide.x - 160.0, 60.0), back)
    };
    stage.panel(panel);
    stage.label(title, heading, Type::new(stage.either(44.0, 28.0)).gold().shadowed());
    let leave = stage.button(back, Button::new(stage.words.back).icon(Icon::Back).key(Key::Escape));
    (panel.shrink(stage.either(26.0, 12.0)), leave.then_some(Go::Back))
}

/// A little heap of things from a mode, `size` points across.
pub fn emblem(stage: &Stage, mode: Mode, centre: Pos2, size: f32) {
    let put = |sprite, x: f32, y: f32, share: f32, angle| {
        stage.posed(
            sprite,
            centre + vec2(x, y) * size,
            size * share,
            Vec2::splat(1.0),
            angle,
            Color32::WHITE,
        );
    };
    let light =
        |colour: Color32| stage.glow(centre, Vec2::splat(size * 1.5), colour.gamma_multiply(0.6));
    match mode {
        Mode::TimeTrial => {
            light(theme::AZURE[1]);
            put(Sprite::Gem(Stone::Sapphire), -0.32, 0.16, 0.42, -0.35);
            put(Sprite::Gem(Stone::Amber), 0.33, 0.18, 0.38, 0.3);
            put(Sprite::Hourglass, 0.0, 0.0, 0.82, 0.0);
        }
        Mode::Puzzle => {
            light(theme::AMBER[1]);
            put(Sprite::Crate { layers: 2 }, -0.22, 0.16, 0.44, -0.14);
            put(Sprite::Bomb(Stone::Amethyst), 0.24, 0.15, 0.52, 0.0);
            put(Sprite::Crown, -0.1, -0.2, 0.5, -0.14);
        }
        _ => {
            light(theme::RED[1]);
            put(Sprite::Gem(Stone::Emerald), -0.29, 0.13, 0.46, -0.3);
            put(Sprite::Gem(Stone::Citrine), 0.3, 0.12, 0.48, 0.3);
            put(Sprite::Gem(Stone::Ruby), 0.0, 0.0, 0.7, 0.0);
        }
    }
}
