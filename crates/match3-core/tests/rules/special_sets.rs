use match3_core::{
    Action, ActionError, Blast, Cell, Event, GoalKind, Level, LevelBuilder, Match3, Outcome, Setup,
    SpecialSet,
};

use crate::{cell, cleared_by, first_clearing, name, puzzle, swap, unwinnable};

fn sweet(drawing: &str) -> LevelBuilder {
    unwinnable(drawing).special_set(SpecialSet::sweet())
}

fn tap(drawing: &str) -> LevelBuilder {
    unwinnable(drawing).special_set(SpecialSet::tap())
}

fn targets(outcome: &Outcome) -> Vec<Cell> {
    let target = |event: &Event| if let Event::Flew { to, .. } = event { Some(*to) } else { None };
    first_clearing(outcome).filter_map(target).collect()
}

#[test]
fn a_square_is_a_match_and_earns_a_flyer_only_in_a_set_that_has_one() {
    let (square, played) = ("AABC/ACAD/EFGE/GHEF", Action::Swap(swap("c2 b2")));
    assert_eq!(cleared_by(sweet(square), played), "__BC/_A%CD/EFGE/GHEF");
    assert_eq!(cleared_by(tap(square), played), "__BC/_%CD/EFGE/GHEF");
    assert!(matches!(puzzle(unwinnable(square)).apply(played), Err(ActionError::NoRun { .. })));
}

#[test]
fn no_deal_holds_a_square() {
    let setup =
        Setup::endless().with_colours(4).unwrap().with_special_set(SpecialSet::sweet()).unwrap();
    assert!(
        (0..200).all(|seed| Match3::new(setup.clone(), seed).view().board().squares().is_empty())
    );
}

#[test]
fn a_sweet_bomb_goes_off_twice_with_a_fall_between() {
    let outcome = puzzle(sweet("AA*BD/CDAE/EFGH/GHCD")).swap(swap("c1 c2")).unwrap();
    let bombs = outcome.events().iter().filter_map(|event| match event {
        Event::Fired { cell, blast: Blast::Bomb, .. } => Some(*cell),
        _ => None,
    });
    assert!(bombs.take(2).eq([cell("b1"), cell("b2")]));
}

#[test]
fn a_tap_or_any_swap_fires_a_rocket_and_costs_a_move() {
    let rocket = "ABCD/C>AE/EFGH";
    assert_eq!(cleared_by(tap(rocket), Action::Tap(cell("b2"))), "ABCD/____/EFGH");
    assert_eq!(cleared_by(tap(rocket), Action::Swap(swap("b2 b3"))), "ABCD/CFAE/____");
    let mut game = puzzle(tap(rocket).moves(5));
    assert!(matches!(game.tap(cell("a1")), Err(ActionError::NoTap { .. })));
    game.tap(cell("b2")).unwrap();
    assert_eq!(game.view().moves_left(), Some(4));
}

#[test]
fn a_flyer_goes_to_a_countdown_then_a_goal_then_an_obstacle_and_else_lowest_and_leftmost() {
    let target = |level: LevelBuilder| targets(&puzzle(level).tap(cell("a1")).unwrap());
    let stones = |level: LevelBuilder| level.goal_all(GoalKind::Element(name("stone")));
    assert_eq!(target(stones(tap("%BC+TD/CDSE/EFG1"))), [cell("c1")]);
    assert_eq!(target(stones(tap("%BCD/CDSE/EFG1"))), [cell("c2")]);
    assert_eq!(target(tap("%BCD/CDSE/EFG1")), [cell("d3")]);
    assert_eq!(target(tap("%BCD/CDAE/EFGH")), [cell("a3")]);
}

#[test]
fn a_flyer_carries_the_special_that_it_is_paired_with() {
    assert_eq!(cleared_by(tap("%>CD/CDAE/EFGH"), Action::Swap(swap("a1 b1"))), "__CD/CDAE/____");
    let outcome = puzzle(tap("%%CD/CDAE/EFGH")).swap(swap("a1 b1")).unwrap();
    assert_eq!(targets(&outcome), ["a3", "b3", "c3"].map(cell));
}

#[test]
fn goals_count_specials_by_kind_or_family_and_pairs() {
    let level = Level::builder("A-B|CD/CDAE/EFGH")
        .goal(GoalKind::Fired(name("line")), 99)
        .goal(GoalKind::Fired(name("row")), 99)
        .goal(GoalKind::Pairs, 99)
        .goal(GoalKind::Made(name("any")), 99);
    let game = puzzle(level);
    let preview = game.view().preview(swap("a1 b1")).unwrap();
    assert!(game.view().goals().iter().map(|goal| preview.toward(goal.kind())).eq([2, 1, 1, 0]));
}

#[test]
fn a_hint_names_a_tap_that_beats_every_swap_and_still_has_a_swap() {
    let walled = Level::builder("AABD/CDAE/#1#H/1>11").special_set(SpecialSet::tap());
    let mut game = puzzle(walled.goal_all(GoalKind::Crates));
    let hint = game.hint().unwrap();
    assert_eq!(hint.tap(), Some(cell("b4")));
    assert!(game.view().legal_swaps().contains(hint.swap()));
}
