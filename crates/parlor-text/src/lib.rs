#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;
#[cfg(feature = "workbooks")]
extern crate std;

mod alphabet;
mod assumption;
mod decode;
mod fold;
mod language;
#[doc(hidden)]
pub mod reading;
mod table;
mod tidy;

pub use alphabet::{Alphabet, AlphabetError};
pub use assumption::{Assumption, Layout, Remedy};
pub use decode::{DecodeError, MAX_FILE_BYTES, decode, decode_in};
pub use fold::Folded;
pub use table::{Row, Table, TableError};
pub use tidy::{is_mark, printable, tidy};
