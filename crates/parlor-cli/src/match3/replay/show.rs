//! A recorded game, move by move.

use anyhow::Result;
use match3_core::{
    Board, Booster, Cell, Event, Goal, Match3, Outcome, Replay, Replayable, Step, View,
};

use crate::match3::figures::counted;
use crate::output::Output;

/// Prints a replay that is known to run.
pub fn print(replay: &Replay<Match3>, output: &mut Output) -> Result<()> {
    let mut game = Replay::<Match3>::new(replay.setup().clone(), replay.seed(), []).run()?;
    let board = game.view().board();
    output.line(format_args!("start\n{}{}{}\n", grid(board), key(board), standing(game.view())))?;
    for (position, step) in (1..).zip(replay.steps()) {
        let before = game.view().board().clone();
        let outcome = game.apply_step(step)?;
        if matches!(step, Step::Tick { .. }) && outcome.events().is_empty() {
            continue;
        }
        let view = game.view();
        let board = if *view.board() == before { String::new() } else { grid(view.board()) };
        let (step, result) = (words(step, view), result(&outcome));
        output
            .line(format_args!("action {position}: {step}{result}\n{board}{}\n", standing(view)))?;
    }
    Ok(())
}

fn words(step: &Step, after: &View) -> String {
    match *step {
        Step::Swap(swap) => format!("move {}, swap {swap}", after.moves_played()),
        Step::Tap(cell) => format!("move {}, tap {cell}", after.moves_played()),
        Step::Hint(swap) => format!("hint {swap}"),
        Step::HintTap { tap, .. } => format!("hint tap {tap}"),
        Step::Tick { millis } => format!("{millis} ms pass"),
        Step::Pause => "pause".into(),
        Step::Resume => "resume".into(),
        Step::Boost(Booster::Remove(cell)) => format!("booster, remove {cell}"),
        Step::Boost(Booster::Shuffle) => "booster, shuffle".into(),
        Step::Boost(Booster::ExtraMoves) => "booster, extra moves".into(),
        Step::Boost(Booster::FreeSwap(swap)) => format!("booster, free swap {swap}"),
        Step::Boost(Booster::Row(cell)) => format!("booster, the row of {cell}"),
        Step::Boost(Booster::Column(cell)) => format!("booster, the column of {cell}"),
        Step::Effect(effect) => format!("effect, {effect}"),
        other => format!("{other:?}"),
    }
}

/// What came of a step that the next board does not make plain.
fn result(outcome: &Outcome) -> String {
    let summary = outcome.summary();
    let waves = (summary.waves() > 0)
        .then(|| format!("; {}, +{}", counted(summary.waves().into(), "wave"), summary.points()));
    let news = outcome.events().iter().filter_map(|event| match event {
        Event::Shuffled { .. } => Some("; shuffled".into()),
        Event::Dealt { .. } => Some("; dealt again".into()),
        Event::LevelledUp { level, .. } => Some(format!("; level {level}")),
        _ => None,
    });
    waves.into_iter().chain(news).collect()
}

/// The board in the characters of a level file, with its coordinates.
fn grid(board: &Board) -> String {
    let width = board.cells().iter().map(|cell| board.cell_text(cell).chars().count()).max();
    let width = width.unwrap_or(1);
    let line = |label: String, square: &dyn Fn(u8) -> String| {
        let squares = (0..board.width()).map(|column| format!(" {:width$}", square(column)));
        format!("{label:>3} {}", String::from_iter(squares)).trim_end().to_owned() + "\n"
    };
    let rows = (0..board.height())
        .map(|row| line((row + 1).to_string(), &|column| board.cell_text(Cell::new(column, row))));
    line(String::new(), &|column| char::from(b'a' + column).into()) + &String::from_iter(rows)
}

/// What the symbols stand for, and the features that a drawing cannot show.
fn key(board: &Board) -> String {
    let symbols =
        board.elements().iter().filter_map(|it| Some(format!("{} {}", it.symbol()?, it.name())));
    let text = board.to_string();
    let clauses = text.split("; ").skip(1).filter(|clause| !clause.starts_with("element "));
    let entries: Vec<String> = symbols.chain(clauses.map(Into::into)).collect();
    if entries.is_empty() { String::new() } else { entries.join("; ") + "\n" }
}

fn standing(view: &View) -> String {
    let millis = view.millis_left().or_else(|| view.bar()?.millis_left());
    let left = match (millis, view.moves_left()) {
        (Some(millis), _) => Some(format!(", {} s left", millis.div_ceil(1000))),
        (None, moves) => moves.map(|moves| format!(", {} left", counted(moves.into(), "move"))),
    };
    let goal = |goal: &Goal| format!("{} {}/{}", goal.kind(), goal.done(), goal.target());
    let goals: Vec<String> = view.goals().iter().map(goal).collect();
    let label = if goals.is_empty() { "" } else { "; goals: " };
    format!("score {}{}{label}{}", view.score(), left.unwrap_or_default(), goals.join(", "))
}
