//! Text that fits its place in any language.

use std::sync::Arc;

use eframe::egui::emath::TSTransform;
use eframe::egui::epaint::text::PlacedRow;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, FontId, Galley, Pos2, Rect, Role, Sense, Shape, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::{Stage, theme};

/// Text is not shrunk below this size to fit; it is cut short instead.
const SMALLEST: f32 = 11.0;

/// How a piece of text is set.
#[derive(Debug, Clone, Copy)]
pub struct Type {
    size: f32,
    colour: Color32,
    anchor: Align2,
    shadowed: bool,
}

impl Type {
    /// White, and centred.
    pub const fn new(size: f32) -> Self {
        Self { size, colour: theme::TEXT, anchor: Align2::CENTER_CENTER, shadowed: false }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { size: (self.size * by).round(), ..self }
    }

    pub const fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub const fn soft(self) -> Self {
        self.colour(theme::SOFT)
    }

    pub const fn gold(self) -> Self {
        self.colour(theme::GOLD)
    }

    /// With a shadow, for text that is not on a panel.
    pub const fn shadowed(self) -> Self {
        Self { shadowed: true, ..self }
    }

    pub const fn left(self) -> Self {
        Self { anchor: Align2::LEFT_CENTER, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: Align2::RIGHT_CENTER, ..self }
    }

    pub const fn top(self) -> Self {
        Self { anchor: Align2([self.anchor.0[0], Align::Min]), ..self }
    }
}

impl Stage<'_> {
    /// Writes text in a rectangle, wrapped and if need be shrunk.
    pub fn label(&self, rect: Rect, text: impl AsRef<str>, style: Type) {
        let text = text.as_ref();
        self.caption(rect, text, style);
        self.describe(rect, text);
    }

    /// Puts what a part of the stage shows into words, for the accessibility tree.
    pub fn describe(&self, rect: Rect, text: &str) {
        let response = self.sense(rect, "label", Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }

    /// Like [`Self::label`], for text that is part of a control with a name of its own.
    pub fn caption(&self, rect: Rect, text: &str, style: Type) {
        let galley = self.fitted(text, style, rect.size());
        let target = style.anchor.align_size_within_rect(galley.size(), rect);
        let origin = target.min - galley.rect.min.to_vec2();
        if style.shadowed {
            let below = origin + vec2(0.0, (style.size / 14.0).round());
            self.painter().galley_with_override_text_color(
                below,
                Arc::clone(&galley),
                theme::NIGHT,
            );
        }
        self.painter().galley(origin, galley, style.colour);
    }

    /// Writes a line with a dark edge, so that it can be read over anything.
    pub fn shout(&self, centre: Pos2, text: &str, style: Type, scale: f32, opacity: f32) {
        let font = FontId::proportional(style.size);
        let galley = self.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        // A line that is too long for the window shrinks, and one at its edge moves in.
        let room = self.window().shrink(6.0);
        let scale = scale.min(room.width() / galley.size().x);
        let half = galley.size().x * scale / 2.0;
        let centre = pos2(centre.x.max(room.left() + half).min(room.right() - half), centre.y);
        let write = |offset: Vec2, colour: Color32| {
            let mut shape = Shape::galley(
                (offset - galley.size() / 2.0).to_pos2(),
                Arc::clone(&galley),
                colour,
            );
            shape.transform(TSTransform::new(centre.to_vec2(), scale));
            self.painter().add(shape);
        };
        let width = 1.0 + style.size / 18.0;
        // The copies that make the edge overlap, so they must fade faster than the letters.
        let edge = theme::NIGHT.gamma_multiply(opacity.powi(3));
        for step in 0..12_u8 {
            write(
                Vec2::angled((f32::from(step) * 30.0).to_radians()) * width
                    + vec2(0.0, width * 0.3),
                edge,
            );
        }
        write(Vec2::ZERO, style.colour.gamma_multiply(opacity));
    }

    /// Names what is pointed at, on a dark slip that stays in the window.
    pub fn tip(&self, centre: Pos2, text: &str) {
        let room = self.window().shrink(4.0);
        let galley = self.fitted(text, Type::new(16.0).gold(), vec2(room.width() - 20.0, 20.0));
        let size = galley.size() + vec2(20.0, 8.0);
        let slip = Rect::from_center_size(room.shrink2(size / 2.0).clamp(centre), size);
        self.painter().rect_filled(slip, 10.0, theme::NIGHT);
        self.outline(slip, 10.0, 1.0, theme::GOLD.gamma_multiply(0.6));
        self.label(slip.shrink2(vec2(8.0, 2.0)), text, Type::new(16.0).gold());
    }

    fn fitted(&self, text: &str, style: Type, room: Vec2) -> Arc<Galley> {
        let mut size = style.size;
        loop {
            let mut job = LayoutJob::simple(
                text.to_owned(),
                FontId::proportional(size),
                style.colour,
                room.x,
            );
            job.halign = style.anchor.x();
            job.wrap.max_rows = ((room.y / (size * 1.25)) as usize).max(1);
            let galley = self.painter().layout_job(job);
            if !(galley.elided || splits_a_word(&galley)) || size <= SMALLEST {
                return galley;
            }
            size -= (size / 18.0).ceil();
        }
    }
}

fn splits_a_word(galley: &Galley) -> bool {
    let ends_in_a_word = |row: &PlacedRow| {
        !row.ends_with_newline && row.glyphs.last().is_some_and(|last| !last.chr.is_whitespace())
    };
    galley.rows.iter().rev().skip(1).any(ends_in_a_word)
}
