use crate::list;

/// A word, a space, its SCOWL level, and `!` if it is offensive.
static WORDS: &str = include_str!("../data/words.txt");

/// How widely a word is known. Commoner sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Commonness {
    /// The commonest 4,000 words, such as "house": SCOWL's level 10.
    Everyday,
    /// The next 7,000, such as "castle": level 20.
    Common,
    /// The next 28,000, such as "walrus": level 35.
    Familiar,
    /// The next 22,000, such as "quahog": levels 40 and 50.
    Uncommon,
    /// The next 16,000: levels 55 and 60.
    Rare,
}

/// A word of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    text: &'static str,
    commonness: Commonness,
    offensive: bool,
}

impl Word {
    fn from_line(line: &'static str) -> Option<Self> {
        let unmarked = line.trim_end_matches('!');
        let (text, level) = unmarked.split_at_checked(unmarked.len().checked_sub(3)?)?;
        let commonness = match level {
            " 10" => Commonness::Everyday,
            " 20" => Commonness::Common,
            " 35" => Commonness::Familiar,
            " 40" | " 50" => Commonness::Uncommon,
            _ => Commonness::Rare,
        };
        Some(Self { text, commonness, offensive: unmarked.len() < line.len() })
    }

    /// The word, in the letters `a` to `z`.
    pub fn as_str(self) -> &'static str {
        self.text
    }

    /// How widely the word is known.
    pub fn commonness(self) -> Commonness {
        self.commonness
    }

    /// Whether the word is an obscenity, a slur or a sexual term.
    pub fn is_offensive(self) -> bool {
        self.offensive
    }
}

/// The inoffensive words that are at least as common as `rarest`, in alphabetical order.
///
/// ```
/// use parlor_english::{Commonness, words};
///
/// assert!(words(Commonness::Familiar).any(|word| word == "walrus"));
/// assert!(words(Commonness::Everyday).all(|word| word != "walrus"));
/// ```
pub fn words(rarest: Commonness) -> impl Iterator<Item = &'static str> + Clone {
    all_words().filter(move |word| word.commonness <= rarest && !word.offensive).map(Word::as_str)
}

/// Every word in alphabetical order, the offensive ones included.
pub fn all_words() -> impl Iterator<Item = Word> + Clone {
    words_in(WORDS)
}

/// [`all_words`] of a copy of `data/words.txt`. It is for Parlor's games alone, and may change.
#[doc(hidden)]
pub fn words_in(list: &'static str) -> impl Iterator<Item = Word> + Clone {
    list.lines().filter_map(Word::from_line)
}

/// How widely `word`, in either case, is known, or `None` if it is not listed.
///
/// ```
/// use parlor_english::{Commonness, commonness};
///
/// assert_eq!(commonness("House"), Some(Commonness::Everyday));
/// assert_eq!(commonness("xqzt"), None);
/// ```
pub fn commonness(word: &str) -> Option<Commonness> {
    commonness_in(WORDS, word)
}

/// [`commonness`] by a copy of `data/words.txt`. It is for Parlor's games alone, and may change.
#[doc(hidden)]
pub fn commonness_in(list: &'static str, word: &str) -> Option<Commonness> {
    list::find(list, word).and_then(Word::from_line).map(Word::commonness)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_word_is_found_with_its_commonness() {
        assert_eq!(all_words().count(), WORDS.lines().count());
        for word in all_words() {
            assert_eq!(commonness(word.as_str()), Some(word.commonness()), "{word:?}");
        }
    }

    #[test]
    fn the_two_lists_agree_on_what_is_offensive() {
        for word in all_words() {
            assert_eq!(word.is_offensive(), crate::is_offensive(word.as_str()), "{word:?}");
        }
    }

    #[test]
    fn offensive_words_are_offered_only_on_request() {
        assert!(all_words().any(|word| word.as_str() == "bastard"));
        assert!(words(Commonness::Rare).all(|word| word != "bastard"));
    }

    #[test]
    fn what_is_not_a_listed_word_has_no_commonness() {
        for text in ["", " ", "house 10", "house\n", "été", "zzzzzz", "A a"] {
            assert_eq!(commonness(text), None, "{text:?}");
        }
    }
}
