//! Runs `parlor` as a user would. It is one test program, which links faster than several.

mod cryptoquote_make;
mod cryptoquote_solve;
mod hangman;
mod inputs;
mod match3;
mod outputs;
mod program;
mod shell;
