//! A key in the making, and what the caller allows of it. A letter is its place in the alphabet.

use super::model::{APOSTROPHE, Model};
use super::shape::Shapes;

/// A set of letters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letters(u64);

impl Letters {
    /// The letters of an alphabet that has `count`.
    pub fn all(count: u8) -> Self {
        Self((1 << count) - 1)
    }

    pub fn of(symbols: impl IntoIterator<Item = u8>) -> Self {
        symbols.into_iter().filter(|&symbol| symbol != APOSTROPHE).fold(Self(0), Self::with)
    }

    pub fn with(self, letter: u8) -> Self {
        Self(self.0 | 1 << letter)
    }

    pub fn has(self, letter: u8) -> bool {
        self.0 >> letter & 1 == 1
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// How many of the set come before `letter`.
    pub fn place(self, letter: u8) -> u32 {
        self.and(Self::all(letter)).len()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        set_bits(self.0).map(|bit| bit as u8)
    }
}

/// The places of the ones in `bits`, lowest first.
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

const OPEN: u8 = u8::MAX - 1;

/// A plain letter for some of the cipher letters. No two share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guesses {
    plain: [u8; Model::MAX_LETTERS],
    taken: Letters,
}

impl Guesses {
    pub const NONE: Self = Self { plain: [OPEN; Model::MAX_LETTERS], taken: Letters(0) };

    pub fn get(&self, cipher: u8) -> Option<u8> {
        Some(self.plain[usize::from(cipher)]).filter(|&plain| plain != OPEN)
    }

    /// The plain letters in use.
    pub fn taken(&self) -> Letters {
        self.taken
    }

    /// The cipher letter that is read as `plain`.
    pub fn holder(&self, plain: u8) -> Option<u8> {
        self.plain.iter().position(|&guess| guess == plain).map(|cipher| cipher as u8)
    }

    /// A guess that has only one of the cipher letter and the plain letter of a `new` one.
    pub fn clash(&self, new: (u8, u8)) -> Option<(u8, u8)> {
        self.iter().find(|old| (old.0 == new.0) != (old.1 == new.1))
    }

    /// Gives an open cipher letter a plain letter that is not taken, or repeats a guess.
    pub fn set(&mut self, cipher: u8, plain: u8) {
        self.plain[usize::from(cipher)] = plain;
        self.taken = self.taken.with(plain);
    }

    /// Reads `cipher` as `plain`. The letter that held `plain`, if any, gets what `cipher` had.
    pub fn swapped(mut self, cipher: u8, plain: u8) -> Self {
        let old = self.plain[usize::from(cipher)];
        match self.holder(plain) {
            Some(holder) => self.plain[usize::from(holder)] = old,
            None if old != OPEN => self.taken = self.taken.without(Letters::of([old])),
            None => {}
        }
        self.set(cipher, plain);
        self
    }

    /// Each cipher letter that has a guess, and its plain letter.
    pub fn iter(&self) -> impl Iterator<Item = (u8, u8)> {
        (0..).zip(self.plain.iter().copied()).filter(|&(_, plain)| plain != OPEN)
    }

    /// The plain symbols of a word. Each is `None` while its letter is open.
    pub fn read(&self, cipher: &[u8]) -> impl Iterator<Item = Option<u8>> {
        cipher
            .iter()
            .map(|&symbol| if symbol == APOSTROPHE { Some(symbol) } else { self.get(symbol) })
    }
}

/// What the caller knows of the key.
#[derive(Debug, Clone)]
pub struct Limits {
    pub letters: u8,
    pub known: Guesses,
    pub no_self: bool,
    /// The structure that the key may have. With `None`, every key is as likely.
    pub shapes: Option<Shapes>,
}

impl Limits {
    pub fn key_cost(&self, guesses: &Guesses) -> i32 {
        self.shapes.as_ref().map_or(0, |shapes| shapes.cost(guesses))
    }

    /// The plain letters that `cipher` may stand for.
    pub fn options(&self, cipher: u8) -> Letters {
        if let Some(plain) = self.known.get(cipher) {
            return Letters::of([plain]);
        }
        let barred = if self.no_self { self.known.taken.with(cipher) } else { self.known.taken };
        Letters::all(self.letters).without(barred)
    }

    /// Whether `cipher` may be read as `plain`, which has its pattern.
    pub fn allow_word(&self, cipher: &[u8], plain: &[u8]) -> bool {
        !self.no_self && self.known.taken.is_empty()
            || cipher.iter().zip(plain).all(|(&c, &p)| c == APOSTROPHE || self.options(c).has(p))
    }

    /// [`Guesses::swapped`], if both letters may take what they get.
    pub fn swap(&self, guesses: &Guesses, cipher: u8, plain: u8) -> Option<Guesses> {
        let swapped = guesses.swapped(cipher, plain);
        let is_allowed = |c: u8| swapped.get(c).is_none_or(|plain| self.options(c).has(plain));
        (is_allowed(cipher) && guesses.holder(plain).is_none_or(is_allowed)).then_some(swapped)
    }

    /// Gives every open letter among `present` some plain letter, if that can be done.
    pub fn complete(&self, mut guesses: Guesses, present: Letters) -> Option<Guesses> {
        for cipher in present.iter() {
            if guesses.get(cipher).is_some() {
                continue;
            }
            if let Some(plain) = self.options(cipher).without(guesses.taken).iter().next() {
                guesses.set(cipher, plain);
            } else {
                // Only the letter itself is left, which is barred, so it trades with another.
                guesses.set(cipher, cipher);
                guesses =
                    self.options(cipher).iter().find_map(|p| self.swap(&guesses, cipher, p))?;
            }
        }
        Some(guesses)
    }
}
