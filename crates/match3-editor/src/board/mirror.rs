//! Symmetry.

use match3_core::{Board, Cell, Gravity};

#[derive(Debug, Clone, Copy, Default)]
pub struct Mirror {
    /// Left is repeated on the right.
    pub across: bool,
    /// The top is repeated below.
    pub down: bool,
}

/// One of the places where a stroke is repeated, or the stroke itself.
#[derive(Debug, Clone, Copy)]
pub struct Image {
    flips: Mirror,
    size: (u8, u8),
}

impl Mirror {
    /// The stroke itself comes last, so that it wins on the mirror's line.
    pub fn images(self, board: &Board) -> impl Iterator<Item = Image> + use<> {
        let size = (board.width(), board.height());
        [(true, true), (false, true), (true, false), (false, false)]
            .into_iter()
            .filter(move |&(across, down)| (self.across || !across) && (self.down || !down))
            .map(move |(across, down)| Image { flips: Self { across, down }, size })
    }
}

impl Image {
    pub fn cell(self, cell: Cell) -> Cell {
        self.corner(cell, (1, 1))
    }

    /// The top left cell of the image of something of this size.
    pub fn corner(self, corner: Cell, (columns, rows): (u8, u8)) -> Cell {
        let flip = |flips, side: u8, at: u8, extent| match flips {
            true => side.checked_sub(at + extent).unwrap_or(side),
            false => at,
        };
        Cell::new(
            flip(self.flips.across, self.size.0, corner.column(), columns),
            flip(self.flips.down, self.size.1, corner.row(), rows),
        )
    }

    pub fn gravity(self, gravity: Gravity) -> Gravity {
        match gravity {
            Gravity::Left if self.flips.across => Gravity::Right,
            Gravity::Right if self.flips.across => Gravity::Left,
            Gravity::Up if self.flips.down => Gravity::Down,
            Gravity::Down if self.flips.down => Gravity::Up,
            _ => gravity,
        }
    }
}
