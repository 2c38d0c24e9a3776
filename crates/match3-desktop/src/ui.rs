//! The game's own look: a wide stage and an upright one, and the text, shapes and controls drawn on them.

mod buttons;
mod controls;
mod layout;
mod paint;
mod stage;
mod text;

pub use buttons::{Button, Tone};
pub use layout::{band, cells, columns, take_bottom, take_left, take_right, take_top};
pub use match3_ui::theme;
#[cfg(not(target_arch = "wasm32"))]
pub use stage::STAGE;
pub use stage::{FINGER, Stage, fit_window};
pub use text::Type;
