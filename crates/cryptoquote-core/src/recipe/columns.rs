//! The columns of a table in which each row says what kind of puzzle it is.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_text::Alphabet;

use super::{Recipe, RecipeError};
use crate::language::code_of;
use crate::{Form, KeyKind, Notation, Quotation};

/// The names that each column may have.
#[rustfmt::skip]
pub(crate) const HEADINGS: [&[&str]; 10] = [
    &["key kind", "key type", "kind of key", "alphabet"],
    &["cipher", "cipher type", "cipher kind", "puzzle type"],
    &["kind", "type"],
    &["form", "format", "notation"],
    &["key"],
    &["keyword", "schlüsselwort", "palabra clave"],
    &["shift", "offset"],
    &["language", "lang", "sprache", "idioma"],
    &["hint", "clue", "hinweis", "pista"],
    &["points", "pts", "punkte", "puntos"],
];

const TYPE: usize = 2;
const FORM: usize = 3;
const KEY: usize = 4;
const KEYWORD: usize = 5;

/// What people write in a cell that does not apply.
const BLANKS: [&str; 5] = ["-", "--", "–", "—", "n/a"];

/// A row's cells, in the order of [`HEADINGS`].
pub(crate) type Cells<'a> = [&'a str; HEADINGS.len()];

/// Each row's recipe.
///
/// A collection of quotations may have a `Type` of "humour" or a `Key` that numbers its rows. So
/// such a column counts only if it names a kind of puzzle (`Type`, in half the rows that fill it), and
/// `Key` also where the other columns name one. With no kind anywhere, `Keywords` that are lists are tags.
pub(crate) fn recipes(rows: &[Cells]) -> Vec<Result<Recipe, RecipeError>> {
    let filled =
        |column: usize| rows.iter().map(move |row| row[column]).filter(|it| !it.is_empty());
    let names_a_kind = |column: usize| {
        let kinds = filled(column).filter(|cell| is_description(cell)).count();
        kinds > 0 && (column != TYPE || 2 * kinds >= filled(column).count())
    };
    let has_kinds = (0..=KEY).any(names_a_kind);
    let is_foreign = |&column: &usize| match column {
        KEY => !has_kinds,
        KEYWORD => !has_kinds && filled(column).any(|cell| cell.contains([',', ';', '|'])),
        _ => !names_a_kind(column),
    };
    let foreign: Vec<usize> = [TYPE, FORM, KEY, KEYWORD].into_iter().filter(is_foreign).collect();
    let own_cells = |mut row: Cells<'_>| {
        foreign.iter().for_each(|&column| row[column] = "");
        recipe(row)
    };
    rows.iter().copied().map(own_cells).collect()
}

fn recipe(row: Cells) -> Result<Recipe, RecipeError> {
    let is_blank = |cell: &str| BLANKS.iter().any(|blank| cell.eq_ignore_ascii_case(blank));
    let row = row.map(|cell| if is_blank(cell) { "" } else { cell });
    let [descriptions @ .., key, keyword, shift, language, hint, points] = row;
    if [key, keyword, hint].iter().any(|it| it.chars().count() > Quotation::MAX_CREDIT_LENGTH) {
        return Err(RecipeError::TooLong);
    }
    let mut recipe = Recipe::new().with_hint(hint);
    for cell in descriptions {
        recipe.describe(cell)?;
    }
    if is_description(key) { recipe.describe(key) } else { recipe.take_key(key) }?;
    recipe.take_key(keyword)?;
    if !shift.is_empty() {
        set(&mut recipe.shift, number("shift", shift)?, shift)?;
    }
    if !language.is_empty() {
        // A xenocrypt is in Spanish only where its row names no other language.
        recipe.alphabet = Some(alphabet(language.trim_end_matches('.'))?);
    }
    if !points.is_empty() {
        let bare = points.trim_end_matches(|c: char| c.is_alphabetic() || ". ".contains(c));
        recipe.points = Some(number("points", bare).or_else(|_| number("points", points))?);
    }
    Ok(recipe)
}

fn is_description(cell: &str) -> bool {
    let mut recipe = Recipe::new();
    recipe.describe(cell).is_ok() && recipe != Recipe::new()
}

impl Recipe {
    /// Reads words such as `K2 Patristocrat`. What follows a kind of key and is no such word is the
    /// key itself, as in `Caesar 3` and `K1 meadow`.
    fn describe(&mut self, cell: &str) -> Result<(), RecipeError> {
        let is_gap = |c: char| c.is_whitespace() || ",;:/().".contains(c);
        let cell_words = cell.replace("o spaces", "o-spaces");
        let (mut rest, mut names_its_key) = (cell_words.trim_start_matches(is_gap), false);
        while !rest.is_empty() {
            let (word, after) = rest.split_once(is_gap).unwrap_or((rest, ""));
            let word = word.to_lowercase().replace('-', "");
            if let Some(kind) = key_kind(&word) {
                set(&mut self.kind, kind, cell)?;
                names_its_key = true;
            } else if !self.take_word(&word, cell)? {
                if !names_its_key {
                    return Err(RecipeError::UnknownKind { text: cell.into() });
                }
                // A keyword may be any words, but numbers end at the last digit.
                let is_numeric = self.kind.is_some_and(KeyKind::is_arithmetic);
                let last_digit = rest.rfind(|c: char| c.is_ascii_digit()).filter(|_| is_numeric);
                let (key, after) = rest.split_at(last_digit.map_or(rest.len(), |at| at + 1));
                self.take_key(key.trim_end_matches(is_gap))?;
                return self.describe(after);
            }
            rest = after.trim_start_matches(is_gap);
        }
        Ok(())
    }

    /// Whether it knows the word.
    fn take_word(&mut self, word: &str, cell: &str) -> Result<bool, RecipeError> {
        match word.trim_end_matches('s') {
            "aristocrat" | "aristo" => set(&mut self.form, Form::Aristocrat, cell),
            "patristocrat" | "patristo" | "nospace" => {
                set(&mut self.form, Form::Patristocrat, cell)
            }
            "letter" => set(&mut self.notation, Notation::Letters, cell),
            "number" | "numeric" => set(&mut self.notation, Notation::Numbers, cell),
            "symbol" => set(&mut self.notation, Notation::Symbols, cell),
            "xenocrypt" => set(&mut self.alphabet, alphabet("es")?, cell),
            "" | "cipher" | "cryptogram" | "cryptoquote" | "key" | "alphabet" | "shift" => Ok(()),
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    /// Reads a keyword, a shift, or an affine key's multiplier and shift.
    fn take_key(&mut self, cell: &str) -> Result<(), RecipeError> {
        let numbers: Result<Vec<u32>, _> = (cell.split(|c: char| !c.is_ascii_digit()))
            .filter(|digits| !digits.is_empty())
            .map(str::parse)
            .collect();
        match (self.kind, numbers.as_deref()) {
            _ if cell.is_empty() => Ok(()),
            (Some(KeyKind::Caesar), _) => set(&mut self.shift, number("shift", cell)?, cell),
            (Some(KeyKind::Affine), Ok(&[multiplier, shift])) if !cell.contains('-') => {
                set(&mut self.multiplier, multiplier, cell)?;
                set(&mut self.shift, shift, cell)
            }
            (Some(KeyKind::Affine), _) => {
                set(&mut self.multiplier, number("multiplier", cell)?, cell)
            }
            _ => set(&mut self.keyword, super::one_line(cell), cell),
        }
    }
}

fn key_kind(word: &str) -> Option<KeyKind> {
    Some(match word {
        "random" => KeyKind::Random,
        "caesar" | "ceasar" | "césar" | "cäsar" => KeyKind::Caesar,
        "atbash" => KeyKind::Atbash,
        "affine" => KeyKind::Affine,
        "k1" => KeyKind::K1,
        "k2" => KeyKind::K2,
        "k3" => KeyKind::K3,
        "k4" => KeyKind::K4,
        _ => return None,
    })
}

fn alphabet(language: &str) -> Result<Alphabet, RecipeError> {
    Ok(Alphabet::for_language(code_of(language).unwrap_or(language))?)
}

/// A spreadsheet may write 3 as `3.0`, and 1000 as `1,000`.
fn number(what: &'static str, cell: &str) -> Result<u32, RecipeError> {
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell);
    let digits = match whole.split_once([',', ' ']) {
        Some((thousands, rest)) if rest.len() == 3 => [thousands, rest].concat(),
        _ => whole.into(),
    };
    digits.parse().map_err(|_| RecipeError::NotANumber { what, text: String::from(cell) })
}

fn set<T: PartialEq>(field: &mut Option<T>, value: T, cell: &str) -> Result<(), RecipeError> {
    if field.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(RecipeError::Contradiction { text: cell.into() });
    }
    *field = Some(value);
    Ok(())
}
