//! Model files, training and the solver.
//!
//! An input is a model's file, or else an alphabet's line, a cipher text's line and a text to
//! train on.

#![no_main]

use std::collections::BTreeSet;
use std::sync::LazyLock;

use cryptoquote_core::{
    Alphabet, Cryptoquote, Generator, Model, Notation, Quotation, Setup, Solver,
};
use libfuzzer_sys::fuzz_target;
use parlor_fuzz::language::split_alphabet;
use parlor_fuzz::message::{accepted, check_printable};
use parlor_fuzz::mutator;
use parlor_fuzz::mutator::{Change, insert_word, one_of, place, scrambled};

/// The magic and the version, which come before a model's sections.
const HEADER_BYTES: usize = 12;
const BUDGET: u32 = 2000;
const CIPHER_TEXT: &str = "Tea hat's, sh e. Tea esst-hastattee";
const TRAINING_TEXT: &str = "The sea eats. She sees the sea. The sea eats a hat. She's at the sea.";
const SAMPLES: &[&str] = &[
    "en\nWqg dpw’h qpw, p qpw.\nThe cat's hat. The cat sat. The cat sat on a hat.",
    "abcıi i:İ ı:I ä=ab\nCbı ac\nAbi bäb ıb. Cab abi.",
    "en\n20-8-5 3 1 20 / [7] 0805. Clue: 3 equals C — Me\nThe cat.",
    "en\n53‡‡†;48 ★❤️, ●’■ (★=A)\nThe cat.",
    "es\nMB ÑJOB CFCF\nEl niño come pan. La niña bebe agua.",
];

/// A model grows with the cube of its alphabet, so this one has five letters.
static SMALL: LazyLock<Model> = LazyLock::new(|| {
    let alphabet = Alphabet::new("aehst").expect("they are letters");
    Model::from_text(TRAINING_TEXT, &alphabet).expect("the text has words")
});

mutator! {
    sample: |dice| match dice.below(2) {
        0 => SMALL.as_bytes().into(),
        _ => one_of(SAMPLES, dice).into(),
    },
    edit: |input, dice| edit_section(input, dice).or_else(|| insert_word(&[". "], input, dice)),
}

fuzz_target!(|input: &[u8]| {
    if let Some(model) = accepted(Model::from_bytes(input.to_vec())) {
        check_model(&model, CIPHER_TEXT, input);
    } else if let Some((alphabet, rest)) = split_alphabet(input) {
        let rest = String::from_utf8_lossy(rest);
        let (cipher_text, training_text) = rest.split_once('\n').unwrap_or((&rest, ""));
        let trained = accepted(Model::from_text(training_text, &alphabet));
        if let Some(model) = &trained {
            assert_eq!(Model::from_bytes(model.as_bytes().to_vec()).as_ref(), Ok(model));
        }
        check_model(trained.as_ref().unwrap_or(&SMALL), cipher_text, input);
    }
});

/// Changes one section of a model's file, and keeps its length right.
fn edit_section(input: &[u8], dice: &mut Generator) -> Change {
    let (header, mut rest) = input.split_at_checked(HEADER_BYTES)?;
    let mut sections = Vec::new();
    while let Some((length, after)) = rest.split_first_chunk() {
        let section;
        (section, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        sections.push(section.to_vec());
    }
    let nth = place(sections.len().checked_sub(1)?, dice);
    let section = &mut sections[nth];
    let at = place(section.len(), dice);
    match section.get_mut(at) {
        Some(byte) if dice.below(3) > 0 => *byte = one_of(&[0, 1, 2, 5, 127, 128, 255], dice),
        _ => *section = scrambled(section),
    }
    let framed = |section: &Vec<u8>| [&(section.len() as u32).to_le_bytes()[..], section].concat();
    Some(header.iter().copied().chain(sections.iter().flat_map(framed)).collect())
}

fn check_model(model: &Model, text: &str, input: &[u8]) {
    let mut dice = Generator::new(input.len() as u64);
    check_solver(model, text, &mut dice);
    let setup = Quotation::new(text).ok().map(|text| Setup::in_alphabet(text, model.alphabet()));
    if let Some(setup) = setup.and_then(accepted) {
        let mut game = Cryptoquote::new(setup, 0);
        check_printable(game.rating_with(model));
        check_printable(game.hint_with(model).expect("a new game has a hint"));
    }
}

/// Each reading is a substitution that keeps to what the solver was told, the likeliest first.
fn check_solver(model: &Model, text: &str, dice: &mut Generator) {
    let alphabet = model.alphabet();
    let [no_self, has_word_breaks] = [(); 2].map(|()| dice.below(2) == 0);
    let mut solver = Solver::new(model).with_no_self(no_self).with_word_breaks(has_word_breaks);
    let mut known = Vec::new();
    for _ in 0..dice.below(3) {
        let [cipher, plain] = [(); 2].map(|()| one_of(alphabet.letters(), dice));
        if let Some(told) = accepted(solver.clone().with_known(cipher, plain)) {
            solver = told;
            known.push((alphabet.upper(cipher), alphabet.upper(plain)));
        }
    }
    solver.words_that_fit(text.split(' ').next().unwrap_or_default());
    let solver = solver.with_budget(one_of(&[0, BUDGET, BUDGET], dice));
    check_printed(&solver, text, dice);
    let Some(solution) = accepted(solver.solve(text)) else { return };
    assert!(solution.readings().is_sorted_by_key(|reading| reading.cost()), "{solution:?}");
    for reading in solution.readings() {
        let pairs = reading.letters();
        let plain_letters: BTreeSet<char> = pairs.iter().map(|&(_, plain)| plain).collect();
        assert_eq!(plain_letters.len(), pairs.len(), "{reading:?}");
        for &(cipher, plain) in pairs {
            let agrees = known.iter().all(|told| (told.0 == cipher) == (told.1 == plain));
            assert!(agrees && !(no_self && cipher == plain), "{reading:?} given {known:?}");
        }
    }
}

/// In any notation and with any crib, each cipher letter of a reading has a sign.
fn check_printed(solver: &Solver, text: &str, dice: &mut Generator) {
    let notation = one_of(&[None, None, Some(Notation::Numbers), Some(Notation::Symbols)], dice);
    let mut solver = notation.into_iter().fold(solver.clone(), Solver::with_notation);
    if dice.below(4) == 0 {
        solver = solver.with_crib(text.split(' ').next().unwrap_or_default(), "the");
    }
    if let Some(solution) = accepted(solver.solve_printed(text)) {
        solver.key_shape(solution.best());
        let has_sign = |&(cipher, _): &(char, char)| solution.sign(cipher).is_some();
        assert!(solution.best().letters().iter().all(has_sign), "{solution:?}");
    }
}
