//! What a drawing cannot show, in the clauses that follow it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::{ParseBoardError, rows};
use crate::board::terrain::Terrain;
use crate::definition::words::{Value, first_word};
use crate::{Board, Cell, Element, Gravity, Name, Pair, SpecialKind, SpecialSet};

/// All that a board has besides its drawing, as it was given.
#[derive(Debug, Clone, Default)]
pub(crate) struct Furniture {
    pub elements: Vec<Element>,
    pub specials: SpecialSet,
    /// Names that the board should define, if they are presets.
    pub mentioned: Vec<Name>,
    /// Without its gravity, which needs the board's size.
    pub terrain: Terrain,
    /// A direction, or a drawing.
    pub gravity: Option<String>,
}

const CLAUSE: &str = "a clause: one begins with element, specials, special, pair, portal, wall, \
                      conveyor, sources, exits or gravity";

impl Furniture {
    pub(super) fn add(&mut self, clause: &str) -> Result<(), ParseBoardError> {
        let (word, rest) = first_word(clause);
        let (name, keys) = rest.split_once(':').unwrap_or((rest, ""));
        let settings = keys.split(',').map(first_word).filter(|(key, _)| !key.is_empty());
        match word {
            "" => {}
            "element" => {
                let element = Element::builder(name.trim());
                self.elements
                    .push(settings.fold(element, |it, (key, value)| it.set(key, value)).build()?);
            }
            "specials" => {
                let set = SpecialSet::named().into_iter().find(|(name, _)| *name == rest);
                self.specials = set
                    .ok_or_else(|| ParseBoardError::clause(rest, "classic, sweet, tap or own"))?
                    .1;
            }
            "special" => {
                let kind = SpecialKind::builder(name.trim());
                let kind = settings.fold(kind, |it, (key, value)| it.set(key, value)).build()?;
                self.specials.kinds.to_mut().push(kind);
            }
            "pair" => self.specials.pairs.to_mut().push(Pair::read(name, keys)?),
            "portal" => self.terrain.portals.push(two_cells(rest)?),
            "wall" => self.terrain.walls.push(two_cells(rest)?),
            "conveyor" => self.terrain.conveyors.push(cells(rest)?),
            "sources" => self.terrain.sources = Some(cells(rest)?),
            "exits" => self.terrain.exits = Some(cells(rest)?),
            "gravity" => self.gravity = Some(rest.into()),
            _ => return Err(ParseBoardError::clause(clause, CLAUSE)),
        }
        Ok(())
    }
}

/// One cell or more, with spaces between them.
pub(crate) fn cells(text: &str) -> Result<Vec<Cell>, ParseBoardError> {
    let cells: Result<Vec<Cell>, _> = text.split_whitespace().map(str::parse).collect();
    (cells.ok().filter(|cells| !cells.is_empty()))
        .ok_or_else(|| ParseBoardError::clause(text, "cells such as \"a5 g5\""))
}

pub(crate) fn two_cells(text: &str) -> Result<(Cell, Cell), ParseBoardError> {
    match cells(text).as_deref() {
        Ok(&[first, second]) => Ok((first, second)),
        _ => Err(ParseBoardError::clause(text, "two cells such as \"a3 a7\"")),
    }
}

pub(crate) const GRAVITY: &str =
    "a gravity: `down`, `up`, `left`, `right`, or a drawing of the board's size in v ^ < >";

/// The gravity of each cell of a board of this size. In a drawing, `.` and `#` are down.
pub(crate) fn gravity(
    text: &str,
    (width, height): (u8, u8),
) -> Result<Vec<(Cell, Gravity)>, ParseBoardError> {
    let arrow = |character: char| match character.to_ascii_lowercase() {
        '.' | '#' => Some(Gravity::Down),
        arrow => Gravity::ARROWS.into_iter().find(|known| known.0 == arrow).map(|known| known.1),
    };
    let row = |text: &str| text.chars().filter(|it| !it.is_whitespace()).map(arrow).collect();
    let grid: Option<Vec<Vec<Gravity>>> = match Gravity::read(text.trim()) {
        Some(all) => Some(vec![vec![all; width.into()]; height.into()]),
        None => rows(text).map(row).collect(),
    };
    let fits = |grid: &Vec<Vec<Gravity>>| {
        grid.len() == usize::from(height) && grid.iter().all(|row| row.len() == usize::from(width))
    };
    let grid = grid.filter(fits).ok_or_else(|| ParseBoardError::clause(text, GRAVITY))?;
    let row = |(row, ways): (u8, Vec<Gravity>)| {
        (0..width).map(move |column| Cell::new(column, row)).zip(ways)
    };
    Ok((0..height).zip(grid).flat_map(row).collect())
}

/// A board's gravity as [`gravity`] reads it, with `between` its rows, unless it is all down.
pub(crate) fn gravity_text(board: &Board, between: &str) -> Option<String> {
    let &(_, first) = board.terrain().gravity.first()?;
    if board.cells().iter().all(|cell| board.gravity(cell) == first) {
        return Some(first.to_string());
    }
    let arrow = |cell| match Gravity::ARROWS.into_iter().find(|it| it.1 == board.gravity(cell)) {
        Some((arrow, _)) if board.cells().contains(cell) => arrow,
        _ => '#',
    };
    let row = |row| (0..board.width()).map(|column| arrow(Cell::new(column, row))).collect();
    Some((0..board.height()).map(row).collect::<Vec<String>>().join(between))
}

/// Each clause of a board, with every definition written out.
pub(crate) fn of(board: &Board) -> Vec<String> {
    let define = |word, name: Name, keys: Vec<(&str, String)>| {
        let keys: Vec<String> = keys.iter().map(|(key, value)| format!("{key} {value}")).collect();
        format!("{word} {name}: {}", keys.join(", "))
    };
    let list = |word: &str, cells: &[Cell]| {
        cells.iter().fold(word.into(), |text: String, cell| format!("{text} {cell}"))
    };
    let (set, terrain) = (board.specials(), board.terrain());

    let mut clauses = Vec::new();
    clauses.extend(board.elements().iter().map(|it| define("element", it.name, it.changes())));
    match SpecialSet::named().into_iter().find(|(_, named)| named == set) {
        _ if *set == SpecialSet::classic() => {}
        Some((name, _)) => clauses.push(format!("specials {name}")),
        None => {
            clauses.push("specials own".into());
            clauses.extend(set.kinds().iter().map(|it| define("special", it.name, it.changes())));
            let pair = |it: &Pair| format!("pair {} {}: {}", it.first, it.second, it.pairing);
            clauses.extend(set.pairs().iter().map(pair));
        }
    }
    clauses.extend(gravity_text(board, "/").map(|text| format!("gravity {text}")));
    clauses.extend(terrain.portals.iter().map(|&(from, to)| list("portal", &[from, to])));
    clauses.extend(terrain.walls.iter().map(|&(a, b)| list("wall", &[a, b])));
    clauses.extend(terrain.conveyors.iter().map(|belt| list("conveyor", belt)));
    clauses.extend(terrain.sources.iter().map(|cells| list("sources", cells)));
    clauses.extend(terrain.exits.iter().map(|cells| list("exits", cells)));
    clauses
}
