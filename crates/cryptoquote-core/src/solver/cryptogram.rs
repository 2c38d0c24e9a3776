//! A cipher text, split into its letters and the characters that the cipher leaves alone.

mod credit;
#[cfg(feature = "printed")]
mod spacing;

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::{Alphabet, is_mark, tidy};

use super::guesses::Guesses;
use super::model::APOSTROPHE;
use super::wording::{Gap, Wording};
use crate::letters::is_apostrophe;

#[derive(Debug, Clone, Copy)]
enum Piece {
    Letter { letter: u8, is_capital: bool },
    Other(char),
}

#[derive(Debug)]
pub struct Cryptogram(Vec<Piece>);

impl Cryptogram {
    pub fn new(text: &str, alphabet: &Alphabet) -> Self {
        let mut pieces = Vec::new();
        for line in text.trim().lines().flat_map(|line| line.split('\r')) {
            for character in tidy(line).chars() {
                let folded = alphabet.fold(character);
                let is_capital = alphabet.lower(character) != character;
                let letters = folded.iter().filter_map(|&letter| alphabet.index_of(letter));
                pieces
                    .extend(letters.map(|index| Piece::Letter { letter: index as u8, is_capital }));
                if folded.is_empty() && !is_mark(character) {
                    pieces.push(Piece::Other(character));
                }
            }
            pieces.push(Piece::Other('\n'));
        }
        pieces.pop();
        Self(pieces)
    }

    pub fn letters(&self) -> impl Iterator<Item = u8> {
        self.0.iter().filter_map(|piece| match *piece {
            Piece::Letter { letter, .. } => Some(letter),
            Piece::Other(_) => None,
        })
    }

    pub fn wording(&self) -> Wording {
        let mut wording = Wording::default();
        let (mut gap, mut word) = (Gap::Stop, Vec::new());
        for (place, &piece) in self.0.iter().enumerate() {
            let joins_letters =
                !word.is_empty() && matches!(self.0.get(place + 1), Some(Piece::Letter { .. }));
            match piece {
                Piece::Letter { letter, .. } => word.push(letter),
                Piece::Other(mark) if joins_letters && is_apostrophe(mark) => word.push(APOSTROPHE),
                Piece::Other(mark) => {
                    if !word.is_empty() {
                        wording.push(gap, &word);
                        word.clear();
                        gap = Gap::Space;
                    }
                    gap = gap.max(match mark {
                        '.' | '!' | '?' | '…' | ';' => Gap::Stop,
                        ' ' | '\n' => Gap::Space,
                        '-' if joins_letters => Gap::Space,
                        _ if is_apostrophe(mark) => Gap::Unmarked,
                        _ => Gap::Pause,
                    });
                }
            }
        }
        if !word.is_empty() {
            wording.push(gap, &word);
        }
        wording
    }

    /// The same text with its white space replaced by the breaks of `wording`.
    pub fn respaced(&self, wording: &Wording) -> Self {
        let words = wording.tokens.iter().map(|token| &wording.words[token.word as usize]);
        let mut ends_word = words.flat_map(|word| {
            let letters = word.iter().filter(|&&symbol| symbol != APOSTROPHE).count();
            (1..=letters).map(move |place| place == letters)
        });
        let (mut pieces, mut is_space_due) = (Vec::new(), false);
        for &piece in &self.0 {
            let (starts_word, is_due_after) = match piece {
                Piece::Letter { .. } => (true, ends_word.next() == Some(true)),
                Piece::Other(mark) if mark.is_whitespace() => continue,
                Piece::Other('(' | '[' | '“' | '«' | '¿' | '¡') => (true, false),
                Piece::Other(mark) if mark.is_numeric() => {
                    (matches!(pieces.last(), Some(Piece::Letter { .. })), true)
                }
                Piece::Other(_) => (false, is_space_due),
            };
            pieces.extend((starts_word && is_space_due).then_some(Piece::Other(' ')));
            pieces.push(piece);
            is_space_due = is_due_after;
        }
        Self(pieces)
    }

    /// The plain text under guesses that cover every letter.
    pub fn read(&self, guesses: &Guesses, alphabet: &Alphabet) -> String {
        let read = |&piece| match piece {
            Piece::Letter { letter, is_capital } => {
                let plain = guesses.get(letter).map_or('_', |i| alphabet.letters()[usize::from(i)]);
                if is_capital { alphabet.upper(plain) } else { plain }
            }
            Piece::Other(character) => character,
        };
        self.0.iter().map(read).collect()
    }
}
