//! A printed text's spaces, and whether they are those between its words.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Cryptogram, Piece};

/// No language has words this long on average.
const NO_WORD: usize = 15;

impl Cryptogram {
    /// A text of capital letters, with a gap before each and one after the last.
    pub fn between(gaps: &[String], letters: &[u8]) -> Self {
        let mut pieces = Vec::new();
        for (place, gap) in gaps.iter().enumerate() {
            pieces.extend(gap.chars().map(Piece::Other));
            pieces.extend(
                letters.get(place).map(|&letter| Piece::Letter { letter, is_capital: true }),
            );
        }
        Self(pieces)
    }

    /// Whether it is in groups of one size, or in runs that are too long to be words.
    pub fn is_in_groups(&self) -> bool {
        let runs = self.runs(|mark| mark.is_whitespace() || "-–—,".contains(mark));
        let (Some(&size), Some((&last, others))) = (runs.first(), runs.split_last()) else {
            return false;
        };
        // The last group is short, and so may be the last of a line.
        let full = runs.iter().filter(|&&run| run == size).count();
        let is_even = last <= size && others.iter().filter(|&&run| run != size).count() <= full / 8;
        is_even && full >= if size < 5 { 7 } else { 4 }
            || runs.iter().sum::<usize>() >= NO_WORD * runs.len()
    }

    pub fn is_one_run(&self) -> bool {
        self.runs(|_| true).len() == 1
    }

    /// Whether something stands between every two letters, as in `T H E / C A T`.
    pub fn is_spread_out(&self) -> bool {
        let runs = self.runs(|_| true);
        runs.len() > 5 && runs.iter().all(|&run| run == 1)
    }

    /// How many letters stand between the marks that `part` them.
    fn runs(&self, part: fn(char) -> bool) -> Vec<usize> {
        let runs = self.0.split(|piece| matches!(*piece, Piece::Other(mark) if part(mark)));
        let letters =
            |run: &[Piece]| run.iter().filter(|it| matches!(it, Piece::Letter { .. })).count();
        runs.map(letters).filter(|&letters| letters > 0).collect()
    }
}
