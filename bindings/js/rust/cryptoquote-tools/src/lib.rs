//! What `parlor-games/cryptoquote` loads on request: the solver, the readers of files and the sheets.
//!
//! Two modules share no memory, so this one has the game too, and a game crosses as its save. The
//! game's files are included rather than depended on, as a library beside a `cdylib` stops
//! link-time optimization.

mod advice;
mod files;
mod model;
mod sheet;
mod solver;

#[path = "../../cryptoquote/src/action.rs"]
mod action;
#[path = "../../cryptoquote/src/game.rs"]
mod game;
#[path = "../../cryptoquote/src/names.rs"]
mod names;
#[path = "../../cryptoquote/src/quotations.rs"]
mod quotations;
#[path = "../../cryptoquote/src/recipe.rs"]
mod recipe;
#[path = "../../cryptoquote/src/view.rs"]
mod view;
