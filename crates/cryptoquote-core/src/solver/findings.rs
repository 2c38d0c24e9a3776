//! The keys that the searches found, each with the way of seeing the text that it was scored in.

use alloc::vec::Vec;

use super::budget::Budget;
use super::cryptogram::Cryptogram;
use super::guesses::Limits;
use super::model::{BIT, Tables};
use super::order::cheapest_first;
use super::reader::{Reader, Scored};
use super::spaced;
use super::wording::Wording;

/// What it costs that a text has any misspelling. It keeps them out of texts that can do without.
const CARELESS: i32 = 14 * BIT;
/// A reading is strained if it costs more than this, and more for each letter.
const STRAINED: i32 = 20 * BIT;
const STRAINED_A_LETTER: i32 = 3 * BIT;
/// A way of seeing the text is dropped if the best key so far costs this much more in it.
const UNPROMISING: i32 = 8 * BIT;

#[derive(Default)]
pub struct Findings {
    pub wordings: Vec<Wording>,
    /// Cheapest first, each with the place of its wording.
    pub keys: Vec<(Scored, usize)>,
}

impl Findings {
    /// Searches a text with word breaks. Unless it is to be taken literally, its end may be a name,
    /// and its words may be misspelled.
    pub fn of_spaced(
        tables: &Tables,
        cryptogram: &Cryptogram,
        limits: &Limits,
        is_literal: bool,
        budget: &mut Budget,
    ) -> Self {
        let (mut findings, mut prose) = (Self::default(), cryptogram.wording());
        let strained = STRAINED + STRAINED_A_LETTER * cryptogram.letters().count() as i32;
        let mut consider = |findings: &mut Self, wording| {
            findings.consider(tables, limits, wording, strained, budget);
        };
        match cryptogram.credit().filter(|_| !is_literal && tables.names.is_some()) {
            Some(credit) => {
                let mut credited = prose.with_credit(credit.first);
                (credited.doubt, prose.doubt) = (credit.doubt.max(0), (-credit.doubt).max(0));
                let both = if credit.doubt < 0 { [credited, prose] } else { [prose, credited] };
                both.into_iter().for_each(|wording| consider(&mut findings, wording));
            }
            None => consider(&mut findings, prose),
        }
        if let Some(&(_, index)) = findings.keys.first().filter(|_| !is_literal) {
            let mut careless = findings.wordings[index].clone();
            careless.is_careless = true;
            careless.doubt += CARELESS;
            consider(&mut findings, careless);
        }
        findings
    }

    /// Tries one more way of seeing the text. A full search takes as long again as the first, so it
    /// is kept for when the best reading so far gains by the change, or costs more than `strained`.
    fn consider(
        &mut self,
        tables: &Tables,
        limits: &Limits,
        wording: Wording,
        strained: i32,
        budget: &mut Budget,
    ) {
        let reader = Reader::new(tables, limits, &wording);
        let found = match self.keys.first() {
            None => spaced::search(&reader, None, budget),
            Some(_) if budget.is_spent() => return,
            Some((best, _)) => {
                let again = reader.score(best.guesses, budget);
                if again.cost < best.cost || best.cost > strained {
                    spaced::search(&reader, Some(best.guesses), budget)
                } else if again.cost < best.cost + UNPROMISING {
                    reader.climb(again, budget)
                } else {
                    return;
                }
            }
        };
        self.add(wording, &found);
    }

    pub fn add(&mut self, wording: Wording, found: &[Scored]) {
        self.keys.extend(found.iter().map(|&scored| (scored, self.wordings.len())));
        self.keys = cheapest_first(&self.keys, |(scored, _)| scored.cost);
        self.wordings.push(wording);
    }
}
