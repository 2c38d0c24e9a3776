//! What the terminal examples share: prompts, colour and files.

mod files;
mod terminal;

pub use files::{SaveFile, layout, read_file, read_text, remarks};
pub use terminal::{Terminal, command_word, run};

/// The seed that the player gave, or else a fresh one.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(rand::random)
}
