use hangman_core::{Action, Rounds, Rules, Status};

use crate::words;

const LIST: &str = "cat Bat hat horse mouse don't ox";

/// Ends the round by whatever means, and returns its answer.
fn finish(rounds: &mut Rounds) -> String {
    ('a'..='z').for_each(|letter| drop(rounds.apply(Action::Guess(letter))));
    let answer = rounds.game().view().answer().unwrap().to_lowercase();
    rounds.next_round();
    answer
}

#[test]
fn no_puzzle_comes_twice_until_the_pack_is_used_up() {
    for (start, seed) in [Rounds::new, Rounds::evil].into_iter().cycle().zip(0..20) {
        let mut rounds = start(words(LIST), Rules::default(), seed);
        let answers: Vec<_> = (0..21).map(|_| finish(&mut rounds)).collect();
        assert!(answers.windows(2).all(|pair| pair[0] != pair[1]), "{answers:?}");
        for mut pass in answers.chunks(7).map(Vec::from) {
            pass.sort();
            assert_eq!(pass.join(" "), "bat cat don't hat horse mouse ox");
        }
    }
}

#[test]
fn a_loss_or_an_unfinished_game_ends_the_streak() {
    let mut rounds = Rounds::new(words("cat"), Rules::default().with_lives(1).unwrap(), 0);
    let mut streaks = Vec::new();
    for guess in ["cat", "cat", "dog", "cat", "c", "cat"] {
        rounds.apply(Action::from_guess(guess)).unwrap();
        rounds.next_round();
        streaks.push(rounds.streak());
    }
    assert_eq!(streaks, [1, 2, 0, 1, 0, 1]);
    assert_eq!((rounds.round(), rounds.wins(), rounds.best_streak()), (7, 4, 2));
}

#[test]
fn saved_rounds_go_on_as_they_would_have() {
    let sources = [hangman_core::Pack::english(), words(LIST)];
    for (start, pack) in [Rounds::new, Rounds::evil].into_iter().zip(sources) {
        let mut rounds = start(pack, Rules::default().with_hint_cost(2), u64::MAX);
        for _ in 0..9 {
            rounds.apply(Action::Hint).unwrap();
            let mut json: Rounds =
                serde_json::from_str(&serde_json::to_string(&rounds).unwrap()).unwrap();
            let compact: Rounds =
                postcard::from_bytes(&postcard::to_allocvec(&rounds).unwrap()).unwrap();
            assert_eq!((&json, &compact), (&rounds, &rounds));
            assert_eq!(finish(&mut json), finish(&mut rounds));
            assert_eq!((json.game(), json.game().status()), (rounds.game(), Status::Playing));
        }
    }
}

#[test]
fn a_streak_goes_on_with_another_pack_unless_a_begun_game_is_left() {
    let count = |it: &Rounds| (it.round(), it.wins(), it.streak(), it.best_streak());
    let switch = |from: &Rounds| {
        let next = Rounds::evil(words(LIST), Rules::default(), 1).after(from);
        let saved: Rounds = serde_json::from_str(&serde_json::to_string(&next).unwrap()).unwrap();
        assert_eq!(saved, next);
        count(&next)
    };
    let mut rounds = Rounds::new(words("cat"), Rules::default(), 0);
    rounds.apply(Action::from_guess("cat")).unwrap();
    assert_eq!(switch(&rounds), (2, 1, 1, 1));
    rounds.next_round();
    assert_eq!(switch(&rounds), (2, 1, 1, 1));
    rounds.apply(Action::Guess('c')).unwrap();
    assert_eq!(switch(&rounds), (3, 1, 0, 1));
}
