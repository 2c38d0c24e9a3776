//! The solving of one text: what is known of its key, the search, and the readings.

use alloc::string::String;
use alloc::vec::Vec;

use super::budget::Budget;
use super::findings::Findings;
use super::guesses::{Guesses, Letters, Limits};
use super::model::Tables;
use super::reader::{Reader, Scored};
use super::solution::Seen;
use super::transcript::Transcript;
use super::wording::Wording;
use super::{Reading, Solution, SolveError, Solver, crib, unspaced};

pub struct Task<'a> {
    solver: &'a Solver<'a>,
    transcript: &'a Transcript,
    tables: Tables<'a>,
    limits: Limits,
    has_word_breaks: bool,
    /// The cipher letters of the text.
    present: Letters,
}

impl<'a> Task<'a> {
    pub fn new(
        solver: &'a Solver<'a>,
        transcript: &'a Transcript,
        has_word_breaks: bool,
    ) -> Result<Self, SolveError> {
        let present = Letters::of(transcript.cryptogram.letters());
        if present.is_empty() {
            return Err(SolveError::NoLetters);
        }
        let mut limits = solver.limits.clone();
        if !transcript.is_ordered {
            // The signs got their letters by chance, so nothing that is said of letters holds.
            (limits.known, limits.no_self, limits.shapes) = (Guesses::NONE, false, None);
        }
        for crib in solver.cribs.iter().chain(&transcript.clues) {
            crib::apply(crib, transcript, solver.model.alphabet(), &mut limits.known)?;
        }
        Ok(Self {
            solver,
            transcript,
            tables: solver.model.tables(),
            limits,
            has_word_breaks,
            present,
        })
    }

    pub fn solve(&self) -> Result<Solution, SolveError> {
        let (Self { solver, tables, limits, .. }, cryptogram) = (self, &self.transcript.cryptogram);
        let any_key = self.any_key()?;
        let mut budget = Budget::new(solver.budget);
        let mut findings = if self.has_word_breaks {
            Findings::of_spaced(tables, cryptogram, limits, solver.is_literal, &mut budget)
        } else {
            let letters: Vec<u8> = cryptogram.letters().collect();
            unspaced::search(tables, &letters, limits, &mut budget)
        };
        if findings.keys.is_empty() {
            // Every partial key was left with only a letter's own self for it.
            let wording = cryptogram.wording();
            let scored = Reader::new(tables, limits, &wording).score(any_key, &mut budget);
            findings.add(wording, &[scored]);
        }
        Ok(Solution::new(self.readings(&findings), solver.readings, budget.is_spent(), self.seen()))
    }

    /// Some key for the text, which shows that there is one.
    fn any_key(&self) -> Result<Guesses, SolveError> {
        let Limits { known, no_self, .. } = self.limits;
        let own = known.iter().find(|&(cipher, plain)| no_self && cipher == plain);
        let key = self.limits.complete(known, self.present).filter(|_| own.is_none());
        key.ok_or_else(|| {
            let stuck = self.present.iter().find(|&cipher| self.limits.options(cipher).is_empty());
            let letter = own.map(|(cipher, _)| cipher).or(stuck).unwrap_or_default();
            SolveError::StandsForItself { letter: self.solver.capital(letter) }
        })
    }

    /// The readings that were asked for, and any more that rival the best.
    fn readings(&self, found: &Findings) -> Vec<Reading> {
        let mut readers: Vec<Option<Reader>> = found.wordings.iter().map(|_| None).collect();
        let (mut seen, mut readings) = (Vec::new(), Vec::new());
        let mut offensive_in_best = None;
        let best = found.keys[0].0;
        // Costs are told relative to the best key, so that the best reading's is that of its text.
        let key_cost = self.limits.key_cost(&best.guesses);
        for &(Scored { cost, guesses }, index) in &found.keys {
            let is_wanted = readings.len() < self.solver.readings;
            if !is_wanted && !Solution::is_rival(cost - best.cost) {
                break;
            }
            let letters = guesses.iter().filter(|&(cipher, _)| self.present.has(cipher));
            let letters: Vec<_> = letters.map(|pair| self.solver.capitals(pair)).collect();
            if seen.contains(&letters) {
                continue;
            }
            let wording = &found.wordings[index];
            let reader = readers[index]
                .get_or_insert_with(|| Reader::new(&self.tables, &self.limits, wording));
            let mut offensive = Vec::new();
            for (sense, cipher) in reader.senses(&guesses).iter().zip(&wording.words) {
                if sense.written.is_offensive() {
                    offensive.push(guesses.read(cipher).collect::<Vec<_>>());
                }
            }
            let allowed = offensive_in_best.get_or_insert_with(|| offensive.clone());
            if offensive.iter().all(|word| allowed.contains(word)) {
                seen.push(letters.clone());
                let text = if is_wanted { self.text(&guesses, wording) } else { String::new() };
                readings.push(Reading::new(
                    text,
                    cost - key_cost,
                    letters,
                    self.transcript.is_ordered,
                ));
            }
        }
        readings
    }

    fn text(&self, guesses: &Guesses, wording: &Wording) -> String {
        let Transcript { cryptogram, head, tail, .. } = self.transcript;
        let respaced = (!self.has_word_breaks).then(|| cryptogram.respaced(wording));
        let body =
            respaced.as_ref().unwrap_or(cryptogram).read(guesses, self.solver.model.alphabet());
        [head.as_str(), &body, tail].concat()
    }

    fn seen(&self) -> Seen {
        let Transcript { notation, signs, clues, head, tail, .. } = self.transcript;
        let sign =
            |cipher| Some((self.solver.capital(cipher), signs[usize::from(cipher)].clone()?));
        Seen {
            notation: *notation,
            has_word_breaks: self.has_word_breaks,
            signs: self.present.iter().filter_map(sign).collect(),
            clues: clues.iter().map(|clue| (clue.cipher.clone(), clue.plain.clone())).collect(),
            head: head.clone(),
            tail: tail.clone(),
        }
    }
}
