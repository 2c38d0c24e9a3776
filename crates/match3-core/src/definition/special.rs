use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::words::{self, Choices, Key, choice, keys};
use crate::order::Order;
use crate::{Blast, Colour, DefinitionError, Name, Piece, Special, SpecialSet, Strike};

choice! {
    /// What a group of matches must have to earn a special.
    Shape {
        /// A run of four or more, across.
        FourAcross = "four_across",
        /// A run of four or more, down.
        FourDown = "four_down",
        /// A run of five or more.
        Five = "five",
        /// Two runs that cross: an L, a T or a +.
        Corner = "corner",
        /// A 2×2 square. In a set that has this shape, a square is a match.
        Square = "square",
    }
}

choice! {
    /// What sets a special off. One that is cleared in any other way goes without firing.
    Spark {
        /// It is in a match.
        Match = "match",
        /// A blast, a booster or a host hits it.
        Hit = "hit",
        /// The player taps it, for a move.
        Tap = "tap",
        /// The player swaps it with anything.
        Swap = "swap",
    }
}

/// One kind of special in a [`SpecialSet`].
///
/// ```
/// use match3_core::{Blast, Shape, SpecialKind, Strike};
///
/// let diagonals = Strike::Blast(Blast::Pattern("*.*/.x./*.*".parse()?));
/// let star = SpecialKind::builder("star").earned_by([Shape::Corner]).blast(diagonals).build()?;
/// assert!(star.is_coloured());
/// # Ok::<(), match3_core::DefinitionError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SpecialKind {
    pub(crate) name: Name,
    pub(crate) symbol: Option<char>,
    pub(crate) family: Option<Name>,
    pub(crate) coloured: bool,
    pub(crate) earned_by: Choices<Shape>,
    pub(crate) fired_by: Choices<Spark>,
    pub(crate) strike: Strike,
    pub(crate) twice: bool,
}

const KEYS: &[Key<SpecialKind>] = keys! {
    "symbol" => symbol,
    "family" => family,
    "coloured" => coloured,
    "earned_by" => earned_by,
    "fired_by" => fired_by,
    "blast" => strike,
    "twice" => twice,
};

impl SpecialKind {
    /// Begins a special from nothing: it has a colour, no shape earns it, a match or a hit fires
    /// it, and it hits its own cell alone.
    pub fn builder(name: &str) -> SpecialKindBuilder {
        SpecialKindBuilder(Name::claim(name).map(Self::blank))
    }

    /// Begins a special from this one, with its name.
    pub fn change(self) -> SpecialKindBuilder {
        SpecialKindBuilder(Ok(self))
    }

    pub(crate) const fn blank(name: Name) -> Self {
        Self {
            name,
            symbol: None,
            family: None,
            coloured: true,
            earned_by: Choices::of(0),
            fired_by: Choices::of(1 << Spark::Match as u8 | 1 << Spark::Hit as u8),
            strike: Strike::Blast(Blast::Spot),
            twice: false,
        }
    }

    /// Its name.
    pub fn name(&self) -> Name {
        self.name
    }

    /// Its character in a drawing: a mark after a gem if it has a colour, and else a cell. A board
    /// gives one to each special that has none.
    pub fn symbol(&self) -> Option<char> {
        self.symbol
    }

    /// A name that it shares with others, for pairs and goals.
    pub fn family(&self) -> Option<Name> {
        self.family
    }

    /// Whether it has a colour, and so matches.
    pub fn is_coloured(&self) -> bool {
        self.coloured
    }

    /// Whether this shape earns it.
    pub fn is_earned_by(&self, shape: Shape) -> bool {
        self.earned_by.has(shape)
    }

    /// Whether this sets it off.
    pub fn is_fired_by(&self, spark: Spark) -> bool {
        self.fired_by.has(spark)
    }

    /// What it does when it fires.
    pub fn blast(&self) -> Strike {
        self.strike
    }

    /// Whether it fires again in the next wave, from where it has fallen to.
    pub fn fires_twice(&self) -> bool {
        self.twice
    }

    /// One of them as a piece: of this colour, if it has colours.
    #[inline]
    pub fn piece(&self, colour: Colour) -> Piece {
        match (self.name, self.coloured) {
            (Name::ROW, true) => Piece::Special(colour, Special::Row),
            (Name::COLUMN, true) => Piece::Special(colour, Special::Column),
            (Name::BOMB, true) => Piece::Special(colour, Special::Bomb),
            (Name::COLOUR_BOMB, false) => Piece::ColourBomb,
            (name, coloured) => Piece::Named(name, coloured.then_some(colour)),
        }
    }

    /// Every key of the vocabulary with its value, as [`SpecialKindBuilder::set`] takes them.
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, String)> {
        KEYS.iter().map(|key| (key.name, (key.write)(self)))
    }

    /// The keys that define it from nothing.
    pub(crate) fn changes(&self) -> Vec<(&'static str, String)> {
        words::changes(KEYS, self, &Self::blank(self.name))
    }

    /// Whether a pair or a goal that gives this name means it.
    pub(crate) const fn answers_to(&self, name: &Name) -> bool {
        let in_family = matches!(&self.family, Some(family) if family.is(name));
        in_family || self.name.is(name) || Name::ANY.is(name)
    }
}

/// A special that has not been checked yet. [`SpecialKind::builder`] begins one.
///
/// Each method sets the key of its name in a level file, and [`SpecialKind`] says what each means.
#[derive(Debug, Clone)]
#[must_use]
pub struct SpecialKindBuilder(Result<SpecialKind, DefinitionError>);

impl SpecialKindBuilder {
    fn with(self, change: impl FnOnce(SpecialKind) -> SpecialKind) -> Self {
        Self(self.0.map(change))
    }

    /// Starts again from another special, so call it first. This one keeps its own name, and
    /// takes the other's symbol only if their names are the same.
    pub fn like(self, other: &SpecialKind) -> Self {
        self.with(|SpecialKind { name, .. }| SpecialKind {
            name,
            symbol: other.symbol.filter(|_| other.name == name),
            ..*other
        })
    }

    /// `like`, by the name of a special in `set` or else in a set that ships.
    pub(crate) fn like_one_of(self, set: &SpecialSet, name: &str) -> Self {
        let sets = [set.clone(), SpecialSet::classic(), SpecialSet::sweet(), SpecialSet::tap()];
        let kinds = || sets.iter().flat_map(SpecialSet::kinds);
        match kinds().find(|kind| name.parse() == Ok(kind.name)) {
            Some(other) => self.like(other),
            None => {
                let mut names: Vec<Name> = kinds().map(SpecialKind::name).collect();
                names.order();
                names.dedup();
                let expected = format!("one of {}", words::quoted(names));
                Self(self.0.and(Err(DefinitionError::value("like", name, expected))))
            }
        }
    }

    /// Sets any key in the words of a level file. A list has `+` between its items.
    pub fn set(self, key: &str, value: &str) -> Self {
        if key == "like" {
            return self.like_one_of(&SpecialSet::empty(), value);
        }
        Self(self.0.and_then(|mut kind| words::set(KEYS, &mut kind, key, value).map(|()| kind)))
    }

    /// Its character in a drawing: any that means nothing else there.
    pub fn symbol(self, symbol: char) -> Self {
        self.set("symbol", symbol.encode_utf8(&mut [0; 4]))
    }

    /// A name that it shares with others, for pairs and goals.
    pub fn family(self, family: &str) -> Self {
        self.set("family", family)
    }

    /// Whether it has a colour, and so matches.
    pub fn coloured(self, coloured: bool) -> Self {
        self.with(|kind| SpecialKind { coloured, ..kind })
    }

    /// The shapes that earn it, any one of which is enough.
    pub fn earned_by(self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.with(|kind| SpecialKind { earned_by: shapes.into_iter().collect(), ..kind })
    }

    /// What sets it off.
    pub fn fired_by(self, sparks: impl IntoIterator<Item = Spark>) -> Self {
        self.with(|kind| SpecialKind { fired_by: sparks.into_iter().collect(), ..kind })
    }

    /// What it does when it fires.
    pub fn blast(self, strike: Strike) -> Self {
        self.with(|kind| SpecialKind { strike, ..kind })
    }

    /// Whether it fires again in the next wave.
    pub fn twice(self, twice: bool) -> Self {
        self.with(|kind| SpecialKind { twice, ..kind })
    }

    /// Checks the special.
    ///
    /// # Errors
    /// The first key whose value it cannot take.
    pub fn build(self) -> Result<SpecialKind, DefinitionError> {
        let kind = self.0?;
        words::check(KEYS, &kind)?;
        match kind.family.filter(Name::is_reserved) {
            Some(name) => Err(DefinitionError::NameTaken { name }),
            None => Ok(kind),
        }
    }
}
