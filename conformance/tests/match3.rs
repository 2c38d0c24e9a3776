parlor_conformance::conformance_tests!(match3_core::Match3);

#[test]
fn the_golden_scenes_are_unchanged() {
    parlor_conformance::check_golden_text("match3_scenes", &parlor_conformance::match3_scenes());
}

#[test]
fn the_golden_scenes_reach_every_ending() {
    let scenes = parlor_conformance::match3_scenes();
    for ending in ["Won", "OutOfMoves", "OutOfTime", "Stuck", "Countdown", "ByHost"] {
        assert!(scenes.contains(ending), "no scene ends as {ending}");
    }
}
