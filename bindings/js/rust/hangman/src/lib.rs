//! The Rust side of `parlor-games/hangman`.

mod action;
mod game;
mod language;
mod pack;
mod puzzle;
mod rounds;
mod solver;
mod view;
mod word_list;
