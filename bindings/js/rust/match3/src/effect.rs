use match3_core::{self as rules, CellSet, Colour, Name, Placed};
use parlor_js_match3_shared::{CellLike, lacking};
use parlor_js_shared::{Fault, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::action::Boosters;
use crate::piece::{Blast, Piece};

/// A change that the game's own code makes: a spell, or five moves for sale. No action can carry
/// one. Moves, time and points can be taken too, by a negative number.
#[derive(Debug, Serialize, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Effect {
    Hit {
        #[tsify(type = "readonly CellLike[]")]
        cells: Vec<CellLike>,
    },
    Fire {
        cell: CellLike,
        blast: Blast,
    },
    Convert {
        #[tsify(type = "readonly CellLike[]")]
        cells: Vec<CellLike>,
        colour: Colour,
    },
    PlacePiece {
        cell: CellLike,
        piece: NewPiece,
    },
    PlaceElement {
        cell: CellLike,
        name: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        layers: Option<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        colour: Option<Colour>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        counter: Option<u8>,
    },
    RemovePiece {
        cell: CellLike,
    },
    RemoveElement {
        cell: CellLike,
        name: Name,
    },
    AddMoves {
        moves: i32,
    },
    AddTime {
        millis: i32,
    },
    AddPoints {
        points: i32,
    },
    ExtendCountdowns {
        moves: u8,
    },
    Grant {
        boosters: Boosters,
    },
    Win {},
    Lose {},
}

/// A piece to place. Any `Piece` is one.
#[derive(Debug, Serialize, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[serde(deny_unknown_fields)]
pub enum NewPiece {
    Gem {
        colour: Colour,
    },
    Special {
        name: Name,
        #[serde(default)]
        colour: Option<Colour>,
        #[serde(default)]
        is_primed: bool,
    },
    Item {},
    Element {
        name: Name,
    },
}

impl NewPiece {
    fn on(self, board: &rules::Board) -> rules::Piece {
        match self {
            Self::Gem { colour } => rules::Piece::Gem(colour),
            Self::Special { name, is_primed: true, .. } => rules::Piece::Primed(name),
            Self::Special { name, colour, .. } => match board.specials().kind(name) {
                Some(kind) if kind.is_coloured() == colour.is_some() => {
                    kind.piece(colour.unwrap_or(Colour::A))
                }
                // The game says what is wrong with it.
                _ => rules::Piece::Named(name, colour),
            },
            Self::Item {} => rules::Piece::Item,
            Self::Element { name } => rules::Piece::Element(name),
        }
    }
}

impl From<rules::Piece> for NewPiece {
    fn from(piece: rules::Piece) -> Self {
        match piece.into() {
            Piece::Gem { colour } => Self::Gem { colour },
            Piece::Special { name, colour, is_primed } => Self::Special { name, colour, is_primed },
            Piece::Item => Self::Item {},
            Piece::Element { name } => Self::Element { name },
        }
    }
}

/// A `CellSet` would quietly leave out a cell that no board has.
fn set_of(cells: Vec<CellLike>) -> Result<CellSet> {
    let cells = cells.into_iter().map(rules::Cell::from);
    let set: CellSet = cells.clone().collect();
    match cells.into_iter().find(|&cell| !set.contains(cell)) {
        Some(cell) => Err(Fault::argument("effect.cells", format_args!("no board has {cell}"))),
        None => Ok(set),
    }
}

impl Effect {
    pub fn on(self, board: &rules::Board) -> Result<rules::Effect> {
        use rules::Effect as E;
        Ok(match self {
            Self::Hit { cells } => E::hit(set_of(cells)?),
            Self::Fire { cell, blast } => E::fire(cell.into(), blast.into()),
            Self::Convert { cells, colour } => E::convert(set_of(cells)?, colour),
            Self::PlacePiece { cell, piece } => E::place_piece(cell.into(), piece.on(board)),
            Self::PlaceElement { cell, name, layers, colour, counter } => {
                let placed = layers.into_iter().fold(Placed::new(name), Placed::with_layers);
                let placed = colour.into_iter().fold(placed, Placed::with_colour);
                let placed = counter.into_iter().fold(placed, Placed::with_counter);
                E::place_element(cell.into(), placed)
            }
            Self::RemovePiece { cell } => E::remove_piece(cell.into()),
            Self::RemoveElement { cell, name } => E::remove_element(cell.into(), name),
            Self::AddMoves { moves } => E::add_moves(moves),
            Self::AddTime { millis } => E::add_time(millis),
            Self::AddPoints { points } => E::add_points(points),
            Self::ExtendCountdowns { moves } => E::extend_countdowns(moves),
            Self::Grant { boosters } => E::grant(boosters.into()),
            Self::Win {} => E::Win,
            Self::Lose {} => E::Lose,
        })
    }
}

impl From<rules::Effect> for Effect {
    fn from(effect: rules::Effect) -> Self {
        use rules::Effect as E;
        let list = |cells: CellSet| cells.iter().map(CellLike::from).collect();
        match effect {
            E::Hit { cells, .. } => Self::Hit { cells: list(cells) },
            E::Fire { cell, blast, .. } => Self::Fire { cell: cell.into(), blast: blast.into() },
            E::Convert { cells, colour, .. } => Self::Convert { cells: list(cells), colour },
            E::PlacePiece { cell, piece, .. } => {
                Self::PlacePiece { cell: cell.into(), piece: piece.into() }
            }
            E::PlaceElement { cell, element, .. } => Self::PlaceElement {
                cell: cell.into(),
                name: element.name(),
                layers: element.layers(),
                colour: element.colour(),
                counter: element.counter(),
            },
            E::RemovePiece { cell, .. } => Self::RemovePiece { cell: cell.into() },
            E::RemoveElement { cell, name, .. } => Self::RemoveElement { cell: cell.into(), name },
            E::AddMoves { moves, .. } => Self::AddMoves { moves },
            E::AddTime { millis, .. } => Self::AddTime { millis },
            E::AddPoints { points, .. } => Self::AddPoints { points },
            E::ExtendCountdowns { moves, .. } => Self::ExtendCountdowns { moves },
            E::Grant { boosters, .. } => Self::Grant { boosters: boosters.into() },
            E::Win => Self::Win {},
            E::Lose => Self::Lose {},
            _ => lacking(),
        }
    }
}
