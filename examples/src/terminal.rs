use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;

use anstream::AutoStream;

/// What a typed line holds past this many bytes is dropped.
const LONGEST_LINE: u64 = 4096;

/// Standard input and output. Colour is removed unless the output is a terminal that wants it.
#[derive(Debug)]
pub struct Terminal {
    output: AutoStream<io::Stdout>,
}

impl Terminal {
    /// Prints a line.
    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Prints each source of built-in data, and its notice.
    pub fn credit(&mut self, notices: Vec<(&str, &str)>) -> io::Result<()> {
        notices
            .iter()
            .try_for_each(|(source, notice)| self.say(format_args!("== {source}\n\n{notice}")))
    }

    /// Prints a prompt and reads the answer, trimmed. `None` is the end of input.
    pub fn ask(&mut self, prompt: impl Display) -> io::Result<Option<String>> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        let ended = line.ends_with(b"\n");
        if !ended && line.len() as u64 == LONGEST_LINE {
            input.skip_until(b'\n')?;
        }
        // A terminal echoes the player's Enter. Elsewhere the prompt's line is still open.
        if !(ended && input.is_terminal() && io::stdout().is_terminal()) {
            writeln!(self.output)?;
        }
        let answer = String::from_utf8_lossy(&line);
        let blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        Ok((!line.is_empty()).then(|| answer.trim_matches(blank).to_owned()))
    }

    /// The terminal's width in columns, or 80 where the output is not a terminal.
    pub fn width(&self) -> usize {
        terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
    }
}

/// A typed word as the name of a command: in lower case, and without the `/` that may start it.
pub fn command_word(typed: &str) -> String {
    typed.strip_prefix('/').unwrap_or(typed).to_lowercase()
}

/// Runs a game. A failure is one line on stderr; a closed pipe is a clean end.
pub fn run(play: impl FnOnce(&mut Terminal) -> anyhow::Result<()>) -> ExitCode {
    let Err(error) = play(&mut Terminal { output: anstream::stdout() }) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = format!("{error:#}").replace(char::is_control, " ");
    let _nowhere_to_report = writeln!(io::stderr(), "error: {message}");
    ExitCode::FAILURE
}
