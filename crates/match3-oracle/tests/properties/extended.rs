//! Whole games with random elements, specials, pairs, board features, drops and effects.

use std::rc::Rc;

use match3_core::{Action, Board, Cell, Colour, Element, Mode, Piece, SpecialSet, Swap};
use match3_oracle::{Config, Content, Grid, Kit, Opening, Scope, Seen, compare};
use proptest::prelude::*;

use crate::{MODES, cases, legal_turns, sampled_game, size, unwinnable};

const ELEMENTS: &str = "hit under fixed, hit in fixed, hit in falls, hit over fixed, \
    hit over rides, hit large, hit endless, hit by own colour, hit hiding cover, gem survives, \
    sheltered, hurt by run alone, hurt by beside alone, hurt by blast alone, Reaction::Fires, \
    Reaction::Releases, Reaction::Becomes, Event::Stopped, Event::CountedDown, spread, carried, \
    basic placed";
const BOARDS: &str = "fell down, fell up, fell left, fell right, slid down, slid up, slid left, \
    slid right, portal, Event::Conveyed, conveyed match, corner left out, entered Item, \
    entered Element, entered Named, new rider";
const SPECIALS: &str = "Event::MatchedSquare, Event::Tapped, Event::Flew, primed, Blast::Spot, \
    Blast::Pattern, pair fires Blast, pair fires Colour, pair fires Flight, pair turns, \
    pair carries, rank 2, rank 5, rank 6";
const HOST: &str = "Effect::Hit, Effect::Fire, Effect::Convert, Effect::PlacePiece, \
    Effect::PlaceElement, Effect::RemovePiece, Effect::RemoveElement, Effect::AddMoves, \
    Effect::AddTime, Effect::AddPoints, Effect::Grant, Booster::FreeSwap, Booster::Row, \
    Booster::Column";
/// What is too rare to ask of each word width.
const RARE: &str = "rank 1, rank 3, rank 4, Effect::ExtendCountdowns, Effect::Win, \
    Effect::Lose, Cause::Host, Lost(Countdown), Lost(ByHost), Lost(OutOfTime), Lost(Stuck), \
    won on the clock, revived from Lost(Countdown), \
    revived from Lost(OutOfMoves), revived from Lost(OutOfTime), target rose, drop for a goal, \
    GoalKind::Made, GoalKind::Fired, GoalKind::Pairs, Count::Gone, Count::Hits, Count::Cells, \
    Event::LevelledUp, Event::Shuffled, Event::Dealt, ActionError::Wall, ActionError::Fixed, \
    ActionError::NoTap, ActionError::Unhurt, ActionError::NoEffects, ActionError::NoClock, \
    ActionError::Undefined, ActionError::CannotPlace, ActionError::NoSuchElement";

fn sampled_games(sizes: &[(u8, u8)], count: u64) -> Seen {
    let game = |(seed, &size)| {
        let mode = if seed % 3 == 0 { MODES[seed as usize % 4] } else { Mode::Puzzle };
        sampled_game(Scope::Extended, mode, size, seed, 40)
    };
    (0..count).zip(sizes.iter().cycle()).map(game).collect()
}

#[track_caller]
fn assert_met(seen: &Seen, lists: &[&str]) {
    let missing: Vec<_> = lists.iter().flat_map(|labels| seen.missing(labels)).collect();
    assert!(missing.is_empty(), "no game came across {missing:?}");
}

#[test]
fn every_behaviour_occurs_and_agrees_on_boards_up_to_8() {
    let seen = sampled_games(&[(8, 8), (5, 6), (7, 4), (2, 8), (6, 8), (8, 2), (6, 6)], 500);
    assert_met(&seen, &[ELEMENTS, BOARDS, SPECIALS, HOST, RARE]);
}

#[test]
fn the_behaviours_occur_and_agree_on_boards_up_to_11() {
    let seen = sampled_games(&[(9, 9), (11, 11), (5, 11), (11, 5), (2, 11), (9, 6), (10, 2)], 120);
    assert_met(&seen, &[ELEMENTS, BOARDS, SPECIALS, HOST]);
}

#[test]
fn the_behaviours_occur_and_agree_on_boards_up_to_16() {
    let seen =
        sampled_games(&[(16, 16), (12, 6), (5, 16), (16, 5), (2, 16), (6, 13), (16, 2)], 120);
    assert_met(&seen, &[ELEMENTS, BOARDS, SPECIALS, HOST]);
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn puzzles_with_any_definitions_agree(size in size(), seed: u64, turns in 0..50usize) {
        sampled_game(Scope::Extended, Mode::Puzzle, size, seed, turns);
    }

    #[test]
    fn the_other_modes_with_any_definitions_agree(
        mode in prop::sample::select(&MODES[1..]), size in size(), seed: u64, turns in 0..40usize,
    ) {
        sampled_game(Scope::Extended, mode, size, seed, turns);
    }
}

#[test]
fn a_matched_gem_goes_with_the_blast_that_takes_its_cover() {
    let text = "ABCD/BCDA/A+Q A- B A/DABC; element cage: symbol Q, lies over, hurt_by blast";
    let config = unwinnable(Grid::from(&text.parse::<Board>().unwrap()));
    let seen = compare(&config, 1, [Action::Swap("d3 c3".parse().unwrap()).into()]);
    assert_met(&seen, &["hit over fixed, Blast::Row"]);
}

#[test]
fn rectangles_with_the_sweet_and_the_tap_set_agree() {
    for set in [SpecialSet::sweet(), SpecialSet::tap()] {
        let kit = Rc::new(Kit::new([], set));
        let game = |(seed, (width, height))| {
            let opening = Opening::Dealt(width, height, kit.clone());
            let config = Config { opening, specials: true, ..Config::classic(3, 3, 5) };
            compare(&config, seed, legal_turns(seed, 25))
        };
        let seen =
            (0..).zip([(2, 3), (3, 2), (8, 8), (9, 9), (11, 11), (16, 16)]).map(game).collect();
        assert_met(&seen, &["Event::MatchedSquare, Event::Flew, Blast::Bomb, Event::Shuffled"]);
    }
}

#[test]
fn every_pair_of_the_sweet_and_the_tap_set_agrees_among_the_presets() {
    for set in [SpecialSet::sweet(), SpecialSet::tap()] {
        let specials = set.kinds().iter().map(|kind| kind.piece(Colour::A));
        let pieces: Vec<Piece> = specials.chain([Piece::Gem(Colour::B), Piece::Item]).collect();
        let kit = Rc::new(Kit::new(Element::presets(), set));
        let pairs = pieces.iter().flat_map(|&one| pieces.iter().map(move |&other| [one, other]));
        let game = |(seed, pair): (u64, [Piece; 2])| {
            let side = [8, 11, 16][seed as usize % 3];
            let mut grid = Grid::filled(side, side, Content::Unpainted(None), kit.clone());
            for (nth, name) in (0..).zip(kit.names()) {
                grid.put(
                    Cell::new(nth % 4 * 2, [0, 2, 4, 6][usize::from(nth / 4)]),
                    kit.fresh(name),
                );
            }
            let (from, to) = (Cell::new(side - 2, 3), Cell::new(side - 1, 3));
            [grid[from].content, grid[to].content] = pair.map(Content::Piece);
            compare(&unwinnable(grid), seed, [Action::Swap(Swap::new(from, to)).into()])
        };
        let seen = (0..).zip(pairs).map(game).collect();
        let labels = "pair turns, pair carries, pair fires Flight, pair fires Colour, Blast::Board, \
                      Blast::Cross, Blast::WideCross, Blast::BigBomb, rank 1";
        assert_met(&seen, &[labels]);
    }
}
