//! Whether a solver who has read the text can name its keyword.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::Concern;
use crate::letters::{capitals, is_letter, spell};
use crate::{Key, KeyKind, Model, Recipe};

/// How many other keywords are named.
const OTHERS: usize = 3;

/// The keywords that a text with these plain `letters` does not let a solver recover.
///
/// Solving shows only the pairs of letters that the text has. A word can be guessed with a quarter
/// of its letters missing. With no straight alphabet to line them up under, a K3's or a K4's pairs
/// must also be chained together, which takes two thirds of them.
pub(super) fn hidden(recipe: &Recipe, key: &Key, letters: &BTreeSet<char>) -> Vec<Concern> {
    let (kind, size) = (recipe.kind(), key.alphabet().letters().len());
    let Ok([plain, cipher]) = recipe.keywords() else { return Vec::new() };
    // The last pair is whatever is left over.
    if letters.len() + 1 >= size {
        return Vec::new();
    }
    let is_unchained = plain.is_some() && cipher.is_some() && 3 * letters.len() < 2 * size;
    let is_shared = kind == KeyKind::K3;
    let sides = [(plain, true, is_shared), (cipher.filter(|_| !is_shared), false, true)];
    let concern = |(keyword, as_plain, as_cipher): (Option<&str>, bool, bool)| {
        let keyword = spell(key.alphabet(), keyword?);
        let is_seen = |letter| {
            as_plain && letters.contains(&letter)
                || as_cipher && key.plain_letter(letter).is_some_and(|it| letters.contains(&it))
        };
        let shown: Vec<char> =
            different(&keyword).map(|letter| if is_seen(letter) { letter } else { '_' }).collect();
        let missing = shown.iter().filter(|&&it| it == '_').count();
        (is_unchained || 4 * missing > shown.len())
            .then(|| Concern::HiddenKeyword { keyword, shown: shown.into_iter().collect() })
    };
    sides.into_iter().filter_map(concern).collect()
}

/// The other keywords that make the same keyed alphabet, or a turn of it, and so the same keys.
///
/// With a model these are its words, such as FEET for FETE. Without one, all that is known is
/// whether the keyword's end leaves no trace, as that of CRAB does.
pub(super) fn others(keyword: &str, alphabet: &Alphabet, model: Option<&Model>) -> Option<Concern> {
    let (keyword, capitals) = (spell(alphabet, keyword), capitals(alphabet));
    let place = |letter| capitals.iter().position(|&it| it == letter).map(|place| place as u8);
    let whole: Vec<u8> = keyword.chars().filter_map(place).collect();
    let row: Vec<u8> = keyed(&whole, capitals.len()).collect();
    let mut is_alike = |word: &[u8]| {
        let start = row.iter().position(|letter| Some(letter) == word.first()).unwrap_or(0);
        let turned = row[start..].iter().chain(&row[..start]).copied();
        word != whole && keyed(word, capitals.len()).eq(turned)
    };
    let own = &row[..different(&keyword).count()];
    let words = match model {
        Some(model) => model.likely_words(&mut is_alike),
        None => (1..own.len()).map(|end| &own[..end]).filter(|it| is_alike(it)).take(1).collect(),
    };
    let spelled = |word: &[u8]| word.iter().map(|&place| capitals[usize::from(place)]).collect();
    let others: Vec<String> = words.into_iter().take(OTHERS).map(spelled).collect();
    (!others.is_empty()).then_some(Concern::OtherKeywords { keyword, others })
}

/// A keyed alphabet as places, made lazily, as most words differ from another at once.
fn keyed(word: &[u8], size: usize) -> impl Iterator<Item = u8> {
    let mut seen = 0u128;
    word.iter().copied().chain(0..size as u8).filter(move |place| {
        let before = seen;
        seen |= 1 << place;
        seen != before
    })
}

fn different(keyword: &str) -> impl Iterator<Item = char> {
    let mut seen = BTreeSet::new();
    keyword.chars().filter(move |&letter| is_letter(letter) && seen.insert(letter))
}
