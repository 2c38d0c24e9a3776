//! Taking the credit and the quotation marks off each entry of a text.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::reading::{excerpt, is_number, most, unquoted, without_emphasis};
use parlor_text::{Assumption, Layout};

use super::credit::{self, Credited, Evidence};
use super::{Quotations, ReadError};
use crate::Quotation;

/// The lines of one quotation, and the author and the source that stood below them.
pub(super) struct Entry<'a> {
    pub line: usize,
    pub text: String,
    pub below: Option<[&'a str; 2]>,
}

impl Entry<'_> {
    /// Its text without emphasis, or a label such as `Quote 3:`.
    fn bare(&self) -> &str {
        let is_label = |label: &str| {
            let (word, number) = label.split_once(' ').unwrap_or((label, "1"));
            ["Quote", "Quotation"].contains(&word) && is_number(number.trim_start_matches('#'))
        };
        let labelled = self.text.split_once(": ").filter(|(label, _)| is_label(label));
        without_emphasis(labelled.map_or(&self.text, |(_, text)| text))
    }

    fn credit(&self) -> Option<Credited<'_>> {
        match self.below {
            Some([author, _]) => {
                Some(Credited { text: self.bare(), author, evidence: Evidence::Clear })
            }
            None => credit::at_the_end(self.bare()),
        }
    }
}

pub(super) fn finish(
    entries: &[Entry],
    assumed: &mut Vec<Assumption>,
) -> Result<Quotations, ReadError> {
    let credits = credits(entries, assumed);
    let parts = || {
        entries.iter().zip(&credits).map(|(entry, credit)| {
            (entry, without_emphasis(credit.map_or(entry.bare(), |it| it.text).trim()), credit)
        })
    };
    let is_quoted = 2 * parts().filter_map(|(_, text, _)| unquoted(text)).count() > entries.len();
    Quotations::gather(parts().map(|(entry, text, credit)| {
        let is_cited = credit.is_some_and(|it| it.evidence != Evidence::Documented);
        let text = unquoted(text).filter(|_| is_quoted || is_cited).unwrap_or(text);
        let author = credit.map_or("", |it| without_emphasis(it.author));
        let source = entry.below.map_or("", |[_, source]| source);
        let (author, source) = author.split_once('\t').unwrap_or((author, source));
        (
            entry.line,
            Quotation::new(text).and_then(|it| it.with_author(author)?.with_source(source)),
        )
    }))
}

/// Each entry's credit. A doubtful one counts only where credits are the file's habit.
fn credits<'a>(entries: &'a [Entry], assumed: &mut Vec<Assumption>) -> Vec<Option<Credited<'a>>> {
    let mut credits: Vec<_> = entries.iter().map(Entry::credit).collect();
    let leading = || entries.iter().map(|entry| credit::at_the_start(entry.bare()));
    if entries.len() > 1
        && credits.iter().all(Option::is_none)
        && most(leading(), |credit| credit.is_some())
        && leading().flatten().any(|credit| credit.author.contains(' '))
    {
        credits = leading().collect();
    }
    let is_usual = 2 * credits.iter().flatten().count() > entries.len();
    let is_doubtful = |credit: &Credited| credit.evidence == Evidence::Doubtful;
    let first = entries.iter().zip(&credits).find_map(|(entry, credit)| {
        Some((entry.line, excerpt(credit.filter(is_doubtful)?.author)))
    });
    if let Some((line, name)) = first {
        assumed.push(if is_usual {
            Assumption::new(line, format!("took {name} as a credit"), Layout::Lines)
        } else {
            let text = format!("kept {name} in the quotation; put \" -- \" before a credit");
            Assumption::new(line, text, None)
        });
    }
    credits.into_iter().map(|credit| credit.filter(|it| is_usual || !is_doubtful(it))).collect()
}
