//! A text with a number for each letter.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::signs::Signs;

/// The numbers of a text, without their leading zeros. One in square brackets is the text's own.
pub fn scan(text: &str) -> Signs {
    let runs = || text.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty());
    // As in `200805 030120`.
    let is_in_pairs = runs().all(|run| run.len().is_multiple_of(2))
        && 2 * runs().filter(|run| run.len() > 2).count() >= runs().count();
    let (mut signs, mut rest) = (Signs::new(), text);
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let (gap, from) = rest.split_at(start);
        let digits = from.bytes().take_while(u8::is_ascii_digit).count();
        if let (Some(gap), Some(after)) = (gap.strip_suffix('['), from[digits..].strip_prefix(']'))
        {
            signs.push_gap(gap);
            signs.push_gap(&from[..digits]);
            rest = after;
        } else {
            let number;
            (number, rest) = from.split_at(if is_in_pairs { 2 } else { digits });
            signs.push_gap(gap);
            signs.push(without_zeros(number));
        }
    }
    signs.push_gap(rest);
    signs.with_zero_as_space()
}

/// The numbers of a crib.
pub fn scan_word(word: &str, known: &[Option<String>]) -> Vec<String> {
    let is_known = |number: &str| known.iter().flatten().any(|it| it == without_zeros(number));
    let mut numbers = Vec::new();
    for run in word.split(|it: char| it.is_ascii_punctuation() || it.is_whitespace() || it == '’')
    {
        let is_in_pairs = run.is_ascii() && run.len().is_multiple_of(2) && !is_known(run);
        let width = if is_in_pairs { 2 } else { run.len().max(1) };
        let starts = (0..run.len()).step_by(width);
        numbers.extend(starts.map(|start| without_zeros(&run[start..][..width]).into()));
    }
    numbers
}

fn without_zeros(number: &str) -> &str {
    &number
        [number.bytes().take(number.len().saturating_sub(1)).take_while(|&it| it == b'0').count()..]
}

/// Whether there are too many for a date or a price.
pub fn are_a_text(numbers: &[String]) -> bool {
    let is_a_place = |number: &String| number.parse().is_ok_and(|it: u8| (1..=26).contains(&it));
    numbers.len() > 6 || numbers.len() > 2 && numbers.iter().all(is_a_place)
}

/// The number of each of an alphabet's letters, if they are counted from 1, from 0 or as in ASCII.
pub fn in_order(numbers: &[String], letters: usize) -> Option<Vec<String>> {
    let mut ranges = [1, 0, b'A', b'a'].map(usize::from).into_iter().map(|it| it..it + letters);
    let range = ranges.find(|range| {
        numbers.iter().all(|number| number.parse().is_ok_and(|it| range.contains(&it)))
    })?;
    Some(range.map(|number| number.to_string()).collect())
}
