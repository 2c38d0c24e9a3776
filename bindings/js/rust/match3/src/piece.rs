use match3_core::{self as rules, Colour, Name};
use parlor_js_match3_shared::{Cell, lacking};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Something that swaps and falls. A special that `isPrimed` has fired once, and fires again in
/// the next wave. The layers of an `element` are in its tile's `inside`.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Piece {
    Gem { colour: Colour },
    Special { name: Name, colour: Option<Colour>, is_primed: bool },
    Item,
    Element { name: Name },
}

impl From<rules::Piece> for Piece {
    fn from(piece: rules::Piece) -> Self {
        match (piece, piece.special()) {
            (_, Some(name)) => {
                let is_primed = matches!(piece, rules::Piece::Primed(_));
                Self::Special { name, colour: piece.colour(), is_primed }
            }
            (rules::Piece::Gem(colour), _) => Self::Gem { colour },
            (rules::Piece::Item, _) => Self::Item,
            (rules::Piece::Element(name), _) => Self::Element { name },
            _ => lacking(),
        }
    }
}

/// An obstacle on a board: `crate`, `jelly`, `lock`, a preset, or one of the level's own.
#[derive(Debug, Serialize, Tsify)]
pub struct Element {
    name: Name,
    /// The layers that it has left, or `null` if they never run out.
    layers: Option<u8>,
    colour: Option<Colour>,
    counter: Option<u8>,
    /// How far this cell is from the top left one of a large element.
    part: Cell,
}

impl From<rules::Placed> for Element {
    fn from(placed: rules::Placed) -> Self {
        let (column, row) = placed.part();
        Self {
            name: placed.name(),
            layers: placed.layers(),
            colour: placed.colour(),
            counter: placed.counter(),
            part: Cell { column, row },
        }
    }
}

/// The cells that a blast reaches. A `pattern` is drawn as in a level file: `x.x/.x./x.x`.
#[derive(Debug, Serialize, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Blast {
    Row {},
    Column {},
    Bomb {},
    Cross {},
    WideCross {},
    BigBomb {},
    Colour {
        colour: Colour,
    },
    Board {},
    Spot {},
    Pattern {
        #[tsify(type = "string")]
        pattern: rules::Pattern,
    },
}

macro_rules! blasts {
    ($($plain:ident),+) => {
        impl From<rules::Blast> for Blast {
            fn from(blast: rules::Blast) -> Self {
                match blast {
                    $(rules::Blast::$plain => Self::$plain {},)+
                    rules::Blast::Colour(colour) => Self::Colour { colour },
                    rules::Blast::Pattern(pattern) => Self::Pattern { pattern },
                    _ => lacking(),
                }
            }
        }

        impl From<Blast> for rules::Blast {
            fn from(blast: Blast) -> Self {
                match blast {
                    $(Blast::$plain {} => Self::$plain,)+
                    Blast::Colour { colour } => Self::Colour(colour),
                    Blast::Pattern { pattern } => Self::Pattern(pattern),
                }
            }
        }
    };
}

blasts!(Row, Column, Bomb, Cross, WideCross, BigBomb, Board, Spot);
