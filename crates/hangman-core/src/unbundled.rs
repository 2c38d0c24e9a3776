//! For Parlor's npm package, which fetches a language's `data/words.txt` and the reader of workbooks
//! only when they are needed. A program that uses only these embeds no list. It may change in any
//! release.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_english::{commonness_in, words_in};
use parlor_text::reading::Sheet;
use parlor_text::{Alphabet, Assumption, Layout};

use crate::pack::file::Reader;
pub use crate::pack::table::SCHEMA;
use crate::{Difficulty, Pack, PackError, Puzzle, Rating, Setup, Solver, SolverError};

/// Reads the rows of a workbook's sheet, each with its line, after what was assumed to get them.
///
/// # Errors
/// See [`PackError`].
pub fn from_rows(
    rows: Vec<(usize, Vec<String>)>,
    alphabet: &Alphabet,
    layout: Layout,
    assumptions: Vec<Assumption>,
) -> Result<Pack, PackError> {
    Reader::run(alphabet, layout, |reader| {
        reader.assumed = assumptions;
        reader.sheet(Sheet::from_rows(rows.into_iter())?)
    })
}

/// [`Pack::english_words`], or `None` if the list has no such word.
pub fn english_words(english: &'static str) -> Option<Pack> {
    Some(Pack::familiar(words_in(english))).filter(|pack| !pack.puzzles().is_empty())
}

/// [`Solver::built_in_for`], from the list of the alphabet's language.
///
/// # Errors
/// See [`SolverError`].
pub fn solver(list: &'static str, alphabet: &Alphabet) -> Result<Solver, SolverError> {
    match alphabet.language() {
        Some("en") => Solver::of_graded(words_in(list)),
        _ => Solver::of_counted(list, alphabet),
    }
}

/// Whether [`ratings`] and [`rated`] look at their list for this pack.
pub fn rates_by_english(pack: &Pack) -> bool {
    pack.alphabet().is_any_script() || pack.alphabet().language() == Some("en")
}

/// [`Pack::ratings`].
pub fn ratings(pack: &Pack, english: &'static str) -> Vec<Rating> {
    pack.ratings_by(&|word| commonness_in(english, word))
}

/// [`Pack::rated`].
pub fn rated(pack: &Pack, english: &'static str) -> Pack {
    pack.labelled_by(ratings(pack, english))
}

/// An evil game among the puzzles that look like the one that [`Pack::choose`] draws.
pub fn evil(pack: &Pack, seed: u64) -> Setup {
    Setup::evil_like(&pack.choose(seed), pack.puzzles().iter().collect())
}

/// A pack as text, to pass from one WebAssembly module to another. No tidied text holds a tab.
pub fn to_table(pack: &Pack) -> String {
    let row = |(at, puzzle): (usize, &Puzzle)| {
        let [category, clue] = [puzzle.category(), puzzle.clue()].map(Option::unwrap_or_default);
        let difficulty = puzzle.difficulty().map_or("", Difficulty::name);
        let count = pack.counts().map(|counts| counts[at].to_string()).unwrap_or_default();
        format!("{}\t{category}\t{clue}\t{difficulty}\t{count}\n", puzzle.answer())
    };
    pack.puzzles().iter().enumerate().map(row).collect()
}

/// The pack that [`to_table`] wrote.
pub fn from_table(table: &str, alphabet: &Alphabet) -> Option<Pack> {
    let (mut puzzles, mut counts) = (Vec::new(), Vec::<u64>::new());
    for row in table.lines() {
        let mut cells = row.split('\t');
        let puzzle = Puzzle::in_alphabet(cells.next()?, alphabet).ok()?;
        let puzzle = puzzle.with_category(cells.next()?).ok()?.with_clue(cells.next()?).ok()?;
        puzzles.push(Puzzle { difficulty: Difficulty::from_name(cells.next()?), ..puzzle });
        counts.extend(cells.next()?.parse::<u64>().ok());
    }
    let mut pack = Pack::new(puzzles, alphabet).ok()?;
    pack.counts = (counts.len() == pack.puzzles().len()).then(|| counts.into());
    Some(pack)
}
