//! KHangMan's word files, in their second version and in the older `<e><o>` form.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_text::{Alphabet, decode_in};
use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::puzzle::caption;
use crate::tile::tiles;
use crate::{Pack, PackError, Puzzle};

/// KVTML itself nests about ten elements deep.
const MAX_DEPTH: usize = 64;

impl Pack {
    /// Reads one of KHangMan's KVTML files: its words, their clues, and its title as the category.
    /// As in KHangMan, the clue is the word's comment, or else its first translation.
    ///
    /// If `alphabet` is [any script](Alphabet::any_script) and the file names a language whose
    /// alphabet has all of its letters, the pack is in that alphabet.
    ///
    /// # Errors
    /// It is not KVTML, or has too many entries or none that can be played.
    pub fn from_kvtml(bytes: impl AsRef<[u8]>, alphabet: &Alphabet) -> Result<Self, PackError> {
        let document = Document::read(&decode_in(bytes, alphabet)?)?;
        let named = alphabet.is_any_script().then(|| document.alphabet()).flatten();
        let alphabet = named.as_ref().unwrap_or(alphabet);
        let category = caption(&document.title);
        let puzzle = |entry: &Entry| {
            let puzzle = Puzzle::in_alphabet(&entry.word, alphabet)?;
            let clue =
                if entry.comment.trim().is_empty() { &entry.translation } else { &entry.comment };
            Puzzle { category: category.clone()?, ..puzzle }.with_clue(clue)
        };
        let checked = |entry: &Entry| (entry.line, puzzle(entry).map_err(Into::into), None);
        Self::gather(document.entries.iter().map(checked), alphabet)
    }
}

#[derive(Default)]
struct Document {
    title: String,
    locale: String,
    entries: Vec<Entry>,
}

#[derive(Default)]
struct Entry {
    line: usize,
    word: String,
    comment: String,
    translation: String,
    /// The older form's translations so far, which have no `id`.
    translations: u32,
}

/// An open element: its name, and its `id`, which is 0 if it has none.
type Element<'a> = (&'a str, u32);

impl Document {
    fn read(file: &str) -> Result<Self, PackError> {
        let text = file.trim_start();
        let first_line = 1 + file[..file.len() - text.len()].matches('\n').count();
        let (mut document, mut path) = (Self::default(), Vec::new());
        let (mut line, mut counted) = (first_line, 0);
        for token in Tokenizer::from(text) {
            let token = token.map_err(|error| PackError::Kvtml {
                line: first_line + error.pos().row as usize - 1,
                cause: "the XML is malformed".to_string(),
            })?;
            line += text[counted..token.span().start()].matches('\n').count();
            counted = token.span().start();
            document
                .take(token, &mut path, line)
                .map_err(|cause| PackError::Kvtml { line, cause })?;
            if document.entries.len() > Pack::MAX_PUZZLES {
                return Err(PackError::TooMany);
            }
        }
        match path.last() {
            Some(_) => Err(PackError::Kvtml { line, cause: "the file is cut short".to_string() }),
            None => Ok(document),
        }
    }

    fn take<'a>(
        &mut self,
        token: Token<'a>,
        path: &mut Vec<Element<'a>>,
        line: usize,
    ) -> Result<(), String> {
        match token {
            Token::ElementStart { local, .. } => {
                path.push((local.as_str(), 0));
                match path[..] {
                    [("kvtml", _), ("entries", _), ("entry", _)] | [("kvtml", _), ("e", _)] => {
                        self.entries.push(Entry { line, ..Entry::default() });
                    }
                    [("kvtml", _), ("e", _), ("t", _)] => {
                        if let Some(entry) = self.entries.last_mut() {
                            entry.translations += 1;
                            path[2].1 = entry.translations;
                        }
                    }
                    [("kvtml", _), ..] if path.len() <= MAX_DEPTH => {}
                    [("kvtml", _), ..] => return Err(format!("it nests over {MAX_DEPTH} deep")),
                    _ => return Err("it does not start with <kvtml>".to_string()),
                }
            }
            Token::Attribute { local, value, .. } => match (&mut path[..], local.as_str()) {
                ([_], "title") => self.title = unescape(&value),
                ([_, ("e", _), ("o", _)], "l") if self.locale.is_empty() => {
                    self.locale = unescape(&value);
                }
                ([.., (_, id)], "id") => *id = value.trim().parse().unwrap_or(u32::MAX),
                _ => {}
            },
            Token::ElementEnd { end: ElementEnd::Empty, .. } => drop(path.pop()),
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } => {
                let closed = path.pop().filter(|&(open, _)| open == name.as_str());
                closed.ok_or("a closing tag does not match the open element")?;
            }
            Token::Text { text } => self.append(path, &unescape(&text)),
            Token::Cdata { text, .. } => self.append(path, &text),
            _ => {}
        }
        Ok(())
    }

    fn append(&mut self, path: &[Element], text: &str) {
        if let Some(field) = self.field(path) {
            field.push_str(text);
        }
    }

    /// Where the text at a path belongs.
    fn field(&mut self, path: &[Element]) -> Option<&mut String> {
        let entry = self.entries.last_mut();
        match path.get(1..)? {
            [("information", _), ("title", _)] => Some(&mut self.title),
            [("identifiers", _), ("identifier", 0), ("locale", _)] => Some(&mut self.locale),
            [("entries", _), ("entry", _), ("translation", 0), ("text", _)]
            | [("e", _), ("o", _)] => Some(&mut entry?.word),
            [("entries", _), ("entry", _), ("translation", 0), ("comment", _)] => {
                Some(&mut entry?.comment)
            }
            [("entries", _), ("entry", _), ("translation", 1), ("text", _)]
            | [("e", _), ("t", 1)] => Some(&mut entry?.translation),
            _ => None,
        }
    }

    /// Translated files often keep the locale of the English original, so it is checked.
    fn alphabet(&self) -> Option<Alphabet> {
        let (named, any) = (Alphabet::for_language(&self.locale).ok()?, Alphabet::any_script());
        let letters =
            |word, alphabet| tiles(word, alphabet).filter(|tile| tile.is_letter()).count();
        let words = self.entries.iter().map(|entry| &entry.word);
        let is_enough = words.into_iter().all(|word| letters(word, &named) == letters(word, &any));
        is_enough.then_some(named)
    }
}

/// Replaces XML's own entities and character references. Any other `&` stands for itself.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (character, rest) = known.unwrap_or(('&', piece));
        plain.push(character);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "apos" => Some('\''),
        "gt" => Some('>'),
        "lt" => Some('<'),
        "quot" => Some('"'),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    }
}
