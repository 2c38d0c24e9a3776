//! The solver and its models, through the public API.

mod english;
mod keys;
mod languages;
mod limits;
mod models;
mod unspaced;

use cryptoquote_core::{Alphabet, Generator, Key};

/// `text` under a seeded English key in which no letter stands for itself.
fn encipher(text: &str, seed: u64) -> (String, Key) {
    let key = Key::random(&Alphabet::english(), &mut Generator::new(seed)).expect("it has letters");
    (key.encode(text), key)
}

fn letters(text: &str) -> String {
    text.to_uppercase().chars().filter(|c| c.is_alphabetic()).collect()
}
