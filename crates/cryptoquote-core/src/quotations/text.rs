//! Quotations as people type and paste them.

use alloc::vec::Vec;

use parlor_text::reading::{Case, outline, unquoted};
use parlor_text::{Assumption, Layout};

use super::credit::is_finished;
use super::entry::{self, Entry};
use super::line::{self, Line};
use super::{Quotations, ReadError, heading};

/// No quotation has more lines, so a longer block is a list.
const LONGEST_PARAGRAPH: usize = 40;

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    layout: Layout,
    assumed: &mut Vec<Assumption>,
) -> Result<Quotations, ReadError> {
    // A quotation may have several lines, but this many are too many whatever they are.
    let mut filled = lines.clone().filter(|(_, text)| !text.trim().is_empty());
    if filled.nth(10 * Quotations::MAX_COUNT).is_some() {
        return Err(ReadError::TooMany);
    }
    let mut lines = line::attach_credits(&outline(lines), assumed);
    heading::drop_all(&mut lines, assumed);
    let is_paragraphs =
        layout == Layout::Paragraphs || layout != Layout::List && is_paragraphs(&lines, assumed);
    let mut entries = Vec::new();
    for run in runs(&lines) {
        let is_credited = run.last().is_some_and(|line| line.below.is_some());
        let is_joined = |above: &Line, line: &Line| {
            let are_each_quoted = [above, line].iter().all(|it| unquoted(it.item.text).is_some());
            is_paragraphs && (layout == Layout::Paragraphs || !are_each_quoted)
                || layout != Layout::List
                    && run.len() <= LONGEST_PARAGRAPH
                    && continues(above, line, is_credited)
        };
        for entry in run.chunk_by(is_joined) {
            let text: Vec<_> = entry.iter().map(|line| line.item.text).collect();
            let (line, below) = (entry[0].item.line, entry[entry.len() - 1].below);
            entries.push(Entry { line, text: text.join("\n"), below });
        }
    }
    entry::finish(&entries, assumed)
}

/// The lines that no blank line, number or credit parts.
fn runs<'l, 'a>(lines: &'l [Line<'a>]) -> impl Iterator<Item = &'l [Line<'a>]> {
    lines.chunk_by(|above, line| {
        !above.is_credited && !line.item.opens_block && !line.item.is_marked
    })
}

/// Whether a line goes on from the one above, in a file that has mostly a quotation a line.
fn continues(above: &Line, line: &Line, is_credited: bool) -> bool {
    let (text, next) = (above.item.text, line.item.text);

    let is_wrapped = next.starts_with(char::is_lowercase)
        && (text.ends_with([',', ';'])
            || text.len() >= 25
                && (Case::of(text) != Case::Lower || is_finished(next) || line.is_credited));
    above.is_open() && (is_credited || is_wrapped)
        || above.item.is_marked && line.item.indent > above.item.indent
}

/// Whether blank lines or numbers part the quotations, and line ends do not.
fn is_paragraphs(lines: &[Line], assumed: &mut Vec<Assumption>) -> bool {
    let long = || runs(lines).filter(|run| run.len() > 1);
    let is_whole = |run: &&[Line]| {
        let [above @ .., last] = run else { return false };
        last.below.is_some()
            || run[0].item.is_marked
            || run[0].item.text.starts_with(['"', '“'])
                && above.iter().all(|it| !it.item.text.ends_with(['"', '”']))
            || above.iter().all(Line::is_open) && !last.is_open()
            || run.windows(2).any(|pair| continues(&pair[0], &pair[1], false))
    };
    let Some(first) = long().next().map(|run| run[0].item.line) else { return false };
    let blocks = lines.iter().filter(|line| line.item.opens_block || line.item.is_marked).count();
    let is_all_credited =
        runs(lines).count() > 1 && runs(lines).all(|run| run[run.len() - 1].below.is_some());
    if blocks < 2 && !is_all_credited || long().any(|run| run.len() > LONGEST_PARAGRAPH) {
        return false;
    }
    // With no blank line anywhere, a finished sentence may be a quotation that has no credit.
    let may_be_two =
        |run: &&[Line]| blocks < 2 && run[..run.len() - 1].iter().any(|it| !it.is_open());
    let is_paragraphs = 2 * long().filter(is_whole).count() >= long().count();
    if !is_paragraphs && long().count() > 1 {
        assumed.push(Assumption::new(first, "took each line as a quotation", Layout::Paragraphs));
    } else if is_paragraphs && long().any(|run| !run[run.len() - 1].is_credited || may_be_two(&run))
    {
        assumed.push(Assumption::new(first, "took each paragraph as one quotation", Layout::List));
    }
    is_paragraphs
}
