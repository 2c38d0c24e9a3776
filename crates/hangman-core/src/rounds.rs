#[cfg(feature = "serde")]
mod saved;

use alloc::borrow::Cow;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use parlor_core::Generator;

use crate::setup::evil_form;
use crate::{Action, ActionError, Hangman, Outcome, Pack, Puzzle, Rules, Setup, Status};

/// One game after another from a pack, with a winning streak.
///
/// No puzzle comes twice until the pack is used up.
///
/// ```
/// use hangman_core::{Action, Alphabet, Pack, Rounds, Rules};
///
/// let pack = Pack::from_word_list("cat\nhorse", &Alphabet::english())?;
/// let mut rounds = Rounds::new(pack, Rules::default(), 7);
/// for _ in 0..2 {
///     let word = if rounds.game().view().board() == "___" { "cat" } else { "horse" };
///     rounds.apply(Action::Solve(word.into()))?;
///     rounds.next_round();
/// }
/// assert_eq!((rounds.round(), rounds.streak()), (3, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rounds {
    deck: Deck,
    game: Hangman,
    round: u32,
    wins: u32,
    streak: u32,
    best_streak: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Deck {
    pack: Pack,
    rules: Rules,
    evil: bool,
    generator: Generator,
    /// The puzzles of the earlier rounds, since the pack was last used up. Never all of them.
    played: BTreeSet<u32>,
}

impl Rounds {
    /// Starts the first round of fair games.
    pub fn new(pack: Pack, rules: Rules, seed: u64) -> Self {
        Self::start(pack, rules, false, seed)
    }

    /// Starts the first round against an [evil host](Setup::evil). In each, it dodges among all
    /// the unplayed puzzles that have the board of one drawn at random.
    pub fn evil(pack: Pack, rules: Rules, seed: u64) -> Self {
        Self::start(pack, rules, true, seed)
    }

    fn start(pack: Pack, rules: Rules, evil: bool, seed: u64) -> Self {
        let generator = Generator::new(seed);
        let mut deck = Deck { pack, rules, evil, generator, played: BTreeSet::new() };
        let game = deck.deal(None);
        Self { deck, game, round: 1, wins: 0, streak: 0, best_streak: 0 }
    }

    /// Takes over the count of earlier rounds in place of its own, so that a streak goes on with
    /// another pack, host or rules. To leave a game that is begun and unfinished ends the streak.
    ///
    /// ```
    /// use hangman_core::{Action, Alphabet, Pack, Rounds, Rules};
    ///
    /// let pack = |word| Pack::from_word_list(word, &Alphabet::english());
    /// let mut animals = Rounds::new(pack("cat")?, Rules::default(), 7);
    /// animals.apply(Action::from_guess("cat"))?;
    /// let fruit = Rounds::new(pack("fig")?, Rules::default(), 8).after(&animals);
    /// assert_eq!((fruit.round(), fruit.streak()), (2, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn after(self, earlier: &Self) -> Self {
        let is_begun = earlier.game.is_begun();
        Self {
            round: earlier.round.saturating_add(is_begun.into()),
            wins: earlier.wins,
            streak: if is_begun && !earlier.game.is_over() { 0 } else { earlier.streak },
            best_streak: earlier.best_streak,
            ..self
        }
    }

    /// The game of this round.
    pub fn game(&self) -> &Hangman {
        &self.game
    }

    /// Plays an action in this round's game. A win adds to the streak, and a loss ends it.
    ///
    /// # Errors
    /// As for [`Hangman::apply`].
    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        let outcome = self.game.apply(action)?;
        match outcome.status {
            Status::Playing => {}
            Status::Won => {
                self.wins = self.wins.saturating_add(1);
                self.streak = self.streak.saturating_add(1);
                self.best_streak = self.best_streak.max(self.streak);
            }
            Status::Lost => self.streak = 0,
        }
        Ok(outcome)
    }

    /// Starts the next round. To leave a game unfinished ends the streak.
    pub fn next_round(&mut self) {
        if !self.game.is_over() {
            self.streak = 0;
        }
        let last = self.deck.retire(self.game.final_answer());
        self.game = self.deck.deal(last);
        self.round = self.round.saturating_add(1);
    }

    /// The pack that the puzzles come from.
    pub fn pack(&self) -> &Pack {
        &self.deck.pack
    }

    /// The seed that the first round started with.
    pub fn seed(&self) -> u64 {
        self.deck.generator.seed()
    }

    /// The number of this round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The games won.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// The games won since the last one that was not.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The longest streak so far.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }
}

impl Deck {
    fn unplayed(&self) -> impl Iterator<Item = (u32, &Puzzle)> {
        (0..).zip(self.pack.puzzles()).filter(|(number, _)| !self.played.contains(number))
    }

    /// A puzzle's answer as this host spells it.
    fn answer_of<'a>(&self, puzzle: &'a Puzzle) -> Cow<'a, str> {
        if self.evil { evil_form(puzzle).into() } else { puzzle.answer().into() }
    }

    /// Marks the puzzle with this answer as played, and returns its number.
    fn retire(&mut self, answer: &str) -> Option<u32> {
        let (number, _) = self.unplayed().find(|(_, puzzle)| self.answer_of(puzzle) == answer)?;
        self.played.insert(number);
        if self.played.len() == self.pack.puzzles().len() {
            self.played.clear();
        }
        Some(number)
    }

    /// A game of an unplayed puzzle, and not of the last one where there is any other.
    fn deal(&mut self, last: Option<u32>) -> Hangman {
        let puzzles = self.pack.puzzles();
        let last = last.filter(|_| puzzles.len() > 1 && self.played.is_empty());
        let open: Vec<_> = (0..)
            .zip(puzzles)
            .filter(|(number, _)| !self.played.contains(number) && Some(*number) != last)
            .map(|(_, puzzle)| puzzle)
            .collect();
        let drawn = open[self.generator.below(open.len() as u32) as usize];
        let setup =
            if self.evil { Setup::evil_like(drawn, open) } else { Setup::new(drawn.clone()) };
        Hangman::new(setup.with_rules(self.rules), self.generator.next_u64())
    }
}
