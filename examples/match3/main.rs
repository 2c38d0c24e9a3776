//! Match-3 in a terminal. The rules are in `match3-core`; this asks, keeps time and draws.

mod args;
mod board;
mod report;
mod session;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use match3_core::{Action, Booster, Mode};
use parlor_examples::{Terminal, run};

use crate::args::Args;
use crate::session::{Session, can_go_on};

fn main() -> ExitCode {
    let args = Args::parse();
    run(|terminal| play(terminal, &args))
}

fn play(terminal: &mut Terminal, args: &Args) -> Result<()> {
    let (mut session, remark) = Session::open(args)?;
    session.store()?;
    terminal.say(report::welcome(session.game(), remark))?;
    terminal.say(report::position(session.game().view()))?;
    let mut clock = Instant::now();
    while can_go_on(session.game()) {
        let prompt = if session.game().is_over() { "Type extra to play on: " } else { "Move: " };
        let line = terminal.ask(prompt)?.unwrap_or_else(|| "quit".into()).to_lowercase();
        if session.game().view().mode() == Mode::TimeTrial {
            session.apply(tick(&mut clock))?;
        }
        let leaving = matches!(line.as_str(), "quit" | "exit" | "q");
        let played = action(&line).filter(|_| can_go_on(session.game())).map(|a| session.apply(a));
        session.store()?;
        let view = session.game().view();
        match played {
            Some(Ok(outcome)) => {
                terminal.say(report::outcome(&outcome) + &report::position(view))?;
            }
            Some(Err(error)) => terminal.say(format_args!("Refused: {error}."))?,
            None if !can_go_on(session.game()) => terminal.say(report::position(view))?,
            None if leaving => return Ok(terminal.say(format_args!("Score: {}", view.score()))?),
            None if matches!(line.as_str(), "help" | "?") => terminal.say(report::HELP)?,
            None if line.is_empty() => terminal.say(report::position(view))?,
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

fn action(line: &str) -> Option<Action> {
    Some(match *line.split_whitespace().collect::<Vec<_>>() {
        ["hint"] => Action::Hint,
        ["pause"] => Action::Pause,
        ["resume"] => Action::Resume,
        ["remove", cell] => Action::Boost(Booster::Remove(cell.parse().ok()?)),
        ["shuffle"] => Action::Boost(Booster::Shuffle),
        ["extra"] | ["extra", "moves"] => Action::Boost(Booster::ExtraMoves),
        _ => Action::Swap(line.replace([',', '-'], " ").parse().ok()?),
    })
}
