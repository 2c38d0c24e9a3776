//! Crates, locks, jelly, and the crowns that are brought down to exits.

use egui::{Pos2, pos2, vec2};

use super::canvas::{Canvas, Ink, arc, circle, points, rounded};
use super::colour::{GOLD, Material, SHADOW, STEEL, WHITE, rgb};

pub const WOOD: Material = Material::new(0x4a230b, 0xc07f3a, 0xfadca0);
pub const JELLY: Material = Material::new(0x8d1268, 0xff5fb8, 0xffd9f0);

/// A crate: plain with one layer, braced with two, and bound in steel with more.
pub fn crate_of(canvas: &mut Canvas, layers: u8) {
    let tone = 0.68 - 0.12 * f32::from(layers.min(3));
    let whole = rounded(-0.9, -0.9, 0.9, 0.9, 0.1);
    canvas.bordered(&whole, WOOD.dark, 0.035, WOOD.outline());
    for plank in 0..4_u8 {
        let top = -0.76 + 0.38 * f32::from(plank);
        let ink = Ink::down(top, WOOD.lit(tone), top + 0.36, WOOD.lit(tone - 0.16));
        canvas.fill(&rounded(-0.8, top + 0.015, 0.8, top + 0.365, 0.03), ink);
        let x = [-0.5, 0.05, -0.3, -0.1][usize::from(plank)];
        let grain = points(&[(x, top + 0.16), (x + 0.25, top + 0.2), (x + 0.55, top + 0.17)]);
        canvas.line(&grain, 0.02, WOOD.dark.alpha(0.35));
    }
    let timber = Ink::down(-0.9, WOOD.lit(tone + 0.25), 0.9, WOOD.lit(tone));
    for degrees in [45.0, -45.0].into_iter().take(if layers > 1 { 2 } else { 1 }) {
        canvas.placed(Pos2::ZERO, 1.0, degrees, |canvas| {
            canvas.bordered(&rounded(-0.12, -1.0, 0.12, 1.0, 0.02), timber, 0.03, WOOD.dark);
        });
    }
    let frame = rounded(-0.77, -0.77, 0.77, 0.77, 0.02);
    let (rim, tone) = if layers > 2 { (STEEL, 0.45) } else { (WOOD, tone) };
    canvas.edge(&frame, 0.3, rim.outline());
    canvas.edge(&frame, 0.23, Ink::down(-0.9, rim.lit(tone + 0.33), 0.9, rim.lit(tone - 0.05)));
    for corner in points(&[(-0.76, -0.76), (0.76, -0.76), (-0.76, 0.76), (0.76, 0.76)]) {
        canvas.disc(corner, 0.062, STEEL.dark);
        canvas.disc(corner - vec2(0.01, 0.015), 0.035, STEEL.light);
    }
}

/// Two chains and a padlock, to go over a gem.
pub fn lock(canvas: &mut Canvas) {
    for degrees in [45.0, -45.0] {
        canvas.placed(Pos2::ZERO, 1.0, degrees, |canvas| links(canvas, STEEL));
    }
    let shackle = arc(pos2(0.0, 0.02), 0.16, -0.3, 0.3);
    canvas.line(&shackle, 0.15, STEEL.outline());
    canvas.line(&shackle, 0.08, STEEL.light);
    let brass = Ink::down(0.0, GOLD.lit(0.9), 0.48, GOLD.lit(0.35));
    canvas.bordered(&rounded(-0.27, 0.04, 0.27, 0.46, 0.08), brass, 0.035, GOLD.outline());
    canvas.disc(pos2(0.0, 0.2), 0.065, SHADOW);
    canvas.line(&points(&[(0.0, 0.2), (0.0, 0.34)]), 0.06, SHADOW);
}

/// A length of chain, from side to side.
pub fn links(canvas: &mut Canvas, metal: Material) {
    for x in [-0.96, -0.48, 0.0, 0.48, 0.96] {
        let link = rounded(x - 0.17, -0.09, x + 0.17, 0.09, 0.09);
        canvas.edge(&link, 0.12, metal.outline());
        canvas.edge(&link, 0.06, Ink::down(-0.1, metal.light, 0.1, metal.body));
    }
    for x in [-0.72, -0.24, 0.24, 0.72] {
        let link = points(&[(x - 0.12, 0.0), (x + 0.12, 0.0)]);
        canvas.line(&link, 0.13, metal.outline());
        canvas.line(&link, 0.07, metal.lit(0.85));
    }
}

/// A tile of jelly, which is clear when thin and solid when thick.
pub fn jelly(canvas: &mut Canvas, layers: u8) {
    let (tone, opacity) = match layers {
        ..=1 => (0.55, 0.58),
        2 => (0.5, 1.0),
        _ => (0.25, 1.0),
    };
    let tile = rounded(-0.94, -0.94, 0.94, 0.94, 0.26);
    let (middle, rim) = (JELLY.lit(tone - 0.2), JELLY.lit(tone + 0.05));
    canvas
        .fill(&tile, Ink::Round(Pos2::ZERO, middle.alpha(opacity * 0.7), 1.2, rim.alpha(opacity)));
    canvas.edge(&tile, 0.05, Ink::down(-1.0, JELLY.light, 1.0, JELLY.body));
    if layers > 1 {
        canvas.edge(&rounded(-0.82, -0.82, 0.82, 0.82, 0.18), 0.035, JELLY.light.alpha(0.7));
    }
    canvas.line(&arc(pos2(-0.58, -0.58), 0.24, 0.74, 1.01), 0.08, WHITE.alpha(0.8));
    canvas.disc(pos2(-0.38, -0.82), 0.04, WHITE.alpha(0.8));
}

pub fn crown(canvas: &mut Canvas) {
    canvas.glow(Pos2::ZERO, 1.0, GOLD.light);
    canvas.bordered(&rounded(-0.5, -0.36, 0.5, 0.4, 0.36), rgb(0x9c1240), 0.035, SHADOW);
    let tips = points(&[(-0.76, -0.42), (0.0, -0.66), (0.76, -0.42)]);
    let [left, right] = [-1.0, 1.0].map(|side| [pos2(0.34 * side, 0.02), pos2(0.6 * side, 0.5)]);
    let outline = [tips[0], left[0], tips[1], right[0], tips[2], right[1], left[1]];
    let metal = Ink::Ramp(pos2(-0.5, -0.5), GOLD.light, pos2(0.5, 0.7), GOLD.lit(0.35));
    canvas.bordered(&outline, metal, 0.04, GOLD.outline());
    let band = Ink::down(0.4, GOLD.light, 0.72, GOLD.lit(0.3));
    canvas.bordered(&rounded(-0.68, 0.44, 0.68, 0.7, 0.1), band, 0.04, GOLD.outline());
    for tip in tips {
        let pearl = Ink::Round(tip - vec2(0.04, 0.04), WHITE, 0.18, GOLD.lit(0.7));
        canvas.bordered(&circle(tip, 0.12), pearl, 0.035, GOLD.outline());
    }
    canvas.glint(pos2(0.0, 0.14), 0.26);
}

/// An arrow that points down and out of the board.
pub fn exit(canvas: &mut Canvas) {
    let green = Ink::down(-0.8, rgb(0x7dffb0), 0.8, rgb(0x0c9c55));
    canvas.bordered(&circle(Pos2::ZERO, 0.84), green, 0.12, rgb(0x04331e));
    canvas.line(&points(&[(0.0, -0.45), (0.0, 0.4)]), 0.24, WHITE);
    canvas.line(&points(&[(-0.4, 0.05), (0.0, 0.45), (0.4, 0.05)]), 0.24, WHITE);
}
