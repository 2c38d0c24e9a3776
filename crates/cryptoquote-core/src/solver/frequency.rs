//! Judges a partial key by the letters that a sweep has not read yet.
//!
//! If a cipher letter occurs `k` times among `n` unread letters, and its plain letter has the
//! frequency `f`, the Poisson law puts the cost at `k * -log2(f) + n * f * log2(e)`, plus what is
//! the same for every guess.

use alloc::vec;
use alloc::vec::Vec;

use super::model::{APOSTROPHE, BIT, Tables, log2};

/// The unit of [`Outlook::share`].
const WHOLE: u64 = 1 << 10;
/// How much of the cost counts, in eighths. Letters are not as independent as the law assumes.
const TRUST: i32 = 6;

pub struct Frequencies {
    /// For each plain letter, `-log2(f)` and `f * log2(e)`.
    letters: Vec<(i32, i32)>,
    entropy: i32,
}

/// The sums of the two terms over the guesses of a partial key.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    cost: i32,
    share: i32,
    fingerprint: u64,
}

impl Frequencies {
    pub fn new(tables: &Tables) -> Self {
        let mut counts = vec![1u64; tables.letters.into()];
        tables.words.for_each(&mut |symbols, word| {
            let weight = (2 * BIT - word.cost % BIT) as u64 * (1 << 28 >> (word.cost / BIT));
            for &letter in symbols.iter().filter(|&&symbol| symbol != APOSTROPHE) {
                counts[usize::from(letter)] += weight;
            }
        });
        let total: u64 = counts.iter().sum();
        let terms = |&count: &u64| {
            let share = u128::from(count) * u128::from(WHOLE) * 1443 / 1000 / u128::from(total);
            ((log2(total) - log2(count)).min(12 * BIT), share as i32 * BIT)
        };
        let weighted = counts.iter().map(|count| u128::from(*count) * terms(count).0 as u128);
        let entropy = (weighted.sum::<u128>() / u128::from(total)) as i32;
        Self { letters: counts.iter().map(terms).collect(), entropy }
    }

    /// The mean cost of a letter.
    pub fn entropy(&self) -> i32 {
        self.entropy
    }

    /// After a new guess for a cipher letter that is still to come `unread` times.
    pub fn guess(&self, outlook: Outlook, cipher: u8, plain: u8, unread: i32) -> Outlook {
        let (cost, share) = self.letters[usize::from(plain)];
        let mixed =
            (outlook.fingerprint ^ u64::from(cipher) << 8 ^ u64::from(plain)).wrapping_add(1);
        Outlook {
            cost: outlook.cost + unread * cost,
            share: outlook.share + share,
            fingerprint: mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32),
        }
    }

    /// After one more occurrence of a guessed letter has been read.
    pub fn read(&self, outlook: Outlook, plain: u8) -> Outlook {
        Outlook { cost: outlook.cost - self.letters[usize::from(plain)].0, ..outlook }
    }
}

impl Outlook {
    pub fn cost(self, unread: i32) -> i32 {
        (self.cost + self.share * unread / WHOLE as i32) * TRUST / 8
    }

    /// A hash of the guesses.
    pub fn fingerprint(self) -> u64 {
        self.fingerprint
    }
}
