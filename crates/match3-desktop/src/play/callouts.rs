//! Points and the names of bonuses, which float up from the board.

use eframe::egui::emath::easing::back_out;
use eframe::egui::{Pos2, Rect, vec2};
use match3_ui::Grid;

use crate::ui::{Stage, Type, theme};

/// Seconds for which one is shown.
const LIFE: f32 = 1.3;
/// Cells a second.
const RISE: f32 = 0.5;
/// The height of a line, in cells.
const LINE: f32 = 0.42;
/// The height of a banner's ribbon, in points.
const RIBBON: f32 = 136.0;

/// Where a place is on the screen that is measured in cells from the middle of the top left one.
fn point(grid: Grid, at: Pos2) -> Pos2 {
    grid.rect().min + (at.to_vec2() + vec2(0.5, 0.5)) * grid.pitch()
}

/// The words shrink with the board, so that lines that are a part of a cell apart stay apart.
fn size(stage: &Stage) -> f32 {
    stage.either(1.0, 0.6)
}

#[derive(Debug)]
struct Callout {
    /// Where it started, in cells.
    at: Pos2,
    text: String,
    style: Type,
    age: f32,
}

impl Callout {
    fn opacity(&self) -> f32 {
        ((LIFE - self.age) / 0.3).min(1.0)
    }

    fn scale(&self, stage: &Stage) -> f32 {
        if stage.reduced_motion { 1.0 } else { back_out((self.age / 0.22).min(1.0)) }
    }

    fn draw(&self, stage: &Stage, centre: Pos2) {
        stage.shout(
            centre,
            &self.text,
            self.style.scaled(size(stage)),
            self.scale(stage),
            self.opacity(),
        );
    }
}

#[derive(Debug, Default)]
pub struct Callouts {
    lines: Vec<Callout>,
    headline: Option<Callout>,
    banner: Option<Callout>,
}

impl Callouts {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.headline.is_none() && self.banner.is_none()
    }

    /// Adds a line at a place, or as little below it as keeps it clear of the others.
    pub fn add(&mut self, mut at: Pos2, text: String, style: Type) {
        at.y = at.y.max(0.3);
        let is_in_the_way = |other: &Callout, at: Pos2| {
            let apart = (other.at - vec2(0.0, other.age * RISE) - at).abs();
            // A letter is about a fifth of a cell wide.
            apart.y < LINE * 0.99 && apart.x < (other.text.len() + text.len()) as f32 * 0.1 + 0.3
        };
        for _ in 0..4 {
            if self.lines.iter().any(|other| is_in_the_way(other, at)) {
                at.y += LINE;
            }
        }
        self.lines.push(Callout { at, text, style, age: 0.0 });
    }

    /// Shows large words, in place of the last ones.
    pub fn headline(&mut self, at: Pos2, text: String, style: Type) {
        self.headline = Some(Callout { at, text, style, age: 0.0 });
    }

    /// Shows large words on a ribbon across the board, over everything else.
    pub fn banner(&mut self, at: Pos2, text: String, style: Type) {
        self.banner = Some(Callout { at, text, style, age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        let callouts = self.lines.iter_mut().chain(&mut self.headline).chain(&mut self.banner);
        callouts.for_each(|callout| callout.age += seconds);
        self.lines.retain(|line| line.age < LIFE);
        self.headline.take_if(|headline| headline.age >= LIFE);
        self.banner.take_if(|banner| banner.age >= LIFE);
    }

    pub fn draw(&self, stage: &mut Stage, grid: Grid) {
        for callout in self.lines.iter().chain(&self.headline) {
            let risen = if stage.reduced_motion { 0.0 } else { callout.age * RISE };
            callout.draw(stage, point(grid, callout.at - vec2(0.0, risen)));
        }
        if let Some(banner) = &self.banner {
            let centre = point(grid, banner.at);
            let height = RIBBON * size(stage) * banner.scale(stage).max(0.4);
            let ribbon = Rect::from_center_size(
                centre,
                vec2(grid.rect().width() + stage.either(36.0, 12.0), height),
            );
            stage.within(Rect::EVERYTHING, banner.opacity(), |stage| {
                stage.panel(ribbon);
                stage.glow(centre, ribbon.size(), theme::VIOLET[0]);
            });
            banner.draw(stage, centre);
        }
    }
}
