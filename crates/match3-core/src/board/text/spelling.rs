//! Cells as a designer draws them in a level: in the fewest characters, and with jelly apart.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::print::element_text;
pub(crate) use super::row::Drawn;
use crate::definition::kit::Kit;
use crate::{Name, Piece, Place, Tile};

impl Drawn {
    pub fn of(tile: Option<Tile>, is_random: bool) -> Self {
        Self {
            is_hole: tile.is_none(),
            piece: tile.and_then(Tile::piece),
            is_random,
            is_exit: false,
            elements: tile.map_or([None; 3], |tile| [tile.under(), tile.inside(), tile.over()]),
        }
    }

    /// Its character in the drawing of the jelly.
    pub fn jelly(&self) -> char {
        match self.elements[Place::Under as usize].filter(|it| it.name == Name::JELLY) {
            Some(jelly) => digit(jelly.layers),
            None if self.is_hole => '#',
            None => '.',
        }
    }

    /// Its text in the drawing of the board.
    pub fn spelling(&self, kit: &Kit) -> String {
        let [under, inside, over] = self.elements;
        let mut text = match (inside, self.piece) {
            _ if self.is_hole => return "#".into(),
            (Some(it), _) if it.name == Name::CRATE => digit(it.layers).into(),
            (Some(it), _) => element_text(kit.elements(), it),
            (None, None) => "_".into(),
            (None, Some(Piece::Item)) => "$".into(),
            (None, Some(piece)) => {
                let colour =
                    piece.colour().map(|it| if self.is_random { '.' } else { it.letter() });
                let symbol = piece.special().and_then(|name| kit.specials().kind(name)?.symbol);
                let text: String = colour.into_iter().chain(symbol).collect();
                if matches!(piece, Piece::Primed(_)) { format!("[{text}]") } else { text }
            }
        };
        for element in [over, under].into_iter().flatten().filter(|it| it.name != Name::JELLY) {
            // A symbol on its own comes with a random gem.
            text = match (text.as_str(), element.name) {
                (".", Name::LOCK) => "L".into(),
                (_, Name::LOCK) => format!("{text}!"),
                (".", _) => element_text(kit.elements(), element),
                _ => format!("{text}+{}", element_text(kit.elements(), element)),
            };
        }
        text.extend(self.is_exit.then_some('v'));
        text
    }
}

fn digit(layers: Option<u8>) -> char {
    char::from(b'0' + layers.unwrap_or(1).clamp(1, Tile::MAX_LAYERS))
}

/// A line for each row. If `spaced`, or any cell is wider than a character, columns are set apart.
pub(crate) fn grid_text(rows: &[Vec<String>], spaced: bool) -> String {
    let length = |text: &String| text.chars().count();
    let gap = usize::from(spaced || rows.iter().flatten().any(|text| length(text) > 1));
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(length).max();
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            line += &format!("{cell:0$}", widest(column).unwrap_or(1) + gap);
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// The text of each cell of a row, with its marks.
#[cfg(feature = "edit")]
pub(crate) fn split(row: &str, kit: &Kit) -> Vec<String> {
    super::row::Row { row: 0, kit, in_level: true, errors: &mut Vec::new() }.split(row)
}

/// What can be understood of the text of one cell.
#[cfg(feature = "edit")]
pub(crate) fn read(cell: &str, kit: &Kit) -> Drawn {
    let mut row = super::row::Row { row: 0, kit, in_level: true, errors: &mut Vec::new() };
    row.read(cell).first().copied().unwrap_or(Drawn::RANDOM)
}
