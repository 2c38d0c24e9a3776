//! Making a board: empty, dealt, or again with other definitions.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use parlor_core::Generator;

use super::terrain::Terrain;
use crate::definition::kit::Kit;
use crate::kernel::book::Book;
use crate::kernel::deal::{Dealer, Dealt};
use crate::kernel::field::{Extended, Field, Grid};
use crate::kernel::planes::Planes;
use crate::kernel::routes::Routes;
use crate::kernel::stock::Stock;
use crate::kernel::word::Word;
use crate::kernel::{ByWord, map_word, with_field};
use crate::{ActionError, Board, Cell, CellSet, Palette, ParseBoardError, SetupError};

impl Board {
    /// Deals a rectangle of plain gems that has no run and has a move.
    ///
    /// # Errors
    /// Each side must be from 2 to 16, and one at least 3.
    pub fn deal(
        width: u8,
        height: u8,
        palette: &Palette,
        generator: &mut Generator,
    ) -> Result<Self, SetupError> {
        Self::check_size(width, height)?;
        let mut board = Self::rectangle(width, height, &Kit::default());
        board.deal_afresh(&mut Dealer::new(palette, generator));
        Ok(board)
    }

    pub(crate) fn check_size(width: u8, height: u8) -> Result<(), SetupError> {
        let sides_from = |least: u8| least.into()..=Self::MAX_SIDE.into();
        SetupError::check("the board's width", width, sides_from(Self::MIN_SHORT_SIDE))?;
        SetupError::check("the board's height", height, sides_from(Self::MIN_SHORT_SIDE))?;
        SetupError::check("the board's longer side", width.max(height), sides_from(Self::MIN_SIDE))
    }

    /// Becomes a rectangle of plain gems, with the same definitions and no features.
    pub(crate) fn deal_afresh(&mut self, dealer: &mut Dealer<'_>) {
        if *self.terrain() != Terrain::default() {
            *self = Self::rectangle(self.width(), self.height(), self.kit());
        }
        with_field!(&mut self.0, field => {
            let (planes, extras) = field.parts();
            if extras.is_some() && planes.has_holes {
                *self = Self::rectangle(self.width(), self.height(), self.kit());
                return self.deal_afresh(dealer);
            }
            *planes = Planes::new(planes.width, planes.height, [].into_iter());
            if let Some((stock, _)) = extras {
                stock.kinds.fill(Word::NONE);
            }
            // Even on 2×3 with eight colours, about one deal in twenty is playable.
            while dealer.deal(field, field.planes().cells) != Dealt::Playable {}
        });
    }

    pub(crate) fn rectangle(width: u8, height: u8, kit: &Kit) -> Self {
        Self::empty((width, height), &[], kit.clone(), Terrain::default(), &mut Vec::new())
    }

    /// A board with nothing on it, in the lowest tier that holds it. Features that do not fit are
    /// left out, each with an error.
    pub(crate) fn empty(
        (width, height): (u8, u8),
        holes: &[Cell],
        kit: Kit,
        mut terrain: Terrain,
        errors: &mut Vec<ParseBoardError>,
    ) -> Self {
        let (side, holes) = (u32::from(width.max(height)), holes.iter().copied());
        let planes = if side <= u64::SIDE {
            ByWord::Small(Planes::new(width, height, holes))
        } else if side <= u128::SIDE {
            ByWord::Medium(Planes::new(width, height, holes))
        } else {
            ByWord::Large(Planes::new(width, height, holes))
        };
        terrain.fit(CellSet(map_word!(&planes, planes => planes.cells)), errors);
        Self(map_word!(planes, planes => grid(planes, kit, terrain, errors)))
    }

    /// The same board under other definitions, which must cover all that is on it.
    pub(crate) fn with_kit(&self, kit: Kit) -> Result<Self, ActionError> {
        let size = (self.width(), self.height());
        let all = (0..size.0).flat_map(|column| (0..size.1).map(move |row| Cell::new(column, row)));
        let holes: Vec<Cell> = all.filter(|&cell| !self.cells().contains(cell)).collect();
        let terrain =
            Terrain { exits: Some(self.exits().iter().collect()), ..self.terrain().clone() };
        let mut board = Self::empty(size, &holes, kit, terrain, &mut Vec::new());
        for (cell, tile) in self.tiles() {
            tile.piece.map_or(Ok(()), |piece| board.put(cell, piece))?;
            let mut elements = tile.elements().filter(|element| element.part == (0, 0));
            elements.try_for_each(|element| board.place(cell, element))?;
        }
        Ok(board)
    }

    /// Whether format version 1 cannot hold it.
    #[cfg(any(feature = "serde", feature = "toml"))]
    pub(crate) fn needs_version_2(&self) -> bool {
        self.width().min(self.height()) < Self::MIN_SIDE
            || with_field!(&self.0, field => field.extended().is_some())
    }
}

fn grid<W: Word>(
    mut planes: Planes<W>,
    kit: Kit,
    mut terrain: Terrain,
    errors: &mut Vec<ParseBoardError>,
) -> Grid<W> {
    let set_of = |cells: &Option<Vec<Cell>>| Some(planes.set_of(cells.as_ref()?.iter().copied()));
    let (sources, exits) = (set_of(&terrain.sources), set_of(&terrain.exits));
    let mut routes = None;
    let (mut usual_sources, mut usual_exits) = (planes.entries, planes.exits);
    if !terrain.portals.is_empty() || !terrain.gravity.is_empty() {
        match Routes::new(&planes, &terrain) {
            Ok(found) => {
                (usual_sources, usual_exits) = (found.usual_sources, found.usual_exits);
                routes = Some(found);
            }
            Err(cell) => {
                let feature = if terrain.portals.is_empty() { "gravity" } else { "portals" };
                let reason = "is on a loop, where a piece would fall for ever";
                errors.push(ParseBoardError::Feature { feature, cell, reason });
                terrain = Terrain { portals: Vec::new(), gravity: Vec::new(), ..terrain };
            }
        }
    }
    terrain.sources.take_if(|_| sources == Some(usual_sources));
    terrain.exits.take_if(|_| exits == Some(usual_exits));
    (planes.entries, planes.exits) =
        (sources.unwrap_or(usual_sources), exits.unwrap_or(usual_exits));

    if kit.is_basic() && terrain.is_flat() && !(planes.exits & !usual_exits).any() {
        return Grid::Basic(planes);
    }
    match routes.map_or_else(|| Routes::new(&planes, &terrain), Ok) {
        Ok(routes) => {
            let book = Arc::new(Book::new(kit, terrain, routes));
            Grid::Extended(Box::new(Extended { planes, stock: Stock::empty(), book }))
        }
        // What only falls downward has no loop.
        Err(_) => Grid::Basic(planes),
    }
}
