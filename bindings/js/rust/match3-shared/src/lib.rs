//! The shapes that both of match-3's modules have.

mod bot;
mod cell;
mod goal;
mod mirror;
mod option;

pub use bot::Bot;
pub use cell::{Cell, CellLike, Swap, SwapLike, cells};
pub use goal::{GoalKind, Loss};
pub use mirror::lacking;
pub use option::{bad_option, set};

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TEXTS: &str = r#"
/** A colour of gem. How each looks is up to you. */
export type Colour = "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H";

/** What a level file calls an element or a special, such as `crate` or `colour_bomb`. */
export type Name = string;
"#;
