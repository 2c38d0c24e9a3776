//! The Rust side of `parlor-games/match3`.
//!
//! Each type here is the JavaScript shape of a type of `match3-core`. Its TypeScript declaration
//! is generated from it, comments and all, so those are written for the package's users.

mod action;
mod board;
mod effect;
mod event;
mod game;
mod level;
mod options;
mod outcome;
mod piece;
mod refusal;
mod timeline;
mod verify;
mod view;
