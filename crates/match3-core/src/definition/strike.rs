use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::words::{Value, first_word, number, quoted};
use crate::{Blast, Colour, DefinitionError};

/// What a special, a pair or an element does when it fires.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strike {
    /// It hits the cells of this blast.
    Blast(Blast),
    /// It hits every gem of one colour: its partner's in a swap, or else the commonest.
    Colour,
    /// It flies to its targets, and hits each. Make it with [`flight`](Self::flight).
    #[non_exhaustive]
    Flight {
        /// How many, from 1 to [`MAX_FLIGHTS`](Self::MAX_FLIGHTS).
        targets: u8,
    },
}

impl Strike {
    /// The most targets of one [`Flight`](Self::Flight).
    pub const MAX_FLIGHTS: u8 = 9;

    /// Makes [`Strike::Flight`].
    pub const fn flight(targets: u8) -> Self {
        Self::Flight { targets }
    }
}

/// The cells of a blast of your own, within 7×7.
///
/// As text it is a drawing with an odd number of rows and of columns, centred on the cell that
/// fires: `x` is hit and `.` is not. A `*` next to the centre is a line, which goes on in that
/// direction to the edge of the board. The centre is always hit.
///
/// ```
/// let diagonals: match3_core::Pattern = "*.*/.x./*.*".parse()?;
/// assert_eq!(diagonals.lines().count(), 4);
/// # Ok::<(), match3_core::DefinitionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    /// Each row from the top, with a bit for each column from the left.
    cells: [u8; 7],
    /// A bit for each of [`DIRECTIONS`].
    lines: u8,
}

const REACH: i8 = 3;
const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

impl Pattern {
    /// The single cells that it hits, as columns to the right of the centre and rows below it.
    pub fn cells(self) -> impl Iterator<Item = (i8, i8)> {
        let all = (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y)));
        all.filter(move |&(x, y)| self.cells[(y + REACH) as usize] >> (x + REACH) & 1 == 1)
    }

    /// The step of each of its lines, in the same terms.
    pub fn lines(self) -> impl Iterator<Item = (i8, i8)> {
        (0..).zip(DIRECTIONS).filter(move |(bit, _)| self.lines >> bit & 1 == 1).map(|line| line.1)
    }

    fn read(text: &str) -> Option<Self> {
        let marks = |row: &str| row.chars().filter(|mark| !mark.is_whitespace()).collect();
        let rows: Vec<Vec<char>> = crate::board::text::rows(text).map(marks).collect();
        let half = |side: usize| (side % 2 == 1 && side <= 7).then_some(side as i8 / 2);
        let (across, down) = (half(rows.first()?.len())?, half(rows.len())?);
        let mut pattern = Self { cells: [0, 0, 0, 1 << REACH, 0, 0, 0], lines: 0 };
        for (y, row) in (-down..).zip(&rows) {
            (row.len() == rows[0].len()).then_some(())?;
            for (x, mark) in (-across..).zip(row) {
                match mark {
                    '.' => {}
                    'x' | 'X' => pattern.cells[(y + REACH) as usize] |= 1 << (x + REACH),
                    '*' => pattern.lines |= 1 << DIRECTIONS.iter().position(|&at| at == (x, y))?,
                    _ => return None,
                }
            }
        }
        Some(pattern)
    }
}

const PATTERN: &str = "a drawing such as \"x.x/.x./x.x\", of 1, 3, 5 or 7 rows and columns, where \
                       a * next to the centre is a line";

impl FromStr for Pattern {
    type Err = DefinitionError;

    fn from_str(text: &str) -> Result<Self, DefinitionError> {
        Self::read(text).ok_or_else(|| DefinitionError::value("blast", text, PATTERN))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let far = self.cells().chain(self.lines()).map(|(x, y)| x.abs().max(y.abs())).max();
        let side = -far.unwrap_or(0)..=far.unwrap_or(0);
        let mark = |at| match at {
            _ if self.lines().any(|line| line == at) => '*',
            _ if self.cells().any(|cell| cell == at) => 'x',
            _ => '.',
        };
        let rows: Vec<String> =
            side.clone().map(|y| side.clone().map(|x| mark((x, y))).collect()).collect();
        f.write_str(&rows.join("/"))
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({self})")
    }
}

const NAMED_BLASTS: [Blast; 8] = [
    Blast::Spot,
    Blast::Row,
    Blast::Column,
    Blast::Bomb,
    Blast::Cross,
    Blast::WideCross,
    Blast::BigBomb,
    Blast::Board,
];

/// Its words in a level file.
impl fmt::Display for Blast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Spot => "spot",
            Self::Row => "row",
            Self::Column => "column",
            Self::Bomb => "bomb",
            Self::Cross => "cross",
            Self::WideCross => "wide_cross",
            Self::BigBomb => "big_bomb",
            Self::Board => "board",
            Self::Colour(colour) => return write!(f, "colour {colour}"),
            Self::Pattern(pattern) => return pattern.fmt(f),
        })
    }
}

/// Its words in a level file.
impl fmt::Display for Strike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blast(blast) => blast.fmt(f),
            Self::Colour => f.write_str("colour"),
            Self::Flight { targets: 1 } => f.write_str("flight"),
            Self::Flight { targets } => write!(f, "flight {targets}"),
        }
    }
}

impl Value for Strike {
    fn expected() -> String {
        let named = quoted(NAMED_BLASTS);
        format!("one of {named}, `colour`, `colour A`, `flight`, `flight 3`, or {PATTERN}")
    }

    fn read(text: &str) -> Option<Self> {
        match first_word(&text.to_ascii_lowercase()) {
            ("colour", "") => Some(Self::Colour),
            ("colour", letter) => Colour::read(letter).map(Blast::Colour).map(Self::Blast),
            ("flight", "") => Some(Self::flight(1)),
            ("flight", targets) => number(targets, 1..=Self::MAX_FLIGHTS).map(Self::flight),
            _ => NAMED_BLASTS
                .into_iter()
                .find(|blast| blast.to_string().eq_ignore_ascii_case(text))
                .or_else(|| Pattern::read(text).map(Blast::Pattern))
                .map(Self::Blast),
        }
    }

    fn write(&self) -> String {
        self.to_string()
    }
}
