use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Concern, keyword};
use crate::givens::helpful_letters;
use crate::language::english_name;
use crate::letters::spell;
use crate::{
    Attribution, Cryptoquote, Form, Key, KeyKind, Notation, Rating, Recipe, SecondReading, Setup,
};

/// A puzzle of a [`Sheet`](crate::Sheet). It holds the answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SheetEntry {
    pub(super) line: usize,
    pub(super) recipe: Recipe,
    pub(super) setup: Setup,
    pub(super) game: Cryptoquote,
    pub(super) rating: Rating,
    pub(super) second_reading: Option<SecondReading>,
}

impl SheetEntry {
    /// The line of the file that it comes from.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The recipe that it follows, with the shift and the multiplier that its key has.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Its set-up, which names the key and the given letters, and so gives it with any seed.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The puzzle, not yet played.
    pub fn game(&self) -> &Cryptoquote {
        &self.game
    }

    /// How hard it is for a solver who is told its kind of key.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// Another good reading, unless there is none or it was settled.
    pub fn second_reading(&self) -> Option<&SecondReading> {
        self.second_reading.as_ref()
    }

    /// The keyword in capitals, or a K4's two as `PLAIN,CIPHER`.
    pub fn keyword(&self) -> Option<String> {
        let words = self.recipe.keywords().into_iter().flatten().flatten();
        let words = words.take(self.recipe.kind().keywords());
        let words: Vec<_> = words.map(|word| spell(self.setup.alphabet(), word)).collect();
        (!words.is_empty()).then(|| words.join(","))
    }

    // The next four are English wording that the worksheet and the `parlor` command share.

    /// The author and the work, if the quotation names either.
    #[doc(hidden)]
    pub fn credit(&self) -> Option<String> {
        let quotation = self.game.quotation();
        let names: Vec<_> = quotation.author().into_iter().chain(quotation.source()).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// What a solver is told besides the text, such as `hard (48), no word breaks, K2, 250 points`.
    #[doc(hidden)]
    pub fn caption(&self) -> String {
        let kind = Some(self.recipe.kind()).filter(|&kind| kind != KeyKind::Random);
        let language = self.setup.alphabet().language().filter(|&code| code != "en");
        let points = self.recipe.points();
        let parts = [
            Some(self.rating.to_string()),
            (self.setup.form() == Form::Patristocrat).then(|| "no word breaks".into()),
            kind.map(|kind| kind.to_string()),
            language.and_then(english_name).map(|name| format!("in {name}")),
            self.ends_with_its_author().then(|| "ends with its author".into()),
            points.map(|it| format!("{it} point{}", if it == 1 { "" } else { "s" })),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The signs for the alphabet's letters in order, as the puzzle prints them.
    #[doc(hidden)]
    pub fn printed_key(&self) -> String {
        self.game.view().legend().write(&self.game.key().to_string())
    }

    /// How the key is built, such as `K2, keyword MEADOW, shift 5`. A random key has no such line.
    #[doc(hidden)]
    pub fn key_description(&self) -> Option<String> {
        let (kind, shift) = (self.recipe.kind(), self.recipe.shift());
        let shifted = shift.map(|shift| format!(", shift {shift}")).unwrap_or_default();
        match kind {
            KeyKind::Random => None,
            KeyKind::Atbash => Some(kind.to_string()),
            KeyKind::Caesar => Some(format!("{kind}{shifted}")),
            KeyKind::Affine => {
                Some(format!("{kind}, a={}, b={}", self.recipe.multiplier()?, shift?))
            }
            KeyKind::K1 | KeyKind::K2 | KeyKind::K3 | KeyKind::K4 => {
                Some(format!("{kind}, keyword {}{shifted}", self.keyword()?))
            }
        }
    }

    /// Letters to give a solver who is stuck, each a cipher letter and a plain one, the first to
    /// give first. After one that helps come any that settle a second reading. One is never given.
    pub fn letter_hints(&self) -> Vec<(char, char)> {
        let mut letters: Vec<char> = helpful_letters(&self.setup, self.game.seed()).collect();
        let most = letters.len();
        for settling in self.second_reading.iter().flat_map(|other| other.give.chars().rev()) {
            if letters.first().is_some_and(|&first| first != settling) {
                letters.retain(|&letter| letter != settling);
                letters.insert(1, settling);
            }
        }
        let pair = |plain| Some((self.game.key().cipher_letter(plain)?, plain));
        letters.into_iter().take(most).filter_map(pair).collect()
    }

    pub(super) fn ends_with_its_author(&self) -> bool {
        self.setup.attribution() == Attribution::Enciphered
            && self.game.quotation().author().is_some()
    }

    pub(super) fn concerns(&self) -> Vec<Concern> {
        let (puzzle, kind) = (&self.game.puzzle, self.recipe.kind());
        let drops_digits =
            puzzle.form == Form::Patristocrat && puzzle.plain_text.contains(char::is_numeric);
        let is_unenciphered = puzzle.notation == Notation::Letters
            && Key::identity(puzzle.key.alphabet()).as_ref() == Ok(&puzzle.key);
        (self.recipe.unused_parts().map(|part| Concern::Unused { part, kind }))
            .chain(is_unenciphered.then_some(Concern::Unenciphered))
            .chain(drops_digits.then_some(Concern::DigitsDropped))
            .chain(keyword::hidden(&self.recipe, &puzzle.key, self.setup.letters()))
            .chain(self.second_reading.clone().map(Concern::SecondReading))
            .collect()
    }
}
