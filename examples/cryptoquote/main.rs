//! Cryptoquote in a terminal. The rules are in `cryptoquote-core`; this asks and draws.

mod args;
mod command;
mod draw;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cryptoquote_core::{Action, Attempt, Generator, KeyKind, Model, Quotations, Setup, Status};
use parlor_examples::{SaveFile, Terminal, command_word, remarks, run, seed_or_fresh};

use crate::args::Args;
use crate::command::Command;

/// The seed's stream that picks a puzzle. The puzzle itself is made with the first few.
const PICKING_STREAM: u64 = 100;

fn main() -> ExitCode {
    let args = Args::parse();
    run(|terminal| {
        if args.credits {
            return Ok(terminal.credit(cryptoquote_core::notices())?);
        }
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
    remarks(quotations.assumptions()).try_for_each(|remark| tell(terminal, &remark))?;
    Ok(pick(terminal, args, &quotations, seed)?.map(|setup| Attempt::new(setup, seed)))
}

fn pick(
    terminal: &mut Terminal,
    args: &Args,
    quotations: &Quotations,
    seed: u64,
) -> Result<Option<Setup>> {
    let count = quotations.count();
    let prompt = format!("Pick a puzzle (1-{count}), or press Enter for any: ");
    while let Some(line) = terminal.ask(&prompt)? {
        let number = match line.parse() {
            Ok(number) if (1..=count).contains(&number) => number,
            _ if line.is_empty() => {
                let mut numbers = Vec::from_iter(1..=count);
                Generator::with_stream(seed, PICKING_STREAM).shuffle(&mut numbers);
                let is_playable = |&number: &usize| args.setup(quotations, number, seed).is_ok();
                let number = numbers.into_iter().find(is_playable).context("none can be played")?;
                terminal.say(format_args!("Puzzle {number}"))?;
                number
            }
            _ if matches!(command_word(&line).as_str(), "quit" | "exit") => break,
            _ => {
                terminal.say(format_args!("Type a number from 1 to {count}."))?;
                continue;
            }
        };
        match args.setup(quotations, number, seed) {
            Ok(setup) => {
                let row = quotations.recipe_of(number)?;
                if row.kind() != KeyKind::Random {
                    terminal.say(format_args!("Key: {}", row.kind()))?;
                }
                row.hint().map_or(Ok(()), |hint| tell(terminal, &format!("Hint: {hint}")))?;
                return Ok(Some(setup));
            }
            Err(error) => terminal.say(format_args!("That one cannot be played: {error}."))?,
        }
    }
    Ok(None)
}

fn play(terminal: &mut Terminal, mut attempt: Attempt, mut file: Option<SaveFile>) -> Result<()> {
    // Hints pass over a model that is not of the puzzle's language.
    let model = Model::built_in_for(attempt.game().key().alphabet()).unwrap_or_else(Model::english);
    let (legend, mut remark) = (attempt.game().view().legend(), None::<String>);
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
            Command::Play(Action::Hint) => {
                Some(format!("Hint: {}", legend.explain(&attempt.hint_with(&model)?)))
            }
            Command::Play(action) => match attempt.apply(action) {
                Ok(outcome) => draw::remark(&outcome, &legend),
                Err(error) => Some(format!("{}.", legend.explain_refusal(&error))),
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
