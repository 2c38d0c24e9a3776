use alloc::string::String;
use alloc::vec::Vec;

use crate::board::text::clauses::Furniture;
use crate::{
    Boosters, Cell, Colour, DropRule, Element, GoalKind, Level, LevelError, LevelFault, Palette,
    SpecialSet,
};

/// A level that has not been checked yet. [`Level::builder`] begins one.
#[derive(Debug, Clone)]
#[must_use]
pub struct LevelBuilder {
    pub(super) name: String,
    pub(super) board: String,
    pub(super) furniture: Furniture,
    pub(super) jelly: Option<String>,
    pub(super) exits: Option<Vec<u8>>,
    pub(super) exit_cells: Option<Vec<Cell>>,
    pub(super) palette: Palette,
    pub(super) specials: bool,
    pub(super) moves: u32,
    pub(super) seconds: Option<u32>,
    pub(super) seed: Option<u64>,
    /// `None` asks for all that there is.
    pub(super) goals: Vec<(GoalKind, Option<u32>)>,
    pub(super) drops: Vec<DropRule>,
    pub(super) star_scores: [u64; 2],
    pub(super) script: Vec<(u8, Vec<Colour>)>,
    pub(super) boosters: Boosters,
    /// Whether a reader has left out something of the board that it could not read.
    pub(super) is_mended: bool,
}

impl LevelBuilder {
    pub(super) fn new(board: &str) -> Self {
        Self {
            name: String::new(),
            board: board.into(),
            furniture: Furniture::default(),
            jelly: None,
            exits: None,
            exit_cells: None,
            seconds: None,
            seed: None,
            drops: Vec::new(),
            is_mended: false,
            palette: Palette::first(5),
            specials: true,
            moves: 25,
            goals: Vec::new(),
            star_scores: [0, 0],
            script: Vec::new(),
            boosters: Boosters::default(),
        }
    }

    /// Its name. The default is none.
    pub fn name(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Its move limit. The default is 25.
    pub fn moves(self, moves: u32) -> Self {
        Self { moves, seconds: None, ..self }
    }

    /// A clock of so many seconds, in place of a move limit.
    pub fn seconds(self, seconds: u32) -> Self {
        Self { seconds: Some(seconds), ..self }
    }

    /// The seed of every game of it, whatever seed the game is given, as for a tutorial.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The colours of its random and new gems. The default is five.
    pub fn palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    /// Whether long and crossing runs make special gems. By default they do.
    pub fn specials(self, specials: bool) -> Self {
        Self { specials, ..self }
    }

    /// Its specials, in place of the classic ones.
    pub fn special_set(mut self, set: SpecialSet) -> Self {
        self.furniture.specials = set;
        self
    }

    /// Defines an element. A preset needs this only if it is changed.
    pub fn element(mut self, element: Element) -> Self {
        self.furniture.elements.push(element);
        self
    }

    /// The cells where new pieces enter. By default, the first of each line of fall.
    pub fn sources(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.furniture.terrain.sources = Some(cells.into_iter().collect());
        self
    }

    /// Adds a portal: a piece that would leave one cell arrives in another.
    pub fn portal(mut self, from: Cell, to: Cell) -> Self {
        self.furniture.terrain.portals.push((from, to));
        self
    }

    /// Adds a wall between two cells that share an edge.
    pub fn wall(mut self, a: Cell, b: Cell) -> Self {
        self.furniture.terrain.walls.push((a, b));
        self
    }

    /// Adds a conveyor that runs straight from each of these cells to the next, and from its end
    /// carries back to its start.
    pub fn conveyor(mut self, corners: impl IntoIterator<Item = Cell>) -> Self {
        self.furniture.terrain.conveyors.push(corners.into_iter().collect());
        self
    }

    /// Which way pieces fall: `up`, `down`, `left`, `right`, or drawn like the board in `v`, `^`,
    /// `<` and `>`. The default is down.
    pub fn gravity(mut self, gravity: &str) -> Self {
        self.furniture.gravity = Some(gravity.into());
        self
    }

    /// Adds a rule by which something enters during play.
    pub fn drop(mut self, rule: DropRule) -> Self {
        self.drops.push(rule);
        self
    }

    /// Jelly, drawn like the board: a digit for so many layers, and `.` or `#` for none.
    pub fn jelly(self, drawing: &str) -> Self {
        Self { jelly: Some(drawing.into()), ..self }
    }

    /// The columns, from 0, whose lowest cell is an exit. By default every column's is.
    pub fn exits(self, columns: impl IntoIterator<Item = u8>) -> Self {
        Self { exits: Some(columns.into_iter().collect()), ..self }
    }

    /// Cells that are exits, in place of the usual ones and beside any [`exits`](Self::exits).
    pub fn exit_cells(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { exit_cells: Some(cells.into_iter().collect()), ..self }
    }

    /// Adds a goal of so many.
    pub fn goal(mut self, kind: GoalKind, target: u32) -> Self {
        self.goals.push((kind, Some(target)));
        self
    }

    /// Adds a goal of all the jelly, all the crates, all the items or all of an element.
    pub fn goal_all(mut self, kind: GoalKind) -> Self {
        self.goals.push((kind, None));
        self
    }

    /// The scores that earn the second and the third star. By default every win earns three.
    pub fn star_scores(self, two: u64, three: u64) -> Self {
        Self { star_scores: [two, three], ..self }
    }

    /// Adds to the gems that enter a column, from 0, before any random ones do.
    pub fn refill(mut self, column: u8, gems: impl IntoIterator<Item = Colour>) -> Self {
        self.script.push((column, gems.into_iter().take(Level::MAX_SCRIPTED_GEMS + 1).collect()));
        self
    }

    /// The boosters that the player gets. The default is none.
    pub fn boosters(self, boosters: Boosters) -> Self {
        Self { boosters, ..self }
    }

    /// Checks the level.
    ///
    /// # Errors
    /// The first thing that is wrong with it, a goal that cannot be met included.
    /// [`LevelError::all`] has the others too.
    pub fn build(self) -> Result<Level, LevelError> {
        self.check().map_err(|flaws| {
            let errors = flaws.into_iter().map(|(_, fault)| LevelError::new(fault, None));
            LevelError::of(errors).unwrap_or_else(|| LevelError::new(LevelFault::NoGoal, None))
        })
    }
}
