//! Quotations as people type and paste them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::reading::{Case, Item, excerpt, outline, unquoted, without_emphasis};
use parlor_text::{Assumption, Layout};

use super::credit::{self, Credited, Evidence, is_bare_name, is_finished};
use super::{Quotations, ReadError, heading};
use crate::Quotation;

/// No quotation has more lines, so a longer block is a list.
const LONGEST_PARAGRAPH: usize = 40;

/// A line of a quotation, with the credit that stood below it.
pub(super) struct Line<'a> {
    pub item: Item<'a>,
    below: Option<&'a str>,
    /// Whether it has a credit, below it or plainly at its end, so that no line continues it.
    is_credited: bool,
}

impl Line<'_> {
    /// Whether it neither ends a sentence nor has a credit, so that more may follow.
    pub fn is_open(&self) -> bool {
        let text = self.item.text;
        !self.is_credited && !is_finished(text) && credit::at_the_end(text).is_none()
    }
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    layout: Layout,
    assumed: &mut Vec<Assumption>,
) -> Result<Quotations, ReadError> {
    // A quotation may have several lines, but this many are too many whatever they are.
    if lines
        .clone()
        .filter(|(_, it)| !it.trim().is_empty())
        .nth(10 * Quotations::MAX_COUNT)
        .is_some()
    {
        return Err(ReadError::TooMany);
    }
    let mut lines = attach_credits(&outline(lines), assumed);
    heading::drop_all(&mut lines, assumed);
    let is_paragraphs =
        layout == Layout::Paragraphs || layout != Layout::List && is_paragraphs(&lines, assumed);
    let mut entries: Vec<(usize, String, Option<&str>)> = Vec::new();
    for run in runs(&lines) {
        let is_credited = run.last().is_some_and(|line| line.below.is_some());
        let is_joined = |above: &Line, line: &Line| {
            is_paragraphs
                || layout != Layout::List
                    && run.len() <= LONGEST_PARAGRAPH
                    && continues(above, line, is_credited)
        };
        for entry in run.chunk_by(is_joined) {
            let text: Vec<_> = entry.iter().map(|line| line.item.text).collect();
            entries.push((entry[0].item.line, text.join("\n"), entry[entry.len() - 1].below));
        }
    }
    finish(&entries, assumed)
}

/// Takes the lines that are credits out, and gives each to the line above it.
fn attach_credits<'a>(items: &[Item<'a>], assumed: &mut Vec<Assumption>) -> Vec<Line<'a>> {
    let is_bare = |pair: &&[Item]| {
        is_finished(pair[0].text)
            && !pair[1].is_marked
            && is_bare_name(without_emphasis(pair[1].text))
    };
    let bare = || items.windows(2).filter(is_bare);
    let others = items.len() - bare().count();
    let finished = items.iter().filter(|it| is_finished(it.text) && !is_bare_name(it.text)).count();
    // Below a blank line a name may be a heading instead, but no file ends in a heading.
    let ends_in_one = items.windows(2).last().is_some_and(|pair| is_bare(&pair));
    let count = bare().filter(|pair| !pair[1].opens_block || ends_in_one).count();
    let paragraphs = items.iter().filter(|item| item.opens_block).count();
    let has_bare_names = count > 0
        && (2 * count > finished.min(others)
            || count > 1 && 2 * count > paragraphs && paragraphs > 1);
    if let Some([_, name]) = bare().next().filter(|_| has_bare_names) {
        let text = format!("took names such as {} as credits", excerpt(name.text));
        assumed.push(Assumption::new(name.line, text, Layout::Lines));
    }

    let mut lines = Vec::<Line>::new();
    for &item in items {
        let is_credited =
            credit::at_the_end(item.text).is_some_and(|it| it.evidence != Evidence::Doubtful);
        if let Some(above) = lines.last_mut().filter(|above| !above.is_credited) {
            let is_nested = item.indent > above.item.indent;
            let marked = credit::on_its_own_line(item.written, is_nested)
                .filter(|_| !item.is_marked || is_nested);
            let bare = Some(without_emphasis(item.text)).filter(|_| {
                has_bare_names
                    && is_bare(&&[above.item, item][..])
                    && (!item.opens_block || ends_in_one)
            });
            // A line of speech opens with a dash too, and so may a quotation with its own credit.
            let is_own = is_credited && item.text.len() > 60
                || above.item.text.starts_with(['—', '–', '-'])
                    && !is_nested
                    && !item.written.starts_with("--");
            if let Some(name) = marked.or(bare).filter(|_| !is_own) {
                (above.below, above.is_credited) = (Some(name), true);
                continue;
            }
        }
        lines.push(Line { item, below: None, is_credited });
    }
    lines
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
    let is_open = above.is_open();
    let is_wrapped = next.starts_with(char::is_lowercase)
        && (text.ends_with([',', ';'])
            || text.len() >= 25
                && (Case::of(text) != Case::Lower || is_finished(next) || line.is_credited));
    is_open && (is_credited || is_wrapped)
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
    let is_paragraphs = 2 * long().filter(is_whole).count() >= long().count();
    if !is_paragraphs && long().count() > 1 {
        assumed.push(Assumption::new(first, "took each line as a quotation", Layout::Paragraphs));
    } else if is_paragraphs && !long().all(|run| run[run.len() - 1].is_credited) {
        assumed.push(Assumption::new(first, "took each paragraph as one quotation", Layout::List));
    }
    is_paragraphs
}

/// Splits off the credits at the entries' ends, and the quotation marks around them.
fn finish(
    entries: &[(usize, String, Option<&str>)],
    assumed: &mut Vec<Assumption>,
) -> Result<Quotations, ReadError> {
    let credits: Vec<_> = (entries.iter())
        .map(|(_, text, below)| match below {
            Some(author) => Some(Credited { text, author, evidence: Evidence::Clear }),
            None => credit::at_the_end(without_emphasis(text)),
        })
        .collect();
    let is_usual = 2 * credits.iter().flatten().count() > entries.len();
    let doubtful = entries.iter().zip(&credits).find_map(|((line, ..), credit)| {
        Some((*line, excerpt(credit.filter(|it| it.evidence == Evidence::Doubtful)?.author)))
    });
    assumed.extend(doubtful.map(|(line, name)| match is_usual {
        true => Assumption::new(line, format!("took {name} as a credit"), Layout::Lines),
        false => Assumption::new(
            line,
            format!("kept {name} in the quotation; put \" -- \" before a credit"),
            None,
        ),
    }));
    let parts = || {
        entries.iter().zip(&credits).map(|((line, whole, _), credit)| {
            let credit = credit.filter(|it| is_usual || it.evidence != Evidence::Doubtful);
            (*line, without_emphasis(credit.map_or(whole.as_str(), |it| it.text).trim()), credit)
        })
    };
    let is_quoted =
        2 * parts().filter(|(_, text, _)| unquoted(text).is_some()).count() > entries.len();
    Quotations::gather(parts().map(|(line, text, credit)| {
        let is_cited = credit.is_some_and(|it| it.evidence != Evidence::Documented);
        let text = unquoted(text).filter(|_| is_quoted || is_cited).unwrap_or(text);
        let author = credit.map_or("", |it| without_emphasis(it.author));
        let (author, source) = author.split_once('\t').unwrap_or((author, ""));
        (line, Quotation::new(text).and_then(|it| it.with_author(author)?.with_source(source)))
    }))
}
