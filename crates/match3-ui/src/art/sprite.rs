//! The name of every picture in the game.

use egui::{ColorImage, Pos2, Rect, pos2};

use super::canvas::Canvas;
use super::colour::WHITE;
use super::gems::Stone;
use super::icons::Icon;
use super::{emblems, lettering, obstacles, scenery, specials};

/// A picture that can be drawn at any size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Sprite {
    Gem(Stone),
    RowGem(Stone),
    ColumnGem(Stone),
    Bomb(Stone),
    ColourBomb,
    Crate { layers: u8 },
    Jelly { layers: u8 },
    Lock,
    Crown,
    Exit,
    Hourglass,
    Star { earned: bool },
    Glow,
    Glint,
    Icon(Icon),
    Title,
    Scenery,
}

impl Sprite {
    /// A life, which looks like the heart-shaped gem.
    pub const HEART: Self = Self::Gem(Stone::Ruby);

    fn view(self) -> Rect {
        match self {
            Self::Title => lettering::VIEW,
            Self::Scenery => scenery::VIEW,
            _ => Rect::from_min_max(pos2(-1.0, -1.0), pos2(1.0, 1.0)),
        }
    }

    /// Its width divided by its height.
    pub fn aspect(self) -> f32 {
        self.view().aspect_ratio()
    }

    /// Draws it `width` pixels wide.
    pub fn render(self, width: u32) -> ColorImage {
        let height = (width as f32 / self.aspect()).round() as u32;
        let mut image = Canvas::new([width, height], self.view());
        let canvas = &mut image;
        match self {
            Self::Gem(stone) => {
                stone.draw_shadow(canvas);
                stone.draw(canvas);
            }
            Self::RowGem(stone) => specials::line(canvas, stone, 0.0),
            Self::ColumnGem(stone) => specials::line(canvas, stone, 90.0),
            Self::Bomb(stone) => specials::bomb(canvas, stone),
            Self::ColourBomb => specials::colour_bomb(canvas),
            Self::Crate { layers } => obstacles::crate_of(canvas, layers),
            Self::Jelly { layers } => obstacles::jelly(canvas, layers),
            Self::Lock => obstacles::lock(canvas),
            Self::Crown => obstacles::crown(canvas),
            Self::Exit => obstacles::exit(canvas),
            Self::Hourglass => emblems::hourglass(canvas),
            Self::Star { earned } => emblems::star_award(canvas, earned),
            Self::Glow => canvas.glow(Pos2::ZERO, 1.0, WHITE),
            Self::Glint => canvas.glint(Pos2::ZERO, 1.0),
            Self::Icon(icon) => icon.draw(canvas),
            Self::Title => lettering::title(canvas),
            Self::Scenery => scenery::draw(canvas),
        }
        image.into_image()
    }
}
