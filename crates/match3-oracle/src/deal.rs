//! Drawing colours, dealing and shuffling.

use std::collections::VecDeque;
use std::rc::Rc;

use match3_core::{Cell, Colour, Generator, Piece};

use crate::{Content, Grid, Kit, Square};

const DEALS: usize = 1000;
const SHUFFLES: usize = 50;

/// Where new gems come from.
#[derive(Debug, Clone)]
pub struct Supply {
    /// Stream 0 of the game's seed.
    pub generator: Generator,
    /// How often each colour comes, from `A` on.
    pub weights: Vec<u32>,
    /// For each column from the left, the scripted gems that it has left.
    pub script: Vec<VecDeque<Colour>>,
}

impl Supply {
    /// A supply with no script.
    pub fn new(seed: u64, weights: &[u32]) -> Self {
        Self { generator: Generator::new(seed), weights: weights.into(), script: Vec::new() }
    }

    /// The colour of the next gem to enter a column.
    pub fn new_colour(&mut self, column: u8) -> Colour {
        let scripted = self.script.get_mut(usize::from(column)).and_then(VecDeque::pop_front);
        scripted.unwrap_or_else(|| self.draw(|_| true))
    }

    /// A plain gem for a source.
    pub fn new_gem(&mut self, source: Cell) -> Square {
        Square::of(Content::Piece(Piece::Gem(self.new_colour(source.column()))))
    }

    /// Draws among the wanted colours, or among all if none of those can come.
    fn draw(&mut self, wanted: impl Fn(Colour) -> bool) -> Colour {
        let all = || Colour::all().zip(&self.weights).filter(|&(_, &weight)| weight > 0);
        let any_wanted = all().any(|(colour, _)| wanted(colour));
        let among = || all().filter(|&(colour, _)| !any_wanted || wanted(colour));
        let mut ticket = self.generator.below(among().map(|(_, weight)| weight).sum());
        for (colour, &weight) in among() {
            if ticket < weight {
                return colour;
            }
            ticket -= weight;
        }
        unreachable!("a ticket is less than the sum of the weights")
    }
}

impl Grid {
    /// Whether a colour would complete no match here, even if no gem were covered.
    fn suits(&self, cell: Cell, colour: Colour) -> bool {
        !self.completes_match(cell, |other| self[other].colour() == Some(colour))
    }

    /// Gives each unpainted gem a colour.
    pub(crate) fn paint(&mut self, supply: &mut Supply) {
        for cell in self.cells() {
            if let Content::Unpainted(kind) = self[cell].content {
                let colour = supply.draw(|colour| self.suits(cell, colour));
                self[cell].content = Content::Piece(self.kit.gem(kind, colour));
            }
        }
    }

    /// The first painting that is playable, or else the first that has no match.
    pub(crate) fn deal(&self, supply: &mut Supply) -> Option<Self> {
        let mut first_without_match = None;
        for _ in 0..DEALS {
            let mut grid = self.clone();
            grid.paint(supply);
            if grid.matches().is_empty() {
                if grid.has_swap() {
                    return Some(grid);
                }
                first_without_match.get_or_insert(grid);
            }
        }
        first_without_match
    }

    /// A rectangle of plain gems that has no match and has a move.
    pub fn rectangle(width: u8, height: u8, kit: &Rc<Kit>, supply: &mut Supply) -> Self {
        loop {
            let mut grid = Self::filled(width, height, Content::Unpainted(None), kit.clone());
            grid.paint(supply);
            if grid.is_playable() {
                return grid;
            }
        }
    }

    /// The board shuffled, or else dealt. If neither gives a move, the supply is left as it was.
    pub fn shuffled(&self, supply: &mut Supply) -> Option<Self> {
        let before = supply.clone();
        let lifted = self.cells_where(|square| square.gem().is_some() && square.over.is_none());
        let renewed = (0..SHUFFLES)
            .find_map(|_| self.shuffle_once(&lifted, &mut supply.generator))
            .or_else(|| self.unpainted(&lifted).deal(supply).filter(Self::has_swap));
        if renewed.is_none() {
            *supply = before;
        }
        renewed
    }

    fn shuffle_once(&self, lifted: &[Cell], generator: &mut Generator) -> Option<Self> {
        let mut grid = self.clone();
        let mut gems: Vec<Piece> = lifted.iter().filter_map(|&cell| self[cell].gem()).collect();
        lifted.iter().for_each(|&cell| grid.clear(cell));
        generator.shuffle(&mut gems);
        for (nth, &cell) in lifted.iter().enumerate() {
            let fits = |gem: &Piece| gem.colour().is_none_or(|c| grid.suits(cell, c));
            let found = nth + gems[nth..].iter().position(fits)?;
            gems.swap(nth, found);
            grid[cell].content = Content::Piece(gems[nth]);
        }
        grid.is_playable().then_some(grid)
    }

    fn unpainted(&self, cells: &[Cell]) -> Self {
        let mut grid = self.clone();
        for &cell in cells.iter().filter(|&&cell| self[cell].colour().is_some()) {
            grid[cell].content = Content::Unpainted(self[cell].special());
        }
        grid
    }
}
