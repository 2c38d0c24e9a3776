//! Small values, which are checked as they are read. Some are stored as the text that they print as.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Cell, CellSet, Colour, Direction, Hint, Name, Pattern, Run, Swap};

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_letter(char::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a colour is a letter from A to H"))
    }
}

macro_rules! as_text {
    ($($value:ty),+) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Board, Name, Pattern);

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<Cell>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cells = Vec::<Cell>::deserialize(deserializer)?;
        (cells.iter().copied().all(is_on_a_board).then(|| cells.into_iter().collect()))
            .ok_or_else(|| D::Error::custom("a set of cells lies within 16×16"))
    }
}

/// Text leaves out a tap that there is not.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_tap = self.tap.is_some() || !serializer.is_human_readable();
        let mut hint = serializer.serialize_struct("Hint", 2 + usize::from(has_tap))?;
        hint.serialize_field("swap", &self.swap)?;
        hint.serialize_field("gems", &self.gems)?;
        if has_tap {
            hint.serialize_field("tap", &self.tap)?;
        }
        hint.end()
    }
}

impl<'de> Deserialize<'de> for Run {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unchecked {
            colour: Colour,
            start: Cell,
            direction: Direction,
            length: u8,
        }
        let Unchecked { colour, start, direction, length } = Unchecked::deserialize(deserializer)?;
        let run = Self { colour, start, direction, length };
        // `all` stops at the first cell off the board, so no later one can overflow.
        (length >= 3 && run.cells().all(is_on_a_board))
            .then_some(run)
            .ok_or_else(|| D::Error::custom("a run is 3 to 16 gems on a board"))
    }
}

impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unchecked {
            swap: Swap,
            gems: Vec<Cell>,
            #[serde(default)]
            tap: Option<Cell>,
        }
        let Unchecked { swap, gems, tap } = Unchecked::deserialize(deserializer)?;
        let on_a_board =
            gems.iter().copied().chain([swap.from(), swap.to()]).chain(tap).all(is_on_a_board);
        (on_a_board && swap.from().is_adjacent_to(swap.to()) && gems.is_sorted_by(|a, b| a < b))
            .then_some(Self { swap, gems, tap })
            .ok_or_else(|| D::Error::custom("a hint is a swap on a board, and gems in cell order"))
    }
}

fn is_on_a_board(cell: Cell) -> bool {
    cell.column().max(cell.row()) < Board::MAX_SIDE
}
