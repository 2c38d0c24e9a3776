//! Pictures for what a level defines for itself. Their shape says where it lies and whether it
//! moves, and their tint tells one kind from another.

use egui::{Pos2, pos2};

use super::canvas::{Canvas, Ink, arc, circle, points, regular, rounded, star};
use super::colour::{Material, SHADOW, WHITE};
use super::gems::Stone;

/// None is pink, which would pass for jelly.
const TINTS: [Material; 8] = [
    Material::new(0x0b4a4f, 0x2aa9a0, 0xc4fff0),
    Material::new(0x6b2a12, 0xe0764a, 0xffdcc2),
    Material::new(0x2d2a80, 0x7b78e8, 0xdedcff),
    Material::new(0x4a4d0c, 0xa9b234, 0xf6fbc0),
    Material::new(0x54401c, 0xbf9f62, 0xfff0cf),
    Material::new(0x143e6b, 0x4d9be0, 0xd2ecff),
    Material::new(0x5c1218, 0xc2434b, 0xffcfcb),
    Material::new(0x33384a, 0x9099ad, 0xf0f3fa),
];

/// The tint of the kind with this number.
pub fn tint(kind: u8) -> Material {
    TINTS[usize::from(kind) % TINTS.len()]
}

/// A striped mat, for under a gem.
pub fn mat(canvas: &mut Canvas, tint: Material) {
    let tile = rounded(-0.94, -0.94, 0.94, 0.94, 0.14);
    canvas.fill(&tile, Ink::Round(Pos2::ZERO, tint.lit(0.05), 1.3, tint.lit(0.45)));
    canvas.atop(|canvas| {
        for stripe in -4..=4_i8 {
            let x = f32::from(stripe) * 0.44;
            canvas.line(&points(&[(x - 1.0, 1.0), (x + 1.0, -1.0)]), 0.1, tint.light.alpha(0.2));
        }
    });
    canvas.edge(&tile, 0.06, Ink::down(-1.0, tint.light, 1.0, tint.body));
}

/// A bevelled block, for what stands fixed in a cell.
pub fn block(canvas: &mut Canvas, tint: Material) {
    let bevel = Ink::Ramp(pos2(-0.5, -0.9), tint.lit(0.9), pos2(0.5, 0.9), tint.lit(0.15));
    canvas.bordered(&rounded(-0.9, -0.9, 0.9, 0.9, 0.16), bevel, 0.035, tint.outline());
    let face = Ink::down(-0.7, tint.lit(0.5), 0.7, tint.lit(0.28));
    canvas.bordered(&rounded(-0.68, -0.68, 0.68, 0.68, 0.08), face, 0.018, tint.light.alpha(0.6));
    for corner in points(&[(-0.54, -0.54), (0.54, -0.54), (-0.54, 0.54), (0.54, 0.54)]) {
        canvas.bordered(&circle(corner, 0.04), tint.light, 0.02, tint.dark);
    }
}

/// A token with a milled edge, for what falls and can be swapped.
pub fn token(canvas: &mut Canvas, tint: Material) {
    let rim = Ink::Ramp(pos2(-0.5, -0.8), tint.lit(0.95), pos2(0.5, 0.8), tint.lit(0.2));
    canvas.bordered(&star(Pos2::ZERO, 18, 0.86, 0.79), rim, 0.035, tint.outline());
    let face = Ink::down(-0.6, tint.lit(0.25), 0.6, tint.lit(0.5));
    canvas.bordered(&circle(Pos2::ZERO, 0.62), face, 0.02, tint.light.alpha(0.7));
    canvas.line(&arc(Pos2::ZERO, 0.72, 0.8, 0.94), 0.05, WHITE.alpha(0.8));
}

/// A framed pane, for over a gem.
pub fn pane(canvas: &mut Canvas, tint: Material) {
    let frame = rounded(-0.86, -0.86, 0.86, 0.86, 0.2);
    canvas.fill(&frame, Ink::Round(Pos2::ZERO, tint.light.alpha(0.0), 1.2, tint.body.alpha(0.4)));
    canvas.line(&points(&[(-0.62, 0.1), (0.1, -0.62)]), 0.14, WHITE.alpha(0.3));
    canvas.line(&points(&[(-0.56, 0.36), (0.36, -0.56)]), 0.05, WHITE.alpha(0.3));
    canvas.edge(&frame, 0.19, tint.outline());
    canvas.edge(&frame, 0.12, Ink::down(-0.9, tint.light, 0.9, tint.lit(0.4)));
}

/// A star behind a gem, or behind a bare boss for a special that has no colour.
pub fn special(canvas: &mut Canvas, tint: Material, stone: Option<Stone>) {
    canvas.glow(Pos2::ZERO, 1.0, tint.light);
    let rays = Ink::Round(Pos2::ZERO, tint.lit(0.4), 0.95, tint.lit(1.1));
    canvas.bordered(&star(Pos2::ZERO, 8, 0.96, 0.62), rays, 0.03, tint.outline());
    let boss = Ink::Round(pos2(-0.2, -0.2), tint.lit(0.3), 0.8, SHADOW);
    canvas.bordered(&regular(Pos2::ZERO, 16, 0.58), boss, 0.035, WHITE);
    if let Some(stone) = stone {
        canvas.placed(Pos2::ZERO, 0.62, 0.0, |canvas| stone.draw(canvas));
    }
}
