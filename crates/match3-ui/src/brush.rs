//! Puts pictures and soft shapes on an egui painter.

use egui::emath::{GuiRounding, Rot2};
use egui::epaint::RectShape;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::art::{Art, Figure, Icon, Sprite};

const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

/// Draws the game's pictures. It is cheap to make, since the textures are kept in egui's context.
#[derive(Clone)]
pub struct Brush {
    pub(crate) painter: Painter,
    art: Art,
}

impl std::fmt::Debug for Brush {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Brush").finish_non_exhaustive()
    }
}

impl Brush {
    /// Draws where `painter` does, with its clip and its opacity.
    pub fn new(painter: &Painter) -> Self {
        Self { painter: painter.clone(), art: Art::of(painter.ctx()) }
    }

    /// One that fades all to `opacity`, and cuts it off outside `clip`.
    pub(crate) fn within(&self, clip: Rect, opacity: f32) -> Self {
        let mut painter = self.painter.with_clip_rect(clip);
        painter.multiply_opacity(opacity);
        Self { painter, art: self.art.clone() }
    }

    /// Draws a sprite `width` points wide, pixel for pixel.
    pub fn sprite(&self, sprite: Sprite, centre: Pos2, width: f32) {
        self.posed(sprite, centre, width, Vec2::splat(1.0), 0.0, Color32::WHITE);
    }

    /// Draws an icon in a colour.
    pub fn icon(&self, icon: Icon, centre: Pos2, width: f32, colour: Color32) {
        self.posed(Sprite::Icon(icon), centre, width, Vec2::splat(1.0), 0.0, colour);
    }

    /// Draws a sprite that is `width` points wide at rest, stretched, turned and tinted.
    pub fn posed(
        &self,
        sprite: Sprite,
        centre: Pos2,
        width: f32,
        stretch: Vec2,
        angle: f32,
        tint: Color32,
    ) {
        self.figure(sprite.into(), centre, width, stretch, angle, tint);
    }

    pub(crate) fn turned(&self, figure: Figure, centre: Pos2, width: f32, angle: f32) {
        self.figure(figure, centre, width, Vec2::splat(1.0), angle, Color32::WHITE);
    }

    pub(crate) fn figure(
        &self,
        figure: Figure,
        centre: Pos2,
        width: f32,
        stretch: Vec2,
        angle: f32,
        tint: Color32,
    ) {
        let density = self.painter.pixels_per_point();
        let pixels = (width * density).round();
        let size = vec2(pixels, (pixels / figure.aspect()).round()) / density;
        let centre = (centre - size / 2.0).round_to_pixels(density) + size / 2.0;
        let mut mesh = Mesh::with_texture(self.art.figure(self.painter.ctx(), figure, pixels));
        mesh.add_rect_with_uv(Rect::from_center_size(centre, size * stretch), WHOLE, tint);
        mesh.rotate(Rot2::from_angle(angle), centre);
        self.painter.add(mesh);
    }

    /// A soft light, which brightens what is under it.
    pub fn glow(&self, centre: Pos2, size: Vec2, colour: Color32) {
        self.posed(Sprite::Glow, centre, 64.0, size / 64.0, 0.0, colour.additive());
    }

    /// A rectangle that shades from one colour at its top to another at its bottom.
    pub fn gradient(&self, rect: Rect, radius: f32, colours: [Color32; 2]) {
        let between_pixels = Rect::from_min_max(pos2(0.5, 0.25), pos2(0.5, 0.75));
        let ramp = self.art.ramp(self.painter.ctx(), colours);
        self.painter.add(
            RectShape::filled(rect, radius, Color32::WHITE).with_texture(ramp, between_pixels),
        );
    }

    /// A line just inside a rectangle's edge.
    pub fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
    }
}
