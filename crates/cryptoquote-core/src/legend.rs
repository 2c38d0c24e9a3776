use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::{ActionError, Hint};

/// Each is one column wide, unlike any letter, and told from the others in black and white.
const SYMBOLS: &str = "★●■▲◆♠♣♥♪☆○□△◇▼☾✚✿⊕∞≈÷√◐←↑→↓⌂≡∴⌘♯▽⊞◑♫☰⊥§";
/// An alphabet with more letters than there are symbols goes on with the Braille patterns.
const BRAILLE: u32 = 0x2800;

/// What stands on the page for each cipher letter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Notation {
    /// The letter itself.
    #[default]
    Letters,
    /// Its place in the alphabet, from 1.
    Numbers,
    /// A symbol such as `★`.
    Symbols,
}

/// The sign that is shown for each cipher letter, from [`View::legend`](crate::View::legend).
///
/// A number or symbol cipher is a letter cipher seen through a legend. Actions, hints and saves are
/// all in cipher letters, so a frontend needs this only to draw, and to read what a player types.
/// The signs depend on the alphabet alone, and tell nothing of the key.
///
/// ```
/// use cryptoquote_core::{Alphabet, Cryptoquote, Key, Notation, Setup};
///
/// let setup = Setup::new("The cat.".parse()?)?.with_key(Key::caesar(&Alphabet::english(), 0)?)?;
/// let mut game = Cryptoquote::new(setup.with_notation(Notation::Numbers), 0);
/// let legend = game.view().legend();
/// assert_eq!(legend.write(game.view().cipher_text()), "20-8-5 3-1-20.");
/// game.guess(legend.cipher("20").expect("there are 26"), 't')?;
/// assert_eq!(game.view().guessed_text(), "T__ __T.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Legend {
    notation: Notation,
    signs: Vec<(char, String)>,
}

impl Legend {
    pub(crate) fn new(notation: Notation, capitals: &[char]) -> Self {
        let sign = |(place, &cipher): (u32, &char)| {
            let symbol = || SYMBOLS.chars().nth(place as usize).or(char::from_u32(BRAILLE + place));
            let sign = match notation {
                Notation::Letters => cipher.into(),
                Notation::Numbers => (place + 1).to_string(),
                Notation::Symbols => symbol().unwrap_or(cipher).into(),
            };
            (cipher, sign)
        };
        Self { notation, signs: (0..).zip(capitals).map(sign).collect() }
    }

    /// Whether the signs are letters, numbers or symbols.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// Each cipher letter with its sign, in the alphabet's order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (char, &str)> {
        self.signs.iter().map(|(cipher, sign)| (*cipher, sign.as_str()))
    }

    /// The sign of a capital cipher letter.
    pub fn sign(&self, cipher: char) -> Option<&str> {
        self.iter().find(|&(letter, _)| letter == cipher).map(|(_, sign)| sign)
    }

    /// The cipher letter that a sign shows. A number may have zeros before it.
    pub fn cipher(&self, sign: &str) -> Option<char> {
        let sign = sign.trim_start_matches('0');
        self.iter().find(|&(_, listed)| listed == sign).map(|(cipher, _)| cipher)
    }

    /// A cipher text as it is printed, with hyphens between the numbers of a word.
    ///
    /// What could be taken for a sign is set off. A text's own digits or symbols are put in
    /// brackets, and among numbers its own hyphen becomes a dash between spaces.
    pub fn write(&self, cipher_text: &str) -> String {
        let in_numbers = self.notation == Notation::Numbers;
        let looks_like_a_sign = |character: char| match self.notation {
            Notation::Letters => false,
            Notation::Numbers => character.is_numeric(),
            Notation::Symbols => self.iter().any(|(_, sign)| sign.starts_with(character)),
        };
        let characters: Vec<char> = cipher_text.chars().collect();
        let mut text = String::new();
        for (index, &character) in characters.iter().enumerate() {
            let before = index.checked_sub(1).map(|index| characters[index]);
            let after = characters.get(index + 1).copied();
            if let Some(sign) = self.sign(character) {
                text.extend(
                    before.and_then(|it| self.sign(it)).filter(|_| in_numbers).map(|_| '-'),
                );
                text.push_str(sign);
            } else if looks_like_a_sign(character) {
                text.extend((!before.is_some_and(looks_like_a_sign)).then_some('['));
                text.push(character);
                text.extend((!after.is_some_and(looks_like_a_sign)).then_some(']'));
            } else if in_numbers && character == '-' {
                let is_tight = |it: char| !it.is_whitespace() && it != '-';
                text.extend(before.is_some_and(is_tight).then_some(' '));
                text.push('–');
                text.extend(after.is_some_and(is_tight).then_some(' '));
            } else {
                text.push(character);
            }
        }
        text
    }

    /// A hint as a sentence, with signs for its cipher letters.
    pub fn explain(&self, hint: &Hint) -> String {
        core::fmt::from_fn(|f| hint.explain(f, &self.write(&hint.topic()))).to_string()
    }

    /// Why an action was refused, with a sign for its cipher letter.
    pub fn explain_refusal(&self, error: &ActionError) -> String {
        let message = error.to_string();
        match error.cipher().and_then(|cipher| Some((cipher, self.sign(cipher)?))) {
            Some((cipher, sign)) => message.replacen(cipher, sign, 1),
            None => message,
        }
    }
}
