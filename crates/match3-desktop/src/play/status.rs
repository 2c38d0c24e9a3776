//! The panels on the left or, upright, at the top: the level, the score, and the clock or the puzzle's goals.

use eframe::egui::{Rect, vec2};
use match3_core::{Match3, Mode, Profile, View};

use super::figures::Figures;
use super::{HURRY_MILLIS, goals};
use crate::screens::emblem;
use crate::ui::{Stage, Type, band, take_left, take_top, theme};
use crate::words::{fill, minutes};

const HEADING: Type = Type::new(16.0).soft();
/// With so few moves left, they are shown in red.
const FEW_MOVES: u32 = 3;

/// The upright panel's margin, and the heights of its row of figures and of a row of goals.
const MARGIN: f32 = 9.0;
const FIGURES: f32 = 62.0;
const GOALS: f32 = 38.0;

pub fn upright_height(goals: usize) -> f32 {
    2.0 * MARGIN + FIGURES + (GOALS * goals::upright_shape(goals)[1] as f32).min(3.0 * GOALS)
}

/// A level from a file has no `best` score, and no number or lives either.
pub fn show(
    stage: &Stage,
    room: Rect,
    profile: &Profile,
    game: &Match3,
    figures: &Figures,
    best: Option<u64>,
) {
    let (words, view) = (stage.words, game.view());
    let status = Status {
        name: game.level_name().map_or(words.mode(view.mode()), |name| words.level_name(name)),
        // The table already holds the points that the animation has yet to show.
        best: best.map(|best| if best == view.score() { figures.score.shown() } else { best }),
        view,
        figures,
    };
    if stage.is_portrait() {
        status.upright(stage, room);
    } else {
        status.wide(stage, room, profile.name());
    }
}

struct Status<'a> {
    name: &'a str,
    best: Option<u64>,
    view: &'a View,
    figures: &'a Figures,
}

impl Status<'_> {
    fn wide(&self, stage: &Stage, column: Rect, player: &str) {
        let (words, figures) = (stage.words, self.figures);
        let panel = |top, height| {
            stage.panel(band(column, top, height));
            band(column, top, height).shrink(16.0)
        };
        let top = panel(0.0, 226.0);
        if let Some(best) = self.best {
            stage.label(band(top, 0.0, 22.0), self.name, HEADING);
            let level = fill(words.level_number, figures.level);
            stage.label(band(top, 20.0, 46.0), level, Type::new(36.0).gold());
            let best = format!("{}: {}", words.best, words.number(best));
            stage.label(band(top, 168.0, 24.0), best, HEADING);
        } else {
            stage.label(band(top, 0.0, 68.0), self.name, Type::new(27.0).gold());
        }
        self.score(stage, band(top, 76.0, 84.0));

        if self.view.mode() == Mode::Puzzle {
            // The panel grows to the foot of the stage for a level with many goals.
            let more = if figures.goals.len() > 6 { 57.0 } else { 0.0 };
            let below = panel(240.0, 390.0 + more);
            self.limit(stage, band(below, 0.0, 86.0));
            stage.label(band(below, 96.0, 22.0), words.goals, HEADING);
            let height = more + if self.best.is_some() { 168.0 } else { 236.0 };
            goals::show(stage, band(below, 122.0, height), self.view.board(), &figures.goals);
            if self.best.is_some() {
                stage.label(band(below, 298.0 + more, 22.0), words.lives, HEADING);
                stage.lives(band(below, 322.0 + more, 36.0).center(), 35.0, figures.lives);
            }
        } else if figures.millis_left.is_some() {
            let below = panel(240.0, 250.0);
            emblem(stage, Mode::TimeTrial, band(below, 0.0, 120.0).center(), 130.0);
            self.limit(stage, band(below, 130.0, 88.0));
        } else {
            let below = panel(240.0, 190.0);
            emblem(stage, Mode::Normal, band(below, 0.0, 116.0).center(), 140.0);
            stage.label(band(below, 120.0, 34.0), player, Type::new(22.0));
        }
    }

    /// The level, the score and the limit, side by side over the goals. The best score goes where
    /// there is room for it: in the place of the lives or of the limit.
    fn upright(&self, stage: &Stage, panel: Rect) {
        let (words, figures, mode) = (stage.words, self.figures, self.view.mode());
        stage.panel(panel);
        let mut rest = panel.shrink(MARGIN);
        let mut limit = take_top(&mut rest, FIGURES, 4.0);
        // A puzzle's name is longer than a mode's, and its figures are shorter.
        let widths = if mode == Mode::Puzzle { [148.0, 90.0] } else { [107.0, 107.0] };
        let [level, score] = widths.map(|width| take_left(&mut limit, width, 4.0));
        let best = self.best.map(|best| words.number(best));
        if let Some(best) = &best {
            let level = level.translate(vec2(0.0, if mode == Mode::Normal { 8.0 } else { 0.0 }));
            stage.label(band(level, 0.0, 18.0), self.name, Type::new(13.0).soft());
            let number = fill(words.level_number, figures.level);
            stage.label(band(level, 16.0, 28.0), number, Type::new(22.0).gold());
            let foot = band(level, 44.0, 18.0);
            if mode == Mode::Puzzle {
                stage.lives(foot.center(), 18.0, figures.lives);
            } else if mode != Mode::Normal {
                stage.label(foot, format!("{}: {best}", words.best), Type::new(13.0).soft());
            }
        } else {
            stage.label(level, self.name, Type::new(18.0).gold());
        }
        self.score(stage, score);
        match best.filter(|_| mode == Mode::Normal) {
            Some(best) => figure(stage, limit, words.best, &best, Type::new(36.0).soft()),
            None => self.limit(stage, limit),
        }
        if !figures.goals.is_empty() {
            goals::show(
                stage,
                rest.with_max_y(rest.bottom() + 4.0),
                self.view.board(),
                &figures.goals,
            );
        }
    }

    fn score(&self, stage: &Stage, rect: Rect) {
        let score = stage.words.number(self.figures.score.shown());
        figure(stage, rect, stage.words.score, &score, Type::new(36.0));
        if let Some(charge) = self.figures.charge {
            let from = rect.right_top() + stage.either(vec2(-34.0, 22.0), vec2(-20.0, 44.0));
            charge.float(stage, from, charge.from_score);
        }
    }

    /// The time or the moves that are left.
    fn limit(&self, stage: &Stage, rect: Rect) {
        let words = stage.words;
        let (name, value, is_low) = match (self.figures.millis_left, self.figures.moves_left) {
            (Some(millis), _) => {
                (words.time_left, minutes(millis.div_ceil(1000).into()), millis < HURRY_MILLIS)
            }
            (None, moves) => {
                let moves = moves.unwrap_or(0);
                (words.moves, moves.to_string(), moves <= FEW_MOVES)
            }
        };
        let colour = if is_low { theme::ALARM } else { theme::TEXT };
        figure(stage, rect, name, &value, Type::new(40.0).colour(colour));
    }
}

fn figure(stage: &Stage, rect: Rect, name: &str, value: &str, style: Type) {
    stage.well(rect, 14.0);
    let (top, height) = stage.either((7.0, 52.0), (3.0, 36.0));
    stage.caption(band(rect, top, 22.0), name, HEADING.scaled(stage.either(1.0, 0.88)));
    let room = band(rect, top + 20.0, height).shrink2(vec2(stage.either(8.0, 4.0), 0.0));
    stage.caption(room, value, style.scaled(stage.either(1.0, 0.72)));
    stage.describe(rect, &format!("{name}: {value}"));
}
