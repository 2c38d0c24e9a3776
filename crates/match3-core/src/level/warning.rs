//! What is allowed in a level, but is seldom meant.

use alloc::vec::Vec;

use crate::definition::words::Choice;
use crate::{
    AfterMove, Count, Element, Goal, GoalKind, Level, Name, Reaction, Report, Shape, SpecialKind,
    SpecialSet,
};

/// The percentage of stuck games that earns a warning.
const OFTEN: u64 = 2;

/// Something that a [`Level`] may have, but that its designer seldom means.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelWarning {
    /// An element has a preset's name, and nothing else of it.
    #[error("`{name}` is defined from nothing; add `like = \"{name}\"` to start from the preset")]
    #[non_exhaustive]
    UnlikeItsPreset {
        /// Its name.
        name: Name,
    },
    /// A special of a shipped set was defined anew, and no shape earns it.
    #[error("no match earns `{name}` any more; add `like = \"{name}\"`, or `earned_by`")]
    #[non_exhaustive]
    NeverEarned {
        /// Its name.
        name: Name,
    },
    /// A goal needs an element to spread first, which it cannot once the last one is gone.
    #[error(
        "the goal `{name}` asks for {target}, but the board has {available}, and it can die out \
         before it has spread; ask for \"all\", or add something that makes it"
    )]
    #[non_exhaustive]
    CanDieOut {
        /// The element's name.
        name: Name,
        /// What the goal asks for.
        target: u32,
        /// What the board starts with.
        available: u32,
    },
    /// A level with a clock grants extra moves.
    #[error("`extra_moves` cannot be used in a level with a clock")]
    ExtraMovesWithClock,
    /// Games often end with no move. Only a [playtest](Report::warning) finds this.
    #[error(
        "{stuck} of {games} trial games got stuck, with no move that a shuffle could give; let \
         new gems reach more of the board"
    )]
    #[non_exhaustive]
    OftenStuck {
        /// How many games got stuck.
        stuck: u64,
        /// How many were played.
        games: u64,
    },
}

impl Level {
    /// What it has that is seldom meant. This plays no game; [`Report::warning`] has what only
    /// play can show.
    ///
    /// ```
    /// use match3_core::{Boosters, GoalKind, Level, LevelWarning};
    ///
    /// let level = Level::builder("..../..../....").goal(GoalKind::Score, 900).seconds(60);
    /// let level = level.boosters(Boosters::NONE.with_extra_moves(1)).build()?;
    /// assert_eq!(level.warnings(), [LevelWarning::ExtraMovesWithClock]);
    /// # Ok::<(), match3_core::LevelError>(())
    /// ```
    pub fn warnings(&self) -> Vec<LevelWarning> {
        let board = self.board();
        let mut warnings = Vec::from_iter(board.elements().iter().filter_map(unlike_its_preset));
        warnings.extend(board.specials().kinds().iter().filter_map(never_earned));
        warnings.extend(self.goals().iter().filter_map(|goal| can_die_out(self, goal)));
        if self.seconds().is_some() && self.boosters().extra_moves() > 0 {
            warnings.push(LevelWarning::ExtraMovesWithClock);
        }
        warnings
    }
}

impl Report {
    /// [`LevelWarning::OftenStuck`], if 2% of its games or more got stuck.
    pub fn warning(&self) -> Option<LevelWarning> {
        let (stuck, games) = (self.stuck(), self.games());
        (stuck > 0 && stuck >= games.div_ceil(100 / OFTEN))
            .then_some(LevelWarning::OftenStuck { stuck, games })
    }
}

fn unlike_its_preset(element: &Element) -> Option<LevelWarning> {
    let name = element.name();
    (Element::preset(name.as_str()).is_some() && element.looks_like().is_none())
        .then_some(LevelWarning::UnlikeItsPreset { name })
}

fn never_earned(kind: &SpecialKind) -> Option<LevelWarning> {
    let name = kind.name();
    let is_shipped =
        [SpecialSet::sweet(), SpecialSet::tap()].iter().any(|it| it.kind(name).is_some());
    let is_earned = Shape::ALL.iter().any(|&shape| kind.is_earned_by(shape));
    (is_shipped && !is_earned).then_some(LevelWarning::NeverEarned { name })
}

fn can_die_out(level: &Level, goal: &Goal) -> Option<LevelWarning> {
    let (GoalKind::Element(name), board) = (goal.kind(), level.board()) else { return None };
    let element = board.element(name).filter(|it| it.after_move() == Some(AfterMove::Spreads))?;
    let placed = board.tiles().flat_map(|(_, tile)| tile.elements()).filter(|it| it.name() == name);
    let available: u32 = match element.counts() {
        Count::Gone => placed.count() as u32,
        Count::Hits => placed.map(|it| it.layers().map(u32::from)).sum::<Option<u32>>()?,
        Count::Cells => return None,
    };
    let is_supplied = level.drops().iter().any(|rule| rule.what() == name)
        || board.elements().iter().any(|other| produces(other, name));
    let target = goal.target();
    (target > available && !is_supplied).then_some(LevelWarning::CanDieOut {
        name,
        target,
        available,
    })
}

fn produces(element: &Element, name: Name) -> bool {
    let gives = |it| matches!(it, Reaction::Releases { name: what, .. } | Reaction::Becomes(what) if what == name);
    element.after_move() == Some(AfterMove::Makes(name))
        || element.when_hit().chain(element.when_gone()).any(gives)
}
