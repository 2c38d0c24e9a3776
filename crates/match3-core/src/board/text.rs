//! Boards as text.

pub(crate) mod clauses;
pub(crate) mod comments;
pub(crate) mod drawing;
mod error;
mod print;
mod row;
#[cfg(feature = "toml")]
pub(crate) mod spelling;

use alloc::vec::Vec;
use core::str::FromStr;

use parlor_core::Generator;

use self::clauses::Furniture;
use self::drawing::Drawing;
use crate::kernel::deal::{Dealer, Dealt};
use crate::kernel::field::Field;
use crate::kernel::with_field;
use crate::{Board, Cell, Palette};

pub use error::ParseBoardError;

/// A board in which some gems have yet to be given a colour: `.` in text, or `L` if locked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Layout {
    /// It has a gem of colour `A` in each of the random cells.
    pub board: Board,
    /// In cell order.
    pub random: Vec<Cell>,
}

/// The rows of a drawing, without the blank ones.
pub(crate) fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.split(['/', '\n', '\r']).filter(|row| !row.trim().is_empty())
}

impl Layout {
    /// Gives the random gems their colours. `None` means that every try made a run.
    pub fn deal(&self, palette: &Palette, generator: &mut Generator) -> Option<Board> {
        let (mut board, mut dealer) = (self.board.clone(), Dealer::new(palette, generator));
        let dealt = with_field!(&mut board.0, field => {
            dealer.deal(field, field.planes().set_of(self.random.iter().copied()))
        });
        (dealt != Dealt::Failed).then_some(board)
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let mut errors = Vec::new();
        let drawing = Drawing::read(text, Furniture::default(), false, &mut errors);
        let layout = drawing.map(|drawing| drawing.build(&mut errors));
        match (errors.into_iter().next(), layout) {
            (None, Some(layout)) => Ok(layout.board),
            (error, _) => Err(error.unwrap_or(ParseBoardError::Height { rows: 0 })),
        }
    }
}
