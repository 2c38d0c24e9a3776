//! The game through its public API. It is one test program, which links faster than several.

mod built_in;
mod files;
mod hints;
mod keys;
mod legends;
mod making;
mod pages;
mod play;
mod recipes;
mod rows;
mod saves;
mod sheets;
mod typed;
mod undo;

use cryptoquote_core::{Alphabet, Cryptoquote, Key, Setup};

const KITCHEN: &str = "If you can’t stand the heat, get out of the kitchen. -- Harry Truman";
const KEY: &str = "PADYGJOQRBZCFSMILNHWKTUVEX";

fn setup(quotation: &str) -> Setup {
    let key = Key::from_letters(&Alphabet::english(), KEY).unwrap();
    Setup::new(quotation.parse().unwrap()).unwrap().with_key(key).unwrap()
}

fn kitchen() -> Cryptoquote {
    Cryptoquote::new(setup(KITCHEN), 0)
}

fn language(code: &str) -> Alphabet {
    Alphabet::for_language(code).unwrap()
}

fn solve(game: &mut Cryptoquote) {
    for letter in game.view().letters() {
        if !game.is_over() {
            game.guess(letter.cipher, game.key().plain_letter(letter.cipher).unwrap()).unwrap();
        }
    }
}
