//! Painting, on the text of each cell.

use alloc::string::String;
use alloc::vec::Vec;

use crate::board::text::spelling::{self, Drawn};
use crate::definition::kit::Kit;
use crate::{Board, Cell, Element, Gravity, Name, Paint, Piece, Place, Placed};

/// The text of each cell, row by row.
pub(super) type Grid = Vec<Vec<String>>;

/// The drawings of the board, the jelly and the gravity.
pub(super) struct Canvas {
    pub was: [Grid; 3],
    pub now: [Grid; 3],
    /// What follows the board's drawing, from its first `;`.
    pub clauses: String,
    pub spaced: bool,
    pub kit: Kit,
    /// A preset that needs a table, since its own symbol is taken.
    pub preset: Option<Element>,
    /// As it was.
    pub board: Board,
}

impl Canvas {
    fn text(&mut self, grid: usize, cell: Cell) -> Option<&mut String> {
        self.now[grid].get_mut(usize::from(cell.row()))?.get_mut(usize::from(cell.column()))
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Drawn)) -> Option<()> {
        let text = self.text(0, cell)?.clone();
        let mut drawn = spelling::read(&text, &self.kit);
        if let Ok(layers @ 1..) = self.text(1, cell)?.parse() {
            let under = &mut drawn.elements[Place::Under as usize];
            under.get_or_insert(Placed::new(Name::JELLY).with_layers(layers));
        }
        change(&mut drawn);
        *self.text(0, cell)? = drawn.spelling(&self.kit);
        *self.text(1, cell)? = drawn.jelly().into();
        Some(())
    }

    /// Takes away all of a large element that has a part in this cell.
    pub fn break_up(&mut self, cell: Cell) -> Option<()> {
        let placed = self.board.tile(cell)?.inside()?;
        let element = self.board.element(placed.name).filter(Element::is_large)?;
        let corner = Cell::new(cell.column() - placed.part.0, cell.row() - placed.part.1);
        for part in footprint(corner, element.size()) {
            self.change(part, |drawn| lift(drawn, Place::In));
        }
        self.board.remove_from(cell, Place::In);
        Some(())
    }

    pub fn paint(&mut self, cell: Cell, paint: Paint) {
        let (mut size, mut place) = ((1, 1), Place::In);
        match paint {
            Paint::Gravity(way) => {
                let arrow = Gravity::ARROWS.into_iter().find(|it| it.1 == way);
                if let Some((text, (arrow, _))) = self.text(2, cell).zip(arrow) {
                    *text = arrow.into();
                }
                return;
            }
            Paint::Element(Placed { name, .. }) => {
                let own = self.kit.elements().iter().find(|it| it.name == name).cloned();
                let Some(element) = own.or_else(|| Element::basic(name)) else { return };
                (size, place) = (element.size(), element.place);
            }
            Paint::Lift(lifted) => place = lifted,
            Paint::Clear | Paint::Hole | Paint::Empty | Paint::Piece(_) | Paint::Random(_) => {}
        }
        if footprint(cell, size).any(|part| self.text(0, part).is_none()) {
            return;
        }
        let is_cover = place == Place::Over && matches!(paint, Paint::Element(_));
        for part in footprint(cell, size).filter(|_| place == Place::In || is_cover) {
            self.break_up(part);
        }
        for part in footprint(cell, size) {
            self.change(part, |drawn| {
                apply(drawn, paint, place);
                drawn.elements[Place::Over as usize].take_if(|_| size != (1, 1));
            });
        }
    }
}

fn footprint(corner: Cell, (columns, rows): (u8, u8)) -> impl Iterator<Item = Cell> {
    let part = move |right, below| {
        Cell::new(corner.column().saturating_add(right), corner.row().saturating_add(below))
    };
    (0..columns).flat_map(move |right| (0..rows).map(move |below| part(right, below)))
}

fn hold(drawn: &mut Drawn, piece: Option<Piece>, is_random: bool) {
    let [under, _, over] = drawn.elements;
    *drawn = Drawn { is_hole: false, piece, is_random, elements: [under, None, over], ..*drawn };
}

fn lift(drawn: &mut Drawn, place: Place) {
    if drawn.elements[place as usize].take().is_some() && place == Place::In {
        hold(drawn, Drawn::RANDOM.piece, true);
    }
}

/// `place` is where the paint's element lies.
fn apply(drawn: &mut Drawn, paint: Paint, place: Place) {
    let is_plain = |drawn: &Drawn| matches!(drawn.piece, Some(Piece::Gem(_)));
    let is_empty = |drawn: &Drawn| drawn.piece.is_none() && drawn.elements[1].is_none();
    match paint {
        Paint::Clear => *drawn = Drawn::RANDOM,
        Paint::Hole => *drawn = Drawn { is_hole: true, ..Drawn::default() },
        Paint::Empty => hold(drawn, None, false),
        Paint::Piece(piece) => hold(drawn, Some(piece), false),
        Paint::Random(piece) => hold(drawn, Some(piece), true),
        Paint::Element(placed) => {
            if place == Place::In {
                hold(drawn, None, false);
            } else if drawn.is_hole
                || place == Place::Over && is_empty(drawn)
                || placed.name == Name::LOCK && !is_plain(drawn)
            {
                hold(drawn, Drawn::RANDOM.piece, true);
            }
            drawn.elements[place as usize] = Some(placed);
        }
        Paint::Lift(place) => lift(drawn, place),
        Paint::Gravity(_) => {}
    }
    let (is_plain, is_empty) = (is_plain(drawn), is_empty(drawn));
    drawn.elements[Place::Over as usize]
        .take_if(|it| is_empty || it.name == Name::LOCK && !is_plain);
}
