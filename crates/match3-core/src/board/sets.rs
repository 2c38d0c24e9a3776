use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use parlor_core::Generator;

use crate::kernel::swaps::SwapSet;
use crate::kernel::word::{Wide, Word};
use crate::kernel::{ByWord, with_word};
use crate::{Cell, Swap};

/// Some of a board's cells. It does not allocate, and it iterates in cell order.
///
/// `|` gives the cells in either of two sets, `&` those in both, and `-` those in the first alone.
///
/// ```
/// use match3_core::{Board, Colour};
///
/// let board: Board = "ABC/BCA/CAB".parse()?;
/// let warm = board.cells_of(Colour::A) | board.cells_of(Colour::B);
/// assert_eq!(board.cells() - warm, board.cells_of(Colour::C));
/// # Ok::<(), match3_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy)]
pub struct CellSet(pub(crate) ByWord<u64, u128, Wide>);

impl CellSet {
    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        with_word!(self.0, cells => cells.count() as usize)
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        with_word!(self.0, cells => !cells.any())
    }

    /// Whether this cell is one of them.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        with_word!(self.0, cells => cells.contains(cell))
    }

    /// The cells, in cell order.
    #[inline]
    pub fn iter(&self) -> CellIter {
        CellIter(*self)
    }
}

/// A cell that no board has, beyond 16×16, is left out.
impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let on_a_board = cells.into_iter().filter(|&cell| (!Wide::NONE).contains(cell));
        Self(ByWord::Large(
            on_a_board.fold(Wide::NONE, |set, cell| set | Wide::bit(Wide::index(cell))),
        ))
    }
}

/// No cells.
impl Default for CellSet {
    fn default() -> Self {
        Self::from_iter([])
    }
}

// Each width of word lays its cells out in its own way, so these go cell by cell.
impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.iter().chain(other).collect()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.iter().filter(|&cell| other.contains(cell)).collect()
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.iter().filter(|&cell| !other.contains(cell)).collect()
    }
}

/// Sets from boards of different sizes are equal if their cells are.
impl PartialEq for CellSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for CellSet {}

/// The iterator of a [`CellSet`].
#[derive(Debug, Clone)]
pub struct CellIter(CellSet);

impl Iterator for CellIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        #[inline]
        fn pop<W: Word>(cells: &mut W) -> Option<Cell> {
            cells.pop().map(W::cell)
        }
        with_word!(&mut self.0.0, cells => pop(cells))
    }
}

/// A board's legal swaps. It does not allocate.
///
/// Each pair of cells is listed once, from its upper or left cell: first the swaps downward in
/// cell order, and then the swaps rightward.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Swaps(pub(crate) ByWord<SwapSet<u64>, SwapSet<u128>, SwapSet<Wide>>);

impl Swaps {
    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        with_word!(&self.0, swaps => swaps.count() as usize)
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        with_word!(&self.0, swaps => !swaps.any())
    }

    /// Whether this swap is one of them, in either direction.
    #[inline(always)]
    pub fn contains(&self, swap: Swap) -> bool {
        with_word!(&self.0, swaps => swaps.contains(swap))
    }

    /// The swap at this place in the list.
    #[inline]
    pub fn get(&self, place: usize) -> Option<Swap> {
        with_word!(&self.0, swaps => swaps.get(place.try_into().ok()?))
    }

    /// One of them, each equally likely.
    #[inline(always)]
    pub fn choose(&self, generator: &mut Generator) -> Option<Swap> {
        with_word!(&self.0, swaps => swaps.get(generator.below(swaps.count())))
    }

    /// The swaps, in order.
    #[inline]
    pub fn iter(&self) -> SwapIter {
        SwapIter(*self)
    }
}

/// The iterator of [`Swaps`].
#[derive(Debug, Clone)]
pub struct SwapIter(Swaps);

impl Iterator for SwapIter {
    type Item = Swap;

    #[inline]
    fn next(&mut self) -> Option<Swap> {
        with_word!(&mut self.0.0, swaps => swaps.pop())
    }
}

macro_rules! collection {
    ($set:ident of $item:ident by $iterator:ident) => {
        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iterator;

            #[inline]
            fn into_iter(self) -> $iterator {
                self.iter()
            }
        }

        impl IntoIterator for &$set {
            type Item = $item;
            type IntoIter = $iterator;

            #[inline]
            fn into_iter(self) -> $iterator {
                self.iter()
            }
        }

        impl FusedIterator for $iterator {}

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self).finish()
            }
        }
    };
}

collection!(CellSet of Cell by CellIter);
collection!(Swaps of Swap by SwapIter);
