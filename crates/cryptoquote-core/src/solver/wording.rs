//! A text as the language model sees it: words, and what parts them.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

/// What stands between two words. Of several marks, the greatest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    /// The punctuation is not known, as in a text without word breaks.
    Unmarked,
    /// A comma, a dash or the like.
    Pause,
    /// The end of a sentence, or the start of the text.
    Stop,
}

/// One occurrence of a word.
#[derive(Debug, Clone, Copy)]
pub struct Token {
    /// What comes before it.
    pub gap: Gap,
    /// Its place in [`Wording::words`].
    pub word: u32,
}

#[derive(Debug, Clone, Default)]
pub struct Wording {
    /// The different words, as symbols. Those of a credit come last, and are listed apart.
    pub words: Vec<Vec<u8>>,
    pub tokens: Vec<Token>,
    /// Whether its words may be misspelled.
    pub is_careless: bool,
    /// The cost of seeing the text in this way at all.
    pub doubt: i32,
    /// The first token of the author's name.
    credit: Option<usize>,
    places: BTreeMap<Vec<u8>, u32>,
}

impl Wording {
    pub fn push(&mut self, gap: Gap, symbols: &[u8]) {
        let gap = if self.tokens.is_empty() { Gap::Stop } else { gap };
        let word = self.place_of(symbols);
        self.tokens.push(Token { gap, word });
    }

    /// A word's place among the different words. A new one is added.
    pub fn place_of(&mut self, symbols: &[u8]) -> u32 {
        let earlier = self.places.get(symbols).copied();
        let word = earlier.unwrap_or(self.words.len() as u32);
        if earlier.is_none() {
            self.places.insert(symbols.to_vec(), word);
            self.words.push(symbols.to_vec());
        }
        word
    }

    /// The same text, with its tokens from `first` on as a name.
    pub fn with_credit(&self, first: usize) -> Self {
        let mut wording = Self { credit: Some(first), ..Self::default() };
        for (place, token) in self.tokens.iter().enumerate() {
            // The full stops within a name end no sentence.
            let mut gap = if place < first { token.gap } else { Gap::Space };
            if place == first {
                gap = Gap::Stop;
                wording.places.clear();
            }
            wording.push(gap, &self.words[token.word as usize]);
        }
        wording
    }

    pub fn is_name(&self, word: usize) -> bool {
        self.credit.is_some_and(|first| word >= self.tokens[first].word as usize)
    }

    pub fn prose_and_credit(&self) -> (&[Token], &[Token]) {
        self.tokens.split_at(self.credit.unwrap_or(self.tokens.len()))
    }
}
