//! What never changes about an extended board, worked out once and shared by its copies.

use alloc::vec::Vec;

use super::routes::Routes;
use super::table::Table;
use super::word::Word;
use crate::board::terrain::Terrain;
use crate::definition::kit::Kit;
use crate::{AfterMove, Element, Hurt, Motion, Place};

/// Each `u16` has a bit for each kind of element in the kit.
pub(crate) struct Book<W: Word> {
    pub kit: Kit,
    pub terrain: Terrain,
    pub routes: Routes<W>,
    pub table: Table,
    /// Whether pieces enter and fall as they do on a basic board.
    pub falls_straight: bool,
    lying: [u16; 3],
    /// Fixed, and in a cell.
    pub solid: u16,
    /// Fixed, and over a cell.
    pub pinning: u16,
    /// Falling or riding.
    pub moving: u16,
    pub muting: u16,
    pub stopping: u16,
    pub hurtable: u16,
    pub blastable: u16,
    pub firing: u16,
    pub carried: u16,
    pub spreading: u16,
    pub making: u16,
    pub counting_down: u16,
}

impl<W: Word> Book<W> {
    pub fn new(kit: Kit, terrain: Terrain, routes: Routes<W>) -> Self {
        let those = |holds: &dyn Fn(&Element) -> bool| {
            let kinds = (0..).zip(kit.elements()).filter(|(_, element)| holds(element));
            kinds.fold(0, |kinds, (kind, _)| kinds | 1 << kind)
        };
        let lying = [Place::Under, Place::In, Place::Over].map(|at| those(&|it| it.place == at));
        let moving = those(&|it| it.motion != Motion::Fixed);
        Self {
            table: Table::new(kit.specials().kinds(), kit.specials().pairs()),
            falls_straight: Terrain { conveyors: Vec::new(), ..terrain.clone() }.is_flat(),
            lying,
            solid: lying[Place::In as usize] & !moving,
            pinning: lying[Place::Over as usize] & !moving,
            moving,
            muting: those(&|it| !it.gem_matches),
            stopping: those(&|it| it.stops_lines),
            hurtable: those(&Element::can_be_hurt),
            blastable: those(&|it| it.is_hurt_by(Hurt::Blast)),
            firing: those(&|it| it.when_hit.fires.or(it.when_gone.fires).is_some()),
            carried: those(&|it| it.carried),
            spreading: those(&|it| it.after_move == Some(AfterMove::Spreads)),
            making: those(&|it| matches!(it.after_move, Some(AfterMove::Makes(_)))),
            counting_down: those(&|it| it.after_move == Some(AfterMove::CountsDown)),
            kit,
            terrain,
            routes,
        }
    }

    #[inline(always)]
    pub fn lying(&self, place: Place) -> u16 {
        self.lying[place as usize]
    }

    #[inline(always)]
    pub fn element(&self, kind: usize) -> &Element {
        &self.kit.elements()[kind]
    }

    /// The cells of an element whose own cell is this.
    #[inline]
    pub fn body(&self, kind: usize, index: u32) -> W {
        let (columns, rows) = self.element(kind).size();
        if (columns, rows) == (1, 1) {
            return W::bit(index);
        }
        (W::columns(0..columns.into()) & W::rows(0..rows.into())).shift_high(index)
    }
}
