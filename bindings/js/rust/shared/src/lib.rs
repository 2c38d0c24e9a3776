//! How values and errors cross between JavaScript and the games.
//!
//! wasm-bindgen trusts its caller: it wraps `-1` round to a `u32`, and traps on a number in place
//! of a string. So an exported function takes whatever a user gave as a [`tsify::Ts`], a [`Text`],
//! a [`Source`], a [`Whole`] or a [`Real`], each of which is checked as it is read.

mod argument;
mod fault;
mod script;
mod session;
mod stored;

pub use argument::{Real, Source, Text, Whole, read, seed_or_random, write};
pub use fault::{Fault, Result};
pub use session::Session;
pub use stored::{load, open, save};
