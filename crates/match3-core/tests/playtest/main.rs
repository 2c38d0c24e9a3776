//! Reports: what they count, how they merge and how they are stored.

mod diagnosis;
mod tuning;

use match3_core::{
    ActionError, Bot, Checked, Distribution, Generator, GoalKind, GreedyBot, Level, LoadError,
    Match3, MergeError, RandomBot, Report, SearchBot, Setup, Status, Swap, View,
};
use proptest::prelude::*;
use serde_json::{Value, json};

/// Small and crowded, so that some games are won, some are lost and some need a shuffle.
fn level() -> Level {
    let level = Level::builder("...../...../...../.1.2./.....").moves(8).star_scores(3000, 4500);
    level.goal_all(GoalKind::Crates).goal(GoalKind::Score, 1500).build().unwrap()
}

fn report(seeds: std::ops::Range<u64>) -> Report {
    level().playtest(&GreedyBot, seeds).unwrap()
}

struct Always(Option<Swap>);

impl Bot for Always {
    fn choose(&self, _: &View, _: &mut Generator) -> Option<Swap> {
        self.0
    }
}

#[test]
fn a_report_counts_what_the_games_of_its_seeds_did() {
    let play = |seed| {
        let mut game = Match3::new(Setup::puzzle(level()), seed);
        while !game.is_over() {
            game.swap(GreedyBot.choose(game.view(), &mut Generator::new(0)).unwrap()).unwrap();
        }
        game.view().clone()
    };
    let all: Vec<View> = (100..300).map(play).collect();
    let (won, lost): (Vec<_>, Vec<_>) =
        all.iter().cloned().partition(|end| end.status() == Status::Won);
    let sums =
        |ends: &[View], of: &dyn Fn(&View) -> u64| (ends.len() as u64, ends.iter().map(of).sum());
    let held = |values: &Distribution| (values.count(), values.total());

    let report = report(100..300);
    assert!(won.len() > 20 && lost.len() > 20 && report.shuffles() > 0);
    assert_eq!((report.games(), report.win_rate().wins()), (200, won.len() as u64));
    assert_eq!(held(report.moves()), sums(&all, &|end| end.moves_played().into()));
    assert_eq!(held(report.winning_moves()), sums(&won, &|end| end.moves_played().into()));
    assert_eq!(held(report.scores()), sums(&all, &View::score));
    assert_eq!(held(report.winning_scores()), sums(&won, &View::score));
    assert_eq!((200, report.shuffles()), sums(&all, &|end| end.shuffles().into()));
    assert_eq!(report.stars(), [1, 2, 3].map(|n| sums(&won, &|end| (end.stars() == n).into()).1));
    for (place, goal) in report.goals().iter().enumerate() {
        assert_eq!(
            held(goal.remaining()),
            sums(&lost, &|end| end.goals()[place].remaining().into())
        );
        assert_eq!(goal.missed(), sums(&lost, &|end| (!end.goals()[place].is_met()).into()).1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn reports_merge_exactly_however_the_seeds_are_split_and_in_any_order(
        mut cuts in prop::collection::vec(0..=60u64, 0..6),
        order: u64,
    ) {
        cuts.extend([0, 60]);
        cuts.sort_unstable();
        let play = |seeds| level().playtest(&RandomBot, seeds).unwrap();
        let mut parts: Vec<_> = cuts.windows(2).map(|ends| play(ends[0]..ends[1])).collect();
        Generator::new(order).shuffle(&mut parts);
        let mut merged = play(0..0);
        parts.iter().try_for_each(|part| merged.merge(part))?;
        prop_assert_eq!(merged, play(0..60));
    }
}

#[test]
fn a_merge_that_would_miscount_is_refused_and_changes_nothing() {
    let mut first = report(0..10);
    let longer = level().with_moves(9).unwrap().playtest(&GreedyBot, 10..20).unwrap();
    assert_eq!(first.merge(&longer), Err(MergeError::OtherLevel));
    assert!(matches!(first.merge(&report(9..20)), Err(MergeError::SharedSeed { seed: 9, .. })));
    assert_eq!(first, report(0..10));
}

#[test]
fn reports_of_different_bots_or_budgets_do_not_merge() {
    let search = |budget| SearchBot::default().with_budget(budget).unwrap();
    let bots: [&dyn Bot; 5] = [&RandomBot, &GreedyBot, &search(4), &search(6), &Always(None)];
    let reports = (0..).zip(bots).map(|(seed, bot)| level().playtest(bot, seed..seed + 1));
    let reports: Vec<Report> = reports.map(Result::unwrap).collect();
    let names: Vec<&str> = reports.iter().map(Report::bot).collect();
    assert_eq!(names, ["random", "greedy", "search (budget 4)", "search (budget 6)", "custom"]);
    for pair in reports.windows(2) {
        assert_eq!(pair[0].clone().merge(&pair[1]), Err(MergeError::OtherBot));
    }
}

#[test]
fn a_report_loads_again_whatever_its_bot_calls_itself() {
    struct Unruly;
    impl Bot for Unruly {
        fn choose(&self, _: &View, _: &mut Generator) -> Option<Swap> {
            None
        }

        fn name(&self) -> String {
            "é\n\x1b\u{202e}".repeat(500)
        }
    }
    let report = level().playtest(&Unruly, 0..1).unwrap();
    assert_eq!(report.bot(), "é".repeat(Level::MAX_NAME_CHARS));
    assert_eq!(serde_json::from_value::<Report>(json!(report)).unwrap(), report);
}

#[test]
fn a_bot_that_ignores_the_limit_gives_every_lower_limit_in_one_playtest() {
    for bot in [&RandomBot as &dyn Bot, &GreedyBot] {
        let play = |moves| level().with_moves(moves).unwrap().playtest(bot, 0..100).unwrap();
        let longest = play(12);
        assert!(bot.ignores_move_limit());
        assert!((1..12).all(|moves| longest.won_within(moves) == play(moves).win_rate()));
    }
}

#[test]
fn an_illegal_swap_is_reported_with_its_seed_and_position() {
    let error = level().playtest(&Always("a1 c1".parse().ok()), 5..9).unwrap_err();
    assert!(matches!(
        (error.seed, error.position, error.error),
        (5, 1, ActionError::NotAdjacent { .. })
    ));
}

#[test]
fn a_bot_that_gives_up_loses() {
    let report = level().playtest(&Always(None), 0..5).unwrap();
    assert_eq!((report.games(), report.win_rate().wins(), report.moves().total()), (5, 0, 0));
    assert_eq!(report.goals()[0].share_done(), Some(0.0));
}

#[test]
fn a_level_without_a_move_is_stuck_in_every_game() {
    let level = Level::builder(".#./#.#/.#.").moves(5).goal(GoalKind::Score, 100).build().unwrap();
    assert_eq!(level.playtest(&GreedyBot, 0..3).unwrap().stuck(), 3);
}

#[test]
fn a_report_survives_json_and_postcard() {
    let mut report = report(0..50);
    report.merge(&self::report(u64::MAX - 5..u64::MAX)).unwrap();
    let json = serde_json::to_string(&report).unwrap();
    assert_eq!(serde_json::from_str::<Report>(&json).unwrap(), report);
    let bytes = postcard::to_allocvec(&report).unwrap();
    assert_eq!(postcard::from_bytes::<Report>(&bytes).unwrap(), report);
}

#[test]
fn a_stored_report_that_does_not_add_up_is_refused() {
    let damages = [
        ("/seeds", json!([["0", "50"], ["49", "50"]]), "a seed is counted twice"),
        ("/seeds", json!([["0", "51"]]), "a distribution does not count each game once"),
        ("/stars", json!([u64::MAX, 1, 0]), "it has more wins than games"),
        ("/bot", json!("two\nlines"), "its bot's name is not one short line"),
        ("/stuck", json!(50), "it has more stuck games than losses"),
        ("/remaining", json!([]), "its goals are not its level's"),
        ("/moves/counts", json!([[9, 50]]), "a distribution has a wrong value"),
        ("/moves/counts", json!([[8, 25], [8, 25]]), "a distribution has a wrong value"),
        ("/scores/counts", json!([[1234, 50]]), "a distribution has a wrong value"),
        ("/scores/total", json!("1"), "a distribution has a wrong total"),
    ];
    for (path, value, reason) in damages {
        let mut stored: Value = serde_json::to_value(report(0..50)).unwrap();
        *stored["state_v1"].pointer_mut(path).unwrap() = value;
        let loaded = serde_json::from_value::<Checked<Report>>(stored).unwrap().into_result();
        assert_eq!(loaded.unwrap_err(), LoadError::invalid(reason), "{path}");
    }
}
