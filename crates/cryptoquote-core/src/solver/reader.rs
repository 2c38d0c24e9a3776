//! Reads a cipher text's words under a key, and improves a key one swap at a time.

use alloc::vec::Vec;

use super::budget::Budget;
use super::guesses::{Guesses, Letters, Limits};
use super::model::{BIT, Tables, Word};
use super::score::Sense;
use super::source::Source;
use super::wording::Wording;

/// A swap that makes the words themselves this much dearer is not worth a look at their context.
const HOPELESS: i32 = 28 * BIT;
/// How much cheaper an unknown word is in a text that has misspellings.
const CARELESS_UNKNOWN: i32 = 4 * BIT;

/// A key that covers a text, and the cost of the key and of the text under it.
#[derive(Debug, Clone, Copy)]
pub struct Scored {
    pub cost: i32,
    pub guesses: Guesses,
}

impl Scored {
    /// The first of the cheapest.
    pub fn best(found: &[Self]) -> Option<Self> {
        found.iter().copied().min_by_key(|scored| scored.cost)
    }
}

pub struct Reader<'a> {
    tables: &'a Tables<'a>,
    pub limits: &'a Limits,
    pub wording: &'a Wording,
    /// For each different word, where to look it up.
    pub sources: Vec<Vec<Source<'a>>>,
    /// For each different word, its cipher letters.
    pub letters: Vec<Letters>,
    /// The cipher letters of the whole text.
    pub present: Letters,
}

impl<'a> Reader<'a> {
    pub fn new(tables: &'a Tables<'a>, limits: &'a Limits, wording: &'a Wording) -> Self {
        let (mut sources, mut letters, mut present) = (Vec::new(), Vec::new(), Letters::default());
        for (index, word) in wording.words.iter().enumerate() {
            sources.push(match &tables.names {
                Some(names) if wording.is_name(index) => Source::in_credit(tables, names, word),
                _ if wording.is_careless => Source::careless(tables, word),
                _ => Source::careful(tables, word),
            });
            letters.push(Letters::of(word.iter().copied()));
            present = present.or(letters[index]);
        }
        Self { tables, limits, wording, sources, letters, present }
    }

    /// The model that judges the text's `index`th different word.
    pub fn tables_of(&self, index: usize) -> &'a Tables<'a> {
        let names = self.tables.names.as_deref().filter(|_| self.wording.is_name(index));
        names.unwrap_or(self.tables)
    }

    /// How many listed words have the pattern of a word.
    pub fn choices(&self, index: usize) -> usize {
        self.sources[index].iter().map(|source| source.shelf.len()).sum()
    }

    /// The likeliest listed word that a word is read as.
    pub fn listed_word(&self, index: usize, guesses: &Guesses) -> Option<Word> {
        let found = self.sources[index].iter().filter_map(|source| source.find(guesses));
        found.min_by_key(|word| word.cost_as_spelled())
    }

    /// What it costs that a word is not listed, before its letters.
    pub fn unknown_cost(&self, index: usize) -> i32 {
        let is_careless = self.wording.is_careless && !self.wording.is_name(index);
        (self.tables_of(index).unknown_cost - if is_careless { CARELESS_UNKNOWN } else { 0 }).max(0)
    }

    pub fn unknown_word(&self, index: usize, guesses: &Guesses) -> Word {
        let spelling = self.tables_of(index).spelled(&self.wording.words[index], guesses);
        Word::unknown(self.unknown_cost(index) + spelling)
    }

    fn sense(&self, index: usize, guesses: &Guesses) -> Sense {
        let (mut written, mut meant) = (None::<Word>, None);
        for word in self.sources[index].iter().filter_map(|source| source.find(guesses)) {
            let best = if word.slip() == 0 { &mut written } else { &mut meant };
            if best.is_none_or(|best| word.cost_as_spelled() < best.cost_as_spelled()) {
                *best = Some(word);
            }
        }
        let written = written.unwrap_or_else(|| self.unknown_word(index, guesses));
        Sense { written, meant: meant.filter(|_| !written.is_offensive()) }
    }

    /// What each different word is read as.
    pub fn senses(&self, guesses: &Guesses) -> Vec<Sense> {
        (0..self.sources.len()).map(|index| self.sense(index, guesses)).collect()
    }

    pub fn score(&self, guesses: Guesses, budget: &mut Budget) -> Scored {
        self.score_senses(guesses, &self.senses(&guesses), budget)
    }

    fn score_senses(&self, guesses: Guesses, senses: &[Sense], budget: &mut Budget) -> Scored {
        budget.spend(4 * self.wording.tokens.len());
        let (prose, credit) = self.wording.prose_and_credit();
        let mut cost = self.wording.doubt + self.limits.key_cost(&guesses);
        cost += self.tables.text_cost(prose, senses, self.wording.is_careless);
        if let Some(first) = credit.first() {
            cost += self.tables_of(first.word as usize).text_cost(credit, senses, false);
        }
        Scored { cost, guesses }
    }

    /// Takes the best swap until none helps. Returns that key and its plausible neighbours.
    pub fn climb(&self, mut best: Scored, budget: &mut Budget) -> Vec<Scored> {
        loop {
            let mut found = self.neighbours(&best.guesses, budget);
            match Scored::best(&found).filter(|next| next.cost < best.cost) {
                Some(next) if !budget.is_spent() => best = next,
                _ => {
                    found.insert(0, best);
                    return found;
                }
            }
        }
    }

    fn neighbours(&self, guesses: &Guesses, budget: &mut Budget) -> Vec<Scored> {
        let senses = self.senses(guesses);
        let mut found = Vec::new();
        for cipher in self.present.iter() {
            for plain in self.limits.options(cipher).iter() {
                let holder = guesses.holder(plain);
                // A trade between two letters is tried from the lower one.
                if holder.is_some_and(|holder| holder <= cipher) {
                    continue;
                }
                let Some(swapped) = self.limits.swap(guesses, cipher, plain) else { continue };
                let changed = Letters::of(holder).with(cipher);
                if let Some(senses) = self.reread(&senses, changed, &swapped, budget) {
                    found.push(self.score_senses(swapped, &senses, budget));
                }
            }
        }
        found
    }

    /// The words after some letters have changed, unless they are hopeless.
    fn reread(
        &self,
        old: &[Sense],
        changed: Letters,
        guesses: &Guesses,
        budget: &mut Budget,
    ) -> Option<Vec<Sense>> {
        let mut senses = old.to_vec();
        let mut loss = 0;
        for index in (0..old.len()).filter(|&i| !self.letters[i].and(changed).is_empty()) {
            budget.spend(self.wording.words[index].len() + self.sources[index].len() - 1);
            senses[index] = self.sense(index, guesses);
            loss += senses[index].cost() - old[index].cost();
            if loss > 3 * HOPELESS {
                return None;
            }
        }
        (loss <= HOPELESS).then_some(senses)
    }
}
