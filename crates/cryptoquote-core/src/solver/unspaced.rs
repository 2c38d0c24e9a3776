//! The search for a text without word breaks.
//!
//! A [`Sweep`] from the left goes wrong if the text opens with rare words, because a few letters
//! fit a great many commoner ones. It then soon reads gibberish, which is easy to tell. So short
//! trials are started all over the text, and one that survives lends its key to a whole sweep.

use alloc::vec::Vec;

use super::budget::Budget;
use super::findings::Findings;
use super::guesses::{Guesses, Letters, Limits};
use super::model::{BIT, Tables};
use super::order::cheapest_first;
use super::reader::Reader;
use super::shifts;
use super::sweep::{Parsed, Sweep, Width};

const TRIAL: Width = Width { steps_each: 60_000, margin: 18 * BIT, patience: 16 * BIT };
const WHOLE: Width = Width { steps_each: 60_000, margin: 32 * BIT, patience: 64 * BIT };
/// The key of a longer text is found from this many letters in its middle.
const EXCERPT: usize = 300;
/// How many of an excerpt's guesses are kept.
const EXCERPT_FIRM: usize = 18;
/// Each round of trials is this many times as wide as the last.
const WIDENING: u32 = 4;
const ROUNDS: u32 = 3;
/// How many letters a trial reads.
const WINDOW: usize = 50;
/// How many of a trial's guesses are kept: those for the letters that it saw most often.
const FIRM: usize = 7;
/// A start is the better the fewer different letters are among this many after it.
const OPENING: usize = 20;
const MAX_STARTS: usize = 40;
/// A reading ends the search if it costs this percentage of what random letters would, or less,
/// and saves more than the choice of a key could by chance.
const FLUENT: i32 = 60;
const BEYOND_CHANCE: i32 = 110 * BIT;
/// How many readings are scored in full.
const FINALISTS: usize = 48;
/// How many Caesar, Atbash and affine keys get a sweep.
const SHIFTS: usize = 4;

pub fn search(tables: &Tables, text: &[u8], limits: &Limits, budget: &mut Budget) -> Findings {
    let parses = parses(tables, text, limits, budget);
    let parses: Vec<_> = parses.iter().collect();
    let mut findings = Findings::default();
    for parsed in cheapest_first(&parses, |parsed| total(parsed, limits)).iter().take(FINALISTS) {
        let scored = Reader::new(tables, limits, &parsed.wording).score(parsed.guesses, budget);
        findings.add(parsed.wording.clone(), &[scored]);
    }
    if let Some(&(best, index)) = findings.keys.first() {
        let wording = findings.wordings[index].clone();
        let near = Reader::new(tables, limits, &wording).climb(best, budget);
        findings.add(wording, &near);
    }
    findings
}

/// The cost of a reading and of its key.
fn total(parsed: &Parsed, limits: &Limits) -> i32 {
    parsed.cost + limits.key_cost(&parsed.guesses)
}

/// Readings of a text of any length, in no order.
fn parses(tables: &Tables, text: &[u8], limits: &Limits, budget: &mut Budget) -> Vec<Parsed> {
    let excerpt = &text[text.len().saturating_sub(EXCERPT) / 2..][..text.len().min(EXCERPT)];
    let sweep = Sweep::new(tables, excerpt, limits);
    let mut found = Vec::new();
    let present = Letters::of(excerpt.iter().copied());
    for key in shifts::likeliest(tables, limits, present, [excerpt].into_iter(), SHIFTS) {
        found.extend(sweep.readings(key, WHOLE, budget));
    }
    try_starts(&sweep, excerpt, limits, &mut found, budget);
    let firm = match found.iter().min_by_key(|parsed| total(parsed, limits)) {
        Some(_) if excerpt.len() == text.len() => return found,
        Some(best) => firm_guesses(&best.guesses, excerpt, EXCERPT_FIRM, limits),
        None => limits.known,
    };
    let steps_each = WHOLE.steps_each * text.len().div_ceil(4 * EXCERPT) as u32;
    sweep.over(text).readings(firm, Width { steps_each, patience: i32::MAX, ..WHOLE }, budget)
}

fn try_starts(
    sweep: &Sweep,
    text: &[u8],
    limits: &Limits,
    found: &mut Vec<Parsed>,
    budget: &mut Budget,
) {
    let random = sweep.random_letter_cost() * text.len() as i32;
    let convincing = (random * FLUENT / 100).min(random - BEYOND_CHANCE);
    let starts = starts(text);
    let mut tried = Vec::new();
    for (round, &start) in (0..ROUNDS).flat_map(|round| starts.iter().map(move |s| (round, s))) {
        if budget.is_spent() || found.iter().any(|parsed| parsed.cost <= convincing) {
            break;
        }
        let window = start..text.len().min(start + WINDOW);
        let width = Width { steps_each: TRIAL.steps_each / WIDENING.pow(round), ..TRIAL };
        let trial = sweep.trial(window.clone(), width, budget);
        let firm = trial.map(|trial| firm_guesses(&trial, &text[window], FIRM, limits));
        if let Some(firm) = firm.filter(|firm| !tried.contains(firm)) {
            tried.push(firm);
            found.extend(sweep.readings(firm, WHOLE, budget));
        }
    }
}

/// The known letters, and the guesses of a trial for the `count` commonest letters of its `window`.
fn firm_guesses(trial: &Guesses, window: &[u8], count: usize, limits: &Limits) -> Guesses {
    let rarity =
        |&(cipher, _): &(u8, u8)| -(window.iter().filter(|&&c| c == cipher).count() as i32);
    let guesses = cheapest_first(&trial.iter().collect::<Vec<_>>(), rarity);
    let mut firm = limits.known;
    for &(cipher, plain) in guesses.iter().take(count) {
        firm.set(cipher, plain);
    }
    firm
}

/// The text's own start, then the places where letters repeat soonest.
fn starts(text: &[u8]) -> Vec<usize> {
    let variety = |start: usize| Letters::of(text[start..].iter().copied().take(OPENING)).len();
    let starts: Vec<usize> = (0..=text.len().saturating_sub(WINDOW * 2 / 3)).collect();
    let mut starts =
        cheapest_first(&starts, |&start| if start == 0 { 0 } else { variety(start) as i32 });
    starts.truncate(MAX_STARTS);
    starts
}
