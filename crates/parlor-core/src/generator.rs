use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seeded source of random numbers that gives the same values on every platform and in every
/// release.
///
/// It is the ChaCha8 key stream, read as little-endian 32-bit words. The key is the seed's eight
/// little-endian bytes followed by zeros. Each method says which words it takes.
///
/// ```
/// use parlor_core::Generator;
///
/// let mut dice = Generator::new(7);
/// let roll = dice.below(6) + 1;
/// assert_eq!(roll, Generator::new(7).below(6) + 1);
/// ```
#[derive(Clone)]
pub struct Generator {
    chacha: ChaCha8Rng,
    /// Whether it was loaded so far along that it may pass 2⁶⁴ words, which no play gets near.
    is_far: bool,
}

impl Generator {
    /// Stream 0 of a seed.
    pub fn new(seed: u64) -> Self {
        Self::with_stream(seed, 0)
    }

    /// The seed that it was made from, whatever has been drawn since.
    pub fn seed(&self) -> u64 {
        let key = self.chacha.get_seed();
        u64::from_le_bytes(core::array::from_fn(|i| key[i]))
    }

    /// One of a seed's 2⁶⁴ unrelated streams. The stream's number is the ChaCha nonce.
    pub fn with_stream(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut chacha = ChaCha8Rng::from_seed(key);
        chacha.set_stream(stream);
        Self { chacha, is_far: false }
    }

    /// The next word.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        let word = self.chacha.next_u32();
        if self.is_far {
            self.wrap();
        }
        word
    }

    /// A save has 64 bits for the position, so the stream starts again where they run out.
    #[cold]
    fn wrap(&mut self) {
        if self.chacha.get_word_pos() > u64::MAX.into() {
            self.chacha.set_word_pos(0);
        }
    }

    /// The next two words, the low half first.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        let low = u64::from(self.next_u32());
        u64::from(self.next_u32()) << 32 | low
    }

    /// A uniform number below `bound`, or 0 if `bound` is 0.
    ///
    /// It is the high half of `word × bound`. A word for which the low half is less than
    /// `2³² mod bound` is skipped, which removes the bias.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            // The first test spares nearly every draw the division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// The item at [`below`](Self::below)`(items.len())`. An empty slice takes no word.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() { None } else { items.get(self.index_below(items.len())) }
    }

    /// Puts the items in a uniformly random order.
    ///
    /// From the last place `i` down to 1, it swaps the items at `i` and at
    /// [`below`](Self::below)`(i + 1)`.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in (1..items.len()).rev() {
            items.swap(place, self.index_below(place + 1));
        }
    }

    fn index_below(&mut self, length: usize) -> usize {
        self.below(u32::try_from(length).unwrap_or(u32::MAX)) as usize
    }
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.chacha == other.chacha
    }
}

impl Eq for Generator {}

/// Shows nothing of the state, so that a log line cannot give a game away.
impl core::fmt::Debug for Generator {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Generator").finish_non_exhaustive()
    }
}

/// Draws a seed for a game from a `rand` 0.10 generator.
#[cfg(feature = "rand_0_10")]
pub fn seed_from_rand_0_10<R: rand::Rng + ?Sized>(rng: &mut R) -> u64 {
    rng.next_u64()
}

#[cfg(feature = "serde")]
mod saved {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Generator;
    use crate::save::wide;

    #[derive(Serialize, Deserialize)]
    struct SavedGenerator {
        #[serde(with = "wide")]
        seed: u64,
        #[serde(with = "wide")]
        stream: u64,
        #[serde(with = "wide")]
        position: u64,
    }

    impl Serialize for Generator {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            SavedGenerator {
                seed: self.seed(),
                stream: self.chacha.get_stream(),
                position: self.chacha.get_word_pos() as u64,
            }
            .serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Generator {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let saved = SavedGenerator::deserialize(deserializer)?;
            let mut generator = Self::with_stream(saved.seed, saved.stream);
            generator.chacha.set_word_pos(saved.position.into());
            generator.is_far = saved.position > u64::MAX / 2;
            Ok(generator)
        }
    }
}
