//! Every picture, drawn in code at the screen's own resolution and kept as a texture.

mod blocks;
mod canvas;
mod colour;
mod covers;
mod emblems;
mod figure;
mod fittings;
mod gems;
mod icons;
mod lettering;
mod obstacles;
mod own;
mod scenery;
mod specials;
mod sprite;

use std::collections::HashMap;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};

pub use colour::Material;
pub use figure::Figure;
pub use gems::Stone;
pub use icons::Icon;
pub use own::tint;
pub use sprite::Sprite;

/// What things are made of.
pub mod materials {
    pub use super::blocks::{ENAMEL, GRANITE, MOSS, SHELL, WALNUT, WATER};
    pub use super::colour::{GOLD, STEEL};
    pub use super::covers::{COPPER, HONEY, ROPE, VELVET};
    pub use super::obstacles::{JELLY, WOOD};
    pub use super::specials::FLAME;
}

/// The most textures that are kept. One screen needs far fewer, but resizing the window asks for
/// every picture in a new size.
const MOST_KEPT: usize = 400;

#[derive(Debug, PartialEq, Eq, Hash)]
enum Key {
    Figure(Figure, u32),
    Ramp([Color32; 2]),
}

/// The textures that have been drawn so far.
#[derive(Clone, Default)]
pub struct Art {
    textures: Arc<Mutex<HashMap<Key, (TextureHandle, u64)>>>,
}

impl Art {
    /// Those of a context, which keeps them.
    pub fn of(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::NULL).clone())
    }

    /// The figure, drawn `pixels` wide.
    pub fn figure(&self, ctx: &Context, figure: Figure, pixels: f32) -> TextureId {
        let step = match figure {
            // These are slow to draw, so a window that is being resized must not redraw them often.
            Figure::Sprite(Sprite::Scenery) => 512,
            Figure::Sprite(Sprite::Title) => 64,
            _ => 1,
        };
        let widest = ctx.input(|input| input.max_texture_side).min(4096) as u32;
        let width = (pixels.round() as u32).next_multiple_of(step).clamp(1, widest);
        self.texture(ctx, Key::Figure(figure, width), || figure.render(width))
    }

    /// Two pixels, one above the other, between which the graphics card draws a gradient.
    pub fn ramp(&self, ctx: &Context, colours: [Color32; 2]) -> TextureId {
        self.texture(ctx, Key::Ramp(colours), || ColorImage::new([1, 2], colours.to_vec()))
    }

    fn texture(&self, ctx: &Context, key: Key, draw: impl FnOnce() -> ColorImage) -> TextureId {
        let now = ctx.cumulative_frame_nr();
        let mut textures = self.textures.lock();
        if textures.len() > MOST_KEPT {
            textures.retain(|_, (_, used)| *used + 1 >= now);
        }
        let (texture, used) = textures
            .entry(key)
            .or_insert_with(|| (ctx.load_texture("art", draw(), TextureOptions::LINEAR), now));
        *used = now;
        texture.id()
    }
}
