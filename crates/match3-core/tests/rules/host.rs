use match3_core::{
    Action, ActionError, Blast, Booster, Boosters, Colour, Effect, Element, Event, GoalKind,
    History, Level, LevelBuilder, Loss, Match3, Origin, Outcome, Piece, Placed, Profile, Replay,
    ReplayError, Setup, Status, Step,
};

use crate::{board, cell, cleared_by, first_swap, name, swap, unwinnable};

fn hosted(level: LevelBuilder) -> Setup {
    Setup::puzzle(level.build().unwrap()).with_effects(true)
}

const OPEN: &str = "....../....../....../......";

#[test]
fn a_game_and_a_replay_refuse_effects_unless_the_set_up_opts_in() {
    let effect = Effect::add_points(1000);
    assert_eq!(Match3::new(Setup::normal(), 1).apply_effect(effect), Err(ActionError::NoEffects));
    assert!(Replay::<Match3>::new(Setup::normal(), 1, [Step::Effect(effect)]).run().is_err());
    let sent = serde_json::to_string(&Step::Effect(effect)).unwrap();
    assert!(serde_json::from_str::<Action>(&sent).is_err());
}

#[test]
fn a_hit_fires_specials_and_takes_jelly_and_crates() {
    let level =
        Level::builder("AABD/C-DAE/E~FG1").goal_all(GoalKind::Jelly).goal_all(GoalKind::Crates);
    let mut game = Match3::new(hosted(level), 1);
    let outcome =
        game.apply_effect(Effect::hit(["a2", "a3", "d3"].map(cell).into_iter().collect())).unwrap();
    assert!(outcome.events().iter().any(|it| matches!(it, Event::Fired { blast: Blast::Row, .. })));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn converting_a_colour_is_resolved_on_every_board() {
    let mut cascades = 0;
    for seed in 0..200 {
        let mut game = Match3::new(Setup::endless().with_effects(true), seed);
        let mut shown = game.view().board().clone();
        let outcome =
            game.apply_effect(Effect::convert(shown.cells_of(Colour::A), Colour::B)).unwrap();
        outcome.events().iter().for_each(|event| shown.apply(event));
        assert!(&shown == game.view().board() && shown.cells_in_runs().is_empty());
        cascades += u32::from(outcome.summary().waves() > 0);
    }
    assert!(cascades > 150);
}

#[test]
fn a_host_places_what_the_set_up_defines_and_nothing_else() {
    let setup =
        Setup::endless().with_effects(true).with_elements(Element::preset("stone")).unwrap();
    let mut game = Match3::new(setup, 1);
    game.apply_effect(Effect::place_piece(cell("a1"), Piece::ColourBomb)).unwrap();
    game.apply_effect(Effect::place_element(cell("b8"), Placed::new(name("stone")).with_layers(3)))
        .unwrap();
    let board = game.view().board();
    assert_eq!([board.cell_text(cell("a1")), board.cell_text(cell("b8"))], ["@", "S(3)"]);
    let before = game.clone();
    let refusal = game.apply_effect(Effect::place_element(cell("a1"), Placed::new(name("moss"))));
    assert!(matches!(refusal, Err(ActionError::Undefined { .. })) && game == before);
}

#[test]
fn more_moves_or_time_revive_a_lost_puzzle_and_give_its_life_back() {
    for (level, take, give, loss) in [
        (unwinnable(OPEN).moves(3), Effect::add_moves(-3), Effect::add_moves(5), Loss::OutOfMoves),
        (
            unwinnable(OPEN).seconds(3),
            Effect::add_time(-3000),
            Effect::add_time(5),
            Loss::OutOfTime,
        ),
    ] {
        let mut profile = Profile::new("Zoë").unwrap();
        profile.start(hosted(level), 1).unwrap();
        profile.apply_effect(take).unwrap();
        assert_eq!((profile.game().unwrap().status(), profile.lives()), (Status::Lost(loss), 4));
        assert_eq!(profile.apply_effect(Effect::add_points(1)), Err(ActionError::GameOver));
        profile.apply_effect(Effect::grant(Boosters::NONE.with_rows(1))).unwrap();
        assert_eq!(profile.lives(), 4);
        profile.apply_effect(give).unwrap();
        assert_eq!((profile.game().unwrap().status(), profile.lives()), (Status::Playing, 5));
    }
}

/// A fuse that nothing can reach, and that has run out.
fn lost_to_a_fuse(moves: u32) -> Profile {
    let level = unwinnable("...../...../...../...##/...#H+T(1)").specials(false).moves(moves);
    let mut profile = Profile::new("Zoë").unwrap();
    profile.start(hosted(level), 1).unwrap();
    profile.apply(first_swap(profile.game().unwrap())).unwrap();
    assert_eq!(standing(&profile), (Status::Lost(Loss::Countdown), 4));
    profile
}

fn standing(profile: &Profile) -> (Status, u8) {
    (profile.game().unwrap().status(), profile.lives())
}

#[test]
fn a_longer_countdown_revives_a_puzzle_that_was_lost_to_it() {
    let mut profile = lost_to_a_fuse(9);
    assert_eq!(profile.apply_effect(Effect::extend_countdowns(0)), Err(ActionError::GameOver));
    for (moves, counter) in [(5, 5), (u8::MAX, 99)] {
        profile.apply_effect(Effect::extend_countdowns(moves)).unwrap();
        assert_eq!(standing(&profile), (Status::Playing, 5));
        let tile = profile.game().unwrap().view().board().tile(cell("e5")).unwrap();
        assert_eq!(tile.over().unwrap().counter(), Some(counter));
    }
}

#[test]
fn a_countdown_that_ended_on_the_last_move_needs_moves_as_well() {
    let mut profile = lost_to_a_fuse(1);
    profile.apply_effect(Effect::extend_countdowns(5)).unwrap();
    assert_eq!(standing(&profile), (Status::Lost(Loss::OutOfMoves), 4));
    profile.apply_effect(Effect::add_moves(5)).unwrap();
    assert_eq!(standing(&profile), (Status::Playing, 5));
}

#[test]
fn an_effect_with_a_field_of_a_later_release_is_refused() {
    let read = serde_json::from_str::<Effect>;
    assert_eq!(
        read(r#"{"remove_piece": {"cell": [0, 1]}}"#).unwrap(),
        Effect::remove_piece(cell("a2"))
    );
    assert!(read(r#"{"remove_piece": {"cell": [0, 1], "fires": true}}"#).is_err());
}

#[test]
fn effects_are_undone_saved_and_replayed() {
    let mut history = History::<Match3>::new(Setup::normal().with_effects(true), 1);
    let (start, effect) = (history.game().clone(), Effect::fire(cell("d4"), Blast::Cross));
    history.apply_step(&Step::Effect(effect)).unwrap();
    history.apply(first_swap(history.game())).unwrap();
    let stored = serde_json::to_string(history.replay()).unwrap();
    assert!(stored.contains("\"version\":2"));
    let replay: Replay<Match3> = serde_json::from_str(&stored).unwrap();
    assert!(Effect::used_in(&replay).eq([effect]) && replay.run().as_ref() == Ok(history.game()));
    assert!(history.undo() && history.undo() && *history.game() == start);
}

#[test]
fn a_replay_stops_at_its_budget_of_work() {
    let setup = Setup::endless().with_size(16, 16).unwrap().with_colours(3).unwrap();
    let mut history = History::<Match3>::new(setup, 1);
    let waves: u32 =
        (0..5).map(|_| history.apply(first_swap(history.game())).unwrap().summary().waves()).sum();
    let work = 5 + 256 * u64::from(waves);
    assert!(history.replay().run_within(work).is_ok());
    assert!(matches!(
        history.replay().run_within(work - 1),
        Err(ReplayError::OverBudget { position: 5, .. })
    ));
}

#[test]
fn a_set_up_says_whose_rules_it_has() {
    let shipped = || Setup::shipped(30).unwrap();
    for (setup, origin) in [
        (Setup::time_trial().with_level(4).unwrap(), Origin::Standard),
        (Setup::normal().with_specials(true), Origin::StandardWithSpecials),
        (shipped(), Origin::Shipped(30)),
        (shipped().with_boosters(Boosters::NONE.with_rows(9)), Origin::ShippedWithBoosters(30)),
        (shipped().with_effects(true), Origin::Custom),
        (shipped().with_specials(false), Origin::Custom),
        (Setup::endless().with_board(board("AABA/CDAC/DCEB")).unwrap(), Origin::Custom),
    ] {
        assert_eq!(setup.origin(), origin);
    }
}

#[test]
fn a_free_swap_needs_no_match_and_a_line_booster_clears_its_line() {
    let level =
        || unwinnable("AABD/CDAE/EFGH").boosters(Boosters::NONE.with_free_swaps(1).with_columns(1));
    assert_eq!(
        cleared_by(level(), Action::Boost(Booster::FreeSwap(swap("a3 b3")))),
        "AABD/CDAE/FEGH"
    );
    assert_eq!(cleared_by(level(), Action::Boost(Booster::Column(cell("d2")))), "AAB_/CDA_/EFG_");
}

#[test]
fn a_players_own_booster_is_spent_only_if_the_game_takes_it() {
    let mut profile = Profile::new("Zoë").unwrap();
    profile.grant_boosters(Boosters::NONE.with_rows(1));
    profile.start(Setup::normal(), 1).unwrap();
    let before = profile.clone();
    assert!(profile.apply(Action::Boost(Booster::Row(cell("p16")))).is_err() && profile == before);
    assert_eq!(
        serde_json::from_str::<Profile>(&serde_json::to_string(&profile).unwrap()).unwrap(),
        profile
    );
    profile.apply(Action::Boost(Booster::Row(cell("a1")))).unwrap();
    assert_eq!(
        [profile.boosters(), profile.game().unwrap().view().boosters()],
        [Boosters::NONE; 2]
    );
}

#[test]
fn lives_come_back_with_time_and_by_grant() {
    let mut profile = Profile::new("Zoë").unwrap();
    for _ in 0..5 {
        profile.start(hosted(unwinnable(OPEN)), 1).unwrap();
        profile.apply_effect(Effect::Lose).unwrap();
    }
    assert_eq!((profile.regain_lives(100, 60), profile.lives()), (Some(60), 0));
    let mut profile: Profile =
        serde_json::from_str(&serde_json::to_string(&profile).unwrap()).unwrap();
    assert_eq!((profile.regain_lives(230, 60), profile.lives()), (Some(50), 2));
    assert_eq!((profile.regain_lives(0, 60), profile.lives()), (Some(60), 2));
    profile.grant_lives(200);
    assert_eq!((profile.regain_lives(1, 60), profile.lives()), (None, Profile::MAX_LIVES));
}

#[test]
fn an_outcome_is_read_without_the_events_that_a_later_release_added() {
    let mut game = Match3::new(Setup::normal(), 1);
    let outcome = game.apply(first_swap(&game)).unwrap();
    let with = |events: &str| {
        let sent = serde_json::to_string(&outcome).unwrap();
        serde_json::from_str::<Outcome>(
            &sent.replace("\"events\":[", &format!("\"events\":[{events},")),
        )
    };
    let newer =
        r#""winked", {"melted": {"cell": [1, 1]}}, {"fired": {"cell": [1, 1], "blast": "spiral"}}"#;
    assert_eq!(with(newer).unwrap(), outcome);
    assert!(with(r#"{"swapped": 3}"#).is_err() && with("7").is_err());
    assert_eq!(
        postcard::from_bytes::<Outcome>(&postcard::to_allocvec(&outcome).unwrap()).unwrap(),
        outcome
    );
}
