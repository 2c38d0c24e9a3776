//! Steps 1 and 2 of a wave: specials, pairs and elements fire.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use match3_core::{Blast, Cell, Colour, Name, Pairing, Piece, Reaction, Spark, Strike, Swap};

use crate::blast::Area;
use crate::flight::target;
use crate::goals::Goals;
use crate::hits::Hits;
use crate::wave::{Trigger, reactions};
use crate::{Content, Grid, Wave};

/// The blasts of one wave. Nothing leaves the board while they go off.
pub(crate) struct Firing<'a> {
    grid: &'a mut Grid,
    goals: &'a Goals,
    wave: &'a mut Wave,
    pub hits: Hits,
    /// The cells of each blast.
    pub areas: Vec<BTreeSet<Cell>>,
    /// The specials that have fired.
    pub fired: BTreeSet<Cell>,
    /// The specials that a pair has used up.
    used_up: BTreeSet<Cell>,
    /// The specials that fire whatever hits them: primed, tapped, swapped or turned.
    lit: BTreeSet<Cell>,
    /// The swap, if it made no pair.
    swap: Option<Swap>,
}

impl<'a> Firing<'a> {
    /// Fires all that this wave sets off, and writes it in the wave's record.
    pub fn run(grid: &'a mut Grid, goals: &'a Goals, wave: &'a mut Wave, by: &Trigger) -> Self {
        let mut firing = Self {
            hits: Hits::new(&wave.matches),
            areas: Vec::new(),
            fired: BTreeSet::new(),
            used_up: BTreeSet::new(),
            lit: grid.primed().into_iter().collect(),
            swap: None,
            grid,
            goals,
            wave,
        };
        match *by {
            Trigger::Swap(swap) => firing.swapped(swap),
            Trigger::Tap(cell) => firing.lit.extend([cell]),
            Trigger::Hit(ref cells) => firing.hits.struck.extend(cells),
            Trigger::Blast(cell, blast) => firing.blast(cell, blast, &[]),
            Trigger::Falling => {}
        }
        let mut reacted = BTreeSet::new();
        while firing.fire_a_special() || firing.fire_an_element(&mut reacted) {}
        firing
    }

    fn swapped(&mut self, swap: Swap) {
        let both = [swap.from(), swap.to()];
        let Some((pairing, first, second)) = self.grid.pair(swap.to(), swap.from()) else {
            self.lit.extend(both.into_iter().filter(|&it| self.grid.is_fired_by(it, Spark::Swap)));
            self.swap = Some(swap);
            return;
        };
        self.wave.pair = Some(pairing);
        let own_colour = self.grid[second].colour();
        let colour = own_colour.unwrap_or_else(|| self.commonest());
        match pairing {
            Pairing::Fires(Strike::Colour) => {
                self.use_up(if own_colour.is_some() {
                    std::slice::from_ref(&first)
                } else {
                    &both
                });
                self.blast(first, Blast::Colour(colour), &both);
            }
            Pairing::Fires(strike) => {
                self.use_up(&both);
                self.strike(swap.to(), strike, None, &both);
            }
            Pairing::Turns => {
                let mut cells = self.turn(colour, second);
                self.lit.extend(cells.iter().chain([&second]));
                cells.extend(both);
                self.use_up(&[first]);
                self.blast(first, Blast::Colour(colour), &cells);
            }
            Pairing::Carries => {
                self.use_up(&both);
                self.blast(swap.to(), Blast::Spot, &both);
                let carried = self.grid[second].special().expect("a special is carried");
                if let Some(cell) = self.fly(swap.to()) {
                    self.strike(cell, self.grid.kit.special(carried).blast(), None, &[cell]);
                }
            }
            _ => panic!("the oracle does not know {pairing:?}"),
        }
    }

    fn use_up(&mut self, cells: &[Cell]) {
        self.used_up.extend(cells);
        self.wave.spent.extend(cells.iter().filter_map(|&cell| self.grid[cell].special()));
    }

    /// Turns a colour's plain gems into specials like this one, and returns their cells.
    fn turn(&mut self, colour: Colour, like: Cell) -> Vec<Cell> {
        let kit = self.grid.kit.clone();
        let like = kit.special(self.grid[like].special().expect("gems turn into a special"));
        let kinds = kit.specials().kinds().iter();
        let family: Vec<_> = kinds
            .filter(|&it| it == like || it.family().is_some_and(|f| like.family() == Some(f)))
            .collect();
        let mut cells = self.grid.cells_where(|square| {
            square.gem() == Some(Piece::Gem(colour)) && square.cover().is_none()
        });
        if family.iter().any(|kind| !kind.is_coloured()) {
            cells.retain(|cell| !self.hits.matched.contains_key(cell));
        }
        for &cell in &cells {
            let kind = family[usize::from(cell.column() + cell.row()) % family.len()];
            self.grid[cell].content = Content::Piece(kind.piece(colour));
        }
        cells
    }

    fn is_due_to_fire(&self, cell: Cell) -> bool {
        let Some(name) = self.grid[cell].special() else { return false };
        let kind = self.grid.kit.special(name);
        let is_set_off = self.lit.contains(&cell)
            || kind.is_fired_by(Spark::Match) && self.hits.matched.contains_key(&cell)
            || kind.is_fired_by(Spark::Hit) && self.hits.struck.contains(&cell);
        is_set_off
            && !self.fired.contains(&cell)
            && !self.used_up.contains(&cell)
            && !self.hits.is_sheltered(self.grid, cell)
    }

    fn fire_a_special(&mut self) -> bool {
        let Some(cell) = self.grid.cells().find(|&it| self.is_due_to_fire(it)) else {
            return false;
        };
        let name = self.grid[cell].special().expect("it is a special");
        self.fired.insert(cell);
        if self.grid[cell].gem() != Some(Piece::Primed(name)) {
            self.wave.spent.push(name);
        }
        let partner = self.swap.filter(|_| self.lit.contains(&cell)).and_then(|swap| {
            self.grid[if cell == swap.to() { swap.from() } else { swap.to() }].colour()
        });
        self.strike(cell, self.grid.kit.special(name).blast(), partner, &[cell]);
        true
    }

    fn fire_an_element(&mut self, reacted: &mut BTreeSet<(Name, Cell)>) -> bool {
        for (cell, element) in self.grid.elements() {
            let strikes: Vec<Strike> = reactions(&self.grid.kit, element)
                .filter_map(|it| if let Reaction::Fires(strike) = it { Some(strike) } else { None })
                .collect();
            if !strikes.is_empty()
                && self.hits.hits_element(self.grid, cell, element)
                && reacted.insert((element.name, cell))
            {
                strikes.into_iter().for_each(|strike| self.strike(cell, strike, None, &[]));
                return true;
            }
        }
        false
    }

    /// `own` are the cells that it hits whatever its shape.
    fn strike(&mut self, from: Cell, strike: Strike, partner: Option<Colour>, own: &[Cell]) {
        match strike {
            Strike::Blast(blast) => self.blast(from, blast, own),
            Strike::Colour => {
                self.blast(from, Blast::Colour(partner.unwrap_or_else(|| self.commonest())), own);
            }
            Strike::Flight { targets, .. } => {
                self.blast(from, Blast::Spot, own);
                for _ in 0..targets {
                    if let Some(cell) = self.fly(from) {
                        self.blast(cell, Blast::Spot, &[]);
                    }
                }
            }
            _ => panic!("the oracle does not know {strike:?}"),
        }
    }

    fn fly(&mut self, from: Cell) -> Option<Cell> {
        let (rank, cell) = target(self.grid, &self.hits, self.goals)?;
        self.wave.flights.push((from, cell));
        self.wave.flight_ranks.push(rank);
        Some(cell)
    }

    fn blast(&mut self, middle: Cell, blast: Blast, own: &[Cell]) {
        let Area { mut cells, stops } = Area::of(self.grid, middle, blast);
        cells.extend(own);
        self.hits.struck.extend(&cells);
        self.areas.push(cells);
        self.wave.blasts.push((middle, blast));
        self.wave.stops.extend(stops);
    }

    fn commonest(&self) -> Colour {
        let count = |colour| self.grid.cells_where(|square| square.colour() == Some(colour)).len();
        let is_taken = |colour| self.wave.blasts.iter().any(|it| it.1 == Blast::Colour(colour));
        Colour::all()
            .filter(|&colour| !is_taken(colour))
            .min_by_key(|&colour| Reverse(count(colour)))
            .unwrap_or(Colour::A)
    }
}

impl Grid {
    pub(crate) fn primed(&self) -> Vec<Cell> {
        self.cells_where(|square| matches!(square.content, Content::Piece(Piece::Primed(_))))
    }
}
