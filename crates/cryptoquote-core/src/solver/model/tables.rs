//! A model's bytes, read in place.

use alloc::boxed::Box;

use super::layout::{SECTIONS, UNCLASSED};
use super::lexicon::{Lexicon, Word};

/// A sparse table of bytes.
#[derive(Clone, Copy)]
pub struct Sparse<'m> {
    starts: &'m [[u8; 4]],
    columns: &'m [[u8; 2]],
    values: &'m [u8],
}

impl<'m> Sparse<'m> {
    fn new(sections: &[&'m [u8]]) -> Self {
        let (starts, columns) = (sections[0].as_chunks().0, sections[1].as_chunks().0);
        Self { starts, columns, values: sections[2] }
    }

    /// A cell's index and value. A row past the last is empty.
    pub fn get(&self, row: u32, column: u16) -> Option<(u32, u8)> {
        let &[start, end] = self.starts.get(row as usize..)?.first_chunk()?;
        let (start, end) = (u32::from_le_bytes(start), u32::from_le_bytes(end));
        let columns = self.columns.get(start as usize..end as usize)?;
        let place = columns.binary_search_by_key(&column, |&bytes| u16::from_le_bytes(bytes));
        let index = start + place.ok()? as u32;
        Some((index, *self.values.get(index as usize)?))
    }

    fn is_sound(&self, rows: usize) -> bool {
        let starts = self.starts.iter().map(|&start| u32::from_le_bytes(start) as usize);
        self.starts.len() == rows + 1
            && starts.clone().is_sorted()
            && starts.clone().next_back() == Some(self.values.len())
            && self.columns.len() == self.values.len()
    }
}

/// The sections of a model, as [`layout`](super::layout) describes them.
#[derive(Clone)]
pub struct Tables<'m> {
    /// How many letters the alphabet has.
    pub letters: u8,
    pub unknown_cost: i32,
    pub edge: Word,
    pub words: Lexicon<'m>,
    pub respellings: Lexicon<'m>,
    /// A model of its own, for the credit after a quotation.
    pub names: Option<Box<Tables<'m>>>,
    backoffs: &'m [u8],
    classes: usize,
    class_costs: &'m [u8],
    spelling_costs: &'m [u8],
    pub pairs: Sparse<'m>,
    pub contexts: Sparse<'m>,
    pub triples: Sparse<'m>,
}

impl<'m> Tables<'m> {
    /// `None` if the sections' sizes disagree. It takes constant time.
    pub fn new(sections: &[&'m [u8]], letters: u8) -> Option<Self> {
        let &[unknown_cost, end_cost] = sections[1] else { return None };
        let classes = sections[6].len().isqrt();
        let fits =
            classes > UNCLASSED.into() && sections[7].len() == (usize::from(letters) + 1).pow(3);
        let (mut names, mut respellings) = (None, Lexicon::default());
        if let [of_names, of_respellings @ ..] = &sections[SECTIONS[0]..] {
            let inner =
                super::sections(of_names).ok().filter(|inner| inner.len() == SECTIONS[0])?;
            names = Some(Box::new(Self::new(&inner, letters)?));
            respellings = Lexicon::new(of_respellings)?;
        }
        fits.then_some(Self {
            letters,
            unknown_cost: unknown_cost.into(),
            edge: Word::edge(end_cost.into()),
            words: Lexicon::new(&sections[2..])?,
            respellings,
            names,
            backoffs: sections[5],
            classes,
            class_costs: sections[6],
            spelling_costs: sections[7],
            pairs: Sparse::new(&sections[8..]),
            contexts: Sparse::new(&sections[11..]),
            triples: Sparse::new(&sections[14..]),
        })
    }

    /// Whether everything that the search relies on holds. It reads the whole vocabulary.
    pub fn are_sound(&self) -> bool {
        self.words.is_sound(self.letters, self.classes, false)
            && self.respellings.is_sound(self.letters, self.classes, true)
            && self.names.as_ref().is_none_or(|names| names.are_sound())
            && self.pairs.is_sound(self.backoffs.len())
            && self.contexts.is_sound(self.backoffs.len())
            && self.triples.is_sound(self.contexts.values.len())
    }

    /// What to add to the cost of `word` after `last` when they are not listed as a pair.
    pub fn backoff(&self, last: Word, word: Word) -> i32 {
        let own = self.backoffs.get(usize::from(last.rank)).map_or(0, |cost| cost.cast_signed());
        let classes = usize::from(last.class) * self.classes + usize::from(word.class);
        i32::from(own) + i32::from(self.class_costs[classes].cast_signed())
    }

    /// The cost of the last of three letters in an unknown word. The number of letters in the
    /// alphabet stands for the word's edge.
    pub fn spelling_cost(&self, letters: [u8; 3]) -> i32 {
        let size = usize::from(self.letters) + 1;
        let index = letters.iter().fold(0, |index, &letter| index * size + usize::from(letter));
        self.spelling_costs[index].into()
    }
}
