//! Keyed alphabets: a keyword without its repeats, and then the other letters in order.
//!
//! Under a straight alphabet, the keyed one of a K1 or a K2 shows as a long rising run, with gaps
//! for the letters that the text lacks:
//!
//! ```text
//! plain   A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
//! cipher  X . Z M E A D O W . C F G H I J . L N P Q R S . U .
//!               `-keyword-' `--- the rest, rising, and on round to the start
//! ```

use super::Shapes;
use crate::solver::guesses::{Guesses, Letters};
use crate::solver::model::{BIT, Model};

/// The most different letters in a keyword.
pub const MAX_KEYWORD: usize = 15;
/// The cost of a keyword's length.
const LENGTH: i32 = 3 * BIT;

/// What stands under each letter of a straight alphabet, as far as it is known.
pub struct Row {
    letters: [Option<u8>; Model::MAX_LETTERS],
    size: usize,
    /// The letters that are not known to stand anywhere.
    spare: Letters,
}

/// Where a keyword lies in a row.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub length: usize,
    /// How unlikely the known letters are, given that the row is keyed.
    pub cost: i32,
}

impl Row {
    /// The rows that a K1 and a K2 would have keyed.
    pub fn both(guesses: &Guesses, size: u8) -> [Self; 2] {
        let mut rows = [(); 2].map(|()| Self {
            letters: [None; Model::MAX_LETTERS],
            size: size.into(),
            spare: Letters::all(size),
        });
        for (cipher, plain) in guesses.iter() {
            for (row, (place, letter)) in rows.iter_mut().zip([(cipher, plain), (plain, cipher)]) {
                row.letters[usize::from(place)] = Some(letter);
                row.spare = row.spare.without(Letters::of([letter]));
            }
        }
        rows
    }

    /// The letter at a place, counting on round the end.
    pub fn get(&self, place: usize) -> Option<u8> {
        self.letters[if place < self.size { place } else { place - self.size }]
    }

    /// The likeliest place of a keyword. From each start it walks back along the rising run, and
    /// counts the ways in which the spare letters can fill the gaps.
    pub fn keyword(&self, shapes: &Shapes) -> Option<Span> {
        let size = self.size as u32;
        let place_cost = LENGTH + shapes.arrangements(size, 1);
        let mut best = None::<Span>;
        for start in 0..self.size {
            // The run so far starts with `gap` unknown letters, and then `ceiling`.
            let (mut ceiling, mut gap, mut ways, mut unplaced) =
                (size as u8, 0, 0, self.spare.len());
            for length in (1..self.size).rev() {
                let below = self.spare.and(Letters::all(ceiling));
                if let Some(letter) = self.get(start + length) {
                    let between = below.without(Letters::all(letter)).len();
                    let fillings = shapes.selections(between, gap).filter(|_| letter < ceiling);
                    let Some(fillings) = fillings else { break };
                    (ceiling, gap, ways) = (letter, 0, ways + fillings);
                } else {
                    (gap, unplaced) = (gap + 1, unplaced - 1);
                }
                if length > MAX_KEYWORD {
                    continue;
                }
                let below = self.spare.and(Letters::all(ceiling)).len();
                let Some(fillings) = shapes.selections(below, gap) else { break };
                let rows = ways + fillings + shapes.arrangements(unplaced, unplaced);
                let cost = place_cost + shapes.arrangements(size, length as u32) - rows;
                if best.is_none_or(|best| cost < best.cost) {
                    best = Some(Span { start, length, cost });
                }
            }
        }
        best
    }
}
