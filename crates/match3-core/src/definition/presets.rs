//! The elements that ship, in the words of any other.

use super::element::KEYS;
use super::words;
use crate::{Element, Name};

const PRESETS: [(&str, &str); 13] = [
    ("stone", "symbol S, hurt_by blast"),
    ("egg", "symbol O, moves falls, hurt_by beside + blast"),
    ("shield", "symbol I, moves falls, hurt_by beside + blast, stops_lines true"),
    ("chain", "symbol X, lies over, layers 2, gem_survives true, hurt_by run + blast"),
    ("honey", "symbol Y, lies over, gem_matches false, gem_survives true, hurt_by beside + blast"),
    ("moss", "symbol M, hurt_by beside + blast, after_move spreads"),
    ("spring", "symbol W, layers endless, after_move makes moss"),
    (
        "fuse",
        "symbol T, lies over, moves rides, counter 15, hurt_by run + blast, after_move counts_down",
    ),
    ("mailbox", "symbol N, layers endless, hurt_by beside + blast, counts hits"),
    ("keg", "symbol K, hurt_by beside + blast, when_gone fires bomb"),
    ("cupboard", "symbol U, size 2x2, layers 4, hurt_by beside + blast"),
    ("paintbox", "symbol P, colour A, hurt_by beside, own_colour true"),
    ("carpet", "symbol R, lies under, layers endless, carried true, counts cells"),
];

/// These have planes of their own, for speed. An element like one of them plays as it does.
const BASICS: [(&str, &str); 3] = [
    ("crate", "hurt_by beside + blast"),
    ("jelly", "lies under, hurt_by run + blast, counts hits"),
    ("lock", "lies over, hurt_by run + blast"),
];

fn define(&(name, keys): &(&str, &str)) -> Element {
    let name = Name::known(name);
    let mut element = Element { looks_like: Some(name), ..Element::blank(name) };
    for (key, value) in keys.split(',').map(words::first_word) {
        let set = words::set(KEYS, &mut element, key, value);
        debug_assert_eq!(set, Ok(()));
    }
    element
}

fn find(definitions: &[(&str, &str)], name: Name) -> Option<Element> {
    definitions.iter().find(|(known, _)| name == *known).map(define)
}

pub(super) fn all() -> impl Iterator<Item = Element> {
    PRESETS.iter().chain(&BASICS).map(define)
}

pub(super) fn any(name: Name) -> Option<Element> {
    find(&PRESETS, name).or_else(|| find(&BASICS, name))
}

impl Element {
    /// The elements that ship: `stone`, `egg`, `shield`, `chain`, `honey`, `moss`, `spring`,
    /// `fuse`, `mailbox`, `keg`, `cupboard`, `paintbox` and `carpet`.
    pub fn presets() -> impl Iterator<Item = Self> {
        PRESETS.iter().map(define)
    }

    /// One of the [`presets`](Self::presets), by its name.
    pub fn preset(name: &str) -> Option<Self> {
        find(&PRESETS, name.parse().ok()?)
    }

    /// A crate, jelly or a lock, described as any other element is.
    pub(crate) fn basic(name: Name) -> Option<Self> {
        find(&BASICS, name)
    }
}
