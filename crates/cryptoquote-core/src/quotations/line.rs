//! Lines of quotations, and the lines below them that are credits.

use alloc::format;
use alloc::vec::Vec;

use parlor_text::reading::{Item, excerpt, without_emphasis};
use parlor_text::{Assumption, Layout};

use super::credit::{self, Evidence, is_bare_name, is_finished};

/// A line of a quotation.
pub(super) struct Line<'a> {
    pub item: Item<'a>,
    /// The author and the source that stood below it.
    pub below: Option<[&'a str; 2]>,
    /// Whether it has a credit, below it or plainly at its end, so that no line continues it.
    pub is_credited: bool,
}

impl Line<'_> {
    /// Whether it neither ends a sentence nor has a credit, so that more may follow.
    pub fn is_open(&self) -> bool {
        let text = self.item.text;
        !self.is_credited && !is_finished(text) && credit::at_the_end(text).is_none()
    }
}

/// Takes the lines that are credits out, and gives each to the line above it.
pub(super) fn attach_credits<'a>(
    items: &[Item<'a>],
    assumed: &mut Vec<Assumption>,
) -> Vec<Line<'a>> {
    let bare = bare_names(items);
    if let Some(name) = bare.first().map(|&index| items[index]) {
        let text = format!("took names such as {} as credits", excerpt(name.text));
        assumed.push(Assumption::new(name.line, text, Layout::Lines));
    }
    let has_blocks = items.iter().skip(1).any(|item| item.opens_block);
    let mut lines = Vec::<Line>::new();
    for (index, &item) in items.iter().enumerate() {
        let end = credit::at_the_end(item.text);
        let is_credited = end.is_some_and(|it| it.evidence != Evidence::Doubtful);
        let line = Line { item, below: None, is_credited };
        let ends_block = items.get(index + 1).is_none_or(|next| next.opens_block);
        match lines.last_mut() {
            Some(above) if !above.is_credited => {
                let bare = bare.binary_search(&index).is_ok().then(|| without_emphasis(item.text));
                if let Some(name) = marked_credit(&above.item, &line).or(bare) {
                    (above.below, above.is_credited) = (Some([name, ""]), true);
                    continue;
                }
            }
            Some(Line { below: Some([author, source @ ""]), .. })
                if ends_block
                    && !item.opens_block
                    && !item.is_marked
                    && line.is_open()
                    && (has_blocks || author.ends_with(',')) =>
            {
                (*author, *source) = (author.trim_end_matches(','), without_emphasis(item.text));
                continue;
            }
            _ => {}
        }
        lines.push(line);
    }
    lines
}

/// A dash may also be a bullet, open a line of speech, or open a quotation with its own credit.
fn marked_credit<'a>(above: &Item, line: &Line<'a>) -> Option<&'a str> {
    let Line { item, is_credited, .. } = line;
    let is_nested = item.indent > above.indent;
    let is_speech = above.text.starts_with(['—', '–', '-']) && !item.written.starts_with("--");
    let is_own =
        (item.is_marked || is_speech) && !is_nested || *is_credited && item.text.len() > 60;
    let small_name = || {
        let name = item.written.strip_prefix(['—', '–', '~'])?.trim();
        (is_finished(above.text) && !item.opens_block && credit::is_a_small_name(name))
            .then_some(name)
    };
    credit::on_its_own_line(item.written, is_nested).or_else(small_name).filter(|_| !is_own)
}

/// The places of the names that nothing marks as credits, if most quotations have one.
fn bare_names(items: &[Item]) -> Vec<usize> {
    let is_name =
        |at: usize| !items[at].is_marked && is_bare_name(without_emphasis(items[at].text));
    let blocks = || items.chunk_by(|_, next| !next.opens_block);
    let block_ends = || {
        blocks().scan(0, |end, block| {
            *end += block.len();
            Some((*end - 1, block.len()))
        })
    };
    let is_signed = |(end, length)| length > 1 && is_name(end) && !is_name(end - 1);
    if blocks().count() > 1 && block_ends().all(is_signed) {
        return block_ends().map(|(end, _)| end).collect();
    }
    let follows_a_sentence = |at: &usize| is_finished(items[at - 1].text) && is_name(*at);
    let mut names: Vec<_> = (1..items.len()).filter(follows_a_sentence).collect();
    // Below a blank line a name may be a heading instead, but no file ends in a heading.
    if names.last().is_none_or(|last| last + 1 < items.len()) {
        names.retain(|&at| !items[at].opens_block);
    }
    let sentences =
        (0..items.len()).filter(|&at| is_finished(items[at].text) && !is_name(at)).count();
    let quotations = match blocks().count() {
        blocks if blocks > 1 && names.len() > 1 => sentences.min(blocks),
        _ => sentences,
    };
    if 2 * names.len() > quotations { names } else { Vec::new() }
}
