//! Where the meanings of one cipher word are looked up.

use alloc::vec;
use alloc::vec::Vec;

use super::guesses::Guesses;
use super::model::{APOSTROPHE, BIT, MAX_WORD, Shelf, Tables, Word};

/// What an ordinary word costs more in a credit, as in "Chinese proverb".
const NOT_A_NAME: i32 = 4 * BIT;
/// What it costs that two given letters are swapped, as in "teh".
const SWAP: i32 = 5 * BIT;
/// What it costs that a given letter is doubled, or that a double letter is not.
const DOUBLING: i32 = 6 * BIT;
/// A misspelled word is only recognized if it is long or common: it may cost this much, and more
/// for each letter.
const RECOGNIZED: i32 = 10 * BIT;
const RECOGNIZED_A_LETTER: i32 = 2 * BIT;

/// Listed words, and the cipher word as it would be if it spelled one of them.
pub struct Source<'m> {
    pub cipher: Vec<u8>,
    pub shelf: Shelf<'m>,
    role: Role,
}

#[derive(Clone, Copy)]
enum Role {
    AsListed,
    OrdinaryInCredit,
    Slip(i32),
}

impl<'m> Source<'m> {
    /// For a word that is spelled as it is listed.
    pub fn careful(tables: &Tables<'m>, cipher: &[u8]) -> Vec<Self> {
        vec![Self { cipher: cipher.into(), shelf: tables.words.like(cipher), role: Role::AsListed }]
    }

    pub fn in_credit(tables: &Tables<'m>, names: &Tables<'m>, cipher: &[u8]) -> Vec<Self> {
        let mut sources = Self::careful(names, cipher);
        let shelf = tables.words.like(cipher);
        sources.push(Self { cipher: cipher.into(), shelf, role: Role::OrdinaryInCredit });
        sources
    }

    /// For a word that may be misspelled. Swaps and doublings show through any cipher, so they are
    /// undone in the cipher word. Spelling by ear takes the model's list.
    pub fn careless(tables: &Tables<'m>, cipher: &[u8]) -> Vec<Self> {
        let mut sources = Self::careful(tables, cipher);
        let shelf = tables.respellings.like(cipher);
        sources.push(Self { cipher: cipher.into(), shelf, role: Role::AsListed });
        for place in 1..cipher.len().min(MAX_WORD) {
            let (before, letter) = (cipher[place - 1], cipher[place]);
            let mut undo = |cost, edit: &dyn Fn(&mut Vec<u8>)| {
                let mut cipher = cipher.to_vec();
                edit(&mut cipher);
                let shelf = tables.words.like(&cipher);
                sources.extend((shelf.len() > 0).then_some(Self {
                    cipher,
                    shelf,
                    role: Role::Slip(cost),
                }));
            };
            if letter == before {
                undo(DOUBLING, &|word| _ = word.remove(place));
            } else if letter != APOSTROPHE && before != APOSTROPHE {
                undo(SWAP, &|word| word.swap(place - 1, place));
                undo(DOUBLING, &|word| word.insert(place, letter));
            }
        }
        sources
    }

    /// What a word of the shelf counts as here, if it may stand here at all.
    pub fn admit(&self, word: Word) -> Option<Word> {
        match self.role {
            Role::AsListed => Some(word),
            Role::OrdinaryInCredit => Some(word.out_of_context(NOT_A_NAME)),
            Role::Slip(cost) => {
                let most = RECOGNIZED + RECOGNIZED_A_LETTER * self.cipher.len() as i32;
                (word.cost <= most && word.suits_a_hint()).then(|| word.misspelled(cost))
            }
        }
    }

    /// The word that `guesses` make of it, if they cover it.
    pub fn find(&self, guesses: &Guesses) -> Option<Word> {
        let mut buffer = [0; MAX_WORD];
        let plain = buffer.get_mut(..self.cipher.len())?;
        for (slot, symbol) in plain.iter_mut().zip(guesses.read(&self.cipher)) {
            *slot = symbol?;
        }
        self.admit(self.shelf.find(plain)?)
    }
}
