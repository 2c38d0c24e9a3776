#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod document;
mod draft;
mod error;
mod place;
mod read;
mod target;

pub use document::Document;
pub use error::Error;
pub use place::replace;
pub use read::{MAX_BYTES, read};
pub use target::{Kind, Target};
