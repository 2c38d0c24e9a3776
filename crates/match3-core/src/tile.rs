use crate::{Name, Piece, Place, Placed};

/// Everything in one cell of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub(crate) piece: Option<Piece>,
    pub(crate) locked: bool,
    pub(crate) crate_layers: u8,
    pub(crate) jelly_layers: u8,
    pub(crate) exit: bool,
    /// By [`Place`], without crates, jelly and locks.
    pub(crate) elements: [Option<Placed>; 3],
    /// Whether a fixed element lies over it.
    pub(crate) pinned: bool,
}

impl Tile {
    /// The most layers that a crate or a cell's jelly can have.
    pub const MAX_LAYERS: u8 = 7;

    /// The piece, unless the cell is empty or holds a crate or a fixed element.
    pub const fn piece(self) -> Option<Piece> {
        self.piece
    }

    /// Whether its gem is locked in place.
    pub const fn is_locked(self) -> bool {
        self.locked
    }

    /// Whether it holds a piece that a player can pick up to swap.
    ///
    /// ```
    /// let board: match3_core::Board = "AB!1/BCA/CAB".parse()?;
    /// let top_row = board.tiles().filter(|(cell, _)| cell.row() == 0);
    /// assert!(top_row.map(|(_, tile)| tile.is_movable()).eq([true, false, false]));
    /// # Ok::<(), match3_core::ParseBoardError>(())
    /// ```
    pub const fn is_movable(self) -> bool {
        self.piece.is_some() && !self.locked && !self.pinned
    }

    /// How many hits its crate can still take; 0 if it has none.
    pub const fn crate_layers(self) -> u8 {
        self.crate_layers
    }

    /// How many layers of jelly lie under it.
    pub const fn jelly_layers(self) -> u8 {
        self.jelly_layers
    }

    /// Whether an item that comes to rest here is delivered.
    pub const fn is_exit(self) -> bool {
        self.exit
    }

    /// What lies under its gem: jelly, or another element.
    pub fn under(self) -> Option<Placed> {
        self.element(Place::Under, Name::JELLY, self.jelly_layers)
    }

    /// What it holds in place of a gem: a crate, or another element, fixed or falling.
    pub fn inside(self) -> Option<Placed> {
        self.element(Place::In, Name::CRATE, self.crate_layers)
    }

    /// What lies over it: a lock, or another element.
    pub fn over(self) -> Option<Placed> {
        self.element(Place::Over, Name::LOCK, self.locked.into())
    }

    /// All that is [`under`](Self::under), [`inside`](Self::inside) and [`over`](Self::over) it,
    /// in that order.
    ///
    /// ```
    /// let board: match3_core::Board = "A!~BC/BCA/CAB".parse()?;
    /// let tile = board.tile("a1".parse()?).unwrap();
    /// assert!(tile.elements().map(|element| element.name()).eq(["jelly", "lock"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn elements(self) -> impl Iterator<Item = Placed> {
        [self.under(), self.inside(), self.over()].into_iter().flatten()
    }

    pub(crate) fn lying(self, place: Place) -> Option<Placed> {
        match place {
            Place::Under => self.under(),
            Place::In => self.inside(),
            Place::Over => self.over(),
        }
    }

    fn element(self, place: Place, basic: Name, layers: u8) -> Option<Placed> {
        let basic = (layers > 0).then(|| Placed::new(basic).with_layers(layers));
        basic.or(self.elements[place as usize])
    }
}
