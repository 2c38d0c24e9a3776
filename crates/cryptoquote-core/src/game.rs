use alloc::collections::{BTreeMap, BTreeSet};
use alloc::sync::Arc;
use alloc::vec::Vec;

use parlor_core::{Game, Replayable};

use crate::letters::capital;
use crate::puzzle::Puzzle;
use crate::{Action, ActionError, Hint, Key, Outcome, Quotation, Setup, Step, View};

/// A cryptogram and a player's work on it.
///
/// It holds the answer. Show a player only its [`view`](Self::view).
#[derive(Debug, Clone, Eq)]
pub struct Cryptoquote {
    pub(crate) puzzle: Arc<Puzzle>,
    pub(crate) seed: u64,
    /// From cipher letters to plain ones, with those that were given or revealed.
    pub(crate) guesses: BTreeMap<char, char>,
    /// The guesses that the player was told are wrong, whether or not they still stand.
    pub(crate) ruled_out: BTreeSet<(char, char)>,
    pub(crate) hints: Vec<Hint>,
    pub(crate) checks: u32,
    pub(crate) gave_up: bool,
}

/// The seed is left out. All that it chose is in the puzzle, and it has no say in what follows.
impl PartialEq for Cryptoquote {
    fn eq(&self, other: &Self) -> bool {
        let Self { puzzle, seed: _, guesses, ruled_out, hints, checks, gave_up } = self;
        (puzzle, guesses, ruled_out) == (&other.puzzle, &other.guesses, &other.ruled_out)
            && (hints, checks, gave_up) == (&other.hints, &other.checks, &other.gave_up)
    }
}

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Status {
    /// Some letter is blank or wrong.
    Playing,
    /// Every letter is right.
    Won,
    /// The player gave up.
    Lost,
}

impl Cryptoquote {
    /// Starts a game. The seed picks the key and the given letters that the set-up leaves open, so
    /// whoever knows the seed knows the key.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::start(&setup, seed)
    }

    /// Plays an action.
    ///
    /// # Errors
    /// A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        match action {
            Action::Guess { cipher, plain } => self.guess(cipher, plain),
            Action::Erase { cipher } => self.erase(cipher),
            Action::Hint => self.hint().map(Outcome::Hinted),
            Action::Check => self.check().map(|wrong| Outcome::Checked { wrong }),
            Action::GiveUp => self.give_up().map(|()| Outcome::GaveUp),
        }
    }

    /// Writes `plain` under every `cipher`. A wrong guess is taken like a right one.
    ///
    /// ```
    /// # use cryptoquote_core::{Alphabet, Cryptoquote, Key, Setup};
    /// let key = Key::from_letters(&Alphabet::english(), "PADYGJOQRBZCFSMILNHWKTUVEX")?;
    /// let mut game = Cryptoquote::new(Setup::new("The heat.".parse()?)?.with_key(key)?, 0);
    /// game.guess('w', 't')?;
    /// assert_eq!(game.view().cipher_text(), "WQG QGPW.");
    /// assert_eq!(game.view().guessed_text(), "T__ ___T.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is over, a character is no letter, or `cipher` is absent or known to be another.
    pub fn guess(&mut self, cipher: char, plain: char) -> Result<Outcome, ActionError> {
        let (cipher, plain) = (self.cipher_letter(cipher)?, self.letter(plain)?);
        if self.guesses.get(&cipher) != Some(&plain) {
            self.require_open(cipher)?;
        }
        self.guesses.insert(cipher, plain);
        let rivals =
            self.guesses.iter().filter(|&(&other, &guess)| guess == plain && other != cipher);
        let conflicts = rivals.map(|(&other, _)| other).collect();
        Ok(Outcome::Guessed { cipher, plain, conflicts, solved: self.status() == Status::Won })
    }

    /// Rubs out the guess for `cipher`.
    ///
    /// # Errors
    /// The game is over, or the letter has no guess of the player's.
    pub fn erase(&mut self, cipher: char) -> Result<Outcome, ActionError> {
        let cipher = self.changeable(cipher)?;
        self.guesses.remove(&cipher).ok_or(ActionError::NothingToErase { cipher })?;
        Ok(Outcome::Erased { cipher })
    }

    /// The capital of a cipher letter that the player may change now. It lets a frontend refuse
    /// the first half of a guess before it asks for the second.
    ///
    /// # Errors
    /// The game is over, or it is no letter, is not in the puzzle, or was given or revealed.
    pub fn changeable(&self, cipher: char) -> Result<char, ActionError> {
        let cipher = self.cipher_letter(cipher)?;
        self.require_open(cipher).map(|()| cipher)
    }

    /// Checks the player's work: returns the wrong guesses, each a cipher letter and a plain one.
    ///
    /// # Errors
    /// The game is over.
    pub fn check(&mut self) -> Result<Vec<(char, char)>, ActionError> {
        self.record_check(self.wrong_guesses().collect())
    }

    fn record_check(&mut self, wrong: Vec<(char, char)>) -> Result<Vec<(char, char)>, ActionError> {
        self.require_playing()?;
        if !wrong.iter().all(|&(cipher, plain)| self.is_wrong_guess(cipher, plain)) {
            return Err(ActionError::FalseHint);
        }
        self.ruled_out.extend(&wrong);
        self.checks = self.checks.saturating_add(1);
        Ok(wrong)
    }

    /// Ends the game as lost, which puts the answer in its view.
    ///
    /// # Errors
    /// The game is over.
    pub fn give_up(&mut self) -> Result<(), ActionError> {
        self.require_playing()?;
        self.gave_up = true;
        Ok(())
    }

    /// What a player may see.
    pub fn view(&self) -> View {
        View::of(self)
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.gave_up {
            Status::Lost
        } else if self.guesses == self.puzzle.solution {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Whether it is solved or given up.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// The seed that the game started with. It gives the key away, so it is for the host.
    ///
    /// A save in format version 1 holds the key in place of the seed, and loads with the seed 0.
    /// An [`Attempt`](crate::Attempt) and a [`Replay`](crate::Replay) always keep theirs.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The answer. This is for the host, not the player.
    pub fn quotation(&self) -> &Quotation {
        &self.puzzle.quotation
    }

    /// The key. This is for the host, not the player.
    pub fn key(&self) -> &Key {
        &self.puzzle.key
    }

    pub(crate) fn require_playing(&self) -> Result<(), ActionError> {
        if self.is_over() { Err(ActionError::GameOver) } else { Ok(()) }
    }

    /// Whether a cipher letter was given or revealed.
    pub(crate) fn is_fixed(&self, cipher: char) -> bool {
        self.puzzle.given.contains(&cipher) || self.hints.iter().any(|hint| hint.reveals(cipher))
    }

    pub(crate) fn wrong_guesses(&self) -> impl Iterator<Item = (char, char)> {
        let guesses = self.guesses.iter().map(|(&cipher, &plain)| (cipher, plain));
        guesses.filter(|&(cipher, plain)| !self.puzzle.stands_for(cipher, plain))
    }

    fn require_open(&self, cipher: char) -> Result<(), ActionError> {
        match self.guesses.get(&cipher) {
            Some(&plain) if self.is_fixed(cipher) => Err(ActionError::Fixed { cipher, plain }),
            _ => Ok(()),
        }
    }

    pub(crate) fn letter(&self, character: char) -> Result<char, ActionError> {
        capital(self.key().alphabet(), character).ok_or(ActionError::NotALetter { character })
    }

    fn cipher_letter(&self, character: char) -> Result<char, ActionError> {
        self.require_playing()?;
        let cipher = self.letter(character)?;
        if self.puzzle.count(cipher) > 0 {
            Ok(cipher)
        } else {
            Err(ActionError::NotInPuzzle { cipher })
        }
    }
}

impl Game for Cryptoquote {
    const NAME: &'static str = "cryptoquote";

    type Action = Action;
    type Outcome = Outcome;
    type Error = ActionError;
    type View = View;

    fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        self.apply(action)
    }

    fn view(&self) -> View {
        self.view()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}

impl Replayable for Cryptoquote {
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Step = Step;

    fn start(setup: &Setup, seed: u64) -> Self {
        let puzzle = Puzzle::new(setup, seed);
        let mut guesses = puzzle.solution.clone();
        guesses.retain(|cipher, _| puzzle.given.contains(cipher));
        Self {
            puzzle: Arc::new(puzzle),
            seed,
            guesses,
            ruled_out: BTreeSet::new(),
            hints: Vec::new(),
            checks: 0,
            gave_up: false,
        }
    }

    fn step(_action: Action, outcome: &Outcome) -> Step {
        match *outcome {
            Outcome::Guessed { cipher, plain, .. } => Step::Guess { cipher, plain },
            Outcome::Erased { cipher } => Step::Erase { cipher },
            Outcome::Hinted(ref hint) => Step::Hint(hint.clone()),
            Outcome::Checked { ref wrong } => Step::Check { wrong: wrong.clone() },
            Outcome::GaveUp => Step::GiveUp,
            // No game gives this, so there is nothing to record. An empty check changes no letter.
            Outcome::Unknown => Step::Check { wrong: Vec::new() },
        }
    }

    fn apply_step(&mut self, step: &Step) -> Result<Outcome, ActionError> {
        match *step {
            Step::Guess { cipher, plain } => self.guess(cipher, plain),
            Step::Erase { cipher } => self.erase(cipher),
            Step::Hint(ref hint) => self.take_hint(hint.clone()).map(Outcome::Hinted),
            Step::Check { ref wrong } => {
                self.record_check(wrong.clone()).map(|wrong| Outcome::Checked { wrong })
            }
            Step::GiveUp => self.apply(Action::GiveUp),
        }
    }
}
