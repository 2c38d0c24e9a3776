//! Turns a move's events into motion, measured in cells and seconds. It knows nothing of egui.

mod actor;
mod beat;
mod change;
mod ease;
mod motion;
mod spot;
#[cfg(test)]
mod tests;
mod travel;
mod ways;

pub use actor::{Actor, Layer, Pose, Thing, at_rest, carried};
pub use beat::{Beat, Kind, cut};
pub use ease::{smooth, there_and_back};
pub use motion::{TO_A_WALL, actors};
pub use spot::{Spot, extent, middle, spot, xy};
pub use ways::{belt_ways, downhill, is_walled};
