use std::cmp::Reverse;

use anstyle::{AnsiColor, Style};
use cryptoquote_core::{Legend, Notation, Outcome, Status, View};

pub const HELP: &str = "\
Each letter, number or symbol stands for a letter.
If you think that Q means E, type q=e, qe or q e. To erase it, type q=_.
  hint        a reason, a wrong guess, then a letter
  check       list your wrong guesses
  counts      how often each letter occurs
  undo, redo  take back a guess, or make it again
  save FILE   keep this game; --save FILE resumes it
  ?           show the answer and quit
  quit        leave without the answer";

const FULL_BUT_WRONG: &str = "The grid is full, but something is wrong. Type check to see what.";

/// The puzzle over the guesses, and what a player should know about them.
pub fn board(view: &View, width: usize) -> String {
    let (legend, mut lines) = (view.legend(), vec![String::new()]);
    // A number takes two digits and a gap. Some fonts draw a symbol wider than its column.
    let cell = match legend.notation() {
        Notation::Numbers => 3,
        Notation::Symbols => 2,
        _ => 1,
    };
    for row in view.rows(width / cell) {
        let (mut signs, mut painted) = (String::new(), String::new());
        for (cipher, guess) in row.cipher.chars().zip(row.guessed.chars()) {
            // A digit of the text is left out of the numbers, or it would pass for one.
            let shown = if cell == 1 { cipher.to_string() } else { sign(&legend, cipher).into() };
            let style = style(view, cipher);
            signs += &format!("{shown:>cell$}");
            painted += &format!("{style}{guess:>cell$}{style:#}");
        }
        lines.extend([signs, painted, String::new()]);
    }
    lines.extend(view.author().map(|author| format!("-- {author}\n")));
    for conflict in view.conflicts() {
        let signs: Vec<_> = conflict.ciphers.iter().map(|&cipher| sign(&legend, cipher)).collect();
        lines.push(format!("Conflict: {} is given to {}.", conflict.plain, signs.join(" and ")));
    }
    if view.status() == Status::Playing {
        if legend.notation() == Notation::Symbols {
            let key = |cipher: char| format!("{}:{cipher}", sign(&legend, cipher));
            lines.push(list("Keys:", view.letters().iter().map(|it| key(it.cipher)), width));
        }
        lines.push(list("Unused:", view.unused().iter().map(char::to_string), width));
        lines.extend(view.is_full().then(|| prose(FULL_BUT_WRONG, width)));
    }
    lines.join("\n")
}

fn sign(legend: &Legend, cipher: char) -> &str {
    legend.sign(cipher).unwrap_or_default()
}

fn style(view: &View, cipher: char) -> Style {
    let in_conflict = view.conflicts().iter().any(|conflict| conflict.ciphers.contains(&cipher));
    match view.letters().iter().find(|letter| letter.cipher == cipher) {
        Some(letter) if letter.fixed => AnsiColor::Green.on_default().bold(),
        Some(letter) if letter.ruled_out || in_conflict => AnsiColor::Red.on_default().bold(),
        Some(letter) if letter.guess.is_some() => AnsiColor::Cyan.on_default().bold(),
        _ => Style::new(),
    }
}

pub fn counts(view: &View, width: usize) -> String {
    let legend = view.legend();
    let mut letters = view.letters().to_vec();
    letters.sort_by_key(|letter| Reverse(letter.count));
    list(
        "Counts:",
        letters.iter().map(|it| format!("{}:{}", sign(&legend, it.cipher), it.count)),
        width,
    )
}

/// What the board does not show of an outcome.
pub fn remark(outcome: &Outcome, legend: &Legend) -> Option<String> {
    match outcome {
        Outcome::Checked { wrong, .. } if wrong.is_empty() => Some("No wrong guesses.".into()),
        Outcome::Checked { wrong, .. } => {
            let guesses = wrong
                .iter()
                .map(|&(cipher, plain)| format!("{} is not {plain}", sign(legend, cipher)));
            Some(format!("Wrong: {}.", guesses.collect::<Vec<_>>().join(", ")))
        }
        _ => None,
    }
}

/// The last lines of a game that is over.
pub fn ending(view: &View) -> Option<String> {
    let (answer, quotation) = (view.answer()?, view.quotation()?);
    let mut lines = match view.status() {
        Status::Won => vec!["Solved!", quotation.text()],
        _ => vec!["The answer:", answer],
    };
    let credits: Vec<_> = [quotation.author(), quotation.source()].into_iter().flatten().collect();
    let credit = format!("-- {}", credits.join(", "));
    lines.extend((!credits.is_empty()).then_some(credit.as_str()));
    Some(lines.join("\n"))
}

/// A label and items, on as many lines as they need.
fn list(label: &str, items: impl Iterator<Item = String>, width: usize) -> String {
    prose(&items.fold(label.to_owned(), |line, item| line + " " + &item), width)
}

/// Breaks each line that is too long at its spaces.
pub fn prose(text: &str, width: usize) -> String {
    let (mut wrapped, mut column) = (String::new(), 0);
    for word in text.split_inclusive([' ', '\n']) {
        if column > 0 && column + word.trim_end().chars().count() > width {
            wrapped.truncate(wrapped.trim_end_matches(' ').len());
            wrapped.push('\n');
            column = 0;
        }
        wrapped.push_str(word);
        column = if word.ends_with('\n') { 0 } else { column + word.chars().count() };
    }
    wrapped
}
