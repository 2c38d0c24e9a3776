use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use parlor_text::Alphabet;

use super::keyed::Row;
use super::keyword::{self, SharedAlphabet};
use super::{Affine, Shapes};
use crate::KeyKind;
use crate::solver::guesses::Guesses;
use crate::solver::model::{BIT, Tables};

/// A structure is named if chance would give it less often than this: about once in a thousand.
const EVIDENT: i32 = 10 * BIT;
/// The dearest word that is tried as the keyword of a key that shows no rising run.
const USUAL_KEYWORD: i32 = 24 * BIT;
/// A K3's keyword is sought letter by letter only if the text has this many more different letters.
const SPARE_LETTERS: usize = 8;

/// The structure of a reading's key, from [`Solver::key_shape`](crate::Solver::key_shape).
///
/// It prints as `Caesar, shift 3`, `Atbash`, `affine, a=5, b=8` or `K2, keyword MEADOW`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyShape {
    kind: KeyKind,
    affine: Option<(u32, u32)>,
    keywords: Vec<String>,
}

impl KeyShape {
    /// Caesar, Atbash, affine, K1, K2 or K3.
    pub fn kind(&self) -> KeyKind {
        self.kind
    }

    /// For a Caesar, Atbash or affine key, the `a` and `b` by which the plain letter at place `x`,
    /// counted from 0, becomes the one at `a * x + b`.
    pub fn multiplier_and_shift(&self) -> Option<(u32, u32)> {
        self.affine
    }

    /// For a K1, K2 or K3, up to three words in capitals that give the key, the likeliest first.
    ///
    /// If the model lists none, there is one entry: the keyword's different letters, with `?` for
    /// each that the text does not show.
    pub fn keywords(&self) -> &[String] {
        &self.keywords
    }
}

impl Shapes {
    pub fn name(
        &self,
        guesses: &Guesses,
        tables: &Tables,
        alphabet: &Alphabet,
    ) -> Option<KeyShape> {
        let most = self.chance(guesses) - EVIDENT;
        if let Some(key) = Affine::fitting(guesses, self).filter(|key| key.cost() <= most) {
            let affine = Some((key.multiplier, key.shift));
            return Some(KeyShape { kind: key.kind(), affine, keywords: Vec::new() });
        }
        let capital = |letter: u8| alphabet.upper(alphabet.letters()[usize::from(letter)]);
        let keyed = |kind, keywords| KeyShape { kind, affine: None, keywords };
        let spelled = |kind, letters: Vec<Option<u8>>| {
            keyed(kind, Vec::from([letters.iter().map(|it| it.map_or('?', capital)).collect()]))
        };
        let listed = |kind, dearest: i32| {
            let dearest = dearest.min(most - self.arrangements(self.letters.into(), 1));
            let words = keyword::listed(tables, kind, guesses, dearest);
            let words = words.iter().map(|word| word.iter().map(|&it| capital(it)).collect());
            Some(keyed(kind, words.collect())).filter(|shape| !shape.keywords.is_empty())
        };

        let rows = Row::both(guesses, self.letters);
        let runs = [KeyKind::K1, KeyKind::K2].into_iter().zip(&rows);
        let likeliest = runs
            .filter_map(|(kind, row)| Some((kind, row, row.keyword(self)?)))
            .min_by_key(|(.., span)| span.cost);
        let likeliest = likeliest.filter(|(.., span)| span.cost < most + EVIDENT);
        // A K3's rows rise for long stretches too, so any listed word comes before a spelling.
        let a_word = likeliest.as_ref().and_then(|&(kind, ..)| listed(kind, i32::MAX));
        let unlisted = || {
            let (kind, row, span) = likeliest.filter(|(.., span)| span.cost <= most)?;
            Some(spelled(kind, (0..span.length).map(|place| row.get(span.start + place)).collect()))
        };
        a_word.or_else(|| listed(KeyKind::K3, USUAL_KEYWORD)).or_else(unlisted).or_else(|| {
            let longest = (guesses.taken().len() as usize).checked_sub(SPARE_LETTERS)?;
            Some(spelled(KeyKind::K3, SharedAlphabet::keyword(guesses, self.letters, longest)?))
        })
    }
}

impl fmt::Display for KeyShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        match (self.kind, self.affine) {
            (KeyKind::Caesar, Some((_, shift))) => write!(f, ", shift {shift}"),
            (KeyKind::Atbash, _) => Ok(()),
            (_, Some((multiplier, shift))) => write!(f, ", a={multiplier}, b={shift}"),
            (_, None) => write!(f, ", keyword {}", self.keywords.join(" or ")),
        }
    }
}
