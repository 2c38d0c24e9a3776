//! The figures in which things are laid.
//!
//! A motif gives each of its cells a depth. It grows by whole depths from 0, so it is a complete
//! figure at any size, and its layers are thickest where it starts:
//!
//! ```text
//! pyramid  . . 2 . .    diamond  . 2 1 2 .
//!          . 2 1 2 .             2 1 0 1 2
//!          2 1 0 1 2             . 2 1 2 .
//! ```

use parlor_core::Generator;

use super::canvas::Spot;

pub(super) struct Motif {
    /// For a level's name.
    pub noun: &'static str,
    /// From a spot, and a shift of 1 to 3 that sets the figure's place or size.
    depth: fn(Spot, i32) -> Option<i32>,
}

const fn motif(noun: &'static str, depth: fn(Spot, i32) -> Option<i32>) -> Motif {
    Motif { noun, depth }
}

const MIRRORED: &[Motif] = &[
    motif("diamond", |at, _| Some(at.centre + at.middle)),
    motif("keep", |at, _| Some(at.centre.max(at.middle))),
    motif("cellar", |at, _| Some(at.floor)),
    motif("pyramid", |at, _| Some(at.floor + at.centre)),
    motif("valley", |at, _| Some(at.floor + at.side)),
    motif("pillars", |at, shift| (at.side == shift - 1).then_some(at.floor)),
    motif("towers", |at, shift| (at.centre == shift || at.centre == shift + 1).then_some(at.floor)),
    motif("bridge", |at, shift| (at.floor == shift || at.floor == shift + 1).then_some(at.centre)),
    motif("ledges", |at, shift| (at.floor == shift || at.floor == shift + 2).then_some(at.side)),
    motif("saltire", |at, _| {
        let off = (at.centre - at.middle).abs();
        Some(if off == 0 { at.centre } else { 8 + off })
    }),
    motif("cross", |at, _| {
        let off = at.centre.min(at.middle);
        Some(if off == 0 { at.centre + at.middle } else { 8 + off })
    }),
    motif("ring", |at, shift| Some(ring(at.centre + at.middle - shift - 1))),
    motif("courtyard", |at, shift| Some(ring(at.centre.max(at.middle) - shift))),
    motif("chessboard", |at, _| ((at.centre + at.floor) % 2 == 0).then_some(at.floor)),
    motif("lattice", |at, shift| {
        Some(at.centre + at.middle).filter(|steps| (steps + shift) % 2 == 0)
    }),
    motif("fence", |at, shift| ((at.centre + shift) % 2 == 0).then_some(at.floor)),
    motif("chevron", |at, shift| Some(ring(at.floor - at.centre - shift + 1))),
    motif("roof", |at, shift| Some(ring(at.floor + at.centre - shift - 2))),
    motif("twins", |at, shift| Some((at.centre - 2).abs() + (at.floor - shift - 1).abs())),
    motif("orchard", |at, shift| {
        ((at.centre + shift) % 2 == 0 && at.floor % 2 == 1).then_some(at.floor)
    }),
    motif("wings", |at, _| Some(at.side + at.middle)),
];

const SLANTED: &[Motif] = &[
    motif("slope", |at, _| Some(at.floor + at.far)),
    motif("landslide", |at, _| Some(at.floor + at.near)),
    motif("sash", |at, shift| Some(ring(at.floor - at.near + shift - 1))),
    motif("stripes", |at, shift| {
        ((at.floor - at.near + shift) % 3 == 0).then_some((at.floor - at.near).abs())
    }),
    motif("steps", |at, shift| (at.floor == (at.near / 2 + shift - 1)).then_some(at.far / 2)),
    motif("corner", |at, shift| Some(ring(at.floor.max(at.far) - shift - 1))),
];

/// From a line, first to one side of it and then to the other.
fn ring(off: i32) -> i32 {
    2 * off.abs() - i32::from(off < 0)
}

impl Motif {
    pub fn choose(is_slanted: bool, generator: &mut Generator) -> &'static Self {
        let all = if is_slanted { SLANTED } else { MIRRORED };
        &all[generator.below(all.len() as u32) as usize]
    }

    pub fn depth(&self, at: Spot, shift: i32) -> Option<i32> {
        (self.depth)(at, shift)
    }
}
