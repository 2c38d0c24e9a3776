//! What differs between the languages.

use std::collections::HashSet;

use parlor_text::Alphabet;

use crate::spanish;

pub struct Language {
    pub code: &'static str,
    pub package: &'static str,
    /// Debian's list of its words, if one may be shipped.
    pub dictionary: Option<&'static str>,
    /// Whether a word is a form of one in the dictionaries.
    pub is_inflection: fn(&str, &HashSet<String>) -> bool,
    /// Whether only names, and words that start a sentence, have a capital.
    pub capital_marks_a_name: bool,
    /// Every word of one or two letters. Web text is full of others, which would fit anywhere.
    pub short_words: &'static str,
    /// How a letter is written in a cipher that has only A to Z.
    pub transcriptions: &'static [(char, &'static str)],
    /// How many words the model has.
    pub size: usize,
    offensive: &'static str,
}

pub const LANGUAGES: [Language; 2] = [
    Language {
        code: "es",
        package: "parlor-spanish",
        dictionary: Some("spanish"),
        is_inflection: spanish::is_inflection,
        capital_marks_a_name: true,
        short_words: "a e o u y ah al as ay da de di eh el en es ex fe ha he id ir la le lo me mi \
            ni no oh oi os se si su te ti tu un va ve vi ya yo",
        transcriptions: &[('ñ', "n")],
        size: 150_000,
        offensive: include_str!("../spanish/offensive.txt"),
    },
    Language {
        code: "de",
        package: "parlor-german",
        dictionary: None,
        is_inflection: |_, _| false,
        capital_marks_a_name: false,
        short_words: "ab ah am an da du eh ei er es im in ja je na ob oh öl so tu um wo zu",
        transcriptions: &[('ä', "ae"), ('ö', "oe"), ('ü', "ue")],
        size: 160_000,
        offensive: include_str!("../german/offensive.txt"),
    },
];

impl Language {
    pub fn alphabet(&self) -> Alphabet {
        Alphabet::for_language(self.code).expect("both alphabets are built in")
    }

    /// A test of whether a folded word is one that Parlor never offers.
    pub fn offensive(&self) -> impl Fn(&str) -> bool {
        let lines = self.offensive.lines().filter(|line| !line.starts_with('#'));
        let patterns: Vec<_> = lines
            .flat_map(str::split_whitespace)
            .map(|it| (it.starts_with('*'), it.trim_matches('*'), it.ends_with('*')))
            .collect();
        move |word| {
            patterns.iter().any(|&pattern| match pattern {
                (true, part, true) => word.contains(part),
                (true, end, false) => word.ends_with(end),
                (false, start, true) => word.starts_with(start),
                (false, whole, false) => word == whole,
            })
        }
    }
}
