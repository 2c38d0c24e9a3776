use std::fmt::Debug;

use parlor_core::save::Stored;
use parlor_core::{Generator, Replayable};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What the suite needs to know to play a game at random.
pub trait Subject:
    Replayable<
        Action: Debug + Serialize,
        Outcome: Debug + PartialEq + Serialize,
        Error: PartialEq,
        View: Debug + PartialEq + Serialize + DeserializeOwned,
        Setup: Stored + PartialEq,
        Step: Serialize + DeserializeOwned + PartialEq,
    > + Stored
    + Serialize
    + DeserializeOwned
    + Debug
    + PartialEq
{
    /// How many games its golden playthrough holds.
    const GOLDEN_GAMES: u64;

    /// The set-up of the numbered game. Consecutive numbers go through every kind that the game
    /// has. They do not use built-in content, which is free to change.
    fn sample_setup(number: u64) -> Self::Setup;

    /// An action that a player might try now. Some must be ones that the game refuses.
    fn sample_action(&self, generator: &mut Generator) -> Self::Action;

    /// What must not be in a view while this game, which has just started, is in play. Each secret
    /// is a list of the ways to spell it, of which one must be how the game's own save spells it.
    ///
    /// Letter case does not count, nor does the punctuation within a long spelling.
    fn secrets(&self, setup: &Self::Setup) -> Vec<Vec<String>>;

    /// A view as a few lines for the reader of a golden playthrough.
    fn draw(view: &Self::View) -> String;
}
