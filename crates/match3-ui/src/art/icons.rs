//! Small white pictures for buttons, tinted where they are used.

use egui::{Pos2, pos2};

use super::canvas::{Canvas, arc, around, circle, points, rounded};
use super::colour::WHITE;

/// A small picture for a button, in one colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Icon {
    Back,
    Bulb,
    Close,
    Column,
    Exchange,
    Finger,
    Gear,
    Gem,
    Grid,
    Hammer,
    Home,
    Lock,
    Music,
    Muted,
    Next,
    Pause,
    Person,
    Play,
    Plus,
    Question,
    Row,
    Shuffle,
    Tick,
    Trophy,
}

fn stroke(canvas: &mut Canvas, line: &[(f32, f32)]) {
    canvas.line(&points(line), 0.24, WHITE);
}

fn solid(canvas: &mut Canvas, corners: &[(f32, f32)]) {
    canvas.bordered(&points(corners), WHITE, 0.08, WHITE);
}

impl Icon {
    pub(super) fn draw(self, canvas: &mut Canvas) {
        let origin = Pos2::ZERO;
        match self {
            Self::Back => stroke(canvas, &[(0.25, -0.6), (-0.35, 0.0), (0.25, 0.6)]),
            Self::Next => canvas.placed(origin, 1.0, 180.0, |canvas| Self::Back.draw(canvas)),
            Self::Bulb => {
                canvas.disc(pos2(0.0, -0.3), 0.58, WHITE);
                solid(canvas, &[(-0.36, 0.0), (0.36, 0.0), (0.2, 0.42), (-0.2, 0.42)]);
                stroke(canvas, &[(-0.14, 0.76), (0.14, 0.76)]);
            }
            Self::Plus => {
                stroke(canvas, &[(-0.65, 0.0), (0.65, 0.0)]);
                stroke(canvas, &[(0.0, -0.65), (0.0, 0.65)]);
            }
            Self::Close => canvas.placed(origin, 1.0, 45.0, |canvas| Self::Plus.draw(canvas)),
            Self::Row => {
                stroke(canvas, &[(-0.5, 0.0), (0.5, 0.0)]);
                for side in [-1.0, 1.0] {
                    solid(canvas, &[(0.48 * side, -0.36), (0.88 * side, 0.0), (0.48 * side, 0.36)]);
                }
            }
            Self::Column => canvas.placed(origin, 1.0, 90.0, |canvas| Self::Row.draw(canvas)),
            Self::Exchange => {
                for side in [-1.0, 1.0] {
                    stroke(canvas, &[(-0.66 * side, -0.42 * side), (0.4 * side, -0.42 * side)]);
                    solid(
                        canvas,
                        &[(0.4, -0.72), (0.78, -0.42), (0.4, -0.12)]
                            .map(|(x, y)| (x * side, y * side)),
                    );
                }
            }
            Self::Finger => {
                for (x, top) in [(-0.2, -0.76), (0.12, -0.16), (0.42, -0.08), (0.7, 0.04)] {
                    canvas.line(&points(&[(x, top), (x * 0.8, 0.45)]), 0.27, WHITE);
                }
                canvas.line(&points(&[(-0.66, 0.12), (-0.14, 0.7)]), 0.28, WHITE);
                canvas.fill(&rounded(-0.32, 0.1, 0.74, 0.92, 0.3), WHITE);
            }
            Self::Gear => {
                canvas.edge(&circle(origin, 0.46), 0.36, WHITE);
                for tooth in 0..8_u8 {
                    let spoke = [0.55, 0.74].map(|far| around(origin, far, f32::from(tooth) / 8.0));
                    canvas.line(&spoke, 0.3, WHITE);
                }
            }
            Self::Gem => {
                solid(canvas, &[(-0.45, -0.62), (0.45, -0.62), (0.76, -0.3), (-0.76, -0.3)]);
                solid(canvas, &[(-0.72, -0.02), (0.72, -0.02), (0.0, 0.74)]);
            }
            Self::Grid => {
                for (x, y) in [(-0.8, -0.8), (0.1, -0.8), (-0.8, 0.1), (0.1, 0.1)] {
                    canvas.fill(&rounded(x, y, x + 0.7, y + 0.7, 0.16), WHITE);
                }
            }
            Self::Hammer => canvas.placed(origin, 1.0, 40.0, |canvas| {
                canvas.fill(&rounded(-0.6, -0.8, 0.6, -0.2, 0.12), WHITE);
                stroke(canvas, &[(0.0, -0.2), (0.0, 0.9)]);
            }),
            Self::Home => {
                solid(canvas, &[(-0.8, -0.05), (0.0, -0.76), (0.8, -0.05)]);
                solid(canvas, &[(-0.5, -0.1), (0.5, -0.1), (0.5, 0.7), (-0.5, 0.7)]);
                canvas.erasing(|canvas| canvas.fill(&rounded(-0.18, 0.2, 0.18, 1.0, 0.1), WHITE));
            }
            Self::Lock => {
                canvas.edge(&rounded(-0.36, -0.76, 0.36, 0.3, 0.36), 0.2, WHITE);
                canvas.fill(&rounded(-0.66, -0.16, 0.66, 0.82, 0.16), WHITE);
            }
            Self::Music => {
                let stems = points(&[(-0.28, 0.5), (-0.28, -0.55), (0.62, -0.74), (0.62, 0.32)]);
                canvas.line(&stems, 0.2, WHITE);
                canvas.disc(pos2(-0.5, 0.54), 0.32, WHITE);
                canvas.disc(pos2(0.4, 0.36), 0.32, WHITE);
            }
            Self::Muted => {
                Self::Music.draw(canvas);
                let slash = points(&[(-0.8, -0.75), (0.8, 0.8)]);
                canvas.erasing(|canvas| canvas.line(&slash, 0.48, WHITE));
                canvas.line(&slash, 0.18, WHITE);
            }
            Self::Pause => {
                for x in [-0.58, 0.16] {
                    canvas.fill(&rounded(x, -0.7, x + 0.42, 0.7, 0.12), WHITE);
                }
            }
            Self::Person => {
                canvas.disc(pos2(0.0, -0.42), 0.4, WHITE);
                canvas.bordered(&arc(pos2(0.0, 0.76), 0.62, -0.25, 0.25), WHITE, 0.06, WHITE);
            }
            Self::Play => solid(canvas, &[(-0.45, -0.65), (0.65, 0.0), (-0.45, 0.65)]),
            Self::Question => {
                let hook =
                    [arc(pos2(0.0, -0.36), 0.4, -0.25, 0.4), points(&[(0.0, 0.12), (0.0, 0.26)])];
                canvas.line(&hook.concat(), 0.26, WHITE);
                canvas.disc(pos2(0.0, 0.72), 0.17, WHITE);
            }
            Self::Shuffle => {
                for y in [-0.45, 0.45] {
                    stroke(canvas, &[(-0.8, y), (-0.45, y), (0.15, -y), (0.5, -y)]);
                    solid(canvas, &[(0.54, y - 0.24), (0.84, y), (0.54, y + 0.24)]);
                }
            }
            Self::Tick => {
                canvas.line(&points(&[(-0.62, 0.05), (-0.2, 0.48), (0.64, -0.46)]), 0.32, WHITE);
            }
            Self::Trophy => {
                let cup = [
                    points(&[(-0.5, -0.78), (0.5, -0.78)]),
                    arc(pos2(0.0, -0.24), 0.5, 0.25, 0.75),
                ];
                canvas.fill(&cup.concat(), WHITE);
                canvas.edge(&rounded(-0.8, -0.58, 0.8, -0.02, 0.26), 0.14, WHITE);
                stroke(canvas, &[(0.0, 0.2), (0.0, 0.6)]);
                stroke(canvas, &[(-0.36, 0.7), (0.36, 0.7)]);
            }
        }
    }
}
