use match3_core::{Action, Board, Booster, Boosters, Level, Match3, Setup, SpecialSet};

use super::*;

/// What can be seen at a moment, each thing with the cell that it is nearest.
fn seen(actors: &[Actor]) -> Vec<(i32, i32, Layer, Thing)> {
    let is_seen = |Actor { pose, .. }: &&Actor| {
        let is_out =
            |cell| (pose.at - spot(cell)).x.abs().max((pose.at - spot(cell)).y.abs()) > 0.99;
        pose.opacity > 0.01 && pose.stretch.x > 0.01 && !pose.doorway.is_some_and(is_out)
    };
    let place =
        |it: &Actor| (it.pose.at.x.round() as i32, it.pose.at.y.round() as i32, it.layer, it.thing);
    let mut seen: Vec<_> = actors.iter().filter(is_seen).map(place).collect();
    seen.sort_by_key(|&(x, y, layer, _)| (x, y, layer));
    seen
}

/// Each beat of a game's first moves, with the board that it begins on.
fn beats(setup: Setup, seed: u64) -> Vec<(Board, Beat)> {
    let mut game = Match3::new(setup.with_boosters(Boosters::default().with_shuffles(1)), seed);
    let (mut beats, mut action) = (Vec::new(), Action::Boost(Booster::Shuffle));
    for _ in 0..30 {
        let mut board = game.view().board().clone();
        let outcome = game.apply(action);
        for beat in cut(&board, outcome.as_ref().map_or(&[], |it| it.events()), 0.0) {
            beats.push((std::mem::replace(&mut board, beat.after.clone()), beat));
        }
        assert_eq!(&board, game.view().board());
        let Ok(hint) = game.hint() else { break };
        action = hint.best().into();
    }
    beats
}

fn setups() -> impl Iterator<Item = Setup> {
    let sets = [SpecialSet::classic(), SpecialSet::sweet(), SpecialSet::tap()];
    let normal = sets.map(|set| Setup::normal().with_special_set(set).unwrap().with_specials(true));
    let own = [
        include_str!("../../fixtures/elements.toml"),
        include_str!("../../fixtures/features.toml"),
        include_str!("../../fixtures/own.toml"),
    ];
    let own = own.map(|text| Setup::puzzle(Level::from_toml(text).unwrap()));
    (1..).map_while(Setup::shipped).chain(normal).chain(own)
}

#[test]
fn nothing_jumps_between_one_beat_and_the_next_on_any_level() {
    for (board, beat) in setups().flat_map(|setup| beats(setup, 3)) {
        let on_board = |&(x, y, ..): &(i32, i32, Layer, Thing)| {
            (0..board.width().into()).contains(&x) && (0..board.height().into()).contains(&y)
        };
        for (seconds, still) in [(0.0, &board), (beat.seconds, &beat.after)] {
            let mut moving = seen(&actors(&beat, &board, seconds));
            moving.retain(|it| beat.kind != Kind::Deal || on_board(it));
            assert_eq!(moving, seen(&at_rest(still, |_| false)), "{beat:?} at {seconds}");
        }
    }
}

#[test]
fn what_goes_through_a_portal_or_round_a_conveyor_is_never_seen_on_the_way() {
    let level = Level::from_toml(include_str!("../../fixtures/features.toml")).unwrap();
    let (mut doorways, mut kinds) = (Vec::new(), Vec::new());
    for (board, beat) in beats(Setup::puzzle(level.clone()), 3) {
        if !matches!(beat.kind, Kind::Fall | Kind::Conveying) {
            continue;
        }
        kinds.push(beat.kind);
        for moment in 0..20_u8 {
            for Actor { pose, .. } in actors(&beat, &board, beat.seconds * f32::from(moment) / 20.0)
            {
                let is_near =
                    |cell| (pose.at - spot(cell)).x.hypot((pose.at - spot(cell)).y) < 0.71;
                assert!(
                    pose.doorway.is_some() || board.cells().into_iter().any(is_near),
                    "{pose:?}"
                );
                doorways.extend(
                    pose.doorway.filter(|cell| board.portals().iter().any(|it| it.1 == *cell)),
                );
            }
        }
    }
    assert!(kinds.contains(&Kind::Conveying) && !doorways.is_empty());
}

#[test]
fn a_flyer_is_seen_in_flight_with_what_it_carries() {
    let board: Board = "%>AB/BCDA/ADCB/ABAC; specials tap".parse().unwrap();
    for (swap, is_carried) in [("a1 b1", true), ("b1 a1", true), ("a1 a2", false)] {
        let mut game = Match3::new(Setup::endless().with_board(board.clone()).unwrap(), 1);
        let beats = cut(&board, game.swap(swap.parse().unwrap()).unwrap().events(), 0.0);
        let flown = beats.iter().find_map(|beat| match beat.kind {
            Kind::Flight { flyer, cargo, .. } => Some((flyer, cargo)),
            _ => None,
        });
        let piece = |cell: &str| board.piece(cell.parse().unwrap());
        assert_eq!(flown, Some((piece("a1"), piece("b1").filter(|_| is_carried))), "{swap}");
    }
}
