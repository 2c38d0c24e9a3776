//! The eight gems. Each has its own outline as well as its own colour.

use egui::{Pos2, Vec2, pos2, vec2};
use match3_core::Colour;

use super::canvas::{Canvas, Ink, points, regular, star};
use super::colour::{Material, SHADOW, WHITE};

/// Where the light comes from: above, and a little to the left.
pub const LIGHT: Vec2 = vec2(-0.5, -0.866);

/// The look of the gems of one [`Colour`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Stone {
    Ruby,
    Emerald,
    Citrine,
    Sapphire,
    Amethyst,
    Amber,
    Diamond,
    Aquamarine,
}

impl From<Colour> for Stone {
    fn from(colour: Colour) -> Self {
        Self::ALL[usize::from(colour.index())]
    }
}

impl Stone {
    const ALL: [Self; 8] = [
        Self::Ruby,
        Self::Emerald,
        Self::Citrine,
        Self::Sapphire,
        Self::Amethyst,
        Self::Amber,
        Self::Diamond,
        Self::Aquamarine,
    ];

    pub(crate) const fn material(self) -> Material {
        match self {
            Self::Ruby => Material::new(0x6e0220, 0xf51d47, 0xffb0b4),
            Self::Emerald => Material::new(0x02502c, 0x14c753, 0xc0ffb4),
            Self::Citrine => Material::new(0xa86a00, 0xffd91c, 0xfffcc8),
            Self::Sapphire => Material::new(0x0a1d8a, 0x1f78ff, 0xb0e6ff),
            Self::Amethyst => Material::new(0x470a85, 0xbb3cf5, 0xf8c8ff),
            Self::Amber => Material::new(0x8a2600, 0xff7d14, 0xffdda0),
            Self::Diamond => Material::new(0x5a6391, 0xd0d8ee, 0xffffff),
            Self::Aquamarine => Material::new(0x02596b, 0x17dcdc, 0xd4fffa),
        }
    }

    /// Its outline, clockwise, and the centre of its flat top.
    fn cut(self) -> (Vec<Pos2>, Pos2) {
        let origin = Pos2::ZERO;
        match self {
            Self::Ruby => {
                let half = [
                    (0.0, -0.46),
                    (0.24, -0.72),
                    (0.6, -0.72),
                    (0.85, -0.42),
                    (0.8, 0.02),
                    (0.44, 0.46),
                    (0.0, 0.82),
                ];
                (mirrored(&half), pos2(0.0, 0.0))
            }
            Self::Emerald => {
                (mirrored(&[(0.44, -0.72), (0.72, -0.44), (0.72, 0.44), (0.44, 0.72)]), origin)
            }
            Self::Citrine => {
                let half = [(0.0, -0.88), (0.42, -0.47), (0.76, 0.0), (0.42, 0.47), (0.0, 0.88)];
                (mirrored(&half), origin)
            }
            Self::Sapphire => {
                let half = [
                    (0.0, -0.88),
                    (0.4, -0.42),
                    (0.68, 0.06),
                    (0.66, 0.46),
                    (0.38, 0.76),
                    (0.0, 0.84),
                ];
                (mirrored(&half), pos2(0.0, 0.16))
            }
            Self::Amethyst => {
                let half = [(0.12, -0.78), (0.54, -0.14), (0.86, 0.52), (0.74, 0.72), (0.0, 0.76)];
                (mirrored(&half), pos2(0.0, 0.2))
            }
            Self::Amber => (regular(origin, 6, 0.85), origin),
            Self::Diamond => (regular(origin, 12, 0.8), origin),
            Self::Aquamarine => (star(pos2(0.0, 0.06), 5, 0.92, 0.52), pos2(0.0, 0.06)),
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        let (outline, centre) = self.cut();
        faceted(canvas, &outline, centre, |_| self.material());
    }

    /// Draws the shadow that it casts on the board.
    pub(super) fn draw_shadow(self, canvas: &mut Canvas) {
        let fallen: Vec<_> = self.cut().0.iter().map(|&at| at + vec2(0.0, 0.05)).collect();
        for width in [0.15, 0.11, 0.07] {
            canvas.edge(&fallen, width, SHADOW.alpha(0.16));
        }
    }
}

/// A whole outline from its right half.
pub(super) fn mirrored(half: &[(f32, f32)]) -> Vec<Pos2> {
    let left = half.iter().rev().filter(|(x, _)| *x > 0.0).map(|&(x, y)| pos2(-x, y));
    points(half).into_iter().chain(left).collect()
}

/// Draws a cut stone: a ring of sloping facets round a flat top, through which the facets
/// underneath show. `material` is asked for each side of the outline.
pub(super) fn faceted(
    canvas: &mut Canvas,
    outline: &[Pos2],
    centre: Pos2,
    material: impl Fn(usize) -> Material,
) {
    let table: Vec<_> = outline.iter().map(|&at| centre.lerp(at, 0.54) - vec2(0.0, 0.03)).collect();
    canvas.bordered(outline, material(0).body, 0.035, material(0).outline());
    for side in 0..outline.len() {
        let next = (side + 1) % outline.len();
        let (a, b, top_a, top_b) = (outline[side], outline[next], table[side], table[next]);
        let along = (b - a).normalized();
        let (facing, sideways) = (along.rot90().dot(LIGHT), along.dot(LIGHT));
        let material = material(side);
        // Light that enters at the top comes out again low on the far side.
        let glow = (-facing - 0.55).max(0.0) * 0.75;
        let light = 0.47 + 0.4 * facing;
        let middle = a.lerp(b, 0.5);
        let mut facet = |corners: [Pos2; 3], light: f32| {
            let (inner, outer) = (material.lit(light + 0.09), material.lit(light - 0.07 + glow));
            canvas.fill(&corners, Ink::Ramp(top_a.lerp(top_b, 0.5), inner, middle, outer));
            canvas.edge(&corners, 0.009, material.light.alpha(0.3));
        };
        facet([a, middle, top_a], light - 0.07 - 0.15 * sideways);
        facet([middle, b, top_b], light - 0.07 + 0.15 * sideways);
        facet([top_a, middle, top_b], light + 0.1);

        let deep = 0.52 - 0.16 * facing + if side % 2 == 0 { 0.05 } else { -0.04 };
        let ink = Ink::Round(centre, material.lit(deep + 0.2), 0.5, material.lit(deep - 0.06));
        canvas.fill(&[top_a, top_b, centre], ink);
    }
    let sheen = |alpha| WHITE.alpha(alpha);
    canvas.fill(&table, Ink::Ramp(centre + LIGHT * 0.5, sheen(0.5), centre, sheen(0.0)));
    canvas.edge(&table, 0.022, Ink::down(-0.5, sheen(0.9), 0.5, sheen(0.25)));
    canvas.edge(outline, 0.018, Ink::down(-0.8, sheen(0.7), 0.4, sheen(0.08)));
    let lit_most = |a: &&Pos2, b: &&Pos2| {
        let towards = vec2(-0.8, -0.6);
        a.to_vec2().dot(towards).total_cmp(&b.to_vec2().dot(towards))
    };
    if let Some(&corner) = table.iter().max_by(lit_most) {
        canvas.glint(corner, 0.2);
    }
}
