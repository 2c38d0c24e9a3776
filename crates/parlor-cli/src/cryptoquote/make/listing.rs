//! A puzzle on standard output.

use std::collections::BTreeMap;

use cryptoquote_core::{Attribution, Difficulty, Form, KeyKind, Notation, SheetEntry, View};
use serde::Serialize;

#[derive(Serialize)]
struct Puzzle<'a> {
    puzzle: usize,
    line: usize,
    cipher_text: String,
    form: Form,
    given: BTreeMap<String, char>,
    rating: u32,
    difficulty: Difficulty,
    answer: &'a str,
    author: Option<&'a str>,
    source: Option<&'a str>,
    key: String,
    second_reading: Option<Other<'a>>,
    key_kind: KeyKind,
    keyword: Option<String>,
    multiplier: Option<u32>,
    shift: Option<u32>,
    notation: Notation,
    legend: Option<BTreeMap<char, String>>,
    attribution: Attribution,
    language: Option<&'a str>,
    hint: Option<&'a str>,
    points: Option<u32>,
}

#[derive(Serialize)]
struct Other<'a> {
    text: &'a str,
    give: &'a str,
}

pub fn json(number: usize, entry: &SheetEntry) -> impl Serialize {
    let (game, recipe, view) = (entry.game(), entry.recipe(), entry.game().view());
    let (quotation, legend) = (game.quotation(), view.legend());
    let signs = legend.iter().map(|(cipher, sign)| (cipher, sign.into()));
    Puzzle {
        puzzle: number,
        line: entry.line(),
        cipher_text: legend.write(view.cipher_text()),
        form: view.form(),
        given: given(&view).into_iter().collect(),
        rating: entry.rating().score(),
        difficulty: entry.rating().difficulty(),
        answer: quotation.text(),
        author: quotation.author(),
        source: quotation.source(),
        key: game.key().to_string(),
        second_reading: entry.second_reading().map(|it| Other { text: &it.text, give: &it.give }),
        key_kind: recipe.kind(),
        keyword: entry.keyword(),
        multiplier: recipe.multiplier(),
        shift: recipe.shift(),
        notation: recipe.notation(),
        legend: (recipe.notation() != Notation::Letters).then(|| signs.collect()),
        attribution: recipe.attribution(),
        language: entry.setup().alphabet().language(),
        hint: recipe.hint(),
        points: recipe.points(),
    }
}

/// The cipher text is not wrapped, so that it can be pasted anywhere.
pub fn text(number: usize, entry: &SheetEntry, with_answer: bool) -> String {
    let (view, gap) = (entry.game().view(), if number == 1 { "" } else { "\n" });
    let heading = format!("{gap}Puzzle {number}: {}", entry.caption());
    let mut lines = vec![heading, view.legend().write(view.cipher_text())];
    lines.extend(view.author().map(|author| format!("Author: {author}")));
    // In the form that `solve --known` takes.
    let given: Vec<_> =
        given(&view).iter().map(|(sign, plain)| format!("{sign}={plain}")).collect();
    lines.extend((!given.is_empty()).then(|| format!("Given: {}", given.join(","))));
    lines.extend(entry.recipe().hint().map(|hint| format!("Hint: {hint}")));
    if with_answer {
        let credit = entry.credit().map(|credit| format!(" -- {credit}")).unwrap_or_default();
        let built = entry.key_description().map(|how| format!(" ({how})")).unwrap_or_default();
        lines.push(format!("Answer: {}{credit}", entry.game().quotation().text()));
        lines.push(format!("Key: {}{built}", entry.printed_key()));
    }
    lines.join("\n")
}

/// The given letters, each with the sign that stands for it.
fn given(view: &View) -> Vec<(String, char)> {
    let (legend, letters) = (view.legend(), view.letters().iter());
    letters.filter_map(|it| Some((legend.sign(it.cipher)?.into(), it.guess?))).collect()
}
