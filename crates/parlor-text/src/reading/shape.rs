//! What a piece of text looks like.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

/// How a word or a phrase is capitalized.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    /// `ice cream`, and text with no case at all.
    Lower,
    /// `Ice cream`, `Ice Cream` and `I`.
    Capital,
    /// `ICE CREAM`.
    Upper,
}

impl Case {
    /// The case of a text.
    pub fn of(text: &str) -> Self {
        let mut letters = text.chars().filter(|c| c.is_alphabetic()).peekable();
        if !letters.next().is_some_and(char::is_uppercase) {
            Self::Lower
        } else if letters.peek().is_none() || letters.any(char::is_lowercase) {
            Self::Capital
        } else {
            Self::Upper
        }
    }
}

/// Whether there are any, and four in five pass. A file typed by hand has its exceptions.
pub fn most<T>(all: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    let (count, passed) = (all.into_iter())
        .fold((0u64, 0), |(count, passed), it| (count + 1, passed + u64::from(test(it))));
    count > 0 && 5 * passed >= 4 * count
}

/// Whether text is a figure, such as `12`, `1,200`, `-3.5e-4` or `7%`.
pub fn is_number(text: &str) -> bool {
    let bare = text.trim_start_matches(['-', '+', '.']).trim_end_matches('%');
    bare.starts_with(|c: char| c.is_ascii_digit())
        && (bare.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte))
            || bare.parse::<f64>().is_ok())
}

/// The start of a text in quotation marks, for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

#[rustfmt::skip]
const LIST_WORDS: &[&str] = &[
    "words", "wordlist", "list", "spelling", "spellings", "vocabulary", "vocab", "glossary", "terms",
    "hangman", "puzzles", "phrases", "idioms", "quotes", "quotations", "sayings", "proverbs",
    "cryptograms", "cryptoquotes", "wörter", "lernwörter", "wortliste", "wortschatz", "vokabeln",
    "zitate", "sprüche", "palabras", "vocabulario", "lista", "citas", "frases", "refranes", "mots",
    "liste", "vocabulaire", "citations", "parole", "palavras", "woorden", "słowa", "слова", "цитаты",
];
const NUMBERED_WORDS: &[&str] = &[
    "week", "unit", "lesson", "grade", "chapter", "year", "level", "part", "set", "term", "class",
];

/// Whether a short line speaks of a list, as `Spelling Words` and `Week 3` do.
pub fn names_a_list(text: &str) -> bool {
    if text.len() > 100 {
        return false;
    }
    let text = text.to_lowercase();
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_numbered = |(word, next)| NUMBERED_WORDS.contains(&word) && is_number(next);
    words().any(|word| LIST_WORDS.contains(&word)) || words().zip(words().skip(1)).any(is_numbered)
}

/// What is inside the quotation marks, if one pair of them holds the whole text.
pub fn unquoted(text: &str) -> Option<&str> {
    const PAIRS: [(char, char); 9] = [
        ('"', '"'),
        ('“', '”'),
        ('„', '“'),
        ('„', '”'),
        ('”', '”'),
        ('«', '»'),
        ('»', '«'),
        ('\'', '\''),
        ('‘', '’'),
    ];
    PAIRS.into_iter().find_map(|(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?.trim();
        let is_apostrophe = |at: usize| {
            "'’".contains(close) && inside[at + close.len_utf8()..].starts_with(char::is_alphabetic)
        };
        let is_one_pair = inside.match_indices(close).all(|(at, _)| is_apostrophe(at));
        (is_one_pair && !inside.is_empty()).then_some(inside)
    })
}

/// Text without Markdown's marks around the whole of it: emphasis, code or a link.
pub fn without_emphasis(text: &str) -> &str {
    let link = || {
        let (label, address) = text.strip_prefix('[')?.strip_suffix(')')?.split_once("](")?;
        (!address.contains(' ')).then_some(label)
    };
    let text = link().unwrap_or(text);
    let inside = ["***", "**", "__", "*", "_", "`"].into_iter().find_map(|mark| {
        let inside = text.strip_prefix(mark)?.strip_suffix(mark)?;
        (!inside.contains(mark) && inside.contains(char::is_alphanumeric)).then_some(inside.trim())
    });
    inside.unwrap_or(text)
}

/// Text with each struck-over character resolved, as `fortune` and `man` write them: `_⌫a` and
/// `a⌫a` are `a`, and `'⌫e` is `é`.
pub fn without_overstrikes(text: &str) -> Cow<'_, str> {
    if !text.contains('\u{8}') {
        return Cow::Borrowed(text);
    }
    let accented = |letter: char, sign: char| {
        let accent = "'\u{301}`\u{300}^\u{302}~\u{303}\"\u{308},\u{327}".split(sign).nth(1)?;
        let accent = accent.chars().next().filter(|_| sign.is_ascii())?;
        unicode_normalization::char::compose(letter, accent)
    };
    let (mut page, mut at) = (alloc::vec::Vec::<char>::new(), 0);
    for new in text.chars() {
        match (new, page.get_mut(at)) {
            ('\u{8}', _) => at -= usize::from(at > 0 && page[at - 1] != '\n'),
            ('\n', _) | (_, None) => {
                page.push(new);
                at = page.len();
            }
            (_, Some(old)) => {
                let plain =
                    if old.is_alphanumeric() && !new.is_alphanumeric() { *old } else { new };
                *old = accented(new, *old).or_else(|| accented(*old, new)).unwrap_or(plain);
                at += 1;
            }
        }
    }
    Cow::Owned(page.into_iter().collect())
}
