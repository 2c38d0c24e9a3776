//! Turns a move's events into motion, measured in cells and seconds. It knows nothing of egui.

mod beat;
mod ease;
mod motion;
mod pose;
mod spot;

pub use beat::{Beat, Kind, cut};
pub use motion::movers;
pub use pose::Pose;
pub use spot::{Spot, extent, middle, spot, xy};
