//! What the game needs of the place where it runs, apart from a [`Shelf`](crate::store::Shelf).

use crate::audio::Speaker;

pub struct Platform {
    pub speaker: Box<dyn Speaker>,
    /// Tells the seconds since 1970.
    pub clock: Box<dyn Fn() -> u64>,
    /// Gives the seed of each new game.
    pub seeds: Box<dyn Fn() -> u64>,
    pub device: Device,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Device {
    /// A web page, which is left for the site instead of being closed.
    pub is_page: bool,
    /// Worked by finger: it has no keys, and a keyboard would cover half of its screen.
    pub is_touch: bool,
}
