//! The game's own look: a stage of fixed size, and the text, shapes and controls drawn on it.

mod buttons;
mod controls;
mod layout;
mod paint;
mod stage;
mod text;

pub use buttons::{Button, Tone};
pub use layout::{band, columns};
pub use match3_ui::theme;
pub use stage::{STAGE, Stage, fit_window};
pub use text::Type;
