use core::fmt;

use crate::definition::kit::Kit;
use crate::{Colour, Name};

/// What a [`Goal`] counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum GoalKind {
    /// Points.
    Score,
    /// Cleared gems of one colour, special ones too.
    Collect(Colour),
    /// Layers of jelly cleared.
    Jelly,
    /// Crates broken to their last layer.
    Crates,
    /// Items delivered to an exit.
    Items,
    /// Whatever this element [counts](crate::Element::counts).
    Element(Name),
    /// Specials that matches earn: of this kind or family, or of `any`.
    Made(Name),
    /// Specials that fire or are used up in a pair: of this kind or family, or of `any`.
    Fired(Name),
    /// Pairs fired.
    Pairs,
}

impl GoalKind {
    /// Whether it is one of those that [`Event::GoalAdvanced`](crate::Event::GoalAdvanced) reports.
    #[inline]
    pub(crate) const fn is_named(&self) -> bool {
        matches!(self, Self::Element(_) | Self::Made(_) | Self::Fired(_) | Self::Pairs)
    }
}

/// The goal's key in a level file, such as `jelly` or `collect A`.
impl fmt::Display for GoalKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score => f.write_str("score"),
            Self::Collect(colour) => write!(f, "collect {colour}"),
            Self::Jelly => f.write_str("jelly"),
            Self::Crates => f.write_str("crates"),
            Self::Items => f.write_str("items"),
            Self::Element(name) => write!(f, "{name}"),
            Self::Made(name) => write!(f, "made {name}"),
            Self::Fired(name) => write!(f, "fired {name}"),
            Self::Pairs => f.write_str("pairs"),
        }
    }
}

/// Something that a puzzle asks for, and how much of it has been done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Goal {
    pub(crate) kind: GoalKind,
    pub(crate) target: u32,
    pub(crate) done: u32,
    /// A bit for each element or special of the board that it counts.
    pub(crate) kinds: u16,
    pub(crate) all: bool,
}

impl Goal {
    /// The most goals for elements, specials and pairs that a level can have.
    pub(crate) const MOST_NAMED: usize = 20;

    pub(crate) fn new(kind: GoalKind, target: u32, all: bool, kit: &Kit) -> Self {
        let kinds = match kind {
            GoalKind::Element(name) => kit.element(name).map_or(0, |kind| 1 << kind),
            GoalKind::Made(name) | GoalKind::Fired(name) => kit.specials_called(name),
            GoalKind::Pairs => 1,
            GoalKind::Score
            | GoalKind::Collect(_)
            | GoalKind::Jelly
            | GoalKind::Crates
            | GoalKind::Items => 0,
        };
        Self { kind, target, done: 0, kinds, all }
    }

    /// Whether it asks for all of an element, so that its target follows the board: it rises
    /// when moss spreads.
    pub const fn follows_board(&self) -> bool {
        self.all
    }

    /// What it counts.
    #[inline]
    pub const fn kind(&self) -> GoalKind {
        self.kind
    }

    /// How many it asks for: at least 1.
    #[inline]
    pub const fn target(&self) -> u32 {
        self.target
    }

    /// How many have been done, up to the target.
    #[inline]
    pub const fn done(&self) -> u32 {
        self.done
    }

    /// How many are still to do.
    #[inline]
    pub const fn remaining(&self) -> u32 {
        self.target - self.done
    }

    /// Whether none are still to do.
    #[inline]
    pub const fn is_met(&self) -> bool {
        self.done == self.target
    }
}
