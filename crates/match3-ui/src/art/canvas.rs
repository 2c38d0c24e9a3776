//! Vector drawing onto pixels.

use std::f32::consts::TAU;

use egui::{ColorImage, Pos2, Rect, Vec2, pos2};
use tiny_skia as skia;

use super::colour::{Rgba, WHITE};

/// What a shape is filled with.
#[derive(Debug, Clone, Copy)]
pub enum Ink {
    Flat(Rgba),
    /// From one colour at one point to another at another.
    Ramp(Pos2, Rgba, Pos2, Rgba),
    /// From one colour at a centre to another at a radius.
    Round(Pos2, Rgba, f32, Rgba),
}

impl From<Rgba> for Ink {
    fn from(colour: Rgba) -> Self {
        Self::Flat(colour)
    }
}

impl Ink {
    /// A ramp from the height `top` down to the height `bottom`.
    pub fn down(top: f32, from: Rgba, bottom: f32, to: Rgba) -> Self {
        Self::Ramp(pos2(0.0, top), from, pos2(0.0, bottom), to)
    }

    fn shader(self) -> Option<skia::Shader<'static>> {
        let colour = |colour: Rgba| {
            let [r, g, b, a] = colour.bytes();
            skia::Color::from_rgba8(r, g, b, a)
        };
        let point = |at: Pos2| skia::Point::from_xy(at.x, at.y);
        let stops = |from, to| {
            vec![
                skia::GradientStop::new(0.0, colour(from)),
                skia::GradientStop::new(1.0, colour(to)),
            ]
        };
        let (pad, as_is) = (skia::SpreadMode::Pad, skia::Transform::identity());
        match self {
            Self::Flat(flat) => Some(skia::Shader::SolidColor(colour(flat))),
            Self::Ramp(start, from, end, to) => {
                skia::LinearGradient::new(point(start), point(end), stops(from, to), pad, as_is)
            }
            Self::Round(centre, from, radius, to) => {
                let centre = point(centre);
                skia::RadialGradient::new(centre, 0.0, centre, radius, stops(from, to), pad, as_is)
            }
        }
    }
}

/// An image on which shapes are drawn in units of its own, whatever its size in pixels.
pub struct Canvas {
    pixmap: skia::Pixmap,
    transform: skia::Transform,
    blend: skia::BlendMode,
}

impl Canvas {
    /// A clear canvas that shows the part `view` of the plane.
    pub fn new([width, height]: [u32; 2], view: Rect) -> Self {
        let pixmap = skia::Pixmap::new(width.max(1), height.max(1))
            .expect("a picture is no larger than a texture");
        let transform =
            skia::Transform::from_scale(width as f32 / view.width(), height as f32 / view.height())
                .pre_translate(-view.left(), -view.top());
        Self { pixmap, transform, blend: skia::BlendMode::SourceOver }
    }

    pub fn into_image(self) -> ColorImage {
        let size = [self.pixmap.width() as usize, self.pixmap.height() as usize];
        ColorImage::from_rgba_premultiplied(size, self.pixmap.data())
    }

    /// Draws with the origin moved to `at`, scaled, and turned clockwise by `degrees`.
    pub fn placed(&mut self, at: Pos2, scale: f32, degrees: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform =
            outer.pre_translate(at.x, at.y).pre_scale(scale, scale).pre_rotate(degrees);
        draw(self);
        self.transform = outer;
    }

    /// Draws only over what is there already.
    pub fn atop(&mut self, draw: impl FnOnce(&mut Self)) {
        self.blended(skia::BlendMode::SourceAtop, draw);
    }

    /// Draws behind what is there already.
    pub fn behind(&mut self, draw: impl FnOnce(&mut Self)) {
        self.blended(skia::BlendMode::DestinationOver, draw);
    }

    /// Rubs out what is drawn over.
    pub fn erasing(&mut self, draw: impl FnOnce(&mut Self)) {
        self.blended(skia::BlendMode::DestinationOut, draw);
    }

    fn blended(&mut self, blend: skia::BlendMode, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.blend, blend);
        draw(self);
        self.blend = outer;
    }

    pub fn fill(&mut self, points: &[Pos2], ink: impl Into<Ink>) {
        if let (Some(path), Some(paint)) = (path(points, true), self.paint(ink.into())) {
            self.pixmap.fill_path(&path, &paint, skia::FillRule::Winding, self.transform, None);
        }
    }

    /// Strokes an open line, with round ends.
    pub fn line(&mut self, points: &[Pos2], width: f32, ink: impl Into<Ink>) {
        self.stroke(path(points, false), width, ink.into());
    }

    /// Strokes the edge of a polygon.
    pub fn edge(&mut self, points: &[Pos2], width: f32, ink: impl Into<Ink>) {
        self.stroke(path(points, true), width, ink.into());
    }

    /// Fills a polygon inside a border of the given width.
    pub fn bordered(&mut self, points: &[Pos2], ink: impl Into<Ink>, width: f32, border: Rgba) {
        self.edge(points, width * 2.0, border);
        self.fill(points, ink);
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, ink: impl Into<Ink>) {
        self.fill(&circle(centre, radius), ink);
    }

    /// A soft light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Pos2, radius: f32, colour: Rgba) {
        // Three straight fades, one upon another, come close to a bell curve.
        for (reach, strength) in [(1.0, 0.3), (0.72, 0.45), (0.45, 0.6)] {
            let core = colour.alpha(colour.0[3] * strength);
            self.disc(
                centre,
                radius * reach,
                Ink::Round(centre, core, radius * reach, colour.alpha(0.0)),
            );
        }
    }

    /// A four-pointed glint.
    pub fn glint(&mut self, centre: Pos2, radius: f32) {
        self.glow(centre, radius * 0.8, WHITE.alpha(0.7));
        self.fill(&star(centre, 4, radius, radius * 0.17), WHITE);
    }

    /// Sets every pixel to an opaque colour, given its column and row.
    pub fn shade(&mut self, mut colour_at: impl FnMut(usize, usize) -> [u8; 3]) {
        let width = self.pixmap.width() as usize;
        for (y, row) in self.pixmap.data_mut().chunks_exact_mut(width * 4).enumerate() {
            for (x, pixel) in row.as_chunks_mut().0.iter_mut().enumerate() {
                let [r, g, b] = colour_at(x, y);
                *pixel = [r, g, b, 255];
            }
        }
    }

    pub fn size(&self) -> [usize; 2] {
        [self.pixmap.width() as usize, self.pixmap.height() as usize]
    }

    fn stroke(&mut self, path: Option<skia::Path>, width: f32, ink: Ink) {
        let stroke = skia::Stroke {
            width,
            line_cap: skia::LineCap::Round,
            line_join: skia::LineJoin::Round,
            ..skia::Stroke::default()
        };
        if let (Some(path), Some(paint)) = (path, self.paint(ink)) {
            self.pixmap.stroke_path(&path, &paint, &stroke, self.transform, None);
        }
    }

    fn paint(&self, ink: Ink) -> Option<skia::Paint<'static>> {
        Some(skia::Paint {
            shader: ink.shader()?,
            blend_mode: self.blend,
            ..skia::Paint::default()
        })
    }
}

fn path(points: &[Pos2], closed: bool) -> Option<skia::Path> {
    let (first, rest) = points.split_first()?;
    let mut builder = skia::PathBuilder::new();
    builder.move_to(first.x, first.y);
    for point in rest {
        builder.line_to(point.x, point.y);
    }
    if closed {
        builder.close();
    }
    builder.finish()
}

pub fn points(pairs: &[(f32, f32)]) -> Vec<Pos2> {
    pairs.iter().map(Pos2::from).collect()
}

/// The point at a share of a turn round a circle, clockwise from the top.
pub fn around(centre: Pos2, radius: f32, turn: f32) -> Pos2 {
    centre + Vec2::angled((turn - 0.25) * TAU) * radius
}

pub fn arc(centre: Pos2, radius: f32, from: f32, to: f32) -> Vec<Pos2> {
    (0..=24).map(|i| around(centre, radius, from + (to - from) * i as f32 / 24.0)).collect()
}

pub fn regular(centre: Pos2, sides: u8, radius: f32) -> Vec<Pos2> {
    (0..sides).map(|i| around(centre, radius, f32::from(i) / f32::from(sides))).collect()
}

pub fn circle(centre: Pos2, radius: f32) -> Vec<Pos2> {
    regular(centre, 64, radius)
}

pub fn ellipse(centre: Pos2, across: f32, down: f32) -> Vec<Pos2> {
    let stretched = |at: Pos2| centre + at.to_vec2() * Vec2::new(across, down);
    circle(Pos2::ZERO, 1.0).into_iter().map(stretched).collect()
}

pub fn star(centre: Pos2, rays: u8, outer: f32, inner: f32) -> Vec<Pos2> {
    let radius = |i| if i % 2 == 0 { outer } else { inner };
    (0..rays * 2).map(|i| around(centre, radius(i), f32::from(i) / f32::from(rays * 2))).collect()
}

/// A rectangle with round corners.
pub fn rounded(left: f32, top: f32, right: f32, bottom: f32, radius: f32) -> Vec<Pos2> {
    let inner = Rect::from_min_max(pos2(left, top), pos2(right, bottom)).shrink(radius);
    let corners = [inner.right_top(), inner.right_bottom(), inner.left_bottom(), inner.left_top()];
    let quarter = |(corner, turn)| arc(corner, radius, turn, turn + 0.25);
    corners.into_iter().zip([0.0, 0.25, 0.5, 0.75]).flat_map(quarter).collect()
}
