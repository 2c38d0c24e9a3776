//! Hangman in a terminal.

mod args;
mod draw;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use hangman_core::{Action, Rounds};
use parlor_examples::{SaveFile, Terminal, run, seed_or_fresh};

use crate::args::Args;

const COMMANDS: &str = "No life lost: type a letter, the whole answer, /hint, /clue or /quit.";
const RESUMING: &str = "Resuming the saved game, with its own puzzles and rules.";

fn main() -> ExitCode {
    let args = Args::parse();
    run(|terminal| {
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
        let action = match typed.to_lowercase().as_str() {
            "/quit" => return Ok(false),
            "/hint" => Action::Hint,
            "/clue" => Action::Clue,
            other if other.is_empty() || other.len() > 1 && other.starts_with('/') => {
                terminal.say(COMMANDS)?;
                continue;
            }
            _ => Action::from_guess(&typed),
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

fn agrees(terminal: &mut Terminal) -> Result<bool> {
    while let Some(answer) = terminal.ask("Play again? (y/n) ")? {
        match answer.to_lowercase().as_str() {
            "y" | "yes" => return Ok(true),
            "n" | "no" | "/quit" => break,
            _ => {}
        }
    }
    Ok(false)
}
