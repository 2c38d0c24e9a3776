//! The title, in chiselled letters: each stroke is a ridge with a lit side and a shaded one.

use egui::{Pos2, Rect, Vec2, pos2};

use super::canvas::{Canvas, Ink, points};
use super::colour::{GOLD, Material, SHADOW, WHITE};
use super::gems::{LIGHT, Stone};

/// The part of the plane that the title covers.
pub const VIEW: Rect = Rect { min: pos2(-15.0, -8.0), max: pos2(15.0, 8.0) };

type Strokes = &'static [&'static [(f32, f32)]];

// The middle lines of the letters, each 4 wide and 6 tall.
#[rustfmt::skip]
mod letters {
    use super::Strokes;

    pub const P: Strokes = &[&[(0., 6.3), (0., 0.), (2.9, 0.), (4., 1.), (4., 2.6), (2.9, 3.6), (0.5, 3.6)]];
    pub const A: Strokes = &[&[(0., 3.8), (4., 3.8)], &[(0., 6.3), (0., 1.4), (1.3, 0.), (2.7, 0.), (4., 1.4), (4., 6.3)]];
    pub const R: Strokes = &[&[(2., 3.6), (4., 6.2)], P[0]];
    pub const L: Strokes = &[&[(0.3, -0.3), (0.3, 6.), (4.2, 6.)]];
    pub const O: Strokes = &[&[(2., 0.), (2.9, 0.), (4., 1.1), (4., 4.9), (2.9, 6.), (1.1, 6.), (0., 4.9), (0., 1.1), (1.1, 0.), (2., 0.)]];
    pub const G: Strokes = &[&[(4.1, 1.1), (3., 0.), (1.2, 0.), (0., 1.2), (0., 4.8), (1.2, 6.), (3., 6.), (4., 5.), (4., 3.3), (2., 3.3)]];
    pub const E: Strokes = &[&[(0.2, 3.), (3.2, 3.)], &[(4., 0.), (0.2, 0.), (0.2, 6.), (4., 6.)]];
    pub const M: Strokes = &[&[(-0.5, 6.4), (-0.5, 0.), (0.4, 0.), (2., 3.), (3.6, 0.), (4.5, 0.), (4.5, 6.4)]];
    pub const S: Strokes = &[&[(4., 1.), (3., 0.), (1., 0.), (0., 1.), (0., 2.), (1., 3.), (3., 3.), (4., 4.), (4., 5.), (3., 6.), (1., 6.), (0., 5.)]];
}

pub fn title(canvas: &mut Canvas) {
    use letters::{A, E, G, L, M, O, P, R, S};
    for (letter, place) in [P, A, R, L, O, R].into_iter().zip(0_u8..) {
        let at = pos2(-8.05 + 2.85 * f32::from(place), -6.6);
        canvas.placed(at, 0.46, 0.0, |canvas| chisel(canvas, letter, 0.62, GOLD));
    }
    for side in [-1.0, 1.0] {
        let rule = points(&[
            (9.4 * side, -5.2),
            (10.0 * side, -5.55),
            (13.6 * side, -5.2),
            (10.0 * side, -4.85),
        ]);
        canvas.bordered(
            &rule,
            Ink::down(-5.5, GOLD.light, -4.9, GOLD.lit(0.3)),
            0.1,
            GOLD.outline(),
        );
    }
    let word = [
        (G, -12.5, Stone::Ruby),
        (E, -5.9, Stone::Citrine),
        (M, 1.2, Stone::Emerald),
        (S, 8.4, Stone::Sapphire),
    ];
    for (letter, x, stone) in word {
        canvas.placed(pos2(x, -1.0), 1.03, 0.0, |canvas| {
            setting(canvas, letter);
            chisel(canvas, letter, 0.76, stone.material());
        });
    }
    for (x, y, size) in [(-11.4, -1.6, 1.3), (0.2, -1.5, 0.9), (12.9, 3.0, 1.1), (-2.2, 5.0, 0.7)] {
        canvas.glint(pos2(x, y), size);
    }
}

/// The gold that a letter is set in.
fn setting(canvas: &mut Canvas, letter: Strokes) {
    let shapes: Vec<_> = letter.iter().map(|stroke| Ridge::new(stroke, 0.76).outline()).collect();
    for (width, drop, ink) in [
        (1.3, 0.5, Ink::Flat(SHADOW.alpha(0.3))),
        (0.85, 0.3, Ink::Flat(GOLD.outline())),
        (0.85, 0.0, Ink::Flat(GOLD.outline())),
        (0.6, 0.0, Ink::down(-1.0, GOLD.light, 7.0, GOLD.lit(0.35))),
    ] {
        for shape in &shapes {
            canvas.placed(pos2(0.0, drop), 1.0, 0.0, |canvas| canvas.edge(shape, width, ink));
        }
    }
}

fn chisel(canvas: &mut Canvas, letter: Strokes, half_width: f32, material: Material) {
    let ridges: Vec<_> = letter.iter().map(|stroke| Ridge::new(stroke, half_width)).collect();
    for ridge in &ridges {
        canvas.edge(&ridge.outline(), 0.26, material.outline());
    }
    for ridge in &ridges {
        canvas.fill(&ridge.outline(), material.body);
        for (face, outward) in ridge.faces() {
            let light = 0.56 + 0.3 * outward.dot(LIGHT);
            let ink = Ink::down(-1.0, material.lit(light + 0.14), 7.0, material.lit(light - 0.1));
            canvas.fill(&face, ink);
        }
        canvas.line(&ridge.crest, 0.05, WHITE.alpha(0.55));
    }
}

struct Ridge {
    crest: Vec<Pos2>,
    left: Vec<Pos2>,
    right: Vec<Pos2>,
}

impl Ridge {
    fn new(stroke: &[(f32, f32)], half_width: f32) -> Self {
        let mut crest = points(stroke);
        let along: Vec<_> = crest.windows(2).map(|pair| (pair[1] - pair[0]).normalized()).collect();
        let last = along.len() - 1;
        let mitre = |corner: usize| {
            let (before, after) = (along[corner.saturating_sub(1)], along[corner.min(last)]);
            (before + after).rot90() * (half_width / (1.0 + before.dot(after)))
        };
        let side =
            |sign: f32| crest.iter().enumerate().map(|(i, &at)| at + mitre(i) * sign).collect();
        let (left, right) = (side(1.0), side(-1.0));
        // The crest of an open stroke stops short, which leaves a sloping face at each end.
        if crest.first() != crest.last() {
            crest[0] += along[0] * half_width * 0.8;
            crest[last + 1] -= along[last] * half_width * 0.8;
        }
        Self { crest, left, right }
    }

    fn outline(&self) -> Vec<Pos2> {
        self.left.iter().chain(self.right.iter().rev()).copied().collect()
    }

    /// Each sloping face, and the way that it faces.
    fn faces(&self) -> Vec<(Vec<Pos2>, Vec2)> {
        let Self { crest, left, right } = self;
        let mut faces = Vec::new();
        for i in 1..crest.len() {
            let outward = (crest[i] - crest[i - 1]).normalized().rot90();
            faces.push((vec![crest[i - 1], crest[i], left[i], left[i - 1]], outward));
            faces.push((vec![crest[i - 1], crest[i], right[i], right[i - 1]], -outward));
        }
        for end in [0, crest.len() - 1] {
            let outward = (left[end].lerp(right[end], 0.5) - crest[end]).normalized();
            faces.push((vec![left[end], crest[end], right[end]], outward));
        }
        faces
    }
}
