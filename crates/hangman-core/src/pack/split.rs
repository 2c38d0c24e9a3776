//! Whether a list's lines are phrases, several words each, or a word and what is said of it.

use alloc::vec::Vec;

use parlor_text::Layout;
use parlor_text::reading::{Case, Item, is_number, most, unquoted};

/// This many lines are enough to judge by.
const SAMPLE: usize = 1000;

/// How each line is to be taken apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    /// It is one entry.
    Whole,
    /// It is one entry, though this layout would make as much sense.
    InDoubt(Layout),
    /// This parts one entry from the next.
    List(char),
    /// This parts its cells.
    Table(char),
    /// This stands between a word and its clue.
    Defined(&'static str),
    /// A category and a colon, and then its words: `Fruit: apple, pear`.
    Grouped,
}

pub(super) fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether text is a word or a name such as `ice cream`, and no clause.
pub(super) fn is_short(text: &str) -> bool {
    words(text) <= 3 && !text.ends_with(['!', '?'])
}

/// The cells of a line. A delimiter within quotation marks is text.
pub(super) fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(line);
    core::iter::from_fn(move || {
        let text = rest?.trim_start_matches(' ');
        let quoted = text.strip_prefix('"').and_then(|it| it.find('"')).map_or(0, |end| end + 2);
        let end = text[quoted..].find(delimiter).map(|at| quoted + at);
        rest = end.map(|end| &text[end + delimiter.len_utf8()..]);
        Some(text[..end.unwrap_or(text.len())].trim())
    })
}

fn filled(line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    let cells = cells(line, delimiter).filter(|cell| !cell.is_empty()).take(SAMPLE);
    cells.map(|cell| unquoted(cell).unwrap_or(cell))
}

impl Split {
    pub fn of(items: &[Item], layout: Layout) -> Self {
        let lines: Vec<_> = items.iter().take(SAMPLE).map(|item| item.text).collect();
        let delimiter = ['•', '·', '，', '、', ',', ';', '|', '\t']
            .into_iter()
            .max_by_key(|&delimiter| having(&lines, delimiter))
            .filter(|&delimiter| having(&lines, delimiter) > 0);
        let sign = || SIGNS.into_iter().find(|sign| defines(&lines, sign));
        match (layout, delimiter.filter(|&delimiter| is_usual(&lines, delimiter))) {
            (Layout::List, _) => Self::List(delimiter.unwrap_or(' ')),
            (Layout::Table, _) => {
                let any_sign =
                    || SIGNS.into_iter().find(|it| most(&lines, |line| line.contains(it)));
                delimiter.map(Self::Table).or(any_sign().map(Self::Defined)).unwrap_or(Self::Whole)
            }
            _ if is_grouped(&lines) => Self::Grouped,
            // A clue has commas of its own.
            (_, Some(',')) => sign().map_or_else(|| Rows::of(&lines, ',').split(), Self::Defined),
            (_, Some(delimiter)) => Rows::of(&lines, delimiter).split(),
            (_, None) => sign().map_or_else(|| at_spaces(&lines), Self::Defined),
        }
    }
}

/// What may stand between a word and its clue.
const SIGNS: [&str; 12] =
    [" - ", " – ", " — ", " -- ", " = ", ": ", "=", ":", " (", " # ", "—", "  "];

fn having(lines: &[&str], delimiter: char) -> usize {
    lines.iter().filter(|line| cells(line, delimiter).nth(1).is_some()).count()
}

/// Whether each line but the last ends in the delimiter, as in a list that goes on.
fn is_continued(lines: &[&str], delimiter: char) -> bool {
    matches!(lines, [above @ .., _] if most(above, |line| line.ends_with(delimiter)))
}

fn is_usual(lines: &[&str], delimiter: char) -> bool {
    // The last line of a list may have one word left.
    let is_wrapped = lines.len() > 1 && filled(lines[0], delimiter).count() > 2;
    match delimiter {
        // `col·lecció` is one word.
        '·' => most(lines, |line| line.contains(" · ")),
        '\t' => 2 * having(lines, delimiter) >= lines.len(),
        _ if is_continued(lines, delimiter) => true,
        _ => 5 * having(lines, delimiter) >= 4 * (lines.len() - usize::from(is_wrapped)),
    }
}

/// Lines that nearly all have one delimiter, split at it.
struct Rows<'a> {
    rows: Vec<Vec<&'a str>>,
    delimiter: char,
    width: usize,
    /// Whether a space follows each delimiter, as in a phrase and not in a program's output.
    is_spaced: bool,
    is_continued: bool,
}

impl<'a> Rows<'a> {
    fn of(lines: &[&'a str], delimiter: char) -> Self {
        let rows: Vec<Vec<_>> = lines.iter().map(|it| filled(it, delimiter).collect()).collect();
        let has_spaces = |line: &&str| {
            line.split(delimiter).skip(1).all(|it| it.is_empty() || it.starts_with(' '))
        };
        Self {
            width: rows.iter().map(Vec::len).max().unwrap_or(0),
            is_spaced: !"\t|".contains(delimiter) && most(lines, has_spaces),
            is_continued: is_continued(lines, delimiter),
            rows,
            delimiter,
        }
    }

    fn split(&self) -> Split {
        let (is_alone, is_pairs) = (self.rows.len() == 1, self.width == 2);
        let has_figures = (0..self.width.min(8)).any(|at| most(self.column(at), is_number));
        if self.width <= 1 {
            Split::List(self.delimiter)
        } else if has_figures && !(is_alone && self.is_spaced) {
            Split::Table(self.delimiter)
        } else if self.are_sentences() {
            Split::InDoubt(if is_pairs && !is_alone { Layout::Table } else { Layout::List })
        } else if self.is_a_list() {
            Split::List(self.delimiter)
        } else if !self.is_spaced || !is_alone && self.describes_words() {
            Split::Table(self.delimiter)
        } else {
            Split::InDoubt(if is_alone { Layout::List } else { Layout::Table })
        }
    }

    fn all(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flatten().copied()
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().filter_map(move |row| row.get(at).copied())
    }

    /// `Veni, vidi, vici` opens with a capital and goes on without.
    fn are_sentences(&self) -> bool {
        let is_sentence = |row: &&Vec<&str>| match &row[..] {
            [.., last] if last.ends_with(['!', '?']) => true,
            // `Lock, stock and barrel`.
            [_, rest]
                if self.rows.len() > 1
                    && [" and ", " or "].iter().any(|it| rest.contains(it))
                    && words(rest) <= 4 =>
            {
                true
            }
            [first, rest @ ..] => {
                Case::of(first) == Case::Capital
                    && rest.len() < 3
                    && rest.iter().all(|it| Case::of(it) == Case::Lower)
            }
            [] => false,
        };
        self.is_spaced && 2 * self.rows.iter().filter(is_sentence).count() >= self.rows.len()
    }

    fn is_a_list(&self) -> bool {
        let case = self.all().next().map(Case::of);
        let is_one_case = self.all().all(|cell| Some(Case::of(cell)) == case);
        let are_words = most(self.all(), is_short) && are_mostly_single(self.all());
        let has_categories = || (1..self.width.min(4)).any(|at| repeats(self.column(at)));
        match (self.rows.len(), self.width) {
            (1, 2) if self.is_spaced => are_words && is_one_case && case == Some(Case::Lower),
            (1, 2) => are_words && self.delimiter != '\t',
            (1, 3) => are_words || is_one_case && most(self.all(), is_short),
            (1, width) => width > 4 || most(self.all(), is_short),
            _ if self.is_continued && self.is_spaced => are_words,
            (_, width) => are_words && !has_categories() && (width > 3 || width > 2 && is_one_case),
        }
    }

    /// Whether the rows are like `cat, pet` and `fig, a soft fruit`, and not `Paris, France`.
    fn describes_words(&self) -> bool {
        let is_explained = self.column(1).map(words).sum::<usize>() >= 3 * self.rows.len();
        let is_lower = most(self.column(0), |word| Case::of(word) == Case::Lower);
        are_mostly_single(self.column(0)) && (is_explained || is_lower)
    }
}

/// Whether two in three are one word each.
pub(super) fn are_mostly_single<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    cells.map(|cell| if words(cell) == 1 { 1 } else { -2 }).sum::<i64>() >= 0
}

/// Whether a column says the same things again and again, as one of categories does.
pub(super) fn repeats<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let top: Vec<_> = cells.take(200).collect();
    let repeats = (0..top.len()).filter(|&at| top[..at].contains(&top[at])).count();
    repeats > 0 && 5 * repeats >= top.len()
}

/// `apple: a red fruit` is a word and its clue, and `Star Wars: A New Hope` a title.
fn defines(lines: &[&str], sign: &str) -> bool {
    let is_prose = |text: &str| {
        let is_lower =
            |word: &str| word.starts_with(char::is_alphabetic) && Case::of(word) == Case::Lower;
        is_lower(text.trim_start()) || text.split(' ').any(|word| word.len() > 3 && is_lower(word))
    };
    let explains = |(word, clue): (&str, &str)| {
        let is_a_clue = match sign {
            " (" => clue.ends_with(')') && is_prose(clue),
            "  " => (clue.starts_with(' ') || words(clue) > 2) && is_prose(clue),
            _ => {
                sign.contains('=')
                    || is_prose(clue)
                    || Case::of(word) == Case::Lower && !is_number(clue)
            }
        };
        is_a_clue && words(word) <= 6 && !word.contains([',', ';', '|', '\t'])
    };
    let single = lines
        .iter()
        .filter_map(|it| it.split_once(sign))
        .filter(|it| words(without_part_of_speech(it.0)) == 1);
    lines.len() > 1
        && most(lines, |line| line.split_once(sign).is_some_and(explains))
        && 3 * single.count() >= lines.len()
}

/// `abate`, from `abate (v.)`.
pub(super) fn without_part_of_speech(word: &str) -> &str {
    const PARTS: [&str; 12] = [
        "n",
        "v",
        "vb",
        "adj",
        "adv",
        "prep",
        "conj",
        "pron",
        "noun",
        "verb",
        "adjective",
        "adverb",
    ];
    let marked = word.trim_end().strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    marked.filter(|(_, part)| PARTS.contains(&part.trim_end_matches('.'))).map_or(word, |it| it.0)
}

fn is_grouped(lines: &[&str]) -> bool {
    let is_group = |(name, list): (&str, &str)| {
        let list = filled(list, ',');
        let is_named = is_short(name) && !name.contains([',', '\t']);
        let is_listed = most(list.clone(), |it| words(it) <= 2) && are_mostly_single(list.clone());
        let is_enough = match lines.len() {
            1 => list.count() > 2,
            _ => list.count() > if Case::of(name) == Case::Lower { 3 } else { 1 },
        };
        is_named && is_listed && is_enough
    };
    most(lines, |line| line.split_once(':').is_some_and(is_group))
}

/// Words in a row make no phrase if there are many, and none of the small ones that join others.
fn at_spaces(lines: &[&str]) -> Split {
    #[rustfmt::skip]
    const JOINING: &[&str] = &[
        "the", "and", "you", "your", "for", "are", "was", "not", "with", "than", "that", "from", "all",
        "but", "who", "has", "have", "its", "never", "always", "makes", "every", "der", "die", "das",
        "und", "ist", "nicht", "los", "las", "que", "del", "les", "des", "est", "una",
    ];
    let joins = |word: &str| {
        word.chars().count() < 3 || JOINING.iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    let is_bare = |line: &str| line.chars().all(|c| c.is_alphabetic() || " -'".contains(c));
    let is_loose = |line: &&str, least: usize| {
        let fits = |word: &str| !joins(word) && Case::of(word) == Case::of(line);
        is_bare(line)
            && (words(line) >= least && line.split_whitespace().all(fits) || words(line) >= 40)
    };
    match lines {
        [line] if line.matches(" / ").count() > 1 => Split::List('/'),
        [line] if is_loose(line, 5) => Split::List(' '),
        [line] if is_bare(line) && words(line) > 2 => Split::InDoubt(Layout::List),
        [first, .., last] if is_loose(first, 5) && is_loose(last, 1) => {
            let are_full = lines[..lines.len() - 1].iter().all(|line| is_loose(line, 5));
            // Titles are as short as this, and have a capital for each word.
            let may_be_titles = Case::of(first) == Case::Capital && words(first) < 7;
            match (are_full, may_be_titles) {
                (true, true) => Split::InDoubt(Layout::List),
                (true, false) => Split::List(' '),
                (false, _) => Split::Whole,
            }
        }
        _ => Split::Whole,
    }
}
