//! Word lists as people type them.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::reading::{Item, Sheet, is_number, most, outline, unquoted, without_emphasis};
use parlor_text::{Alphabet, Layout, decode_in};

use super::entry::Entry;
use super::figures::hunspell;
use super::file::Reader;
use super::split::{Split, cells, without_part_of_speech, words};
use crate::{Pack, PackError};

impl Pack {
    /// Reads a text with a word or a phrase on each line, as it is written: nothing is taken as
    /// decoration. A line that starts with `#` is a comment.
    ///
    /// # Errors
    /// It is not text, or has too many entries or none that can be played.
    pub fn from_word_list(bytes: impl AsRef<[u8]>, alphabet: &Alphabet) -> Result<Self, PackError> {
        Self::from_text_as(bytes.as_ref(), alphabet, Layout::Lines)
    }

    /// Reads a word list as people type it: a word or many to a line, perhaps with counts or clues.
    /// Titles, numbers and bullets are left out, and [`assumptions`](Self::assumptions) tells where
    /// that took a guess.
    ///
    /// ```
    /// # use hangman_core::{Alphabet, Pack};
    /// let pack = Pack::from_text("1. apple\n2. pear", &Alphabet::english())?;
    /// assert_eq!(pack.puzzles()[1].answer(), "pear");
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    ///
    /// # Errors
    /// It is not text, or has too many entries or none that can be played.
    pub fn from_text(bytes: impl AsRef<[u8]>, alphabet: &Alphabet) -> Result<Self, PackError> {
        Self::from_text_as(bytes.as_ref(), alphabet, Layout::Auto)
    }

    fn from_text_as(bytes: &[u8], alphabet: &Alphabet, layout: Layout) -> Result<Self, PackError> {
        let text = decode_in(bytes, alphabet)?;
        Reader::run(alphabet, layout, |reader| reader.text("", &text))
    }
}

impl Reader<'_> {
    pub(super) fn text(&mut self, name: &str, text: &str) -> Result<Pack, PackError> {
        let is_numbered = |line: &str| {
            line.strip_prefix('#').is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
        };
        let has_hash_numbers = self.layout != Layout::Lines
            && most(text.lines().filter(|it| !it.is_empty()), is_numbered);
        let lines = |text| {
            let is_entry = move |line: &str| {
                !line.is_empty()
                    && (!line.starts_with('#') || has_hash_numbers && is_numbered(line))
            };
            (1..).zip(str::lines(text)).filter(move |(_, line)| is_entry(line.trim()))
        };
        if lines(text).nth(Pack::MAX_PUZZLES).is_some() {
            return Err(PackError::TooMany);
        } else if self.layout == Layout::Lines {
            return self.gather(lines(text).map(|(line, word)| Entry::new(line, word)));
        } else if let Some(stems) = hunspell(name, text) {
            return self.gather(stems.into_iter());
        }
        let shared =
            lines(text).take(100).filter(|(_, line)| numbered_pieces(line).nth(1).is_some());
        let mut items = if 2 * shared.count() >= lines(text).take(100).count() {
            let pieces =
                lines(text).flat_map(|(at, line)| numbered_pieces(line).map(move |it| (at, it)));
            outline(pieces.take(Pack::MAX_PUZZLES + 1))
        } else {
            outline(lines(text))
        };
        let is_code = strip_brackets(&mut items);
        if self.layout != Layout::Table && !is_code {
            self.drop_headings(&mut items);
        }
        let Some(first) = items.first().map(|item| item.line) else {
            return self.gather(lines(text).map(|(line, word)| Entry::new(line, word)));
        };
        if let Some(entries) = self.counted(&items) {
            return self.gather_tidied(entries);
        }
        let split = if is_code { Split::List(',') } else { Split::of(&items, self.layout) };

        let entries = match split {
            Split::Whole => {
                let sign_of = |item: &Item| sign_of_clue(item.text);
                let is_a_word = |item: &Item| words(item.text) == 1 || sign_of(item).is_some();
                let first_clue = items.iter().find(|item| sign_of(item).is_some());
                let first_clue = first_clue.filter(|_| {
                    4 * items.iter().filter(|it| is_a_word(it)).count() >= 3 * items.len()
                });
                if let Some(item) = first_clue {
                    self.assume(item.line, "took what follows a word as its clue", Layout::Lines);
                }
                let entry = |item| match sign_of(item).filter(|_| first_clue.is_some()) {
                    Some(sign) => defined(whole(item), sign),
                    None => annotated(whole(item)),
                };
                items.iter().map(entry).collect()
            }
            Split::InDoubt(other) => {
                self.assume(first, "took each line as one phrase", other);
                items.iter().map(whole).collect()
            }
            Split::List(delimiter) => {
                if !is_code {
                    self.assume(
                        first,
                        format_args!("parted the entries at each {delimiter:?}"),
                        Layout::Lines,
                    );
                }
                within_limit(items.iter().flat_map(|item| listed(whole(item), delimiter)))?
            }
            Split::Grouped => {
                self.assume(first, "took each line as a category and its words", Layout::Lines);
                within_limit(items.iter().flat_map(|item| {
                    let (category, answer) = item.text.split_once(':').unwrap_or(("", item.text));
                    let category = if items.len() > 1 { category.trim_matches('*') } else { "" };
                    let answer = answer.trim_start_matches('*');
                    listed(Entry { category, answer, ..whole(item) }, ',')
                }))?
            }
            Split::Defined(sign) => {
                self.assume(
                    first,
                    format_args!("took what follows {sign:?} as a clue"),
                    Layout::Lines,
                );
                items.iter().map(|item| defined(whole(item), sign)).collect()
            }
            Split::Table(delimiter) => {
                self.assume(
                    first,
                    format_args!("took {delimiter:?} to part columns, with the words in the first"),
                    Layout::Lines,
                );
                let is_pairs = items.iter().take(8).any(|item| cells(item.text, ',').count() == 2);
                let rows =
                    items.iter().map(|item| (item.line, row(item.text, delimiter, is_pairs)));
                return self.table(Sheet::from_rows(rows)?, true);
            }
        };
        self.gather_tidied(entries)
    }

    /// Takes off emphasis, and quotation marks where they are the list's habit.
    pub(super) fn gather_tidied(&self, mut entries: Vec<Entry>) -> Result<Pack, PackError> {
        entries.iter_mut().for_each(|entry| entry.answer = without_emphasis(entry.answer.trim()));
        if 2 * entries.iter().filter_map(|entry| unquoted(entry.answer)).count() > entries.len() {
            entries.iter_mut().for_each(|it| it.answer = unquoted(it.answer).unwrap_or(it.answer));
        }
        self.gather(entries.into_iter())
    }

    pub(super) fn gather<'a>(
        &self,
        entries: impl Iterator<Item = Entry<'a>>,
    ) -> Result<Pack, PackError> {
        Pack::gather(entries.map(|entry| entry.check(self.alphabet)), self.alphabet)
    }
}

fn whole<'a>(item: &Item<'a>) -> Entry<'a> {
    Entry::new(item.line, item.text)
}

/// The entries of a line of a list in columns: `1. apple   6. plum`.
fn numbered_pieces(line: &str) -> impl Iterator<Item = &str> {
    let opens = |text: &str| {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < text.len() && [". ", ") ", ".\t"].iter().any(|sign| rest.starts_with(sign))
    };
    let mut rest = Some(line.trim());
    core::iter::from_fn(move || {
        let text = rest?;
        let gaps = text.match_indices([' ', '\t']).map(|(at, _)| at + 1);
        let next = gaps.take_while(|_| opens(line.trim())).find(|&at| opens(&text[at..]));
        rest = next.map(|at| &text[at..]);
        Some(text[..next.unwrap_or(text.len())].trim_end_matches([' ', '\t', ',', ';']))
    })
}

fn within_limit<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Result<Vec<Entry<'a>>, PackError> {
    let entries: Vec<_> = entries.take(Pack::MAX_PUZZLES + 1).collect();
    if entries.len() > Pack::MAX_PUZZLES { Err(PackError::TooMany) } else { Ok(entries) }
}

/// Takes the brackets off a list that was copied from a program: `words = ['cat', 'dog'];`.
fn strip_brackets(items: &mut Vec<Item>) -> bool {
    let Some((first, last)) = items.first().zip(items.last()) else { return false };
    let opening = first.text.split_once(['[', '{', '(']);
    let Some((_, inside)) = opening.filter(|(it, _)| it.is_empty() || it.trim_end().ends_with('='))
    else {
        return false;
    };
    let is_quoted = |text: &str| text.trim_start().starts_with(['"', '\'']);
    let is_code = last.text.trim_end_matches(';').ends_with([']', '}', ')'])
        && (is_quoted(inside)
            || items.get(1).is_some_and(|it| inside.is_empty() && is_quoted(it.text))
            || first.text.starts_with('[') && inside.contains(',') && items.len() == 1);
    if is_code {
        items[0].text = inside;
        let end = items.len() - 1;
        items[end].text = items[end].text.trim_end_matches([']', '}', ')', ';']);
        items.retain(|item| !item.text.is_empty());
    }
    is_code
}

/// The words of a line, without the `and` and the full stop that end a list in a sentence.
fn listed(line: Entry<'_>, delimiter: char) -> impl Iterator<Item = Entry<'_>> {
    let text = line.answer;
    let text = text.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(text);
    let words = cells(text, delimiter).filter(|word| !word.is_empty());
    words.map(move |word| Entry { answer: word.strip_prefix("and ").unwrap_or(word), ..line })
}

/// In a list of words alone, a few may have a count or a clue after a tab.
fn annotated(line: Entry<'_>) -> Entry<'_> {
    match line.answer.split_once('\t') {
        Some((answer, figure)) if is_number(figure.trim()) => Entry { answer, ..line },
        Some((answer, clue)) if words(clue) > 1 => Entry { answer, clue, ..line },
        _ => line,
    }
}

/// What stands between one word and its clue in lower case, where only some of a list have clues.
fn sign_of_clue(line: &str) -> Option<&'static str> {
    let explains = |(word, clue): (&str, &str)| {
        words(without_part_of_speech(word)) == 1
            && words(clue) > 1
            && clue.starts_with(char::is_lowercase)
    };
    [" - ", " – ", " — ", " = ", ": "]
        .into_iter()
        .find(|sign| line.split_once(sign).is_some_and(explains))
}

fn defined<'a>(line: Entry<'a>, sign: &str) -> Entry<'a> {
    let (answer, clue) = line.answer.split_once(sign).unwrap_or((line.answer, ""));
    let clue = if sign == " (" { clue.trim_end_matches(')') } else { clue };
    Entry {
        answer: without_part_of_speech(answer).trim_matches('*'),
        clue: clue.trim_start_matches('*'),
        ..line
    }
}

/// In `apple, a red, round fruit` only the first comma parts two cells.
fn row(line: &str, delimiter: char, is_pairs: bool) -> Vec<String> {
    let tidy = |cell| String::from(without_emphasis(unquoted(cell).unwrap_or(cell)));
    match line.split_once(", ") {
        Some((word, clue)) if delimiter == ',' && !word.contains([',', '"']) && is_pairs => {
            [word, clue].map(tidy).into()
        }
        _ => {
            // Tabs in a row line up a column, unless they are an export's empty cells.
            let is_lined_up =
                delimiter == '\t' && cells(line, '\t').filter(|it| !it.is_empty()).count() == 2;
            let cells = cells(line, delimiter).filter(|cell| !is_lined_up || !cell.is_empty());
            cells.take(parlor_text::Table::MAX_COLUMNS + 1).map(tidy).collect()
        }
    }
}
