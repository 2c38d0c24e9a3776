//! Telling a comment that has strayed into a drawing from a row with holes.

use alloc::string::String;
use alloc::vec::Vec;

use super::ParseBoardError;
use crate::printable::excerpt;

/// A line, and the comment that it ends with: a `#` on its own, and then words.
fn split(line: &str) -> (&str, &str) {
    let begins_comment = |&(at, _): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_prose = |word: &str| {
            let small = || word.chars().filter(|letter| letter.is_lowercase());
            let is_set_off = after.starts_with(char::is_whitespace);
            small().count() >= 2
                && (is_set_off || small().any(|letter| !"abcdefghlvx".contains(letter)))
        };
        before.chars().next_back().is_none_or(char::is_whitespace)
            && after.split('#').next().is_some_and(|words| words.split_whitespace().any(is_prose))
    };
    line.split_at(line.match_indices('#').find(begins_comment).map_or(line.len(), |(at, _)| at))
}

/// The drawing without its comments, in as many lines.
pub(crate) fn without(drawing: &str) -> String {
    drawing.split('\n').map(|line| split(line).0).collect::<Vec<_>>().join("\n")
}

pub(super) fn errors(drawing: &str) -> impl Iterator<Item = ParseBoardError> {
    let comments = drawing.split('\n').map(|line| split(line).1).enumerate();
    (comments.filter(|(_, comment)| !comment.is_empty()))
        .map(|(line, comment)| ParseBoardError::Comment { line, text: excerpt(comment.trim()) })
}
