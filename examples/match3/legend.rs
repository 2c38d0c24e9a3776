//! Explains a level's elements and specials from their definitions, so a level's own need no text.

use anstyle::Style;
use match3_core::{
    AfterMove, Count, DropRule, Element, Hurt, Motion, Place, Shape, Spark, SpecialKind,
    SpecialSet, View,
};

use crate::glyph::{self, spoken};

/// A line for each thing that the basic game lacks.
pub fn lines(view: &View) -> Vec<String> {
    let board = view.board();
    let mut lines: Vec<String> = board.elements().iter().map(element).collect();
    if *board.specials() != SpecialSet::classic() {
        lines.extend(board.specials().kinds().iter().map(special));
    }
    lines.extend(view.drops().map(|it| drop_rule(it.rule())));
    let features = [
        (!board.walls().is_empty(), "A wall stops swaps and falls."),
        (!board.portals().is_empty(), "What falls into a portal comes out at the same number."),
        (board.conveyors().next().is_some(), "A conveyor takes one step after each move."),
    ];
    lines.extend(features.into_iter().filter(|(has, _)| *has).map(|(_, rule)| rule.into()));
    lines
}

fn element(element: &Element) -> String {
    let mut facts: Vec<String> = Vec::new();
    let lies = match (element.lies(), element.moves()) {
        (Place::Over, Motion::Rides) => Some("rides on a gem"),
        (Place::Over, _) if element.gem_matches() => Some("pins a gem"),
        (Place::Over, _) => Some("pins a gem, which cannot match"),
        (Place::Under, _) => Some("lies under the gems"),
        (_, Motion::Falls) => Some("falls"),
        _ => None,
    };
    facts.extend(lies.map(Into::into));
    let a_match = if element.own_colour() { "a match of its colour" } else { "a match" };
    let hurts = [
        (Hurt::Run, format!("{a_match} on it")),
        (Hurt::Beside, format!("{a_match} beside it")),
        (Hurt::Blast, "a blast".into()),
    ];
    let hurts = either(hurts.into_iter().filter(|(hurt, _)| element.is_hurt_by(*hurt)));
    facts.push(hurts.map_or("nothing hurts it".into(), |hurts| format!("hit by {hurts}")));
    facts.extend(element.after_move().and_then(|after| match after {
        AfterMove::Spreads => Some("spreads unless hit".into()),
        AfterMove::Makes(name) => Some(format!("makes {}", spoken(name))),
        AfterMove::CountsDown => Some("at 0 you lose".into()),
        _ => None,
    }));
    facts.extend(element.when_hit().map(|reaction| format!("when hit, {}", spoken(reaction))));
    facts.extend(element.when_gone().map(|reaction| format!("when gone, {}", spoken(reaction))));
    let others = [
        (element.stops_lines(), "stops line blasts"),
        (element.is_carried(), "matches and blasts spread it"),
        (element.counts() == Count::Hits, "each hit counts"),
    ];
    facts.extend(others.into_iter().filter(|(holds, _)| *holds).map(|(_, fact)| fact.into()));
    let symbol = element.symbol().unwrap_or('?');
    format!("{symbol} {}: {}", spoken(element.name()), facts.join("; "))
}

fn special(kind: &SpecialKind) -> String {
    let shapes = [
        (Shape::FourAcross, "four across"),
        (Shape::FourDown, "four down"),
        (Shape::Five, "five"),
        (Shape::Corner, "a corner"),
        (Shape::Square, "a square"),
    ];
    let sparks = [
        (Spark::Tap, "tap"),
        (Spark::Swap, "swap"),
        (Spark::Match, "match"),
        (Spark::Hit, "blast"),
    ];
    let shapes = either(shapes.into_iter().filter(|(shape, _)| kind.is_earned_by(*shape)));
    let can_happen = |spark| spark != Spark::Match || kind.is_coloured();
    let sparks = either(sparks.into_iter().filter(|it| kind.is_fired_by(it.0) && can_happen(it.0)));
    let twice = if kind.fires_twice() { ", twice" } else { "" };
    let facts = [
        Some(format!("{} blast{twice}", spoken(kind.blast()))),
        shapes.map(|shapes| format!("from {shapes}")),
        sparks.map(|sparks| format!("fired by {sparks}")),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let symbol = glyph::special(kind, Style::new()).text;
    format!("{symbol} {}: {}", spoken(kind.name()), facts.join("; "))
}

fn drop_rule(rule: &DropRule) -> String {
    let total = rule.total().map_or(String::new(), |total| format!(", {total} in all"));
    format!("Drops in during play: {}{total}.", spoken(rule.what()))
}

/// The words of these choices, as in `a, b or c`.
fn either<T>(choices: impl Iterator<Item = (T, impl ToString)>) -> Option<String> {
    let words: Vec<String> = choices.map(|(_, words)| words.to_string()).collect();
    let (last, rest) = words.split_last()?;
    Some(if rest.is_empty() { last.clone() } else { format!("{} or {last}", rest.join(", ")) })
}
