//! A model's words as a tree of letters, for reading a text that has no word breaks.

use alloc::vec;
use alloc::vec::Vec;

use super::guesses::Letters;
use super::model::{APOSTROPHE, Tables, Word};

/// No real language has more words than this that differ only in their apostrophes.
const MAX_ENDINGS: usize = 4;

/// A word's letters as a number that sorts as they do: six bits each from the top, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spelling(u128);

impl Spelling {
    const MAX_LETTERS: u32 = 20;

    /// `None` for a longer word, which is then read as an unknown one.
    fn new(symbols: &[u8]) -> Option<Self> {
        let mut letters = symbols.iter().filter(|&&symbol| symbol != APOSTROPHE).zip(0..);
        letters.try_fold(Self(0), |Self(bits), (&letter, depth)| {
            (depth < Self::MAX_LETTERS)
                .then(|| Self(bits | u128::from(letter + 1) << Self::shift(depth)))
        })
    }

    fn letter(self, depth: u32) -> Option<u8> {
        ((self.0 >> Self::shift(depth)) as u8 & 63).checked_sub(1)
    }

    fn shift(depth: u32) -> u32 {
        6 * (Self::MAX_LETTERS - depth)
    }
}

/// The words that start with some letters. Apostrophes do not count.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The letters that can come next.
    pub next: Letters,
    /// The cost of the cheapest of the words.
    pub cheapest: u8,
    /// How many of them end here, such as "well" and "we'll".
    endings: u8,
    first_child: u32,
    first_word: u32,
}

pub struct Trie<'m> {
    nodes: Vec<Node>,
    words: Vec<(&'m [u8], Word)>,
}

impl<'m> Trie<'m> {
    pub const ROOT: u32 = 0;

    pub fn new(tables: &Tables<'m>) -> Self {
        let mut words = Vec::with_capacity(tables.words.len());
        tables.words.for_each(&mut |symbols, word| words.push((symbols, word)));
        let spelled = |(index, (symbols, _))| Some((Spelling::new(symbols)?, index));
        let mut spellings: Vec<(Spelling, u32)> =
            (0..).zip(words.iter().copied()).filter_map(spelled).collect();
        spellings.sort_unstable();
        let words: Vec<_> = spellings.iter().map(|&(_, index)| words[index as usize]).collect();

        let mut nodes = vec![Node::default()];
        // A node that is yet to get its children, its depth, and where its words end.
        let mut pending = vec![(0, 0, words.len())];
        while let Some((index, depth, end)) = pending.pop() {
            let mut start = nodes[index].first_word as usize;
            nodes[index].first_child = nodes.len() as u32;
            for run in spellings[start..end].chunk_by(|a, b| a.0.letter(depth) == b.0.letter(depth))
            {
                if let Some(letter) = run[0].0.letter(depth) {
                    nodes[index].next = nodes[index].next.with(letter);
                    pending.push((nodes.len(), depth + 1, start + run.len()));
                    let costs = words[start..][..run.len()].iter().map(|(_, word)| word.cost as u8);
                    let cheapest = costs.min().unwrap_or_default();
                    nodes.push(Node { cheapest, first_word: start as u32, ..Node::default() });
                } else {
                    nodes[index].endings = run.len().min(MAX_ENDINGS) as u8;
                }
                start += run.len();
            }
        }
        Self { nodes, words }
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// The node that `letter`, which is among `node.next`, leads to.
    pub fn child(&self, node: &Node, letter: u8) -> u32 {
        node.first_child + node.next.place(letter)
    }

    /// The words that end at `node`.
    pub fn endings(&self, node: &Node) -> &[(&'m [u8], Word)] {
        &self.words[node.first_word as usize..][..node.endings.into()]
    }
}
