//! Colours with straight alpha, which keep their hue as they fade.

use egui::Color32;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rgba(pub [f32; 4]);

pub const WHITE: Rgba = rgb(0xffffff);
pub const SHADOW: Rgba = rgb(0x0a0420);

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Rgba {
    let [_, r, g, b] = hex.to_be_bytes();
    Rgba([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0])
}

impl Rgba {
    pub const fn alpha(mut self, alpha: f32) -> Self {
        self.0[3] = alpha;
        self
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }

    pub(super) fn bytes(self) -> [u8; 4] {
        self.0.map(|channel| (channel * 255.0).round() as u8)
    }
}

impl From<Rgba> for Color32 {
    fn from(colour: Rgba) -> Self {
        let [r, g, b, a] = colour.bytes();
        Self::from_rgba_unmultiplied(r, g, b, a)
    }
}

/// How one material looks, from shadow to glare.
#[derive(Debug, Clone, Copy)]
pub struct Material {
    pub dark: Rgba,
    pub body: Rgba,
    pub light: Rgba,
}

pub const GOLD: Material = Material::new(0x7a3d05, 0xf5b52e, 0xfff3b8);
pub const STEEL: Material = Material::new(0x252b40, 0x8f9bb8, 0xf0f5ff);

impl Material {
    pub const fn new(dark: u32, body: u32, light: u32) -> Self {
        Self { dark: rgb(dark), body: rgb(body), light: rgb(light) }
    }

    /// Its colour in a light from 0 (shadow) through 0.5 (its own colour) to 1, and on to white.
    pub fn lit(self, light: f32) -> Rgba {
        match light {
            ..0.5 => self.dark.mix(self.body, light * 2.0),
            ..1.0 => self.body.mix(self.light, light * 2.0 - 1.0),
            _ => self.light.mix(WHITE, (light - 1.0) * 3.0),
        }
    }

    pub fn outline(self) -> Rgba {
        self.dark.mix(SHADOW, 0.55)
    }
}
