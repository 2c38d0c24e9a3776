//! A solution as text and as JSON, in the signs of its puzzle.

use std::collections::BTreeMap;

use anyhow::Result;
use cryptoquote_core::{KeyKind, KeyShape, Notation, Reading, Solution, Solver};
use parlor_text::printable;
use serde::Serialize;

use crate::output::Output;

#[derive(Default, Serialize)]
pub struct Report<'a> {
    text: &'a str,
    unsure: Vec<&'a str>,
    readings: Vec<Ranked<'a>>,
    key_shape: Option<Key>,
    notation: Option<Notation>,
    word_breaks: Option<bool>,
    clues: BTreeMap<&'a str, &'a str>,
}

#[derive(Serialize)]
struct Ranked<'a> {
    text: &'a str,
    bits: f64,
    letters: BTreeMap<&'a str, char>,
}

#[derive(Serialize)]
struct Key {
    kind: KeyKind,
    multiplier: Option<u32>,
    shift: Option<u32>,
    keywords: Vec<String>,
    #[serde(skip)]
    name: String,
}

impl From<KeyShape> for Key {
    fn from(shape: KeyShape) -> Self {
        let (multiplier, shift) = shape.multiplier_and_shift().unzip();
        let (keywords, name) = (shape.keywords().into(), shape.to_string());
        Self { kind: shape.kind(), multiplier, shift, keywords, name }
    }
}

impl<'a> Report<'a> {
    pub fn new(solver: &Solver, solution: &'a Solution) -> Self {
        let signed = |&(cipher, plain): &(char, char)| Some((solution.sign(cipher)?, plain));
        let ranked = |reading: &'a Reading| Ranked {
            text: reading.text(),
            bits: f64::from(reading.cost()) / f64::from(Reading::BIT),
            letters: reading.letters().iter().filter_map(signed).collect(),
        };
        Self {
            text: solution.best().text(),
            unsure: solution.unsure().iter().filter_map(|&cipher| solution.sign(cipher)).collect(),
            readings: solution.readings().iter().map(ranked).collect(),
            key_shape: solver.key_shape(solution.best()).map(Key::from),
            notation: Some(solution.notation()),
            word_breaks: Some(solution.has_word_breaks()),
            clues: solution.clues().collect(),
        }
    }

    /// For a line that is no puzzle.
    pub fn unsolved(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// The best reading, the letters in doubt, the key's shape, and then each other reading with
    /// how far behind it is.
    pub fn print(&self, output: &mut Output) -> Result<()> {
        let shown = |text: &str| text.lines().map(printable).collect::<Vec<_>>().join("\n");
        output.line(shown(self.text))?;
        let [best, others @ ..] = &self.readings[..] else { return Ok(()) };
        let unsure = self.unsure.iter().map(|sign| format!("{sign}={}", best.letters[sign]));
        if !self.unsure.is_empty() {
            output.line(format_args!("Unsure: {}", unsure.collect::<Vec<_>>().join(",")))?;
        }
        if let Some(key) = &self.key_shape {
            output.line(format_args!("Key: {}", key.name))?;
        }
        for (reading, rank) in others.iter().zip(2..) {
            let behind = reading.bits - best.bits;
            output.line(format_args!("{rank}. {} (+{behind:.1} bits)", shown(reading.text)))?;
        }
        Ok(())
    }
}
