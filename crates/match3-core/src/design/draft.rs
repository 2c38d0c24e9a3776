//! From a seed to a level that has not been played yet.

mod laying;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_core::Generator;

use super::canvas::{Canvas, Symmetry};
use super::ingredient::{INGREDIENTS, Ingredient, Way};
use super::outline::Outline;
use super::{MOVES, Recipe};
use crate::{Colour, GoalKind, Level, Palette, Placed};
use laying::Table;

/// A weight says how much of each ingredient is laid, from 0 to this.
pub(super) const MOST_WEIGHT: u32 = 8;

/// What the layouts so far say about the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Lean {
    Easier,
    Even,
    Harder,
}

/// An idea for a level, which can be drawn at any weight.
#[derive(Debug, Clone, Copy)]
pub(super) struct Draft {
    seed: u64,
    lean: Lean,
    /// Whether its board is cut to two outlines at once.
    is_ornate: bool,
}

impl Draft {
    pub fn new(seed: u64, lean: Lean, is_ornate: bool) -> Self {
        Self { seed, lean, is_ornate }
    }

    /// The level at its highest move limit, if it all fits and is sound.
    pub fn level(&self, recipe: &Recipe, weight: u32, others: &[Level]) -> Option<Level> {
        let generator = &mut Generator::new(self.seed);
        let ingredients = ingredients(recipe, generator);
        let can_slant = ingredients.iter().all(|ingredient| !ingredient.way.comes_in_pairs());
        let symmetry = match generator.below(16) {
            side @ (0 | 1) if can_slant => Symmetry::Slant { is_flipped: side == 1 },
            _ => Symmetry::Mirror,
        };
        let outlines = [(); 2].map(|()| Outline::choose(symmetry != Symmetry::Mirror, generator));
        let outlines = &outlines[..1 + usize::from(self.is_ornate)];
        let shorter_side = u32::from(recipe.size.0.min(recipe.size.1));
        let cut = (shorter_side + generator.below(4)) / 4;
        let canvas = Canvas::cut(recipe.size, symmetry, outlines, cut as i32)?;
        let colours = self.colours(canvas.cells().len(), generator);

        let mut table = Table::new(canvas, weight, colours, &ingredients);
        let mut nouns: Vec<_> = outlines.iter().filter_map(|outline| outline.noun).collect();
        for (stream, ingredient) in (1..).zip(&ingredients) {
            nouns.extend(table.lay(ingredient, &mut Generator::with_stream(self.seed, stream))?);
        }
        let mut level = table.finish()?.palette(Palette::new(colours).ok()?);
        if self.lean == Lean::Harder && generator.below(2) == 0 {
            let colour = Colour::from_index(generator.below(colours.into()) as u8)?;
            level = level.goal(GoalKind::Collect(colour), 20 + 10 * weight);
        }
        let name = name(&ingredients, &nouns, others, generator);
        level.name(&name).moves(*MOVES.end()).build().ok()
    }

    /// Each further colour makes matches, and so cascades and specials, much rarer.
    fn colours(&self, cells: usize, generator: &mut Generator) -> u8 {
        let usual = if cells < 40 { 4 } else { 5 + u8::from(cells > 130) };
        match (self.lean, generator.below(4)) {
            (Lean::Easier, 1..) => (usual - 1).max(4),
            (Lean::Harder, 1..) => usual + 1,
            (Lean::Even, 0) if cells > 64 => usual + 1,
            _ => usual,
        }
    }
}

/// Those of the recipe, and what they need to have a goal.
fn ingredients(recipe: &Recipe, generator: &mut Generator) -> Vec<&'static Ingredient> {
    const BASICS: [Way; 4] = [Way::Jelly, Way::Crates, Way::Locks, Way::Items];
    let added = match recipe.ingredients[..] {
        [] => [(); 2].map(|()| generator.choose(&BASICS).copied()),
        [only] if only.way == Way::Portals => [Some(Way::Items), None],
        _ => [None; 2],
    };
    let is_used =
        |it: &&Ingredient| recipe.ingredients.contains(it) || added.contains(&Some(it.way));
    INGREDIENTS.iter().filter(is_used).collect()
}

fn name(
    ingredients: &[&Ingredient],
    nouns: &[&str],
    others: &[Level],
    generator: &mut Generator,
) -> String {
    let adjectives = ingredients.iter().flat_map(|ingredient| ingredient.adjectives);
    let nouns = if nouns.is_empty() { &["field"] } else { nouns };
    let mut names: Vec<String> =
        adjectives.flat_map(|it| nouns.iter().map(move |noun| format!("{it} {noun}"))).collect();
    generator.shuffle(&mut names);
    let is_new = |name: &&String| others.iter().all(|other| other.name() != *name);
    names.iter().find(is_new).or(names.first()).map(ToString::to_string).unwrap_or_default()
}

/// Whether two levels have the same holes and elements in most of the cells where either has any.
pub(super) fn are_alike(a: &Level, b: &Level) -> bool {
    let look = |level: &Level, cell| {
        let tile = level.board().tile(cell)?;
        let names = [tile.under(), tile.inside(), tile.over()].map(|it| it.map(Placed::name));
        Some((names, level.board().items().contains(cell)))
    };
    let (width, height) = (a.board().width(), a.board().height());
    let cells = (0..width).flat_map(|x| (0..height).map(move |y| crate::Cell::new(x, y)));
    let (plain, mut same, mut different) = (Some(([None; 3], false)), 0, 0);
    for (a, b) in cells.map(|cell| (look(a, cell), look(b, cell))) {
        same += u32::from(a == b && a != plain);
        different += u32::from(a != b);
    }
    same >= different
}
