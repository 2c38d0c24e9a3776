//! The search for a text with word breaks: a beam search that places one cipher word at a time,
//! the most constrained first. It scores words and their pairs; the survivors are then scored in
//! full.

use alloc::vec;
use alloc::vec::Vec;

use super::beam::Beam;
use super::budget::Budget;
use super::candidates::{Candidates, MAX_CANDIDATES};
use super::guesses::{Guesses, Letters};
use super::model::{BIT, Word, log2};
use super::order::Ranked;
use super::reader::{Reader, Scored};
use super::score::Sense;
use super::shifts;
use super::wording::Gap;

/// The beam is one reading wide for each so many steps of the budget.
const STEPS_PER_WIDTH: u32 = 10_000;
/// The key is settled long before this many different words are placed.
const MAX_PLACED: usize = 100;
/// This many occurrences of a word count. More would let one word outweigh the margin.
const MAX_OCCURRENCES: usize = 4;
/// The most that a word costs when it is used again, so that a rare one survives its repeats.
const REPEAT: i32 = 12 * BIT;
/// How often the search may start again in another order.
const ROUNDS: usize = 3;
/// A partial reading that costs this much more than the best is dropped.
const MARGIN: i32 = 48 * BIT;
/// The most that a neighbour is expected to take off a word's cost.
const HOPE: i32 = 3 * BIT;
/// How many complete readings are scored in full, and how far behind the best they may be.
const FINALISTS: usize = 200;
const FINAL_MARGIN: i32 = 24 * BIT;
/// How much a settled letter narrows a word's choices.
const SETTLED_LETTER: i32 = 3 * BIT;
/// What it is worth to settle a letter that every other word has.
const REACH: i32 = 2 * BIT;
/// How many Caesar, Atbash and affine keys are scored in full.
const SHIFTS: usize = 16;
/// A partial reading's tag is its parent's place times this, plus 0 if the word is left unknown, or
/// else its candidate's place from 1.
const CHOICES: u32 = MAX_CANDIDATES as u32 + 1;

/// Complete keys for the text, in no order. `start` is the best of an earlier search.
pub fn search(reader: &Reader, start: Option<Guesses>, budget: &mut Budget) -> Vec<Scored> {
    let words = reader.wording.words.iter().map(Vec::as_slice);
    let mut keys =
        shifts::likeliest(reader.tables_of(0), reader.limits, reader.present, words, SHIFTS);
    keys.extend(start);
    let mut found: Vec<_> = keys.iter().map(|&key| reader.score(key, budget)).collect();
    let mut doubtful = vec![false; reader.sources.len()];
    let mut climbed = None;
    // A name that is placed early, as some listed word, leads the search astray. So while the best
    // reading has an unknown word, it is tried again with the first words put last.
    for _ in 0..ROUNDS {
        let order = order(reader, &doubtful);
        found.extend(run(reader, &order, budget));
        let Some(mut best) = Scored::best(&found) else { break };
        if climbed != Some(best.guesses) {
            found.extend(reader.climb(best, budget));
            best = Scored::best(&found).unwrap_or(best);
            climbed = Some(best.guesses);
        }
        let is_unknown = |sense: &Sense| sense.written.is_unknown() && sense.meant.is_none();
        if budget.is_spent() || !reader.senses(&best.guesses).iter().any(is_unknown) {
            break;
        }
        for &word in order.iter().take(2) {
            doubtful[word] = true;
        }
    }
    found
}

/// The order in which to place the words: next comes the one that should leave the fewest choices
/// and settle the most of the text.
fn order(reader: &Reader, doubtful: &[bool]) -> Vec<usize> {
    let limits = reader.limits;
    let mut uses = vec![0; limits.letters.into()];
    for letter in reader.letters.iter().flat_map(|letters| letters.iter()) {
        uses[usize::from(letter)] += 1;
    }
    let words = reader.sources.len() as i32;
    let mut settled = Letters::of(limits.known.iter().map(|(cipher, _)| cipher));
    let mut waiting: Vec<usize> = (0..reader.sources.len()).collect();
    let mut order = Vec::new();
    while order.len() < MAX_PLACED {
        let urgency = |&(_, &word): &(usize, &usize)| {
            let (letters, listed) = (reader.letters[word], reader.choices(word));
            let choices = log2(listed as u64) - SETTLED_LETTER * letters.and(settled).len() as i32;
            let reach: i32 =
                letters.without(settled).iter().map(|c| uses[usize::from(c)] - 1).sum();
            (
                reader.wording.is_name(word),
                listed == 0,
                doubtful[word],
                choices - REACH * reach / words,
            )
        };
        let Some((place, _)) = waiting.iter().enumerate().min_by_key(urgency) else { break };
        let word = waiting.remove(place);
        settled = settled.or(reader.letters[word]);
        order.push(word);
    }
    order
}

fn run(reader: &Reader, order: &[usize], budget: &mut Budget) -> Vec<Scored> {
    let limits = reader.limits;
    let mut partials = vec![Scored { cost: 0, guesses: limits.known }];
    for (placed, &word) in order.iter().enumerate() {
        partials = Placement::new(reader, word, &order[..placed]).extend(&partials, budget);
    }
    let best = partials.first().map_or(0, |partial| partial.cost);
    let mut found = Vec::new();
    for partial in partials.iter().take(FINALISTS).take_while(|p| p.cost < best + FINAL_MARGIN) {
        let complete = limits.complete(partial.guesses, reader.present);
        found.extend(complete.map(|guesses| reader.score(guesses, budget)));
        if budget.is_spent() && !found.is_empty() {
            break;
        }
    }
    found
}

/// One step of the search.
struct Placement<'a> {
    reader: &'a Reader<'a>,
    word: usize,
    candidates: Candidates<'a>,
    occurrences: i32,
    /// What is already placed just before and just after the word: another word, or with `None`
    /// the edge of a sentence.
    before: Vec<Option<usize>>,
    after: Vec<Option<usize>>,
}

impl<'a> Placement<'a> {
    fn new(reader: &'a Reader<'a>, word: usize, placed: &[usize]) -> Self {
        let tokens = &reader.wording.tokens;
        let places = (0..tokens.len())
            .filter(|&place| tokens[place].word as usize == word)
            .take(MAX_OCCURRENCES);
        let neighbour = |gap: Gap, place: usize| match gap {
            Gap::Stop => Some(None),
            Gap::Pause => None,
            _ => Some(tokens[place].word as usize).filter(|word| placed.contains(word)).map(Some),
        };
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for place in places.clone() {
            before.extend(neighbour(tokens[place].gap, place.saturating_sub(1)));
            after.extend(neighbour(tokens.get(place + 1).map_or(Gap::Stop, |t| t.gap), place + 1));
        }
        let candidates =
            Candidates::new(reader.letters[word], &reader.sources[word], reader.limits);
        Self { reader, word, candidates, occurrences: places.count() as i32, before, after }
    }

    fn extend(&self, partials: &[Scored], budget: &mut Budget) -> Vec<Scored> {
        let tables = self.reader.tables_of(self.word);
        budget.spend(self.reader.choices(self.word));
        let width = budget.width(STEPS_PER_WIDTH);
        let mut beam = Beam::new(width, MARGIN);

        let hope = HOPE * (self.before.len() + self.after.len()) as i32;
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (parent, Scored { cost, guesses }) in partials.iter().enumerate() {
            if parent > 0 && (budget.is_spent() || !beam.admits(cost - hope)) {
                break;
            }
            let mut has_read_neighbours = false;
            let mut offers = 0;
            let steps = self.candidates.each_fitting(guesses, |index| {
                let word = self.candidates.list[index].word;
                let alone = cost + self.cost_alone(word);
                if !beam.admits(alone - hope) {
                    return false;
                }
                if !has_read_neighbours {
                    self.read(&self.before, guesses, &mut before);
                    self.read(&self.after, guesses, &mut after);
                    has_read_neighbours = true;
                }
                let links = before.iter().map(|&last| tables.pair_cost(last, word) - word.cost);
                let links =
                    links.chain(after.iter().map(|&next| tables.pair_cost(word, next) - next.cost));
                beam.offer(alone + links.sum::<i32>(), parent as u32 * CHOICES + index as u32 + 1);
                offers += 1;
                true
            });
            budget.spend(steps + 4 * offers);
            // Read as an unknown word, it leaves its letters open for the other words to settle.
            if beam.admits(cost + self.reader.unknown_cost(self.word)) {
                let unknown = self.reader.unknown_word(self.word, guesses);
                beam.offer(cost + self.cost_alone(unknown), parent as u32 * CHOICES);
            }
        }
        let child = |kept: Ranked| {
            let (parent, candidate) = (kept.tag() / CHOICES, (kept.tag() % CHOICES).checked_sub(1));
            let guesses = partials[parent as usize].guesses;
            let apply = |index| self.candidates.apply(index as usize, guesses);
            Scored { cost: kept.cost(), guesses: candidate.map_or(guesses, apply) }
        };
        beam.into_sorted().into_iter().map(child).collect()
    }

    fn cost_alone(&self, word: Word) -> i32 {
        let cost = word.cost_as_spelled();
        cost + (self.occurrences - 1) * cost.min(REPEAT)
    }

    fn read(&self, neighbours: &[Option<usize>], guesses: &Guesses, words: &mut Vec<Word>) {
        words.clear();
        words.extend(neighbours.iter().filter_map(|neighbour| match *neighbour {
            Some(word) => self.reader.listed_word(word, guesses),
            None => Some(self.reader.tables_of(self.word).edge),
        }));
    }
}
