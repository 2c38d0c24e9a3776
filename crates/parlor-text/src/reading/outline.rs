//! The lines of a text, without what is plainly decoration.

use alloc::format;
use alloc::vec::Vec;

use super::{excerpt, marker};
use crate::{Assumption, Layout};

/// A line that may be an entry, or a part of one.
#[derive(Debug, Clone, Copy)]
pub struct Item<'a> {
    /// Its number in the file, counted from 1.
    pub line: usize,
    /// What it says, without its number or bullet.
    pub text: &'a str,
    /// What it says with them.
    pub written: &'a str,
    /// The bytes of white space before it.
    pub indent: usize,
    /// Whether it had a number or a bullet.
    pub is_marked: bool,
    /// Whether it is the first line, or a blank line, a rule or a heading stands above it.
    pub opens_block: bool,
}

impl Item<'_> {
    /// The note that these lines were left out, if there are any.
    pub fn taken_as_headings(headings: &[Self]) -> Option<Assumption> {
        let (first, more) = headings.split_first()?;
        let text = match more.len() {
            0 => format!("took {} as a heading", excerpt(first.text)),
            more => format!("took {} and {more} more as headings", excerpt(first.text)),
        };
        Some(Assumption::new(first.line, text, Layout::Lines))
    }
}

/// Drops blank lines, rules, and the headings that are marked as such; and takes numbers, bullets
/// and Markdown's `>` off the rest. Each line comes with its number.
pub fn outline<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Item<'a>> {
    let mut lines: Vec<_> = lines.filter(|(_, text)| !text.trim().is_empty()).collect();
    lines.drain(..front_matter(&lines));
    let quoted = lines.iter().filter(|(_, text)| text.starts_with('>')).count();
    let has_block_quotes = 4 * quoted >= lines.len();
    let rules = lines.iter().filter(|(_, text)| is_rule(text.trim())).count();

    let (mut items, mut above) = (Vec::<Item>::new(), None);
    for (line, mut raw) in lines {
        if has_block_quotes && raw.starts_with('>') {
            raw = raw.trim_start_matches(['>', ' ']);
        }
        let text = raw.trim();
        let opens_block = above.is_none_or(|above| above + 1 < line);
        above = Some(line);
        if is_rule(text) {
            items.pop_if(|last| last.line + 1 == line && underlines(text, last, rules));
            above = None;
        } else if is_heading(text) {
            above = None;
        } else if !text.is_empty() {
            let indent = raw.len() - raw.trim_start().len();
            items.push(Item { line, text, written: text, indent, is_marked: false, opens_block });
        }
    }
    marker::strip(&mut items);
    items.retain(|item| !item.text.is_empty());
    items
}

/// How many lines at the top are `key: value` between two of `---`.
fn front_matter(lines: &[(usize, &str)]) -> usize {
    let [(_, "---"), rest @ ..] = lines else { return 0 };
    let is_setting = |text: &str| text.split_once(':').is_some_and(|(key, _)| !key.contains(' '));
    let settings = rest.iter().take_while(|(_, text)| is_setting(text)).count();
    if matches!(rest.get(settings), Some((_, "---"))) { settings + 2 } else { 0 }
}

fn is_rule(text: &str) -> bool {
    text.starts_with("```") || text.len() >= 3 && text.chars().all(|c| "-=_*~#─━═ ".contains(c))
}

/// A rule may as well part two entries, but then it is one of many, and fits neither.
fn underlines(rule: &str, above: &Item, rules: usize) -> bool {
    let (length, title) = (rule.chars().count(), above.text.chars().count());
    above.opens_block
        && !rule.starts_with(['`', '*'])
        && !above.text.ends_with(['.', '!', '?', '"', '”'])
        && title <= 60
        && !above.text.contains(['—', '~'])
        && !above.text.contains("- ")
        && (rules == 1 || rule.starts_with('=') || length > 3 && length.abs_diff(title) <= 2)
}

/// `## Fruit`, `== Fruit ==`, `[Fruit]`, and the comments of HTML and of programs.
fn is_heading(text: &str) -> bool {
    let is_between = |open, close| text.starts_with(open) && text.ends_with(close);
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
        || text.starts_with("// ")
        || [("==", "=="), ("--- ", " ---"), ("*** ", " ***"), ("<!--", "-->")]
            .into_iter()
            .any(|(open, close)| is_between(open, close))
        || is_between("[", "]")
            && text.len() <= 40
            && !text[1..].contains(['[', ',', '.', '"', '\''])
}
