//! Puzzles that are seen together: a worksheet, a test or a book.

use std::collections::BTreeMap;

use cryptoquote_core::{self as core, Book, Concern, Setter, SheetEntry};
use parlor_js_shared::{Fault, Result, Text, read, seed_or_random, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::SecondReading;
use crate::model::InnerModel;
use crate::names::{Attribution, Form, KeyKind, Notation};
use crate::quotations::{InnerQuotations, Quotation};
use crate::recipe::{Key, PuzzleOptions};
use crate::view::Rating;

/// As for the command. A page takes some fifty bytes a letter, and a module has 4 GiB.
const MAX_PUZZLES: usize = 10_000;
const MAX_CHARACTERS: usize = 2_000_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ tell(done: number, total: number): void }")]
    pub type Listener;

    #[wasm_bindgen(method, catch)]
    fn tell(this: &Listener, done: usize, total: usize) -> Result<(), JsValue>;
}

/// A puzzle of a sheet, with its answer.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetPuzzle {
    /// The line of the file that it comes from.
    line: usize,
    printed_text: String,
    /// The plain letter of each sign that is given away.
    #[tsify(type = "Record<string, string>")]
    given: BTreeMap<String, String>,
    form: Form,
    notation: Notation,
    attribution: Attribution,
    language: Option<String>,
    /// The row's own hint.
    hint: Option<String>,
    points: Option<u32>,
    /// How hard it is for a solver who is told its kind of key.
    rating: Rating,
    #[tsify(type = "Required<Quotation>")]
    quotation: Quotation,
    key: SheetKey,
    /// Null if there is none, if it was settled, or without a model of its language.
    second_reading: Option<SecondReading>,
}

/// A puzzle's key, and what it is built from. A game takes it as its `key`.
#[derive(Debug, Serialize, Tsify)]
pub struct SheetKey {
    #[serde(rename = "type")]
    kind: KeyKind,
    /// The cipher letters for the alphabet's letters, in order.
    letters: String,
    keyword: Option<String>,
    multiplier: Option<u32>,
    shift: Option<u32>,
}

/// What a setter should know before printing.
#[derive(Debug, Serialize, Tsify)]
pub struct SheetWarning {
    #[serde(rename = "type")]
    kind: SheetConcern,
    line: usize,
    /// The place in `puzzles`, if it is about one puzzle.
    index: Option<usize>,
    /// It names the line, and the puzzle by its printed number.
    message: String,
}

/// A quotation that is `repeated` or `skipped` is left out.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SheetConcern {
    Repeated,
    Skipped,
    SecondReading,
    DigitsDropped,
    Unenciphered,
    UnusedColumn,
    HiddenKeyword,
    OtherKeywords,
    SharedKeys,
    Other,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SheetContents {
    puzzles: Vec<SheetPuzzle>,
    warnings: Vec<SheetWarning>,
}

/// How to lay a book out.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BookOptions {
    /// "Cryptoquotes" by default.
    #[tsify(optional)]
    title: Option<String>,
    /// "6x9" inches by default.
    #[tsify(optional)]
    page_size: Option<PageSize>,
    /// The margin at the spine in millimetres: up to 40, and 20 by default.
    #[tsify(optional)]
    inner_margin: Option<u32>,
    /// Sets everything in 16 points or more.
    #[tsify(optional)]
    large_print: Option<bool>,
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PageSize {
    #[serde(rename = "6x9")]
    SixByNine,
    Letter,
    A4,
}

/// It owns all that it reads, so that a listener is free to use the package.
#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerSetter {
    setter: Setter,
    quotations: core::Quotations,
    seed: u64,
}

#[wasm_bindgen]
impl InnerSetter {
    pub fn of(from: &InnerQuotations, options: Ts<PuzzleOptions>, settle: bool) -> Result<Self> {
        let options = read("options", &options)?;
        if let Some(Key::Letters { .. }) = options.key {
            return Err(Fault::argument("options.key", "each puzzle needs a key of its own"));
        }
        let characters: usize = from.list.iter().map(|it| it.text().chars().count()).sum();
        if from.list.count() > MAX_PUZZLES || characters > MAX_CHARACTERS {
            let limits = format!("{MAX_PUZZLES} quotations and {MAX_CHARACTERS} characters");
            return Err(Fault::new("listTooLarge", format_args!("a sheet takes at most {limits}")));
        }
        Ok(Self {
            setter: Setter::new(options.recipe(from.alphabet.as_ref())?).with_settling(settle),
            quotations: from.list.clone(),
            seed: seed_or_random(options.seed),
        })
    }

    #[wasm_bindgen(js_name = withModel)]
    pub fn with_model(self, model: &InnerModel) -> Self {
        Self { setter: self.setter.with_model(model.0.clone()), ..self }
    }

    pub fn finish(self, by_difficulty: bool, listener: &Listener) -> Result<InnerSheet, JsValue> {
        let mut draft = self.setter.draft(&self.quotations, self.seed);
        let jobs = draft.jobs();
        let total = jobs.len();
        for (done, job) in (1..).zip(jobs) {
            job();
            listener.tell(done, total)?;
        }
        let sheet = draft.finish();
        if let (0, Some(first)) = (total, sheet.warnings().first()) {
            return Err(Fault::new("noPuzzles", first).with("line", first.line).into());
        }
        Ok(InnerSheet(if by_difficulty { sheet.by_difficulty() } else { sheet }))
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerSheet(core::Sheet);

#[wasm_bindgen]
impl InnerSheet {
    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    pub fn contents(&self) -> Ts<SheetContents> {
        write(&SheetContents {
            puzzles: self.0.entries().iter().map(SheetPuzzle::from).collect(),
            warnings: self.0.warnings().iter().map(SheetWarning::from).collect(),
        })
    }

    pub fn worksheet(&self, title: &Text) -> Result<String> {
        Ok(self.0.worksheet(&checked(title.read("options.title")?)?))
    }

    pub fn book(&self, options: Ts<BookOptions>) -> Result<String> {
        let BookOptions { title, page_size, inner_margin, large_print } =
            read("options", &options)?;
        let margin = inner_margin.unwrap_or(Book::DEFAULT_INNER_MARGIN);
        if margin > Book::MAX_INNER_MARGIN {
            let reason = format_args!("it must be at most {}", Book::MAX_INNER_MARGIN);
            return Err(Fault::argument("options.innerMargin", reason));
        }
        let page_size = match page_size {
            None | Some(PageSize::SixByNine) => core::PageSize::SixByNine,
            Some(PageSize::Letter) => core::PageSize::Letter,
            Some(PageSize::A4) => core::PageSize::A4,
        };
        let book = Book::new(&checked(title.unwrap_or_default())?).with_page_size(page_size);
        let book = book.with_inner_margin(margin).with_large_print(large_print.unwrap_or(false));
        Ok(self.0.book(&book))
    }
}

fn checked(title: String) -> Result<String> {
    const LONGEST: usize = core::Quotation::MAX_CREDIT_LENGTH;
    match title.trim().chars().count() {
        0 => Ok("Cryptoquotes".into()),
        1..=LONGEST => Ok(title),
        _ => Err(Fault::argument("options.title", format!("it is over {LONGEST} characters"))),
    }
}

impl From<&SheetEntry> for SheetPuzzle {
    fn from(entry: &SheetEntry) -> Self {
        let (game, recipe, view) = (entry.game(), entry.recipe(), entry.game().view());
        let (legend, mut given) = (view.legend(), BTreeMap::new());
        let signed = |it: &core::Letter| Some((legend.sign(it.cipher)?.into(), it.guess?.into()));
        given.extend(view.letters().iter().filter_map(signed));
        Self {
            line: entry.line(),
            printed_text: legend.write(view.cipher_text()),
            given,
            form: recipe.form().into(),
            notation: recipe.notation().into(),
            attribution: recipe.attribution().into(),
            language: entry.setup().alphabet().language().map(String::from),
            hint: recipe.hint().map(String::from),
            points: recipe.points(),
            rating: entry.rating().into(),
            quotation: game.quotation().into(),
            key: SheetKey {
                kind: recipe.kind().into(),
                letters: game.key().to_string(),
                keyword: entry.keyword(),
                multiplier: recipe.multiplier(),
                shift: recipe.shift(),
            },
            second_reading: entry.second_reading().map(SecondReading::from),
        }
    }
}

impl From<&core::SheetWarning> for SheetWarning {
    fn from(warning: &core::SheetWarning) -> Self {
        let kind = match warning.concern {
            Concern::Duplicate(_) => SheetConcern::Repeated,
            Concern::Unmade(_) => SheetConcern::Skipped,
            Concern::SecondReading(_) => SheetConcern::SecondReading,
            Concern::DigitsDropped => SheetConcern::DigitsDropped,
            Concern::Unenciphered => SheetConcern::Unenciphered,
            Concern::Unused { .. } => SheetConcern::UnusedColumn,
            Concern::HiddenKeyword { .. } => SheetConcern::HiddenKeyword,
            Concern::OtherKeywords { .. } => SheetConcern::OtherKeywords,
            Concern::SharedKeys { .. } => SheetConcern::SharedKeys,
            _ => SheetConcern::Other,
        };
        let index = warning.puzzle.map(|number| number - 1);
        Self { kind, line: warning.line, index, message: warning.to_string() }
    }
}
