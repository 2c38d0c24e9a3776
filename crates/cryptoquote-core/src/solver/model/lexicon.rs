//! A model's lists of words, read in place.

use core::ops::Range;

use super::layout::{
    APOSTROPHE, BIT, EDGE, MAX_WORD, OBSCURE, OFFENSIVE, SLIP, UNCLASSED, UNRANKED, pattern,
};

/// What the model knows of a word, apart from its spelling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Word {
    /// The cost with no context.
    pub cost: i32,
    pub rank: u16,
    pub class: u8,
    flags: u8,
}

impl Word {
    /// A word that the model does not list.
    pub const fn unknown(cost: i32) -> Self {
        Self { cost, rank: UNRANKED, class: UNCLASSED, flags: u8::MAX ^ OFFENSIVE }
    }

    /// The edge of a sentence.
    pub const fn edge(cost: i32) -> Self {
        Self { cost, rank: EDGE, class: EDGE as u8, flags: 0 }
    }

    pub fn is_unknown(self) -> bool {
        self.flags == Self::unknown(0).flags
    }

    pub fn is_offensive(self) -> bool {
        self.flags & OFFENSIVE != 0
    }

    /// What it costs that the word is misspelled as it is. It is 0 if it is not.
    pub fn slip(self) -> i32 {
        if self.is_unknown() { 0 } else { i32::from(self.flags / SLIP) * BIT / 2 }
    }

    pub fn cost_as_spelled(self) -> i32 {
        self.cost + self.slip()
    }

    pub fn misspelled(self, cost: i32) -> Self {
        Self { flags: self.flags | ((2 * cost / BIT) as u8 * SLIP), ..self }
    }

    /// The word among those of another model, which knows nothing of what it goes with.
    pub fn out_of_context(self, cost: i32) -> Self {
        Self { cost: self.cost + cost, rank: UNRANKED, class: UNCLASSED, ..self }
    }

    pub fn suits_a_hint(self) -> bool {
        self.flags & (OFFENSIVE | OBSCURE) == 0
    }
}

/// A run of words of one length.
#[derive(Clone, Copy, Default)]
pub struct Shelf<'m> {
    length: usize,
    symbols: &'m [u8],
    records: &'m [[u8; 5]],
}

impl<'m> Shelf<'m> {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn symbols(&self, index: usize) -> &'m [u8] {
        &self.symbols[index * self.length..][..self.length]
    }

    pub fn word(&self, index: usize) -> Word {
        let [cost, class, flags, low, high] = self.records[index];
        Word { cost: cost.into(), rank: u16::from_le_bytes([low, high]), class, flags }
    }

    pub fn iter(self) -> impl Iterator<Item = (&'m [u8], Word)> {
        (0..self.len()).map(move |index| (self.symbols(index), self.word(index)))
    }

    /// Finds a word among words of one pattern.
    pub fn find(&self, symbols: &[u8]) -> Option<Word> {
        // Words are too short for a call to `memcmp` to pay.
        let index = self.count_while(|listed| listed.iter().lt(symbols));
        (index < self.len() && self.symbols(index) == symbols).then(|| self.word(index))
    }

    fn count_while(&self, is_before: impl Fn(&[u8]) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            if is_before(self.symbols(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }

    fn part(&self, range: Range<usize>) -> Self {
        let symbols = &self.symbols[range.start * self.length..range.end * self.length];
        Self { length: self.length, symbols, records: &self.records[range] }
    }
}

/// A list of words: a shelf for each length.
#[derive(Clone, Copy, Default)]
pub struct Lexicon<'m> {
    counts: &'m [[u8; 4]],
    symbols: &'m [u8],
    records: &'m [[u8; 5]],
}

impl<'m> Lexicon<'m> {
    /// `None` if the sizes of the three sections disagree.
    ///
    /// The shelves are not cut out here. The optimizer would unroll that loop, and then spend half a
    /// minute on its chain of bounds.
    pub fn new(sections: &[&'m [u8]]) -> Option<Self> {
        let (counts, records) = (sections[0].as_chunks().0, sections[2].as_chunks().0);
        let lexicon = Self { counts, symbols: sections[1], records };
        let sizes = (records.len() as u64, lexicon.symbols.len() as u64);
        (counts.len() == MAX_WORD && lexicon.up_to(usize::MAX) == sizes).then_some(lexicon)
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// How many words have at most `length` symbols, and how many symbols they have.
    fn up_to(&self, length: usize) -> (u64, u64) {
        let counts = self.counts.iter().take(length).map(|&it| u64::from(u32::from_le_bytes(it)));
        counts
            .zip(1..)
            .fold((0, 0), |sums, (count, length)| (sums.0 + count, sums.1 + count * length))
    }

    fn shelf(&self, length: usize) -> Shelf<'m> {
        let (start, end) = (self.up_to(length.saturating_sub(1)), self.up_to(length));
        let symbols = &self.symbols[start.1 as usize..end.1 as usize];
        Shelf { length, symbols, records: &self.records[start.0 as usize..end.0 as usize] }
    }

    pub fn for_each(&self, visit: &mut dyn FnMut(&'m [u8], Word)) {
        for length in 1..=self.counts.len() {
            self.shelf(length).iter().for_each(|(symbols, word)| visit(symbols, word));
        }
    }

    /// The words that some key turns into `cipher`.
    pub fn like(&self, cipher: &[u8]) -> Shelf<'m> {
        let shelf = self.shelf(cipher.len());
        let start = shelf.count_while(|listed| pattern(listed).lt(pattern(cipher)));
        let end = shelf.count_while(|listed| pattern(listed).le(pattern(cipher)));
        shelf.part(start..end)
    }

    /// Whether the words are in order and within bounds, and are misspellings or not as told.
    pub fn is_sound(&self, letters: u8, classes: usize, are_misspelled: bool) -> bool {
        let (mut is_sound, mut last) = (true, &[][..]);
        self.for_each(&mut |symbols, word| {
            let order = || pattern(last).cmp(pattern(symbols)).then_with(|| last.cmp(symbols));
            is_sound &= symbols.iter().all(|&symbol| symbol < letters || symbol == APOSTROPHE)
                && symbols.split(|&symbol| symbol == APOSTROPHE).all(|part| !part.is_empty())
                && usize::from(word.class) < classes
                && !word.is_unknown()
                && (word.slip() > 0) == are_misspelled
                && (last.len() < symbols.len() || order().is_lt());
            last = symbols;
        });
        is_sound
    }
}
