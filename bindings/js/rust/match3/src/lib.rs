//! The Rust side of `parlor-games/match3`.
