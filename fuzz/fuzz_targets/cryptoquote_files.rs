//! Keys and files of quotations. An input is an alphabet's line and then a file.

#![no_main]

use cryptoquote_core::{Alphabet, Cryptoquote, Form, Generator, Key, Layout, Quotations, Setup};
use libfuzzer_sys::fuzz_target;
use parlor_fuzz::cryptoquote::{check_game, check_quotation};
use parlor_fuzz::language::split_alphabet;
use parlor_fuzz::message::{accepted, check_printable};
use parlor_fuzz::mutator;
use parlor_fuzz::mutator::{insert_word, one_of};
use parlor_fuzz::play::play_on;
use parlor_fuzz::stored::check_round_trip;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    " -- ", "--", "—", "\n%\n", "quote", "author", "source", ",", "«", " Jr.", "\n\n", "\n- ", " ~ ", "\n2. ",
    "\u{8}", "(", ")", "“", "”", "*", "> ", "by ",
];
const SAMPLES: &[&str] = &[
    "en\nMy Quotes\n\n1. “Be brief,\n   and go.”\n   ~ Ann Lee\n\n2. Stay. (Ben)\n",
    "en\n> A caf'\u{8}e.\n> — *Ann*\n\nGo.\nBen Day\n",
    "en\nPADYGJOQRBZCFSMILNHWKTUVEX\npear\n",
    "en\nIf you can’t stand the heat, get out. -- A Proverb\nI see. — Nobody\ni see\n",
    "es\n¡Año nuevo,\nvida nueva!\n\t-- Refrán\n%\nOtra.\n%\n",
    "de\nquote;author;source\n\"Große; Straße\";Niemand;Buch\n",
    "abcıi i:İ ı:I ä=ab\nbcIİa\nÄ ci\n",
];

mutator! {
    sample: |dice| one_of(SAMPLES, dice).into(),
    edit: |input, dice| insert_word(WORDS, input, dice),
}

fuzz_target!(|input: &[u8]| {
    let Some((alphabet, file)) = split_alphabet(input) else { return };
    let keys = keys(&alphabet, &String::from_utf8_lossy(file));
    keys.iter().for_each(check_key);
    for &layout in Layout::ALL {
        let Some(read) = accepted(Quotations::from_file_as("", file, &alphabet, layout)) else {
            continue;
        };
        read.iter().for_each(check_quotation);
        read.assumptions().iter().for_each(check_printable);
    }
    let files = [Quotations::from_text(file), Quotations::from_csv(file)];
    for (quotations, form) in files.into_iter().zip([Form::Aristocrat, Form::Patristocrat]) {
        let Some(quotations) = accepted(quotations) else { continue };
        quotations.iter().for_each(check_quotation);
        assert!(quotations.duplicates().iter().all(|twice| twice.first_line <= twice.line));

        let first = quotations.by_number(1).expect("a file has a quotation").clone();
        let Some(setup) = accepted(Setup::in_alphabet(first, &alphabet)) else { continue };
        let keyed = keys.first().and_then(|key| accepted(setup.clone().with_key(key.clone())));
        let setup = keyed.unwrap_or(setup).with_form(form);
        check_round_trip(&setup);
        let game = Cryptoquote::new(setup, 0);
        check_printable(game.rating());
        check_game(&play_on(game, input));
    }
});

/// The first line as a key, and the first two as keywords.
fn keys(alphabet: &Alphabet, text: &str) -> Vec<Key> {
    let mut lines = text.lines();
    let [first, second] = [(); 2].map(|()| lines.next().unwrap_or_default());
    let shift = u32::MAX >> (text.len() % 32);
    let made = [
        Key::k1(alphabet, first, shift),
        Key::k2(alphabet, first, shift),
        Key::k3(alphabet, first, shift),
        Key::k4(alphabet, first, second, shift),
        Key::random(alphabet, &mut Generator::new(shift.into())),
    ];
    let made: Vec<Key> = made.into_iter().filter_map(accepted).collect();
    assert!(!made.iter().any(Key::has_self_substitution), "{made:?}");
    accepted(Key::from_letters(alphabet, first)).into_iter().chain(made).collect()
}

/// A key is read back from its own letters, and decodes what it encodes.
fn check_key(key: &Key) {
    let alphabet = key.alphabet();
    assert_eq!(Key::from_letters(alphabet, &key.to_string()).as_ref(), Ok(key));
    let plain: String = alphabet.letters().iter().map(|&letter| alphabet.upper(letter)).collect();
    assert_eq!(key.decode(&key.encode(&plain)), plain, "{key:?}");
}
