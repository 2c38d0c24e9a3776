//! One wave, up to the settling.

use std::collections::BTreeSet;

use match3_core::{Blast, Cell, Count, GoalKind, Name, Pairing, Piece, Place, Reaction, Swap};

use crate::earning::{Group, groups};
use crate::firing::Firing;
use crate::goals::{Goals, goal_for};
use crate::kit::answers_to;
use crate::{Content, Grid, Kit, Match, Obstacle};

/// What starts a wave, besides its matches.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Trigger {
    /// The pieces have already changed places.
    Swap(Swap),
    Tap(Cell),
    /// These cells are struck, for no points.
    Hit(Vec<Cell>),
    Blast(Cell, Blast),
    Falling,
}

/// What one wave did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wave {
    /// Its runs and squares.
    pub matches: Vec<Match>,
    /// What its swap did as a pair.
    pub pair: Option<Pairing>,
    /// Its blasts with their middles, in the order of firing.
    pub blasts: Vec<(Cell, Blast)>,
    /// Where its lines were stopped.
    pub stops: BTreeSet<Cell>,
    /// Where its flights began and ended, in order.
    pub flights: Vec<(Cell, Cell)>,
    /// The rank of each flight's target.
    pub flight_ranks: Vec<usize>,
    /// The kinds of the specials that fired or were used up, but for primed ones.
    pub spent: Vec<Name>,
    /// The gems that it cleared, in cell order.
    pub cleared: Vec<(Cell, Piece)>,
    /// The elements that it hit, by kind and then by cell, with the layers that each has left.
    pub hit: Vec<(Name, Cell, Option<u8>)>,
    /// The kind of each element that it laid, released or turned another into.
    pub placed: Vec<Name>,
    /// The specials that its matches earned, in cell order.
    pub earned: Vec<(Cell, Piece)>,
    /// How many gems were matched or struck, and stayed because they were sheltered.
    pub sheltered: usize,
    /// Its points.
    pub points: u64,
}

impl Wave {
    /// How much it counts toward a goal. Items are delivered after it, and are not counted.
    pub fn toward(&self, goal: GoalKind, kit: &Kit) -> u64 {
        let called = |name| move |&kind: &Name| answers_to(kit.special(kind), name);
        let count = match goal {
            GoalKind::Score => return self.points,
            GoalKind::Items => 0,
            GoalKind::Pairs => self.pair.iter().count(),
            GoalKind::Collect(colour) => {
                self.cleared.iter().filter(|(_, gem)| gem.colour() == Some(colour)).count()
            }
            GoalKind::Made(name) => {
                self.earned.iter().filter_map(|(_, gem)| gem.special()).filter(called(name)).count()
            }
            GoalKind::Fired(name) => self.spent.iter().copied().filter(called(name)).count(),
            _ => {
                let name =
                    kit.names().find(|&it| goal_for(it) == goal).expect("it is an element's");
                let hits = self.hit.iter().filter(|hit| hit.0 == name);
                match kit.element(name).counts() {
                    Count::Gone => hits.filter(|hit| hit.2 == Some(0)).count(),
                    Count::Hits => hits.count(),
                    _ => self.placed.iter().filter(|&&it| it == name).count(),
                }
            }
        };
        count as u64
    }

    /// Plays steps 1 to 7. `earns` is whether matches earn specials, and `primes` whether there can
    /// be another wave.
    pub(crate) fn play(
        grid: &mut Grid,
        goals: &Goals,
        trigger: &Trigger,
        matches: Vec<Match>,
        (earns, primes): (bool, bool),
    ) -> Self {
        let mut wave = Self { matches: matches.clone(), ..Self::default() };
        let Firing { hits, mut areas, fired, .. } = Firing::run(grid, goals, &mut wave, trigger);
        let groups = groups(&matches);
        areas.extend(groups.iter().map(Group::cells));
        let (carried, hit, gems) = (carried(grid, &areas), hits.elements(grid), hits.gems(grid));
        let reached = grid.cells().filter(|&cell| hits.reaches(cell) && grid[cell].gem().is_some());
        wave.sheltered = reached.count() - gems.len();

        wave.clear(grid, &hit, &gems);
        wave.transform(grid, &hit);
        wave.lay(grid, carried);
        for &(cell, gem) in wave.cleared.iter().filter(|(cell, _)| primes && fired.contains(cell)) {
            let name = gem.special().expect("it has fired");
            if grid.kit.special(name).fires_twice() && gem != Piece::Primed(name) {
                grid[cell].content = Content::Piece(Piece::Primed(name));
            }
        }
        if earns {
            wave.earn(grid, &groups, trigger);
        }
        wave.release(grid, &hit);
        wave
    }

    fn clear(&mut self, grid: &mut Grid, hit: &[(Cell, Obstacle)], gems: &[Cell]) {
        // Covers first, since one that goes may take what it covers with it.
        let mut in_turn = hit.to_vec();
        in_turn.sort_by_key(|(_, it)| grid.kit.element(it.name).lies() != Place::Over);
        for (cell, element) in in_turn {
            match element.layers.map(|layers| layers - 1) {
                Some(0) => grid.take(cell, element.name),
                layers => grid.put(cell, Obstacle { layers, ..element }),
            }
        }
        self.hit =
            hit.iter().map(|(cell, it)| (it.name, *cell, it.layers.map(|n| n - 1))).collect();
        for &cell in gems {
            self.cleared.push((cell, grid[cell].gem().expect("it holds a gem")));
            grid.clear(cell);
        }
    }

    fn transform(&mut self, grid: &mut Grid, hit: &[(Cell, Obstacle)]) {
        let kit = grid.kit.clone();
        for &(cell, element) in hit {
            let becomes = |it| if let Reaction::Becomes(name) = it { Some(name) } else { None };
            let Some(name) = reactions(&kit, element).filter_map(becomes).last() else { continue };
            if kit.element(name).lies() != Place::Over || grid[cell].content != Content::Empty {
                grid.put(cell, kit.fresh(name));
                self.placed.push(name);
            }
        }
    }

    fn lay(&mut self, grid: &mut Grid, carried: BTreeSet<(Name, Cell)>) {
        for (name, cell) in carried {
            if grid[cell].under.is_none() && !grid[cell].is_blocked() {
                grid.bring(cell, name);
                self.placed.push(name);
            }
        }
    }

    fn earn(&mut self, grid: &mut Grid, groups: &[Group], trigger: &Trigger) {
        let swapped = match *trigger {
            Trigger::Swap(swap) => vec![swap.from(), swap.to()],
            _ => Vec::new(),
        };
        let prize = |group: &Group| {
            group.prize(grid.kit.specials(), &swapped, |cell| grid[cell].content == Content::Empty)
        };
        self.earned = groups.iter().filter_map(prize).collect();
        self.earned.sort_by_key(|&(cell, _)| cell);
        for &(cell, gem) in &self.earned {
            grid[cell].content = Content::Piece(gem);
        }
    }

    fn release(&mut self, grid: &mut Grid, hit: &[(Cell, Obstacle)]) {
        for &(cell, element) in hit {
            for reaction in reactions(&grid.kit, element) {
                if let Reaction::Releases { count, name, .. } = reaction {
                    self.placed.extend(vec![name; grid.release(cell, count, name)]);
                }
            }
        }
    }
}

/// What an element does on being hit: `when_hit`, and `when_gone` if that was its last layer.
pub(crate) fn reactions(kit: &Kit, element: Obstacle) -> impl Iterator<Item = Reaction> + use<> {
    let kind = kit.element(element.name);
    kind.when_hit().chain(kind.when_gone().filter(move |_| element.layers == Some(1)))
}

/// Each carried kind with each cell that these groups and blasts carry it to.
fn carried(grid: &Grid, areas: &[BTreeSet<Cell>]) -> BTreeSet<(Name, Cell)> {
    let mut carried = BTreeSet::new();
    for area in areas {
        let under = area.iter().filter_map(|&cell| Some(grid[cell].under?.name));
        for name in under.filter(|&it| grid.kit.element(it).is_carried()).collect::<BTreeSet<_>>() {
            carried.extend(area.iter().map(|&cell| (name, cell)));
        }
    }
    carried
}
