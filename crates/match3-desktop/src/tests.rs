//! Drives the real interface without a display, as a player would.

mod boards;
mod files;
mod formats;
mod lessons;
mod lives;
mod menus;
mod phone;
mod playing;
mod portrait;
mod window;
