//! The background: an aurora over mountains, behind clusters of crystals.

use egui::{Pos2, Rect, pos2};
use match3_core::Generator;

use super::canvas::{Canvas, Ink, points};
use super::colour::{Material, Rgba, SHADOW, WHITE, rgb};

/// The part of the plane that the scene covers.
pub const VIEW: Rect = Rect { min: Pos2::ZERO, max: pos2(16.0, 10.0) };

const VIOLET: Material = Material::new(0x1e0b52, 0x7a35d6, 0xf0b8ff);
const ICE: Material = Material::new(0x0b1c5c, 0x2489dd, 0xb5fbff);
const ROSE: Material = Material::new(0x3d0a4d, 0xd13a9c, 0xffcfe6);

pub fn draw(canvas: &mut Canvas) {
    let mut chance = Generator::new(11);
    let mut unit = move || chance.below(1 << 16) as f32 / 65536.0;
    sky(canvas);
    for _ in 0..260 {
        let at = pos2(unit() * 16.0, unit() * unit() * 7.5);
        canvas.disc(at, 0.006 + 0.014 * unit() * unit(), WHITE.alpha(0.3 + 0.7 * unit()));
    }
    for _ in 0..12 {
        canvas.glint(pos2(unit() * 16.0, unit() * 5.0), 0.05 + 0.07 * unit());
    }
    range(canvas, &mut unit, 8.2, 1.9, rgb(0x7a46ad), rgb(0xc765b0));
    range(canvas, &mut unit, 9.0, 1.7, rgb(0x3d2482), rgb(0x7a389b));
    range(canvas, &mut unit, 10.0, 1.3, rgb(0x1c1150), rgb(0x2a1460));
    cluster(canvas, pos2(1.3, 10.25), 1.0, [ICE, VIOLET]);
    cluster(canvas, pos2(14.8, 10.25), -0.92, [VIOLET, ROSE]);
    cluster(canvas, pos2(4.3, 10.2), -0.3, [ROSE, VIOLET]);
    cluster(canvas, pos2(11.7, 10.2), 0.34, [ICE, ICE]);
    for _ in 0..46 {
        let at = pos2(unit() * 16.0, 10.0 - unit() * unit() * 4.5);
        canvas.glow(at, 0.04 + 0.08 * unit(), rgb(0xffe3c0).alpha(0.8 * unit()));
    }
}

fn sky(canvas: &mut Canvas) {
    let [width, height] = canvas.size();
    let rows: Vec<_> = (0..height).map(|y| dusk(y as f32 / height as f32)).collect();
    let columns: Vec<_> = (0..width).map(|x| Curtain::at(x as f32 / width as f32)).collect();
    canvas.shade(|x, y| {
        let curtain = &columns[x];
        let light = curtain.light(y as f32 / height as f32);
        // A little noise hides the bands that eight bits leave in a slow gradient.
        let noise = ((x * 7 + y * 11) % 16) as f32 / 16.0;
        let channel =
            |i: usize| ((rows[y].0[i] + curtain.colour.0[i] * light) * 255.0 + noise) as u8;
        [channel(0), channel(1), channel(2)]
    });
}

/// The colour of the sky at a share of the way down.
fn dusk(down: f32) -> Rgba {
    match down {
        ..0.35 => rgb(0x090726).mix(rgb(0x1b1256), down / 0.35),
        ..0.6 => rgb(0x1b1256).mix(rgb(0x4d2185), (down - 0.35) / 0.25),
        ..0.74 => rgb(0x4d2185).mix(rgb(0xb04a9e), (down - 0.6) / 0.14),
        _ => rgb(0xb04a9e).mix(rgb(0xffa58f), (down - 0.74) / 0.1),
    }
}

/// One column of the aurora: brightest at its hem, and fading slowly upwards.
struct Curtain {
    hem: f32,
    strength: f32,
    colour: Rgba,
}

impl Curtain {
    fn at(x: f32) -> Self {
        let wave = |rate: f32, phase: f32| (x * rate + phase).sin();
        let folds =
            0.1 * wave(71.0, 3.0 * wave(13.0, 0.0)) + 0.05 * wave(173.0, 4.0 * wave(29.0, 1.0));
        Self {
            hem: 0.36 - 0.12 * x + 0.07 * wave(7.5, 0.4) + 0.018 * wave(19.0, 2.0),
            strength: 0.34 * (0.8 + 0.25 * wave(9.0, 0.9) + folds),
            colour: rgb(0x12f0b0).mix(rgb(0x5a6cff), x * 1.1),
        }
    }

    fn light(&self, down: f32) -> f32 {
        let above = self.hem - down;
        let distance = if above > 0.0 { above / 0.15 } else { above / 0.035 };
        let fall = 1.0 / (1.0 + distance * distance);
        self.strength * fall * fall
    }
}

/// A range of faceted mountains whose feet are lost in mist.
fn range(
    canvas: &mut Canvas,
    unit: &mut impl FnMut() -> f32,
    foot: f32,
    height: f32,
    rock: Rgba,
    mist: Rgba,
) {
    canvas
        .fill(&points(&[(0.0, foot - 0.01), (16.0, foot - 0.01), (16.0, 10.0), (0.0, 10.0)]), mist);
    for place in [0_u8, 10, 2, 8, 4, 6, 1, 9, 3, 7, 5] {
        let x = f32::from(place) * 1.6 + unit() - 0.5;
        // Lower in the middle, so that the scene opens like a valley.
        let rise = height * (0.35 + 0.35 * unit() + (x - 8.0).abs() / 14.0);
        let (peak, spread) = (pos2(x, foot - rise), 0.7 + rise * (0.8 + 0.4 * unit()));
        let knee = pos2(x + (unit() - 0.5) * 0.7, foot - rise * 0.5);
        let [left, toe, right] = [-spread, unit() - 0.5, spread].map(|dx| pos2(x + dx, foot));
        let face = |colour| Ink::down(peak.y, colour, foot, mist);
        canvas.fill(&[left, peak, right], face(rock.mix(SHADOW, 0.28)));
        canvas.fill(&[left, peak, knee, toe], face(rock.mix(WHITE, 0.07)));
        canvas.fill(&[left, knee, toe], face(rock.mix(SHADOW, 0.15)));
    }
}

/// Crystals that fan out from one root. A negative `size` mirrors them.
fn cluster(canvas: &mut Canvas, root: Pos2, size: f32, materials: [Material; 2]) {
    canvas.glow(
        root - pos2(0.0, size.abs()).to_vec2(),
        4.0 * size.abs(),
        materials[0].body.alpha(0.55),
    );
    let crystals = [
        (-0.7, -24.0, 0.85, 1),
        (0.5, 24.0, 0.9, 1),
        (-0.1, -4.0, 1.3, 0),
        (0.9, 52.0, 0.62, 0),
        (-0.6, -48.0, 0.55, 0),
        (0.35, 12.0, 0.55, 1),
        (-0.25, -18.0, 0.42, 0),
    ];
    for (x, degrees, length, material) in crystals {
        let at = pos2(root.x + x * size, root.y);
        canvas.placed(at, length * size.abs(), degrees * size.signum(), |canvas| {
            crystal(canvas, materials[material]);
        });
    }
}

fn crystal(canvas: &mut Canvas, material: Material) {
    let tip = pos2(0.03, -3.0);
    let shoulders = points(&[(-0.42, -2.35), (-0.16, -2.22), (0.2, -2.25), (0.42, -2.42)]);
    for (pair, light) in shoulders.windows(2).zip([0.7, 0.48, 0.24]) {
        let side = [pair[0], pair[1], pos2(pair[1].x * 0.7, 0.3), pos2(pair[0].x * 0.7, 0.3)];
        let top = [pair[0], tip, pair[1]];
        canvas.fill(&side, Ink::down(-2.4, material.lit(light), 0.0, material.lit(light * 0.2)));
        canvas.fill(&top, material.lit(light + 0.24));
        let edge = Ink::down(-3.0, material.light.alpha(0.8), 0.0, material.body.alpha(0.1));
        canvas.edge(&side, 0.014, edge);
        canvas.edge(&top, 0.014, edge);
    }
    canvas.glint(shoulders[1], 0.17);
}
