pub(crate) mod editing;
mod making;
mod sets;
mod steps;
pub(crate) mod terrain;
pub(crate) mod text;

use crate::definition::kit::Kit;
use crate::kernel::field::{Extended, Field, Grid};
use crate::kernel::runs::Runs;
use crate::kernel::swaps::SwapSet;
use crate::kernel::word::{Wide, Word};
use crate::kernel::{ByWord, map_field, map_word, with_field, with_word};
use crate::{
    ActionError, Cell, Colour, Element, Name, Piece, Placed, Run, Spark, SpecialSet, Swap, Tile,
};

pub use sets::{CellIter, CellSet, SwapIter, Swaps};
pub use terrain::Gravity;
pub use text::ParseBoardError;

/// A grid of gems and obstacles, from 2×3 to 16×16, with the definitions of what it can hold.
///
/// A [`Match3`](crate::Match3) game plays by the whole rules. A board offers their steps one at a
/// time, for a variant of your own:
///
/// ```
/// use match3_core::{Board, Generator, Palette};
///
/// let (palette, mut generator) = (Palette::new(5)?, Generator::new(1));
/// let mut board: Board = "BCD/CDA/AAB".parse()?;
/// board.exchange("c2 c3".parse()?)?;
/// let mut score = 0;
/// while !board.cells_in_runs().is_empty() {
///     score += board.runs().iter().map(|run| u32::from(run.length()).pow(2)).sum::<u32>();
///     board.clear(board.cells_in_runs());
///     board.refill(&palette, &mut generator);
/// }
/// assert!(score >= 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # As text
///
/// Rows go from the top down, with `/` or a line break between them. Spaces change nothing.
/// `{}` prints one line, and `{:#}` prints a grid.
///
/// | Cell | Is | | Mark after a cell | Means |
/// |---|---|---|---|---|
/// | `A`–`H` | a gem | | `-` `\|` `*` | a row gem, a column gem, a bomb |
/// | `@` | a colour bomb | | `!` | locked |
/// | `$` | an item | | `~` | a layer of jelly; repeat it for more |
/// | `1`–`7` | a crate of so many layers | | `v` | an exit; with none marked, every column has one |
/// | `#` | a hole | | | |
/// | `_` | empty | | | |
///
/// Elements and other specials have symbols of their own. Their definitions, and the board's
/// features, follow the drawing in clauses, as `docs/match3.md` describes:
///
/// ```
/// let board: match3_core::Board = "ABM/BCA/CAB; element moss: like moss; wall a1 a2".parse()?;
/// assert_eq!(board.cells_with("moss".parse()?).len(), 1);
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Board(pub(crate) ByWord<Grid<u64>, Grid<u128>, Grid<Wide>>);

impl Board {
    /// The fewest cells along a board's longer side. Any board with both sides this long is valid.
    pub const MIN_SIDE: u8 = 3;
    /// The fewest cells along a board's shorter side.
    pub const MIN_SHORT_SIDE: u8 = 2;
    /// The most rows or columns that a board has.
    pub const MAX_SIDE: u8 = 16;

    /// The number of columns.
    pub fn width(&self) -> u8 {
        with_word!(&self.0, grid => grid.planes().width)
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        with_word!(&self.0, grid => grid.planes().height)
    }

    /// Every cell that is not a hole.
    pub fn cells(&self) -> CellSet {
        CellSet(map_word!(&self.0, grid => grid.planes().cells))
    }

    /// The cells that hold an item.
    #[inline]
    pub fn items(&self) -> CellSet {
        CellSet(map_word!(&self.0, grid => grid.planes().items()))
    }

    /// The cells that hold a gem of this colour, special or not.
    pub fn cells_of(&self, colour: Colour) -> CellSet {
        CellSet(map_word!(&self.0, grid => grid.planes().of_colour(colour)))
    }

    /// The cells that have the element of this name, which may also be `crate`, `jelly` or `lock`.
    pub fn cells_with(&self, name: Name) -> CellSet {
        let kinds = self.kit().element(name).map_or(0, |kind| 1 << kind);
        CellSet(map_field!(&self.0, field => match name {
            Name::CRATE => field.planes().crates.covered(),
            Name::JELLY => field.planes().jelly.covered(),
            Name::LOCK => field.planes().locks,
            _ => field.elements(|_| kinds),
        }))
    }

    pub(crate) fn kit(&self) -> &Kit {
        with_field!(&self.0, field => field.kit())
    }

    /// The kinds of element that it can hold besides crates, jelly and locks, in the order of
    /// their names.
    pub fn elements(&self) -> &[Element] {
        self.kit().elements()
    }

    /// The definition of one of its [`elements`](Self::elements), or of `crate`, `jelly` or `lock`.
    pub fn element(&self, name: Name) -> Option<Element> {
        let own = self.elements().iter().find(|element| element.name == name);
        own.cloned().or_else(|| Element::basic(name))
    }

    /// The specials that it can hold.
    pub fn specials(&self) -> &SpecialSet {
        self.kit().specials()
    }

    /// What is in a cell, or `None` for a hole or a cell off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        with_field!(&self.0, field => field.planes().index(cell).map(|index| field.tile(index)))
    }

    /// Each cell that is not a hole with what is in it, in cell order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.cells().into_iter().filter_map(|cell| Some((cell, self.tile(cell)?)))
    }

    /// The piece in a cell.
    ///
    /// ```
    /// use match3_core::{Board, Colour, Piece};
    ///
    /// let board: Board = "BCD/CDA/AAB".parse()?;
    /// assert_eq!(board.piece("c2".parse()?), Some(Piece::Gem(Colour::A)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        with_field!(&self.0, field => field.piece(field.planes().index(cell)?))
    }

    /// The cells that stand in a run, or in a square that matches. It is the fast way to ask whether there is one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cells_in_runs(&self) -> CellSet {
        /// Out of line, so that a basic board's few operations are inlined without it.
        #[inline(never)]
        fn on_extended<W: Word>(field: &Extended<W>) -> W {
            Runs::find(field).cells()
        }
        CellSet(map_word!(&self.0, grid => match grid {
            Grid::Basic(planes) => Runs::find(planes).cells(),
            Grid::Extended(field) => on_extended(field),
        }))
    }

    /// The top left cell of each 2×2 square, if its [`specials`](Self::specials) make those match.
    pub fn squares(&self) -> CellSet {
        CellSet(map_field!(&self.0, field => Runs::find(field).squares))
    }

    /// The runs across in cell order, and then the runs down.
    ///
    /// ```
    /// let board: match3_core::Board = "AAABBB/CDECDE/DECDEC".parse()?;
    /// assert_eq!(board.runs().iter().map(|run| run.length()).collect::<Vec<_>>(), [3, 3]);
    /// # Ok::<(), match3_core::ParseBoardError>(())
    /// ```
    pub fn runs(&self) -> alloc::vec::Vec<Run> {
        with_field!(&self.0, field => Runs::find(field).list(field.colours()).collect())
    }

    /// The swaps that make a match or set off specials, on a board that holds no match.
    ///
    /// ```
    /// let board: match3_core::Board = "ABC/BCA/CAB".parse()?;
    /// assert!(board.legal_swaps().is_empty());
    /// # Ok::<(), match3_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn legal_swaps(&self) -> Swaps {
        Swaps(map_field!(&self.0, field => SwapSet::find(field)))
    }

    /// The specials that a tap would fire.
    #[inline]
    pub fn legal_taps(&self) -> CellSet {
        CellSet(map_field!(&self.0, field => {
            field.specials(field.table().fired_by(Spark::Tap)) & !field.covers()
        }))
    }

    /// Checks that two pieces can change places, whether or not that would make a run.
    pub(crate) fn check_movable(&self, swap: Swap) -> Result<(), ActionError> {
        let (from, to) = (swap.from(), swap.to());
        let tiles = [(from, self.tile_at(from)?), (to, self.tile_at(to)?)];
        if !from.is_adjacent_to(to) {
            return Err(ActionError::NotAdjacent { swap });
        }
        if self.walls().contains(&(from.min(to), from.max(to))) {
            return Err(ActionError::Wall { swap });
        }
        tiles.into_iter().try_for_each(|(cell, tile)| {
            let holder = if tile.pinned { tile.over() } else { tile.inside() };
            match (tile, holder) {
                _ if tile.is_movable() => Ok(()),
                (Tile { locked: true, .. }, _) => Err(ActionError::Locked { cell }),
                (Tile { crate_layers: 1.., .. }, _) => Err(ActionError::Crate { cell }),
                (_, Some(Placed { name, .. })) => Err(ActionError::Fixed { cell, name }),
                (_, None) => Err(ActionError::Empty { cell }),
            }
        })
    }

    /// Whether a countdown is at zero.
    #[inline(always)]
    pub(crate) fn countdown_has_ended(&self) -> bool {
        with_field!(&self.0, field => field.extended().is_some_and(Extended::countdown_has_ended))
    }

    /// Each cell of an element that counts down, with its counter.
    pub(crate) fn countdowns(&self) -> impl Iterator<Item = (Cell, u8)> {
        let counts_down = |it: &&Element| it.after_move() == Some(crate::AfterMove::CountsDown);
        self.elements().iter().filter(counts_down).flat_map(|element| {
            self.cells_with(element.name)
                .iter()
                .filter_map(|cell| Some((cell, self.tile(cell)?.lying(element.place)?.counter?)))
        })
    }
}
