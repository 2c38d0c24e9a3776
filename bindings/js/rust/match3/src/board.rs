use match3_core::{self as rules, Name};
use parlor_js_match3_shared::{Cell, CellLike, cells, mirror};
use parlor_js_shared::{Result, read};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::piece::{Element, Piece};

mirror! {
    /// Which way the piece in a cell falls.
    Gravity = rules::Gravity { Down, Up, Left, Right }
}

/// A grid of tiles, and what lies between them.
#[derive(Debug, Serialize, Tsify)]
pub struct Board {
    width: u8,
    height: u8,
    /// `tiles[row][column]`, which is `null` for a hole.
    tiles: Vec<Vec<Option<Tile>>>,
    /// A piece that would leave the first cell of each arrives in the second.
    portals: Vec<(Cell, Cell)>,
    /// The two cells that each wall is between.
    walls: Vec<(Cell, Cell)>,
    /// The cells of each, in the order that it carries through them and round again.
    conveyors: Vec<Vec<Cell>>,
    /// The elements that it can hold, besides crates, jelly and locks.
    elements: Vec<ElementKind>,
    /// The board in one line, such as `AAB/CDA/BCD`.
    text: String,
}

/// Everything in one cell.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    piece: Option<Piece>,
    /// What lies under the piece, such as jelly.
    under: Option<Element>,
    /// What the cell holds in place of a gem, such as a crate.
    inside: Option<Element>,
    /// What lies over the piece, such as a lock.
    over: Option<Element>,
    /// Whether a player can pick the piece up.
    is_movable: bool,
    /// Whether new pieces enter here.
    is_source: bool,
    /// Whether an item that comes to rest here is delivered.
    is_exit: bool,
    gravity: Gravity,
}

/// How to draw the elements of one name.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ElementKind {
    name: Name,
    /// The preset whose picture suits it.
    looks_like: Option<Name>,
    width: u8,
    height: u8,
}

impl From<&rules::Board> for Board {
    fn from(board: &rules::Board) -> Self {
        let sources = board.sources();
        let tile = |cell| {
            board.tile(cell).map(|tile| Tile {
                piece: tile.piece().map(Into::into),
                under: tile.under().map(Into::into),
                inside: tile.inside().map(Into::into),
                over: tile.over().map(Into::into),
                is_movable: tile.is_movable(),
                is_source: sources.contains(cell),
                is_exit: tile.is_exit(),
                gravity: board.gravity(cell).into(),
            })
        };
        let row = |row| (0..board.width()).map(|at| tile(rules::Cell::new(at, row))).collect();
        let pairs = |pairs: &[(rules::Cell, rules::Cell)]| {
            pairs.iter().map(|&(first, second)| (first.into(), second.into())).collect()
        };
        let kind = |element: &rules::Element| {
            let (width, height) = element.size();
            ElementKind { name: element.name(), looks_like: element.looks_like(), width, height }
        };
        Self {
            width: board.width(),
            height: board.height(),
            tiles: (0..board.height()).map(row).collect(),
            portals: pairs(board.portals()),
            walls: pairs(board.walls()),
            conveyors: board.conveyors().map(|belt| cells(belt.iter().copied())).collect(),
            elements: board.elements().iter().map(kind).collect(),
            text: board.to_string(),
        }
    }
}

#[wasm_bindgen(js_name = cellName)]
pub fn cell_name(cell: &Ts<CellLike>) -> Result<String> {
    Ok(rules::Cell::from(read("cell", cell)?).to_string())
}
