//! Numbers as people read them.

use match3_core::{Diagnosis, Level, Loss, WinRate};

/// A share to a tenth of a per cent, which shows as none or all only if it is.
pub fn percent(share: f64) -> String {
    let is_part = share > 0.0 && share < 1.0;
    format!("{:.1}%", if is_part { share.clamp(0.001, 0.999) } else { share } * 100.0)
}

pub fn interval(rate: WinRate) -> String {
    let (low, high) = rate.interval();
    format!("{:.1}–{:.1}%", low * 100.0, high * 100.0)
}

/// A number with its thousands set apart.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// A number of things whose plural takes an s.
pub fn counted(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" })
}

pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "-".into())
}

/// What a level asks for, such as `jelly 12, collect A 20 in 25 moves`.
pub fn task(level: &Level) -> String {
    let goals = level.goals().iter().map(|goal| format!("{} {}", goal.kind(), goal.target()));
    format!("{} in {}", goals.collect::<Vec<_>>().join(", "), limit(level, level.moves()))
}

/// So many of a bot's moves in the level's own terms, such as `25 moves` or `75 seconds`.
pub fn limit(level: &Level, moves: u32) -> String {
    counted(in_units(level, moves).into(), unit(level))
}

/// What a level's limit counts.
pub fn unit(level: &Level) -> &'static str {
    if level.seconds().is_some() { "second" } else { "move" }
}

/// So many of a bot's moves, in the level's [`unit`].
pub fn in_units(level: &Level, moves: u32) -> u32 {
    match level.seconds() {
        Some(seconds) if moves == level.moves() => seconds,
        Some(_) => moves * Level::MILLIS_PER_MOVE / 1000,
        None => moves,
    }
}

/// A level's limit in a column, such as `25` or `75 s`.
pub fn short_limit(level: &Level) -> String {
    level.seconds().map_or_else(|| level.moves().to_string(), |seconds| format!("{seconds} s"))
}

/// A cause of loss in one word.
pub fn cause(loss: Loss) -> &'static str {
    match loss {
        Loss::OutOfMoves => "moves",
        Loss::OutOfTime => "time",
        Loss::Countdown => "countdown",
        Loss::Stuck => "stuck",
        _ => "other",
    }
}

/// The share of the losses that each cause has, such as `moves 97.5%, stuck 2.5%`. A cause that has
/// them all stands alone.
pub fn causes(diagnosis: &Diagnosis) -> Option<String> {
    let shares = diagnosis.causes().into_iter().map(|(loss, games)| match diagnosis.losses() {
        all if games == all => cause(loss).into(),
        all => format!("{} {}", cause(loss), percent(games as f64 / all as f64)),
    });
    shares.reduce(|before, next| format!("{before}, {next}"))
}

/// Reads a `--win-rate`.
pub fn share(text: &str) -> anyhow::Result<f64> {
    match text.parse() {
        Ok(share) if share > 0.0 && share <= 1.0 => Ok(share),
        _ => anyhow::bail!("it is a number above 0 and at most 1, such as 0.4 for 40%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_win_or_loss_is_not_rounded_away() {
        let shown = [0.0, 0.0001, 0.4, 0.9999, 1.0].map(percent);
        assert_eq!(shown, ["0.0%", "0.1%", "40.0%", "99.9%", "100.0%"]);
    }
}
