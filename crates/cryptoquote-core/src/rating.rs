use core::fmt;

use crate::letters::{is_letter, words};
use crate::puzzle::Puzzle;
use crate::{Cryptoquote, Form, Model};

/// A measure, in thousandths, that earns no points at `easy`, all at `hard`, and a share between.
struct Scale {
    easy: u32,
    hard: u32,
    points: u32,
}

/// Different letters for each letter of text. Repeats are a solver's evidence.
const VARIETY: Scale = Scale { easy: 100, hard: 600, points: 40 };
/// The share of words with four letters or more. Short words are the way in.
const LONG_WORDS: Scale = Scale { easy: 300, hard: 800, points: 15 };
/// The model's bits for each letter. Expected words are guessed from fewer letters.
const SURPRISE: Scale = Scale { easy: 1500, hard: 3000, points: 20 };
const NO_WORD_BREAKS_POINTS: u32 = 25;

/// How hard a puzzle is to solve with a pencil, from 0 to 100. It prints as `medium (32)`.
///
/// | Points | For |
/// |---|---|
/// | 0 to 40 | Few repeats: from 0.1 to 0.6 different letters for each letter of text |
/// | 0 to 15 | Few short words: from 30% to 80% of words with four letters or more |
/// | 0 to 20 | Unusual wording: from 1.5 to 3 bits a letter under the model; 10 with no model |
/// | 25 | No word breaks, which also earns all 15 for hiding the short words |
///
/// The sum is scaled by the share of the text that is not given. The weights are a judgement, not
/// a fit to people's solving times, and are free to improve between releases.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    score: u32,
}

/// A [`Rating`] in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Difficulty {
    /// A score under 25.
    Easy,
    /// From 25 to 39.
    Medium,
    /// From 40 to 54.
    Hard,
    /// 55 or more.
    Expert,
}

impl Scale {
    /// In thousandths of a point, so that a rating is rounded only once.
    fn award(&self, measure: u32) -> u32 {
        let beyond_easy = measure.clamp(self.easy, self.hard) - self.easy;
        1000 * self.points * beyond_easy / (self.hard - self.easy)
    }
}

impl Rating {
    fn of(puzzle: &Puzzle, cost: Option<u32>) -> Self {
        let letters: u32 = puzzle.counts.values().sum();
        let variety = VARIETY.award(1000 * puzzle.counts.len() as u32 / letters);
        let layout = match puzzle.form {
            Form::Aristocrat => LONG_WORDS.award(share_of_long_words(&puzzle.cipher_text)),
            Form::Patristocrat => 1000 * (LONG_WORDS.points + NO_WORD_BREAKS_POINTS),
        };
        let surprise = SURPRISE.award(match cost {
            Some(cost) => cost / letters,
            None => SURPRISE.easy.midpoint(SURPRISE.hard),
        });
        let given: u32 = puzzle.given.iter().map(|&cipher| puzzle.count(cipher)).sum();
        let thousandths = (variety + layout + surprise) * (letters - given) / letters;
        Self { score: (thousandths + 500) / 1000 }
    }

    /// The rating of the same text for a solver who is told its kind of key.
    #[cfg(feature = "sheets")]
    pub(crate) fn knowing(self, kind: crate::KeyKind) -> Self {
        Self { score: (self.score * kind.percent_of_the_work() + 50) / 100 }
    }

    /// From 0, the easiest, to 100.
    pub fn score(self) -> u32 {
        self.score
    }

    /// The score in a word.
    pub fn difficulty(self) -> Difficulty {
        match self.score {
            0..25 => Difficulty::Easy,
            25..40 => Difficulty::Medium,
            40..55 => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }
}

fn share_of_long_words(text: &str) -> u32 {
    let is_long = |word: &&str| word.chars().filter(|&character| is_letter(character)).count() >= 4;
    (1000 * words(text).filter(is_long).count() / words(text).count().max(1)) as u32
}

impl Cryptoquote {
    /// How hard the puzzle was at the start, in any alphabet and with no model.
    ///
    /// ```
    /// # use cryptoquote_core::{Cryptoquote, Form, Setup};
    /// let setup = Setup::new("It is not down in any map; true places never are.".parse()?)?;
    /// let plain = Cryptoquote::new(setup.clone(), 7).rating();
    /// assert!(Cryptoquote::new(setup.with_form(Form::Patristocrat), 7).rating() > plain);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rating(&self) -> Rating {
        Rating::of(&self.puzzle, None)
    }

    /// The same, weighing how unusual the wording is. A model of another language is not used.
    pub fn rating_with(&self, model: &Model) -> Rating {
        Rating::of(&self.puzzle, self.puzzle.answer_cost(model))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.difficulty(), self.score)
    }
}
