//! What a studio does from outside the crate: mechanics of its own, with no change to the engine.

use match3_core::{
    AfterMove, Blast, Bot, Element, Event, Generator, GoalKind, GreedyBot, History, Hurt, Level,
    Match3, Motion, Name, Place, RandomBot, Reaction, Replay, SearchBot, Setup, Shape, SpecialKind,
    SpecialSet, Strike,
};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// A hive lets a bee out every third move, and three when it breaks. A bee rides on a gem.
fn apiary() -> Level {
    let bee = Element::builder("bee")
        .lies(Place::Over)
        .moves(Motion::Rides)
        .hurt_by([Hurt::Run, Hurt::Blast]);
    let hive = Element::builder("hive")
        .symbol('Z')
        .layers(3)
        .hurt_by([Hurt::Beside, Hurt::Blast])
        .counter(3)
        .after_move(AfterMove::Makes(name("bee")))
        .when_gone(Reaction::releases(3, name("bee")));
    Level::builder("......./......./.Z...Z./......./......./...Z.../.......")
        .element(bee.build().unwrap())
        .element(hive.build().unwrap())
        .goal_all(GoalKind::Element(name("hive")))
        .goal(GoalKind::Element(name("bee")), 10)
        .moves(14)
        .build()
        .unwrap()
}

#[test]
fn two_elements_that_are_no_preset_are_played_saved_and_replayed() {
    let mut history = History::<Match3>::new(Setup::puzzle(apiary()), 3);
    let (mut shown, mut bees) = (history.game().view().board().clone(), 0);
    while !history.game().is_over() {
        let play = GreedyBot.choose_move(history.game().view(), &mut Generator::new(0)).unwrap();
        for event in history.apply(play.into()).unwrap().events() {
            shown.apply(event);
            bees += event.toward(GoalKind::Element(name("bee")));
        }
        assert_eq!(&shown, history.game().view().board());
        let save = serde_json::to_string(history.game()).unwrap();
        assert_eq!(&serde_json::from_str::<Match3>(&save).unwrap(), history.game());
    }
    assert!(bees > 0 && bees.min(10) == u64::from(history.game().view().goals()[1].done()));
    let replay: Replay<Match3> =
        postcard::from_bytes(&postcard::to_allocvec(history.replay()).unwrap()).unwrap();
    assert_eq!(replay.run().as_ref(), Ok(history.game()));
}

#[test]
fn bots_play_to_the_goals_of_elements_that_they_have_never_met() {
    let wins = |bot: &dyn Bot| apiary().playtest(bot, 0..100).unwrap().win_rate().wins();
    let (random, greedy) = (wins(&RandomBot), wins(&GreedyBot));
    assert!(greedy >= random + 30, "{random} and {greedy}");
}

#[test]
fn bots_make_and_fire_a_special_that_is_in_no_set() {
    let diagonals = Blast::Pattern("*.*/.x./*.*".parse().unwrap());
    let star = SpecialKind::builder("star").earned_by([Shape::FourAcross, Shape::FourDown]);
    let set = SpecialSet::empty().with_kind(star.blast(Strike::Blast(diagonals)).build().unwrap());
    let level = Level::builder(&"......../".repeat(8)).special_set(set);
    let level = level.goal(GoalKind::Fired(name("star")), 4).moves(12).build().unwrap();

    let wins = |bot: &dyn Bot| level.playtest(bot, 0..40).unwrap().win_rate().wins();
    let (random, greedy, search) =
        (wins(&RandomBot), wins(&GreedyBot), wins(&SearchBot::default()));
    assert!(greedy.min(search) >= random + 15, "{random}, {greedy} and {search}");

    let mut game = Match3::new(Setup::puzzle(level), 1);
    let mut events = Vec::new();
    while let Ok(hint) = game.hint() {
        events.extend(game.swap(hint.swap()).unwrap().into_events());
    }
    assert!(
        events.iter().any(|it| matches!(it, Event::Fired { blast, .. } if *blast == diagonals))
    );
}
