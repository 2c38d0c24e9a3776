//! Match-3 in a terminal. The rules are in `match3-core`; this asks, keeps time and draws.

mod args;
mod board;
mod glyph;
mod legend;
mod player;
mod report;
mod session;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use match3_core::{Action, Booster, Cell};
use parlor_examples::{Terminal, run};

use crate::args::Args;
use crate::session::{Session, can_go_on, millis_left};

fn main() -> ExitCode {
    let args = Args::parse();
    run(|terminal| play(terminal, &args))
}

fn play(terminal: &mut Terminal, args: &Args) -> Result<()> {
    let (mut session, remark) = Session::open(args)?;
    session.store()?;
    terminal.say(report::welcome(session.game(), remark))?;
    terminal.say(report::position(&session))?;
    let mut clock = Instant::now();
    while can_go_on(session.game()) {
        let prompt = if session.game().is_over() { "Type extra to play on: " } else { "Move: " };
        let line = terminal.ask(prompt)?.unwrap_or_else(|| "quit".into()).to_lowercase();
        if millis_left(session.game()).is_some() {
            session.apply(tick(&mut clock))?;
        }
        let leaving = matches!(line.as_str(), "quit" | "exit" | "q");
        let played =
            action(&line, &session).filter(|_| can_go_on(session.game())).map(|a| session.apply(a));
        session.store()?;
        let view = session.game().view();
        match played {
            Some(Ok(outcome)) => {
                terminal.say(report::outcome(&outcome) + &report::position(&session))?;
            }
            Some(Err(error)) => terminal.say(format_args!("Refused: {error}."))?,
            None if !can_go_on(session.game()) => terminal.say(report::position(&session))?,
            None if leaving => return Ok(terminal.say(format_args!("Score: {}", view.score()))?),
            None if matches!(line.as_str(), "help" | "?") => terminal.say(report::help(view))?,
            None if line.is_empty() => terminal.say(report::position(&session))?,
            None => terminal.say("Type two cells, such as c1 c2, or help.")?,
        }
    }
    Ok(())
}

/// The whole milliseconds since `clock`, which moves on by just so many.
fn tick(clock: &mut Instant) -> Action {
    let millis = clock.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
    *clock += Duration::from_millis(millis.into());
    Action::Tick { millis }
}

fn action(line: &str, session: &Session) -> Option<Action> {
    let swap = |cells: &str| cells.replace([',', '-'], " ").parse().ok();
    // A row or a column is named by any of its cells, or as it is labelled.
    let in_line = |text: &str, label: fn(Cell) -> String| {
        let cells = session.game().view().board().cells();
        text.parse().ok().or_else(|| cells.iter().find(|&cell| label(cell) == text))
    };
    let row = |cell: Cell| (cell.row() + 1).to_string();
    let column = |cell: Cell| char::from(b'a' + cell.column()).to_string();
    Some(match *line.split_whitespace().collect::<Vec<_>>() {
        ["hint"] => Action::Hint,
        ["pause"] => Action::Pause,
        ["resume"] => Action::Resume,
        ["remove", cell] => Action::Boost(Booster::Remove(cell.parse().ok()?)),
        ["shuffle"] => Action::Boost(Booster::Shuffle),
        ["extra"] | ["extra", "moves"] => Action::Boost(Booster::ExtraMoves),
        ["free", ref cells @ ..] => Action::Boost(Booster::FreeSwap(swap(&cells.join(" "))?)),
        ["row", text] => Action::Boost(Booster::Row(in_line(text, row)?)),
        ["column", text] => Action::Boost(Booster::Column(in_line(text, column)?)),
        ["tap", cell] => Action::Tap(cell.parse().ok()?),
        _ => swap(line).map(Action::Swap).or_else(|| line.parse().ok().map(Action::Tap))?,
    })
}
