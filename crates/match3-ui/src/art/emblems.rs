//! Pictures that are never on the board.

use egui::{Pos2, pos2};

use super::canvas::{Canvas, Ink, points, rounded, star};
use super::colour::{GOLD, WHITE, rgb};
use super::gems::{LIGHT, Stone, mirrored};

/// The star that a puzzle awards, or the empty place for one.
pub fn star_award(canvas: &mut Canvas, earned: bool) {
    let centre = pos2(0.0, 0.07);
    let outline = star(centre, 5, 0.95, 0.48);
    if !earned {
        canvas.bordered(&outline, rgb(0x241858), 0.06, rgb(0x8378b5));
        return;
    }
    canvas.bordered(&outline, GOLD.body, 0.05, GOLD.outline());
    for (side, &a) in outline.iter().enumerate() {
        let b = outline[(side + 1) % outline.len()];
        let facing = (b - a).normalized().rot90().dot(LIGHT);
        canvas.fill(&[a, b, centre], GOLD.lit(0.62 + 0.33 * facing));
    }
}

pub fn hourglass(canvas: &mut Canvas) {
    let glass = mirrored(&[
        (0.46, -0.76),
        (0.46, -0.44),
        (0.07, -0.03),
        (0.07, 0.03),
        (0.46, 0.44),
        (0.46, 0.76),
    ]);
    canvas.fill(&glass, Ink::Round(Pos2::ZERO, rgb(0x5f8fe0), 0.9, rgb(0x1d2f78)));
    let sand = Stone::Aquamarine.material();
    let upper = mirrored(&[(0.37, -0.38), (0.02, 0.0), (0.02, 0.4)]);
    let lower = mirrored(&[(0.0, 0.34), (0.44, 0.62), (0.44, 0.76)]);
    canvas.fill(&upper, Ink::down(-0.4, sand.light, 0.0, sand.body));
    canvas.fill(&lower, Ink::down(0.34, sand.light, 0.76, sand.lit(0.35)));
    canvas.edge(&glass, 0.04, WHITE.alpha(0.8));
    canvas.line(&points(&[(-0.34, -0.66), (-0.34, -0.5)]), 0.06, WHITE.alpha(0.7));
    for top in [-0.94, 0.74] {
        let brass = Ink::down(top, GOLD.light, top + 0.2, GOLD.lit(0.3));
        canvas.bordered(&rounded(-0.62, top, 0.62, top + 0.2, 0.08), brass, 0.03, GOLD.outline());
    }
    canvas.glint(pos2(0.44, -0.46), 0.2);
}
