//! Titles, headings and headers that nothing marks as such.

use alloc::format;
use alloc::vec::Vec;

use parlor_text::reading::{Case, Item, excerpt, most, names_a_list};
use parlor_text::{Assumption, Layout};

use super::file::Reader;
use super::split::words;
use super::table::SCHEMA;

/// Alone at the top these are a header, even in a list of words just like them.
const HEADERS: &[&str] =
    &["word", "words", "vocabulary", "wort", "wörter", "palabra", "palabras", "mots", "lemma"];

/// A title may have this many lines.
const TITLE_LINES: usize = 3;

/// What the entries are like, judged from lines that cannot be headings.
struct Body {
    is_marked: bool,
    is_single_words: bool,
    is_bold: bool,
    has_plurals: bool,
    /// Whether the blocks are several, and each opens with a plural.
    has_plural_heads: bool,
    case: Option<Case>,
    /// Whether there is a blank line above most, so that one tells nothing.
    is_spaced: bool,
}

impl Reader<'_> {
    pub(super) fn drop_headings(&mut self, items: &mut Vec<Item>) {
        if items.len() < 2 {
            return;
        }
        let body = Body::of(items);
        let title_lines = body.title_lines(items);
        let heads_blocks = body.has_a_heading_on_each_block(items);
        let (mut kept, mut guessed) = (Vec::with_capacity(items.len()), Vec::new());
        for (index, item) in items.iter().enumerate() {
            let is_top = kept.is_empty() && index < 2 * TITLE_LINES;
            let is_heading = |next: &Item| {
                index < title_lines
                    || is_top && (body.is_marked || is_header(&items[index..], &body))
                    || item.opens_block && body.is_marked && next.is_marked
                    || item.opens_block && heads_blocks && body.differs_in_case(item)
                    || (is_top || item.opens_block) && body.names_their_kind(item, next)
                    || is_a_section(item.text) && !next.text.ends_with(|c: char| c.is_ascii_digit())
                    || (is_top || item.opens_block) && body.is_title(item, next, is_top)
            };
            match items.get(index + 1).filter(|_| !item.is_marked) {
                Some(_) if body.is_plainly_a_heading(item, is_top) => {}
                Some(next) if is_heading(next) => guessed.push(*item),
                None if !item.is_marked && body.is_a_footer(item) => guessed.push(*item),
                _ => kept.push(*item),
            }
        }
        if self.layout == Layout::Auto {
            self.assumed.extend(Item::taken_as_headings(&guessed));
            if let [first, rest @ ..] = &kept[..]
                && guessed.is_empty()
                && rest.len() > 1
                && !first.is_marked
                && (top_block(&kept) == 1 && !body.is_spaced && Case::of(first.text) != Case::Lower
                    || body.differs(first) && !rest.iter().any(|item| body.differs(item)))
            {
                let text =
                    format!("took {} as a puzzle; put # before a title", excerpt(first.text));
                self.assumed.push(Assumption::new(first.line, text, None));
            }
        }
        *items = kept;
    }
}

/// The number of lines above the first blank one, if they are few enough for a title.
fn top_block(items: &[Item]) -> usize {
    let length = (1..=TITLE_LINES).find(|&at| items.get(at).is_some_and(|it| it.opens_block));
    length.filter(|&length| 2 * length < items.len()).unwrap_or(0)
}

impl Body {
    fn of(items: &[Item]) -> Self {
        let is_spaced = most(&items[1..], |item| item.opens_block) && items.len() > 2;
        let is_inner = |it: &&Item| (is_spaced || !it.opens_block) && !it.text.ends_with(':');
        let below = &items[top_block(items).max(1)..];
        let mut inner: Vec<_> = below.iter().filter(is_inner).take(1000).collect();
        if inner.is_empty() {
            inner.extend(items.last());
        }
        let heads = || items.iter().filter(|item| item.opens_block);
        let cases = [Case::Lower, Case::Capital, Case::Upper];
        let marked = items.iter().filter(|item| item.is_marked).count();
        Self {
            is_marked: marked > 1 && (2 * marked >= items.len() || most(&inner, |it| it.is_marked)),
            is_single_words: most(&inner, |item| words(item.text) == 1),
            has_plurals: 3 * inner.iter().filter(|it| is_a_plural(it.text)).count() > inner.len(),
            has_plural_heads: heads().count() > 1 && heads().all(|it| is_a_plural(it.text)),
            is_bold: most(&inner, |item| item.text.starts_with("**")),
            case: cases.into_iter().find(|&case| most(&inner, |it| Case::of(it.text) == case)),
            is_spaced,
        }
    }

    /// `Fruit:`, `**Fruit**` and `Name: ______`.
    fn is_plainly_a_heading(&self, item: &Item, is_top: bool) -> bool {
        let text = item.text;
        text.trim_end_matches('*').ends_with(':')
            || !self.is_bold && item.opens_block && text.starts_with("**") && text.ends_with("**")
            || is_top && text.contains("____")
    }

    fn differs_in_case(&self, item: &Item) -> bool {
        matches!(
            (self.case, Case::of(item.text)),
            (Some(Case::Lower), Case::Capital | Case::Upper) | (Some(Case::Capital), Case::Upper)
        )
    }

    fn is_longer(&self, item: &Item) -> bool {
        self.is_single_words && words(item.text) > 1
    }

    fn differs(&self, item: &Item) -> bool {
        self.differs_in_case(item) || self.is_longer(item) && Case::of(item.text) != Case::Lower
    }

    /// How many lines at the top stand apart from the entries, and are unlike them.
    fn title_lines(&self, items: &[Item]) -> usize {
        let top = &items[..if self.is_spaced { 0 } else { top_block(items) }];
        let names_the_list = |item: &Item| names_a_list(item.text) && words(item.text) > 1;
        let is_entry = |item: &Item| {
            top.len() > 1
                && (item.text.contains(['\t', '|', ';'])
                    || top.iter().all(|it| words(it.text) == 1))
        };
        let is_title = |item| (self.differs(item) || names_the_list(item)) && !is_entry(item);
        if top.iter().all(is_title) { top.len() } else { 0 }
    }

    /// Whether a line speaks of a list, and is unlike the entries. `Famous last words` may be one.
    fn is_title(&self, item: &Item, next: &Item, is_top: bool) -> bool {
        let is_apart = item.opens_block && next.opens_block && !self.is_spaced;
        let has_a_number = |item: &Item| item.text.contains(|c: char| c.is_ascii_digit());
        let has_cells = item.text.contains([',', '\t', ';', '|']) && !self.is_single_words;
        let is_unlike = self.is_longer(item)
            || self.differs_in_case(item)
            || is_top && (is_apart || has_a_number(item) && !has_a_number(next));
        let is_an_instruction =
            is_top && self.is_single_words && words(item.text) > 6 && item.text.ends_with('.');
        is_an_instruction
            || is_unlike
                && !has_cells
                && !item.text.contains(", ")
                && names_a_list(item.text)
                && (words(item.text) > 1 || self.differs_in_case(item) && (is_top || is_apart))
    }

    /// `Farm Animals` above `cow` and `pig`: a plural that is unlike the entries, or stands apart.
    fn names_their_kind(&self, item: &Item, next: &Item) -> bool {
        let is_apart = item.opens_block && next.opens_block && !self.is_spaced;
        let is_shouted = Case::of(item.text) == Case::Upper
            && self.case == Some(Case::Lower)
            && item.text.len() > 4;
        let is_unlike =
            self.differs_in_case(item) && self.is_single_words && !self.differs_in_case(next);
        Case::of(item.text) != Case::Lower
            && !self.is_spaced
            && (is_a_plural(item.text) || is_shouted)
            && (is_unlike || !self.has_plurals && (is_apart || self.has_plural_heads))
    }

    /// `Test on Friday!` below a numbered list.
    fn is_a_footer(&self, item: &Item) -> bool {
        self.is_marked && self.is_single_words && item.opens_block && words(item.text) > 2
    }

    /// Whether several blocks each open with a line in another case than the rest.
    fn has_a_heading_on_each_block(&self, items: &[Item]) -> bool {
        let is_heading =
            |it: &&Item| it.opens_block && self.differs_in_case(it) && words(it.text) <= 3;
        let headings = items.iter().filter(is_heading).filter(|it| !names_a_list(it.text)).count();
        let strays = items.iter().filter(|it| !it.opens_block && self.differs_in_case(it)).count();
        let blocks = items.iter().filter(|item| item.opens_block).count();
        !self.is_spaced && headings > 1 && 2 * headings >= blocks && 2 * strays < headings
    }
}

/// One or two words, of which the last is an English plural and not `Paris` or `Texas`.
fn is_a_plural(text: &str) -> bool {
    let text = text.to_lowercase();
    words(&text) <= 2
        && text.chars().all(|c| c.is_ascii_alphabetic() || c == ' ')
        && text
            .strip_suffix('s')
            .is_some_and(|stem| stem.len() > 2 && !stem.ends_with(['a', 'i', 'o', 'u', 's']))
}

/// `Week 2`, wherever it stands.
fn is_a_section(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
        && Case::of(text) != Case::Lower
        && words(text) == 2
        && names_a_list(text)
}

/// Whether the first line names the column. In its alphabetical place it is a word like any other.
fn is_header(items: &[Item], body: &Body) -> bool {
    let name = items[0].text.trim_matches('"').to_lowercase();
    let column = SCHEMA.columns[0];
    let names = |name: &str| column.names.contains(&name) || column.also.contains(&name);
    let is_in_order = || items.len() > 2 && items.is_sorted_by_key(|item| item.text.to_lowercase());
    HEADERS.contains(&name.as_str()) && !is_in_order()
        || (names(&name) || name.strip_suffix('s').is_some_and(names)) && body.differs(&items[0])
}
