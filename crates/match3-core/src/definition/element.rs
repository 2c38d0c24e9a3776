use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::behaviour::Reactions;
use super::words::{self, Choices, Key, Value, choice, keys, number};
use crate::{AfterMove, Colour, ElementBuilder, Name, Reaction, Tile};

choice! {
    /// Where in a cell an [`Element`] lies. A cell can have one element in each place.
    Place {
        /// Under the gem, as jelly does.
        Under = "under",
        /// In the cell, in place of a gem, as a crate does.
        In = "in",
        /// Over whatever is in the cell, as a lock does.
        Over = "over",
    }
}

choice! {
    /// How an [`Element`] moves.
    Motion {
        /// It stays where it is. Over a gem, it pins the gem.
        Fixed = "fixed",
        /// It is in a cell, and falls and is swapped as a piece.
        Falls = "falls",
        /// It is over a gem, and goes where the gem goes.
        Rides = "rides",
    }
}

choice! {
    /// What can take a layer from an [`Element`].
    Hurt {
        /// A match in its cell.
        Run = "run",
        /// A match in a cell that shares an edge with it.
        Beside = "beside",
        /// A blast, a booster or a host's hit.
        Blast = "blast",
    }
}

choice! {
    /// What a goal for an [`Element`] counts.
    Count {
        /// Each one that loses its last layer.
        Gone = "gone",
        /// Each hit.
        Hits = "hits",
        /// Each cell that it comes to cover.
        Cells = "cells",
    }
}

/// An obstacle, as a choice among the behaviours that the engine knows.
///
/// Take a [`preset`](Self::preset), or build one:
///
/// ```
/// use match3_core::{Element, Hurt, Motion};
///
/// let acorn = Element::builder("acorn").symbol('Q').moves(Motion::Falls).hurt_by([Hurt::Blast]);
/// assert_eq!(acorn.layers(2).build()?.layers(), Some(2));
/// # Ok::<(), match3_core::DefinitionError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Element {
    pub(crate) name: Name,
    pub(crate) symbol: Option<char>,
    pub(crate) looks_like: Option<Name>,
    pub(crate) place: Place,
    pub(crate) layers: Layers,
    pub(crate) size: Size,
    pub(crate) colour: Option<Colour>,
    pub(crate) counter: Option<u8>,
    pub(crate) motion: Motion,
    pub(crate) gem_matches: bool,
    pub(crate) gem_survives: bool,
    pub(crate) hurt_by: Choices<Hurt>,
    pub(crate) own_colour: bool,
    pub(crate) stops_lines: bool,
    pub(crate) after_move: Option<AfterMove>,
    pub(crate) when_hit: Reactions,
    pub(crate) when_gone: Reactions,
    pub(crate) carried: bool,
    pub(crate) counts: Count,
}

pub(super) const KEYS: &[Key<Element>] = keys! {
    "symbol" => symbol,
    "looks_like" => looks_like,
    "lies" => place,
    "layers" => layers,
    "size" => size,
    "colour" => colour,
    "counter" => counter,
    "moves" => motion,
    "gem_matches" => gem_matches,
    "gem_survives" => gem_survives,
    "hurt_by" => hurt_by,
    "own_colour" => own_colour,
    "stops_lines" => stops_lines,
    "after_move" => after_move,
    "when_hit" => when_hit,
    "when_gone" => when_gone,
    "carried" => carried,
    "counts" => counts,
};

impl Element {
    /// The most kinds of element that a board can have.
    pub const MAX_KINDS: usize = 16;

    /// Begins an element from nothing: it lies in a cell, has one layer, and nothing hurts it.
    pub fn builder(name: &str) -> ElementBuilder {
        ElementBuilder::new(name)
    }

    /// Begins an element from this one, with its name.
    pub fn change(self) -> ElementBuilder {
        ElementBuilder(Ok(self))
    }

    pub(super) fn blank(name: Name) -> Self {
        Self {
            name,
            symbol: None,
            looks_like: None,
            place: Place::In,
            layers: Layers(Some(1)),
            size: Size(1, 1),
            colour: None,
            counter: None,
            motion: Motion::Fixed,
            gem_matches: true,
            gem_survives: false,
            hurt_by: Choices::of(0),
            own_colour: false,
            stops_lines: false,
            after_move: None,
            when_hit: Reactions::default(),
            when_gone: Reactions::default(),
            carried: false,
            counts: Count::Gone,
        }
    }

    /// Its name.
    pub fn name(&self) -> Name {
        self.name
    }

    /// Its character in a drawing. A board gives one to each element that has none.
    pub fn symbol(&self) -> Option<char> {
        self.symbol
    }

    /// The name of the preset whose picture suits it. It changes no rule.
    pub fn looks_like(&self) -> Option<Name> {
        self.looks_like
    }

    /// Where in a cell it lies.
    pub fn lies(&self) -> Place {
        self.place
    }

    /// The layers of a new one, or `None` if they never run out.
    pub fn layers(&self) -> Option<u8> {
        self.layers.0
    }

    /// Its columns and rows.
    pub fn size(&self) -> (u8, u8) {
        (self.size.0, self.size.1)
    }

    /// The colour of a new one, if it has colours.
    pub fn colour(&self) -> Option<Colour> {
        self.colour
    }

    /// The counter of a new one, if it has a counter.
    pub fn counter(&self) -> Option<u8> {
        self.counter
    }

    /// How it moves.
    pub fn moves(&self) -> Motion {
        self.motion
    }

    /// Whether a gem that it lies over can match.
    pub fn gem_matches(&self) -> bool {
        self.gem_matches
    }

    /// Whether what it lies over is unharmed by the hit that takes its last layer.
    pub fn gem_survives(&self) -> bool {
        self.gem_survives
    }

    /// Whether this takes a layer from it.
    pub fn is_hurt_by(&self, hurt: Hurt) -> bool {
        self.hurt_by.has(hurt)
    }

    /// Whether only matches of its own colour hurt it.
    pub fn own_colour(&self) -> bool {
        self.own_colour
    }

    /// Whether a line blast ends at it.
    pub fn stops_lines(&self) -> bool {
        self.stops_lines
    }

    /// What it does after each move.
    pub fn after_move(&self) -> Option<AfterMove> {
        self.after_move
    }

    /// What it does at each hit, the last one included.
    pub fn when_hit(&self) -> impl Iterator<Item = Reaction> + use<> {
        self.when_hit.iter()
    }

    /// What it does when it loses its last layer.
    pub fn when_gone(&self) -> impl Iterator<Item = Reaction> + use<> {
        self.when_gone.iter()
    }

    /// Whether a match or a blast that touches it lays it in all its cells.
    pub fn is_carried(&self) -> bool {
        self.carried
    }

    /// What its goal counts.
    pub fn counts(&self) -> Count {
        self.counts
    }

    /// Every key of the vocabulary with its value, as [`ElementBuilder::set`] takes them.
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, String)> {
        KEYS.iter().map(|key| (key.name, (key.write)(self)))
    }

    /// The keys that define it from nothing.
    pub(crate) fn changes(&self) -> Vec<(&'static str, String)> {
        words::changes(KEYS, self, &Self::blank(self.name))
    }

    /// Whether enough hits take it off the board.
    pub(crate) fn can_go(&self) -> bool {
        self.can_be_hurt() && self.layers().is_some()
    }

    pub(crate) fn can_be_hurt(&self) -> bool {
        self.hurt_by.bits() != 0
    }

    pub(crate) fn is_large(&self) -> bool {
        self.size() != (1, 1)
    }

    /// What it can put on the board, each with the key that says so.
    pub(crate) fn products(&self) -> impl Iterator<Item = (&'static str, Name)> + use<> {
        let made = match self.after_move {
            Some(AfterMove::Makes(name)) => Some(name),
            Some(AfterMove::Spreads) => Some(self.name),
            Some(AfterMove::CountsDown) | None => None,
        };
        let released = |reactions: Reactions| reactions.releases.map(|(_, name)| name);
        [
            ("after_move", made),
            ("when_hit", released(self.when_hit)),
            ("when_gone", released(self.when_gone)),
        ]
        .into_iter()
        .filter_map(|(key, name)| Some((key, name?)))
    }

    /// Whether it can put this on the board, in any way.
    pub(crate) fn puts(&self, name: Name) -> bool {
        self.products().chain(self.successors()).any(|(_, product)| product == name)
    }

    pub(crate) fn makes(&self, name: Name) -> bool {
        self.after_move == Some(AfterMove::Makes(name))
    }

    /// What it can become, each with the key that says so.
    pub(crate) fn successors(&self) -> impl Iterator<Item = (&'static str, Name)> + use<> {
        [("when_hit", self.when_hit.becomes), ("when_gone", self.when_gone.becomes)]
            .into_iter()
            .filter_map(|(key, name)| Some((key, name?)))
    }
}

/// `None` is endless.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layers(pub Option<u8>);

impl Value for Layers {
    fn expected() -> String {
        "a number from 1 to 7, or `endless`".into()
    }

    fn read(text: &str) -> Option<Self> {
        let endless = text.eq_ignore_ascii_case("endless").then_some(None);
        endless.or_else(|| number(text, 1..=Tile::MAX_LAYERS).map(Some)).map(Self)
    }

    fn write(&self) -> String {
        self.0.map_or_else(|| "endless".into(), |layers| layers.to_string())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Size(pub u8, pub u8);

impl Value for Size {
    fn expected() -> String {
        "columns and rows from `1x1` to `4x4`".into()
    }

    fn read(text: &str) -> Option<Self> {
        let (columns, rows) = text.split_once(['x', 'X', '×'])?;
        Some(Self(number(columns.trim(), 1..=4)?, number(rows.trim(), 1..=4)?))
    }

    fn write(&self) -> String {
        format!("{}x{}", self.0, self.1)
    }
}
