//! `parlor-games/cryptoquote`: the game, as JavaScript sees it. The solver, the readers of files and
//! the sheets weigh as much again, so `cryptoquote-tools` has them, and is loaded on request.

mod action;
mod game;
mod names;
mod quotations;
mod recipe;
mod view;
