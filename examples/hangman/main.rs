//! Hangman in a terminal.

mod args;
mod draw;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use hangman_core::{Action, Hangman, Rounds, Status};
use parlor_examples::{SaveFile, Terminal, command_word, run, seed_or_fresh};

use crate::args::Args;

const COMMANDS: &str = "No life lost: type a letter, the whole answer, /hint, /clue or /quit.";
const RESUMING: &str = "Resuming the saved game, with its own puzzles and rules.";

enum Typed {
    Play(Action),
    Help,
    Quit,
}

fn main() -> ExitCode {
    let args = Args::parse();
    run(|terminal| {
        if args.credits {
            return Ok(terminal.credit(hangman_core::notices())?);
        }
        let mut file = args.save.as_deref().map(SaveFile::open).transpose()?;
        let mut rounds = begin(terminal, &args, file.as_ref())?;
        for played in 1.. {
            if !play_round(terminal, &mut file, &mut rounds)? {
                break;
            }
            let asks = args.rounds.is_none()
                && rounds.pack().puzzles().len() > 1
                && io::stdin().is_terminal();
            if asks || args.rounds.is_some() || rounds.round() > 1 {
                terminal.say(draw::score(&rounds))?;
            }
            if !(args.rounds.is_some_and(|wanted| played < wanted) || asks && agrees(terminal)?) {
                break;
            }
        }
        Ok(())
    })
}

/// Resumes the saved rounds or starts new ones, and explains the rules.
fn begin(terminal: &mut Terminal, args: &Args, file: Option<&SaveFile>) -> Result<Rounds> {
    let saved = file.map(SaveFile::load::<Rounds>).transpose()?.flatten();
    let (rounds, remarks) = match saved {
        Some(rounds) => (rounds, vec![RESUMING.into()]),
        None => args.start(seed_or_fresh(args.seed))?,
    };
    terminal.say(draw::rules(&rounds.game().view()))?;
    terminal.say(format_args!("Seed: {}", rounds.seed()))?;
    remarks.iter().try_for_each(|remark| terminal.say(remark))?;
    Ok(rounds)
}

/// Plays one game. Returns whether the player stayed to its end.
fn play_round(
    terminal: &mut Terminal,
    file: &mut Option<SaveFile>,
    rounds: &mut Rounds,
) -> Result<bool> {
    let mut keep = |rounds: &Rounds| file.as_mut().map_or(Ok(()), |file| file.save(rounds));
    if rounds.game().is_over() {
        rounds.next_round();
    }
    keep(rounds)?;
    terminal.say(draw::category(&rounds.game().view()))?;
    while !rounds.game().is_over() {
        terminal.say(draw::turn(&rounds.game().view()))?;
        let Some(typed) = terminal.ask("Enter character: ")? else { return Ok(false) };
        let action = match read(&typed, rounds.game()) {
            Typed::Play(action) => action,
            Typed::Help => {
                terminal.say(COMMANDS)?;
                continue;
            }
            Typed::Quit => return Ok(false),
        };
        let reply = match rounds.apply(action.clone()) {
            Ok(outcome) => keep(rounds).map(|()| draw::outcome(&action, &outcome))?,
            Err(refusal) => Some(draw::refusal(&refusal)),
        };
        reply.map_or(Ok(()), |reply| terminal.say(reply))?;
    }
    terminal.say(draw::ending(&rounds.game().view()))?;
    Ok(true)
}

/// A command needs no `/`, but without one it is a guess where it is the answer.
fn read(typed: &str, game: &Hangman) -> Typed {
    let is_the_answer = || game.clone().solve(typed).is_ok_and(|it| it.status() == Status::Won);
    let has_slash = typed.len() > 1 && typed.starts_with('/');
    let command = match command_word(typed).as_str() {
        "quit" => Typed::Quit,
        "hint" => Typed::Play(Action::Hint),
        "clue" => Typed::Play(Action::Clue),
        "help" => Typed::Help,
        _ if has_slash || typed.is_empty() => Typed::Help,
        _ => return Typed::Play(Action::from_guess(typed)),
    };
    if !has_slash && is_the_answer() { Typed::Play(Action::from_guess(typed)) } else { command }
}

fn agrees(terminal: &mut Terminal) -> Result<bool> {
    while let Some(answer) = terminal.ask("Play again? (y/n) ")? {
        match command_word(&answer).as_str() {
            "y" | "yes" => return Ok(true),
            "n" | "no" | "quit" => break,
            _ => {}
        }
    }
    Ok(false)
}
