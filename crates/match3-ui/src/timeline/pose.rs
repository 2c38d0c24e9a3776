//! How something stands at one moment.

use super::spot::{Spot, xy};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    pub at: Spot,
    pub stretch: Spot,
    pub opacity: f32,
}

impl Pose {
    pub fn at(at: Spot) -> Self {
        Self { at, stretch: xy(1.0, 1.0), opacity: 1.0 }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { stretch: self.stretch * scale, ..self }
    }
}
