use alloc::string::String;
use alloc::vec::Vec;

use super::ingredient::{INGREDIENTS, Ingredient};
use crate::{Board, TuneError};

const LEAST_SIDE: u8 = 5;
const MOST_INGREDIENTS: usize = 6;
const LEAST_GAMES: u64 = 40;
const MOST_GAMES: u64 = 1_000_000;
/// The levels from one rest to the next.
const WAVE: u32 = 5;

/// What a [`Designer`](crate::Designer) is to make.
#[derive(Debug, Clone, PartialEq)]
pub struct Recipe {
    pub(super) win_rate: f64,
    pub(super) size: (u8, u8),
    /// In the order in which they are laid.
    pub(super) ingredients: Vec<&'static Ingredient>,
    pub(super) games: u64,
}

/// Why a [`Recipe`] is refused, or cannot be met.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DesignError {
    /// A side is too short or too long.
    #[error("a generated board has from {LEAST_SIDE} to {} columns and rows", Board::MAX_SIDE)]
    Size,
    /// There is no ingredient of this name.
    #[error("{name:?} is not an ingredient: choose from {}", Recipe::ingredients().collect::<Vec<_>>().join(", "))]
    #[non_exhaustive]
    UnknownIngredient {
        /// The name, or its start.
        name: String,
    },
    /// A level of so many things would be a jumble.
    #[error("a generated level has at most {MOST_INGREDIENTS} ingredients")]
    TooManyIngredients,
    /// There are too few games to measure a win rate, or too many.
    #[error("a generated level is measured on {LEAST_GAMES} to 1,000,000 games")]
    Games,
    /// The ingredients do not fit.
    #[error(
        "a {width}x{height} board has no room for all of that: make it larger, or ask for less"
    )]
    #[non_exhaustive]
    NoRoom {
        /// The board's columns.
        width: u8,
        /// Its rows.
        height: u8,
    },
    /// What fits looks like a level that came before.
    #[error("no further {width}x{height} level is unlike those before it: make the board larger")]
    #[non_exhaustive]
    NoVariety {
        /// The board's columns.
        width: u8,
        /// Its rows.
        height: u8,
    },
    /// The bot does not win often enough in 40 moves.
    #[error(
        "none of {tried} layouts was easy enough in 40 moves: ask for a lower win rate, \
         a better bot, fewer ingredients or another size"
    )]
    #[non_exhaustive]
    TooHard {
        /// How many were played.
        tried: u32,
    },
    /// The bot wins too often in 15 moves.
    #[error(
        "none of {tried} layouts was hard enough in 15 moves: ask for a higher win rate, \
         a weaker bot, more ingredients or another size"
    )]
    #[non_exhaustive]
    TooEasy {
        /// How many were played.
        tried: u32,
    },
    /// The win rate is no share, or a playtest went wrong.
    #[error(transparent)]
    Tune(#[from] TuneError),
}

impl Recipe {
    /// A 9×9 level that its bot wins so often. Unless it is given ingredients, it gets one or two of
    /// jelly, crates, locks and items.
    ///
    /// # Errors
    /// The win rate is above 0 and at most 1.
    pub fn new(win_rate: f64) -> Result<Self, DesignError> {
        crate::tuning::check_win_rate(win_rate)?;
        Ok(Self { win_rate, size: (9, 9), ingredients: Vec::new(), games: 2400 })
    }

    /// The names that [`with`](Self::with) takes: `jelly`, `crates`, `locks`, `items`, `portals` and
    /// every [preset](crate::Element::presets).
    pub fn ingredients() -> impl Iterator<Item = &'static str> {
        INGREDIENTS.iter().map(|ingredient| ingredient.name)
    }

    /// With one more of the [`ingredients`](Self::ingredients), in any case, singular or plural.
    ///
    /// # Errors
    /// There is none of that name, or it is the seventh.
    pub fn with(mut self, ingredient: &str) -> Result<Self, DesignError> {
        let wanted = Ingredient::named(ingredient).ok_or_else(|| {
            DesignError::UnknownIngredient { name: ingredient.chars().take(40).collect() }
        })?;
        let is_wanted = |it: &&Ingredient| *it == wanted || self.ingredients.contains(it);
        self.ingredients = INGREDIENTS.iter().filter(is_wanted).collect();
        let fits = self.ingredients.len() <= MOST_INGREDIENTS;
        fits.then_some(self).ok_or(DesignError::TooManyIngredients)
    }

    /// With so many columns and rows.
    ///
    /// # Errors
    /// Each is from 5 to 16.
    pub fn with_size(self, width: u8, height: u8) -> Result<Self, DesignError> {
        let fits = [width, height].iter().all(|side| (LEAST_SIDE..=Board::MAX_SIDE).contains(side));
        fits.then_some(Self { size: (width, height), ..self }).ok_or(DesignError::Size)
    }

    /// With its win rate measured on so many games. The default is 2,400; fewer are quicker and
    /// less exact.
    ///
    /// # Errors
    /// They are from 40 to 1,000,000.
    pub fn with_games(self, games: u64) -> Result<Self, DesignError> {
        let fits = (LEAST_GAMES..=MOST_GAMES).contains(&games);
        fits.then_some(Self { games, ..self }).ok_or(DesignError::Games)
    }

    /// The share of its games that the bot is to win.
    pub fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// The recipes for a run of levels that gets harder in waves of five, with an easy level after
    /// each hard one. The last is the hardest, and is this one.
    ///
    /// ```
    /// let run: Vec<_> = match3_core::Recipe::new(0.4)?.run(10).collect();
    /// let percents = run.iter().map(|recipe| (recipe.win_rate() * 100.0) as u32);
    /// assert!(percents.eq([91, 82, 74, 65, 57, 74, 65, 57, 48, 40]));
    /// # Ok::<(), match3_core::DesignError>(())
    /// ```
    pub fn run(&self, levels: u32) -> impl Iterator<Item = Self> {
        let span = (1.0 - self.win_rate) * 0.85;
        (0..levels).rev().map(move |to_come| {
            let trend = f64::from(to_come) / f64::from((levels - 1).max(1));
            let wave = f64::from(to_come % WAVE) / f64::from(WAVE - 1);
            Self { win_rate: self.win_rate + span * (0.6 * trend + 0.4 * wave), ..self.clone() }
        })
    }
}
