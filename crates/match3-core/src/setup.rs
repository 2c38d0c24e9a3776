mod error;
mod opening;
mod origin;

use alloc::boxed::Box;
use core::fmt;

use crate::{Board, Boosters, Curve, Element, Level, Palette, Scoring, SpecialSet};

pub use error::SetupError;
pub(crate) use opening::Opening;
#[cfg(feature = "levels")]
pub use origin::Origin;

/// The highest level. Filling its bar deals it again.
pub const MAX_LEVEL: u32 = 999;

/// How a game goes on, and how it ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mode {
    /// One level for ever, with no bar and no goal.
    Endless,
    /// Points fill a bar, and a full bar is the next level. It never ends.
    Normal,
    /// As Normal, but the bar starts half full and drains with time. An empty bar is the end.
    TimeTrial,
    /// One [`Level`], with goals to meet within a number of moves or of seconds.
    Puzzle,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Endless => "Endless",
            Self::Normal => "Normal",
            Self::TimeTrial => "Time Trial",
            Self::Puzzle => "Puzzle",
        })
    }
}

/// Everything that a game starts from, but its seed.
///
/// ```
/// use match3_core::{Match3, Setup};
///
/// let setup = Setup::time_trial().with_size(9, 9)?.with_specials(true).with_level(3)?;
/// let game = Match3::new(setup, 42);
/// assert_eq!(game.view().board().width(), 9);
/// # Ok::<(), match3_core::SetupError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub(crate) plan: Plan,
    pub(crate) level: u32,
    pub(crate) specials: bool,
    pub(crate) scoring: Scoring,
    pub(crate) boosters: Boosters,
    pub(crate) effects: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Plan {
    Endless {
        opening: Opening,
        palette: Palette,
    },
    /// Without a palette of its own, it takes each level's from the curve.
    Climb {
        opening: Opening,
        palette: Option<Palette>,
        curve: Curve,
        timed: bool,
    },
    Puzzle(Box<Level>),
}

impl Setup {
    fn classic(plan: Plan) -> Self {
        let (scoring, boosters) = Default::default();
        Self { plan, level: 1, specials: false, scoring, boosters, effects: false }
    }

    fn climb(timed: bool) -> Self {
        let curve = if timed { Curve::time_trial() } else { Curve::normal() };
        Self::classic(Plan::Climb { opening: Opening::default(), palette: None, curve, timed })
    }

    /// [`Mode::Endless`] by the classic rules, on 8×8 with six colours.
    pub fn endless() -> Self {
        Self::classic(Plan::Endless { opening: Opening::default(), palette: Palette::first(6) })
    }

    /// [`Mode::Normal`] by the classic rules, on 8×8 with [`Curve::normal`].
    pub fn normal() -> Self {
        Self::climb(false)
    }

    /// [`Mode::TimeTrial`] by the classic rules, on 8×8 with [`Curve::time_trial`].
    pub fn time_trial() -> Self {
        Self::climb(true)
    }

    /// [`Mode::Puzzle`] on a level. Its base is the same whatever number the level is given.
    pub fn puzzle(level: Level) -> Self {
        let (specials, boosters) = (level.has_specials(), level.boosters());
        Self { specials, boosters, ..Self::classic(Plan::Puzzle(level.into())) }
            .with_scoring(Scoring::default())
    }

    /// Starts at this level, or gives a puzzle its number in a list of levels.
    ///
    /// # Errors
    /// It is from 1 to [`MAX_LEVEL`].
    pub fn with_level(self, level: u32) -> Result<Self, SetupError> {
        SetupError::check("the level", level, 1..=MAX_LEVEL.into())?;
        Ok(Self { level, ..self })
    }

    /// Deals a board of this size.
    ///
    /// # Errors
    /// Each side is from 2 to 16, and one at least 3. A puzzle's level has its own board.
    pub fn with_size(self, width: u8, height: u8) -> Result<Self, SetupError> {
        Board::check_size(width, height)?;
        self.with_opening("the board", |old| {
            Ok(Opening::Dealt { width, height, kit: old.kit().clone() })
        })
    }

    /// Starts on this board, shuffled if it has no move. Later levels are dealt at its size.
    /// The board brings its own definitions, to which those already given here are added.
    ///
    /// # Errors
    /// It must hold no run and be at rest. A puzzle's level has its own board.
    pub fn with_board(self, board: Board) -> Result<Self, SetupError> {
        self.with_opening("the board", |old| {
            let set = Some(old.kit().specials()).filter(|&set| *set != SpecialSet::classic());
            Opening::Given(board.into()).defining(old.kit().elements(), set)
        })
    }

    /// Plays with this set of specials, and turns specials on.
    ///
    /// ```
    /// use match3_core::{Match3, Setup, SpecialSet};
    ///
    /// let game = Match3::new(Setup::normal().with_special_set(SpecialSet::tap())?, 1);
    /// assert!(game.view().board().specials().has_squares());
    /// # Ok::<(), match3_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// Its names, symbols and pairs must fit together, and fit any board that has been given.
    /// A puzzle's level has its own set.
    pub fn with_special_set(self, set: SpecialSet) -> Result<Self, SetupError> {
        self.with_specials(true)
            .with_opening("the set of specials", |old| old.defining(&[], Some(&set)))
    }

    /// Defines elements, so that the host can [place](crate::Effect::PlaceElement) them.
    ///
    /// # Errors
    /// Their names and symbols must fit together. A puzzle's level has its own elements.
    pub fn with_elements(
        self,
        elements: impl IntoIterator<Item = Element>,
    ) -> Result<Self, SetupError> {
        let elements: alloc::vec::Vec<Element> = elements.into_iter().collect();
        self.with_opening("the elements", |old| old.defining(&elements, None))
    }

    /// Whether the host can [change the game](crate::Match3::apply_effect). By default it cannot.
    pub fn with_effects(self, effects: bool) -> Self {
        Self { effects, ..self }
    }

    fn with_opening(
        mut self,
        setting: &'static str,
        change: impl FnOnce(&Opening) -> Result<Opening, SetupError>,
    ) -> Result<Self, SetupError> {
        match &mut self.plan {
            Plan::Endless { opening, .. } | Plan::Climb { opening, .. } => {
                *opening = change(opening)?;
            }
            Plan::Puzzle(_) => return Err(self.has_no(setting)),
        }
        Ok(self)
    }

    /// Uses so many colours, equally often, at every level.
    ///
    /// # Errors
    /// There must be 3 to 8. A puzzle's level has its own colours.
    pub fn with_colours(self, colours: u8) -> Result<Self, SetupError> {
        self.with_palette(Palette::new(colours)?)
    }

    /// Uses these colours at every level.
    ///
    /// # Errors
    /// A puzzle's level has its own colours.
    pub fn with_palette(mut self, new: Palette) -> Result<Self, SetupError> {
        match &mut self.plan {
            Plan::Endless { palette, .. } => *palette = new,
            Plan::Climb { palette, .. } => *palette = Some(new),
            Plan::Puzzle(_) => return Err(self.has_no("the colours")),
        }
        Ok(self)
    }

    /// Uses this level curve.
    ///
    /// # Errors
    /// Only Normal and Time Trial have one.
    pub fn with_curve(mut self, new: Curve) -> Result<Self, SetupError> {
        let Plan::Climb { curve, .. } = &mut self.plan else {
            return Err(self.has_no("the level curve"));
        };
        *curve = new;
        Ok(self)
    }

    /// Whether long and crossing runs make special gems.
    pub fn with_specials(self, specials: bool) -> Self {
        Self { specials, ..self }
    }

    /// Uses this scoring. A puzzle's base stays that of level 1, whatever its number.
    pub fn with_scoring(self, mut scoring: Scoring) -> Self {
        if self.mode() == Mode::Puzzle {
            scoring.base_per_level = 0;
        }
        Self { scoring, ..self }
    }

    /// Gives the player these boosters.
    pub fn with_boosters(self, boosters: Boosters) -> Self {
        Self { boosters, ..self }
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        match self.plan {
            Plan::Endless { .. } => Mode::Endless,
            Plan::Climb { timed: false, .. } => Mode::Normal,
            Plan::Climb { timed: true, .. } => Mode::TimeTrial,
            Plan::Puzzle(_) => Mode::Puzzle,
        }
    }

    /// The level that it starts at.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Whether long and crossing runs make special gems.
    pub fn has_specials(&self) -> bool {
        self.specials
    }

    /// Whether the host can change the game.
    pub fn takes_effects(&self) -> bool {
        self.effects
    }

    /// A puzzle's level.
    pub fn puzzle_level(&self) -> Option<&Level> {
        match &self.plan {
            Plan::Puzzle(level) => Some(level),
            Plan::Endless { .. } | Plan::Climb { .. } => None,
        }
    }

    /// What things are worth.
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    /// The boosters that the player starts with.
    pub fn boosters(&self) -> Boosters {
        self.boosters
    }

    /// The colours of new gems at the level that it starts at.
    pub fn palette(&self) -> Palette {
        match &self.plan {
            Plan::Endless { palette, .. } | Plan::Climb { palette: Some(palette), .. } => *palette,
            Plan::Climb { curve, .. } => Palette::first(curve.stage(self.level).colours),
            Plan::Puzzle(level) => *level.palette(),
        }
    }

    fn has_no(&self, setting: &'static str) -> SetupError {
        SetupError::NotInThisMode { setting, mode: self.mode() }
    }
}
