//! Finds the keywords that would give a key.

use alloc::vec::Vec;

use super::keyed::MAX_KEYWORD;
use crate::KeyKind;
use crate::solver::guesses::{Guesses, Letters};
use crate::solver::model::{APOSTROPHE, BIT, Model, Tables};
use crate::solver::order::cheapest_first;

/// A keyword is offered if it costs less than this much more than the likeliest.
const RIVAL: i32 = 6 * BIT;
const MAX_OFFERED: usize = 3;
/// How many letters the search for a K3's alphabet may try.
const STEPS: u32 = 20_000;

/// A keyword without its repeats.
#[derive(Clone, Copy)]
struct Keyword {
    letters: Letters,
    places: [u8; Model::MAX_LETTERS],
}

impl Keyword {
    fn new(symbols: &[u8]) -> Self {
        let mut keyword = Self { letters: Letters::default(), places: [0; Model::MAX_LETTERS] };
        for &letter in symbols {
            if !keyword.letters.has(letter) {
                keyword.places[usize::from(letter)] = keyword.letters.len() as u8;
                keyword.letters = keyword.letters.with(letter);
            }
        }
        keyword
    }

    /// Where a letter is in the keyed alphabet.
    fn place(&self, letter: u8) -> u8 {
        match self.letters.has(letter) {
            true => self.places[usize::from(letter)],
            false => letter + self.letters.without(Letters::all(letter)).len() as u8,
        }
    }

    /// Whether one shift puts every cipher letter under its plain letter.
    fn gives(&self, kind: KeyKind, pairs: &[(u8, u8)], size: u8) -> bool {
        let shift = |&(cipher, plain): &(u8, u8)| {
            let cipher = if kind == KeyKind::K1 { cipher } else { self.place(cipher) };
            let plain = if kind == KeyKind::K2 { plain } else { self.place(plain) };
            (cipher + size - plain) % size
        };
        let mut shifts = pairs.iter().map(shift);
        shifts.next().is_some_and(|first| shifts.all(|shift| shift == first))
    }
}

/// The likeliest listed words, of those that cost less than `most`, that give the key. Of words
/// that make the same alphabet, only the first is kept.
pub fn listed<'m>(
    tables: &Tables<'m>,
    kind: KeyKind,
    guesses: &Guesses,
    most: i32,
) -> Vec<&'m [u8]> {
    let pairs: Vec<_> = guesses.iter().collect();
    let mut fitting = Vec::new();
    tables.words.for_each(&mut |symbols, word| {
        let suits = word.cost < most && !word.is_offensive() && symbols.len() > 2;
        if suits
            && !symbols.contains(&APOSTROPHE)
            && Keyword::new(symbols).gives(kind, &pairs, tables.letters)
        {
            fitting.push((symbols, word.cost));
        }
    });
    let fitting = cheapest_first(&fitting, |&(_, cost)| cost);
    let mut offered = Vec::<&[u8]>::new();
    for &(symbols, _) in fitting.iter().take_while(|(_, cost)| cost - fitting[0].1 < RIVAL) {
        let is_alike = |other: &&[u8]| {
            let (one, other) = (Keyword::new(symbols), Keyword::new(other));
            (0..tables.letters).all(|letter| one.place(letter) == other.place(letter))
        };
        if offered.len() < MAX_OFFERED && !offered.iter().any(is_alike) {
            offered.push(symbols);
        }
    }
    offered
}

/// The search for a K3's alphabet when its keyword is no listed word.
///
/// Each cipher letter lies `shift` places after its plain letter. So placing one letter places all
/// that the key chains to it, and filling the rising run from its end soon meets a clash.
pub struct SharedAlphabet<'a> {
    guesses: &'a Guesses,
    size: usize,
    length: usize,
    shift: usize,
    steps: u32,
}

/// The letters so far of an alphabet, and the set of them.
type Filled = ([Option<u8>; Model::MAX_LETTERS], Letters);

impl<'a> SharedAlphabet<'a> {
    /// The shortest keyword of at most `longest` letters, as far as the key shows it.
    pub fn keyword(guesses: &'a Guesses, size: u8, longest: usize) -> Option<Vec<Option<u8>>> {
        let mut search = Self { guesses, size: size.into(), length: 0, shift: 0, steps: STEPS };
        for length in 1..=longest.min(MAX_KEYWORD) {
            for shift in 1..search.size {
                (search.length, search.shift) = (length, shift);
                let empty = ([None; Model::MAX_LETTERS], Letters::default());
                if let Some((row, _)) = search.fill(empty, search.size - 1, size) {
                    return Some(row[..length].into());
                }
            }
        }
        None
    }

    /// Fills `place` and those before it, back to the keyword, with letters below `ceiling`.
    fn fill(&mut self, filled: Filled, place: usize, ceiling: u8) -> Option<Filled> {
        if place < self.length {
            return Some(filled);
        }
        let lowest = (place - self.length) as u8;
        if let Some(letter) = filled.0[place] {
            return (lowest..ceiling)
                .contains(&letter)
                .then(|| self.fill(filled, place - 1, letter))?;
        }
        for letter in (lowest..ceiling).rev().filter(|&letter| !filled.1.has(letter)) {
            self.steps = self.steps.checked_sub(1)?;
            let more = self.chain(filled, place, letter);
            if let Some(whole) = more.and_then(|more| self.fill(more, place - 1, letter)) {
                return Some(whole);
            }
        }
        None
    }

    /// Places a letter, and all that the key chains to it either way.
    fn chain(&self, (mut row, mut used): Filled, first_place: usize, first: u8) -> Option<Filled> {
        (row[first_place], used) = (Some(first), used.with(first));
        for is_onward in [true, false] {
            let (mut place, mut letter) = (first_place, first);
            while let Some(next) =
                if is_onward { self.guesses.holder(letter) } else { self.guesses.get(letter) }
            {
                place = (place + if is_onward { self.shift } else { self.size - self.shift })
                    % self.size;
                letter = next;
                match row[place] {
                    Some(there) if there == letter => break,
                    None if !used.has(letter) => {
                        (row[place], used) = (Some(letter), used.with(letter));
                    }
                    _ => return None,
                }
            }
        }
        Some((row, used))
    }
}
