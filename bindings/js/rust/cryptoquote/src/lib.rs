//! The Rust side of `parlor-games/cryptoquote`.
