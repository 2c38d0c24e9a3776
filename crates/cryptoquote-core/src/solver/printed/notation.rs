//! Tells letters, numbers and symbols apart, by what the whole text is made of.

use parlor_text::Alphabet;
use unicode_segmentation::UnicodeSegmentation;

use super::{numbers, symbols};
use crate::Notation;
use crate::letters::is_letter;

/// A kind of character is rare in a text if it makes up at most one in so many.
const RARE: usize = 8;
/// Fewer different symbols are a rule or an ornament.
const FEWEST_SYMBOLS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Letter,
    /// A letter of another alphabet. A text of these alone is more likely in another language.
    Foreign,
    Digit,
    Symbol,
    /// White space and everyday punctuation.
    Between,
}

pub fn of(text: &str, alphabet: &Alphabet) -> Notation {
    let (mut counts, mut mixed, mut before) = ([0; 5], 0, Kind::Between);
    let (mut first_symbol, mut has_one_symbol) = (None, true);
    for grapheme in text.graphemes(true) {
        let kind = kind(grapheme, alphabet);
        counts[kind as usize] += 1;
        mixed += usize::from(matches!(
            (before, kind),
            (Kind::Letter, Kind::Digit | Kind::Symbol) | (Kind::Digit | Kind::Symbol, Kind::Letter)
        ));
        has_one_symbol &= kind != Kind::Symbol || *first_symbol.get_or_insert(grapheme) == grapheme;
        before = kind;
    }
    let [letters, foreign, digits, symbols, _] = counts;
    let is_rare = |count| count * RARE <= letters + foreign + digits + symbols;
    // One symbol may be what joins the numbers.
    let others = letters + foreign + if has_one_symbol { 0 } else { symbols };
    if is_rare(others) && numbers::are_a_text(&numbers::scan(text).list) {
        return Notation::Numbers;
    }
    let is_mixed = mixed >= RARE && 3 * mixed >= letters;
    let is_drawn = is_rare(letters) && !is_rare(symbols) && symbols > 2;
    if (is_mixed || is_drawn) && symbols::scan(text, &[]).different() >= FEWEST_SYMBOLS {
        return Notation::Symbols;
    }
    Notation::Letters
}

fn kind(grapheme: &str, alphabet: &Alphabet) -> Kind {
    match grapheme.chars().next() {
        Some(first) if !alphabet.fold(first).is_empty() => Kind::Letter,
        Some(first) if is_letter(first) => Kind::Foreign,
        Some('0'..='9') if grapheme.len() == 1 => Kind::Digit,
        Some('(' | ')') => Kind::Symbol,
        Some(first) if !symbols::is_blank(grapheme) && !symbols::is_punctuation(first) => {
            Kind::Symbol
        }
        _ => Kind::Between,
    }
}
