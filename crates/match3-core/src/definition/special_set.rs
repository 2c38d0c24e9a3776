use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use super::words::{Choices, Value};
use crate::{Blast, DefinitionError, Name, Shape, Spark, SpecialKind, Strike};

/// The specials of a game, and what pairs of them do.
///
/// Order matters: a group of matches earns the first kind that fits it, and a swap makes the first
/// pair that fits it.
///
/// ```
/// use match3_core::{Blast, Pair, Pairing, Setup, SpecialSet, Strike};
///
/// let everything = Pairing::Fires(Strike::Blast(Blast::Board));
/// let set = SpecialSet::tap().with_pair(Pair::new("bomb", "bomb", everything)?);
/// let setup = Setup::normal().with_special_set(set)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpecialSet {
    pub(crate) kinds: Cow<'static, [SpecialKind]>,
    pub(crate) pairs: Cow<'static, [Pair]>,
}

/// What two pieces do when they are swapped with each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pair {
    pub(crate) first: Name,
    pub(crate) second: Name,
    pub(crate) pairing: Pairing,
}

/// What a [`Pair`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairing {
    /// The two fire this, in place of their own blasts.
    Fires(Strike),
    /// The plain gems of a colour turn into the second's kind, and all of them fire.
    Turns,
    /// The first flies to a target, and the second fires there.
    Carries,
}

impl Pair {
    /// Each side is the name of a kind or of a family, or `any` for any special. The second can
    /// also be `gem`, for a plain gem.
    ///
    /// # Errors
    /// A side is not a name, or the pairing needs a special where it has a gem.
    pub fn new(first: &str, second: &str, pairing: Pairing) -> Result<Self, DefinitionError> {
        let pair = Self { first: Name::read(first)?, second: Name::read(second)?, pairing };
        Pairing::read_for_pair(&pairing.to_string())?;
        match pairing {
            _ if pair.first == Name::GEM => Err(pair.fault("must begin with a special")),
            Pairing::Turns | Pairing::Carries if pair.second == Name::GEM => {
                Err(pair.fault("needs a special as its second side"))
            }
            _ => Ok(pair),
        }
    }

    /// A pair as a level file has it: two names, and what they do.
    pub(crate) fn read(sides: &str, pairing: &str) -> Result<Self, DefinitionError> {
        let (first, second) = super::words::first_word(sides);
        Self::new(first, second, Pairing::read_for_pair(pairing)?)
    }

    pub(super) fn fault(&self, reason: impl Into<String>) -> DefinitionError {
        DefinitionError::Pair { first: self.first, second: self.second, reason: reason.into() }
    }

    /// Its first side.
    pub fn first(&self) -> Name {
        self.first
    }

    /// Its second side.
    pub fn second(&self) -> Name {
        self.second
    }

    /// What it does.
    pub fn pairing(&self) -> Pairing {
        self.pairing
    }
}

impl Pairing {
    fn read_for_pair(text: &str) -> Result<Self, DefinitionError> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("turns") => Ok(Self::Turns),
            word if word.eq_ignore_ascii_case("carries") => Ok(Self::Carries),
            strike => Strike::read(strike).map(Self::Fires).ok_or_else(|| {
                let expected = format!("`turns`, `carries`, or {}", Strike::expected());
                DefinitionError::value("pairs", text, expected)
            }),
        }
    }
}

/// Its words in a level file.
impl fmt::Display for Pairing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fires(strike) => strike.fmt(f),
            Self::Turns => f.write_str("turns"),
            Self::Carries => f.write_str("carries"),
        }
    }
}

impl SpecialSet {
    /// The most kinds in a set.
    pub const MAX_KINDS: usize = 12;
    /// The most pairs in a set.
    pub const MAX_PAIRS: usize = 64;

    const fn shipped(kinds: &'static [SpecialKind], pairs: &'static [Pair]) -> Self {
        Self { kinds: Cow::Borrowed(kinds), pairs: Cow::Borrowed(pairs) }
    }

    /// No specials, as the start of a set of your own.
    pub const fn empty() -> Self {
        Self::shipped(&[], &[])
    }

    /// `specials = true`: the coloured `row` and `column` (the family `line`) and `bomb`, and the
    /// `colour_bomb`.
    pub const fn classic() -> Self {
        Self::shipped(&CLASSIC_KINDS, &CLASSIC_PAIRS)
    }

    /// `specials = "sweet"`: as the classic set, but the `bomb` goes off twice, and a square earns
    /// a coloured `flyer`.
    pub const fn sweet() -> Self {
        Self::shipped(&SWEET_KINDS, &SWEET_PAIRS)
    }

    /// `specials = "tap"`: the colourless `rocket_across` and `rocket_down` (the family `rocket`),
    /// `bomb`, `colour_bomb` and `flyer`, which a tap or any swap fires.
    pub const fn tap() -> Self {
        Self::shipped(&TAP_KINDS, &TAP_PAIRS)
    }

    /// The sets that have a word of their own.
    pub(crate) fn named() -> [(&'static str, Self); 4] {
        [
            ("classic", Self::classic()),
            ("sweet", Self::sweet()),
            ("tap", Self::tap()),
            ("own", Self::empty()),
        ]
    }

    /// With this kind in place of the one of its name, or else ahead of all the others.
    pub fn with_kind(mut self, kind: SpecialKind) -> Self {
        match self.kinds.iter().position(|known| known.name == kind.name) {
            Some(place) => self.kinds.to_mut()[place] = kind,
            None => self.kinds.to_mut().insert(0, kind),
        }
        self
    }

    /// With this pair ahead of all the others.
    pub fn with_pair(mut self, pair: Pair) -> Self {
        let pairs = self.pairs.to_mut();
        pairs.retain(|known| (known.first, known.second) != (pair.first, pair.second));
        pairs.insert(0, pair);
        self
    }

    /// Its kinds, in order.
    pub fn kinds(&self) -> &[SpecialKind] {
        &self.kinds
    }

    /// The kind of this name.
    pub fn kind(&self, name: Name) -> Option<&SpecialKind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }

    /// Its pairs, in order.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// Whether a 2×2 square is a match.
    pub fn has_squares(&self) -> bool {
        self.kinds.iter().any(|kind| kind.is_earned_by(Shape::Square))
    }
}

/// The classic set.
impl Default for SpecialSet {
    fn default() -> Self {
        Self::classic()
    }
}

const fn kind(name: &str, symbol: char, shape: Shape, strike: Strike) -> SpecialKind {
    let (symbol, earned_by) = (Some(symbol), Choices::of(1 << shape as u8));
    SpecialKind { symbol, earned_by, strike, ..SpecialKind::blank(Name::known(name)) }
}

const fn line(family: &str, name: &str, symbol: char, shape: Shape, blast: Blast) -> SpecialKind {
    let family = Some(Name::known(family));
    SpecialKind { family, ..kind(name, symbol, shape, Strike::Blast(blast)) }
}

const fn tapped(kind: SpecialKind) -> SpecialKind {
    let fired_by = 1 << Spark::Hit as u8 | 1 << Spark::Tap as u8 | 1 << Spark::Swap as u8;
    SpecialKind { coloured: false, fired_by: Choices::of(fired_by), ..kind }
}

const fn pair(first: &str, second: &str, pairing: Pairing) -> Pair {
    Pair { first: Name::known(first), second: Name::known(second), pairing }
}

const fn fires(blast: Blast) -> Pairing {
    Pairing::Fires(Strike::Blast(blast))
}

const COLOUR_BOMB: SpecialKind =
    SpecialKind { coloured: false, ..kind("colour_bomb", '@', Shape::Five, Strike::Colour) };
const BOMB: SpecialKind = kind("bomb", '*', Shape::Corner, Strike::Blast(Blast::Bomb));
const ROW: SpecialKind = line("line", "row", '-', Shape::FourAcross, Blast::Row);
const COLUMN: SpecialKind = line("line", "column", '|', Shape::FourDown, Blast::Column);
const FLYER: SpecialKind = kind("flyer", '%', Shape::Square, Strike::flight(1));

pub(crate) const CLASSIC_KINDS: [SpecialKind; 4] = [COLOUR_BOMB, BOMB, ROW, COLUMN];
const SWEET_KINDS: [SpecialKind; 5] =
    [COLOUR_BOMB, SpecialKind { twice: true, ..BOMB }, ROW, COLUMN, FLYER];
const TAP_KINDS: [SpecialKind; 5] = [
    tapped(COLOUR_BOMB),
    tapped(SpecialKind { symbol: Some('&'), ..BOMB }),
    tapped(line("rocket", "rocket_across", '>', Shape::FourAcross, Blast::Row)),
    tapped(line("rocket", "rocket_down", '^', Shape::FourDown, Blast::Column)),
    tapped(FLYER),
];

const fn pairs_of(lines: &str) -> [Pair; 6] {
    [
        pair("colour_bomb", "colour_bomb", fires(Blast::Board)),
        pair("colour_bomb", "gem", Pairing::Fires(Strike::Colour)),
        pair("colour_bomb", "any", Pairing::Turns),
        pair("bomb", "bomb", fires(Blast::BigBomb)),
        pair(lines, "bomb", fires(Blast::WideCross)),
        pair(lines, lines, fires(Blast::Cross)),
    ]
}

const fn with_flyers([a, b, c, d, e, f]: [Pair; 6]) -> [Pair; 8] {
    let flock = pair("flyer", "flyer", Pairing::Fires(Strike::flight(3)));
    [a, b, c, d, e, f, flock, pair("flyer", "any", Pairing::Carries)]
}

pub(crate) const CLASSIC_PAIRS: [Pair; 6] = pairs_of("line");
const SWEET_PAIRS: [Pair; 8] = with_flyers(CLASSIC_PAIRS);
const TAP_PAIRS: [Pair; 8] = with_flyers(pairs_of("rocket"));
