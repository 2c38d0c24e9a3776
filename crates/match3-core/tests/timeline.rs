//! The timeline by example. `match3-oracle` checks it under random play.

use match3_core::timeline::{Actor, Cue, Phase, Sound, Thing, Timeline, Timing, conveyor_cells};
use match3_core::{Board, Event, GoalKind, Level, Match3, Place, Setup, Status, Swap};

const PLAIN: &str = "AABA/CDAC/DCEB";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn swap(text: &str) -> Swap {
    text.parse().unwrap()
}

fn played(drawing: &str, text: &str) -> Timeline {
    let mut game = Match3::new(Setup::endless().with_board(board(drawing)).unwrap(), 1);
    Timeline::new(&board(drawing), game.swap(swap(text)).unwrap().events())
}

fn fallen(drawing: &str) -> Timeline {
    Timeline::new(&board(drawing), &board(drawing).fall())
}

fn cues(timeline: &Timeline) -> &[Cue] {
    timeline.cues(0.0, timeline.duration())
}

fn start_of(timeline: &Timeline, sound: Sound) -> f32 {
    cues(timeline).iter().find(|cue| cue.sound() == Some(sound)).unwrap().seconds()
}

fn at(actors: &[Actor], position: [f32; 2]) -> Actor {
    *actors.iter().find(|it| it.position == position && it.place == Place::In).unwrap()
}

fn with_id(actors: &[Actor], id: u32) -> Actor {
    *actors.iter().find(|actor| actor.id == id).unwrap()
}

#[test]
fn a_swap_takes_its_seconds_and_is_half_way_at_half_time() {
    let timing = Timing::default().with_seconds(Phase::Swap, 2.0);
    let timeline = played(PLAIN, "c1 c2").with_timing(timing);
    let id = at(timeline.frame(0.0).actors(), [2.0, 0.0]).id;
    assert_eq!(with_id(timeline.frame(1.0).actors(), id).position, [2.0, 0.5]);
    assert_eq!(timeline.frame(1.0).actors().last().unwrap().id, id, "it passes in front");
    assert_eq!(start_of(&timeline, Sound::Match), 2.0);
}

#[test]
fn a_dragged_swap_starts_where_the_hand_left_it() {
    let (still, tried) = (Timeline::new(&board(PLAIN), &[]), swap("c1 c2"));
    for timeline in [played(PLAIN, "c1 c2"), still.followed_by_refusal(tried)] {
        let dragged = timeline.clone().with_dragged(0.6);
        assert_eq!(dragged.frame(0.0).actors(), still.dragged_frame(tried, 0.6).actors());
        assert!(dragged.duration() < timeline.duration());
    }
}

#[test]
fn a_piece_gives_only_a_little_against_a_wall_an_obstacle_or_the_edge() {
    let still = Timeline::new(&board("AB1/BCA/CAB; wall b1 b2"), &[]);
    let moved = |text| {
        let (rest, frame) = (still.frame(0.0), still.dragged_frame(swap(text), 1.0));
        let far = |it: &Actor| {
            let ([x, y], [home_x, home_y]) = (it.position, with_id(rest.actors(), it.id).position);
            ((x - home_x).hypot(y - home_y) * 100.0).round() as u8
        };
        Vec::from_iter(frame.actors().iter().map(far).filter(|&far| far > 0))
    };
    assert_eq!(moved("a1 b1"), [100, 100]);
    assert_eq!(moved("b1 b2"), [16, 16]);
    assert_eq!(moved("b1 c1"), [16]);
    assert_eq!(moved("c3 d3"), [16]);
    assert_eq!(moved("c1 b1"), [0; 0]);
}

#[test]
fn a_fall_of_four_cells_takes_twice_as_long_as_a_fall_of_one() {
    let first_cell = Timing::default().seconds(Phase::Fall);
    for (drawing, times) in [("A_/_B/CD", 1.0), ("A_/__/__/__/__/CD", 2.0)] {
        assert!((start_of(&fallen(drawing), Sound::Landing) - first_cell * times).abs() < 1e-5);
    }
}

#[test]
fn a_piece_in_a_portal_is_seen_at_both_ends_and_never_between() {
    let timeline = fallen("A#_/##B/##C; portal a1 c1");
    let id = at(timeline.frame(0.0).actors(), [0.0, 0.0]).id;
    let frame = timeline.frame(Timing::default().seconds(Phase::Fall) / 2.0);
    let halves = frame.actors().iter().filter_map(|it| Some((it.clip?.to_string(), it)));
    let near = |number: f32| (number * 100.0).round() / 100.0;
    let halves =
        halves.map(|(cell, it)| (cell, it.position.map(near), near(it.presence), it.id == id));
    assert_eq!(
        Vec::from_iter(halves),
        [("a1".into(), [0.0, 0.25], 0.75, false), ("c1".into(), [2.0, -0.75], 0.25, true)]
    );
    assert_eq!(at(timeline.frame(9.0).actors(), [2.0, 0.0]).id, id);
}

#[test]
fn a_flyer_is_seen_in_flight_with_what_it_carries() {
    let drawing = "%>AB/BCDA/ADCB/ABAC; specials tap";
    let piece = |cell: &str| Thing::Piece(board(drawing).piece(cell.parse().unwrap()).unwrap());
    for (text, cells) in
        [("a1 b1", &["b1", "a1"][..]), ("b1 a1", &["b1", "a1"]), ("a1 a2", &["a1"])]
    {
        let timeline = played(drawing, text);
        let frame = timeline.frame(start_of(&timeline, Sound::Flight) + 0.1);
        let aloft = frame.actors().iter().filter(|it| it.place == Place::Over).map(|it| it.thing);
        assert!(aloft.eq(cells.iter().map(|cell| piece(cell))), "{text}");
    }
}

#[test]
fn a_flight_that_is_no_special_is_a_missile_which_ends_at_its_target() {
    let flew = serde_json::from_str(r#"{"flew":{"from":[0,0],"to":[3,2]}}"#).unwrap();
    let timeline = Timeline::new(&board(PLAIN), &[flew]);
    let missile = *timeline.frame(timeline.duration() * 0.999).actors().last().unwrap();
    assert_eq!((missile.thing, missile.position.map(f32::round)), (Thing::Missile, [3.0, 2.0]));
}

#[test]
fn a_conveyor_runs_straight_on_at_its_ends() {
    let board = board("ABC/BCA/CAB; conveyor c2 a2");
    let ways =
        conveyor_cells(&board).map(|belt| (belt.cell.to_string(), belt.inward, belt.outward));
    assert!(ways.eq(["c2", "b2", "a2"].map(|cell| (cell.into(), [-1.0, 0.0], [-1.0, 0.0]))));
}

#[test]
fn a_win_pays_for_its_spare_moves_after_the_last_fall_and_then_ends() {
    let level = Level::builder(PLAIN).moves(9).goal(GoalKind::Score, 1).build().unwrap();
    let mut game = Match3::new(Setup::puzzle(level), 1);
    let before = game.view().board().clone();
    let timeline = Timeline::new(&before, game.swap(swap("c1 c2")).unwrap().events());
    let [.., landing, bonus, end] = cues(&timeline) else { panic!("too few cues") };
    assert_eq!(landing.sound(), Some(Sound::Landing));
    assert_eq!(timeline.frame(bonus.seconds()).phase(), Some(Phase::Bonus));
    assert!(matches!(end.event(), Some(Event::Ended { status: Status::Won, .. })));
    assert_eq!(end.seconds(), timeline.duration());
}

#[test]
fn events_of_one_beat_that_sound_alike_sound_once() {
    let timeline = played("1111/AABA/CDAC/DCEB", "c2 c3");
    let is_hit = |cue: &&Cue| matches!(cue.event(), Some(Event::CrateHit { .. }));
    let sounds = cues(&timeline).iter().filter(is_hit).map(Cue::sound);
    assert_eq!(Vec::from_iter(sounds), [Some(Sound::Crack), None, None, None]);
}

#[test]
fn nothing_travels_in_a_faded_frame() {
    let timeline = played(PLAIN, "c1 c2");
    for step in 0..100_u8 {
        let frame = timeline.faded_frame(timeline.duration() * f32::from(step) / 100.0);
        assert!(frame.actors().iter().all(|it| it.position.map(f32::fract) == [0.0; 2]));
    }
}

#[test]
fn a_duration_is_kept_between_nothing_and_a_minute() {
    for (given, kept) in [(-1.0, 0.0), (f32::NAN, 0.0), (2.5, 2.5), (f32::INFINITY, 60.0)] {
        assert_eq!(Timing::default().with_seconds(Phase::Deal, given).seconds(Phase::Deal), kept);
    }
    assert_eq!(played(PLAIN, "c1 c2").with_timing(Timing::default().scaled(0.0)).duration(), 0.001);
    assert_eq!(Timeline::new(&board(PLAIN), &[]).duration(), 0.0);
}

#[test]
fn a_fall_along_a_path_that_no_game_gives_still_ends() {
    let far = r#"{"cell":[255,255],"beat":65535},{"cell":[0,0],"beat":0}"#;
    for path in ["", far] {
        let json =
            format!(r#"{{"fell":{{"piece":"item","from":[0,0],"to":[1,1],"path":[{path}]}}}}"#);
        let timeline = Timeline::new(&board("$B/C_/AB"), &[serde_json::from_str(&json).unwrap()]);
        assert!(timeline.duration() < 1.0);
        assert_eq!(timeline.frame(timeline.duration() / 2.0).actors().len(), 5);
        assert_eq!(timeline.frame(1.0).board(), &board("_B/C$/AB"));
    }
}
