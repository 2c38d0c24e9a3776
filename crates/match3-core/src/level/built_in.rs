use crate::Level;

macro_rules! files {
    ($($name:literal)+) => {
        &[$(include_str!(concat!("../../levels/", $name, ".toml"))),+]
    };
}

const FILES: &[&str] = files!(
    "01-first-steps"
    "02-harvest"
    "03-four-in-line"
    "04-round-the-corner"
    "05-five-in-line"
    "06-better-together"
    "07-diamond"
    "08-spilt-jam"
    "09-sweetheart"
    "10-layer-cake"
    "11-moving-day"
    "12-hard-wood"
    "13-pyramid"
    "14-lock-and-key"
    "15-portcullis"
    "16-special-delivery"
    "17-funnel"
    "18-rare-find"
    "19-toolbox"
    "20-butterfly"
    "21-twin-towers"
    "22-hourglass"
    "23-the-cellar"
    "24-wreath"
    "25-staircase"
    "26-crown"
    "27-chessboard"
    "28-the-vault"
    "29-lighthouse"
    "30-grand-finale"
    "31-henhouse"
    "32-made-to-order"
    "33-standing-stones"
    "34-beehive"
    "35-garden-walls"
    "36-take-wing"
    "37-overgrown"
    "38-trapdoors"
    "39-anchor"
    "40-wellspring"
    "41-powder-store"
    "42-morning-post"
    "43-hot-air"
    "44-windfall"
    "45-short-fuse"
    "46-lift-off"
    "47-red-carpet"
    "48-sushi-bar"
    "49-pantry"
    "50-shield-wall"
    "51-tightrope"
    "52-watercolours"
    "53-fountain"
    "54-rush-hour"
    "55-double-act"
    "56-spring-cleaning"
    "57-watershed"
    "58-sorting-office"
    "59-secret-garden"
    "60-fireworks"
);

impl Level {
    /// How many built-in levels there are: the first of the [shipped](Self::shipped) ones, which
    /// have only crates, jelly, locks, items and the classic specials.
    pub const BUILT_IN_COUNT: u32 = 30;

    /// A built-in level by its number, from 1. They bring in the mechanics one at a time and get
    /// harder as they go. A later release may tune them.
    pub fn built_in(number: u32) -> Option<Self> {
        Self::shipped(number).filter(|_| number <= Self::BUILT_IN_COUNT)
    }

    /// How many levels this release ships. A later one may have more.
    pub fn shipped_count() -> u32 {
        FILES.len() as u32
    }

    /// A shipped level by its number, from 1: the [built-in](Self::built_in) ones, and then those
    /// with elements, board features and other specials, which a frontend must be able to draw.
    pub fn shipped(number: u32) -> Option<Self> {
        Self::from_toml(Self::shipped_file(number)?).ok()
    }

    /// The text of a [shipped](Self::shipped) level's file, comments and all.
    pub fn shipped_file(number: u32) -> Option<&'static str> {
        FILES.get(usize::try_from(number.checked_sub(1)?).ok()?).copied()
    }
}
