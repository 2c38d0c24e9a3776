//! The panels on the left: the level, the score, and the clock or the puzzle's goals.

use eframe::egui::{Rect, vec2};
use match3_core::{Match3, Mode, Profile};

use super::figures::Figures;
use super::{HURRY_MILLIS, goals};
use crate::screens::emblem;
use crate::ui::{Stage, Type, band, theme};
use crate::words::{fill, minutes};

const HEADING: Type = Type::new(16.0).soft();
/// With so few moves left, they are shown in red.
const FEW_MOVES: u32 = 3;

/// A level from a file has no `best` score, and no number or lives either.
pub fn show(stage: &Stage, profile: &Profile, game: &Match3, figures: &Figures, best: Option<u64>) {
    let (words, view) = (stage.words, game.view());
    let top = panel(stage, 17.0, 226.0);
    let name = game.level_name().map_or(words.mode(view.mode()), |name| words.level_name(name));
    if best.is_some() {
        stage.label(band(top, 0.0, 22.0), name, HEADING);
        stage.label(
            band(top, 20.0, 46.0),
            fill(words.level_number, figures.level),
            Type::new(36.0).gold(),
        );
    } else {
        stage.label(band(top, 0.0, 68.0), name, Type::new(27.0).gold());
    }
    let score = band(top, 76.0, 84.0);
    figure(stage, score, words.score, &words.number(figures.score.shown()), Type::new(36.0));
    if let Some(best) = best {
        // The table already holds the points that the animation has yet to show.
        let best = if best == view.score() { figures.score.shown() } else { best };
        stage.label(
            band(top, 168.0, 24.0),
            format!("{}: {}", words.best, words.number(best)),
            HEADING,
        );
    }
    if let Some(charge) = figures.charge {
        charge.float(stage, score.right_top() + vec2(-34.0, 22.0), charge.from_score);
    }

    if view.mode() == Mode::Puzzle {
        // The panel grows to the foot of the stage for a level with many goals.
        let more = if figures.goals.len() > 6 { 57.0 } else { 0.0 };
        let below = panel(stage, 257.0, 390.0 + more);
        match (figures.millis_left, figures.moves_left) {
            (Some(millis), _) => clock(stage, band(below, 0.0, 86.0), millis),
            (None, moves) => {
                let moves = moves.unwrap_or(0);
                let colour = if moves <= FEW_MOVES { theme::ALARM } else { theme::TEXT };
                figure(
                    stage,
                    band(below, 0.0, 86.0),
                    words.moves,
                    &moves.to_string(),
                    Type::new(40.0).colour(colour),
                );
            }
        }
        stage.label(band(below, 96.0, 22.0), words.goals, HEADING);
        let height = more + if best.is_some() { 168.0 } else { 236.0 };
        goals::show(stage, band(below, 122.0, height), view.board(), &figures.goals);
        if best.is_some() {
            stage.label(band(below, 298.0 + more, 22.0), words.lives, HEADING);
            stage.lives(band(below, 322.0 + more, 36.0).center(), 35.0, figures.lives);
        }
    } else if let Some(millis) = figures.millis_left {
        let below = panel(stage, 257.0, 250.0);
        emblem(stage, Mode::TimeTrial, band(below, 0.0, 120.0).center(), 130.0);
        clock(stage, band(below, 130.0, 88.0), millis);
    } else {
        let below = panel(stage, 257.0, 190.0);
        emblem(stage, Mode::Normal, band(below, 0.0, 116.0).center(), 140.0);
        stage.label(band(below, 120.0, 34.0), profile.name(), Type::new(22.0));
    }
}

/// Draws a panel in the left column, and returns the room inside it.
fn panel(stage: &Stage, top: f32, height: f32) -> Rect {
    let panel = stage.place(22.0, top, 220.0, height);
    stage.panel(panel);
    panel.shrink(16.0)
}

fn clock(stage: &Stage, rect: Rect, millis: u32) {
    let style =
        Type::new(40.0).colour(if millis < HURRY_MILLIS { theme::ALARM } else { theme::TEXT });
    figure(stage, rect, stage.words.time_left, &minutes(millis.div_ceil(1000).into()), style);
}

fn figure(stage: &Stage, rect: Rect, name: &str, value: &str, style: Type) {
    stage.well(rect, 14.0);
    stage.caption(band(rect, 7.0, 22.0), name, HEADING);
    stage.caption(band(rect, 27.0, 52.0).shrink2(vec2(8.0, 0.0)), value, style);
    stage.describe(rect, &format!("{name}: {value}"));
}
