#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod document;
mod draft;
mod error;
mod place;
mod read;
mod target;

pub use document::Document;
pub use error::Error;
pub use place::replace;
pub use read::{LARGEST_FILE, read};
pub use target::{Kind, Target};
