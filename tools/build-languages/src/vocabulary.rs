//! Sifts a language's words out of raw web text, and weighs them.

use std::collections::{BTreeMap, HashSet};

use parlor_text::Alphabet;

use crate::language::Language;
use crate::layout::MAX_WORD;
use crate::sources::Sources;

/// The share of subtitles in a word's frequency. They have the talk that web pages lack.
const SPOKEN: f64 = 0.25;
/// The spelling checker gives this count to the words that its subtitles lack.
const UNCOUNTED: f64 = 50.0;
/// The least frequency of a word that a dictionary has.
const FLOOR: f64 = 5e-9;
/// A word that is this frequent is real even if no dictionary has it: an irregular form, mostly.
const SELF_EVIDENT: f64 = 2e-6;
/// How many words hangman gets.
const LISTED: usize = 60_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Word,
    Name,
    /// No dictionary vouches for it.
    Doubtful,
    Foreign,
}

pub struct Word {
    /// In the alphabet's letters.
    pub folded: String,
    /// As it is most often written.
    pub spelling: String,
    pub frequency: f64,
    pub standing: Standing,
    pub is_offensive: bool,
}

/// The uses of all the tokens that fold to one word.
#[derive(Default)]
struct Uses<'a> {
    small: f64,
    capitalized: f64,
    /// In capitals throughout, as abbreviations are.
    shouted: f64,
    spoken: f64,
    is_in_dictionary: bool,
    commonest: (f64, &'a str),
}

/// The language's words, commonest first.
pub fn gather(language: &Language, sources: &Sources) -> Vec<Word> {
    let uses = count(&language.alphabet(), sources);
    let vouched = uses.iter().filter(|(_, uses)| uses.is_in_dictionary);
    let dictionary: HashSet<String> = vouched.map(|(word, _)| word.clone()).collect();
    let english: HashSet<&str> = sources.english.lines().collect();
    let mut words = Vec::new();
    for (folded, uses) in uses {
        let length = folded.chars().count();
        let is_short_word = || language.short_words.split(' ').any(|short| short == folded);
        let written = uses.small + uses.capitalized;
        if length <= 2 && !is_short_word() || length > MAX_WORD || written + uses.spoken == 0.0 {
            continue;
        }
        let is_vouched = uses.is_in_dictionary || length <= 2;
        let capitalized = uses.capitalized / written.max(FLOOR);
        let standing = match () {
            () if !is_vouched && english.contains(&*folded) && uses.shouted < written => {
                let is_native = (language.is_inflection)(&folded, &dictionary) && capitalized < 0.3;
                if is_native { Standing::Word } else { Standing::Foreign }
            }
            () if uses.shouted > written => Standing::Foreign,
            () if capitalized > 0.8 && language.capital_marks_a_name => Standing::Name,
            () if is_vouched || (language.is_inflection)(&folded, &dictionary) => Standing::Word,
            () if capitalized > 0.8 => Standing::Name,
            () if written > SELF_EVIDENT && language.capital_marks_a_name => Standing::Word,
            () => Standing::Doubtful,
        };
        // The checker lacks many forms, and that says nothing of how often they are spoken.
        let spoken = if uses.spoken > 0.0 { uses.spoken } else { written * 0.7 };
        let frequency = (1.0 - SPOKEN) * written + SPOKEN * spoken;
        let trust = match standing {
            Standing::Word => 1.0,
            Standing::Name => 0.25,
            Standing::Doubtful if length > 4 => 0.3,
            Standing::Doubtful => 0.1,
            Standing::Foreign => 0.03,
        };
        let is_small = language.capital_marks_a_name || capitalized < 0.8;
        let spelling = uses.commonest.1;
        words.push(Word {
            spelling: if is_small { spelling.to_lowercase() } else { spelling.into() },
            folded,
            frequency: frequency * trust + if is_vouched { FLOOR } else { 0.0 },
            standing,
            is_offensive: false,
        });
    }
    words.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
    words.truncate(language.size);
    let is_offensive = language.offensive();
    for word in &mut words {
        word.is_offensive = is_offensive(&word.folded);
    }
    words
}

fn count<'a>(alphabet: &Alphabet, sources: &'a Sources) -> BTreeMap<String, Uses<'a>> {
    let fold = |token: &str| -> Option<String> {
        let letters = token.chars().map(|c| Some(alphabet.fold(c)).filter(|it| !it.is_empty()));
        Some(letters.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    };
    let mut all = BTreeMap::<String, Uses>::new();
    for (token, &logarithm) in &sources.web {
        let Some(folded) = fold(token) else { continue };
        let (uses, frequency) = (all.entry(folded).or_default(), libm::exp(logarithm));
        if token.chars().skip(1).any(char::is_uppercase) {
            uses.shouted += frequency;
            continue;
        }
        let is_capitalized = token.starts_with(char::is_uppercase);
        *if is_capitalized { &mut uses.capitalized } else { &mut uses.small } += frequency;
        if frequency > uses.commonest.0 {
            uses.commonest = (frequency, token);
        }
    }
    let total: f64 = sources.subtitles.values().sum();
    let counted = sources.subtitles.iter().map(|(word, &count)| (word.as_str(), count));
    for (word, count) in counted.chain(sources.dictionary.lines().map(|word| (word, 0.0))) {
        let Some(folded) = fold(word) else { continue };
        let uses = all.entry(folded).or_default();
        uses.is_in_dictionary = true;
        uses.spoken += if count > UNCOUNTED { count / total } else { 0.0 };
        if uses.commonest.1.is_empty() {
            uses.commonest.1 = word;
        }
    }
    all
}

/// `words.txt`: the inoffensive ordinary words, each with its count in a thousand million.
pub fn list(words: &[Word]) -> String {
    let listed = words.iter().filter(|word| word.standing == Standing::Word && !word.is_offensive);
    let line = |word: &Word| format!("{} {}\n", word.spelling, (word.frequency * 1e9) as u64);
    listed.take(LISTED).map(line).collect()
}
