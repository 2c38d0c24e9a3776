//! What is built into a board. Each is drawn for pieces that travel downward, and is turned to suit.

use egui::{Pos2, pos2};

use super::blocks::GRANITE;
use super::canvas::{Canvas, Ink, circle, ellipse, points, rounded};
use super::colour::{GOLD, SHADOW, STEEL, WHITE, rgb};
use super::gems::{Stone, mirrored};

/// The two ends of a portal share one of these colours.
const PORTALS: [Stone; 7] = [
    Stone::Aquamarine,
    Stone::Amber,
    Stone::Amethyst,
    Stone::Emerald,
    Stone::Ruby,
    Stone::Sapphire,
    Stone::Citrine,
];

/// A brass spout, across the middle of the picture.
pub fn source(canvas: &mut Canvas) {
    let brass = Ink::Ramp(pos2(-0.7, 0.0), GOLD.light, pos2(0.8, 0.0), GOLD.lit(0.3));
    let funnel = mirrored(&[(0.76, -0.26), (0.52, 0.1)]);
    canvas.bordered(&funnel, brass, 0.035, GOLD.outline());
    canvas.bordered(&rounded(-0.58, 0.08, 0.58, 0.2, 0.05), brass, 0.03, GOLD.outline());
    canvas.bordered(&rounded(-0.84, -0.36, 0.84, -0.24, 0.05), brass, 0.03, GOLD.outline());
    canvas.line(&points(&[(-0.15, -0.14), (0.0, -0.02), (0.15, -0.14)]), 0.08, GOLD.dark);
}

/// A ring of light across the middle of the picture. The way in is dark inside and shines back on
/// the cell above; the way out is bright and shines on the cell below.
pub fn portal(canvas: &mut Canvas, pair: u8, way_in: bool) {
    let tint = PORTALS[usize::from(pair) % PORTALS.len()].material();
    let reach = if way_in { -0.75 } else { 0.75 };
    let beam = points(&[(-0.8, 0.0), (0.8, 0.0), (0.9, reach), (-0.9, reach)]);
    canvas.fill(&beam, Ink::down(0.0, tint.lit(0.6).alpha(0.6), reach, tint.body.alpha(0.0)));
    let ring = ellipse(Pos2::ZERO, 0.84, 0.17);
    let middle = if way_in { SHADOW } else { WHITE };
    canvas.edge(&ring, 0.17, tint.outline());
    canvas.fill(&ring, Ink::Round(Pos2::ZERO, middle, 0.95, tint.body));
    canvas.edge(&ring, 0.1, tint.lit(0.6));
    canvas.edge(&ring, 0.035, tint.lit(1.1));
    let arrow = points(&[(-0.14, -0.05), (0.0, 0.06), (0.14, -0.05)]);
    canvas.line(&arrow, 0.07, if way_in { WHITE } else { tint.dark });
}

/// A course of stones across the middle of the picture.
pub fn wall(canvas: &mut Canvas) {
    canvas.fill(&rounded(-0.98, -0.1, 0.98, 0.2, 0.08), SHADOW.alpha(0.5));
    for (left, tone) in [(-0.96, 0.8), (-0.48, 0.7), (0.0, 0.85), (0.48, 0.72)] {
        let ink = Ink::down(-0.12, GRANITE.lit(tone + 0.25), 0.12, GRANITE.lit(tone - 0.25));
        canvas.bordered(
            &rounded(left + 0.015, -0.11, left + 0.465, 0.11, 0.05),
            ink,
            0.03,
            GRANITE.outline(),
        );
    }
}

/// A length of conveyor belt between two rails.
pub fn belt(canvas: &mut Canvas) {
    canvas.fill(&points(&[(-0.9, -1.0), (0.9, -1.0), (0.9, 1.0), (-0.9, 1.0)]), rgb(0x2b3148));
    for slat in 0..4_u8 {
        let y = -0.9 + 0.5 * f32::from(slat);
        let chevron = points(&[(-0.74, y), (0.0, y + 0.3), (0.74, y)]);
        canvas.line(&chevron, 0.13, rgb(0x55618a));
    }
    for x in [-0.88, 0.88] {
        let rail = points(&[(x, -1.1), (x, 1.1)]);
        canvas.line(&rail, 0.2, STEEL.outline());
        canvas.line(&rail, 0.13, STEEL.lit(0.55));
        for y in [-0.5, 0.5] {
            canvas.bordered(&circle(pos2(x, y), 0.035), STEEL.light, 0.02, STEEL.dark);
        }
    }
}

/// An arrowhead for the way that pieces go.
pub fn flow(canvas: &mut Canvas) {
    let head = points(&[(-0.62, -0.3), (0.0, 0.34), (0.62, -0.3)]);
    canvas.line(&head, 0.62, SHADOW);
    canvas.line(&head, 0.34, WHITE);
}
