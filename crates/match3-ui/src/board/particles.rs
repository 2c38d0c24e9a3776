//! Shards, sparks and beams that fly over the board and fade.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Shape, Stroke, Vec2, vec2};
use match3_core::Generator;

use super::grid::Grid;
use crate::art::{Figure, Material, Sprite};
use crate::{Brush, theme};

/// The most that are alive at once, which only clearing a whole board comes near.
const MOST: usize = 900;
/// In cells a second, each second.
const GRAVITY: f32 = 16.0;

#[derive(Debug)]
enum Kind {
    Shard {
        colour: Color32,
        spin: f32,
    },
    Spark,
    /// A picture that is thrown up and tumbles.
    Tossed(Figure),
    /// A picture that points the way it goes.
    Launched(Figure),
    Flash(Color32),
    Ring(Color32),
    /// A shaft of light to another point.
    Beam(Vec2, Color32),
}

/// Places, speeds and sizes are in cells, so that resizing the window moves nothing.
#[derive(Debug)]
struct Particle {
    kind: Kind,
    at: Vec2,
    speed: Vec2,
    size: f32,
    age: f32,
    life: f32,
}

#[derive(Debug)]
pub struct Particles {
    alive: Vec<Particle>,
    chance: Generator,
}

impl Default for Particles {
    fn default() -> Self {
        Self { alive: Vec::new(), chance: Generator::new(0) }
    }
}

impl Particles {
    pub fn is_empty(&self) -> bool {
        self.alive.is_empty()
    }

    /// Breaks something made of `material`.
    pub fn shatter(&mut self, at: Vec2, material: Material) {
        self.add(Kind::Flash(material.body.alpha(0.6).into()), at, Vec2::ZERO, 2.2, 0.4);
        for _ in 0..9 {
            let colour = material.lit(self.between(0.35, 1.0)).into();
            let shard = Kind::Shard { colour, spin: self.between(-14.0, 14.0) };
            let speed = self.scatter(4.2) - vec2(0.0, 2.4);
            let (size, life) = (self.between(0.07, 0.17), self.between(0.45, 0.8));
            self.add(shard, at + speed * 0.04, speed, size, life);
        }
        self.sparkle(at, 3, 2.0);
    }

    pub fn sparkle(&mut self, at: Vec2, count: u8, speed: f32) {
        for _ in 0..count {
            let (speed, size) = (self.scatter(speed), self.between(0.3, 0.65));
            let life = self.between(0.4, 0.9);
            self.add(Kind::Spark, at, speed, size, life);
        }
    }

    pub fn shockwave(&mut self, at: Vec2, radius: f32, colour: Color32) {
        self.add(Kind::Flash(colour), at, Vec2::ZERO, radius * 3.5, 0.45);
        self.add(Kind::Ring(colour), at, Vec2::ZERO, radius, 0.45);
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color32) {
        self.add(Kind::Beam(to, colour), from, Vec2::ZERO, width, 0.45);
    }

    pub fn toss(&mut self, figure: Figure, at: Vec2) {
        let speed = vec2(self.between(-1.5, 1.5), -6.0);
        self.add(Kind::Tossed(figure), at, speed, 0.7, 0.7);
    }

    pub fn launch(&mut self, figure: Figure, from: Vec2, to: Vec2) {
        const SECONDS: f32 = 0.26;
        self.add(Kind::Launched(figure), from, (to - from) * SECONDS.recip(), 0.9, SECONDS);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.alive.retain_mut(|particle| {
            if matches!(particle.kind, Kind::Shard { .. } | Kind::Tossed(_)) {
                particle.speed.y += GRAVITY * seconds;
            }
            particle.at += particle.speed * seconds;
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    pub fn draw(&self, brush: &Brush, grid: Grid) {
        self.alive.iter().for_each(|particle| particle.draw(brush, grid));
    }

    fn add(&mut self, kind: Kind, at: Vec2, speed: Vec2, size: f32, life: f32) {
        if self.alive.len() < MOST {
            self.alive.push(Particle { kind, at, speed, size, age: 0.0, life });
        }
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.chance.below(1000) as f32 / 1000.0
    }

    fn scatter(&mut self, fastest: f32) -> Vec2 {
        let angle = self.between(0.0, TAU);
        vec2(angle.cos(), angle.sin()) * self.between(fastest * 0.3, fastest)
    }
}

impl Particle {
    fn draw(&self, brush: &Brush, grid: Grid) {
        let (at, size) = (grid.point(self.at), self.size * grid.pitch);
        let done = self.age / self.life;
        let (left, late_fade) = (1.0 - done, ((1.0 - done) * 3.5).min(1.0));
        match &self.kind {
            Kind::Shard { colour, spin } => {
                let corners = [(0.0, 1.3), (2.3, 0.8), (4.1, 0.9)];
                let corners = corners
                    .map(|(angle, far)| at + Vec2::angled(angle + spin * self.age) * far * size);
                let colour = colour.gamma_multiply(late_fade);
                brush.painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
            }
            Kind::Spark => {
                let stretch = Vec2::splat(size * left / 40.0);
                brush.posed(Sprite::Glint, at, 40.0, stretch, self.age * 2.0, theme::rgb(0xfff2c4));
            }
            Kind::Tossed(figure) => {
                brush.within(Rect::EVERYTHING, late_fade).turned(
                    *figure,
                    at,
                    size,
                    self.speed.x * self.age,
                );
            }
            Kind::Launched(figure) => {
                brush.turned(*figure, at, size, self.speed.y.atan2(self.speed.x));
            }
            Kind::Flash(colour) => brush.glow(at, Vec2::splat(size), colour.gamma_multiply(left)),
            Kind::Ring(colour) => {
                let radius = size * (1.0 - left.powi(3));
                for (width, colour) in [(20.0, colour.gamma_multiply(0.6)), (6.0, Color32::WHITE)] {
                    let stroke = Stroke::new(width * left, colour.gamma_multiply(left).additive());
                    brush.painter.circle_stroke(at, radius - width * left / 2.0, stroke);
                }
            }
            Kind::Beam(to, colour) => {
                let reach = (grid.point(*to) - at) * (done * 5.0).min(1.0);
                for (width, colour) in [(2.0, *colour), (1.3, *colour), (0.7, Color32::WHITE)] {
                    let stretch = vec2(reach.length() * 1.5, size * width * left) / 64.0;
                    let tint = colour.gamma_multiply(late_fade).additive();
                    brush.posed(Sprite::Glow, at + reach / 2.0, 64.0, stretch, reach.angle(), tint);
                }
                let core =
                    Stroke::new(size * 0.14 * left, Color32::WHITE.gamma_multiply(late_fade));
                brush.painter.line_segment([at, at + reach], core);
            }
        }
    }
}
