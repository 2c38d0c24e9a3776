#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

/// Each source of the German data, with the notice that must go with a program that embeds it.
pub const NOTICES: &[(&str, &str)] = &[
    ("spacy-lookups-data", include_str!("../notices/SPACY-LOOKUPS-DATA.txt")),
    ("pyspellchecker", include_str!("../notices/PYSPELLCHECKER.txt")),
];

/// A list of inoffensive German words, commonest first. Each line has a word, a space, and how
/// often it comes in a thousand million.
#[cfg(feature = "words")]
pub fn word_list() -> &'static str {
    include_str!("../data/words.txt")
}

/// The German model of the cryptogram solver, in the format of `cryptoquote_core::Model`.
#[cfg(feature = "model")]
pub fn model() -> &'static [u8] {
    static GERMAN: &[u8] = include_bytes!("../data/model.bin");
    GERMAN
}
