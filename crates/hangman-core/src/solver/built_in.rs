//! The solvers whose words are built in.

use parlor_text::Alphabet;

use crate::Solver;

impl Solver {
    /// A solver with about 60,000 inoffensive English words, to which common ones are likelier.
    #[cfg(feature = "words")]
    pub fn english() -> Self {
        Self::of_graded(parlor_english::all_words()).expect("the list is within limits")
    }

    #[cfg(feature = "words")]
    pub(crate) fn of_graded(
        words: impl Iterator<Item = parlor_english::Word>,
    ) -> Result<Self, crate::SolverError> {
        use parlor_english::Commonness::{Common, Everyday, Familiar, Uncommon};
        let weights = [(Everyday, 24), (Common, 12), (Familiar, 4), (Uncommon, 1)];
        let counted = words.filter_map(|word| {
            let &(_, weight) = weights.iter().find(|(grade, _)| *grade == word.commonness())?;
            (!word.is_offensive()).then(|| (word.as_str().into(), weight))
        });
        Self::weighing(counted.collect(), &Alphabet::english())
    }

    /// A solver with about 60,000 inoffensive words of an alphabet's language, to which common ones
    /// are likelier, if its feature is on: `words` for English, `german-words` or `spanish-words`.
    pub fn built_in_for(alphabet: &Alphabet) -> Option<Self> {
        match alphabet.language()? {
            #[cfg(feature = "words")]
            "en" => Some(Self::english()),
            #[cfg(feature = "german-words")]
            "de" => Self::of_counted(parlor_german::word_list(), alphabet).ok(),
            #[cfg(feature = "spanish-words")]
            "es" => Self::of_counted(parlor_spanish::word_list(), alphabet).ok(),
            _ => None,
        }
    }

    /// Tests check that the built-in lists are valid, so they are not checked on every start.
    #[cfg(any(feature = "words", feature = "german-words", feature = "spanish-words"))]
    pub(crate) fn of_counted(list: &str, alphabet: &Alphabet) -> Result<Self, crate::SolverError> {
        let counted = list.lines().filter_map(|line| {
            let (word, count) = line.split_once(' ')?;
            Some((word.into(), count.parse().ok()?))
        });
        Self::weighing(counted.collect(), alphabet)
    }
}
