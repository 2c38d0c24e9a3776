//! Why and where games were lost, and the games to watch.

use match3_core::{
    Boosters, Bot, Cell, GoalKind, GreedyBot, Level, Loss, MergeError, RandomBot, Report, Status,
    View, WithBoosters,
};

use crate::{Always, level};

fn end(level: &Level, bot: &impl Bot, seed: u64) -> View {
    level.record(bot, seed).unwrap().run().unwrap().view().clone()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn a_cell_counts_the_lost_games_that_left_work_in_it() {
    let diagnosis = level().diagnose(&RandomBot, 0..300).unwrap();
    assert_eq!(*diagnosis.report(), level().playtest(&RandomBot, 0..300).unwrap());
    let ends = (0..300).map(|seed| end(&level(), &RandomBot, seed));
    let lost: Vec<_> = ends.filter(|end| end.status() != Status::Won).collect();
    assert_eq!(diagnosis.losses(), lost.len() as u64);
    for at in level().board().cells().iter() {
        let has_crate = |end: &&View| end.board().tile(at).unwrap().crate_layers() > 0;
        let is_all = |end: &&View| end.goals()[0].remaining() == 1 && end.goals()[1].is_met();
        let left = lost.iter().filter(has_crate);
        assert_eq!(diagnosis.left_at(at), left.clone().count() as u64);
        assert_eq!(diagnosis.goal_left_at(GoalKind::Crates, at), diagnosis.left_at(at));
        assert_eq!(diagnosis.goal_left_at(GoalKind::Score, at), 0);
        assert_eq!(diagnosis.left_alone_at(at), left.filter(is_all).count() as u64);
    }
    assert_eq!(diagnosis.worst_cells(), [cell("d4"), cell("b4")]);
    assert!(diagnosis.left_alone_at(cell("d4")) > 0);
    assert_eq!(diagnosis.left_at(cell("p16")), 0);
}

#[test]
fn diagnoses_merge_into_that_of_all_their_seeds_in_any_order() {
    let of = |seeds| level().diagnose(&GreedyBot, seeds).unwrap();
    let mut merged = of(150..200);
    merged.merge(&of(0..1)).unwrap();
    merged.merge(&of(1..150)).unwrap();
    assert_eq!(merged, of(0..200));
    assert!(matches!(merged.merge(&of(199..201)), Err(MergeError::SharedSeed { seed: 199, .. })));
    assert_eq!(merged, of(0..200));
}

#[test]
fn each_lost_game_has_its_cause_and_a_countdown_its_cell() {
    let level = Level::builder("....../....../....../....../T(4)....3").seconds(18);
    let level = level.goal_all(GoalKind::Crates).build().unwrap();
    let diagnosis = level.diagnose(&RandomBot, 0..200).unwrap();
    let lost_by = |cause| {
        (0..200)
            .filter(|&seed| end(&level, &RandomBot, seed).status() == Status::Lost(cause))
            .count()
    };
    let causes = [Loss::Countdown, Loss::OutOfTime].map(|cause| (cause, lost_by(cause) as u64));
    assert_eq!(diagnosis.causes(), causes);
    let cells = level.board().cells().iter();
    assert_eq!(cells.map(|cell| diagnosis.countdowns_at(cell)).sum::<u64>(), causes[0].1);
    let typical = end(&level, &RandomBot, diagnosis.typical_loss().unwrap());
    assert_eq!(typical.status(), Status::Lost(Loss::Countdown));
}

#[test]
fn a_carpet_is_unfinished_where_it_could_lie_and_does_not() {
    let carpet = GoalKind::Element("carpet".parse().unwrap());
    let level = Level::builder("R..../...../...../....N").goal_all(carpet).build().unwrap();
    let diagnosis = level.diagnose(&Always(None), 0..3).unwrap();
    assert_eq!(["a1", "b1", "e4"].map(|at| diagnosis.left_at(cell(at))), [0, 3, 0]);
    assert_eq!(diagnosis.worst_cells().len() as u32, level.goals()[0].target());
    assert_eq!((diagnosis.causes(), diagnosis.typical_loss()), (vec![], Some(0)));
    assert_eq!(diagnosis.typical_win(), None);
}

#[test]
fn a_typical_win_takes_the_median_moves_and_a_typical_loss_leaves_the_worst_cell() {
    let diagnosis = level().diagnose(&RandomBot, 0..300).unwrap();
    let won = end(&level(), &RandomBot, diagnosis.typical_win().unwrap());
    assert_eq!(won.status(), Status::Won);
    assert_eq!(Some(won.moves_played().into()), diagnosis.report().winning_moves().percentile(50));
    let lost = end(&level(), &RandomBot, diagnosis.typical_loss().unwrap());
    assert!(lost.board().tile(diagnosis.worst_cells()[0]).unwrap().crate_layers() > 0);
}

#[test]
fn a_win_in_extra_moves_counts_and_its_report_is_stored() {
    let level = Level::builder("...../...../...../.1.2./.....").moves(2);
    let level = level.goal_all(GoalKind::Crates).boosters(Boosters::NONE.with_extra_moves(1));
    let (level, bot) = (level.build().unwrap(), WithBoosters::new(GreedyBot));
    let report = level.playtest(&bot, 0..100).unwrap();
    let longer = level.clone().with_moves(7).unwrap().playtest(&GreedyBot, 0..100).unwrap();
    assert_eq!(report.win_rate(), longer.win_rate());
    assert!(report.win_rate().wins() > report.won_within(2).wins());
    let stored = serde_json::to_string(&report).unwrap();
    assert_eq!(serde_json::from_str::<Report>(&stored).unwrap(), report);
}
