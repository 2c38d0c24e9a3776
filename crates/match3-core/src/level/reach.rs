//! Whether a goal can be met.
//!
//! Each check errs on the level's side: it refuses only a goal that no play could meet, or that a
//! drop could keep waiting for ever.

use alloc::vec::Vec;

use crate::game::puzzle::left_on;
use crate::kernel::field::Field;
use crate::kernel::planes::{self, Planes};
use crate::kernel::runs::Runs;
use crate::kernel::word::{Word, members};
use crate::kernel::{map_field, with_field};
use crate::{
    Cell, CellSet, Colour, Count, DropRule, Element, Goal, GoalKind, Hurt, Level, LevelFault, Name,
    Piece, Place, Tile,
};

/// The goal, with "all" (`None`) counted out, if it can be met. Unless the level `is_sound`, its
/// board is not what was meant, and only the goal itself is checked.
pub(super) fn goal(
    level: &Level,
    kind: GoalKind,
    target: Option<u32>,
    goals: &[(GoalKind, Option<u32>)],
    is_sound: bool,
) -> Result<Goal, LevelFault> {
    let goal = Goal::new(
        kind,
        1,
        target.is_none() && matches!(kind, GoalKind::Element(_)),
        level.board().kit(),
    );
    let can_be_all =
        matches!(kind, GoalKind::Jelly | GoalKind::Crates | GoalKind::Items | GoalKind::Element(_));
    if target == Some(0) || target.is_none() && !can_be_all {
        return Err(LevelFault::GoalNeedsNumber { kind });
    }
    if kind.is_named() && goal.kinds == 0 {
        return Err(LevelFault::GoalNamesNothing { kind });
    }
    let (survey, number) = (Survey { level, kind, goals }, target.unwrap_or(1));
    let target = match kind {
        _ if !is_sound => number,
        GoalKind::Score => number,
        GoalKind::Collect(colour) => survey.collect(colour, number)?,
        GoalKind::Jelly => survey.basic(Name::JELLY, Tile::jelly_layers, target)?,
        GoalKind::Crates => {
            survey.basic(Name::CRATE, |tile| u8::from(tile.crate_layers > 0), target)?
        }
        GoalKind::Items => {
            survey.basic(Name::ITEM, |tile| u8::from(tile.piece == Some(Piece::Item)), target)?
        }
        GoalKind::Element(_) => {
            survey.element(&level.board().elements()[goal.kinds.ilog2() as usize], target)?
        }
        GoalKind::Made(_) | GoalKind::Fired(_) | GoalKind::Pairs => {
            survey.specials(goal.kinds).map(|()| number)?
        }
    };
    Ok(Goal { target, ..goal })
}

/// A level, looked over for one goal.
struct Survey<'a> {
    level: &'a Level,
    kind: GoalKind,
    /// All the level's goals, as they were given.
    goals: &'a [(GoalKind, Option<u32>)],
}

impl Survey<'_> {
    fn unmeetable<T>(&self, reason: &'static str) -> Result<T, LevelFault> {
        Err(LevelFault::Unmeetable { kind: self.kind, reason })
    }

    fn rules(&self, name: Name) -> impl Iterator<Item = &DropRule> {
        self.level.drops.iter().filter(move |rule| rule.what == name)
    }

    /// The elements that can come to be on the board.
    fn possible(&self) -> Vec<&Element> {
        let board = self.level.board();
        let is_given = |it: &&Element| {
            !board.cells_with(it.name).is_empty() || self.rules(it.name).next().is_some()
        };
        let (mut possible, mut next): (Vec<&Element>, _) =
            (board.elements().iter().filter(is_given).collect(), 0);
        while let Some(&maker) = possible.get(next) {
            for product in board.elements().iter().filter(|it| maker.puts(it.name)) {
                if !possible.contains(&product) {
                    possible.push(product);
                }
            }
            next += 1;
        }
        possible
    }

    /// Whether an element that can be on the board spreads, makes, releases or becomes this.
    fn is_produced(&self, name: Name) -> bool {
        self.possible().iter().any(|maker| maker.puts(name))
    }

    /// Checks that "all" is not met while more of this are still to come out of another element.
    /// An element's goal follows the board, so it can wait on the goal for all of that other one.
    fn check_all(&self, name: Name) -> Result<(), LevelFault> {
        let follows_board = matches!(self.kind, GoalKind::Element(_));
        let is_awaited = |it: &Element| self.goals.contains(&(GoalKind::Element(it.name), None));
        let is_left_out = |it: &&Element| {
            it.puts(name)
                && (!follows_board
                    || it.can_go() && it.name != name && !it.makes(name) && !is_awaited(it))
        };
        match self.possible().into_iter().find(is_left_out) {
            Some(maker) => Err(LevelFault::AllLeavesOut { kind: self.kind, maker: maker.name }),
            None => Ok(()),
        }
    }

    /// The target, where the board and the drops with a total have so many.
    fn within(&self, name: Name, available: u32, target: Option<u32>) -> Result<u32, LevelFault> {
        let drops_for_ever = self.rules(name).any(|rule| rule.total.is_none());
        if target.is_none() {
            self.check_all(name)?;
        }
        match target {
            None if drops_for_ever => self.unmeetable("its drop has no `total`, so give a number"),
            None if available == 0 && self.is_produced(name) => {
                self.unmeetable("the board starts with none, so give a number")
            }
            Some(target) if drops_for_ever || self.is_produced(name) => Ok(target),
            _ => match target.unwrap_or(available.max(1)) {
                target if target > available => {
                    Err(LevelFault::NotEnough { kind: self.kind, target, available })
                }
                target => Ok(target),
            },
        }
    }

    /// Jelly, crates or items.
    fn basic(
        &self,
        name: Name,
        amount: fn(Tile) -> u8,
        target: Option<u32>,
    ) -> Result<u32, LevelFault> {
        let amounts =
            || self.level.board().tiles().map(|(cell, tile)| (cell, u32::from(amount(tile))));
        let on_board: u32 = amounts().map(|(_, amount)| amount).sum();
        let to_come: u32 = self.rules(name).filter_map(DropRule::total).sum();
        let target = self.within(name, on_board + to_come, target)?;

        let reached = self.within_reach();
        let beyond = || amounts().filter(|&(cell, amount)| amount > 0 && !reached.contains(cell));
        let lost: u32 = beyond().map(|(_, amount)| amount).sum();
        if target > on_board - lost {
            self.check_entries(name, Some(reached))?;
            // An item that stays for good would hold the drops back.
            if let Some(((cell, _), _)) = beyond().zip(self.rules(name)).next() {
                return Err(LevelFault::NoWayOut { cell });
            }
        }
        match beyond()
            .next()
            .filter(|_| self.within(name, on_board + to_come - lost, Some(target)).is_err())
        {
            Some((cell, _)) if self.kind == GoalKind::Items => Err(LevelFault::NoWayOut { cell }),
            Some((cell, _)) => Err(LevelFault::OutOfReach { kind: self.kind, cell }),
            None => Ok(target),
        }
    }

    /// Checks that each rule that drops this has a source that can open, and none outside `ways_out`.
    fn check_entries(&self, name: Name, ways_out: Option<CellSet>) -> Result<(), LevelFault> {
        let board = self.level.board();
        let stays = |placed: crate::Placed| {
            board
                .element(placed.name)
                .is_some_and(|it| it.motion == crate::Motion::Fixed && !it.can_go())
        };
        let can_open = |&cell: &Cell| {
            board.tile(cell).is_some_and(|it| !it.inside().into_iter().chain(it.over()).any(stays))
        };
        for rule in self.rules(name) {
            let sources =
                || board.sources().iter().filter(|&cell| rule.enters_at(cell)).filter(can_open);
            if sources().next().is_none() && board.conveyors().next().is_none() {
                return self.unmeetable("every source of its drop is blocked for good");
            }
            if let Some(cell) =
                sources().find(|&cell| ways_out.is_some_and(|ways| !ways.contains(cell)))
            {
                return Err(LevelFault::DropHasNoWayOut { cell });
            }
        }
        Ok(())
    }

    fn element(&self, element: &Element, target: Option<u32>) -> Result<u32, LevelFault> {
        let (name, is_endless) = (element.name, element.layers().is_none());
        let to_come = self.rules(name).filter_map(DropRule::total).sum();
        let kind = self.level.board().kit().element(name).unwrap_or(0);
        let left = with_field!(&self.level.board().0, field => left_on(field, kind, to_come));
        let is_given =
            !self.level.board().cells_with(name).is_empty() || self.rules(name).next().is_some();
        let can_be_in_a_run = element.place != Place::In && element.gem_matches;
        let by_matches =
            element.is_hurt_by(Hurt::Beside) || element.is_hurt_by(Hurt::Run) && can_be_in_a_run;
        self.check_entries(name, None)?;
        match element.counts {
            _ if !is_given && !self.is_produced(name) => self.unmeetable("the level has none"),
            Count::Cells if !element.carried && !self.is_produced(name) => {
                self.unmeetable("nothing lays it")
            }
            Count::Cells => self.within(name, left, target),
            _ if !element.can_be_hurt() => {
                self.unmeetable("nothing hurts it; give it `hurt_by`, or `like` a preset")
            }
            _ if !by_matches && !element.is_hurt_by(Hurt::Blast) => {
                self.unmeetable("no run can be on it; use `beside` in its `hurt_by`")
            }
            _ if !by_matches && !self.has_blasts() => {
                self.unmeetable("only blasts hurt it, and the level has none")
            }
            Count::Gone if is_endless => {
                self.unmeetable("its layers are endless; give it `counts = \"hits\"`")
            }
            Count::Hits if is_endless => target
                .map_or_else(|| self.unmeetable("its hits never run out, so give a number"), Ok),
            Count::Gone | Count::Hits => self.within(name, left, target),
        }
    }

    fn specials(&self, kinds: u16) -> Result<(), LevelFault> {
        let set = self.level.board().specials();
        let is_earned =
            |kind: usize| self.level.specials && set.kinds()[kind].earned_by.bits() != 0;
        match self.kind {
            GoalKind::Made(_) if !members(kinds).any(is_earned) => {
                self.unmeetable("no match earns one")
            }
            GoalKind::Fired(_) if !self.has_specials(kinds) => {
                self.unmeetable("the level has none")
            }
            GoalKind::Pairs if set.pairs().is_empty() || !self.has_specials(u16::MAX) => {
                self.unmeetable("the level has no specials that pair")
            }
            _ => Ok(()),
        }
    }

    /// Whether a special of one of these kinds can be on the board.
    fn has_specials(&self, kinds: u16) -> bool {
        let board = self.level.board();
        let chosen =
            board.specials().kinds().iter().enumerate().filter(|(kind, _)| kinds >> kind & 1 == 1);
        chosen.into_iter().any(|(kind, special)| {
            self.level.specials && special.earned_by.bits() != 0
                || with_field!(&board.0, field => field.specials(1 << kind).any())
                || self.rules(special.name).next().is_some()
                || self.is_produced(special.name)
        })
    }

    fn has_blasts(&self) -> bool {
        let boosters = self.level.boosters;
        let fires = |it: &Element| it.when_hit.fires.or(it.when_gone.fires).is_some();
        self.has_specials(u16::MAX)
            || boosters.removes() | boosters.rows() | boosters.columns() != 0
            || self.level.board().elements().iter().any(fires)
    }

    fn collect(&self, colour: Colour, target: u32) -> Result<u32, LevelFault> {
        let (level, board) = (self.level, self.level.board());
        let is_fixed = |cell: &Cell| level.layout.random.binary_search(cell).is_err();
        let fixed = board.cells_of(colour).iter().filter(is_fixed).count();
        let scripted = level.script.iter().flatten().filter(|&&given| given == colour).count();
        let is_released =
            alloc::format!("{colour}").parse().is_ok_and(|name| self.is_produced(name));
        match (fixed + scripted) as u32 {
            _ if level.palette.weight(colour) > 0 || is_released => Ok(target),
            0 => Err(LevelFault::ColourNeverAppears { colour }),
            available if available < target => {
                Err(LevelFault::NotEnough { kind: self.kind, target, available })
            }
            _ => Ok(target),
        }
    }

    /// The cells where something that counts toward this goal could be got.
    fn within_reach(&self) -> CellSet {
        let board = self.level.board();
        let has_conveyors = board.conveyors().next().is_some();
        CellSet(map_field!(&board.0, field => match (self.kind, field.extended()) {
            (GoalKind::Items, Some(it)) if !has_conveyors => {
                it.planes.set_of(it.planes.cells.cells().filter(|&cell| it.book.routes.has_way_out(cell)))
            }
            (GoalKind::Items, None) => ways_out(field.planes()),
            (_, Some(_)) => field.planes().cells,
            _ if self.has_blasts() => field.planes().cells,
            (GoalKind::Crates, None) => in_lines_of_three(field.planes()).neighbours(),
            (_, None) => in_lines_of_three(field.planes()),
        }))
    }
}

fn in_lines_of_three<W: Word>(planes: &Planes<W>) -> W {
    let mut filled = *planes;
    filled.put(planes.cells, planes::gem(Colour::A));
    Runs::find(&filled).cells()
}

/// The cells from which an item could reach an exit, by swaps, falls and slides.
fn ways_out<W: Word>(planes: &Planes<W>) -> W {
    let reach = |cells: W, way: i32| {
        (1..W::SIDE as i32).fold(W::NONE, |all, far| all | cells.beside(0, way * far))
    };
    // A piece slides only into a cell that an obstacle above keeps empty.
    let sheltered = reach(planes.locks | planes.crates.covered(), -1);
    let mut ways = planes.exits;
    loop {
        let slides = (ways & sheltered).beside(1, 1) | (ways & sheltered).beside(-1, 1);
        let grown = (ways | ways.neighbours() | reach(ways, 1) | slides) & planes.cells;
        if grown == ways {
            return ways;
        }
        ways = grown;
    }
}
