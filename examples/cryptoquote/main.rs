//! Cryptoquote in a terminal. The rules are in `cryptoquote-core`; this asks and draws.

mod args;
mod command;
mod draw;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cryptoquote_core::{Action, Attempt, Model, Quotations, Setup, Status};
use parlor_examples::{SaveFile, Terminal, run, seed_or_fresh};

use crate::args::Args;
use crate::command::Command;

fn main() -> ExitCode {
    let args = Args::parse();
    run(|terminal| {
        let file = args.save.as_deref().map(SaveFile::open).transpose()?;
        let attempt = start(terminal, &args, file.as_ref())?;
        attempt.map_or(Ok(()), |attempt| play(terminal, attempt, file))
    })
}

/// The saved game if it is unfinished, or else a new one. `None` if the player leaves.
fn start(terminal: &mut Terminal, args: &Args, file: Option<&SaveFile>) -> Result<Option<Attempt>> {
    let saved = file.map(SaveFile::load::<Attempt>).transpose()?.flatten();
    if let Some(attempt) = saved.filter(|attempt| !attempt.game().is_over()) {
        let seed = attempt.replay().seed();
        tell(terminal, &format!("Cryptoquote, seed {seed}, resumed\n{}", draw::HELP))?;
        return Ok(Some(attempt));
    }
    args.key()?;
    let (quotations, seed) = (args.quotations()?, seed_or_fresh(args.seed));
    tell(terminal, &format!("Cryptoquote, seed {seed}\n{}\n", draw::HELP))?;
    Ok(pick(terminal, args, &quotations)?.map(|setup| Attempt::new(setup, seed)))
}

fn pick(terminal: &mut Terminal, args: &Args, quotations: &Quotations) -> Result<Option<Setup>> {
    let count = quotations.count();
    while let Some(line) = terminal.ask(format_args!("Pick a puzzle (1-{count}): "))? {
        let quotation = line.parse().ok().and_then(|number| quotations.by_number(number));
        match quotation.map(|quotation| args.setup(quotation)) {
            Some(Ok(setup)) => return Ok(Some(setup)),
            Some(Err(error)) => {
                terminal.say(format_args!("That one cannot be played: {error}."))?;
            }
            None if line.eq_ignore_ascii_case("quit") => break,
            None => terminal.say(format_args!("Type a number from 1 to {count}."))?,
        }
    }
    Ok(None)
}

fn play(terminal: &mut Terminal, mut attempt: Attempt, mut file: Option<SaveFile>) -> Result<()> {
    let (model, mut remark) = (Model::english(), None::<String>);
    loop {
        if let Some(Err(error)) = file.as_mut().map(|file| file.save(&attempt)) {
            // The player can still keep the game under another name, unless it has ended.
            ensure!(!attempt.game().is_over(), error);
            tell(terminal, &format!("{}. To keep this game, type: save FILE", not_saved(&error)))?;
            file = None;
        }
        let view = attempt.game().view();
        if view.status() != Status::Lost {
            terminal.say(draw::board(&view, terminal.width()))?;
        }
        if let Some(remark) = &remark {
            tell(terminal, remark)?;
        }
        if let Some(ending) = draw::ending(&view) {
            return Ok(tell(terminal, &ending)?);
        }
        remark = match command::ask(terminal, attempt.game())? {
            Command::Play(Action::Hint) => Some(format!("Hint: {}", attempt.hint_with(&model)?)),
            Command::Play(action) => match attempt.apply(action) {
                Ok(outcome) => draw::remark(&outcome),
                Err(error) => Some(format!("{error}.")),
            },
            Command::Undo => (!attempt.undo()).then(|| "Nothing to undo.".into()),
            Command::Redo => (!attempt.redo()).then(|| "Nothing to redo.".into()),
            Command::Counts => Some(draw::counts(&view, terminal.width())),
            Command::Save(path) => Some({
                let path = path.or_else(|| file.as_ref().map(|file| file.path().to_owned()));
                match save_as(&attempt, path) {
                    Ok(saved) => {
                        file = Some(saved);
                        "Saved. Every further move is saved too.".into()
                    }
                    Err(error) => not_saved(&error),
                }
            }),
            Command::Help => Some(draw::HELP.into()),
            Command::Quit => return Ok(()),
        };
    }
}

/// A screen would break a long sentence in mid-word. In a pipe it is best left on one line.
fn tell(terminal: &mut Terminal, text: &str) -> io::Result<()> {
    let width = if io::stdout().is_terminal() { terminal.width() } else { usize::MAX };
    terminal.say(draw::prose(text, width))
}

fn save_as(attempt: &Attempt, path: Option<PathBuf>) -> Result<SaveFile> {
    let mut file = SaveFile::open(&path.context("name a file, as in: save game.json")?)?;
    let old = file.load::<Attempt>().context("it would replace another file")?;
    ensure!(
        old.is_none_or(|old| old.game().is_over() || leads_to(&old, attempt)),
        "{} holds another unfinished game; name another file",
        file.path().display()
    );
    file.save(attempt).map(|()| file)
}

/// Whether one attempt is the other at an earlier move, or at the same one.
fn leads_to(earlier: &Attempt, later: &Attempt) -> bool {
    let (earlier, later) = (earlier.replay(), later.replay());
    (earlier.seed(), earlier.setup()) == (later.seed(), later.setup())
        && later.steps().starts_with(earlier.steps())
}

fn not_saved(error: &anyhow::Error) -> String {
    let cause = format!("{error:#}");
    parlor_text::printable(&format!("Not saved: {}", cause.trim_start_matches("cannot save: ")))
        .into_owned()
}
