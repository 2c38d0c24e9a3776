//! The scenery, panels and bars.

use eframe::egui::epaint::RectShape;
use eframe::egui::{Color32, Pos2, Rect, Vec2, vec2};
use match3_core::Profile;
use match3_ui::Sprite;

use super::{Stage, theme};

/// The most pixels across that the scenery is drawn with on a page, which hangs meanwhile, or
/// upright, when most of it is out of sight.
const BACKDROP: f32 = 1536.0;

impl Stage<'_> {
    /// Covers the window with the scenery, whose foot stays in view whatever the window's shape.
    pub fn scenery(&self, brightness: u8) {
        let window = self.window();
        let width = window.width().max(window.height() * Sprite::Scenery.aspect());
        let centre = window.center_bottom() - vec2(0.0, width / Sprite::Scenery.aspect() / 2.0);
        let tint = Color32::from_gray(brightness);
        let is_slow = self.is_portrait() || self.device.is_page;
        let drawn = if is_slow { width.min(BACKDROP / self.ui.pixels_per_point()) } else { width };
        self.posed(Sprite::Scenery, centre, drawn, Vec2::splat(1.004 * width / drawn), 0.0, tint);
    }

    /// A blurred rectangle: a shadow if dark, a halo if bright.
    pub fn haze(&self, rect: Rect, radius: f32, blur: f32, colour: Color32) {
        self.painter().add(RectShape::filled(rect, radius, colour).with_blur_width(blur));
    }

    /// A raised panel with a gold rim.
    pub fn panel(&self, rect: Rect) {
        self.haze(rect.translate(vec2(0.0, 8.0)), 24.0, 28.0, Color32::from_black_alpha(130));
        self.gradient(rect, 22.0, theme::RIM);
        self.gradient(rect.shrink(2.0), 20.0, theme::PANEL);
        self.outline(rect.shrink(6.0), 16.0, 1.0, Color32::from_white_alpha(14));
    }

    /// A hollow in a panel.
    pub fn well(&self, rect: Rect, radius: f32) {
        self.painter().rect_filled(rect, radius, theme::NIGHT.gamma_multiply(0.6));
        self.outline(rect, radius, 1.0, theme::SOFT.gamma_multiply(0.14));
    }

    /// A trough that is filled from the left to a share of its length.
    pub fn bar(&self, rect: Rect, share: f32, colours: [Color32; 2]) {
        self.well(rect, rect.height() / 2.0);
        self.fill_bar(rect, share, colours);
    }

    /// A [`bar`](Self::bar) without its trough.
    pub fn fill_bar(&self, rect: Rect, share: f32, colours: [Color32; 2]) {
        if share <= 0.0 {
            return;
        }
        let radius = rect.height() / 2.0;
        let inner = rect.shrink(2.0);
        let length = inner.height() + (inner.width() - inner.height()) * share.min(1.0);
        let filled = inner.with_max_x(inner.left() + length);
        self.gradient(filled, radius, colours);
        let gloss =
            filled.shrink2(vec2(radius * 0.5, radius * 0.16)).with_max_y(filled.center().y - 1.0);
        self.painter().rect_filled(gloss, radius, Color32::from_white_alpha(60));
    }

    /// A row of hearts, dark for the lives that have been lost.
    pub fn lives(&self, centre: Pos2, size: f32, lives: u8) {
        for life in 0..Profile::MAX_LIVES {
            let place = f32::from(life) - f32::from(Profile::MAX_LIVES - 1) / 2.0;
            let tint = if life < lives { Color32::WHITE } else { theme::rgb(0x4a86d8) };
            self.posed(
                Sprite::HEART,
                centre + vec2(place * size, 0.0),
                size,
                Vec2::splat(1.0),
                0.0,
                tint,
            );
        }
        let row = Rect::from_center_size(centre, vec2(size * f32::from(Profile::MAX_LIVES), size));
        self.describe(row, &format!("{}: {lives}", self.words.lives));
    }

    /// A row of three stars, of which `earned` are gold.
    pub fn stars(&self, centre: Pos2, size: f32, earned: u8) {
        for star in 0..3 {
            let offset = vec2((f32::from(star) - 1.0) * size * 1.02, 0.0);
            self.sprite(Sprite::Star { earned: star < earned }, centre + offset, size);
        }
    }
}
