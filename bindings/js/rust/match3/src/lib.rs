//! The Rust side of `parlor-games/match3`.
//!
//! Each type here is the JavaScript shape of a type of `match3-core`. Its TypeScript declaration
//! is generated from it, comments and all, so those are written for the package's users.

mod action;
mod board;
mod bot;
mod cell;
mod design;
mod effect;
mod event;
mod game;
mod level;
mod mirror;
mod options;
mod outcome;
mod piece;
mod playtest;
mod refusal;
mod report;
mod timeline;
mod verify;
mod view;
