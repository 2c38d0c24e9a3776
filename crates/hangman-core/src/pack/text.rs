//! A puzzle and its category, on two lines.

use parlor_text::{Alphabet, decode_in};

use crate::{PackError, Puzzle, PuzzleError};

/// The lines that are not blank, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

impl Puzzle {
    /// Reads a file with a word or a phrase on its first line, and a category on its second.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Puzzle};
    ///
    /// let puzzle = Puzzle::from_two_lines("ice cream\r\nfood\r\n", &Alphabet::any_script())?;
    /// assert_eq!((puzzle.answer(), puzzle.category()), ("ice cream", Some("food")));
    /// # Ok::<(), hangman_core::PackError>(())
    /// ```
    ///
    /// # Errors
    /// It is not text, its first line is no puzzle, or it has a third line.
    pub fn from_two_lines(bytes: impl AsRef<[u8]>, alphabet: &Alphabet) -> Result<Self, PackError> {
        let text = decode_in(bytes, alphabet)?;
        let at = |line| move |error| PackError::Puzzle { line, error };
        let mut lines = lines(&text);
        match [lines.next(), lines.next(), lines.next()] {
            [_, _, Some((line, _))] => Err(PackError::ExtraLine { line }),
            [Some((first, answer)), Some((second, category)), _] => {
                let puzzle = Self::in_alphabet(answer, alphabet).map_err(at(first))?;
                puzzle.with_category(category).map_err(at(second))
            }
            // Text on the second line alone is the category of an empty puzzle.
            [Some((line, answer)), ..] if line != 2 => {
                Self::in_alphabet(answer, alphabet).map_err(at(line))
            }
            _ => Err(at(1)(PuzzleError::NothingToGuess)),
        }
    }
}
