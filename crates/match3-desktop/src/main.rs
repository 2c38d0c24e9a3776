#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod audio;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod launch;
mod lessons;
mod platform;
mod play;
mod screens;
mod store;
#[cfg(test)]
mod tests;
mod trial;
mod ui;
mod words;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    desktop::main()
}

/// A page starts the game by [`browser::start`], once it has a canvas for it.
#[cfg(target_arch = "wasm32")]
fn main() {}
