//! Turns the lines that a player types into a command.

use std::io;
use std::path::PathBuf;

use cryptoquote_core::{Action, Cryptoquote, Legend, Notation};
use parlor_examples::{Terminal, command_word};

pub enum Command {
    Play(Action),
    Undo,
    Redo,
    Counts,
    Save(Option<PathBuf>),
    Help,
    Quit,
}

/// Asks for a guess: on one line, or else the letter to change and then what to change it to. A
/// command does for either line.
pub fn ask(terminal: &mut Terminal, game: &Cryptoquote) -> io::Result<Command> {
    let legend = game.view().legend();
    let (noun, advice) = match legend.notation() {
        Notation::Numbers => ("Number", "Type a guess such as 17=e, one number, or help."),
        Notation::Symbols => ("Symbol", "Type a guess such as q=e, with a symbol's key, or help."),
        _ => ("Letter", "Type a guess such as q=e, one letter, or help."),
    };
    let mut chosen = None;
    loop {
        let prompt = match chosen.and_then(|cipher| legend.sign(cipher)) {
            Some(sign) => format!("Change {sign} to (_ erases): "),
            None => format!("{noun} to change: "),
        };
        let Some(line) = terminal.ask(prompt)? else { return Ok(Command::Quit) };
        if let Some(command) = command(&line) {
            return Ok(command);
        }
        let line = parlor_text::tidy(&line);
        let second_half = chosen.zip(line.parse().ok().map(Some));
        let refusal = match second_half.or_else(|| guess(&line, &legend)) {
            Some((cipher, Some('_' | '-'))) => return Ok(Command::Play(Action::Erase { cipher })),
            Some((cipher, Some(plain))) => match game.clone().guess(cipher, plain) {
                Ok(_) => return Ok(Command::Play(Action::Guess { cipher, plain })),
                Err(error) => Some(error),
            },
            Some((cipher, None)) => game.changeable(cipher).map(|it| chosen = Some(it)).err(),
            None => {
                terminal.say(if chosen.is_some() {
                    "Type one letter, or help."
                } else {
                    advice
                })?;
                None
            }
        };
        if let Some(error) = refusal {
            terminal.say(format_args!("{}.", legend.explain_refusal(&error)))?;
        }
    }
}

/// Reads `q=e`, `qe`, `q e` or `q` alone: the cipher letter, and the plain one if it is there.
fn guess(line: &str, legend: &Legend) -> Option<(char, Option<char>)> {
    let (cipher, rest) = if legend.notation() == Notation::Numbers {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
        (legend.cipher(&line[..line.len() - rest.len()])?, rest)
    } else {
        // A symbol is hard to type, so its cipher letter does as well.
        let first = line.chars().next()?;
        let (sign, rest) = line.split_at(first.len_utf8());
        (legend.cipher(sign).unwrap_or(first), rest)
    };
    match rest.trim_start_matches([' ', '=']) {
        "" => Some((cipher, None)),
        plain => Some((cipher, Some(plain.parse().ok()?))),
    }
}

fn command(line: &str) -> Option<Command> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    Some(match (command_word(word).as_str(), rest.trim()) {
        ("?", "") => Command::Play(Action::GiveUp),
        ("hint", "") => Command::Play(Action::Hint),
        ("check", "") => Command::Play(Action::Check),
        ("undo", "") => Command::Undo,
        ("redo", "") => Command::Redo,
        ("counts" | "count" | "unused", "") => Command::Counts,
        ("save", "") => Command::Save(None),
        ("save", file) => Command::Save(Some(file.into())),
        ("help", "") => Command::Help,
        ("quit" | "exit", "") => Command::Quit,
        _ => return None,
    })
}
