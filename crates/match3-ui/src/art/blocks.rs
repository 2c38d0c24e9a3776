//! The elements that take up a cell. Those with layers look sturdier the more they have.

use egui::{Pos2, pos2, vec2};

use super::canvas::{Canvas, Ink, arc, around, circle, ellipse, points, rounded, star};
use super::colour::{GOLD, Material, SHADOW, STEEL, WHITE, rgb};
use super::gems::{LIGHT, Stone, mirrored};
use super::obstacles::WOOD;

pub const GRANITE: Material = Material::new(0x2c2d3d, 0x7f8296, 0xdcdfe8);
pub const SHELL: Material = Material::new(0x9c7a55, 0xf3e2c3, 0xffffff);
pub const MOSS: Material = Material::new(0x14300b, 0x4f8a1f, 0xc9ec6a);
pub const WATER: Material = Material::new(0x06406b, 0x25b4e6, 0xd8fbff);
pub const ENAMEL: Material = Material::new(0x0d2358, 0x2f63c8, 0xb4d2ff);
pub const WALNUT: Material = Material::new(0x2e1109, 0x8c4526, 0xeab07a);

/// A boulder, which is cracked when it has one layer left.
pub fn stone(canvas: &mut Canvas, layers: u8) {
    let outline = points(&[
        (-0.5, -0.88),
        (0.3, -0.9),
        (0.82, -0.56),
        (0.92, 0.3),
        (0.7, 0.86),
        (-0.56, 0.9),
        (-0.92, 0.5),
        (-0.88, -0.42),
    ]);
    let top = points(&[
        (-0.36, -0.62),
        (0.2, -0.66),
        (0.52, -0.4),
        (0.6, 0.14),
        (0.42, 0.5),
        (-0.36, 0.56),
        (-0.62, 0.26),
        (-0.62, -0.3),
    ]);
    let tone = 0.66 - 0.08 * f32::from(layers);
    canvas.bordered(&outline, GRANITE.body, 0.04, GRANITE.outline());
    for side in 0..outline.len() {
        let next = (side + 1) % outline.len();
        let facing = (outline[next] - outline[side]).normalized().rot90().dot(LIGHT);
        let face = [outline[side], outline[next], top[next], top[side]];
        canvas.fill(&face, GRANITE.lit(tone - 0.05 + 0.33 * facing));
    }
    canvas.fill(&top, Ink::down(-0.6, GRANITE.lit(tone + 0.14), 0.6, GRANITE.lit(tone - 0.08)));
    canvas.edge(&top, 0.025, Ink::down(-0.6, WHITE.alpha(0.6), 0.5, WHITE.alpha(0.05)));
    for (x, y, size) in [(-0.34, 0.2, 0.06), (-0.2, 0.34, 0.035), (0.34, -0.26, 0.05)] {
        canvas.disc(pos2(x, y + 0.02), size, GRANITE.light.alpha(0.5));
        canvas.disc(pos2(x, y), size, GRANITE.lit(tone - 0.25));
    }
    if layers == 1 {
        crack(canvas, &[(0.02, -0.88), (-0.1, -0.46), (0.12, -0.2), (0.0, 0.08)], GRANITE);
        crack(canvas, &[(0.12, -0.2), (0.34, 0.04), (0.3, 0.24)], GRANITE);
    }
}

fn crack(canvas: &mut Canvas, line: &[(f32, f32)], material: Material) {
    let line = points(line);
    let lip: Vec<_> = line.iter().map(|&at| at + vec2(0.025, 0.02)).collect();
    canvas.line(&lip, 0.04, material.light.alpha(0.6));
    canvas.line(&line, 0.045, material.outline());
}

/// A speckled egg, which is cracked when it has one layer left.
pub fn egg(canvas: &mut Canvas, layers: u8) {
    let narrowed = |at: Pos2| pos2(at.x * (0.76 + 0.14 * at.y), at.y);
    let shell: Vec<_> = circle(Pos2::ZERO, 0.86).into_iter().map(narrowed).collect();
    canvas.fill(&ellipse(pos2(0.0, 0.8), 0.56, 0.14), SHADOW.alpha(0.4));
    let light = Ink::Round(pos2(-0.22, -0.3), SHELL.lit(0.9), 1.25, SHELL.lit(0.12));
    canvas.bordered(&shell, light, 0.035, SHELL.outline());
    for (x, y, size) in [
        (0.26, -0.38, 0.07),
        (-0.38, 0.24, 0.09),
        (0.36, 0.32, 0.11),
        (0.04, 0.56, 0.06),
        (-0.2, 0.52, 0.04),
        (0.1, 0.16, 0.045),
        (0.46, 0.02, 0.04),
    ] {
        canvas.disc(pos2(x, y), size, rgb(0x3aa6a0).alpha(0.7));
    }
    canvas.line(&arc(pos2(0.08, -0.2), 0.46, 0.8, 0.91), 0.08, WHITE.alpha(0.9));
    if layers == 1 {
        let zigzag = [(-0.62, -0.08), (-0.38, 0.04), (-0.2, -0.16), (0.0, 0.0), (0.2, -0.16)];
        crack(canvas, &zigzag, SHELL);
    }
}

pub fn shield(canvas: &mut Canvas, layers: u8) {
    let outline = mirrored(&[
        (0.0, -0.9),
        (0.36, -0.74),
        (0.76, -0.7),
        (0.76, -0.05),
        (0.66, 0.3),
        (0.42, 0.62),
        (0.0, 0.92),
    ]);
    let rim = Ink::Ramp(pos2(-0.6, -0.8), STEEL.light, pos2(0.6, 0.8), STEEL.lit(0.3));
    canvas.bordered(&outline, rim, 0.04, STEEL.outline());
    let field: Vec<_> = outline.iter().map(|&at| at * 0.78).collect();
    canvas.bordered(&field, Ink::down(-0.7, ENAMEL.lit(0.6), 0.7, ENAMEL.lit(0.2)), 0.02, SHADOW);
    canvas.fill(&field[..7], SHADOW.alpha(0.22));
    for bar in [[(0.0, -0.62), (0.0, 0.62)], [(-0.52, -0.14), (0.52, -0.14)]] {
        canvas.line(&points(&bar), 0.15, Ink::down(-0.7, GOLD.light, 0.7, GOLD.lit(0.4)));
    }
    let boss = Ink::Round(pos2(-0.06, -0.2), WHITE, 0.3, STEEL.lit(0.4));
    canvas.bordered(&circle(pos2(0.0, -0.14), 0.18), boss, 0.03, STEEL.outline());
    if layers > 1 {
        for &rivet in outline.iter().step_by(2) {
            canvas.bordered(&circle(rivet * 0.89, 0.045), GOLD.lit(0.8), 0.02, GOLD.outline());
        }
    }
    canvas.glint(pos2(-0.6, -0.62), 0.2);
}

/// A cushion of moss, which flowers when it is thick.
pub fn moss(canvas: &mut Canvas, layers: u8) {
    let tufts = [
        (-0.52, -0.52, 0.4),
        (0.06, -0.58, 0.35),
        (0.56, -0.5, 0.37),
        (-0.6, 0.04, 0.33),
        (0.6, 0.06, 0.33),
        (0.0, -0.04, 0.44),
        (-0.52, 0.55, 0.38),
        (0.54, 0.55, 0.38),
        (0.02, 0.58, 0.35),
    ];
    let tone = 0.72 - 0.08 * f32::from(layers);
    canvas.fill(&rounded(-0.8, -0.8, 0.8, 0.8, 0.2), MOSS.dark);
    for (x, y, size) in tufts {
        let centre = pos2(x, y);
        let ink = Ink::Round(
            centre + LIGHT * size * 0.5,
            MOSS.lit(tone + 0.1),
            size * 1.6,
            MOSS.lit(0.12),
        );
        canvas.bordered(&star(centre, 13, size, size * 0.87), ink, 0.025, MOSS.outline());
        for sprig in 0..5_u8 {
            let at = around(centre, size * 0.5, f32::from(sprig) / 5.0 + x);
            canvas.line(&[at, at + vec2(0.02, -0.05)], 0.04, MOSS.light.alpha(0.55));
        }
    }
    let flowers = points(&[(0.44, -0.46), (-0.46, 0.4), (-0.3, -0.4)]);
    for at in flowers.into_iter().take(if layers > 1 { 3 } else { 0 }) {
        for petal in 0..5_u8 {
            canvas.disc(around(at, 0.09, f32::from(petal) / 5.0), 0.06, WHITE);
        }
        canvas.disc(at, 0.055, GOLD.body);
    }
}

/// Water that wells up in a ring of mossy stones.
pub fn spring(canvas: &mut Canvas) {
    let pool = Ink::Round(Pos2::ZERO, WATER.lit(0.7), 0.7, WATER.lit(0.1));
    canvas.disc(Pos2::ZERO, 0.76, pool);
    canvas.edge(&ellipse(pos2(0.0, 0.26), 0.36, 0.16), 0.035, WHITE.alpha(0.6));
    for place in [0_u8, 1, 9, 2, 8, 3, 7, 4, 6, 5] {
        let at = around(Pos2::ZERO, 0.73, f32::from(place) / 10.0);
        let material = if place % 3 == 0 { MOSS } else { GRANITE };
        let ink = Ink::Round(at + LIGHT * 0.1, material.lit(0.85), 0.36, material.lit(0.25));
        canvas.bordered(&circle(at, 0.21), ink, 0.03, material.outline());
    }
    for (width, colour) in [(0.17, WATER.dark), (0.11, WATER.lit(0.8)), (0.04, WHITE)] {
        for side in [-1.0, 1.0] {
            let jet = arc(pos2(0.2 * side, -0.24), 0.2, -0.25 * side, 0.27 * side);
            canvas.line(&[&[pos2(0.0, 0.24)][..], &jet].concat(), width, colour);
        }
    }
    for at in points(&[(-0.42, 0.02), (0.42, 0.02), (0.0, -0.58)]) {
        canvas.bordered(&circle(at, 0.055), WATER.light, 0.02, WATER.dark);
    }
}

pub fn mailbox(canvas: &mut Canvas) {
    let paint = Material::new(0x5c0a12, 0xd92b2b, 0xffb3a0);
    let foot = Ink::down(0.7, STEEL.lit(0.4), 0.92, STEEL.dark);
    let body = [arc(pos2(0.0, -0.2), 0.7, -0.25, 0.25), points(&[(0.7, 0.76), (-0.7, 0.76)])];
    let round = Ink::Ramp(pos2(-0.7, -0.3), paint.lit(0.72), pos2(0.7, 0.2), paint.lit(0.25));
    canvas.bordered(&body.concat(), round, 0.04, paint.outline());
    canvas.bordered(&rounded(-0.82, 0.72, 0.82, 0.9, 0.06), foot, 0.035, SHADOW);
    canvas.line(&arc(pos2(0.0, -0.2), 0.57, 0.8, 0.94), 0.07, WHITE.alpha(0.6));
    let brass = Ink::down(-0.46, GOLD.light, -0.16, GOLD.lit(0.35));
    canvas.bordered(&rounded(-0.5, -0.46, 0.5, -0.16, 0.1), brass, 0.025, GOLD.outline());
    canvas.line(&points(&[(-0.36, -0.31), (0.36, -0.31)]), 0.12, SHADOW);
    canvas.placed(pos2(0.0, 0.26), 0.52, -6.0, letter);
}

/// What a mailbox gives.
pub fn letter(canvas: &mut Canvas) {
    let paper = Ink::down(-0.55, WHITE, 0.55, SHELL.body);
    canvas.bordered(&rounded(-0.86, -0.56, 0.86, 0.56, 0.1), paper, 0.06, SHELL.outline());
    canvas.line(&points(&[(-0.78, -0.48), (0.0, 0.14), (0.78, -0.48)]), 0.07, SHELL.dark);
    canvas.disc(pos2(0.0, 0.12), 0.18, rgb(0xd92b2b));
}

/// A barrel of powder, with more hoops for more layers.
pub fn keg(canvas: &mut Canvas, layers: u8) {
    let girth = |y: f32| 0.8 - 0.3 * y * y;
    let stave = |across: f32| -> Vec<_> {
        (-8..=8_i8)
            .map(|i| f32::from(i) / 10.0 + 0.06)
            .map(|y| pos2(across * girth(y - 0.06), y))
            .collect()
    };
    let outline: Vec<_> = stave(1.0).into_iter().chain(stave(-1.0).into_iter().rev()).collect();
    let round = Ink::Round(pos2(-0.3, -0.1), WOOD.lit(0.62), 1.25, WOOD.lit(0.1));
    canvas.bordered(&outline, round, 0.04, WOOD.outline());
    for across in [-0.62, -0.22, 0.22, 0.62] {
        canvas.line(&stave(across), 0.025, WOOD.dark.alpha(0.7));
    }
    let hoop = if layers > 1 { GOLD } else { STEEL };
    for y in [-0.44, 0.62] {
        let reach = girth(y - 0.06) - 0.02;
        let band = points(&[(-reach, y), (-0.3, y + 0.05), (0.3, y + 0.05), (reach, y)]);
        canvas.line(&band, 0.19, hoop.outline());
        canvas.line(
            &band,
            0.13,
            Ink::Ramp(pos2(-0.6, 0.0), hoop.light, pos2(0.7, 0.0), hoop.lit(0.25)),
        );
    }
    canvas.bordered(&ellipse(pos2(0.0, -0.74), 0.6, 0.14), WOOD.lit(0.7), 0.035, WOOD.outline());
    canvas.fill(&ellipse(pos2(0.0, -0.73), 0.48, 0.085), WOOD.lit(0.2));
    let sign = pos2(0.0, 0.13);
    canvas.bordered(&star(sign, 9, 0.42, 0.26), rgb(0xe8262d), 0.025, SHADOW);
    canvas.fill(&star(sign, 9, 0.25, 0.14), rgb(0xffd83c));
}

/// A cupboard of plates. It loses a door at two layers, and the other at one.
pub fn cupboard(canvas: &mut Canvas, layers: u8) {
    let timber = |top, bottom| Ink::down(top, WALNUT.lit(0.75), bottom, WALNUT.lit(0.35));
    canvas.bordered(
        &rounded(-0.88, -0.84, 0.88, 0.88, 0.04),
        timber(-0.9, 0.9),
        0.02,
        WALNUT.outline(),
    );
    canvas.fill(
        &rounded(-0.77, -0.7, 0.77, 0.72, 0.02),
        Ink::down(-0.7, SHADOW, 0.7, WALNUT.lit(0.12)),
    );
    for shelf in [-0.02, 0.68] {
        for x in [-0.39, 0.39] {
            let centre = pos2(x, shelf - 0.3);
            let china = Ink::Round(centre + LIGHT * 0.1, WHITE, 0.45, STEEL.lit(0.6));
            canvas.bordered(&circle(centre, 0.27), china, 0.012, STEEL.outline());
            canvas.edge(&circle(centre, 0.21), 0.035, ENAMEL.body);
            canvas.fill(&star(centre, 6, 0.11, 0.05), ENAMEL.body);
        }
        canvas.fill(&rounded(-0.77, shelf - 0.03, 0.77, shelf + 0.04, 0.01), WALNUT.lit(0.65));
    }
    for side in [-1.0_f32, 1.0].into_iter().take(usize::from(layers.saturating_sub(1))) {
        canvas.placed(pos2(0.39 * side, 0.0), 1.0, 0.0, |canvas| {
            canvas.bordered(
                &rounded(-0.37, -0.69, 0.37, 0.71, 0.02),
                timber(-0.9, 1.1),
                0.015,
                WALNUT.outline(),
            );
            for (top, bottom) in [(-0.58, -0.06), (0.08, 0.6)] {
                let sunk = Ink::down(top, WALNUT.lit(0.3), bottom, WALNUT.lit(0.55));
                canvas.bordered(
                    &rounded(-0.24, top, 0.24, bottom, 0.05),
                    sunk,
                    0.014,
                    WALNUT.light.alpha(0.6),
                );
            }
            let knob = pos2(-0.29 * side, 0.01);
            canvas.bordered(
                &circle(knob, 0.05),
                Ink::Round(knob, WHITE, 0.06, GOLD.body),
                0.015,
                GOLD.outline(),
            );
        });
    }
    for (top, bottom) in [(-0.94, -0.78), (0.8, 0.94)] {
        canvas.bordered(
            &rounded(-0.94, top, 0.94, bottom, 0.04),
            timber(top, bottom),
            0.02,
            WALNUT.outline(),
        );
    }
}

/// A tin that runs over with paint, and has on its label the gem that opens it.
pub fn paintbox(canvas: &mut Canvas, stone: Option<Stone>) {
    let paint = stone.map_or(GRANITE, Stone::material);
    let tin = Ink::Ramp(pos2(-0.8, 0.0), STEEL.light, pos2(0.8, 0.0), STEEL.lit(0.35));
    canvas.bordered(&rounded(-0.8, -0.66, 0.8, 0.88, 0.16), tin, 0.04, STEEL.outline());
    let label = Ink::Ramp(pos2(-0.8, 0.0), paint.lit(0.55), pos2(0.8, 0.0), paint.lit(0.2));
    canvas.fill(&points(&[(-0.8, -0.2), (0.8, -0.2), (0.8, 0.7), (-0.8, 0.7)]), label);
    canvas.bordered(&ellipse(pos2(0.0, -0.64), 0.82, 0.24), STEEL.light, 0.035, STEEL.outline());
    let wet = Ink::down(-0.8, paint.lit(0.75), -0.2, paint.body);
    canvas.bordered(&ellipse(pos2(0.0, -0.64), 0.68, 0.16), wet, 0.02, paint.dark);
    for (x, end) in [(-0.52, -0.3), (-0.34, -0.4), (0.44, -0.34)] {
        canvas.line(&points(&[(x, -0.58), (x, end)]), 0.17, wet);
    }
    canvas.line(&points(&[(-0.36, -0.7), (-0.06, -0.73)]), 0.045, WHITE.alpha(0.8));
    canvas.bordered(&circle(pos2(0.0, 0.25), 0.39), WHITE, 0.025, paint.outline());
    if let Some(stone) = stone {
        canvas.placed(pos2(0.0, 0.25), 0.37, 0.0, |canvas| stone.draw(canvas));
    }
}
