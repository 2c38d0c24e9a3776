//! Hands out keys so that no two puzzles share one while another is to be had.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_core::Generator;

use super::keyword;
use crate::recipe::keys::Built;
use crate::{Key, Recipe, RecipeError};

/// How many random keys are drawn in search of a new one. Only a tiny alphabet runs out.
const DRAWS: u64 = 1000;

#[derive(Default)]
pub(super) struct Keyring {
    /// How many puzzles have each key, by its letters.
    uses: BTreeMap<String, u32>,
    /// The last recipe, and its keys with their letters. Most sheets have one recipe.
    last: Option<(Recipe, Vec<(Built, String)>)>,
}

impl Keyring {
    /// How many keys a recipe has to choose from.
    pub fn choices(&mut self, recipe: &Recipe) -> Result<usize, RecipeError> {
        Ok(match Self::keys(&mut self.last, recipe)?.len() {
            0 => usize::MAX,
            listed => listed,
        })
    }

    /// One of the least used keys, for a text with these plain `letters`. Of those, it prefers one
    /// in which no letter stands for itself, and then one that lets the keyword be recovered.
    pub fn take(
        &mut self,
        recipe: &Recipe,
        letters: &BTreeSet<char>,
        seed: u64,
        generator: &mut Generator,
    ) -> Result<Built, RecipeError> {
        let uses = |name: &String| self.uses.get(name).copied().unwrap_or(0);
        let keys = Self::keys(&mut self.last, recipe)?;
        let built = if let Some(least) = keys.iter().map(|(_, name)| uses(name)).min() {
            let (passed, onward) = keys.split_at(first_choice(recipe, keys, generator));
            let free = onward.iter().chain(passed).filter(|(_, name)| uses(name) == least);
            let faults = |(Built { key, .. }, _): &&(Built, String)| {
                (key.has_self_substitution(), keyword::hidden(recipe, key, letters).len())
            };
            free.min_by_key(faults).expect("some key is the least used").0.clone()
        } else {
            let alphabet = recipe.alphabet();
            let mut key = Key::random(&alphabet, &mut Generator::new(seed))?;
            for _ in 0..DRAWS {
                if uses(&key.to_string()) == 0 {
                    break;
                }
                key = Key::random(&alphabet, generator)?;
            }
            Built { key, multiplier: None, shift: None }
        };
        *self.uses.entry(built.key.to_string()).or_default() += 1;
        Ok(built)
    }

    fn keys<'a>(
        last: &'a mut Option<(Recipe, Vec<(Built, String)>)>,
        recipe: &Recipe,
    ) -> Result<&'a [(Built, String)], RecipeError> {
        let entry = match last.take().filter(|(known, _)| known == recipe) {
            Some(entry) => entry,
            None => {
                let named = |built: Built| (built.clone(), built.key.to_string());
                (recipe.clone(), recipe.keys()?.into_iter().map(named).collect())
            }
        };
        Ok(&last.insert(entry).1)
    }
}

/// A keyed alphabet starts from any shift, as it would if that shift were asked for.
fn first_choice(recipe: &Recipe, keys: &[(Built, String)], generator: &mut Generator) -> usize {
    if recipe.kind().keywords() == 0 {
        return generator.below(keys.len() as u32) as usize;
    }
    let shift = generator.below(recipe.alphabet().letters().len() as u32);
    keys.partition_point(|(built, _)| built.shift < Some(shift))
}
