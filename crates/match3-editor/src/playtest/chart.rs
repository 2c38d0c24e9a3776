//! The win rate against the move limit.

use egui::{Align2, FontId, Mesh, Rect, Role, Sense, Shape, Stroke, Ui, pos2, vec2};
use match3_ui::theme;

use super::figures::limit;
use super::survey::Survey;
use crate::look;

/// `target` is the share that tuning would aim for.
pub fn show(ui: &mut Ui, survey: Option<&Survey>, target: f32) {
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::hover());
    let painter = ui.painter();
    painter.rect_filled(frame, 9.0, theme::NIGHT.gamma_multiply(0.6));
    let plot = Rect::from_min_max(frame.min + vec2(38.0, 13.0), frame.max - vec2(12.0, 24.0));
    let height = |share: f64| plot.bottom() - plot.height() * share as f32;
    let write = |at, anchor, text: String, colour| {
        painter.text(at, anchor, text, FontId::proportional(11.0), colour)
    };
    for share in [0.0, 0.5, 1.0] {
        painter.hline(
            plot.x_range(),
            height(share),
            Stroke::new(1.0, theme::SOFT.gamma_multiply(0.16)),
        );
        write(
            pos2(plot.left() - 5.0, height(share)),
            Align2::RIGHT_CENTER,
            look::percent(share),
            theme::DIM,
        );
    }
    let ends = [plot.left(), plot.right()].map(|x| pos2(x, height(target.into())));
    painter.extend(Shape::dashed_line(
        &ends,
        Stroke::new(1.0, theme::GOLD.gamma_multiply(0.5)),
        4.0,
        4.0,
    ));

    let shown = survey.and_then(|it| Some((it.subject().0, &it.figures()?.curve)));
    let Some((level, curve)) = shown else { return };
    let Some(&longest) = curve.keys().next_back() else { return };
    let across = |moves: u32| plot.left() + plot.width() * moves as f32 / longest as f32;
    let mut band = Mesh::default();
    for (&moves, rate) in curve {
        let (low, high) = rate.interval;
        let first = band.vertices.len() as u32;
        for share in [low, high] {
            band.colored_vertex(
                pos2(across(moves), height(share)),
                theme::MINT.gamma_multiply(0.25),
            );
        }
        if first > 0 {
            band.add_triangle(first - 2, first - 1, first);
            band.add_triangle(first - 1, first, first + 1);
        }
    }
    painter.add(band);
    let points = curve.iter().map(|(&moves, rate)| pos2(across(moves), height(rate.share)));
    painter.line(points.collect(), Stroke::new(2.0, theme::MINT));

    let pointed = response.hover_pos().and_then(|pointer| {
        curve.keys().copied().min_by_key(|&moves| (across(moves) - pointer.x).abs() as u32)
    });
    let moves = pointed.unwrap_or(level.moves());
    if let Some(rate) = curve.get(&moves) {
        let point = pos2(across(moves), height(rate.share));
        painter.vline(point.x, point.y..=plot.bottom(), Stroke::new(1.0, theme::GOLD));
        painter.circle(point, 4.5, theme::GOLD, (1.5, theme::NIGHT));
        let text = format!("{}: {}", limit(level, moves), look::percent(rate.share));
        let at =
            pos2(point.x.clamp(frame.left() + 50.0, frame.right() - 50.0), plot.bottom() + 5.0);
        let label = write(at, Align2::CENTER_TOP, text, theme::GOLD);
        for (end, anchor) in [(0, Align2::LEFT_TOP), (longest, Align2::RIGHT_TOP)] {
            if !label.x_range().expand(34.0).contains(across(end)) {
                let text = limit(level, end).replace(" moves", "");
                write(pos2(across(end), at.y), anchor, text, theme::DIM);
            }
        }
    }
    let name = format!("The win rate at each limit up to {}", limit(level, longest));
    look::named(response, Role::Image, &name);
}
