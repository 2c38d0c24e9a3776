use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;

use crate::letters::letter_counts;
use crate::{Attribution, Form, Key, Model, Notation, Quotation, Setup, Solver};

/// The part of a game that play does not change.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub quotation: Quotation,
    pub key: Key,
    pub form: Form,
    pub notation: Notation,
    pub attribution: Attribution,
    /// The quotation's text, and its author if that is enciphered too.
    pub plain_text: String,
    pub cipher_text: String,
    /// How often each cipher letter occurs.
    pub counts: BTreeMap<char, u32>,
    /// What each cipher letter that occurs stands for.
    pub solution: BTreeMap<char, char>,
    /// The cipher letters that are in place from the start.
    pub given: BTreeSet<char>,
}

impl Puzzle {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let (quotation, key, form) = (setup.quotation().clone(), setup.key_for(seed), setup.form());
        let (notation, attribution) = (setup.notation(), setup.attribution());
        let plain_text = attribution.plain_text(&quotation);
        let cipher_text = form.arrange(&key.encode(&plain_text));
        let counts = letter_counts(&cipher_text);
        // Collecting into a tree would compile a sort for each, which shows in the build's time.
        let (mut solution, mut given) = (BTreeMap::new(), BTreeSet::new());
        solution.extend(counts.keys().filter_map(|&c| Some((c, key.plain_letter(c)?))));
        given.extend(setup.givens_for(seed).filter_map(|plain| key.cipher_letter(plain)));
        Self {
            quotation,
            key,
            form,
            notation,
            attribution,
            plain_text,
            cipher_text,
            counts,
            solution,
            given,
        }
    }

    /// The set-up that gives this puzzle with any seed.
    pub fn setup(&self) -> Setup {
        let given: String = self.given.iter().filter_map(|&it| self.key.plain_letter(it)).collect();
        let build = || {
            Setup::in_alphabet(self.quotation.clone(), self.key.alphabet())?
                .with_form(self.form)
                .with_notation(self.notation)
                .with_attribution(self.attribution)?
                .with_key(self.key.clone())?
                .with_given_letters(&given)
        };
        build().expect("a puzzle comes from a set-up")
    }

    pub fn stands_for(&self, cipher: char, plain: char) -> bool {
        self.solution.get(&cipher) == Some(&plain)
    }

    pub fn count(&self, cipher: char) -> u32 {
        self.counts.get(&cipher).copied().unwrap_or(0)
    }

    /// The code of the alphabet's language, if it has one.
    pub fn language(&self) -> Option<&str> {
        self.key.alphabet().language()
    }

    /// A solver that is told what `ciphers` stand for, unless the model is of another language.
    pub fn solver_knowing<'a, 'm>(
        &self,
        model: &'m Model,
        mut ciphers: impl Iterator<Item = &'a char>,
    ) -> Option<Solver<'m>> {
        // French has the letters of English, so the codes count too where both have one.
        let codes = model.alphabet().language().zip(self.language());
        if model.alphabet().letters() != self.key.alphabet().letters()
            || codes.is_some_and(|(its, own)| its != own)
        {
            return None;
        }
        ciphers.try_fold(Solver::new(model), |solver, cipher| {
            solver.with_known(*cipher, *self.solution.get(cipher)?).ok()
        })
    }
}
