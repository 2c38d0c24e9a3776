//! From text to a board, noting every mistake on the way.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::clauses::{self, Furniture};
use super::row::{Drawn, Row};
use super::{Layout, ParseBoardError, comments, rows};
use crate::board::terrain::Terrain;
use crate::definition::kit::Kit;
use crate::{ActionError, Board, Cell, Element, Name, Place, Placed};

/// A drawing that has been read, and mended where it was wrong.
pub(crate) struct Drawing {
    /// Its rows, all of one length.
    grid: Vec<Vec<Drawn>>,
    kit: Kit,
    pub terrain: Terrain,
}

impl Drawing {
    /// In a level, gems can be random, and a preset's symbol needs no definition.
    /// `None` means that it has no board's size.
    pub fn read(
        text: &str,
        furniture: Furniture,
        in_level: bool,
        errors: &mut Vec<ParseBoardError>,
    ) -> Option<Self> {
        let mut found = Vec::new();
        let drawing = Self::read_as_it_is(text, furniture.clone(), in_level, &mut found);
        if found.is_empty() || comments::errors(text).next().is_none() {
            errors.append(&mut found);
            return drawing;
        }
        errors.extend(comments::errors(text));
        Self::read_as_it_is(&comments::without(text), furniture, in_level, errors)
    }

    fn read_as_it_is(
        text: &str,
        mut furniture: Furniture,
        in_level: bool,
        errors: &mut Vec<ParseBoardError>,
    ) -> Option<Self> {
        let (text, clauses) = text.split_once(';').unwrap_or((text, ""));
        errors.extend(clauses.split(';').filter_map(|clause| furniture.add(clause).err()));
        let Furniture { elements, specials, mut mentioned, mut terrain, gravity } = furniture;
        if in_level {
            let specials = specials.kinds().iter().map(|kind| kind.symbol);
            let taken: Vec<_> = specials.chain(elements.iter().map(Element::symbol)).collect();
            mentioned.extend(presets_in(text, &taken));
        }
        let (kit, refusals) = Kit::new(elements, specials, mentioned);
        errors.extend(refusals.into_iter().map(ParseBoardError::from));

        let height = rows(text).take(usize::from(Board::MAX_SIDE) + 1).count() as u8;
        if !(Board::MIN_SHORT_SIDE..=Board::MAX_SIDE).contains(&height) {
            errors.push(ParseBoardError::Height { rows: height });
            return None;
        }
        let read = |(row, text)| Row { row, kit: &kit, in_level, errors: &mut *errors }.read(text);
        let mut grid: Vec<Vec<Drawn>> = (0..height).zip(rows(text)).map(read).collect();
        let width = square_off(&mut grid, errors)?;
        match gravity.map(|text| clauses::gravity(&text, (width, height))) {
            Some(Ok(gravity)) => terrain.gravity = gravity,
            Some(Err(error)) => errors.push(error),
            None => {}
        }
        let mut drawing = Self { grid, kit, terrain };
        drawing.open_marked_exits(errors);
        Some(drawing)
    }

    pub fn size(&self) -> (u8, u8) {
        (self.grid[0].len() as u8, self.grid.len() as u8)
    }

    /// Every cell, holes too, in cell order.
    fn cells(&self) -> impl Iterator<Item = (Cell, Drawn)> {
        let (width, height) = self.size();
        let all =
            (0..width).flat_map(move |column| (0..height).map(move |row| Cell::new(column, row)));
        all.map(|cell| (cell, self.grid[usize::from(cell.row())][usize::from(cell.column())]))
    }

    fn drawn(&mut self, cell: Cell) -> Option<&mut Drawn> {
        self.grid.get_mut(usize::from(cell.row()))?.get_mut(usize::from(cell.column()))
    }

    pub fn lowest_cell(&self, column: u8) -> Option<Cell> {
        let cells = self.cells().filter(|(cell, drawn)| cell.column() == column && !drawn.is_hole);
        cells.last().map(|(cell, _)| cell)
    }

    /// Returns whether the cell can take jelly.
    pub fn spread_jelly(&mut self, cell: Cell, layers: u8) -> bool {
        let Some(drawn) = self.drawn(cell).filter(|drawn| !drawn.is_hole) else { return false };
        let under = &mut drawn.elements[Place::Under as usize];
        let has_room = under.is_none_or(|under| under.name == Name::JELLY);
        if has_room {
            *under = Some(Placed::new(Name::JELLY).with_layers(layers));
        }
        has_room
    }

    fn open_marked_exits(&mut self, errors: &mut Vec<ParseBoardError>) {
        let marked = self.cells().filter(|(_, drawn)| drawn.is_exit).map(|(cell, _)| cell);
        let (exits, misplaced): (Vec<Cell>, Vec<Cell>) =
            marked.partition(|&cell| self.lowest_cell(cell.column()) == Some(cell));
        errors.extend(
            misplaced.into_iter().map(|cell| ParseBoardError::MisplacedMark { cell, mark: 'v' }),
        );
        if !exits.is_empty() {
            self.terrain.exits.get_or_insert(exits);
        }
    }

    pub fn build(mut self, errors: &mut Vec<ParseBoardError>) -> Layout {
        let those = |holds: fn(&Drawn) -> bool| -> Vec<Cell> {
            self.cells().filter(|(_, drawn)| holds(drawn)).map(|(cell, _)| cell).collect()
        };
        let (holes, random) = (those(|drawn| drawn.is_hole), those(|drawn| drawn.is_random));
        let cells = those(|drawn| !drawn.is_hole);
        let (kit, terrain) = (core::mem::take(&mut self.kit), core::mem::take(&mut self.terrain));
        let mut board = Board::empty(self.size(), &holes, kit, terrain, errors);
        for cell in cells {
            if let Err(reason) = self.fill(&mut board, cell) {
                errors.push(ParseBoardError::Misplaced { cell, reason });
            }
        }
        Layout { board, random }
    }

    fn fill(&mut self, board: &mut Board, cell: Cell) -> Result<(), alloc::string::String> {
        let drawn = self.drawn(cell).copied().unwrap_or_default();
        let refusal = |error: ActionError| error.to_string();
        drawn.piece.map_or(Ok(()), |piece| board.put(cell, piece)).map_err(refusal)?;
        for placed in drawn.elements.into_iter().flatten() {
            let large = board.elements().iter().find(|it| it.name == placed.name && it.is_large());
            if let Some(element) = large {
                self.claim(cell, element)?;
            }
            board.place(cell, placed).map_err(refusal)?;
        }
        Ok(())
    }

    /// Takes a large element's symbols out of the cells that it covers from this one.
    fn claim(&mut self, cell: Cell, element: &Element) -> Result<(), alloc::string::String> {
        let ((columns, rows), name, mut is_whole) = (element.size(), element.name, true);
        for (right, below) in
            (0..columns).flat_map(|right| (0..rows).map(move |below| (right, below)))
        {
            let part = self.drawn(Cell::new(cell.column() + right, cell.row() + below));
            let inside = part.map(|part| &mut part.elements[Place::In as usize]);
            is_whole &= inside.and_then(|inside| inside.take_if(|it| it.name == name)).is_some();
        }
        is_whole.then_some(()).ok_or_else(|| {
            format!("the {name} at {cell} is {columns} wide and {rows} high: draw it in each of those cells")
        })
    }
}

/// The presets whose symbols a drawing has, unless those are `taken`.
fn presets_in(text: &str, taken: &[Option<char>]) -> Vec<Name> {
    let outside_brackets =
        || text.split(')').filter_map(|part| part.split('(').next()).flat_map(str::chars);
    if !outside_brackets()
        .any(|it| it.is_ascii_alphabetic() && !"ABCDEFGHLV".contains(it.to_ascii_uppercase()))
    {
        return Vec::new();
    }
    let is_drawn = |preset: &Element| {
        !taken.contains(&preset.symbol)
            && outside_brackets().any(|it| Some(it.to_ascii_uppercase()) == preset.symbol)
    };
    Element::presets().filter(is_drawn).map(|preset| preset.name).collect()
}

/// Gives every row the width that most have, and returns that if a board can have it.
fn square_off(grid: &mut [Vec<Drawn>], errors: &mut Vec<ParseBoardError>) -> Option<u8> {
    let widths: Vec<u8> = grid.iter().map(|row| row.len() as u8).collect();
    let rows_of = |width: &u8| widths.iter().filter(|&other| other == width).count();
    let width = widths.iter().copied().rev().max_by_key(rows_of).unwrap_or(0);
    for (row, cells) in (0..).zip(grid.iter_mut()) {
        let is_too_long =
            errors.contains(&ParseBoardError::Width { row, cells: Board::MAX_SIDE + 1 });
        if cells.len() != usize::from(width) && !is_too_long {
            errors.push(ParseBoardError::Ragged { row, cells: cells.len() as u8, width });
        }
        cells.resize(width.into(), Drawn::RANDOM);
    }
    if Board::check_size(width, grid.len() as u8).is_err() {
        errors.push(ParseBoardError::Width { row: 0, cells: width });
        return None;
    }
    Some(width)
}
