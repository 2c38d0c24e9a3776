//! The numbers and bullets that open the lines of a list.

use alloc::vec::Vec;

use super::Item;

/// Signs that open no word and no sentence.
const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙►▶➢➤→✓✔☐☑★◆❖\u{f0b7}\u{f0a7}";

/// Takes the markers off, if the lines as a whole show that that is what they are.
pub(super) fn strip(items: &mut [Item]) {
    for style in [digits_and_sign, digits_alone, letter_and_sign, roman_and_sign] {
        strip_numbers(items, style);
    }
    let count = |sign| items.iter().filter(|it| after_sign(it.text, sign).is_some()).count();
    let opens_the_list = |sign| {
        let has = |it: &Item| after_sign(it.text, sign).is_some();
        items.first().is_some_and(has) || items.windows(2).any(|pair| pair.iter().all(has))
    };
    // A dash may open a credit or a line of speech instead, but then it opens at most every other.
    let is_bullet = |&sign: &char| match sign {
        '*' | '+' => 3 * count(sign) >= items.len(),
        '-' => 2 * count(sign) >= items.len() && opens_the_list(sign),
        _ => items.len() > 1 && 5 * count(sign) >= 4 * items.len(),
    };
    let signs: Vec<char> = "*+-–—o".chars().filter(is_bullet).collect();
    let is_tight = items.len() > 1 && items.iter().all(|it| it.text.starts_with('-'));
    for item in items {
        let rest = (item.text.strip_prefix(|c| BULLETS.contains(c) || is_tight && c == '-'))
            .or_else(|| signs.iter().find_map(|&sign| after_sign(item.text, sign)));
        if let Some(rest) = rest {
            mark(item, rest);
        }
        if let Some(rest) =
            ["[ ] ", "[x] ", "[X] "].iter().find_map(|it| item.text.strip_prefix(it))
        {
            mark(item, rest);
        }
    }
}

fn mark<'a>(item: &mut Item<'a>, rest: &'a str) {
    (item.text, item.is_marked) = (rest.trim_start(), true);
}

fn after_sign(text: &str, sign: char) -> Option<&str> {
    text.strip_prefix(sign)?.strip_prefix([' ', '\t'])
}

/// A line's number, what follows it, and whether a sign sets it off.
type Numbered<'a> = (u32, &'a str, bool);

/// Numbers are a list's own if they count up. `101 Dalmatians` and `12 Angry Men` do not.
fn strip_numbers(items: &mut [Item], style: fn(&str) -> Option<Numbered>) {
    let numbers: Vec<_> = items.iter().filter_map(|item| style(item.text)).collect();
    let Some(&(first, _, has_sign)) = numbers.first() else { return };
    let follows = |pair: &&[Numbered]| pair[1].0 == pair[0].0 + 1 || has_sign && pair[1].0 == 1;
    let steps = numbers.windows(2).filter(follows).count();
    let counts_up = steps > 0 && 3 * steps >= 2 * (numbers.len() - 1);
    let share = |part: usize| part * numbers.len() >= items.len();
    let is_digits = |item: &Item| !item.text.starts_with(char::is_alphabetic);
    let is_list = if !has_sign {
        counts_up && (first <= 1 || steps >= 3) && (share(2) || steps >= 2 && share(4))
    } else if items.iter().filter(|item| style(item.text).is_some()).all(is_digits) {
        counts_up && share(20) || share(2) && (first == 1 || numbers.len() > 1)
    } else {
        // `A. Lincoln` and `B. Franklin` may be initials.
        counts_up && first == 1 && steps + 1 == numbers.len() && 2 * numbers.len() > items.len()
    };
    for item in items.iter_mut().filter(|_| is_list) {
        if let Some((_, rest, _)) = style(item.text) {
            mark(item, rest);
        }
    }
}

fn leading_digits(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    Some((digits.parse().ok().filter(|_| digits.len() < 8)?, rest))
}

/// `1. `, `1) `, `(1) `, `[1] `, `1: ` and `1 - `.
fn digits_and_sign(text: &str) -> Option<Numbered<'_>> {
    let (number, after) = leading_digits(text.trim_start_matches(['(', '[', '#']))?;
    let rest = [".)", ".-", ".", ")", "]", ":", " - ", " – ", "- "]
        .into_iter()
        .find_map(|sign| after.strip_prefix(sign))?;
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((number, rest, true))
}

fn digits_alone(text: &str) -> Option<Numbered<'_>> {
    let (number, rest) = leading_digits(text.trim_start_matches('#'))?;
    rest.starts_with([' ', '\t']).then_some((number, rest, false))
}

fn label(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches('(');
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    Some((
        &text[..text.len() - rest.len()],
        rest.strip_prefix(['.', ')'])?.strip_prefix([' ', '\t'])?,
    ))
}

fn letter_and_sign(text: &str) -> Option<Numbered<'_>> {
    let (label, rest) = label(text)?;
    let [letter] = label.as_bytes() else { return None };
    Some((u32::from(letter.to_ascii_lowercase() - b'a') + 1, rest, true))
}

fn roman_and_sign(text: &str) -> Option<Numbered<'_>> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let (label, rest) = label(text).filter(|(label, _)| (1..8).contains(&label.len()))?;
    let units = label.trim_start_matches(['x', 'X']);
    let value = UNITS.iter().position(|it| it.eq_ignore_ascii_case(units))?;
    Some(((10 * (label.len() - units.len()) + value) as u32, rest, true))
}
