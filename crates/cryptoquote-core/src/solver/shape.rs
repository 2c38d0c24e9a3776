//! The structure that people's keys have. A reading is likelier if few words describe its key.

mod affine;
mod keyed;
mod keyword;
mod naming;

use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::guesses::{Guesses, Letters};
use super::model::{BIT, log2};
pub use affine::Affine;
use keyed::Row;
pub use naming::KeyShape;

/// What it costs that a letter stands for itself in a key without structure. Most setters avoid it.
const OWN_LETTER: i32 = 3 * BIT;
/// What it costs that a key is a K1, and so too a K2.
const KEYED: i32 = 2 * BIT;

#[derive(Debug, Clone)]
pub struct Shapes {
    letters: u8,
    /// The logarithm of the factorial of each number up to `letters`.
    factorials: Vec<i32>,
    /// The sets of letters that an affine key may turn. People shift Spanish or German by A to Z
    /// alone as often as by the whole alphabet.
    rings: Vec<Letters>,
}

impl Shapes {
    pub fn new(alphabet: &Alphabet) -> Self {
        let letters = alphabet.letters().len() as u8;
        let (mut factorials, mut product, mut halvings) = (Vec::new(), 1u64, 0);
        for number in 0..=u64::from(letters) {
            product *= number.max(1);
            let excess = product.ilog2().saturating_sub(32);
            (product, halvings) = (product >> excess, halvings + excess as i32);
            factorials.push(log2(product) + halvings * BIT);
        }
        let ascii =
            Letters::of((0..letters).filter(|&i| alphabet.letters()[usize::from(i)].is_ascii()));
        let mut rings = Vec::from([Letters::all(letters)]);
        rings.extend((ascii.len() == 26 && letters > 26).then_some(ascii));
        Self { letters, factorials, rings }
    }

    /// What a key costs more than one that is drawn at random. It is negative if it has structure.
    pub fn cost(&self, guesses: &Guesses) -> i32 {
        let has_own = guesses.iter().any(|(cipher, plain)| cipher == plain);
        let own = if has_own { OWN_LETTER } else { 0 };
        let keyed = Row::both(guesses, self.letters).map(|row| row.keyword(self));
        let keyed = keyed.into_iter().flatten().map(|span| KEYED + own + span.cost);
        let affine = Affine::fitting(guesses, self).map(|affine| affine.cost());
        keyed.chain(affine).fold(own, |best, cost| best.min(cost - self.chance(guesses)))
    }

    /// The cost of drawing these guesses at random.
    fn chance(&self, guesses: &Guesses) -> i32 {
        self.arrangements(self.letters.into(), guesses.taken().len())
    }

    /// The logarithm of the number of ways to put `some` of `all` things in a row.
    fn arrangements(&self, all: u32, some: u32) -> i32 {
        self.factorials[all as usize] - self.factorials[(all - some) as usize]
    }

    /// The same, if their order does not count. `None` if there are too few.
    fn selections(&self, all: u32, some: u32) -> Option<i32> {
        (some <= all).then(|| self.arrangements(all, some) - self.factorials[some as usize])
    }
}
