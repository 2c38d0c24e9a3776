//! A beam search that reads a text without word breaks from left to right, and chooses the key
//! and the breaks together. A partial reading is always part of the way through a word.

mod step;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use step::{Step, Unread};

use super::beam::Beam;
use super::budget::Budget;
use super::frequency::{Frequencies, Outlook};
use super::guesses::{Guesses, Limits};
use super::model::{APOSTROPHE, Tables, Word};
use super::order::cheapest_first;
use super::score::Context;
use super::trie::Trie;
use super::wording::{Gap, Wording};

/// How many letters from its start a sweep takes the frequencies of. Over more, the quirks of a
/// text would outweigh its words.
const HORIZON: usize = 200;
/// How many readings a sweep returns.
const KEPT: usize = 24;
/// A reading is gibberish if it costs more than this percentage of what random letters would.
const GIBBERISH: i32 = 80;

/// How many partial readings a sweep keeps.
#[derive(Clone, Copy)]
pub struct Width {
    /// One for each so many steps of the budget.
    pub steps_each: u32,
    /// None that costs this much more than the best.
    pub margin: i32,
    /// None at all once the best costs this much more than gibberish.
    pub patience: i32,
}

/// A reading with its word breaks.
pub struct Parsed {
    pub cost: i32,
    pub guesses: Guesses,
    pub wording: Wording,
}

/// How far a reading is through its current word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Within {
    Listed(u32),
    /// An unknown word, with its last two letters.
    Unknown(u8, u8),
}

/// The words that a partial reading has finished, and where it stands.
#[derive(Clone, Copy)]
struct Path {
    /// The cost of the finished words, and of the letters so far of an unknown one.
    cost: i32,
    within: Within,
    context: Context,
    /// The last finished word, as a place in the list of [`Link`]s.
    link: Option<u32>,
}

/// A finished word: the one before it, where it ends, and its listed spelling if it has one.
#[derive(Clone, Copy)]
struct Link<'m> {
    previous: Option<u32>,
    end: u32,
    symbols: &'m [u8],
}

#[derive(Clone, Copy)]
struct Partial {
    path: Path,
    guesses: Guesses,
    outlook: Outlook,
}

pub struct Sweep<'a> {
    tables: &'a Tables<'a>,
    trie: Trie<'a>,
    frequencies: Frequencies,
    text: &'a [u8],
    limits: &'a Limits,
}

impl<'a> Sweep<'a> {
    pub fn new(tables: &'a Tables<'a>, text: &'a [u8], limits: &'a Limits) -> Self {
        Self {
            tables,
            trie: Trie::new(tables),
            frequencies: Frequencies::new(tables),
            text,
            limits,
        }
    }

    /// The same search over another text.
    pub fn over(self, text: &'a [u8]) -> Self {
        Self { text, ..self }
    }

    /// What a letter costs if only the letters' frequencies are known.
    pub fn random_letter_cost(&self) -> i32 {
        self.frequencies.entropy()
    }

    /// The best key for a part of the text that starts a word, unless it reads as gibberish.
    pub fn trial(&self, part: Range<usize>, width: Width, budget: &mut Budget) -> Option<Guesses> {
        let (partials, _) = self.run(part, self.limits.known, width, budget);
        partials.first().map(|best| best.guesses)
    }

    /// The best readings of the whole text that keep to `guesses`, cheapest first.
    pub fn readings(&self, guesses: Guesses, width: Width, budget: &mut Budget) -> Vec<Parsed> {
        let (partials, links) = self.run(0..self.text.len(), guesses, width, budget);
        let readings = self.conclude(&partials, &links);
        if readings.is_empty() {
            self.conclude(&self.unlisted(&partials), &links)
        } else {
            readings
        }
    }

    fn run(
        &self,
        part: Range<usize>,
        guesses: Guesses,
        width: Width,
        budget: &mut Budget,
    ) -> (Vec<Partial>, Vec<Link<'a>>) {
        let last = if part.start == 0 { self.tables.edge } else { Word::unknown(0) };
        let (within, context) = (Within::Listed(Trie::ROOT), Context::after(last));
        let path = Path { cost: 0, within, context, link: None };
        let mut partials = vec![Partial { path, guesses, outlook: Outlook::default() }];
        let mut links = Vec::new();
        let mut unread = vec![0; self.tables.letters.into()];
        let horizon = self.text.len().min(HORIZON);
        for &letter in self.text[part.start..].iter().chain(self.text).take(horizon) {
            unread[usize::from(letter)] += 1;
        }
        for (place, read) in part.zip(1..) {
            let cipher = self.text[place];
            let is_counted = read as usize <= horizon;
            unread[usize::from(cipher)] -= i32::from(is_counted);
            let unread = Unread {
                letters: (horizon as i32 - read).max(0),
                alike: unread[usize::from(cipher)],
                had_this: is_counted && guesses.get(cipher).is_none(),
            };
            let mut step = |partials: &[Partial]| {
                let beam = Beam::new(budget.width(width.steps_each), width.margin);
                Step::new(self, place, unread, beam).take(partials, &mut links, budget)
            };
            let next = step(&partials);
            partials = if next.is_empty() { step(&self.unlisted(&partials)) } else { next };
            let gibberish = self.random_letter_cost() * read * GIBBERISH / 100;
            if partials.first().is_none_or(|best| best.path.cost - gibberish > width.patience) {
                return (Vec::new(), links);
            }
        }
        (partials, links)
    }

    /// The way out of a dead end: the words that are under way turn out to be unknown ones.
    fn unlisted(&self, partials: &[Partial]) -> Vec<Partial> {
        let within = Within::Unknown(self.tables.letters, self.tables.letters);
        let unlist = |partial: &Partial| {
            let cost = partial.path.cost + self.tables.unknown_cost + 4 * self.random_letter_cost();
            Partial { path: Path { cost, within, ..partial.path }, ..*partial }
        };
        partials.iter().map(unlist).collect()
    }

    /// Each way to finish the current word of `path` at `end`.
    fn finish(&self, path: Path, end: usize, mut visit: impl FnMut(Path, Link<'a>)) {
        let mut finish = |word: Word, symbols| {
            let gap = if path.link.is_some() { Gap::Unmarked } else { Gap::Space };
            let (cost, context) = self.tables.next(path.context, gap, word);
            let within = Within::Listed(Trie::ROOT);
            let link = Link { previous: path.link, end: end as u32, symbols };
            visit(Path { cost: path.cost + cost, within, context, ..path }, link);
        };
        match path.within {
            Within::Listed(node) => {
                for &(symbols, word) in self.trie.endings(self.trie.node(node)) {
                    finish(word, symbols);
                }
            }
            Within::Unknown(a, b) => {
                finish(Word::unknown(self.tables.spelling_cost([a, b, self.tables.letters])), &[]);
            }
        }
    }

    fn conclude(&self, partials: &[Partial], links: &[Link]) -> Vec<Parsed> {
        let mut ends = Vec::new();
        for partial in partials {
            self.finish(partial.path, self.text.len(), |path, link| {
                ends.push((path.cost + self.tables.end_cost(path.context), partial.guesses, link));
            });
        }
        let mut readings = Vec::<Parsed>::new();
        for (cost, guesses, last) in cheapest_first(&ends, |&(cost, ..)| cost) {
            if readings.len() == KEPT {
                break;
            }
            if readings.iter().all(|earlier| earlier.guesses != guesses) {
                readings.push(Parsed { cost, guesses, wording: self.wording(last, links) });
            }
        }
        readings
    }

    /// The cipher text, broken into the words that end with `last`.
    fn wording(&self, last: Link, links: &[Link]) -> Wording {
        let previous = |link: &Link| link.previous.map(|index| links[index as usize]);
        let words: Vec<Link> = core::iter::successors(Some(last), previous).collect();
        let (mut wording, mut start) = (Wording::default(), 0);
        for word in words.iter().rev() {
            let mut symbols = self.text[start..word.end as usize].to_vec();
            for (place, _) in word.symbols.iter().enumerate().filter(|&(_, &s)| s == APOSTROPHE) {
                symbols.insert(place, APOSTROPHE);
            }
            wording.push(Gap::Unmarked, &symbols);
            start = word.end as usize;
        }
        wording
    }
}
