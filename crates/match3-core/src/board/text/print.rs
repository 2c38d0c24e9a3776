//! From a board to text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{Layout, clauses};
use crate::{Board, Cell, Element, Name, Piece, Placed};

impl Board {
    /// One cell as the board's drawing has it, such as `A*`, `#` or `B+T(9)`.
    pub fn cell_text(&self, cell: Cell) -> String {
        self.drawn(cell, false)
    }

    fn drawn(&self, cell: Cell, is_random: bool) -> String {
        let Some(tile) = self.tile(cell) else { return "#".into() };
        let colour =
            tile.piece.and_then(Piece::colour).map(|it| if is_random { '.' } else { it.letter() });
        let special = tile.piece.and_then(|piece| self.specials().kind(piece.special()?)?.symbol);
        let mut text: String = colour.into_iter().chain(special).collect();
        match (tile.piece, tile.inside()) {
            (_, Some(_)) if tile.crate_layers > 0 => {
                text.push(char::from(b'0' + tile.crate_layers));
            }
            (_, Some(element)) => text += &element_text(self.elements(), element),
            (Some(Piece::Primed(_)), _) => text = format!("[{text}]"),
            (Some(Piece::Item), _) => text.push('$'),
            (None, _) => text.push('_'),
            (Some(_), _) => {}
        }
        for element in [tile.over(), tile.under()].into_iter().flatten() {
            match element.name {
                Name::LOCK => text.push('!'),
                Name::JELLY => text.extend((0..tile.jelly_layers).map(|_| '~')),
                _ => text += &format!("+{}", element_text(self.elements(), element)),
            }
        }
        text
    }
}

/// An element's symbol, and what it carries that its definition does not say.
pub(super) fn element_text(elements: &[Element], placed: Placed) -> String {
    let Some(element) = elements.iter().find(|it| it.name == placed.name) else {
        return String::new();
    };
    let times = if element.counter.is_some() { "x" } else { "" };
    let values: Vec<String> = [
        placed.counter.filter(|_| placed.counter != element.counter).map(|it| it.to_string()),
        placed
            .layers
            .filter(|_| placed.layers != element.layers())
            .map(|it| format!("{times}{it}")),
        placed.colour.filter(|_| placed.colour != element.colour).map(|it| it.to_string()),
    ]
    .into_iter()
    .flatten()
    .collect();
    let symbol = String::from_iter(element.symbol);
    if values.is_empty() || placed.part != (0, 0) {
        symbol
    } else {
        format!("{symbol}({})", values.join(","))
    }
}

fn write(board: &Board, random: &[Cell], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    // A basic board has an exit for each source unless some are marked. Any other has a clause.
    let clauses = clauses::of(board);
    let mark_exits = clauses.is_empty() && board.exits().len() != board.sources().len();
    let text = |cell| {
        let mut text = board.drawn(cell, random.contains(&cell));
        text.extend((mark_exits && board.exits().contains(cell)).then_some('v'));
        text
    };
    let widths =
        board.cells().iter().filter(|_| f.alternate()).map(|cell| text(cell).chars().count());
    let widest = widths.max().unwrap_or(1);
    for row in 0..board.height() {
        if row > 0 {
            f.write_str(if f.alternate() { "\n" } else { "/" })?;
        }
        for column in 0..board.width() {
            let padded = f.alternate() && column + 1 < board.width();
            let width = if padded { widest + 1 } else { 0 };
            write!(f, "{:width$}", text(Cell::new(column, row)))?;
        }
    }
    let before = if f.alternate() { "\n; " } else { "; " };
    clauses.iter().try_for_each(|clause| write!(f, "{before}{clause}"))
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&self.board, &self.random, f)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self, &[], f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
