#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod art;
mod board;
mod brush;
#[cfg(target_arch = "wasm32")]
mod mirror;
pub mod theme;

pub use art::{Icon, Sprite, Stone};
pub use board::{Feature, Gesture, Grid, Intent, Reel};
pub use brush::Brush;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use mirror::Mirror;
