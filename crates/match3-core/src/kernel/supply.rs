//! Where new gems come from.

use alloc::vec::Vec;

use parlor_core::Generator;

use crate::{Colour, Palette};

/// Everything about a game that a player must not see.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Supply {
    pub generator: Generator,
    /// What is left of each column's scripted gems, the next one last. Empty without a script.
    pub script: Vec<Vec<Colour>>,
    pub work: Meter,
}

/// Counts waves, and tries at a shuffle or a deal. It is no part of a game's state, so any two are
/// equal.
#[derive(Clone, Copy, Default)]
pub(crate) struct Meter(pub u64);

impl Meter {
    #[inline(always)]
    pub fn add(&mut self, passes: u32) {
        self.0 = self.0.wrapping_add(passes.into());
    }
}

impl PartialEq for Meter {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Meter {}

impl Supply {
    pub fn new(seed: u64) -> Self {
        Self { generator: Generator::new(seed), script: Vec::new(), work: Meter::default() }
    }

    #[inline(always)]
    pub fn next(&mut self, column: u32, palette: &Palette) -> Colour {
        let scripted = self.script.get_mut(column as usize).and_then(Vec::pop);
        scripted.unwrap_or_else(|| palette.draw(&mut self.generator))
    }
}

impl core::fmt::Debug for Supply {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Supply").finish_non_exhaustive()
    }
}
