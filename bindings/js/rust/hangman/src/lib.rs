//! The Rust side of `parlor-games/hangman`.

mod action;
mod file;
mod game;
mod pack;
mod puzzle;
mod rounds;
mod solver;
mod view;
mod word_list;
