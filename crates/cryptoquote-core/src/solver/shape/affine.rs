//! Keys that turn plain letter `x` into `multiplier * x + shift`: Caesar's, Atbash and the rest.

use alloc::vec::Vec;

use super::Shapes;
use crate::KeyKind;
use crate::solver::guesses::{Guesses, Letters};
use crate::solver::model::{BIT, log2};

#[derive(Debug, Clone, Copy)]
pub struct Affine {
    /// The letters that it turns. Any others stand for themselves.
    ring: Letters,
    pub multiplier: u32,
    pub shift: u32,
}

impl Affine {
    /// Every such key, as guesses for the `present` letters.
    pub fn keys(shapes: &Shapes, present: Letters) -> Vec<Guesses> {
        let mut keys = Vec::new();
        for &ring in &shapes.rings {
            let (letters, size): (Vec<u8>, _) = (ring.iter().collect(), ring.len());
            let mut fixed = Guesses::NONE;
            present.without(ring).iter().for_each(|letter| fixed.set(letter, letter));
            for multiplier in multipliers(size) {
                for shift in 0..size {
                    let mut key = fixed;
                    for (&plain, place) in letters.iter().zip(0..) {
                        let cipher = letters[((multiplier * place + shift) % size) as usize];
                        if present.has(cipher) {
                            key.set(cipher, plain);
                        }
                    }
                    keys.push(key);
                }
            }
        }
        keys
    }

    /// The likeliest such key that agrees with `guesses`.
    pub fn fitting(guesses: &Guesses, shapes: &Shapes) -> Option<Self> {
        let mut best = None::<Self>;
        for &ring in &shapes.rings {
            let Some((cipher, plain)) = guesses.iter().find(|&(cipher, _)| ring.has(cipher)) else {
                continue;
            };
            let size = ring.len();
            for multiplier in multipliers(size) {
                let shift = (ring.place(cipher) + (size - multiplier) * ring.place(plain)) % size;
                let key = Self { ring, multiplier, shift };
                let agrees = guesses.iter().all(|(cipher, plain)| key.turns(plain, cipher));
                if agrees && best.is_none_or(|best| key.cost() < best.cost()) {
                    best = Some(key);
                }
            }
        }
        best
    }

    fn turns(self, plain: u8, cipher: u8) -> bool {
        let Self { ring, multiplier, shift } = self;
        if !ring.has(plain) || !ring.has(cipher) {
            return plain == cipher;
        }
        (multiplier * ring.place(plain) + shift) % ring.len() == ring.place(cipher)
    }

    pub fn kind(self) -> KeyKind {
        let last = self.ring.len() - 1;
        match self.multiplier {
            1 => KeyKind::Caesar,
            multiplier if multiplier == last && self.shift == last => KeyKind::Atbash,
            _ => KeyKind::Affine,
        }
    }

    /// The cost of the kind, and of this key among those of its kind.
    pub fn cost(self) -> i32 {
        let shifts = log2(self.ring.len().into());
        match self.kind() {
            // No shift at all is how A=1, B=2 is read.
            KeyKind::Caesar if self.shift == 0 => 4 * BIT,
            KeyKind::Caesar => 3 * BIT + shifts,
            KeyKind::Atbash => 5 * BIT,
            _ => 3 * BIT + 2 * shifts,
        }
    }
}

/// Those that have no factor in common with `size`.
fn multipliers(size: u32) -> impl Iterator<Item = u32> {
    // No alphabet is large enough to share a greater prime with a smaller number.
    const PRIMES: [u32; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];
    let factors = PRIMES.into_iter().filter(|&prime| size.is_multiple_of(prime));
    let shared = factors.fold(0u64, |set, prime| {
        (0..size).step_by(prime as usize).fold(set, |set, multiple| set | 1 << multiple)
    });
    (1..size).filter(move |multiplier| shared >> multiplier & 1 == 0)
}
