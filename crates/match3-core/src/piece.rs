use core::fmt;

use crate::Name;

/// One of the eight colours of gem, named `A` to `H`. How each looks is up to the frontend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

#[allow(missing_docs)]
impl Colour {
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const C: Self = Self(2);
    pub const D: Self = Self(3);
    pub const E: Self = Self(4);
    pub const F: Self = Self(5);
    pub const G: Self = Self(6);
    pub const H: Self = Self(7);
}

impl Colour {
    /// Every colour, from `A` on.
    #[inline]
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// The colour with this [`index`](Self::index).
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 8 { Some(Self(index)) } else { None }
    }

    /// The colour with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    #[inline]
    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    /// 0 for `A`, 1 for `B` and so on.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// Its capital letter.
    pub const fn letter(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a special gem of some colour does when it is cleared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Special {
    /// A line gem that clears its row.
    Row,
    /// A line gem that clears its column.
    Column,
    /// It clears the 3×3 cells around it.
    Bomb,
}

/// Something that swaps and falls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Piece {
    /// A plain gem.
    Gem(Colour),
    /// A gem that matches by its colour and fires when it is cleared.
    Special(Colour, Special),
    /// A gem without a colour, which clears the colour that it is swapped with.
    ColourBomb,
    /// Something to bring down to an exit. No run or blast harms it.
    Item,
    /// Any other special, by the name of its [kind](crate::SpecialKind), with its colour if it has one.
    Named(Name, Option<Colour>),
    /// A special that has fired once, and fires again in the next wave.
    Primed(Name),
    /// An [element](crate::Element) that falls. [`Tile::inside`](crate::Tile::inside) has its layers.
    Element(Name),
}

impl Piece {
    /// The colour that it matches by.
    #[inline]
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Gem(colour) | Self::Special(colour, _) => Some(colour),
            Self::Named(_, colour) => colour,
            Self::ColourBomb | Self::Item | Self::Primed(_) | Self::Element(_) => None,
        }
    }

    /// The name of its [kind](crate::SpecialSet::kind), if it is a special.
    pub const fn special(self) -> Option<Name> {
        match self {
            Self::Special(_, Special::Row) => Some(Name::ROW),
            Self::Special(_, Special::Column) => Some(Name::COLUMN),
            Self::Special(_, Special::Bomb) => Some(Name::BOMB),
            Self::ColourBomb => Some(Name::COLOUR_BOMB),
            Self::Named(name, _) | Self::Primed(name) => Some(name),
            Self::Gem(_) | Self::Item | Self::Element(_) => None,
        }
    }
}
