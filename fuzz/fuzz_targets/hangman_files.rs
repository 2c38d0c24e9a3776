//! Puzzles, packs in each format, and typed patterns.
//!
//! An input is an alphabet's line, a line with the file's name, and the file. A name such as
//! `_i__/ae` is also a pattern and its missed letters, for the solver.

#![no_main]

use hangman_core::{Alphabet, Layout, Pack, Rounds, Rules, Setup, Solver, View};
use libfuzzer_sys::fuzz_target;
use parlor_fuzz::hangman::{check_advice, check_game, check_winnable};
use parlor_fuzz::language::{split_alphabet, split_line};
use parlor_fuzz::message::{accepted, check_printable};
use parlor_fuzz::mutator;
use parlor_fuzz::mutator::{insert_word, one_of};
use parlor_fuzz::play::play_on;
use parlor_fuzz::stored::check_round_trip;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "word", "category", "clue", "difficulty", "hard", ",", ";", "#", "<e>", "</e>", "<e><o>a</o></e>",
    "<x/>", " id=\"1\"", "&amp;", "&#27;", "&#x301;", "<![CDATA[", "]]>", "<!--", "-->", "<!DOCTYPE k [",
    "\n\n", "\n1. ", "\n- ", "**", " - ", ": ", ", ", " 12", "/SM", "|", "\n---\n", "[", "]", "(", ")", "“", "”",
];
const SAMPLES: &[&str] = &[
    "\na\nWeek 3 words\n\n1. **fig** - a soft fruit\n2. pear - green\n",
    "\na\nFruit: fig, “pear”, and plum.\nPets: cat, dog\n",
    "\na\nrank word count\n1 the 2,300\n2 and 12\n",
    "\na.dic\n2\nfig/SM po:noun\npear\n",
    "\na\n| Term | Meaning |\n|--|--|\n| fig | soft |\n",
    "\na\nwords = ['fig',\n'pear'];\n",
    "\na.csv\nMy list\n1,fig,7\n2,pear,3\n",
    "\npuzzle\nGroße Straße 12\nPlace\n",
    "en\n_i__/ae, t\nbill\nfill\n# A comment\nmilk\nsip\n",
    "tr\nı___ _-_/\nIŞIK\ngölge\nişik\n",
    "fr\na.csv\nword,category,clue,difficulty\nCœur d'été,Thing,\"A, b\",easy\nété,,,3\n",
    "\na.kvtml\n<kvtml title='A &amp; B'><e><o>cat</o><t>Purrs</t></e><e><o>dög</o></e></kvtml>",
    "\n\n<?xml version=\"1.0\"?>\n<kvtml><information><title>T</title></information>\
     <identifiers><identifier id=\"0\"><locale>es</locale></identifier></identifiers>\n<entries>\
     <entry><translation id=\"0\"><text>año</text><comment>365</comment></translation></entry>\
     </entries></kvtml>",
];

mutator! {
    sample: |dice| one_of(SAMPLES, dice).into(),
    edit: |input, dice| insert_word(WORDS, input, dice),
}

fuzz_target!(|input: &[u8]| {
    let Some((alphabet, rest)) = split_alphabet(input) else { return };
    let Some((name, file)) = split_line(rest) else { return };
    for &layout in &Layout::ALL[1..] {
        let pack = accepted(Pack::from_file_as(name, file, &alphabet, layout));
        pack.iter().flat_map(Pack::assumptions).for_each(check_printable);
    }
    let read = if name == "puzzle" { Pack::from_puzzle_file } else { Pack::from_file };
    let Some(pack) = accepted(read(name, file, &alphabet)) else { return };
    check_pack(&pack, input);
    if let Some(view) = read_pattern(name, &alphabet)
        && let Some(solver) = accepted(Solver::new(&pack))
    {
        check_advice(&solver, &view);
    }
});

fn read_pattern(line: &str, alphabet: &Alphabet) -> Option<View> {
    let (pattern, missed) = line.split_once('/')?;
    let view = accepted(View::from_pattern(pattern, missed, 3, alphabet))?;
    check_printable(view.board());
    check_round_trip(&view);
    Some(view)
}

fn check_pack(pack: &Pack, input: &[u8]) {
    pack.assumptions().iter().for_each(check_printable);
    assert!(pack.counts().is_none_or(|counts| counts.len() == pack.puzzles().len()));
    pack.skipped().iter().for_each(check_printable);
    for puzzle in pack.puzzles().iter().take(2) {
        check_winnable(&Setup::new(puzzle.clone()));
    }
    let rounds = Rounds::evil(pack.clone(), Rules::default(), 0);
    check_round_trip(&rounds);
    check_game(&play_on(rounds.game().clone(), input));
}
