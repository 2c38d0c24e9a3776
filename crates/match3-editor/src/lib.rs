#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod bar;
mod board;
mod desk;
mod document;
mod editor;
mod files;
mod forms;
mod layout;
mod look;
#[cfg(feature = "native")]
mod native;
mod page;
mod playtest;
mod theatre;
mod workers;

pub use editor::Editor;
pub use files::{Files, Written};
#[cfg(feature = "native")]
pub use native::{Disk, Threads};
pub use page::{Draft, Page};
pub use playtest::{Finding, Job, Order};
pub use workers::{Outbox, Workers};
