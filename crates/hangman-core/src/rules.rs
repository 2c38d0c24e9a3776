use crate::SetupError;

/// What mistakes and hints cost. By default there are ten lives, and a hint costs one.
///
/// ```
/// let rules = hangman_core::Rules::default().with_lives(6)?.with_hint_cost(2);
/// assert_eq!((rules.lives(), rules.hint_cost()), (6, 2));
/// # Ok::<(), hangman_core::SetupError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    lives: u32,
    hint_cost: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { lives: 10, hint_cost: 1 }
    }
}

impl Rules {
    /// The most lives that a game can start with.
    pub const MAX_LIVES: u32 = 1000;

    /// Sets the number of misses that loses the game.
    ///
    /// # Errors
    /// It is 0, or above [`MAX_LIVES`](Self::MAX_LIVES).
    pub fn with_lives(self, lives: u32) -> Result<Self, SetupError> {
        if !(1..=Self::MAX_LIVES).contains(&lives) {
            return Err(SetupError::Lives { lives });
        }
        Ok(Self { lives, ..self })
    }

    /// Sets how many lives a hint costs. A hint never takes the last life, so a cost as high as
    /// the number of lives forbids hints.
    #[must_use]
    pub fn with_hint_cost(self, hint_cost: u32) -> Self {
        Self { hint_cost, ..self }
    }

    /// The lives that a game starts with.
    pub fn lives(self) -> u32 {
        self.lives
    }

    /// The lives that a hint costs.
    pub fn hint_cost(self) -> u32 {
        self.hint_cost
    }
}

/// A hint never takes the last life.
pub(crate) fn affords_a_hint(lives_left: u32, cost: u32) -> bool {
    cost < lives_left
}
