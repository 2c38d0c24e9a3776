#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod board;
mod desk;
mod document;
mod editor;
mod files;
mod forms;
mod look;
#[cfg(feature = "native")]
mod native;
mod playtest;
mod theatre;
mod workers;

pub use editor::Editor;
pub use files::{Files, Written};
#[cfg(feature = "native")]
pub use native::{Disk, Threads};
pub use workers::{BetweenFrames, Job, Workers};
