use crate::kernel::runs::RunCounts;
use crate::{Colour, Run, SetupError};

/// No score goes higher. It is the greatest whole number that JavaScript holds exactly.
pub const MAX_SCORE: u64 = (1 << 53) - 1;

/// What things are worth. Most are counted in *bases*: the points for a run of three.
///
/// The limits on each setting keep the longest cascade at the highest level within 64 bits.
///
/// ```
/// use match3_core::{Colour, Scoring};
///
/// let scoring = Scoring::default().with_base(10, 5)?.with_colour_percent(Colour::A, 200)?;
/// assert_eq!(scoring.base(3), 20);
/// # Ok::<(), match3_core::SetupError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scoring {
    pub(crate) first_base: u32,
    pub(crate) base_per_level: u32,
    pub(crate) runs: [u32; 3],
    pub(crate) extra_run: u32,
    pub(crate) wave_step: u32,
    pub(crate) colour_percents: [u16; 8],
    pub(crate) blast_percent: u32,
    pub(crate) spare_move: u32,
    pub(crate) hint_cost: u32,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            first_base: 100,
            base_per_level: 50,
            runs: [1, 3, 5],
            extra_run: 1,
            wave_step: 1,
            colour_percents: [100; 8],
            blast_percent: 20,
            spare_move: 5,
            hint_cost: 2,
        }
    }
}

fn at_most(setting: &'static str, value: u32, most: u64) -> Result<u32, SetupError> {
    SetupError::check(setting, value, 0..=most).map(|()| value)
}

impl Scoring {
    /// The base at level 1, and what each further level adds to it: by default 100 and 50.
    ///
    /// # Errors
    /// Each is at most 100,000.
    pub fn with_base(self, first: u32, per_level: u32) -> Result<Self, SetupError> {
        let first_base = at_most("the base", first, 100_000)?;
        let base_per_level = at_most("the base's rise at each level", per_level, 100_000)?;
        Ok(Self { first_base, base_per_level, ..self })
    }

    /// The bases for a run of three, of four, and of five or more: by default 1, 3 and 5.
    ///
    /// # Errors
    /// Each is at most 100.
    pub fn with_runs(self, three: u32, four: u32, five: u32) -> Result<Self, SetupError> {
        at_most("the bases for a run", three.max(four).max(five), 100)?;
        Ok(Self { runs: [three, four, five], ..self })
    }

    /// The bonus in bases for each run after the first in one wave: by default 1.
    ///
    /// # Errors
    /// It is at most 100.
    pub fn with_extra_run(self, bases: u32) -> Result<Self, SetupError> {
        Ok(Self { extra_run: at_most("the bases for an extra run", bases, 100)?, ..self })
    }

    /// What each wave adds to the multiplier, which is 1 in a move's first wave: by default 1, so
    /// that the nth wave is multiplied by n.
    ///
    /// # Errors
    /// It is at most 10.
    pub fn with_wave_step(self, step: u32) -> Result<Self, SetupError> {
        Ok(Self { wave_step: at_most("the multiplier's rise at each wave", step, 10)?, ..self })
    }

    /// The percentage of the base that runs of one colour are counted in: by default 100.
    ///
    /// # Errors
    /// It is at most 1,000.
    pub fn with_colour_percent(mut self, colour: Colour, percent: u32) -> Result<Self, SetupError> {
        let percent = at_most("a colour's percentage", percent, 1000)?;
        self.colour_percents[usize::from(colour.index())] = percent as u16;
        Ok(self)
    }

    /// The percentage of the base for each gem that a blast clears: by default 20.
    ///
    /// # Errors
    /// It is at most 1,000.
    pub fn with_blast_percent(self, percent: u32) -> Result<Self, SetupError> {
        Ok(Self { blast_percent: at_most("a blasted gem's percentage", percent, 1000)?, ..self })
    }

    /// The bases for each move that is left when a puzzle is won: by default 5.
    ///
    /// # Errors
    /// It is at most 100.
    pub fn with_spare_move(self, bases: u32) -> Result<Self, SetupError> {
        Ok(Self { spare_move: at_most("the bases for a spare move", bases, 100)?, ..self })
    }

    /// The bases that a hint costs: by default 2.
    ///
    /// # Errors
    /// It is at most 100.
    pub fn with_hint_cost(self, bases: u32) -> Result<Self, SetupError> {
        Ok(Self { hint_cost: at_most("the bases that a hint costs", bases, 100)?, ..self })
    }

    /// The base at a level, counted from 1.
    #[inline]
    pub fn base(&self, level: u32) -> u64 {
        u64::from(self.first_base) + u64::from(self.base_per_level) * u64::from(level.max(1) - 1)
    }

    #[inline(always)]
    pub(crate) fn rates(&self, level: u32, wave: u32) -> Rates<'_> {
        let multiplier = u64::from(1 + self.wave_step * (wave - 1));
        Rates { scoring: self, base: self.base(level), multiplier }
    }
}

/// The points for things in one wave at one level.
#[derive(Clone, Copy)]
pub(crate) struct Rates<'a> {
    scoring: &'a Scoring,
    base: u64,
    multiplier: u64,
}

impl Rates<'_> {
    #[inline(always)]
    fn percent_of_base(self, percent: u32) -> u64 {
        self.base * u64::from(percent) / 100 * self.multiplier
    }

    #[inline(always)]
    pub fn colours_are_equal(self) -> bool {
        self.scoring.colour_percents == [self.scoring.colour_percents[0]; 8]
    }

    #[inline(always)]
    pub fn runs(self, colour: Colour, RunCounts { all, four_up, five_up }: RunCounts) -> u64 {
        let [three, four, five] = self.scoring.runs;
        let bases = three * (all - four_up) + four * (four_up - five_up) + five * five_up;
        let percent = self.scoring.colour_percents[usize::from(colour.index())];
        self.percent_of_base(percent.into()) * u64::from(bases)
    }

    pub fn run(self, run: Run) -> u64 {
        let at_least = |length| u32::from(run.length >= length);
        self.runs(run.colour, RunCounts { all: 1, four_up: at_least(4), five_up: at_least(5) })
    }

    pub fn square(self, colour: Colour) -> u64 {
        self.runs(colour, RunCounts { all: 1, four_up: 1, five_up: 0 })
    }

    #[inline(always)]
    pub fn extra_run(self) -> u64 {
        self.base * u64::from(self.scoring.extra_run) * self.multiplier
    }

    #[inline(always)]
    pub fn blasted_gem(self) -> u64 {
        self.percent_of_base(self.scoring.blast_percent)
    }
}
