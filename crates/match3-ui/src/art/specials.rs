//! Special gems, drawn to show what they do: arrows for a line, a fuse for a bomb, and every
//! colour for the colour bomb.

use egui::{Pos2, pos2};

use super::canvas::{Canvas, Ink, arc, around, circle, ellipse, points, regular, rounded, star};
use super::colour::{GOLD, Material, SHADOW, STEEL, WHITE, rgb};
use super::gems::{Stone, faceted};

pub const FLAME: Material = Material::new(0x8f1d02, 0xff7a1a, 0xfff0a0);
const SCARLET: Material = Material::new(0x66081a, 0xee1c30, 0xff7d66);
const PORCELAIN: Material = Material::new(0x666e96, 0xe2e7f5, 0xffffff);

/// A striped gem between two arrows, which lie along a row unless turned by `degrees`.
pub fn line(canvas: &mut Canvas, stone: Stone, degrees: f32) {
    let material = stone.material();
    canvas.placed(Pos2::ZERO, 0.88, 0.0, |canvas| stone.draw(canvas));
    canvas.placed(Pos2::ZERO, 1.0, degrees, |canvas| {
        canvas.atop(|canvas| {
            for y in [-0.3, 0.0, 0.3] {
                let stripe = points(&[(-1.0, y), (1.0, y)]);
                canvas.line(&stripe, 0.14, material.dark.alpha(0.6));
                canvas.line(&stripe, 0.08, WHITE);
            }
        });
        for side in [-1.0, 1.0] {
            let head = points(&[(0.68 * side, -0.27), (0.95 * side, 0.0), (0.68 * side, 0.27)]);
            canvas.bordered(&head, WHITE, 0.04, material.outline());
        }
    });
    halo(canvas, stone);
}

/// A round bomb in the gem's colour, with the gem set in its side.
pub fn bomb(canvas: &mut Canvas, stone: Stone) {
    shell(canvas, stone.material(), |canvas| stone.draw(canvas));
    halo(canvas, stone);
}

fn shell(canvas: &mut Canvas, material: Material, emblem: impl FnOnce(&mut Canvas)) {
    let centre = pos2(-0.04, 0.1);
    canvas.placed(centre, 1.0, 40.0, |canvas| {
        canvas.line(&points(&[(0.0, -0.8), (0.0, -1.0)]), 0.09, rgb(0xf2dfb4));
        let neck = Ink::Ramp(pos2(-0.2, 0.0), GOLD.light, pos2(0.2, 0.0), GOLD.lit(0.3));
        canvas.bordered(&rounded(-0.19, -0.9, 0.19, -0.6, 0.05), neck, 0.03, GOLD.outline());
    });
    let shell = Ink::Round(pos2(-0.3, -0.25), material.lit(0.3), 1.0, material.outline());
    canvas.bordered(&circle(centre, 0.76), shell, 0.035, SHADOW);
    canvas.edge(
        &circle(centre, 0.73),
        0.07,
        Ink::down(-0.6, material.lit(0.8), 0.8, material.body),
    );
    canvas.line(&arc(centre, 0.61, 0.8, 0.93), 0.06, WHITE.alpha(0.65));
    canvas.placed(centre, 0.62, 0.0, emblem);
    let spark = pos2(0.66, -0.72);
    canvas.glow(spark, 0.28, rgb(0xffa030));
    canvas.fill(&star(spark, 7, 0.26, 0.1), rgb(0xffc93c));
    canvas.fill(&star(spark, 7, 0.15, 0.07), WHITE);
}

pub fn colour_bomb(canvas: &mut Canvas) {
    use Stone::{Amber, Amethyst, Aquamarine, Citrine, Emerald, Ruby, Sapphire};
    const SPECTRUM: [Stone; 7] = [Ruby, Amber, Citrine, Emerald, Aquamarine, Sapphire, Amethyst];
    let centre = Pos2::ZERO;
    canvas.glow(centre, 1.0, WHITE);
    canvas.bordered(&star(centre, 14, 0.96, 0.74), GOLD.lit(0.8), 0.02, GOLD.outline());
    faceted(canvas, &regular(centre, 14, 0.74), centre, |side| SPECTRUM[side / 2].material());
    canvas.glint(pos2(0.0, -0.02), 0.46);
    canvas.glint(around(centre, 0.7, 0.36), 0.2);
}

fn halo(canvas: &mut Canvas, stone: Stone) {
    let light = stone.material().lit(0.7);
    let ink = Ink::Round(Pos2::ZERO, light, 1.0, light.alpha(0.0));
    canvas.behind(|canvas| {
        canvas.disc(Pos2::ZERO, 1.0, ink);
        canvas.disc(Pos2::ZERO, 1.0, ink);
    });
}

/// A bomb that has gone off once, and is white-hot until it does again.
pub fn primed(canvas: &mut Canvas) {
    let material = SCARLET;
    canvas.glow(Pos2::ZERO, 1.0, material.lit(0.7));
    canvas.bordered(&star(Pos2::ZERO, 11, 0.97, 0.68), FLAME.lit(0.75), 0.02, FLAME.body);
    let heat = Ink::Round(Pos2::ZERO, WHITE, 0.75, material.body);
    canvas.bordered(&circle(Pos2::ZERO, 0.66), heat, 0.035, material.outline());
    for crack in 0..7_u8 {
        let turn = f32::from(crack) / 7.0;
        let line = [(0.3, 0.0), (0.48, 0.025), (0.66, 0.0)];
        canvas.line(&line.map(|(far, bend)| around(Pos2::ZERO, far, turn + bend)), 0.05, WHITE);
    }
    canvas.glint(Pos2::ZERO, 0.5);
}

/// A gem with wings.
pub fn flyer(canvas: &mut Canvas, stone: Stone) {
    let material = stone.material();
    for side in [-1.0, 1.0] {
        for (degrees, length) in [(112.0, 0.3), (82.0, 0.37), (50.0, 0.44)] {
            canvas.placed(pos2(0.2 * side, 0.0), 1.0, degrees * side, |canvas| {
                let ink = Ink::down(-0.8, WHITE, 0.0, material.lit(0.85));
                let feather = ellipse(pos2(0.0, -length - 0.04), 0.17, length);
                canvas.bordered(&feather, ink, 0.03, material.outline());
            });
        }
    }
    canvas.placed(pos2(0.0, 0.1), 0.68, 0.0, |canvas| stone.draw(canvas));
    halo(canvas, stone);
}

/// A rocket with a nose at each end, which lies along a row unless turned by `degrees`.
pub fn rocket(canvas: &mut Canvas, degrees: f32) {
    canvas.glow(Pos2::ZERO, 1.0, FLAME.light.alpha(0.8));
    let round = |material: Material| Ink::down(-0.3, material.lit(0.95), 0.34, material.lit(0.3));
    canvas.placed(Pos2::ZERO, 1.0, degrees, |canvas| {
        for side in [-1.0, 1.0] {
            let fins = [(0.04, -0.58), (0.4, -0.26), (0.4, 0.26), (0.04, 0.58)];
            let fins = fins.map(|(x, y)| pos2(x * side, y));
            canvas.bordered(
                &fins,
                Ink::down(-0.6, GOLD.light, 0.6, GOLD.lit(0.35)),
                0.035,
                GOLD.outline(),
            );
        }
        canvas.bordered(&rounded(-0.54, -0.29, 0.54, 0.29, 0.04), round(PORCELAIN), 0.035, SHADOW);
        for side in [-1.0, 1.0] {
            let nose = [(0.5, -0.33), (0.74, -0.22), (0.95, 0.0), (0.74, 0.22), (0.5, 0.33)];
            canvas.bordered(&nose.map(|(x, y)| pos2(x * side, y)), round(SCARLET), 0.035, SHADOW);
        }
        canvas.fill(&rounded(-0.13, -0.29, 0.13, 0.29, 0.01), round(SCARLET));
        canvas.line(&points(&[(-0.4, -0.17), (0.4, -0.17)]), 0.05, WHITE.alpha(0.8));
    });
}

/// A bomb of black iron.
pub fn iron_bomb(canvas: &mut Canvas) {
    shell(canvas, STEEL, |canvas| {
        canvas.bordered(&star(Pos2::ZERO, 8, 0.74, 0.42), FLAME.body, 0.04, SHADOW);
        canvas.fill(&star(Pos2::ZERO, 8, 0.44, 0.24), FLAME.light);
    });
    canvas.behind(|canvas| canvas.glow(Pos2::ZERO, 1.0, FLAME.light));
}

/// The flyer that has no colour.
pub fn propeller(canvas: &mut Canvas) {
    canvas.glow(Pos2::ZERO, 1.0, FLAME.light.alpha(0.8));
    for blade in 0..3_u8 {
        let turn = f32::from(blade) / 3.0;
        canvas.line(&arc(Pos2::ZERO, 0.78, turn + 0.11, turn + 0.27), 0.06, WHITE.alpha(0.7));
        canvas.placed(Pos2::ZERO, 1.0, 360.0 * turn + 10.0, |canvas| {
            let across = |material: Material| {
                Ink::Ramp(pos2(-0.26, 0.0), material.lit(0.9), pos2(0.3, 0.0), material.lit(0.35))
            };
            canvas.bordered(&ellipse(pos2(0.0, -0.48), 0.27, 0.44), across(SCARLET), 0.035, SHADOW);
            canvas.fill(&rounded(-0.255, -0.62, 0.255, -0.44, 0.02), across(PORCELAIN));
        });
    }
    let hub = Ink::Round(pos2(-0.08, -0.08), WHITE, 0.34, GOLD.lit(0.4));
    canvas.bordered(&circle(Pos2::ZERO, 0.23), hub, 0.035, GOLD.outline());
}
