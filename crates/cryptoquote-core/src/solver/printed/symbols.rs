//! A text with a symbol for each letter. A symbol is what a reader sees as one: an emoji with its
//! skin tone, or a flag.
//!
//! Among pictures, punctuation is punctuation. A cipher from a printer's case, as in The Gold-Bug,
//! uses `;` and `)` as letters, which shows in their standing where no punctuation could.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::{Alphabet, tidy};
use unicode_segmentation::UnicodeSegmentation;

use super::signs::Signs;
use crate::letters::is_apostrophe;

const CLOSING: &str = ".,;:!?…)]”»\"";
const OPENING: &str = "([“„«¿¡\"";
/// These come within words and between them.
const JOINING: &str = "-‐‒–—―/|";

pub fn is_punctuation(character: char) -> bool {
    is_apostrophe(character) || [CLOSING, OPENING, JOINING].iter().any(|it| it.contains(character))
}

pub fn is_blank(grapheme: &str) -> bool {
    grapheme.starts_with(char::is_control) || tidy(grapheme).is_empty()
}

/// A mark that is `named`, as by a crib, is a symbol wherever it stands.
pub fn scan(text: &str, named: &[&str]) -> Signs {
    let words: Vec<&str> = text.split_whitespace().collect();
    let marks = marks_in_use(&words);
    let is_number = |word: &str| word.chars().all(|it| it.is_ascii_digit() || is_punctuation(it));
    let has_digits =
        |word: &str| word.graphemes(true).any(|it| matches!(it.as_bytes(), [b'0'..=b'9']));
    let digits_are_signs = words.iter().any(|word| has_digits(word) && !is_number(word));
    signs(text, &|grapheme| match grapheme.chars().next() {
        _ if named.contains(&grapheme) => true,
        Some('0'..='9') if grapheme.len() == 1 => digits_are_signs,
        Some(mark) if is_punctuation(mark) => marks.contains(mark),
        _ => !is_blank(grapheme),
    })
}

pub fn scan_letters(text: &str, alphabet: &Alphabet) -> Signs {
    signs(text, &|grapheme| grapheme.starts_with(|first| !alphabet.fold(first).is_empty()))
}

/// The symbols of a crib.
pub fn scan_word(word: &str, known: &[Option<String>]) -> Vec<String> {
    let is_known = |grapheme: &str| known.iter().flatten().any(|it| it == grapheme);
    signs(word, &|it| is_known(it) || !is_blank(it) && !it.starts_with(is_punctuation)).list
}

fn signs(text: &str, is_sign: &dyn Fn(&str) -> bool) -> Signs {
    let mut signs = Signs::new();
    for grapheme in text.graphemes(true) {
        if is_sign(grapheme) {
            // Whether it is drawn as text or as an emoji does not make it another symbol.
            signs.push(&grapheme.replace(['\u{fe0e}', '\u{fe0f}'], ""));
        } else {
            signs.push_gap(grapheme);
        }
    }
    signs
}

/// The punctuation marks that stand for letters.
fn marks_in_use(words: &[&str]) -> String {
    let graphemes = || words.iter().flat_map(|word| word.graphemes(true));
    let is_typed = 3 * graphemes().filter(|it| it.is_ascii()).count() > graphemes().count()
        && graphemes().any(|it| it.is_ascii() && !it.starts_with(is_punctuation));
    if !is_typed {
        return String::new();
    }
    let mut in_use = String::new();
    let add = |marks: &mut String, mark| marks.extend((!marks.contains(mark)).then_some(mark));
    let count = |mark| words.iter().map(|word| word.matches(mark).count()).sum::<usize>();
    let unpaired = [['(', ')'], ['[', ']']].into_iter().filter(|&[a, b]| count(a) != count(b));
    unpaired.flatten().for_each(|mark| add(&mut in_use, mark));
    for word in words {
        let is_stop =
            |&mark: &char| mark != '"' && [CLOSING, OPENING].iter().any(|it| it.contains(mark));
        without_punctuation(word).chars().filter(is_stop).for_each(|mark| add(&mut in_use, mark));
    }
    // Once two marks are letters, so are the rest, but for those that a spaced text cannot spare.
    if in_use.chars().filter(|mark| !"()[]".contains(*mark)).count() > 1 {
        let is_spaced = graphemes().count() < 10 * words.len();
        let is_final_stop = |mark| ".!?".contains(mark) && !in_use.contains(mark);
        let is_punctuated = words.last().is_some_and(|word| word.ends_with(is_final_stop));
        let spared = if is_punctuated { "-\".,!?" } else { "-\"" };
        let is_spared = |mark| is_spaced && (spared.contains(mark) || is_apostrophe(mark));
        for word in words.iter().filter(|word| !word.chars().all(|it| JOINING.contains(it))) {
            let marks = word.chars().filter(|&mark| is_punctuation(mark) && !is_spared(mark));
            marks.for_each(|mark| add(&mut in_use, mark));
        }
    }
    in_use
}

/// A word without the marks that could be its punctuation: one that opens, and one stop or an
/// ellipsis, with a bracket and quotation marks. A mark that stands alone is punctuation too.
fn without_punctuation(word: &str) -> &str {
    let is_quote = |mark| is_apostrophe(mark) || "\"“”„«»".contains(mark);
    let word = word.trim_matches(is_quote);
    let word = word.strip_prefix(|mark| OPENING.contains(mark)).unwrap_or(word);
    let word = word.strip_suffix([')', ']']).unwrap_or(word);
    let stop = || word.strip_suffix(|mark| ".,;:!?…".contains(mark));
    let word = word
        .strip_suffix("...")
        .map(|it| it.trim_end_matches('.'))
        .or_else(stop)
        .unwrap_or(word)
        .trim_end_matches(is_quote);
    word.strip_suffix([')', ']']).unwrap_or(word)
}
