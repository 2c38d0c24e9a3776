//! Playtests, tuning and the level generator of `parlor-games/match3`.
//!
//! The game's module is compiled for size, which halves its speed. This one is compiled for speed,
//! and loads only when a bot has a level to play.

mod design;
mod playtest;
mod report;
mod trial;
