mod builder;
#[cfg(feature = "levels")]
mod built_in;
mod check;
mod drop_rule;
mod error;
#[cfg(feature = "toml")]
mod file;
mod reach;
mod warning;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use parlor_core::Generator;

use crate::board::text::Layout;
use crate::{Board, Boosters, CellSet, Colour, Goal, Palette, SetupError};

pub use builder::LevelBuilder;
pub use drop_rule::DropRule;
pub use error::{LevelError, LevelFault};
#[cfg(feature = "edit")]
pub use file::{FileValue, LevelFile, Paint, Sketch};
pub use warning::LevelWarning;

/// A puzzle: a board, goals, and a move limit or a clock. It has been checked, so it can always be started.
///
/// Read one with `Level::from_toml` (feature `toml`), take one from `Level::built_in` (feature
/// `levels`), or build one:
///
/// ```
/// use match3_core::{GoalKind, Level, Match3, Setup};
///
/// let level = Level::builder("...../...../.1.1./#...#")
///     .moves(12)
///     .goal_all(GoalKind::Crates)
///     .build()?;
/// let game = Match3::new(Setup::puzzle(level), 1);
/// assert_eq!(game.view().goals()[0].remaining(), 2);
/// # Ok::<(), match3_core::LevelError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    name: String,
    pub(crate) layout: Layout,
    palette: Palette,
    specials: bool,
    moves: u32,
    seconds: Option<u32>,
    seed: Option<u64>,
    goals: Vec<Goal>,
    pub(crate) drops: Arc<[DropRule]>,
    star_scores: [u64; 2],
    /// The first gems to enter each column, in order. Empty if no column has any.
    pub(crate) script: Vec<Vec<Colour>>,
    boosters: Boosters,
}

impl Level {
    /// The highest move limit.
    pub const MAX_MOVES: u32 = 1000;
    /// The time that a bot takes for a move against a clock.
    pub const MILLIS_PER_MOVE: u32 = 3000;
    /// The longest clock.
    pub const MAX_SECONDS: u32 = Self::MAX_MOVES * Self::MILLIS_PER_MOVE / 1000;
    /// The most characters in a name.
    pub const MAX_NAME_CHARS: usize = 80;
    /// The most scripted gems for one column.
    pub const MAX_SCRIPTED_GEMS: usize = 1000;

    /// Begins a level on this board, drawn as for a [`Board`] but with two more kinds of cell:
    /// `.` is a gem of a random colour, and `L` is a locked one. The symbol of a
    /// [preset](crate::Element::presets) needs no definition, and that of an element that lies
    /// over or under a gem comes with a random gem.
    pub fn builder(board: &str) -> LevelBuilder {
        LevelBuilder::new(board)
    }

    /// Its name, which may be empty. It holds no control character and no direction override.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The colours of its random and new gems.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Whether long and crossing runs make special gems.
    pub fn has_specials(&self) -> bool {
        self.specials
    }

    /// Its move limit. For a level with a clock, it is the moves that fit in its
    /// [`seconds`](Self::seconds) at [`MILLIS_PER_MOVE`](Self::MILLIS_PER_MOVE), which is what a
    /// bot gets; a player can make more.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The seconds on its clock, if it has one in place of a move limit.
    pub fn seconds(&self) -> Option<u32> {
        self.seconds
    }

    /// The seed of every game of it, if it has a fixed one.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Its board, with a gem of colour `A` in each of the [`random_cells`](Self::random_cells).
    pub fn board(&self) -> &Board {
        &self.layout.board
    }

    /// The cells whose gems get their colours when a game starts.
    pub fn random_cells(&self) -> CellSet {
        self.layout.random.iter().copied().collect()
    }

    /// Its drop rules.
    pub fn drops(&self) -> &[DropRule] {
        &self.drops
    }

    /// The gems that enter a column, from 0, before any random ones do.
    pub fn refill(&self, column: u8) -> &[Colour] {
        self.script.get(usize::from(column)).map_or(&[], Vec::as_slice)
    }

    /// Its goals, with nothing done.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The scores that earn the second and the third star. Any win earns the first.
    pub fn star_scores(&self) -> [u64; 2] {
        self.star_scores
    }

    /// The boosters that it gives the player.
    pub fn boosters(&self) -> Boosters {
        self.boosters
    }

    /// The same level with another move limit, or with the seconds for so many moves if it has a
    /// clock.
    ///
    /// # Errors
    /// It is from 1 to [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn with_moves(self, moves: u32) -> Result<Self, SetupError> {
        Self::check_moves(moves)?;
        let seconds = self.seconds.map(|_| moves * Self::MILLIS_PER_MOVE / 1000);
        Ok(Self { moves, seconds, ..self })
    }

    /// The same level with a clock of so many seconds.
    ///
    /// # Errors
    /// They are from 1 to [`MAX_SECONDS`](Self::MAX_SECONDS).
    pub fn with_seconds(self, seconds: u32) -> Result<Self, SetupError> {
        Self::check_seconds(seconds)?;
        Ok(Self { moves: Self::moves_in(seconds), seconds: Some(seconds), ..self })
    }

    fn moves_in(seconds: u32) -> u32 {
        seconds.saturating_mul(1000).div_ceil(Self::MILLIS_PER_MOVE)
    }

    /// The same level with other scores for the second and the third star.
    ///
    /// # Errors
    /// The third must need no less than the second, and no more than [`MAX_SCORE`](crate::MAX_SCORE).
    pub fn with_star_scores(self, two: u64, three: u64) -> Result<Self, SetupError> {
        Self::check_star_scores([two, three])?;
        Ok(Self { star_scores: [two, three], ..self })
    }

    /// Whether format version 1 cannot hold it.
    #[cfg(any(feature = "serde", feature = "toml"))]
    pub(crate) fn needs_version_2(&self) -> bool {
        self.board().needs_version_2()
            || self.seconds.is_some()
            || self.seed.is_some()
            || !self.drops.is_empty()
            || self.boosters.needs_version_2()
            || self.goals.iter().any(|goal| goal.kind.is_named())
    }

    /// A first board. Where fixed gems make a deal without runs very rare, it falls back on the
    /// deal that was found when the level was checked.
    pub(crate) fn deal(&self, generator: &mut Generator) -> Board {
        let dealt = self.layout.deal(&self.palette, generator).or_else(|| self.trial_deal());
        dealt.unwrap_or_else(|| self.layout.board.clone())
    }

    fn trial_deal(&self) -> Option<Board> {
        self.layout.deal(&self.palette, &mut Generator::new(0))
    }
}
