//! The content that is built in.

use alloc::sync::Arc;

use parlor_text::Alphabet;

use crate::{Pack, Puzzle};

impl Pack {
    /// Over 500 family-friendly English words and phrases, each with a category, a clue and a
    /// difficulty. The pack is free to improve between releases.
    ///
    /// ```
    /// let pack = hangman_core::Pack::english();
    /// assert!(pack.categories().contains(&"animals"));
    /// ```
    #[cfg(feature = "pack")]
    pub fn english() -> Self {
        Self::with_clues(include_str!("../../packs/english.tsv"), Alphabet::english())
    }

    /// The built-in pack of an alphabet's language: [English](Self::english), or 150 Spanish or
    /// German words and sayings, each with a category and a clue in that language.
    ///
    /// ```
    /// let pack = hangman_core::Pack::built_in_for(&"de".parse()?).expect("German is built in");
    /// assert!(pack.categories().contains(&"Tiere"));
    /// # Ok::<(), hangman_core::AlphabetError>(())
    /// ```
    #[cfg(feature = "pack")]
    pub fn built_in_for(alphabet: &Alphabet) -> Option<Self> {
        let table = match alphabet.language()? {
            "en" => return Some(Self::english()),
            "de" => include_str!("../../packs/german.tsv"),
            "es" => include_str!("../../packs/spanish.tsv"),
            _ => return None,
        };
        Some(Self::with_clues(table, alphabet.clone()))
    }

    #[cfg(feature = "pack")]
    fn with_clues(table: &'static str, alphabet: Alphabet) -> Self {
        Self::embedded(table.lines().skip(1), alphabet, |row, alphabet| {
            let mut cells = row.split('\t');
            Puzzle {
                answer: cells.next().unwrap_or_default().into(),
                alphabet,
                category: cells.next().map(Arc::from),
                clue: cells.next().map(Arc::from),
                difficulty: cells.next().and_then(crate::Difficulty::from_name),
            }
        })
    }

    /// About 38,000 familiar English words of four letters or more, none of them offensive: a
    /// list for an [evil host](crate::Setup::evil). It is free to improve between releases.
    #[cfg(feature = "words")]
    pub fn english_words() -> Self {
        Self::familiar(parlor_english::all_words())
    }

    #[cfg(feature = "words")]
    pub(crate) fn familiar(words: impl Iterator<Item = parlor_english::Word>) -> Self {
        let familiar = words
            .filter(|word| word.commonness() <= parlor_english::Commonness::Familiar)
            .filter(|word| !word.is_offensive() && word.as_str().len() >= 4);
        Self::embedded(familiar.map(|word| word.as_str()), Alphabet::english(), |word, alphabet| {
            Puzzle { answer: word.into(), alphabet, category: None, clue: None, difficulty: None }
        })
    }

    /// The puzzles whose answer, category and clue hold no English obscenity, slur or sexual
    /// term, or `None` if there are none.
    #[cfg(feature = "words")]
    pub fn without_offensive_words(&self) -> Option<Self> {
        self.filter(|puzzle| {
            let texts = [Some(puzzle.answer()), puzzle.category(), puzzle.clue()];
            !texts.into_iter().flatten().any(parlor_english::is_offensive)
        })
    }

    /// Tests check that built-in content is valid, so it is not checked on every start.
    fn embedded(
        entries: impl Iterator<Item = &'static str>,
        alphabet: Alphabet,
        puzzle: impl Fn(&str, Alphabet) -> Puzzle,
    ) -> Self {
        let puzzles = entries.map(|entry| puzzle(entry, alphabet.clone())).collect();
        Self {
            alphabet,
            puzzles,
            counts: None,
            skipped: Arc::default(),
            assumptions: Arc::default(),
        }
    }
}
