//! The panels on the left: the level, the score, and the clock or the puzzle's goals.

use eframe::egui::{Rect, pos2, vec2};
use match3_core::{GoalKind, Match3, Mode, Profile};
use match3_ui::{Icon, Sprite};

use super::HURRY_MILLIS;
use super::figures::Figures;
use crate::screens::emblem;
use crate::ui::{Stage, Type, band, theme};
use crate::words::fill;

const HEADING: Type = Type::new(16.0).soft();
/// With so few moves left, they are shown in red.
const FEW_MOVES: u32 = 3;

pub fn show(stage: &Stage, profile: &Profile, game: &Match3, figures: &Figures, best: u64) {
    let (words, view) = (stage.words, game.view());
    let top = panel(stage, 17.0, 226.0);
    let name = game.level_name().map(|name| words.level_name(name));
    stage.label(band(top, 0.0, 22.0), name.unwrap_or(words.mode(view.mode())), HEADING);
    stage.label(
        band(top, 20.0, 46.0),
        fill(words.level_number, figures.level),
        Type::new(36.0).gold(),
    );
    let score = band(top, 76.0, 84.0);
    figure(stage, score, words.score, &words.number(figures.score.shown()), Type::new(36.0));
    // The table already holds the points that the animation has yet to show.
    let best = if best == view.score() { figures.score.shown() } else { best };
    stage.label(band(top, 168.0, 24.0), format!("{}: {}", words.best, words.number(best)), HEADING);
    if let Some(charge) = figures.charge {
        charge.float(stage, score.right_top() + vec2(-34.0, 22.0), charge.from_score);
    }

    if let Some(moves) = figures.moves_left {
        let below = panel(stage, 257.0, 390.0);
        let style =
            Type::new(40.0).colour(if moves <= FEW_MOVES { theme::ALARM } else { theme::TEXT });
        figure(stage, band(below, 0.0, 86.0), words.moves, &moves.to_string(), style);
        stage.label(band(below, 96.0, 22.0), words.goals, HEADING);
        goals(stage, band(below, 122.0, 168.0), figures);
        stage.label(band(below, 298.0, 22.0), words.lives, HEADING);
        stage.lives(band(below, 322.0, 36.0).center(), 35.0, figures.lives);
    } else if let Some(millis) = figures.millis_left {
        let below = panel(stage, 257.0, 250.0);
        emblem(stage, Mode::TimeTrial, band(below, 0.0, 120.0).center(), 130.0);
        let seconds = millis.div_ceil(1000);
        let style =
            Type::new(40.0).colour(if millis < HURRY_MILLIS { theme::ALARM } else { theme::TEXT });
        figure(
            stage,
            band(below, 130.0, 88.0),
            words.time_left,
            &format!("{}:{:02}", seconds / 60, seconds % 60),
            style,
        );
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

fn figure(stage: &Stage, rect: Rect, name: &str, value: &str, style: Type) {
    stage.well(rect, 14.0);
    stage.caption(band(rect, 7.0, 22.0), name, HEADING);
    stage.caption(band(rect, 27.0, 52.0).shrink2(vec2(8.0, 0.0)), value, style);
    stage.describe(rect, &format!("{name}: {value}"));
}

fn goals(stage: &Stage, room: Rect, figures: &Figures) {
    let words = stage.words;
    let pitch = (room.height() / figures.goals.len() as f32).min(112.0);

    for (&(kind, remaining), place) in figures.goals.iter().zip(0_u8..) {
        let row = band(room, pitch * f32::from(place), pitch - 4.0);
        let (sprite, name) = match kind {
            GoalKind::Collect(colour) => (Sprite::Gem(colour.into()), words.gems),
            GoalKind::Jelly => (Sprite::Jelly { layers: 2 }, words.jelly),
            GoalKind::Crates => (Sprite::Crate { layers: 1 }, words.crates),
            GoalKind::Items => (Sprite::Crown, words.crowns),
            _ => (Sprite::Star { earned: true }, words.points_to_go),
        };
        stage.well(row, 14.0);
        stage.sprite(
            sprite,
            pos2(row.left() + 38.0, row.center().y),
            (row.height() - 8.0).min(56.0),
        );
        let mut count = row.shrink2(vec2(8.0, 0.0)).with_min_x(row.left() + 72.0);
        if row.height() > 70.0 {
            stage.caption(band(count, row.height() / 2.0 - 32.0, 22.0), name, HEADING);
            count.min.y += 22.0;
        }
        if remaining == 0 {
            stage.icon(Icon::Tick, count.center(), 30.0, theme::MINT);
        } else {
            stage.caption(count, &words.number(remaining), Type::new(30.0));
        }
        stage.describe(row, &format!("{name}: {remaining}"));
    }
}
