//! Special gems, drawn to show what they do: arrows for a line, a fuse for a bomb, and every
//! colour for the colour bomb.

use egui::{Pos2, pos2};

use super::canvas::{Canvas, Ink, arc, around, circle, points, regular, rounded, star};
use super::colour::{GOLD, SHADOW, WHITE, rgb};
use super::gems::{Stone, faceted};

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
    let material = stone.material();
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
    canvas.placed(centre, 0.62, 0.0, |canvas| stone.draw(canvas));
    let spark = pos2(0.66, -0.72);
    canvas.glow(spark, 0.28, rgb(0xffa030));
    canvas.fill(&star(spark, 7, 0.26, 0.1), rgb(0xffc93c));
    canvas.fill(&star(spark, 7, 0.15, 0.07), WHITE);
    halo(canvas, stone);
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
