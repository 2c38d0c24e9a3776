//! The host's changes to a board. `None` means that one is refused, and nothing has changed.

use match3_core::{Cell, Colour, Motion, Name, Piece, Place, Placed, Tile};

use crate::{Content, Grid};

const MOST_COUNTED: u8 = 99;

impl Grid {
    pub(crate) fn convert(&mut self, cells: &[Cell], colour: Colour) -> Option<()> {
        cells.iter().all(|&cell| self.has(cell)).then_some(())?;
        for &cell in cells {
            if self[cell].colour().is_some() {
                self[cell].content = Content::Piece(self.kit.gem(self[cell].special(), colour));
            }
        }
        Some(())
    }

    pub(crate) fn place_piece(&mut self, cell: Cell, piece: Piece) -> Option<()> {
        (self.has(cell) && !self[cell].is_blocked()).then_some(())?;
        self[cell].content = match piece {
            Piece::Gem(_) | Piece::Item => Content::Piece(piece),
            Piece::Element(name) => {
                self.kit.find(name).filter(|kind| kind.moves() == Motion::Falls)?;
                Content::Element(self.kit.fresh(name))
            }
            _ => {
                let kind = self.kit.specials().kind(piece.special()?)?;
                (kind.piece(piece.colour().unwrap_or(Colour::A)) == piece).then_some(())?;
                Content::Piece(piece)
            }
        };
        self[cell].over.take_if(|cover| cover.name == "lock" && !matches!(piece, Piece::Gem(_)));
        Some(())
    }

    pub(crate) fn place_element(&mut self, cell: Cell, placed: Placed) -> Option<()> {
        let kind = self.kit.find(placed.name()).filter(|_| self.has(cell))?.clone();
        let fits = |given: Option<u8>, own: Option<u8>, most| {
            given.is_none_or(|given| own.is_some() && (1..=most).contains(&given))
        };
        let is_lock = placed.name() == "lock";
        let is_valid =
            fits(placed.layers(), kind.layers(), if is_lock { 1 } else { Tile::MAX_LAYERS })
                && fits(placed.counter(), kind.counter(), MOST_COUNTED)
                && (placed.colour().is_none() || kind.colour().is_some());
        let is_large = |name| self.kit.element(name).size() != (1, 1);
        let holds_large = |cell| self[cell].element(Place::In).is_some_and(|it| is_large(it.name));
        let is_on_conveyor = |cell| self.features.conveyors.iter().any(|it| it.contains(&cell));
        let cells: Vec<Cell> = self.footprint(cell, placed.name()).collect();
        let has_room = match kind.lies() {
            Place::Under => true,
            Place::Over if is_lock => self[cell].has_plain_gem(),
            Place::Over => self[cell].content != Content::Empty && !holds_large(cell),
            _ => cells.iter().all(|&cell| {
                self.has(cell) && !holds_large(cell) && !(cells.len() > 1 && is_on_conveyor(cell))
            }),
        };
        (is_valid && has_room).then_some(())?;
        if kind.lies() == Place::In {
            cells.into_iter().for_each(|cell| self.clear(cell));
        }
        self.put(cell, self.kit.completed(placed));
        Some(())
    }

    pub(crate) fn remove_piece(&mut self, cell: Cell) -> Option<()> {
        (self.has(cell) && self[cell].piece().is_some()).then(|| self.clear(cell))
    }

    pub(crate) fn remove_element(&mut self, cell: Cell, name: Name) -> Option<()> {
        self.has(cell).then_some(())?;
        let (right, down) = self[cell].elements().find(|it| it.name == name)?.part;
        self.take(Cell::new(cell.column() - right, cell.row() - down), name);
        Some(())
    }
}
