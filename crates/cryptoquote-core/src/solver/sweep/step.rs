//! One step of a sweep: every way to read the next letter, of which the best are kept.

use alloc::vec;
use alloc::vec::Vec;

use super::{Link, Partial, Path, Sweep, Within};
use crate::solver::beam::Beam;
use crate::solver::budget::Budget;
use crate::solver::frequency::Outlook;
use crate::solver::guesses::Letters;
use crate::solver::model::BIT;
use crate::solver::trie::Trie;

/// Finishing a word and starting another seldom costs less than this.
const CHEAP_WORD: i32 = 5 * BIT;
/// What the rest of an unknown word is expected to cost.
const REST_OF_UNKNOWN: i32 = 5 * BIT;
/// An unknown word can start anywhere and hide any mistake, so it costs this much more here.
const UNKNOWN_PENALTY: i32 = 4 * BIT;

/// The letters after this one that the readings' outlooks count.
#[derive(Clone, Copy)]
pub(super) struct Unread {
    pub letters: i32,
    /// How many of them are the same as this one.
    pub alike: i32,
    /// Whether the outlooks counted this one until now.
    pub had_this: bool,
}

/// A way for a partial reading to take the next letter: within its word, or after finishing it.
struct Branch<'m> {
    parent: u32,
    path: Path,
    finished: Option<Link<'m>>,
}

/// The reading of one letter.
pub(super) struct Step<'s, 'a> {
    sweep: &'s Sweep<'a>,
    place: usize,
    unread: Unread,
    /// A tag holds a branch, six bits for the plain letter that it takes, and one for whether that
    /// is in an unknown word.
    beam: Beam,
    branches: Vec<Branch<'a>>,
    offers: usize,
}

impl<'s, 'a> Step<'s, 'a> {
    pub(super) fn new(sweep: &'s Sweep<'a>, place: usize, unread: Unread, beam: Beam) -> Self {
        Self { sweep, place, unread, beam, branches: Vec::new(), offers: 0 }
    }

    /// The readings that follow from `partials`, best first. Adds the words that they finish to `links`.
    pub(super) fn take(
        mut self,
        partials: &[Partial],
        links: &mut Vec<Link<'a>>,
        budget: &mut Budget,
    ) -> Vec<Partial> {
        let (sweep, cipher) = (self.sweep, self.sweep.text[self.place]);
        for (parent, partial) in (0..).zip(partials) {
            let free = || sweep.limits.options(cipher).without(partial.guesses.taken());
            let options =
                partial.guesses.get(cipher).map_or_else(free, |plain| Letters::of([plain]));
            self.offer(partial, options, Branch { parent, path: partial.path, finished: None });
            if self.beam.admits(partial.path.cost + self.outlook_cost(partial.outlook) + CHEAP_WORD)
            {
                sweep.finish(partial.path, self.place, |path, link| {
                    self.offers += 8;
                    self.offer(partial, options, Branch { parent, path, finished: Some(link) });
                });
            }
        }
        budget.spend(self.offers + 4 * partials.len());

        let chosen = core::mem::replace(&mut self.beam, Beam::new(1, 0)).into_sorted();
        let mut children = Vec::with_capacity(chosen.len());
        let mut seen = Seen::new(chosen.len());
        for tag in chosen.iter().map(|kept| kept.tag()) {
            let (branch, plain, is_unknown) = (tag >> 7, (tag >> 1 & 63) as u8, tag & 1 == 1);
            let Branch { parent, path, finished } = self.branches[branch as usize];
            let partial = &partials[parent as usize];
            let mut path = self.advance(path, plain, is_unknown);
            let outlook = self.outlook(partial, plain);
            // Of readings that differ only in breaks that lie behind them, the first is the best.
            if seen.insert(outlook.fingerprint(), path) {
                if let Some(link) = finished {
                    path.link = Some(links.len() as u32);
                    links.push(link);
                }
                let mut guesses = partial.guesses;
                guesses.set(cipher, plain);
                children.push(Partial { path, guesses, outlook });
            }
        }
        children
    }

    fn offer(&mut self, partial: &Partial, options: Letters, branch: Branch<'a>) {
        let (path, trie) = (branch.path, &self.sweep.trie);
        let (listed, unknown) = match path.within {
            Within::Listed(Trie::ROOT) => (options.and(trie.node(Trie::ROOT).next), options),
            Within::Listed(node) => (options.and(trie.node(node).next), Letters::default()),
            Within::Unknown(..) => (Letters::default(), options),
        };
        let index = self.branches.len() as u32;
        let mut is_used = false;
        for (letters, is_unknown) in [(listed, false), (unknown, true)] {
            for plain in letters.iter() {
                let next = self.advance(path, plain, is_unknown);
                let rest_of_word = match next.within {
                    Within::Listed(node) => i32::from(trie.node(node).cheapest),
                    Within::Unknown(..) => REST_OF_UNKNOWN,
                };
                let cost =
                    next.cost + rest_of_word + self.outlook_cost(self.outlook(partial, plain));
                is_used |= self.beam.admits(cost);
                self.beam.offer(cost, index << 7 | u32::from(plain) << 1 | u32::from(is_unknown));
                self.offers += 1;
            }
        }
        if is_used {
            self.branches.push(branch);
        }
    }

    fn advance(&self, path: Path, plain: u8, is_unknown: bool) -> Path {
        let (tables, trie) = (self.sweep.tables, &self.sweep.trie);
        let (entry, a, b) = match path.within {
            Within::Listed(node) if !is_unknown => {
                return Path { within: Within::Listed(trie.child(trie.node(node), plain)), ..path };
            }
            Within::Listed(_) => {
                (tables.unknown_cost + UNKNOWN_PENALTY, tables.letters, tables.letters)
            }
            Within::Unknown(a, b) => (0, a, b),
        };
        let cost = path.cost + entry + tables.spelling_cost([a, b, plain]);
        Path { cost, within: Within::Unknown(b, plain), ..path }
    }

    fn outlook(&self, partial: &Partial, plain: u8) -> Outlook {
        let (cipher, frequencies) = (self.sweep.text[self.place], &self.sweep.frequencies);
        match partial.guesses.get(cipher) {
            None => frequencies.guess(partial.outlook, cipher, plain, self.unread.alike),
            Some(_) if self.unread.had_this => frequencies.read(partial.outlook, plain),
            Some(_) => partial.outlook,
        }
    }

    fn outlook_cost(&self, outlook: Outlook) -> i32 {
        outlook.cost(self.unread.letters)
    }
}

/// The states that a step has reached, by hash. A clash only costs a little work or one reading.
struct Seen(Vec<u64>);

impl Seen {
    fn new(states: usize) -> Self {
        Self(vec![0; 4 * states + 1])
    }

    fn insert(&mut self, key: u64, path: Path) -> bool {
        let within = match path.within {
            Within::Listed(node) => u64::from(node),
            Within::Unknown(a, b) => 1 << 32 | u64::from(a) << 8 | u64::from(b),
        };
        let state = within << 16 | u64::from(path.context.last.rank);
        let hash = (key ^ state).wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1;
        let slot = ((hash >> 32) * self.0.len() as u64) >> 32;
        core::mem::replace(&mut self.0[slot as usize], hash) != hash
    }
}
