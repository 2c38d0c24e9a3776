//! What the bots choose, and what they cannot know.

use std::cell::RefCell;

use match3_core::{
    Board, Booster, Boosters, Bot, Colour, Generator, GoalKind, GreedyBot, Level, LevelBuilder,
    Match3, PlayerBot, RandomBot, SearchBot, Setup, Swap, View, WithBoosters,
};

/// Three swaps: four `A` along the top, three `B` on the left and three `C` on the right.
const CHOICES: &str = "AAEAGH/DFAHDE/EGDFEC/BHEGHC/BDFECG/GBHDFE";

fn start(level: LevelBuilder) -> Match3 {
    Match3::new(Setup::puzzle(level.moves(10).build().unwrap()), 0)
}

fn swap(text: &str) -> Option<Swap> {
    text.parse().ok()
}

fn choice(bot: &(impl Bot + ?Sized), game: &Match3) -> Option<Swap> {
    bot.choose(game.view(), &mut Generator::new(0))
}

#[test]
fn greedy_plays_for_the_goal_and_not_for_the_points() {
    let choice_for = |kind| choice(&GreedyBot, &start(Level::builder(CHOICES).goal(kind, 3000)));
    assert_eq!(choice_for(GoalKind::Score), swap("c1 c2"));
    assert_eq!(choice_for(GoalKind::Collect(Colour::B)), swap("a6 b6"));
    assert_eq!(choice_for(GoalKind::Collect(Colour::C)), swap("e5 f5"));
}

#[test]
fn greedy_plays_for_the_goal_that_lags() {
    let choice_for = |b, c| {
        let level = Level::builder(CHOICES).goal(GoalKind::Collect(Colour::B), b);
        choice(&GreedyBot, &start(level.goal(GoalKind::Collect(Colour::C), c)))
    };
    assert_eq!((choice_for(20, 5), choice_for(5, 20)), (swap("a6 b6"), swap("e5 f5")));
}

#[test]
fn greedy_clears_jelly_dents_crates_and_digs_under_items() {
    let cases = [
        (GoalKind::Jelly, "AAEAGH/DFAHDE/EGDFEC/B~HEGHC/BDFECG/GBHDFE", "a6 b6"),
        (GoalKind::Crates, "AAEAGH/DFAHDE/EGDFEC/BHEGHC/BDFECG/GBHDF3", "e5 f5"),
        (GoalKind::Items, "AAEAG$/DFAHDE/EGDFEC/BHEGHC/BDFECG/GBHDFE", "e5 f5"),
    ];
    for (kind, board, best) in cases {
        assert_eq!(choice(&GreedyBot, &start(Level::builder(board).goal_all(kind))), swap(best));
    }
}

#[test]
fn a_hint_names_the_greedy_bots_swap() {
    for number in 1..=Level::BUILT_IN_COUNT {
        let mut game = Match3::new(Setup::puzzle(Level::built_in(number).unwrap()), 1);
        assert_eq!(choice(&GreedyBot, &game), Some(game.hint().unwrap().swap()));
    }
}

#[test]
fn random_plays_each_swap_about_as_often() {
    let game = start(Level::builder(CHOICES).goal(GoalKind::Score, 3000));
    let (swaps, mut generator) = (game.view().legal_swaps(), Generator::new(0));
    let chosen: Vec<_> =
        (0..swaps.len() * 1000).map(|_| RandomBot.choose(game.view(), &mut generator)).collect();
    for swap in swaps {
        let times = chosen.iter().filter(|&&chosen| chosen == Some(swap)).count();
        assert!((900..1100).contains(&times), "{swap}: {times}");
    }
}

#[test]
fn every_bot_plays_legal_swaps_in_every_mode_and_at_every_size() {
    let search = SearchBot::default().with_budget(30).unwrap();
    for bot in [&RandomBot as &dyn Bot, &GreedyBot, &search, &PlayerBot::default()] {
        for (setup, side) in
            [(Setup::endless(), 3), (Setup::normal(), 9), (Setup::time_trial(), 16)]
        {
            let mut game = Match3::new(setup.with_specials(true).with_size(side, side).unwrap(), 1);
            for _ in 0..20 {
                game.swap_quietly(choice(bot, &game).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn search_outscores_greedy_where_there_is_no_goal() {
    let score = |bot: &dyn Bot| {
        let mut game = Match3::new(Setup::endless(), 1);
        let mut generator = Generator::new(2);
        for _ in 0..300 {
            game.swap_quietly(bot.choose(game.view(), &mut generator).unwrap()).unwrap();
        }
        game.view().score()
    };
    assert!(score(&SearchBot::default()) > score(&GreedyBot));
}

#[test]
fn a_budget_is_refused_outside_its_limits() {
    let accepted = [0, 1, SearchBot::MAX_BUDGET, SearchBot::MAX_BUDGET + 1]
        .map(|budget| SearchBot::default().with_budget(budget).is_ok());
    assert_eq!(accepted, [false, true, true, false]);
}

#[test]
fn no_bot_is_swayed_by_the_gems_that_are_about_to_fall() {
    let level = || Level::builder(CHOICES).goal(GoalKind::Score, 3000);
    let plain = start(level());
    let mut rigged = start(level().refill(0, vec![Colour::B; 60]));
    assert_eq!(plain.view().playable(7), rigged.view().playable(7));
    for bot in [&RandomBot as &dyn Bot, &GreedyBot, &SearchBot::default()] {
        assert_eq!(choice(bot, &plain), choice(bot, &rigged));
    }
    assert_ne!(choice(&SearchBot::default(), &rigged), swap("a6 b6"));
    // A bot that knew the script would have won with this swap.
    rigged.swap(swap("a6 b6").unwrap()).unwrap();
    assert!(rigged.view().stars() > 0);
}

/// Foretells the board after its first move from a seed that it finds, and then gives up.
struct Seer<F> {
    find_seed: F,
    foretold: RefCell<Option<Board>>,
    right: RefCell<u32>,
}

impl<F: Fn(&mut Generator) -> u64> Bot for Seer<F> {
    fn choose(&self, view: &View, generator: &mut Generator) -> Option<Swap> {
        if let Some(foretold) = self.foretold.take() {
            *self.right.borrow_mut() += u32::from(foretold == *view.board());
            return None;
        }
        let (mut copy, swap) = (view.playable((self.find_seed)(generator)), swap("c1 c2")?);
        copy.swap_quietly(swap).unwrap();
        self.foretold.replace(Some(copy.view().board().clone()));
        Some(swap)
    }
}

#[test]
fn a_bot_in_a_playtest_foretells_the_fall_only_by_chance() {
    fn times_right(find_seed: impl Fn(&mut Generator) -> u64) -> u32 {
        let level = Level::builder(CHOICES).moves(10).goal(GoalKind::Score, 1_000_000);
        let seer = Seer { find_seed, foretold: None.into(), right: 0.into() };
        level.build().unwrap().playtest(&seer, 0..200).unwrap();
        seer.right.take()
    }
    let saved_seed = |generator: &mut Generator| {
        serde_json::to_value(generator).unwrap()["seed"].as_str().unwrap().parse().unwrap()
    };
    assert!(times_right(Generator::next_u64) < 10);
    assert!(times_right(saved_seed) < 10);

    let true_seeds = RefCell::new(0..);
    assert_eq!(times_right(|_| true_seeds.borrow_mut().next().unwrap()), 200);
}

#[test]
fn a_player_wins_more_as_its_skill_rises() {
    let wins = |skill| {
        let levels = [10, 20, 30].map(|number| Level::built_in(number).unwrap());
        let wins = |level: &Level| level.playtest(&PlayerBot::new(skill).unwrap(), 0..40).unwrap();
        levels.iter().map(|level| wins(level).win_rate().wins()).sum::<u64>()
    };
    let ladder = [0, 30, 55, 90].map(wins);
    assert!(ladder.is_sorted_by(|lower, higher| lower < higher), "{ladder:?}");
    assert!(PlayerBot::new(101).is_err());
}

#[test]
fn the_best_player_is_the_search_bot() {
    let level = Level::built_in(30).unwrap();
    let search = level.record(&SearchBot::default(), 1).unwrap();
    assert_eq!(level.record(&PlayerBot::new(100).unwrap(), 1).unwrap().steps(), search.steps());
}

#[test]
fn a_careless_player_favours_the_long_run_and_sometimes_overlooks_it() {
    let game = start(Level::builder(CHOICES).goal(GoalKind::Score, 3000));
    let times = |skill, play| {
        let (bot, mut generator) = (PlayerBot::new(skill).unwrap(), Generator::new(0));
        (0..1000).filter(|_| bot.choose(game.view(), &mut generator) == swap(play)).count()
    };
    assert!(times(0, "c1 c2") > 2 * times(0, "a6 b6") && times(0, "a6 b6") > 0);
    assert!((times(0, "c1 c2") + 1..1000).contains(&times(50, "c1 c2")));
}

#[test]
fn a_booster_is_kept_for_the_last_move_and_aimed_at_what_is_left() {
    let booster = |boosters, moves| {
        let level = Level::builder("AAEAGH/DFAHDE/EGDFEC/BHEGHC/BDFECG/GBH1FE").boosters(boosters);
        let level = level.goal_all(GoalKind::Crates).moves(moves).build().unwrap();
        let game = Match3::new(Setup::puzzle(level), 0);
        WithBoosters::new(GreedyBot).choose_booster(game.view(), &mut Generator::new(0))
    };
    let (remove, row) = (Boosters::NONE.with_removes(1), Boosters::NONE.with_rows(1));
    let wins = |booster: Option<Booster>| matches!(booster, Some(Booster::Remove(_)));
    assert!(wins(booster(remove, 1)));
    assert_eq!(booster(row, 1), Some(Booster::Row("a6".parse().unwrap())));
    assert_eq!((booster(remove, 2), booster(remove.with_extra_moves(1), 1)), (None, None));
}

#[test]
fn every_kind_of_booster_wins_more_games() {
    let none = Boosters::NONE;
    let wins = |boosters| {
        let level = Level::builder("....../....../....../....../2....2").moves(8);
        let level = level.goal_all(GoalKind::Crates).boosters(boosters).build().unwrap();
        level.playtest(&WithBoosters::new(GreedyBot), 0..200).unwrap().win_rate().wins()
    };
    for boosters in [
        none.with_removes(2),
        none.with_shuffles(3),
        none.with_extra_moves(1),
        none.with_free_swaps(2),
        none.with_rows(1),
        none.with_columns(1),
    ] {
        assert!(wins(boosters) > wins(none), "{boosters:?}");
    }
}

#[test]
fn a_booster_puts_out_a_fuse_that_no_move_can() {
    let level = Level::builder("AAEAGH/DFAHDE/EGDFEC/BHEGHC/BDFECG/GBHDFE+T(1)");
    let game = start(level.goal(GoalKind::Score, 30_000).boosters(Boosters::NONE.with_removes(1)));
    let booster = WithBoosters::new(GreedyBot).choose_booster(game.view(), &mut Generator::new(0));
    assert_eq!(booster, Some(Booster::Remove("f6".parse().unwrap())));
}
