//! The Rust side of `parlor-games/hangman`.
