//! Plays one game on the oracle and on `match3-core`, and holds them to each other.

use std::fmt;

use match3_core::{
    Action, ActionError, Cell, Effect, Event, GoalKind, MAX_SCORE, Match3, Move, Outcome, Spark,
    Status, Swap, View,
};

use crate::{Config, Content, Grid, Input, Oracle, Seen, Square, State, Turn, Wave, follow_events};

impl Input {
    /// Plays it on `match3-core`.
    ///
    /// # Errors
    /// Whatever that crate refuses.
    pub fn play(self, game: &mut Match3) -> Result<Outcome, ActionError> {
        match self {
            Self::Action(action) => game.apply(action),
            Self::Effect(effect) => game.apply_effect(effect),
        }
    }

    fn as_move(self) -> Option<Move> {
        match self {
            Self::Action(Action::Swap(swap)) => Some(Move::Swap(swap)),
            Self::Action(Action::Tap(cell)) => Some(Move::Tap(cell)),
            _ => None,
        }
    }
}

/// Plays the turns on both games. Settings that `match3-core` refuses play nothing.
///
/// # Panics
/// Where the two differ, or where `match3-core` breaks one of its promises.
pub fn compare(config: &Config, seed: u64, turns: impl IntoIterator<Item = Turn>) -> Seen {
    let mut seen = Seen::default();
    let Ok(setup) = config.setup() else { return seen };
    let (mut game, mut oracle) = (Match3::new(setup, seed), Oracle::new(config, seed));
    assert_eq!(Grid::from(game.view().board()).kit, oracle.grid().kit, "the definitions");
    check_state(game.view(), &oracle);
    for turn in turns {
        let Some(input) = turn.input(game.view()) else { continue };
        let (before, oracle_before) = (game.clone(), oracle.clone());
        let _context = Context(input, before.view());
        match (input.play(&mut game), oracle.apply(input)) {
            (Ok(outcome), Some(waves)) => {
                check_waves(&oracle_before, &outcome, &waves, game.view());
                check_state(game.view(), &oracle);
                check_sums(before.view(), &outcome, &waves, game.view());
                check_goals(&oracle_before, &outcome, &oracle, game.view());
                if let Some(play) = input.as_move() {
                    check_preview(before.view(), play, &waves[0], oracle.grid());
                    let mut quiet = before.clone();
                    assert_eq!(quiet.play_quietly(play), Ok(outcome.summary()), "quietly");
                    assert_eq!(quiet, game, "quietly");
                }
                seen.note(input, &oracle_before, outcome.events(), &waves, &oracle);
            }
            (Err(error), None) => {
                assert_eq!(game, before, "a refusal changes nothing");
                seen.note_refusal(error);
            }
            (ours, theirs) => panic!("it gives {ours:?}, and in the oracle {theirs:?}"),
        }
    }
    seen
}

/// An input and the game that it was played in, which a failure prints.
struct Context<'a>(Input, &'a View);

impl Drop for Context<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{self}");
        }
    }
}

impl fmt::Display for Context<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(input, view) = self;
        writeln!(f, "{input:?} on\n{:#}", view.board())?;
        view.drops().try_for_each(|rule| writeln!(f, "{rule:?}"))?;
        write!(f, "{:?}\n{:?}", view.goals(), State::from(*view))
    }
}

/// Both show the same. The board is at rest, and in play it has no match and lists every legal move.
fn check_state(view: &View, oracle: &Oracle) {
    let (grid, routes) = (oracle.grid(), &oracle.table.routes);
    let shown = Grid::read(view.board(), &grid.kit);
    assert_eq!(&shown, grid, "the board");
    assert_eq!(State::from(view), oracle.state());
    assert!(view.board().sources().iter().eq(routes.sources.clone()), "the sources of {grid}");

    let mut settled = shown.clone();
    settled.settle(routes, |_, _| Some(Square::of(Content::Unpainted(None))));
    assert_eq!(settled, shown, "every cell that can be reached is full");
    assert_eq!(grid.items_at_exits(), [], "no item rests on an exit");
    assert_eq!(grid.primed(), [], "no special is left primed");
    if view.status() == Status::Playing {
        assert!(grid.is_playable(), "{grid:?} has a match or has no swap");
        assert_eq!(
            Vec::from_iter(view.legal_swaps()),
            Vec::from_iter(grid.legal_swaps()),
            "{grid:?}"
        );
        assert_eq!(
            Vec::from_iter(view.legal_taps()),
            Vec::from_iter(grid.legal_taps()),
            "{grid:?}"
        );
    }
    if let Some(hint) = view.hint() {
        assert!(grid.is_legal(hint.swap()), "{hint:?}");
        assert!(hint.tap().is_none_or(|cell| grid.is_fired_by(cell, Spark::Tap)), "{hint:?}");
        assert_eq!(hint.gems(), gems_matched(shown, hint.swap()), "{hint:?}");
    }
}

/// The gems that a swap would match, and its own two if it fires, where they are before it.
fn gems_matched(mut grid: Grid, swap: Swap) -> Vec<Cell> {
    let (from, to) = (swap.from(), swap.to());
    grid.exchange(swap);
    let matches = grid.matches();
    let is_matched = |cell| matches.iter().any(|it| it.cells.contains(&cell));
    let fires = grid.pair(from, to).is_some()
        || [from, to].into_iter().any(|cell| grid.is_fired_by(cell, Spark::Swap));
    let acts = |&cell: &Cell| match cell {
        _ if cell == from => fires || is_matched(to),
        _ if cell == to => fires || is_matched(from),
        _ => is_matched(cell),
    };
    grid.cells().filter(acts).collect()
}

/// The events tell of the oracle's waves, and alone give the new board.
fn check_waves(before: &Oracle, outcome: &Outcome, waves: &[Wave], after: &View) {
    let mut grid = before.grid().clone();
    let told = follow_events(&mut grid, &before.table.routes, outcome.events());
    for (number, (told, wave)) in (1..).zip(told.iter().zip(waves)) {
        assert_eq!(*told, wave.as_told(), "wave {number}");
    }
    assert_eq!(told.len(), waves.len(), "the number of waves");
    assert_eq!(grid, Grid::read(after.board(), &grid.kit), "the board that the events give");
}

/// `Board::apply` gives the new board, and the events add up to the new score and to the summary.
fn check_sums(before: &View, outcome: &Outcome, waves: &[Wave], after: &View) {
    let (mut shown, mut won, mut score) = (before.board().clone(), 0, before.score());
    for event in outcome.events() {
        shown.apply(event);
        won += event.toward(GoalKind::Score);
        score = match *event {
            Event::Scored { points, .. } => score + points,
            Event::Hinted { cost, .. } => score - cost,
            Event::EffectApplied {
                effect: Effect::AddPoints { points: points @ ..0, .. }, ..
            } => score.saturating_add_signed(points.into()),
            _ => score,
        };
    }
    assert_eq!(&shown, after.board(), "Board::apply");
    assert_eq!(MAX_SCORE.min(score), after.score(), "the score that the events give");

    let (summary, gems) = (outcome.summary(), waves.iter().map(|wave| wave.cleared.len()).sum());
    let totals = (summary.points(), summary.waves() as usize, summary.gems() as usize);
    assert_eq!(totals, (won, waves.len(), gems), "the summary");
    assert!(outcome.wave_points().eq(waves.iter().map(|wave| wave.points)), "each wave's points");
}

fn check_goals(before: &Oracle, outcome: &Outcome, after: &Oracle, view: &View) {
    for goal in view.goals().iter().filter(|goal| goal.kind() != GoalKind::Score) {
        let kind = goal.kind();
        let told: u64 = outcome.events().iter().map(|event| event.toward(kind)).sum();
        // A goal for all of something counts as one when there is none, and none was counted.
        let least = (goal.follows_board() && goal.is_met()).into();
        assert_eq!((before.done(kind) + told).max(least), after.done(kind), "toward {kind}");
    }
}

fn check_preview(view: &View, play: Move, first: &Wave, grid: &Grid) {
    let preview = view.preview_move(play).expect("a legal move has a preview");
    assert!(
        preview.cleared().iter().eq(first.cleared.iter().map(|&(cell, _)| cell)),
        "{preview:?}"
    );
    let crates = first.hit.iter().filter(|&&(name, ..)| name == "crate").count();
    assert_eq!(
        (preview.points(), preview.specials_made() as usize, preview.crates_hit() as usize),
        (first.points, first.earned.len(), crates),
        "the preview"
    );
    for kind in view.goals().iter().map(|goal| goal.kind()) {
        assert_eq!(preview.toward(kind), first.toward(kind, &grid.kit), "{kind} in the preview");
    }
}
