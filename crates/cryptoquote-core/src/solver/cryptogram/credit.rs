//! Tells from the punctuation where an author's name may start.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Cryptogram, Piece};
use crate::letters::is_apostrophe;
use crate::solver::model::BIT;

/// The most words in a credit after a dash, and in one that has only a full stop before it.
const MAX_MARKED: usize = 9;
const MAX_UNMARKED: usize = 5;
const STOPS: [char; 4] = ['.', '!', '?', '…'];

/// The end of a text, which may be a name.
pub struct Credit {
    /// How many words come before it.
    pub first: usize,
    /// What it costs more as a name than as prose, by the punctuation alone. It may be negative.
    pub doubt: i32,
}

impl Cryptogram {
    pub fn credit(&self) -> Option<Credit> {
        let (words, end) = self.words_with_marks();
        let is_closed = end.contains(STOPS);
        for first in (2..words.len()).rev().take(MAX_MARKED) {
            let marks = &words[first].0;
            let follows_sentence = marks.contains(STOPS) || marks.contains(['\n', '"', '”', '»']);
            if has_dash(marks) || marks.contains(['(', '[']) && follows_sentence {
                let bits = match (follows_sentence, is_closed) {
                    (true, false) => -10,
                    (true, true) | (false, false) => -2,
                    (false, true) => 6,
                };
                return Some(Credit { first, doubt: bits * BIT });
            }
            // An initial or a title has a full stop too.
            let (before, length) = &words[first - 1];
            let is_title = *length <= 4 && (has_dash(before) || before.contains(STOPS));
            let is_abbreviated = marks.trim_end_matches(' ') == "." && (*length == 1 || is_title);
            if follows_sentence && !is_abbreviated && !is_closed {
                return (words.len() - first <= MAX_UNMARKED).then_some(Credit { first, doubt: 0 });
            }
        }
        None
    }

    /// For each word, the marks before it and its number of letters; and the marks at the end.
    fn words_with_marks(&self) -> (Vec<(String, usize)>, String) {
        let (mut words, mut marks) = (Vec::<(String, usize)>::new(), String::new());
        for &piece in &self.0 {
            let is_joined = marks.chars().count() <= 1 && marks.chars().all(is_apostrophe);
            match (piece, words.last_mut()) {
                (Piece::Other(mark), _) => marks.push(mark),
                (_, Some((_, length))) if is_joined => {
                    *length += 1;
                    marks.clear();
                }
                _ => words.push((core::mem::take(&mut marks), 1)),
            }
        }
        (words, marks)
    }
}

fn has_dash(marks: &str) -> bool {
    marks != "-" && marks.contains(['-', '‒', '–', '—', '―', '−', '~'])
}
