//! The elements that lie over a gem or under it, and leave it to be seen.

use egui::{Pos2, pos2};

use super::canvas::{Canvas, Ink, arc, around, circle, points, regular, rounded, star};
use super::colour::{GOLD, Material, SHADOW, WHITE, rgb};
use super::obstacles::links;

pub const COPPER: Material = Material::new(0x4d1f0a, 0xd9823f, 0xffe2bd);
pub const HONEY: Material = Material::new(0x8a4a00, 0xffb412, 0xfff2ae);
pub const VELVET: Material = Material::new(0x3d0616, 0x8f1630, 0xe8667a);
pub const ROPE: Material = Material::new(0x4a2c10, 0xd9b277, 0xfff3d6);

/// One length of chain for each layer, up to three.
pub fn chain(canvas: &mut Canvas, layers: u8) {
    let lengths: &[(f32, f32)] = match layers {
        ..=1 => &[(0.0, -24.0)],
        2 => &[(-0.34, -14.0), (0.34, -14.0)],
        _ => &[(-0.52, -10.0), (0.0, -10.0), (0.52, -10.0)],
    };
    for &(y, degrees) in lengths {
        canvas.placed(pos2(0.0, y), 0.86, degrees, |canvas| {
            links(canvas, COPPER);
            for peg in points(&[(-1.02, 0.0), (1.02, 0.0)]) {
                let head = Ink::Round(peg, COPPER.light, 0.16, COPPER.lit(0.3));
                canvas.bordered(&circle(peg, 0.12), head, 0.035, COPPER.outline());
            }
        });
    }
}

/// A pane of honeycomb, which runs down from the top.
pub fn honey(canvas: &mut Canvas, layers: u8) {
    let pane = rounded(-0.92, -0.92, 0.92, 0.92, 0.26);
    // Clear in the middle, since amber over a gem would hide its colour.
    let (clear, thick) = (HONEY.light.alpha(0.05 * f32::from(layers)), HONEY.body.alpha(0.92));
    canvas.fill(&pane, Ink::down(-0.9, HONEY.lit(0.6).alpha(0.92), 0.9, thick));
    canvas.erasing(|canvas| {
        canvas.fill(
            &regular(Pos2::ZERO, 6, 0.72),
            Ink::Round(Pos2::ZERO, WHITE, 2.2, WHITE.alpha(0.0)),
        );
    });
    canvas.fill(&pane, clear);
    canvas.atop(|canvas| {
        for turn in 0..6_u8 {
            let centre = around(Pos2::ZERO, 1.247, (f32::from(turn) + 0.5) / 6.0);
            canvas.edge(&regular(centre, 6, 0.72), 0.05, HONEY.lit(0.25));
        }
    });
    canvas.edge(&regular(Pos2::ZERO, 6, 0.72), 0.05, HONEY.light);
    canvas.edge(&pane, 0.07, Ink::down(-1.0, HONEY.light, 1.0, HONEY.lit(0.25)));
    let drips = [(-0.68, -0.4), (-0.3, -0.62), (0.1, -0.68), (0.44, -0.46), (0.72, -0.62)];
    for (width, ink) in [
        (0.28, HONEY.lit(0.15).into()),
        (0.22, Ink::down(-0.95, HONEY.lit(0.85), -0.4, HONEY.body)),
    ] {
        canvas.line(&points(&[(-0.7, -0.83), (0.7, -0.83)]), width, ink);
        for (x, end) in drips {
            canvas.line(&points(&[(x, -0.8), (x, end)]), width, ink);
        }
    }
    canvas.line(&points(&[(-0.68, -0.85), (-0.2, -0.85)]), 0.05, WHITE.alpha(0.85));
    for (x, end) in drips {
        canvas.disc(pos2(x - 0.035, end - 0.01), 0.03, WHITE.alpha(0.85));
    }
}

/// A cord round the gem, alight at one end. Its count goes on the other.
pub fn fuse(canvas: &mut Canvas) {
    let (radius, from, to) = (0.84, 0.62, 1.125);
    let cord = [arc(Pos2::ZERO, radius, 0.24, from), arc(Pos2::ZERO, radius, from, to)].concat();
    canvas.line(&cord, 0.17, SHADOW);
    canvas.line(&cord, 0.11, ROPE.body);
    for twist in 0..26_u8 {
        let turn = 0.25 + f32::from(twist) / 30.0;
        let strand = [
            around(Pos2::ZERO, radius - 0.04, turn),
            around(Pos2::ZERO, radius + 0.04, turn + 0.012),
        ];
        canvas.line(&strand, 0.03, ROPE.dark);
    }
    let spark = around(Pos2::ZERO, radius, to);
    canvas.glow(spark, 0.4, rgb(0xff7020));
    canvas.bordered(&star(spark, 7, 0.33, 0.14), rgb(0xffc93c), 0.015, rgb(0xc22d0a));
    canvas.fill(&star(spark, 7, 0.19, 0.09), WHITE);
}

pub fn carpet(canvas: &mut Canvas) {
    for thread in -6..=6_i8 {
        let x = f32::from(thread) * 0.14;
        canvas.line(&points(&[(x, -0.96), (x, 0.96)]), 0.06, GOLD.lit(0.75));
    }
    let pile = Ink::Round(Pos2::ZERO, VELVET.lit(0.25), 1.2, VELVET.lit(0.58));
    canvas.fill(&rounded(-0.96, -0.87, 0.96, 0.87, 0.05), pile);
    canvas.edge(&rounded(-0.85, -0.76, 0.85, 0.76, 0.02), 0.045, GOLD.body);
    canvas.edge(&regular(Pos2::ZERO, 4, 0.6), 0.035, GOLD.body.alpha(0.55));
    canvas.fill(&star(Pos2::ZERO, 8, 0.3, 0.16), GOLD.body.alpha(0.55));
    for corner in points(&[(-0.66, -0.57), (0.66, -0.57), (-0.66, 0.57), (0.66, 0.57)]) {
        canvas.fill(&regular(corner, 4, 0.11), GOLD.lit(0.7));
    }
}
