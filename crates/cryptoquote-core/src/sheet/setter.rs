use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use parlor_core::Generator;
use parlor_text::Alphabet;

use super::keyring::Keyring;
use super::{Concern, Sheet, SheetDraft, SheetEntry, SheetWarning, keyword};
use crate::letters::spell;
use crate::{Cryptoquote, Model, Quotation, Quotations, Recipe, RecipeError, Setup};

/// Makes a [`Sheet`] of a file of quotations.
///
/// Each row of a table follows [its own recipe](Quotations::recipe_of), and the setter's for what
/// that leaves open. No two puzzles get the same key while another is to be had.
///
/// ```
/// use cryptoquote_core::{KeyKind, Quotations, Recipe, Setter};
///
/// let quotations = Quotations::from_lines("Know thyself.\nNothing in excess.\nKNOW THYSELF")?;
/// let sheet = Setter::new(Recipe::new().with_kind(KeyKind::Caesar)).sheet(&quotations, 7);
/// let [first, second] = sheet.entries() else { panic!("the repeat is left out") };
/// assert_ne!(first.game().key(), second.game().key());
/// assert_eq!(sheet.warnings()[0].to_string(), "line 3 repeats the quotation on line 1");
/// # Ok::<(), cryptoquote_core::ReadError>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Setter {
    recipe: Recipe,
    models: Vec<Model>,
    settles: bool,
}

/// A puzzle that is yet to be rated.
#[derive(Debug)]
pub(super) struct Plan {
    line: usize,
    recipe: Recipe,
    setup: Setup,
    seed: u64,
    generator: Generator,
    /// How many keys the recipe has to choose from.
    choices: usize,
}

impl Setter {
    /// A setter with the recipe for whatever the rows leave open, and no model.
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, models: Vec::new(), settles: false }
    }

    /// Adds a model for the puzzles in its alphabet, unless they have one. It refines their
    /// ratings, and finds second readings and rival keywords.
    pub fn with_model(mut self, model: Model) -> Self {
        self.models.push(model);
        self
    }

    /// Whether to give away the letters that settle a second reading, in place of a warning.
    pub fn with_settling(self, settles: bool) -> Self {
        Self { settles, ..self }
    }

    /// Makes the puzzles, in the file's order. The same file and seed give the same sheet. Its
    /// random keys are the same in every release, and its other choices are free to improve.
    pub fn sheet(&self, quotations: &Quotations, seed: u64) -> Sheet {
        self.draft(quotations, seed).finish()
    }

    /// The quick part of [`sheet`](Self::sheet), for a caller who wants to spread the slow part over
    /// threads or to show its progress.
    pub fn draft(&self, quotations: &Quotations, seed: u64) -> SheetDraft<'_> {
        let repeats: BTreeMap<_, _> =
            quotations.duplicates().into_iter().map(|it| (it.number, it)).collect();
        let (mut keyring, mut plans, mut remarks) = (Keyring::default(), Vec::new(), Vec::new());
        for (number, quotation) in (1..).zip(quotations.iter()) {
            let line = quotations.line_of(number).unwrap_or_default();
            // A stream for each, so that solving one puzzle tells nothing of the next one's key.
            let generator = Generator::with_stream(seed, number as u64);
            let plan = match repeats.get(&number) {
                Some(&duplicate) => Err(Concern::Duplicate(duplicate)),
                None => (quotations.recipe_of(number))
                    .and_then(|own| {
                        Plan::new(line, quotation, own.or(&self.recipe), generator, &mut keyring)
                    })
                    .map_err(Concern::Unmade),
            };
            match plan {
                Ok(plan) => plans.push(plan),
                Err(concern) => remarks.push(SheetWarning { line, puzzle: None, concern }),
            }
        }
        // Those with the least choice go first, or another might take the one key that they can use.
        let turns: BTreeSet<_> = plans.iter().map(|plan| plan.choices).zip(0..).collect();
        for (_, index) in turns {
            plans[index].take_key(&mut keyring);
        }
        remarks.extend(self.rival_keywords(&plans));
        SheetDraft::new(self, plans, remarks, seed)
    }

    /// Rates the puzzle and looks for a second reading, which takes a few solves.
    pub(super) fn entry(&self, plan: &Plan) -> SheetEntry {
        let Plan { line, seed, .. } = *plan;
        let (recipe, mut setup) = (plan.recipe.clone(), plan.setup.clone());
        let model = self.model(setup.alphabet());
        let mut game = Cryptoquote::new(setup.clone(), seed);
        let reader = model.filter(|_| !recipe.kind().is_arithmetic());
        let mut second_reading = reader.and_then(|model| game.second_reading(model));
        if let Some(other) = &second_reading
            && self.settles
            && !other.give.is_empty()
            && let Ok(settled) = setup.clone().with_given_letters(&other.give)
        {
            (game, setup, second_reading) =
                (Cryptoquote::new(settled.clone(), seed), settled, None);
        }
        let rating = model.map_or_else(|| game.rating(), |model| game.rating_with(model));
        let rating = rating.knowing(recipe.kind());
        SheetEntry { line, recipe, setup, game, rating, second_reading }
    }

    /// A keyword is looked into once, at the first line that has it.
    fn rival_keywords(&self, plans: &[Plan]) -> Vec<SheetWarning> {
        let (mut seen, mut warnings) = (BTreeSet::new(), Vec::new());
        for Plan { line, recipe, setup, .. } in plans {
            let alphabet = setup.alphabet();
            for word in recipe.keywords().into_iter().flatten().flatten() {
                if seen.insert((alphabet.language(), spell(alphabet, word)))
                    && let Some(concern) = keyword::others(word, alphabet, self.model(alphabet))
                {
                    warnings.push(SheetWarning { line: *line, puzzle: None, concern });
                }
            }
        }
        warnings
    }

    fn model(&self, alphabet: &Alphabet) -> Option<&Model> {
        self.models.iter().find(|model| model.alphabet() == alphabet)
    }
}

impl Plan {
    fn new(
        line: usize,
        quotation: &Quotation,
        recipe: Recipe,
        mut generator: Generator,
        keyring: &mut Keyring,
    ) -> Result<Self, RecipeError> {
        let seed = generator.next_u64();
        let (choices, setup) =
            (keyring.choices(&recipe)?, recipe.unkeyed_setup(quotation.clone(), seed)?);
        Ok(Self { line, recipe, setup, seed, generator, choices })
    }

    /// Also writes the numbers that the key is built from into the recipe.
    fn take_key(&mut self, keyring: &mut Keyring) {
        let built =
            (keyring.take(&self.recipe, self.setup.letters(), self.seed, &mut self.generator))
                .expect("the recipe's keys were listed when the plan was made");
        self.recipe.fix(&built);
        self.setup =
            self.setup.clone().with_key(built.key).expect("both have the recipe's alphabet");
    }
}
