//! The cost of a reading: how unlikely the model finds it.

use super::guesses::Guesses;
use super::model::{APOSTROPHE, BIT, Tables, Word};
use super::wording::{Gap, Token};

/// How much of the cost of ending a sentence a comma has too, in eighths.
const PAUSE_ENDS: i32 = 6;
/// How much cheaper it is to start afresh after a comma than after a full stop.
const PAUSE_RESTARTS: i32 = 2 * BIT;
/// What a sentence's end costs more where no punctuation shows it.
const HIDDEN_STOP: i32 = BIT;
/// The cost of a letter of an unknown word while it or a letter before it has no guess.
const OPEN_LETTER: i32 = 30;
/// What an offensive word costs more, so that one is read only where nothing else will do.
const RELUCTANCE: i32 = 6 * BIT;

/// In a text with misspellings, what it costs that a word ignores its context, as the halves of a
/// word that is split in two do.
const DISJOINTED: i32 = 3 * BIT;

/// What a word of the text is read as.
#[derive(Debug, Clone, Copy)]
pub struct Sense {
    pub written: Word,
    /// The likeliest word that it could be a misspelling of.
    pub meant: Option<Word>,
}

impl Sense {
    /// The cost with no context.
    pub fn cost(self) -> i32 {
        self.meant.map_or(i32::MAX, Word::cost_as_spelled).min(self.written.cost)
    }
}

/// The two words before the next one, as far as the model tells them apart.
#[derive(Debug, Clone, Copy)]
pub struct Context {
    pub last: Word,
    /// The row of the triples that start with the two words; past the last row if there are none.
    row: u32,
    backoff: i32,
}

impl Context {
    pub const fn after(last: Word) -> Self {
        Self { last, row: u32::MAX, backoff: 0 }
    }
}

/// The cost of an event that can come about in two ways, which cost `a` and `b`.
fn either(a: i32, b: i32) -> i32 {
    // 8 * log2(1 + 2^(-difference / 8)), for each fourth difference.
    const GAINS: [i32; 9] = [7, 5, 4, 3, 2, 2, 1, 1, 1];
    a.min(b) - GAINS.get((a.abs_diff(b) / 4) as usize).unwrap_or(&0)
}

impl Tables<'_> {
    /// The cost of `word` after `last` alone.
    pub fn pair_cost(&self, last: Word, word: Word) -> i32 {
        match self.pairs.get(last.rank.into(), word.rank) {
            Some((_, cost)) => cost.into(),
            None => word.cost + self.backoff(last, word),
        }
    }

    fn cost_in(&self, context: Context, word: Word) -> i32 {
        match self.triples.get(context.row, word.rank) {
            Some((_, cost)) => cost.into(),
            None => context.backoff + self.pair_cost(context.last, word),
        }
    }

    fn context(&self, before: Word, last: Word) -> Context {
        match self.contexts.get(before.rank.into(), last.rank) {
            Some((row, backoff)) => Context { last, row, backoff: backoff.cast_signed().into() },
            None => Context::after(last),
        }
    }

    /// The cost of ending a sentence.
    pub fn end_cost(&self, context: Context) -> i32 {
        self.cost_in(context, self.edge)
    }

    /// The cost of `word` after a gap, and the context that it leaves.
    pub fn next(&self, context: Context, gap: Gap, word: Word) -> (i32, Context) {
        let run_on = || self.cost_in(context, word);
        let restart = || self.pair_cost(self.edge, word);
        let (cost, before) = match gap {
            Gap::Space => (run_on(), context.last),
            Gap::Stop => (self.end_cost(context) + restart(), self.edge),
            Gap::Unmarked | Gap::Pause => {
                // The model knows no commas. One mostly comes where a sentence could have ended.
                let end = self.end_cost(context);
                let (run_on, restart) = if gap == Gap::Pause {
                    (run_on() + end * PAUSE_ENDS / 8, end + restart() - PAUSE_RESTARTS)
                } else {
                    (run_on(), end + restart() + HIDDEN_STOP)
                };
                (either(run_on, restart), if run_on <= restart { context.last } else { self.edge })
            }
        };
        let reluctance = if word.is_offensive() { RELUCTANCE } else { 0 };
        (cost + reluctance, self.context(before, word))
    }

    /// The cost of a whole text, given what each of its different words is read as.
    pub fn text_cost(&self, tokens: &[Token], senses: &[Sense], is_careless: bool) -> i32 {
        // The cheapest way here with the last word as it is written, and as it may be meant.
        let (mut written, mut meant) = ((0, Context::after(self.edge)), None);
        for (place, token) in tokens.iter().enumerate() {
            let gap = if place == 0 { Gap::Space } else { token.gap };
            let after = |(total, context): (i32, Context), word: Word| {
                let (mut cost, next) = self.next(context, gap, word);
                if is_careless && gap == Gap::Space && !word.is_offensive() {
                    cost = cost.min(word.cost + DISJOINTED);
                }
                (total + cost + word.slip(), next)
            };
            let best = |word| {
                let first = after(written, word);
                meant.map(|way| after(way, word)).filter(|way| way.0 < first.0).unwrap_or(first)
            };
            let sense = senses[token.word as usize];
            (written, meant) = (best(sense.written), sense.meant.map(best));
        }
        let ended = |(total, context)| total + self.end_cost(context);
        meant.map_or(i32::MAX, ended).min(ended(written))
    }

    /// The cost of the letters of a word that the model does not list, as far as they are guessed.
    pub fn spelled(&self, cipher: &[u8], guesses: &Guesses) -> i32 {
        let edge = Some(self.letters);
        let (mut cost, mut a, mut b) = (0, edge, edge);
        let mut spell = |c| {
            cost += match (a, b, c) {
                (Some(a), Some(b), Some(c)) => self.spelling_cost([a, b, c]),
                _ => OPEN_LETTER,
            };
            (a, b) = (b, c);
        };
        cipher
            .iter()
            .filter(|&&symbol| symbol != APOSTROPHE)
            .for_each(|&it| spell(guesses.get(it)));
        spell(edge);
        cost
    }
}
