//! The solver and its models, through the public API.

mod credits;
mod english;
mod keys;
mod languages;
mod limits;
mod misspellings;
mod models;
mod printed;
mod unspaced;

use cryptoquote_core::{Alphabet, Generator, Key, Model, Solver};

/// `text` under a seeded English key in which no letter stands for itself.
fn encipher(text: &str, seed: u64) -> (String, Key) {
    let key = Key::random(&Alphabet::english(), &mut Generator::new(seed)).expect("it has letters");
    (key.encode(text), key)
}

fn letters(text: &str) -> String {
    text.to_uppercase().chars().filter(|c| c.is_alphabetic()).collect()
}

#[track_caller]
fn assert_read(plain: &str) {
    let model = Model::english();
    assert_eq!(Solver::new(&model).solve(&encipher(plain, 1).0).unwrap().best().text(), plain);
}
