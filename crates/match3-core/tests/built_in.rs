//! The levels that ship with the crate.

use std::collections::BTreeSet;
use std::fs;

use match3_core::{
    Bot, Colour, Element, Event, GoalKind, Gravity, GreedyBot, Level, Match3, Piece, PlayerBot,
    RandomBot, Report, SearchBot, Setup, Special, SpecialSet, WinRate,
};

fn playtests(bot: &impl Bot, games: u64) -> Vec<Report> {
    let play = |number| Level::built_in(number).unwrap().playtest(bot, 0..games).unwrap();
    (1..=Level::BUILT_IN_COUNT).map(play).collect()
}

/// The shipped levels that are not built in.
fn later() -> Vec<Level> {
    (Level::BUILT_IN_COUNT + 1..=Level::shipped_count()).filter_map(Level::shipped).collect()
}

fn pooled(reports: &[Report]) -> (f64, f64) {
    reports.iter().map(Report::win_rate).sum::<WinRate>().interval()
}

#[test]
fn every_file_in_the_folder_ships_under_its_number() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert_eq!((paths.len(), Level::shipped_count(), Level::BUILT_IN_COUNT), (60, 60, 30));
    for (number, path) in (1..).zip(paths) {
        let level = Level::from_toml(fs::read(&path).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let stem = format!("{number:02}-{}", level.name().to_lowercase().replace(' ', "-"));
        assert_eq!(path.file_stem().unwrap().to_str(), Some(&*stem));
        assert_eq!(Level::built_in(number), (number <= 30).then(|| level.clone()));
        assert_eq!(Level::shipped(number), Some(level));
    }
}

#[test]
fn there_is_no_level_before_the_first_or_after_the_last() {
    assert_eq!((Level::built_in(0), Level::built_in(Level::BUILT_IN_COUNT + 1)), (None, None));
    assert_eq!((Level::shipped(0), Level::shipped(Level::shipped_count() + 1)), (None, None));
}

#[test]
fn a_bot_wins_every_level_with_one_star_with_two_and_with_three() {
    for report in playtests(&GreedyBot, 150) {
        let name = report.level().name();
        assert!(report.win_rate().share() > 0.15, "{name}: {:?}", report.win_rate());
        assert!(report.stars().iter().all(|&wins| wins > 0), "{name}: {:?}", report.stars());
        assert_eq!(report.stuck(), 0, "{name}");
    }
}

#[test]
fn each_five_levels_are_harder_than_the_five_before() {
    let intervals: Vec<_> = playtests(&GreedyBot, 200).chunks(5).map(pooled).collect();
    assert!(intervals.is_sorted_by(|easier, harder| easier.0 > harder.1), "{intervals:?}");
}

#[test]
fn the_first_level_is_nearly_always_won_even_at_random() {
    let report = Level::built_in(1).unwrap().playtest(&RandomBot, 0..500).unwrap();
    assert!(report.win_rate().share() > 0.95, "{:?}", report.win_rate());
}

#[test]
fn search_beats_greedy_and_greedy_beats_random_beyond_the_intervals() {
    let search = pooled(&playtests(&SearchBot::default(), 3));
    let greedy = pooled(&playtests(&GreedyBot, 30));
    let random = pooled(&playtests(&RandomBot, 30));
    assert!(search.0 > greedy.1 && greedy.0 > random.1, "{search:?} {greedy:?} {random:?}");
}

#[test]
fn each_tutorial_opens_with_the_swap_that_makes_its_special_gem() {
    let tutorials = [
        (3, "c3 d3", Piece::Special(Colour::A, Special::Column)),
        (4, "d6 d5", Piece::Special(Colour::B, Special::Bomb)),
        (5, "e3 e4", Piece::ColourBomb),
    ];
    for (number, swap, special) in tutorials {
        for seed in 0..20 {
            let mut game = Match3::new(Setup::puzzle(Level::built_in(number).unwrap()), seed);
            let outcome = game.swap(swap.parse().unwrap()).unwrap();
            let made = |event: &_| matches!(*event, Event::Made { piece, .. } if piece == special);
            assert!(outcome.events().iter().any(made), "level {number}, seed {seed}");
        }
    }
}

#[test]
fn the_script_of_the_line_gem_tutorial_lets_the_second_move_fire_it() {
    let mut game = Match3::new(Setup::puzzle(Level::built_in(3).unwrap()), 0);
    game.swap("c3 d3".parse().unwrap()).unwrap();
    let preview = game.view().preview("d1 d2".parse().unwrap()).unwrap();
    assert_eq!(preview.cleared().len(), 7);
}

#[test]
fn the_later_levels_use_every_preset_feature_and_goal() {
    let later = later();
    let boards = || later.iter().map(Level::board);
    let used: BTreeSet<_> =
        boards().flat_map(|it| it.elements()).map(|it| it.name().to_string()).collect();
    assert_eq!(used, Element::presets().map(|it| it.name().to_string()).collect());
    let goals = || later.iter().flat_map(Level::goals).map(|goal| goal.kind());
    for (feature, is_used) in [
        ("sources", boards().any(|it| it.has_chosen_sources())),
        ("portals", boards().any(|it| !it.portals().is_empty())),
        ("walls", boards().any(|it| !it.walls().is_empty())),
        ("gravity", boards().any(|it| it.cells().iter().any(|at| it.gravity(at) != Gravity::Down))),
        ("conveyors", boards().any(|it| it.conveyors().count() > 0)),
        ("two rows", boards().any(|it| it.height() == 2)),
        ("sweet", boards().any(|it| *it.specials() == SpecialSet::sweet())),
        ("tap", boards().any(|it| *it.specials() == SpecialSet::tap())),
        ("drops", later.iter().any(|it| !it.drops().is_empty())),
        ("a clock", later.iter().any(|it| it.seconds().is_some())),
        ("a seed", later.iter().any(|it| it.seed().is_some())),
        ("made", goals().any(|kind| matches!(kind, GoalKind::Made(_)))),
        ("fired", goals().any(|kind| matches!(kind, GoalKind::Fired(_)))),
        ("pairs", goals().any(|kind| kind == GoalKind::Pairs)),
    ] {
        assert!(is_used, "{feature}");
    }
}

#[test]
fn a_player_wins_every_later_level_with_one_star_with_two_and_with_three() {
    for level in later() {
        let (name, report) = (level.name(), level.playtest(&PlayerBot::default(), 0..300).unwrap());
        assert!(report.stars().iter().all(|&wins| wins > 0), "{name}: {:?}", report.stars());
        assert_eq!(report.stuck(), 0, "{name}");
    }
}

#[test]
fn each_five_later_levels_begin_with_a_rest_and_end_with_a_peak_at_any_skill() {
    let later = later();
    for (skill, games) in [(30, 150), (60, 20), (90, 12)] {
        let bot = PlayerBot::new(skill).unwrap();
        let nth_of_each_five = |nth| {
            let levels = later.iter().skip(nth).step_by(5);
            pooled(&Vec::from_iter(levels.map(|it| it.playtest(&bot, 0..games).unwrap())))
        };
        let (rests, peaks) = (nth_of_each_five(0), nth_of_each_five(4));
        assert!(rests.0 > peaks.1, "skill {skill}: {rests:?} {peaks:?}");
    }
}

#[test]
fn greedy_beats_random_on_eggs_on_moss_and_on_fuses() {
    for number in [31, 37, 45] {
        let level = Level::shipped(number).unwrap();
        let rate = |bot: &dyn Bot| level.playtest(bot, 0..200).unwrap().win_rate().interval();
        assert!(rate(&GreedyBot).0 > rate(&RandomBot).1, "level {number}");
    }
}

#[test]
fn the_tutorial_of_the_sweet_specials_opens_with_a_square_on_one_board() {
    let [mut game, other] = [0, 1].map(|seed| Match3::new(Setup::shipped(36).unwrap(), seed));
    assert_eq!(game.view().board(), other.view().board());
    let outcome = game.swap("d5 d4".parse().unwrap()).unwrap();
    assert!(outcome.events().iter().any(|event| matches!(event, Event::MatchedSquare { .. })));
}
