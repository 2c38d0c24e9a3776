//! The clues that a newspaper prints with its puzzle: `C=Y`, or `Today's clue: C equals Y`.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::letters::{is_apostrophe, is_letter};
use crate::solver::crib::Crib;

/// What stands between a cipher letter and its plain letter.
const SIGNS: [char; 4] = ['=', '→', '⇒', '＝'];
const VERBS: &str = "= → ⇒ ＝ equals represents stands means";
/// These could be words of the cipher text, so they count only after a label.
const SHORT_VERBS: &str = "is es ist";
/// What may come between two clues.
const CONJUNCTIONS: &str = "and und & , ;";
const LABELS: &str = "clue clues hint hints pista pistas hinweis tipp";
/// What may come before a label.
const TITLES: &str =
    "today todays your daily letter celebrity cipher cryptogram cryptoquip cryptoquote";

/// The text without its clues, and the clues.
pub fn take(text: &str) -> (String, Vec<Crib>) {
    let (mut rest, mut clues) = (String::new(), Vec::new());
    for line in text.split('\n') {
        let line = Line::new(line);
        let (mut kept, mut place) = (0, 0);
        while place < line.words.len() {
            let Some((words, found)) = line.clues_at(place) else {
                place += 1;
                continue;
            };
            rest.push_str(line.text[kept..line.words[words.start].start.max(kept)].trim_end());
            (kept, place) = (line.words[words.end - 1].end, words.end);
            clues.extend(found);
        }
        rest.push_str(&line.text[kept..]);
        rest.push('\n');
    }
    (rest.trim().into(), clues)
}

struct Line<'t> {
    text: &'t str,
    /// An equals sign is a word of its own, and a word ends after a label's colon or a clue's comma.
    words: Vec<Range<usize>>,
}

impl<'t> Line<'t> {
    fn new(text: &'t str) -> Self {
        let (mut words, mut is_open) = (Vec::<Range<usize>>::new(), false);
        let mut before = ' ';
        for (start, character) in text.char_indices() {
            let (end, is_sign) = (start + character.len_utf8(), SIGNS.contains(&character));
            match words.last_mut().filter(|_| is_open && !is_sign) {
                _ if character.is_whitespace() => {}
                Some(word) => word.end = end,
                None => words.push(start..end),
            }
            let ends_word = is_letter(before) && ":,;.!?".contains(character);
            is_open = !character.is_whitespace() && !is_sign && !ends_word;
            before = character;
        }
        Self { text, words }
    }

    fn word(&self, place: usize) -> &'t str {
        self.words.get(place).map_or("", |range| &self.text[range.clone()])
    }

    /// Whether a word is one of a list, whatever its case and the marks about it.
    fn is(&self, place: usize, list: &str) -> bool {
        let word = self.word(place);
        let letters = || word.chars().filter(|&it| is_letter(it)).map(|it| it.to_ascii_lowercase());
        list.split(' ').any(|listed| listed == word || letters().eq(listed.chars()))
    }

    /// The clues whose first cipher word is at `first`, and all the words that belong to them. They
    /// need a label, unless they start or end the line.
    fn clues_at(&self, first: usize) -> Option<(Range<usize>, Vec<Crib>)> {
        let label = self.label_before(first);
        let (mut clues, mut end) = (Vec::new(), first);
        loop {
            let next = end + usize::from(end > first && self.is(end, CONJUNCTIONS));
            let Some((clue, after)) = self.clue_at(next, label.is_some()) else { break };
            clues.push(clue);
            end = after;
        }
        end += usize::from(self.is(end, ") ] ."));
        let stands_apart = label.is_some() || first == 0 || end == self.words.len();
        (stands_apart && !clues.is_empty()).then(|| (label.unwrap_or(first)..end, clues))
    }

    fn label_before(&self, first: usize) -> Option<usize> {
        let mut start = first.checked_sub(1)?;
        start = start.checked_sub(self.is(start, ": - – — is").into())?;
        if !self.is(start, LABELS) {
            return None;
        }
        while start > 0 && self.is(start - 1, TITLES) {
            start -= 1;
        }
        Some(start)
    }

    /// One clue, and the place of the word after it.
    fn clue_at(&self, first: usize, is_labelled: bool) -> Option<(Crib, usize)> {
        if !(self.is(first + 1, VERBS) || is_labelled && self.is(first + 1, SHORT_VERBS)) {
            return None;
        }
        let last =
            first + 2 + usize::from(self.is(first + 1, "stands") && self.is(first + 2, "for"));
        let (left, right) = (bare(self.word(first)), bare(self.word(last)));
        // A letter can only be the plain side of a number or a symbol, whichever comes first.
        let (cipher, plain) = if is_word(right) { (left, right) } else { (right, left) };
        let count = |word: &str| word.graphemes(true).count();
        let fits = count(cipher) == count(plain)
            || cipher.chars().all(|it| it.is_ascii_digit() || it.is_ascii_punctuation());
        let crib = Crib { cipher: cipher.into(), plain: plain.into() };
        (is_word(plain) && !cipher.is_empty() && fits).then_some((crib, last + 1))
    }
}

/// A word without the brackets, quotation marks and stops about it, unless it is nothing else.
fn bare(word: &str) -> &str {
    let is_quote = |mark| is_apostrophe(mark) || "\"“”".contains(mark);
    let opened = word.trim_start_matches(|mark| is_quote(mark) || "([".contains(mark));
    let bare = opened.trim_end_matches(|mark| is_quote(mark) || ")].,;!".contains(mark));
    if bare.is_empty() { word } else { bare }
}

fn is_word(word: &str) -> bool {
    word.starts_with(is_letter) && word.chars().all(|it| is_letter(it) || is_apostrophe(it))
}
