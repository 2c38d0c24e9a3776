use match3_core::{
    Action, ActionError, Booster, Boosters, Colour, Element, Event, GoalKind, Hurt, Level,
    LevelBuilder, Loss, Match3, Reaction, Status,
};

use crate::{board, cell, cleared_by, name, puzzle, swap, unwinnable};

/// Each board here has the swap `c1 c2`, which makes a run of `A` from a1 to c1. Its new gems make
/// no other.
fn level(drawing: &str) -> LevelBuilder {
    scripted(unwinnable(drawing))
}

fn scripted(level: LevelBuilder) -> LevelBuilder {
    level.refill(0, [Colour::H, Colour::B]).refill(1, [Colour::G, Colour::A]).refill(2, [Colour::H])
}

fn after_run(drawing: &str) -> String {
    cleared_by(level(drawing), Action::Swap(swap("c1 c2")))
}

fn after_row_blast(level: LevelBuilder, at: &str) -> String {
    cleared_by(level.boosters(Boosters::NONE.with_rows(1)), Action::Boost(Booster::Row(cell(at))))
}

fn played(level: LevelBuilder) -> Match3 {
    let mut game = puzzle(level);
    game.swap(swap("c1 c2")).unwrap();
    game
}

fn count(game: &Match3, element: &str) -> usize {
    game.view().board().cells_with(name(element)).len()
}

#[test]
fn only_a_blast_hurts_a_stone() {
    assert_eq!(after_run("AABS/CDAE/EFGH"), "___S/CDBE/EFGH");
    assert_eq!(after_row_blast(level("AABS/CDAE/EFGH"), "a1"), "____/CDAE/EFGH");
}

#[test]
fn an_egg_falls_is_swapped_and_breaks_beside_a_run() {
    assert_eq!(after_run("AABO/CDAE/EFGO"), "____/CDBE/EFGO");
    assert_eq!(after_run("AAOD/CDAE/EFGH"), "___D/CD_E/EFGH");
    let mut falling = board("O(3)A/_B/_C; element egg: like egg");
    falling.fall();
    assert_eq!(falling.tile(cell("a3")).unwrap().inside().unwrap().layers(), Some(3));
}

#[test]
fn a_shield_ends_a_line_blast_and_breaks() {
    assert_eq!(after_row_blast(level("AABDE/CDAEF/EFIHC"), "a3"), "AABDE/CDAEF/___HC");
}

#[test]
fn a_chained_gem_matches_cannot_move_and_outlives_its_chain() {
    assert_eq!(after_run("A+XA+X(1)BD/CDAE/EFGH"), "A+X(1)A_D/CDBE/EFGH");
    let refusal = puzzle(level("A+XABD/CDAE/EFGH")).swap(swap("a1 a2")).unwrap_err();
    assert_eq!(refusal.to_string(), "the chain at a1 does not move");
}

#[test]
fn a_gem_in_honey_cannot_match_until_a_run_beside_it_frees_it() {
    assert_eq!(after_run("AABA+Y/CDAE/EFGH"), "___A/CDBE/EFGH");
}

#[test]
fn moss_takes_one_neighbour_after_a_move_that_hit_none() {
    assert_eq!(count(&played(level("AABDE/CDAEF/EFGHC/GHCDM")), "moss"), 2);
    assert_eq!(count(&played(level("AABME/CDAEF/EFGHC/GHCDM")), "moss"), 1);
}

#[test]
fn a_booster_is_no_move_so_nothing_spreads() {
    let mut game =
        puzzle(level("AABDE/CDAEF/EFGHC/GHCDM").boosters(Boosters::NONE.with_removes(1)));
    game.boost(Booster::Remove(cell("a1"))).unwrap();
    assert_eq!(count(&game, "moss"), 1);
}

#[test]
fn a_spring_makes_moss_and_nothing_hurts_it() {
    let spring = level("AABDE/CDAEF/EFGHC/GHCDW").boosters(Boosters::NONE.with_removes(1));
    let mut game = played(spring);
    assert_eq!((count(&game, "spring"), count(&game, "moss")), (1, 1));
    assert!(matches!(game.boost(Booster::Remove(cell("e4"))), Err(ActionError::Unhurt { .. })));
}

#[test]
fn a_goal_for_all_the_moss_grows_with_it() {
    let all = Level::builder("AABDE/CDAEF/EFGHC/GHCDM").goal_all(GoalKind::Element(name("moss")));
    assert_eq!(played(scripted(all)).view().goals()[0].remaining(), 2);
}

#[test]
fn a_fuse_at_zero_loses_the_level_unless_the_move_wins_it() {
    let fused = "AABD/CDAE/EFGH+T(1)";
    assert_eq!(played(level(fused)).status(), Status::Lost(Loss::Countdown));
    assert_eq!(played(Level::builder(fused).goal(GoalKind::Score, 100)).status(), Status::Won);
    assert_eq!(after_run("A+T(1)ABD/CDAE/EFGH"), "___D/CDBE/EFGH");
}

#[test]
fn each_hit_on_a_mailbox_counts_and_it_stays() {
    let game = played(scripted(
        Level::builder("AABN/CNAE/EFGH").goal(GoalKind::Element(name("mailbox")), 9),
    ));
    assert_eq!((game.view().goals()[0].done(), count(&game, "mailbox")), (2, 2));
}

#[test]
fn a_keg_blasts_what_is_around_it_and_sets_off_the_next() {
    assert_eq!(after_run("AABKDE/CDAEKF/EFGHCD/GHCDEF"), "______/CD____/EFG___/GHCDEF");
}

#[test]
fn a_cupboard_is_one_obstacle_that_a_wave_hits_once() {
    assert_eq!(after_run("AABD/UUAE/UUGH"), "___D/U(3)UBE/UUGH");
    assert_eq!(after_run("AABD/U(1)UAE/UUGH"), "___D/__BE/__GH");
}

#[test]
fn only_a_run_of_its_own_colour_hurts_a_paintbox() {
    assert_eq!(after_run("AABP/P(B)DAE/EFGH"), "____/P(B)DBE/EFGH");
}

#[test]
fn a_run_carries_carpet_to_all_its_cells() {
    assert_eq!(after_run("A+RABD/CDAE/EFGH"), "_+R_+R_+RD/CDBE/EFGH");
    let all = Level::builder("A+RABD/CDAE/EFGH").goal_all(GoalKind::Element(name("carpet")));
    let goal = played(scripted(all)).view().goals()[0];
    assert_eq!((goal.done(), goal.target()), (2, 11));
}

#[test]
fn an_element_releases_into_the_nearest_cells_and_becomes_another() {
    let pod = Element::builder("pod").symbol('Q').hurt_by([Hurt::Beside]);
    let pod = pod
        .when_gone(Reaction::Becomes(name("stone")))
        .when_gone(Reaction::releases(2, name("egg")));
    let level = level("AABQ/CDAE/EFGH").element(pod.build().unwrap());
    assert_eq!(cleared_by(level, Action::Swap(swap("c1 c2"))), "__OS/CDBO/EFGH");
}

#[test]
fn an_element_like_a_crate_jelly_or_a_lock_plays_as_one_does() {
    let like = |own: &str, basic, symbol| {
        Element::builder(own).like(basic).symbol(symbol).build().unwrap()
    };
    let copies = unwinnable("....../.Z..Z./....../JJ..JJ/.Q(2)Q(2)Q(2)Q(2)./......")
        .element(like("box", "crate", 'Q'))
        .element(like("jam", "jelly", 'J'))
        .element(like("latch", "lock", 'Z'));
    let mut copy = puzzle(copies);
    let mut basic = puzzle(unwinnable("....../.L..L./....../.~.~...~.~/.2222./......"));
    let layers = |game: &Match3| -> Vec<_> {
        let tiles = game.view().board().tiles().map(|(_, tile)| tile);
        tiles
            .map(|it| (it.piece(), [it.under(), it.inside(), it.over()].map(|it| it?.layers())))
            .collect()
    };
    while !basic.is_over() {
        let swap = basic.view().legal_swaps().iter().last().unwrap();
        assert_eq!(copy.swap_quietly(swap), basic.swap_quietly(swap));
        assert_eq!(layers(&copy), layers(&basic));
    }
    assert!(count(&basic, "crate") < 4 && count(&basic, "jelly") < 4 && count(&basic, "lock") < 2);
}

#[test]
fn kegs_that_release_kegs_still_let_a_move_end() {
    let keg = Element::builder("keg").like("keg").when_gone(Reaction::releases(4, name("keg")));
    let mut game = puzzle(level("AABKD/CDAEK/EFGHC").element(keg.build().unwrap()));
    let outcome = game.swap(swap("c1 c2")).unwrap();
    let placed = |event: &&Event| matches!(event, Event::ElementPlaced { .. });
    assert!(outcome.events().iter().filter(placed).count() >= 8);
}

#[test]
fn a_definition_whose_keys_do_not_fit_is_refused_by_its_key() {
    for (key, value, message) in [
        ("moves", "rides", "`moves` of `it` can be `rides` only if it lies `over`"),
        ("layers", "8", "`layers` cannot be \"8\": expected a number from 1 to 7, or `endless`"),
        ("after_move", "counts_down", "`after_move` of `it` needs a `counter` to count down"),
        ("symbol", "A", "`symbol` cannot be \"A\""),
        ("hurts", "run", "unknown key `hurts`"),
    ] {
        let error = Element::builder("it").set(key, value).build().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(Element::builder("it").layers(0).build().is_err());
    assert!(Element::presets().all(|preset| preset.clone().change().build() == Ok(preset)));
}
