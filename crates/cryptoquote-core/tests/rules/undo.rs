use cryptoquote_core::{Action, Attempt, Generator};

use super::*;

fn attempt(actions: &[Action]) -> Attempt {
    let mut attempt = Attempt::new(setup(KITCHEN), 0);
    for &action in actions {
        attempt.apply(action).unwrap();
    }
    attempt
}

fn guess(cipher: char, plain: char) -> Action {
    Action::Guess { cipher, plain }
}

#[test]
fn undo_and_redo_retrace_guesses_and_erasures() {
    let actions = [guess('R', 'A'), guess('R', 'I'), Action::Erase { cipher: 'R' }];
    let mut played = attempt(&actions);
    for left in (0..actions.len()).rev() {
        assert!(played.undo());
        assert_eq!(played.game(), attempt(&actions[..left]).game());
    }
    assert!(!played.undo());
    while played.redo() {}
    assert_eq!(played.game(), attempt(&actions).game());
}

#[test]
fn a_new_guess_ends_redo_but_a_hint_does_not() {
    for (action, can_redo) in [(guess('J', 'F'), false), (Action::Hint, true)] {
        let mut attempt = attempt(&[guess('R', 'I')]);
        attempt.undo();
        attempt.apply(action).unwrap();
        assert_eq!(attempt.redo(), can_redo);
    }
}

#[test]
fn the_same_guess_twice_is_one_undo() {
    let mut attempt = attempt(&[guess('R', 'I'), guess('r', 'i')]);
    assert!(attempt.undo() && !attempt.undo());
}

#[test]
fn undo_does_not_check_an_earlier_guess_for_free() {
    let mut attempt = attempt(&[guess('R', 'A'), guess('R', 'B'), Action::Check]);
    let is_marked =
        |attempt: &Attempt| attempt.game().view().letters().iter().any(|it| it.ruled_out);
    assert!(attempt.undo() && !is_marked(&attempt));
    assert!(attempt.redo() && is_marked(&attempt));
}

#[test]
fn giving_up_cannot_be_undone() {
    let mut attempt = attempt(&[guess('R', 'I'), Action::GiveUp]);
    assert!(!attempt.undo() && attempt.game().is_over());
}

#[test]
fn no_hint_is_lost_or_repeated_through_undo_redo_and_resume() {
    for seed in 0..60 {
        let (mut attempt, mut player) = (attempt(&[]), Generator::new(seed));
        let mut given = Vec::new();
        while !attempt.game().is_over() {
            let view = attempt.game().view();
            assert_eq!(view.hints(), given);
            match player.below(8) {
                0 | 1 => assert_eq!(attempt.can_undo(), attempt.undo()),
                2 => assert_eq!(attempt.can_redo(), attempt.redo()),
                3 => {
                    let stored = serde_json::to_value(&attempt).unwrap();
                    let resumed: Attempt = serde_json::from_value(stored).unwrap();
                    assert_eq!(resumed.game(), attempt.game());
                    attempt = resumed;
                }
                4 => {
                    attempt.apply(Action::Hint).unwrap();
                    let hint = attempt.game().view().hints().last().unwrap().clone();
                    assert!(!given.contains(&hint), "{hint}");
                    given.push(hint);
                }
                _ => {
                    let cipher = player.choose(view.letters()).unwrap().cipher;
                    let plain = *player.choose(&['E', 'T', 'H']).unwrap();
                    let _may_be_fixed = attempt.apply(guess(cipher, plain));
                }
            }
        }
    }
}

#[test]
fn an_attempt_made_of_a_bare_game_stands_where_the_game_did() {
    let mut game = Cryptoquote::new(setup(KITCHEN).with_random_givens(2), 5);
    let mut generator = Generator::new(1);
    while !game.is_over() {
        let cipher = generator.choose(game.view().letters()).unwrap().cipher;
        let actions = [guess(cipher, 'E'), Action::Erase { cipher }, Action::Check, Action::Hint];
        let _may_be_refused = game.apply(*generator.choose(&actions).unwrap());
        let mut lost = game.clone();
        let _may_be_won = lost.give_up();
        for game in [&game, &lost] {
            let attempt = Attempt::from(game.clone());
            assert_eq!((attempt.game(), &attempt.replay().run().unwrap()), (game, game));
        }
    }
}
