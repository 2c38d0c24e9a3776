//! Puts the game into words.

use match3_core::{Award, Bar, Event, Goal, GoalKind, Match3, Mode, Outcome, Status, View};

use crate::glyph::{self, Glyph, fancy, spoken};
use crate::session::Session;
use crate::{board, legend};

const HELP: &str = "\
c1 c2          swap two gems that share an edge, to line up three or more
tap c3, c3     fire a special that needs no match
hint           show a good move, for some of your points
pause, resume  stop and start the clock
remove c3      booster: take away one gem, or one layer of a crate
shuffle        booster: shuffle the board
free c1 c2     booster: swap two gems, though they make no match
row 3          booster: blast a row
column c       booster: blast a column
extra          booster: add moves to a puzzle
quit           leave; an empty line draws the board again";

const BAR_WIDTH: usize = 24;
/// The highest counter that is worth a line of its own.
const URGENT: u8 = 3;

pub fn help(view: &View) -> String {
    HELP.to_owned() + &explained(view)
}

fn explained(view: &View) -> String {
    legend::lines(view).iter().map(|line| format!("\n  {line}")).collect()
}

pub fn welcome(game: &Match3, remark: &str) -> String {
    let view = game.view();
    let name = game.level_name().map_or(String::new(), |name| format!(" \"{name}\""));
    let aim = match view.mode() {
        Mode::Normal => " Fill the bar to reach the next level.",
        Mode::TimeTrial => " Fill the bar before time drains it.",
        Mode::Puzzle if view.millis_left().is_some() => " Meet every goal before time runs out.",
        Mode::Puzzle => " Meet every goal before the moves run out.",
        _ => "",
    };
    let unplayed = view.moves_played() == 0 && view.shuffles() > 0;
    format!(
        "Match-3, {}{name}, seed {}{remark}\nSwap two neighbours to line up three.{aim}\n\
         Type a move such as c1 c2, or hint, help or quit.{}{}",
        view.mode(),
        game.seed(),
        explained(view),
        if unplayed { "\nThe board had no move, so it was shuffled." } else { "" }
    )
}

/// A line for each thing worth telling.
pub fn outcome(outcome: &Outcome) -> String {
    let mut waves = outcome.wave_points();
    let line = |event: &Event| {
        Some(match event {
            Event::WaveStarted { wave, .. } => format!("Wave {wave}: +{}\n", waves.next()?),
            Event::Scored { points, award: Award::SpareMoves { .. }, .. } => {
                format!("Spare moves: +{points}\n")
            }
            Event::Hinted { hint, cost, .. } => {
                let gems: Vec<_> = hint.gems().iter().map(ToString::to_string).collect();
                let cost = if *cost > 0 { format!("; -{cost} points") } else { String::new() };
                let does = if hint.tap().is_some() { "fires" } else { "matches" };
                format!("Hint: {} ({does} {}{cost})\n", hint.best(), gems.join(" "))
            }
            Event::LevelledUp { level, .. } => format!("Level {level}!\n"),
            Event::Shuffled { .. } => "The board is shuffled.\n".into(),
            Event::Dealt { .. } => "A new board is dealt.\n".into(),
            Event::MovesAdded { moves, .. } => format!("{moves} more moves.\n"),
            Event::ElementPlaced { cell, element, source: Some(_), .. } => {
                format!("New {} at {cell}.\n", spoken(element.name()))
            }
            Event::CountedDown { cell, name, counter: counter @ 0..=URGENT, .. } => {
                format!("The {} at {cell} is down to {counter}.\n", spoken(name))
            }
            _ => return None,
        })
    };
    outcome.events().iter().filter_map(line).collect()
}

/// The board, and how the game stands.
pub fn position(session: &Session) -> String {
    let view = session.game().view();
    if view.is_paused() {
        return "Paused. Type resume to go on.".into();
    }
    let hinted = view.hint().map_or(Vec::new(), |hint| hint.gems().to_vec());
    let standing = match (view.millis_left(), view.moves_left()) {
        (Some(millis), _) => format!("Time left: {} s", millis.div_ceil(1000)),
        (None, Some(moves)) => format!("Moves left: {moves}"),
        (None, None) => format!("Level: {}", view.level()),
    };
    let bar = view.bar().map_or(String::new(), bar);
    let mut lines = vec![
        format!("\n{}\n", board::draw(view, &hinted)),
        format!("Score: {}   {standing}{bar}", view.score()),
    ];
    lines.extend(list("Goals", view.goals().iter().map(goal)));
    let left = view.boosters();
    let boosters = [
        ("remove", left.removes()),
        ("shuffle", left.shuffles()),
        ("free", left.free_swaps()),
        ("row", left.rows()),
        ("column", left.columns()),
        ("extra", left.extra_moves()),
    ];
    let boosters = boosters.iter().filter(|(_, count)| *count > 0);
    lines.extend(list("Boosters", boosters.map(|(name, count)| format!("{name} x{count}"))));
    lines.extend(ending(view));
    lines.extend(session.lives().map(|lives| format!("You have {lives}.")));
    lines.join("\n")
}

fn list(title: &str, items: impl Iterator<Item = String>) -> Option<String> {
    items.reduce(|list, item| format!("{list}, {item}")).map(|list| format!("{title}: {list}"))
}

fn bar(bar: Bar) -> String {
    let full = (bar.fraction() * BAR_WIDTH as f32) as usize;
    let parts =
        (0..BAR_WIDTH).map(|part| if part < full { fancy('█', '=') } else { fancy('·', '.') });
    let figure = match bar.millis_left() {
        Some(millis) => format!("{} s", millis.div_ceil(1000)),
        None => format!("{}/{}", bar.points(), bar.target()),
    };
    format!("   [{}] {figure}", String::from_iter(parts))
}

fn goal(goal: &Goal) -> String {
    let name = match goal.kind() {
        GoalKind::Collect(colour) => {
            let Glyph { text, style, .. } = glyph::gem(colour);
            format!("collect {style}{text}{style:#}")
        }
        other => spoken(other),
    };
    format!("{name} {}/{}", goal.done(), goal.target())
}

fn ending(view: &View) -> Option<String> {
    match view.status() {
        Status::Won => Some(format!("You win! Stars: {} of 3", view.stars())),
        Status::Lost(loss) => Some(format!("Game over: {loss}.")),
        _ => None,
    }
}
