//! Rules as data: what an element or a special is, before any board holds one.

mod behaviour;
mod element;
mod element_builder;
mod error;
pub(crate) mod kit;
mod name;
mod placed;
mod presets;
mod special;
mod special_set;
mod strike;
pub(crate) mod words;

pub use behaviour::{AfterMove, Reaction};
pub use element::{Count, Element, Hurt, Motion, Place};
pub use element_builder::ElementBuilder;
#[cfg(feature = "toml")]
pub(crate) use element_builder::conflicts;
pub use error::DefinitionError;
pub use name::{Name, ParseNameError};
pub use placed::Placed;
pub use special::{Shape, Spark, SpecialKind, SpecialKindBuilder};
pub(crate) use special_set::{CLASSIC_KINDS, CLASSIC_PAIRS};
pub use special_set::{Pair, Pairing, SpecialSet};
pub use strike::{Pattern, Strike};
