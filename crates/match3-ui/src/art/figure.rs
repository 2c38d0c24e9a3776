//! The pictures that only a board's definitions can ask for.

use egui::{ColorImage, Pos2, Rect, Vec2};

use super::canvas::Canvas;
use super::colour::{GOLD, STEEL};
use super::gems::Stone;
use super::icons::Icon;
use super::sprite::Sprite;
use super::{blocks, covers, fittings, own, specials};

/// Layers are those that show, from 1 to 3. A `kind` is a number that chooses a tint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Figure {
    Sprite(Sprite),

    Boulder { layers: u8 },
    Egg { layers: u8 },
    Shield { layers: u8 },
    Chain { layers: u8 },
    Honey { layers: u8 },
    Moss { layers: u8 },
    Spring,
    Fuse,
    Mailbox,
    Letter,
    Keg { layers: u8 },
    Cupboard { layers: u8 },
    Paintbox(Option<Stone>),
    Carpet,

    Flyer(Stone),
    Primed,
    RocketAcross,
    RocketDown,
    IronBomb,
    Propeller,

    Mat { kind: u8 },
    Block { kind: u8 },
    Token { kind: u8 },
    Pane { kind: u8 },
    Star { kind: u8, stone: Option<Stone> },

    AnySpecial,
    Unknown,

    Source,
    Portal { kind: u8, way_in: bool },
    Wall,
    Belt,
    Flow,
}

impl From<Sprite> for Figure {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}

impl Figure {
    /// Its width divided by its height.
    pub fn aspect(self) -> f32 {
        if let Self::Sprite(sprite) = self { sprite.aspect() } else { 1.0 }
    }

    /// Draws it `width` pixels wide.
    pub fn render(self, width: u32) -> ColorImage {
        let mut image =
            Canvas::new([width; 2], Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0)));
        let canvas = &mut image;
        match self {
            Self::Sprite(sprite) => return sprite.render(width),
            Self::Boulder { layers } => blocks::stone(canvas, layers),
            Self::Egg { layers } => blocks::egg(canvas, layers),
            Self::Shield { layers } => blocks::shield(canvas, layers),
            Self::Chain { layers } => covers::chain(canvas, layers),
            Self::Honey { layers } => covers::honey(canvas, layers),
            Self::Moss { layers } => blocks::moss(canvas, layers),
            Self::Spring => blocks::spring(canvas),
            Self::Fuse => covers::fuse(canvas),
            Self::Mailbox => blocks::mailbox(canvas),
            Self::Letter => blocks::letter(canvas),
            Self::Keg { layers } => blocks::keg(canvas, layers),
            Self::Cupboard { layers } => blocks::cupboard(canvas, layers),
            Self::Paintbox(stone) => blocks::paintbox(canvas, stone),
            Self::Carpet => covers::carpet(canvas),
            Self::Flyer(stone) => specials::flyer(canvas, stone),
            Self::Primed => specials::primed(canvas),
            Self::RocketAcross => specials::rocket(canvas, 0.0),
            Self::RocketDown => specials::rocket(canvas, -90.0),
            Self::IronBomb => specials::iron_bomb(canvas),
            Self::Propeller => specials::propeller(canvas),
            Self::Mat { kind } => own::mat(canvas, own::tint(kind)),
            Self::Block { kind } => own::block(canvas, own::tint(kind)),
            Self::Token { kind } => own::token(canvas, own::tint(kind)),
            Self::Pane { kind } => own::pane(canvas, own::tint(kind)),
            Self::Star { kind, stone } => own::special(canvas, own::tint(kind), stone),
            Self::AnySpecial => {
                own::special(canvas, GOLD, None);
                canvas.glint(Pos2::ZERO, 0.5);
            }
            Self::Unknown => {
                own::token(canvas, STEEL);
                canvas.placed(Pos2::ZERO, 0.5, 0.0, |canvas| Icon::Question.draw(canvas));
            }
            Self::Source => fittings::source(canvas),
            Self::Portal { kind, way_in } => fittings::portal(canvas, kind, way_in),
            Self::Wall => fittings::wall(canvas),
            Self::Belt => fittings::belt(canvas),
            Self::Flow => fittings::flow(canvas),
        }
        image.into_image()
    }
}
