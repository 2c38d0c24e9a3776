#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod list;
mod offensive;
#[cfg(feature = "words")]
mod words;

pub use offensive::is_offensive;
#[cfg(feature = "words")]
pub use words::{Commonness, Word, all_words, commonness, words};
#[cfg(feature = "words")]
#[doc(hidden)]
pub use words::{commonness_in, words_in};

/// Each source of the English data, with the notice that must go with a program that embeds it.
pub const NOTICES: &[(&str, &str)] = &[
    ("SCOWL", include_str!("../notices/SCOWL.txt")),
    ("PocketSphinx", include_str!("../notices/POCKETSPHINX.txt")),
    ("WordNet", include_str!("../notices/WORDNET.txt")),
    ("spacy-lookups-data", include_str!("../notices/SPACY-LOOKUPS-DATA.txt")),
];

/// The language model of the cryptogram solver, in the format of `cryptoquote_core::Model`.
#[cfg(feature = "model")]
pub fn model() -> &'static [u8] {
    static MODEL: &[u8] = include_bytes!("../data/model.bin");
    MODEL
}
