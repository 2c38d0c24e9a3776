//! Lists made by programs: words with their counts, and Hunspell's dictionaries.

use alloc::vec::Vec;

use parlor_text::Layout;
use parlor_text::reading::{Case, Item, has_extension, is_number};

use super::entry::{Entry, count};
use super::file::Reader;
use super::split::are_mostly_single;

/// So many lines that all have a figure are not a list of film titles.
const MANY: usize = 8;

/// The stems of a Hunspell dictionary, which opens with their number and gives each its flags.
pub(super) fn hunspell<'a>(name: &str, text: &'a str) -> Option<Vec<Entry<'a>>> {
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (_, first) = lines().next()?;
    let has_count = first.split('#').next().and_then(|it| count(it.trim())).is_some();
    let entries = || {
        let is_entry = |(_, line): &(_, &str)| !line.starts_with(['\t', '#', '/']);
        lines().skip(usize::from(has_count)).filter(is_entry).map(|(at, line)| (at, line.trim()))
    };
    // Not `either/or`, and not `AC/DC`.
    let has_flags = |(_, line): &(usize, &str)| {
        line.split_once('/').is_some_and(|(stem, flags)| {
            let flags = flags.split(char::is_whitespace).next().unwrap_or_default();
            let is_a_word = flags.chars().skip(1).all(char::is_lowercase) && flags.len() > 1;
            !is_a_word && Case::of(stem) != Case::Upper && stem.ends_with(char::is_alphabetic)
        })
    };
    let (all, flagged) = (entries().count(), entries().filter(has_flags).count());
    let is_dictionary = match has_count {
        true => has_extension(name, &["dic"]) || flagged > 0 && 10 * flagged >= all,
        false => flagged > 1 && 2 * flagged >= all,
    };
    let stem = |line: &'a str| {
        let fields = line.find(':').and_then(|colon| line[..colon].rfind(' '));
        let end = [line.find(['/', '\t']), fields].into_iter().flatten().min();
        line[..end.unwrap_or(line.len())].trim_end_matches('\\')
    };
    is_dictionary.then(|| entries().map(|(at, line)| Entry::new(at, stem(line))).collect())
}

/// A line without the figures at either end, and the nearest whole number before and after it.
struct Counted<'a> {
    word: &'a str,
    before: Option<u64>,
    after: Option<u64>,
}

impl<'a> Counted<'a> {
    fn of(line: &'a str) -> Option<Self> {
        if line.len() > crate::Puzzle::MAX_LENGTH {
            return None;
        }
        let (mut word, mut before, mut after) = (line, None, None);
        let bare =
            |figure: &'a str| Some(figure.trim_matches(['(', ')', ':'])).filter(|it| is_number(it));
        // The word may be a figure itself.
        while let Some((rest, figure)) = word.rsplit_once([' ', '\t', ':', '='])
            && let Some(figure) = bare(figure)
        {
            (word, after) =
                (rest.trim_end_matches([' ', '\t', ':', '=', '-']), count(figure).or(after));
        }
        while let Some((figure, rest)) = word.split_once([' ', '\t'])
            && let Some(figure) = bare(figure)
        {
            (word, before) = (rest.trim_start(), count(figure).or(before));
        }
        (word.len() < line.len() && !word.contains('\t') && !word.ends_with([',', ';', '|']))
            .then_some(Self { word, before, after })
    }
}

impl Reader<'_> {
    /// The words of a list in which nearly every line has a figure before or after its word.
    pub(super) fn counted<'a>(&mut self, items: &[Item<'a>]) -> Option<Vec<Entry<'a>>> {
        let top = || items.iter().take(1000).filter_map(|item| Counted::of(item.text));
        let has_header = items.len() > 2
            && items[0].text.contains([' ', '\t'])
            && Counted::of(items[0].text).is_none();
        let rows = &items[usize::from(has_header)..];
        let found = top().count();
        if found == 0 || 10 * found < 9 * rows.len().min(999) {
            return None;
        }
        let is_plain = are_mostly_single(top().map(|it| it.word));
        let lower = top().filter(|it| Case::of(it.word) != Case::Capital).count();
        let is_ranked = top().map(|it| it.after.or(it.before)).is_sorted_by(|a, b| a >= b);
        let is_tabbed = rows.iter().all(|item| item.text.contains('\t'));
        let is_large = top().all(|it| it.after.or(it.before).is_some_and(|count| count > 9999));
        let is_counted = self.layout == Layout::Table
            || is_tabbed
            || found > 1 && is_plain && (2 * lower >= found || found >= MANY || is_large)
            || found > 2 && is_plain && is_ranked && top().all(|it| it.after.is_some())
            || is_ranked && (found >= MANY || found > 1 && lower == found);
        if !is_counted {
            if found > 1 {
                self.assume(rows[0].line, "kept the numbers as parts of phrases", Layout::Table);
            }
            return None;
        }
        // A phrase among counted words is no header, unless it names a column.
        let names_a_column = |text: &str| {
            let text = text.to_lowercase();
            ["word", "count", "freq", "rank", "term", "lemma", "token"]
                .iter()
                .any(|it| text.contains(it))
        };
        let rows = if is_tabbed || names_a_column(items[0].text) { rows } else { items };
        if !is_tabbed && found < 100 {
            self.assume(rows[0].line, "took the numbers as counts, not as text", Layout::Lines);
        }
        let before_counts = !top().map(|it| it.before).is_sorted();
        let entry = |item: &Item<'a>| match Counted::of(item.text) {
            Some(Counted { word, before, after }) => Entry {
                count: after.or(before.filter(|_| before_counts)),
                ..Entry::new(item.line, word)
            },
            None => Entry::new(item.line, item.text),
        };
        Some(rows.iter().map(entry).collect())
    }
}
