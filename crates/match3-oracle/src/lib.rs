//! The rules of `docs/match3*.md` on a plain array, written to be read rather than to be fast.
//!
//! It is the oracle in `match3-core`'s property tests and the baseline in its benchmarks. From that
//! crate its rules take only the generator and plain data, such as `Cell`, `Action` and the
//! definitions of elements and specials.
//!
//! [`compare`] plays one game on both, and panics at the first difference:
//!
//! ```
//! use match3_oracle::{Config, Turn, compare};
//!
//! let seen = compare(&Config::classic(8, 8, 6), 42, (0..20).map(Turn::Legal));
//! assert!(seen.waves >= 20);
//! ```

#![deny(missing_docs)]

mod aftermath;
mod blast;
mod cascade;
mod compare;
mod config;
mod deal;
mod drops;
mod earning;
mod editing;
mod events;
mod fall;
mod firing;
mod flight;
mod game;
mod goals;
mod grid;
mod hits;
mod kit;
mod matches;
mod motion;
mod moves;
mod placing;
mod routes;
mod sample;
mod seen;
mod square;
mod text;
mod wave;

pub use compare::compare;
pub use config::{Config, Limit, Opening, Puzzle, Rates};
pub use deal::Supply;
pub use drops::Rule;
pub use events::follow_events;
pub use game::{Input, Oracle, State};
pub use grid::Grid;
pub use kit::{Kit, name};
pub use matches::Match;
pub use motion::{check_continuity, check_timeline};
pub use routes::{Features, Routes};
pub use sample::{Scope, Turn};
pub use seen::Seen;
pub use square::{Content, Obstacle, Square};
pub use wave::Wave;

/// Tests the manual's example, which `match3-core` cannot reach once it is packaged.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/match3-timeline.md")]
struct TimelineManual;
