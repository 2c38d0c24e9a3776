//! Laying each ingredient on the board, and giving it a goal.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_core::Generator;

use super::MOST_WEIGHT;
use crate::design::canvas::{Canvas, Figure};
use crate::design::ingredient::{Ingredient, Way};
use crate::{
    AfterMove, Cell, Colour, DropRule, Element, GoalKind, Level, LevelBuilder, Motion, Place,
};

/// The rows at the top that hold nothing fixed, so that there is always room to play.
const OPEN_ROWS: u8 = 2;
/// The per cent of the board that must be plain gems.
const LEAST_FREE: usize = 55;

/// A level on the drawing table.
pub(super) struct Table {
    canvas: Canvas,
    weight: u32,
    colours: u8,
    /// How many ingredients share the board.
    crowd: u32,
    /// `None` asks for all that there is.
    goals: Vec<(GoalKind, Option<u32>)>,
    portals: Vec<(Cell, Cell)>,
    drops: Vec<DropRule>,
}

impl Table {
    pub fn new(canvas: Canvas, weight: u32, colours: u8, ingredients: &[&Ingredient]) -> Self {
        let crowd = ingredients.iter().filter(|it| it.way != Way::Portals).count() as u32;
        let (goals, portals, drops) = Default::default();
        Self { canvas, weight, colours, crowd, goals, portals, drops }
    }

    /// `None` if it does not fit; else the name of the figure that it makes, if it makes one.
    pub fn lay(
        &mut self,
        ingredient: &Ingredient,
        generator: &mut Generator,
    ) -> Option<Option<&'static str>> {
        match ingredient.way {
            Way::Portals => self.portals(generator).map(|()| None),
            Way::Items => self.items(generator).map(|()| None),
            Way::Large => self.blocks(ingredient, generator).map(|()| None),
            Way::Jelly => self.jelly(ingredient, generator).map(Some),
            Way::Crates | Way::Locks => self.basic(ingredient, generator).map(Some),
            Way::Preset | Way::Coloured | Way::Dropped | Way::Struck | Way::Maker => {
                let figure = self.preset(ingredient, generator)?;
                Some((figure.cells.len() > 6).then_some(figure.noun))
            }
        }
    }

    pub fn finish(self) -> Option<LevelBuilder> {
        let cells = self.canvas.cells();
        let free = cells.iter().filter(|&&cell| self.canvas.is_free(cell)).count();
        if free * 100 < cells.len() * LEAST_FREE {
            return None;
        }
        let jelly = self.canvas.drawing(|it| (it.jelly > 0).then(|| it.jelly.to_string()));
        let mut level = Level::builder(&self.canvas.drawing(|it| it.thing.clone())).jelly(&jelly);
        level = self.portals.into_iter().fold(level, |level, (from, to)| level.portal(from, to));
        level = self.drops.into_iter().fold(level, LevelBuilder::drop);
        Some(self.goals.into_iter().fold(level, |level, (kind, target)| match target {
            Some(target) => level.goal(kind, target),
            None => level.goal_all(kind),
        }))
    }

    /// The first goal of a kind stands.
    fn goal(&mut self, kind: GoalKind, target: Option<u32>) {
        if self.goals.iter().all(|goal| goal.0 != kind) {
            self.goals.push((kind, target));
        }
    }

    /// From the first number at the least weight to the second at the most.
    fn between(&self, least: u32, most: u32) -> u32 {
        (least * (MOST_WEIGHT - self.weight) + most * self.weight) / MOST_WEIGHT
    }

    /// How many cells an ingredient gets. Jelly lies under the others, so they do not crowd it much.
    fn amount(&self, Ingredient { share, way, .. }: &Ingredient) -> usize {
        let room = if *way == Way::Jelly { 6 } else { 2 };
        let alone = self.canvas.cells().len() as u32 * self.between(share.0, share.1);
        (alone * (room + 1) / (room + self.crowd)).div_ceil(100).max(2) as usize
    }

    /// The layers of a tier: the most where the figure starts, and one at its edge.
    fn layers(&self, ingredient: &Ingredient, figure: &Figure, tier: u32) -> u32 {
        let most = self.between(1, ingredient.layers + 1).min(ingredient.layers);
        most - tier * most / figure.tiers
    }

    fn figure(&self, it: &Ingredient, is_fixed: bool, generator: &mut Generator) -> Option<Figure> {
        let open_rows = if is_fixed { OPEN_ROWS } else { 1 };
        let is_open = |cell: Cell| {
            let is_a_mouth = self.portals.iter().any(|&(from, to)| cell == from || cell == to);
            self.canvas.is_free(cell) && cell.row() >= open_rows && !(is_fixed && is_a_mouth)
        };
        self.canvas.figure(self.amount(it), &is_open, generator)
    }

    fn jelly(&mut self, it: &Ingredient, generator: &mut Generator) -> Option<&'static str> {
        let is_open = |cell: Cell| !self.canvas[cell].is_sealed;
        let figure = self.canvas.figure(self.amount(it), &is_open, generator)?;
        for &(cell, tier) in &figure.cells {
            self.canvas[cell].jelly = self.layers(it, &figure, tier);
        }
        self.goal(GoalKind::Jelly, None);
        Some(figure.noun)
    }

    fn basic(&mut self, it: &Ingredient, generator: &mut Generator) -> Option<&'static str> {
        let (figure, is_lock) = (self.figure(it, true, generator)?, it.way == Way::Locks);
        for &(cell, tier) in &figure.cells {
            let thing =
                if is_lock { "L".into() } else { self.layers(it, &figure, tier).to_string() };
            self.canvas[cell].thing = Some(thing);
            self.canvas[cell].jelly = is_lock.into();
        }
        self.goal(if is_lock { GoalKind::Jelly } else { GoalKind::Crates }, None);
        Some(figure.noun)
    }

    fn preset(&mut self, it: &Ingredient, generator: &mut Generator) -> Option<Figure> {
        let element = Element::preset(it.name)?;
        let (symbol, name) = (element.symbol()?, element.name());
        let is_fixed = element.moves() == Motion::Fixed && element.lies() != Place::Under;
        let figure = self.figure(it, is_fixed, generator)?;
        let first_colour = generator.below(self.colours.into());
        for &(cell, tier) in &figure.cells {
            let colour =
                Colour::from_index(((first_colour + tier) % u32::from(self.colours)) as u8)?;
            self.canvas[cell].thing = Some(match self.layers(it, &figure, tier) {
                _ if it.way == Way::Coloured => format!("{symbol}({colour})"),
                1 => symbol.into(),
                layers => format!("{symbol}({layers})"),
            });
            self.canvas[cell].is_sealed = element.layers().is_none();
        }
        match (it.way, element.after_move()) {
            (Way::Maker, Some(AfterMove::Makes(made))) => {
                self.goal(GoalKind::Element(made), Some(self.between(2, 10) * 5));
            }
            (Way::Struck, _) => self.goal(GoalKind::Element(name), Some(self.between(2, 10) * 5)),
            _ => self.goal(GoalKind::Element(name), None),
        }
        if it.way == Way::Dropped {
            let rule = DropRule::new(name).with_total(self.between(2, 10)).with_every(2);
            self.drops.push(rule.with_at_most(figure.cells.len() as u32 + 1));
        }
        Some(figure)
    }

    /// Pairs of blocks that mirror each other, with a gap around each.
    fn blocks(&mut self, it: &Ingredient, generator: &mut Generator) -> Option<()> {
        let element = Element::preset(it.name)?;
        let block = |at: Cell| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Cell::new(at.column() + x, at.row() + y))
        };
        let mut corners = self.canvas.cells();
        let width = self.canvas.size().0;
        let is_left = |at: &Cell| 2 * at.column() + 4 < width || 2 * at.column() + 2 == width;
        corners.retain(|at| at.row() >= OPEN_ROWS && is_left(at));
        generator.shuffle(&mut corners);
        let (wanted, mut laid) = (self.amount(it), Vec::<Cell>::new());
        for cells in corners.into_iter().map(block) {
            let is_apart = |cell: &Cell| laid.iter().all(|&other| !cell.is_adjacent_to(other));
            let both = cells.into_iter().flat_map(|cell| [cell, self.canvas.mirrored(cell)]);
            let both: Vec<Cell> = both.collect();
            let fits = both.iter().all(|cell| self.canvas.is_free(*cell) && is_apart(cell));
            if fits && (laid.is_empty() || laid.len() + 4 <= wanted) {
                laid.extend(both);
            }
        }
        for &cell in &laid {
            self.canvas[cell].thing = element.symbol().map(String::from);
        }
        self.goal(GoalKind::Element(element.name()), None);
        (!laid.is_empty()).then_some(())
    }

    /// Items start at the top, above the portals if there are any.
    fn items(&mut self, generator: &mut Generator) -> Option<()> {
        let width = self.canvas.size().0;
        // Every other column, so that each item has gems beside it.
        let mut columns: Vec<u8> = (0..(width - 1) / 2).rev().skip(1).step_by(2).collect();
        generator.shuffle(&mut columns);
        let above_portals = self.portals.iter().map(|(from, _)| from.column());
        if let Some(column) = above_portals.filter(|&column| column < width / 2).max() {
            columns.retain(|other| other.abs_diff(column) > 1);
            columns.insert(0, column);
        }
        let wanted = (self.between(1, 5) * 3 / (2 + self.crowd)).max(1) as usize;
        let has_one_in_the_middle = wanted % 2 == 1 && width % 2 == 1 && self.portals.is_empty();
        columns.truncate(if has_one_in_the_middle { wanted / 2 } else { wanted.div_ceil(2) });
        columns.extend(has_one_in_the_middle.then_some(width / 2));
        for column in columns.into_iter().flat_map(|column| [column, width - 1 - column]) {
            let (top, _) = self.canvas.ends(column)?;
            self.canvas[top].thing = Some("$".into());
        }
        self.goal(GoalKind::Items, None);
        Some(())
    }

    /// The outer columns either cross over halfway down, or go on from the top of the inner ones.
    fn portals(&mut self, generator: &mut Generator) -> Option<()> {
        let (width, height) = self.canvas.size();
        let (lanes, crosses) = (1 + u8::from(width >= 8), generator.below(2) == 0);
        let (first, row) = (generator.below(2) as u8, height / 2 - generator.below(2) as u8);
        for lane in 0..lanes {
            let (from, to) = if crosses {
                let column = first + lane;
                (Cell::new(column, row), Cell::new(width - 1 - column, row + 1))
            } else {
                (self.canvas.ends(lane)?.1, self.canvas.ends(width / 2 - lanes + lane)?.0)
            };
            let other = (self.canvas.mirrored(from), self.canvas.mirrored(to));
            self.portals.extend([(from, to), other]);
        }
        self.portals.iter().all(|&(a, b)| self.canvas.has(a) && self.canvas.has(b)).then_some(())
    }
}
