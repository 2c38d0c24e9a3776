//! The bar at the bottom: the way to the next level or, in a puzzle, to three stars.

use eframe::egui::{Pos2, Rect, pos2, vec2};
use match3_core::View;
use match3_ui::Sprite;

use super::HURRY_MILLIS;
use super::figures::Figures;
use crate::ui::{Stage, Type, theme};

pub fn show(stage: &Stage, frame: Rect, view: &View, figures: &Figures) {
    stage.haze(frame.translate(vec2(0.0, 4.0)), 22.0, 16.0, theme::NIGHT.gamma_multiply(0.6));
    stage.gradient(frame, 22.0, theme::RIM);
    stage.gradient(frame.shrink(2.0), 20.0, theme::PANEL);
    let trough = frame.shrink(stage.either(6.0, 4.0));
    let (points, target) = match view.star_scores() {
        Some([_, 0]) => towards_goals(stage, trough, figures),
        Some(star_scores) => towards_stars(stage, trough, figures, star_scores),
        None => towards_next_level(stage, trough, figures),
    };
    stage.describe(frame, &format!("{}: {points} / {target}", stage.words.progress));
}

fn share(points: u64, target: u64) -> f32 {
    points as f32 / target.max(1) as f32
}

fn towards_next_level(stage: &Stage, trough: Rect, figures: &Figures) -> (u64, u64) {
    let (points, target) = (figures.bar.shown(), figures.target);
    let colours = match figures.millis_left {
        Some(..HURRY_MILLIS) => theme::RED,
        Some(_) => theme::AZURE,
        None => theme::GREEN,
    };
    stage.well(trough, trough.height() / 2.0);
    if let Some(charge) = figures.charge.filter(|charge| charge.from_bar > 0) {
        let before = share(figures.bar.value + charge.from_bar, target);
        stage.fill_bar(trough, before, theme::RED);
        charge.float(
            stage,
            pos2(trough.left() + trough.width() * before, trough.top() - 20.0),
            charge.from_bar,
        );
    }
    stage.fill_bar(trough, share(points, target), colours);
    let text = format!("{} / {}", stage.words.number(points), stage.words.number(target));
    stage.shout(trough.center(), &text, Type::new(stage.either(17.0, 14.0)), 1.0, 1.0);
    (points, target)
}

/// Without scores to reach, the goals earn all three stars.
fn towards_goals(stage: &Stage, trough: Rect, figures: &Figures) -> (u64, u64) {
    let met = figures.goals.iter().filter(|&&(_, remaining)| remaining == 0).count() as u64;
    let goals = figures.goals.len() as u64;
    stage.bar(trough, share(met, goals), theme::VIOLET);
    for along in [0.0, 0.5, 1.0] {
        star(stage, trough, along, met == goals);
    }
    (met, goals)
}

/// The first star is for meeting the goals, and the others are for points.
fn towards_stars(
    stage: &Stage,
    trough: Rect,
    figures: &Figures,
    [two, three]: [u64; 2],
) -> (u64, u64) {
    let score = figures.score.shown();
    stage.bar(trough, share(score, three), theme::VIOLET);
    let goals_met = figures.goals.iter().all(|&(_, remaining)| remaining == 0);
    for points in [0, two, three] {
        let earned = if points == 0 { goals_met } else { score >= points };
        star(stage, trough, share(points, three), earned);
    }
    if let Some(next) = [two, three].into_iter().find(|&next| score < next) {
        let text = format!("{} / {}", stage.words.number(score), stage.words.number(next));
        // Midway to the second star, where it covers no star.
        let centre = point(trough, share(two, three) / 2.0);
        stage.shout(centre, &text, Type::new(stage.either(17.0, 14.0)), 1.0, 1.0);
    }
    (score, three)
}

fn star(stage: &Stage, trough: Rect, along: f32, earned: bool) {
    stage.sprite(Sprite::Star { earned }, point(trough, along), trough.height() * 1.25);
}

/// The point a share of the way between the centres of the trough's round ends.
fn point(trough: Rect, along: f32) -> Pos2 {
    trough.shrink2(vec2(trough.height() / 2.0, 0.0)).lerp_inside(vec2(along, 0.5))
}
