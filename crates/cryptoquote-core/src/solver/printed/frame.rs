//! Parts a cipher text from a heading and a credit that are printed in the clear.

use parlor_text::Alphabet;

use super::symbols::is_punctuation;

const DASHES: [char; 7] = ['-', '‒', '–', '—', '―', '−', '~'];

/// Three parts that make up a text.
pub struct Frame<'t> {
    pub head: &'t str,
    pub body: &'t str,
    pub tail: &'t str,
}

impl<'t> Frame<'t> {
    /// Around numbers or symbols, whatever is mostly words of the alphabet is in the clear.
    pub fn of_signs(text: &'t str, alphabet: &Alphabet) -> Self {
        let letters = |part: &str| part.chars().filter(|&it| !alphabet.fold(it).is_empty()).count();
        Self::new(text, &|part| {
            let is_mixed = |word| (1..size(word)).contains(&letters(word));
            2 * letters(part) > size(part) && !part.split_whitespace().any(is_mixed)
        })
    }

    /// Around a text in capitals, whatever has small letters is in the clear.
    pub fn of_capitals(text: &'t str) -> Self {
        let frame = Self::new(text, &|part| part.contains(char::is_lowercase));
        if frame.body.contains(char::is_uppercase) { frame } else { Self::none(text) }
    }

    fn none(body: &'t str) -> Self {
        Self { head: "", body, tail: "" }
    }

    fn new(text: &'t str, is_clear: &dyn Fn(&str) -> bool) -> Self {
        let is_outside = |line: &&str| is_clear(line) || line.trim().is_empty();
        let lines = || text.split_inclusive('\n');
        let credit = |line: &str| credit_start(line).filter(|&start| is_clear(&line[start..]));
        let is_cipher_with_credit =
            |line: &str| credit(line).is_some_and(|start| !is_outside(&&line[..start]));
        let is_frame = |line: &&str| is_outside(line) && !is_cipher_with_credit(line);
        let start: usize = lines().take_while(is_frame).map(str::len).sum();
        let after: usize = lines().rev().take_while(is_frame).map(str::len).sum();
        let body = text.get(start..text.len() - after).unwrap_or_default().trim_end();
        let body = body[..credit(body).unwrap_or(body.len())].trim_end();
        if is_clear(body) || 2 * size(body) < size(text) {
            return Self::none(text);
        }
        Self { head: &text[..start], body, tail: &text[start + body.len()..] }
    }
}

fn size(text: &str) -> usize {
    text.chars().filter(|&it| !it.is_whitespace() && !is_punctuation(it)).count()
}

/// Where the last dash starts that is not within a word.
fn credit_start(text: &str) -> Option<usize> {
    let follows_break =
        |before: &str| before.ends_with(|it: char| it.is_whitespace() || ".!?…\"”»".contains(it));
    text.rmatch_indices(DASHES).map(|(start, _)| start).find(|&start| follows_break(&text[..start]))
}
