//! From `match3-core`'s boards to grids, and from grids to the text that it reads.

use std::fmt;
use std::rc::Rc;

use match3_core::{Board, Cell, Gravity, Name, Piece, Place, SpecialSet};

use crate::{Content, Features, Grid, Kit, Obstacle, Square};

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let kit = Kit::new(board.elements().iter().cloned(), board.specials().clone());
        Self::read(board, &Rc::new(kit))
    }
}

impl Grid {
    /// A board whose definitions are known to be these.
    pub fn read(board: &Board, kit: &Rc<Kit>) -> Self {
        let mut grid = Self::filled(board.width(), board.height(), Content::Hole, kit.clone());
        grid.cells().for_each(|cell| grid[cell].exit = false);
        for (cell, tile) in board.tiles() {
            let [under, inside, over] =
                [tile.under(), tile.inside(), tile.over()].map(|it| it.map(|it| kit.completed(it)));
            let content = inside.map(Content::Element).or(tile.piece().map(Content::Piece));
            let content = content.unwrap_or(Content::Empty);
            grid[cell] = Square { content, under, over, exit: tile.is_exit() };
            let ours = (grid[cell].piece(), grid[cell].is_loose());
            assert_eq!((tile.piece(), tile.is_movable()), ours, "{cell} of {board}");
        }
        let gravity = board.cells().iter().map(|cell| (cell, board.gravity(cell)));
        grid.features = Rc::new(Features {
            gravity: gravity.filter(|&(_, way)| way != Gravity::Down).collect(),
            portals: board.portals().into(),
            walls: board.walls().into(),
            conveyors: board.conveyors().map(Vec::from).collect(),
            sources: board.has_chosen_sources().then(|| board.sources().iter().collect()),
        });
        grid
    }

    /// One mark or more for each cell, in rows with `/` between them.
    fn drawing(&self, draw: impl Fn(Cell) -> String) -> String {
        let row =
            |row| Vec::from_iter((0..self.width()).map(|it| draw(Cell::new(it, row)))).join(" ");
        Vec::from_iter((0..self.height()).map(row)).join("/")
    }

    fn draw(&self, square: &Square) -> String {
        let mark = |kind: Option<Name>| {
            String::from_iter(kind.and_then(|kind| self.kit.special(kind).symbol()))
        };
        let inside = match square.content {
            Content::Hole => "#".into(),
            Content::Empty => "_".into(),
            Content::Element(element) => self.draw_element(element),
            Content::Unpainted(kind) => format!(".{}", mark(kind)),
            Content::Piece(Piece::Item) => "$".into(),
            Content::Piece(Piece::Primed(kind)) => format!("[{}]", mark(Some(kind))),
            Content::Piece(gem) => {
                String::from_iter(gem.colour().map(|it| it.letter())) + &mark(gem.special())
            }
        };
        let around = [square.over, square.under].into_iter().flatten();
        around.fold(inside, |text, element| text + &self.draw_element(element))
    }

    fn draw_element(&self, element: Obstacle) -> String {
        let (kind, layers) = (self.kit.element(element.name), element.layers.unwrap_or(0));
        let symbol = match (element.name.as_str(), kind.lies()) {
            ("crate", _) => return layers.to_string(),
            ("jelly", _) => return "~".repeat(layers.into()),
            ("lock", _) => return "!".into(),
            (_, Place::In) => String::from_iter(kind.symbol()),
            _ => format!("+{}", String::from_iter(kind.symbol())),
        };
        let values = [
            element.layers.map(|layers| format!("x{layers}")),
            element.counter.map(|counter| counter.to_string()),
            element.colour.map(|colour| colour.to_string()),
        ];
        if element.part != (0, 0) || element == self.kit.fresh(element.name) {
            return symbol;
        }
        format!("{symbol}({})", Vec::from_iter(values.into_iter().flatten()).join(","))
    }

    fn definitions(&self) -> Vec<String> {
        fn define(
            word: &str,
            name: Name,
            keys: impl Iterator<Item = (&'static str, String)>,
        ) -> String {
            let keys = Vec::from_iter(keys.map(|(key, value)| format!("{key} {value}")));
            format!("{word} {name}: {}", keys.join(", "))
        }
        let set = self.kit.specials();
        let mut clauses = Vec::from_iter(
            self.kit.own_elements().map(|it| define("element", it.name(), it.keys())),
        );
        if *set != SpecialSet::classic() {
            clauses.push("specials own".into());
            clauses.extend(set.kinds().iter().map(|it| define("special", it.name(), it.keys())));
            for pair in set.pairs() {
                clauses.push(format!(
                    "pair {} {}: {}",
                    pair.first(),
                    pair.second(),
                    pair.pairing()
                ));
            }
        }
        clauses
    }

    fn feature_clauses(&self) -> Vec<String> {
        let list = |word: &str, cells: &[Cell]| {
            cells.iter().fold(word.to_owned(), |text, cell| format!("{text} {cell}"))
        };
        let arrow = |cell| match self.features.gravity(cell).step() {
            (0, 1) => "v".into(),
            (0, _) => "^".into(),
            (1, _) => ">".into(),
            _ => "<".into(),
        };
        let Features { gravity, portals, walls, conveyors, sources } = &*self.features;
        let exits = self.cells_where(|square| square.exit);
        let mut clauses = Vec::new();
        clauses.extend((!gravity.is_empty()).then(|| format!("gravity {}", self.drawing(arrow))));
        clauses.extend(portals.iter().map(|&(near, far)| list("portal", &[near, far])));
        clauses.extend(walls.iter().map(|&(one, other)| list("wall", &[one, other])));
        clauses.extend(conveyors.iter().map(|cells| list("conveyor", cells)));
        clauses.extend(sources.iter().map(|cells| list("sources", cells)));
        clauses.extend((exits != self.default_exits()).then(|| list("exits", &exits)));
        clauses
    }
}

/// As the drawing of a level, with its clauses.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawing = vec![self.drawing(|cell| self.draw(&self[cell]))];
        f.write_str(&[drawing, self.definitions(), self.feature_clauses()].concat().join("; "))
    }
}

/// The drawing alone, with a `v` after each exit.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.drawing(|it| self.draw(&self[it]) + if self[it].exit { "v" } else { "" }))
    }
}
