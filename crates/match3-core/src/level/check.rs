//! From a level as it was given to a valid one, or to all that is wrong with it.

use alloc::vec::Vec;

use super::error::Part;
use super::reach;
use crate::board::text::drawing::Drawing;
use crate::board::text::{self, Layout};
use crate::order::Order;
use crate::printable::is_short_line;
use crate::{
    Board, Cell, Colour, DropRule, Goal, GoalKind, Gravity, Level, LevelBuilder, LevelFault,
    MAX_SCORE, ParseBoardError, Piece, SetupError, Tile,
};

/// A fault, and the part of the level that it is in.
pub(super) type Flaw = (Part, LevelFault);

impl LevelBuilder {
    /// The error has at least one flaw.
    pub(super) fn check(self) -> Result<Level, Vec<Flaw>> {
        let mut flaws = Vec::new();
        if !Level::is_valid_name(&self.name) {
            flaws.push((Part::Key("name"), LevelFault::Name));
        }
        let before_board = flaws.len();
        let layout = self.layout(&mut flaws);
        let script = layout.as_ref().map(|layout| self.script(&layout.board, &mut flaws));
        if let Some(layout) = &layout {
            self.check_drops(&layout.board, &mut flaws);
        }
        // What a board that had to be mended can or cannot do says nothing of the one that was meant.
        let is_sound = flaws.len() == before_board && !self.is_mended;
        self.check_numbers(&mut flaws);
        let (Some(layout), Some(script)) = (layout, script) else { return Err(flaws) };

        let Self { name, palette, specials, moves, seconds, seed, star_scores, boosters, .. } =
            self;
        let moves = seconds.map_or(moves, Level::moves_in);
        let (goals, drops) = (Vec::new(), self.drops.into());
        let mut level = Level {
            name,
            layout,
            palette,
            specials,
            moves,
            seconds,
            seed,
            goals,
            drops,
            star_scores,
            script,
            boosters,
        };
        if is_sound {
            flaws.extend(check_opening(&level));
        }
        if self.goals.is_empty() {
            flaws.push((Part::Key("goals"), LevelFault::NoGoal));
        }
        for (nth, &(kind, target)) in self.goals.iter().enumerate() {
            let goal = check_place(&self.goals[..nth], kind)
                .and_then(|()| reach::goal(&level, kind, target, &self.goals, is_sound));
            match goal {
                Ok(goal) => level.goals.push(goal),
                Err(fault) => flaws.push((Part::Goal(nth), fault)),
            }
        }
        if flaws.is_empty() { Ok(level) } else { Err(flaws) }
    }

    fn check_numbers(&self, flaws: &mut Vec<Flaw>) {
        let limit = match self.seconds {
            Some(seconds) => ("seconds", Level::check_seconds(seconds)),
            None => ("moves", Level::check_moves(self.moves)),
        };
        for (key, checked) in [limit, ("stars", Level::check_star_scores(self.star_scores))] {
            flaws.extend(checked.err().map(|error| (Part::Key(key), error.into())));
        }
    }

    pub(super) fn layout(&self, flaws: &mut Vec<Flaw>) -> Option<Layout> {
        let mut furniture = self.furniture.clone();
        furniture.mentioned.extend(self.drops.iter().map(DropRule::what));
        furniture.mentioned.extend(self.goals.iter().filter_map(|&(kind, _)| match kind {
            GoalKind::Element(name) => Some(name),
            _ => None,
        }));
        let note =
            |errors: Vec<ParseBoardError>| errors.into_iter().map(|it| (Part::Board, it.into()));

        let mut errors = Vec::new();
        let drawing = Drawing::read(&self.board, furniture, true, &mut errors);
        flaws.extend(note(core::mem::take(&mut errors)));
        let mut drawing = drawing?;
        if let Some(jelly) = &self.jelly {
            spread_jelly(&mut drawing, jelly, flaws);
        }
        self.open_exits(&mut drawing, flaws);
        if drawing.terrain.sources.as_ref().is_some_and(Vec::is_empty) {
            flaws.push((Part::Key("sources"), LevelFault::NoSources));
        }
        let layout = drawing.build(&mut errors);
        flaws.extend(note(errors));
        Some(layout)
    }

    fn open_exits(&self, drawing: &mut Drawing, flaws: &mut Vec<Flaw>) {
        if self.exits.is_none() && self.exit_cells.is_none() {
            return;
        }
        let (columns, mut exits) =
            (self.exits.as_deref(), self.exit_cells.clone().unwrap_or_default());
        if columns.unwrap_or_default().is_empty() && exits.is_empty() {
            flaws.push((Part::Key("exits"), LevelFault::NoExits));
        }
        for &column in columns.unwrap_or_default() {
            match drawing.lowest_cell(column) {
                Some(cell)
                    if drawing
                        .terrain
                        .gravity
                        .iter()
                        .any(|&(at, way)| at == cell && way != Gravity::Down) =>
                {
                    flaws.push((Part::Key("exits"), LevelFault::ColumnIsNoExit { cell }));
                }
                Some(cell) => exits.push(cell),
                None => flaws.push((Part::Key("exits"), no_such_column(column))),
            }
        }
        drawing.terrain.exits = Some(exits);
    }

    fn script(&self, board: &Board, flaws: &mut Vec<Flaw>) -> Vec<Vec<Colour>> {
        let mut script: Vec<Vec<Colour>> = Vec::new();
        for (nth, &(column, ref gems)) in self.script.iter().enumerate() {
            if !board.cells().iter().any(|cell| cell.column() == column) {
                flaws.push((Part::Refill(nth), no_such_column(column)));
            } else if !gems.is_empty() {
                script.resize(board.width().into(), Vec::new());
                let queue = &mut script[usize::from(column)];
                queue.extend(gems);
                let lengths = 0..=Level::MAX_SCRIPTED_GEMS as u64;
                let fits =
                    SetupError::check("the number of scripted gems", queue.len() as u64, lengths);
                flaws.extend(fits.err().map(|error| (Part::Refill(nth), error.into())));
            }
        }
        script
    }

    fn check_drops(&self, board: &Board, flaws: &mut Vec<Flaw>) {
        let most = DropRule::MAX_RULES;
        let fits =
            SetupError::check("the number of drop rules", self.drops.len() as u64, 0..=most as u64);
        flaws.extend(fits.err().map(|error| (Part::Drop(most, "what"), error.into())));
        for (nth, rule) in self.drops.iter().enumerate().take(most) {
            flaws.extend(
                rule.faults(board).into_iter().map(|(key, fault)| (Part::Drop(nth, key), fault)),
            );
        }
    }
}

impl Level {
    pub(crate) fn is_valid_name(name: &str) -> bool {
        is_short_line(name, Self::MAX_NAME_CHARS)
    }

    pub(super) fn check_moves(moves: u32) -> Result<(), SetupError> {
        SetupError::check("the move limit", moves, 1..=Self::MAX_MOVES.into())
    }

    pub(super) fn check_seconds(seconds: u32) -> Result<(), SetupError> {
        SetupError::check("the seconds", seconds, 1..=Self::MAX_SECONDS.into())
    }

    pub(super) fn check_star_scores([two, three]: [u64; 2]) -> Result<(), SetupError> {
        SetupError::check("the score for two stars", two, 0..=MAX_SCORE)?;
        SetupError::check("the score for three stars", three, two..=MAX_SCORE)
    }
}

fn no_such_column(column: u8) -> LevelFault {
    LevelFault::NoSuchColumn { top: Cell::new(column, 0) }
}

/// Checks that a goal can follow these.
fn check_place(earlier: &[(GoalKind, Option<u32>)], kind: GoalKind) -> Result<(), LevelFault> {
    if earlier.iter().any(|goal| goal.0 == kind) {
        return Err(LevelFault::RepeatedGoal { kind });
    }
    let named = earlier.iter().filter(|goal| goal.0.is_named() && kind.is_named()).count() + 1;
    let setting = "the number of goals for elements, specials and pairs";
    Ok(SetupError::check(setting, named as u64, 0..=Goal::MOST_NAMED as u64)?)
}

fn spread_jelly(drawing: &mut Drawing, jelly: &str, flaws: &mut Vec<Flaw>) {
    let (width, height) = drawing.size();
    if text::rows(jelly).count() != usize::from(height) {
        return flaws.push((Part::Jelly(None), LevelFault::JellySize { width, height }));
    }
    for (row, text) in (0..height).zip(text::rows(jelly)) {
        let characters = || text.chars().filter(|character| !character.is_whitespace());
        if characters().count() != usize::from(width) {
            flaws.push((Part::Jelly(Some(row)), LevelFault::JellySize { width, height }));
            continue;
        }
        for (column, character) in (0..width).zip(characters()) {
            let cell = Cell::new(column, row);
            match character {
                '.' | '#' | '0' => {}
                '1'..='7' if drawing.spread_jelly(cell, character as u8 - b'0') => {}
                _ => {
                    flaws.push((Part::Jelly(Some(row)), LevelFault::JellyCell { cell, character }));
                }
            }
        }
    }
}

/// Checks that the level can be dealt, and that nothing happens before the first move.
fn check_opening(level: &Level) -> Vec<Flaw> {
    let board = &level.layout.board;
    let mut fixed = board.clone();
    fixed.clear(level.layout.random.iter().copied());
    let runs = fixed.runs().into_iter().map(|run| run.start);
    let mut matches: Vec<Cell> = runs.chain(fixed.squares()).collect();
    matches.order();
    matches.dedup();
    let mut faults: Vec<LevelFault> =
        matches.into_iter().map(|cell| LevelFault::FixedRun { cell }).collect();

    let is_delivered =
        |tile: Tile| tile.exit && tile.piece == Some(Piece::Item) && tile.over().is_none();
    for (cell, tile) in board.tiles() {
        faults.extend(is_delivered(tile).then_some(LevelFault::ItemAtExit { cell }));
        if tile.elements().any(|element| element.counter == Some(0)) {
            faults.push(LevelFault::CounterAtZero { cell });
        }
    }
    if faults.is_empty() && !board.is_at_rest() {
        faults.push(SetupError::BoardNotAtRest.into());
    } else if faults.is_empty() && level.trial_deal().is_none() {
        faults.push(LevelFault::CannotDeal);
    }
    faults.into_iter().map(|fault| (Part::Board, fault)).collect()
}
