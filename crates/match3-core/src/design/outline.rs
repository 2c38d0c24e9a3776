//! The shapes that boards are cut to.

use parlor_core::Generator;

use super::canvas::Spot;

/// Where a board has holes.
pub(super) struct Outline {
    /// For a level's name, if the shape suggests anything.
    pub noun: Option<&'static str>,
    /// From a spot, and how deep the cut is.
    is_hole: fn(Spot, i32) -> bool,
}

const fn outline(noun: &'static str, is_hole: fn(Spot, i32) -> bool) -> Outline {
    Outline { noun: Some(noun), is_hole }
}

const MIRRORED: &[Outline] = &[
    Outline { noun: None, is_hole: |_, _| false },
    Outline { noun: None, is_hole: |at, _| at.side + at.end == 0 },
    outline("jewel", |at, cut| at.side + at.end < cut),
    outline("funnel", |at, cut| at.side + at.floor <= cut),
    outline("dome", |at, cut| at.side + at.top <= cut),
    outline("hourglass", |at, cut| at.side + at.middle < cut),
    outline("well", |at, cut| at.centre.max(at.middle) < cut - 1 || at.centre + at.middle == 0),
    outline("eye", |at, cut| at.centre + at.middle < cut),
    outline("crossroads", |at, cut| at.side.max(at.end) < cut.min(2)),
    outline("castle", |at, _| at.top == 0 && at.side % 2 == 1),
    outline("heart", |at, cut| {
        at.side + at.floor <= cut || at.top == 0 && (at.side == 0 || at.centre == 0)
    }),
    outline("gateway", |at, cut| at.centre < cut.min(2) && at.floor < cut),
    outline("butterfly", |at, cut| at.centre + at.end < cut),
    outline("windows", |at, cut| at.side == 2 && at.centre > 0 && at.middle < cut.min(2)),
    outline("goblet", |at, cut| at.side < cut.min(2) && at.floor <= cut),
    outline("horseshoe", |at, cut| {
        at.centre < cut.min(2) && at.top < cut || at.side + at.floor == 0
    }),
    outline("bell", |at, cut| at.side + at.top < cut || at.floor == 0 && at.centre == 1),
    outline("crest", |at, cut| at.side + at.floor < cut || at.centre + at.top < cut - 1),
];

const SLANTED: &[Outline] = &[
    outline("leaf", |at, cut| at.near + at.top <= cut || at.far + at.floor <= cut),
    outline("staircase", |at, cut| at.near + at.top <= cut + 1),
    outline("zigzag", |at, cut| at.near.max(at.top) < cut || at.far.max(at.floor) < cut),
];

impl Outline {
    pub fn choose(is_slanted: bool, generator: &mut Generator) -> &'static Self {
        let all = if is_slanted { SLANTED } else { MIRRORED };
        &all[generator.below(all.len() as u32) as usize]
    }

    pub fn is_hole(&self, at: Spot, cut: i32) -> bool {
        (self.is_hole)(at, cut)
    }
}
