//! What is allowed in a level, but is seldom meant.

use anyhow::Result;
use match3_core::{
    AfterMove, Count, Element, Goal, GoalKind, GreedyBot, Level, Name, Reaction, Shape,
    SpecialKind, SpecialSet,
};

use crate::match3::figures;

/// How many games are played to see whether they get stuck.
const TRIAL_GAMES: u64 = 200;
/// A trial game stops after so many moves, so that a check is quick at any move limit.
const TRIAL_MOVES: u32 = 50;
/// The share of stuck games that earns a warning.
const OFTEN: f64 = 0.02;

pub fn of(level: &Level) -> Result<Vec<String>> {
    let board = level.board();
    let mut warnings: Vec<String> = board.elements().iter().filter_map(unlike_its_preset).collect();
    warnings.extend(board.specials().kinds().iter().filter_map(never_earned));
    warnings.extend(level.goals().iter().filter_map(|goal| can_die_out(level, goal)));
    if level.seconds().is_some() && level.boosters().extra_moves() > 0 {
        warnings.push("`extra_moves` cannot be used in a level with a clock".into());
    }
    warnings.extend(often_stuck(level)?);
    Ok(warnings)
}

fn unlike_its_preset(element: &Element) -> Option<String> {
    let name = element.name();
    (Element::preset(name.as_str()).is_some() && element.looks_like().is_none()).then(|| {
        format!(
            "`{name}` is defined from nothing; add `like = \"{name}\"` to start from the preset"
        )
    })
}

fn never_earned(kind: &SpecialKind) -> Option<String> {
    use Shape::{Corner, Five, FourAcross, FourDown, Square};
    let name = kind.name();
    let is_shipped =
        [SpecialSet::sweet(), SpecialSet::tap()].iter().any(|it| it.kind(name).is_some());
    let is_earned =
        [FourAcross, FourDown, Five, Corner, Square].into_iter().any(|it| kind.is_earned_by(it));
    (is_shipped && !is_earned).then(|| {
        format!("no match earns `{name}` any more; add `like = \"{name}\"`, or `earned_by`")
    })
}

/// A goal that needs an element to spread first, which it cannot once the last one is gone.
fn can_die_out(level: &Level, goal: &Goal) -> Option<String> {
    let (GoalKind::Element(name), board) = (goal.kind(), level.board()) else { return None };
    let element = board.element(name).filter(|it| it.after_move() == Some(AfterMove::Spreads))?;
    let placed = board.tiles().flat_map(|(_, tile)| tile.elements()).filter(|it| it.name() == name);
    let available: u32 = match element.counts() {
        Count::Gone => placed.count() as u32,
        Count::Hits => placed.map(|it| it.layers().map(u32::from)).sum::<Option<u32>>()?,
        _ => return None,
    };
    let is_supplied = level.drops().iter().any(|rule| rule.what() == name)
        || board.elements().iter().any(|other| produces(other, name));
    (goal.target() > available && !is_supplied).then(|| {
        format!(
            "the goal `{name}` asks for {}, but the board has {available}, and it can die out \
             before it has spread; ask for \"all\", or add something that makes it",
            goal.target()
        )
    })
}

fn produces(element: &Element, name: Name) -> bool {
    let gives =
        |it| matches!(it, Reaction::Releases(_, what) | Reaction::Becomes(what) if what == name);
    element.after_move() == Some(AfterMove::Makes(name))
        || element.when_hit().chain(element.when_gone()).any(gives)
}

fn often_stuck(level: &Level) -> Result<Option<String>> {
    let moves = level.moves().min(TRIAL_MOVES);
    let stuck = level.clone().with_moves(moves)?.playtest(&GreedyBot, 0..TRIAL_GAMES)?.stuck();
    let share = stuck as f64 / TRIAL_GAMES as f64;
    Ok((share >= OFTEN).then(|| {
        format!(
            "{} of {TRIAL_GAMES} trial games got stuck, with no move that a shuffle could give; \
             let new gems reach more of the board",
            figures::percent(share)
        )
    }))
}
