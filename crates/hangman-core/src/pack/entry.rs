use parlor_text::Alphabet;

use crate::{Difficulty, Puzzle, SkipReason};

/// What a file says of one puzzle, before it is checked.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry<'a> {
    pub line: usize,
    pub answer: &'a str,
    pub category: &'a str,
    pub clue: &'a str,
    pub difficulty: Option<Difficulty>,
    pub count: Option<u64>,
}

/// An entry's line, its puzzle or the reason that it is none, and its count.
pub(super) type Checked = (usize, Result<Puzzle, SkipReason>, Option<u64>);

impl<'a> Entry<'a> {
    pub fn new(line: usize, answer: &'a str) -> Self {
        Self { line, answer, ..Self::default() }
    }

    pub fn check(self, alphabet: &Alphabet) -> Checked {
        let puzzle = Puzzle::in_alphabet(self.answer, alphabet)
            .map(|puzzle| Puzzle { difficulty: self.difficulty, ..puzzle })
            .and_then(|puzzle| puzzle.with_category(self.category)?.with_clue(self.clue));
        (self.line, puzzle.map_err(SkipReason::from), self.count)
    }
}

/// A number that may have its thousands marked. One with a fraction is rounded up.
pub(super) fn count(text: &str) -> Option<u64> {
    whole_number(text).or_else(|| {
        let (whole, fraction) = text.rsplit_once(['.', ','])?;
        let rest = fraction.bytes().try_fold(false, |is_some, digit| {
            digit.is_ascii_digit().then_some(is_some || digit != b'0')
        });
        whole_number(whole)?.checked_add(rest?.into())
    })
}

fn whole_number(text: &str) -> Option<u64> {
    let mut groups = text.split([',', '.']);
    let first = groups.next()?.parse().ok()?;
    groups.try_fold(first, |count: u64, group| {
        let is_thousands = count > 0 && group.len() == 3;
        count.checked_mul(1000)?.checked_add(group.parse().ok().filter(|_| is_thousands)?)
    })
}
