//! The format of `fortune`.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::reading::{most, unquoted};

use super::credit::{self, Evidence};
use super::{Quotations, ReadError};
use crate::quotation::split_author;
use crate::{Quotation, QuotationError};

pub(super) fn is_divider(line: &str) -> bool {
    matches!(line.trim(), "%" | "%%")
}

pub(super) fn read(text: &str) -> Result<Quotations, ReadError> {
    let mut lines = (1..).zip(text.lines());
    let entries = core::iter::from_fn(move || {
        let (start, first) =
            lines.find(|(_, line)| !line.trim().is_empty() && !is_divider(line))?;
        let rest = lines.by_ref().take_while(|(_, line)| !is_divider(line));
        Some((start, rest.fold(String::from(first), |entry, (_, line)| entry + "\n" + line)))
    });
    let is_a_riddle =
        |entry: &str| credit_below(entry).map(|(text, _)| text.trim_end().ends_with('?'));
    let dashed = entries.clone().filter(|(_, entry)| split_author(entry).is_none());
    let answers: Vec<_> =
        dashed.take(Quotations::MAX_COUNT).filter_map(|it| is_a_riddle(&it.1)).collect();
    let has_riddles =
        answers.len() > 1 && 2 * answers.iter().filter(|&&it| it).count() > answers.len();
    let quotations = entries.map(|(line, entry)| (line, quotation(entry.trim(), has_riddles)));
    let mut read = Quotations::gather(quotations)?;
    if most(read.iter(), |it| unquoted(it.text()).is_some()) {
        read.quotations.iter_mut().for_each(Quotation::unquote);
    }
    Ok(read)
}

/// Among riddles, what follows a question and a dash is its answer.
fn quotation(entry: &str, has_riddles: bool) -> Result<Quotation, QuotationError> {
    let parsed: Quotation = entry.parse()?;
    let at_the_end = || {
        let credit = credit::at_the_end(entry).filter(|it| it.evidence == Evidence::Clear)?;
        // Tabs lay a fortune out, and brackets hold its asides.
        let gap = entry[credit.text.len()..].trim_start_matches(' ');
        let is_dashed =
            !gap.starts_with(char::is_alphanumeric) && !gap.starts_with(['\t', '\n', '(', '[']);
        (is_dashed && credit::is_name(credit.author)).then_some((credit.text, credit.author))
    };
    let is_an_answer = |text: &str| has_riddles && text.trim_end().ends_with('?');
    match credit_below(entry).or_else(at_the_end) {
        Some((text, author)) if parsed.author().is_none() && !is_an_answer(text) => {
            Quotation::new(text)?.with_author(author).or(Ok(parsed))
        }
        _ => Ok(parsed),
    }
}

/// A line that opens with a dash, and what is indented below it. In a list or a dialogue, several
/// lines open with one.
fn credit_below(entry: &str) -> Option<(&str, &str)> {
    let starts = entry.rmatch_indices('\n').map(|(at, _)| at + 1);
    let line_at = |start: usize| entry[start..].lines().next().unwrap_or_default();
    let is_indented = |line: &str| line.starts_with([' ', '\t']);
    let (start, name) = starts.take(4).find_map(|start| {
        let line = line_at(start);
        Some((start, credit::on_its_own_line(line.trim(), is_indented(line))?))
    })?;
    let (text, credit) = entry.split_at(start);
    let sign = credit.trim_start().chars().next()?;
    let is_alone = !text.lines().any(|line| line.trim_start().starts_with(sign));
    let is_last = !credit.contains('\n');
    let author = if is_last { name } else { credit.trim_start().trim_start_matches(sign) };
    let goes_on = !sign.is_alphabetic() && sign != '(' && credit.lines().all(is_indented);
    ((is_alone || credit.starts_with("\t\t--")) && (is_last || goes_on)).then_some((text, author))
}
