//! The crate as its users see it.

mod evil;
mod languages;
mod letters;
mod lists;
mod packs;
mod play;
mod rounds;
mod saves;
mod solver;
mod unbundled;

use hangman_core::{Alphabet, Hangman, Pack, Puzzle};

/// A game of ten lives. An empty language is any script.
fn game(answer: &str, language: &str) -> Hangman {
    let alphabet =
        if language.is_empty() { Alphabet::any_script() } else { language.parse().unwrap() };
    Hangman::new(Puzzle::new(answer).unwrap().with_alphabet(alphabet).unwrap().into(), 0)
}

/// Guesses each letter, and returns the board and the lives that are left.
fn guess_all(game: &mut Hangman, letters: &str) -> (String, u32) {
    for letter in letters.chars() {
        game.guess(letter).unwrap();
    }
    (game.view().board().to_owned(), game.view().lives_left())
}

/// A pack of the words between spaces.
fn words(list: &str) -> Pack {
    Pack::from_word_list(list.replace(' ', "\n"), &Alphabet::english()).unwrap()
}

/// The lines of Debian's `wamerican` that match `^[a-z]{4,}$`.
fn wamerican() -> Pack {
    let list = std::fs::read("/usr/share/dict/american-english").expect("wamerican is installed");
    let lines = list.split(|&byte| byte == b'\n');
    let plain = lines.filter(|word| word.len() >= 4 && word.iter().all(u8::is_ascii_lowercase));
    Pack::from_word_list(plain.collect::<Vec<_>>().join(&b'\n'), &Alphabet::english()).unwrap()
}

/// The words in groups that answer a letter alike, each with whether that answer is a miss.
fn split<'a>(words: &[&'a str], letter: char) -> Vec<(bool, Vec<&'a str>)> {
    let mut families = std::collections::BTreeMap::<Vec<_>, Vec<_>>::new();
    for &word in words {
        families.entry(word.match_indices(letter).collect()).or_default().push(word);
    }
    families.into_iter().map(|(places, family)| (places.is_empty(), family)).collect()
}

/// Lists that are small enough to search by brute force.
fn small_lists() -> impl proptest::strategy::Strategy<Value = Vec<String>> {
    use proptest::strategy::Strategy;
    proptest::collection::btree_set("[a-f]{3}", 1..24).prop_map(Vec::from_iter)
}
