//! The level editor on the site. The page runs `start`, and its worker runs each `Errand`.

#![cfg(target_arch = "wasm32")]

mod errands;
mod page;
mod window;

pub use errands::Errand;
pub use window::{Running, start};
