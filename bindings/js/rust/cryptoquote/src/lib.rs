//! `parlor-games/cryptoquote`: the types that JavaScript sees, over `cryptoquote-core`.

mod action;
mod game;
mod model;
mod names;
mod quotations;
mod recipe;
mod sheet;
mod solver;
mod view;
