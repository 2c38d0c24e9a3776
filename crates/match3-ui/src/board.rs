//! The board as the player sees and handles it: drawing, sparks and the pointer.

mod feature;
mod fittings;
mod gesture;
mod grid;
mod looks;
mod marks;
mod particles;
mod reel;
mod sparks;
mod spot;
mod things;
mod tiles;

pub use feature::Feature;
pub use gesture::{Gesture, Intent};
pub use grid::Grid;
pub use reel::Reel;
