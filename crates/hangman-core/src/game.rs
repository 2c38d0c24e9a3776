#[cfg(feature = "serde")]
pub(crate) mod saved;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use parlor_core::{Game, Generator, Replayable};
use parlor_text::Alphabet;

use crate::attempt::Attempt;
use crate::host::{self, Family};
use crate::rules::affords_a_hint;
use crate::tile::{shown, spelling, tiles};
use crate::view::draw;
use crate::{Action, ActionError, Outcome, Revealed, Setup, Status, Step, View};

/// A game of hangman.
///
/// ```
/// use hangman_core::{Hangman, Puzzle, Setup, Status};
///
/// let mut game = Hangman::new(Setup::new(Puzzle::new("R2-D2")?).with_lives(6)?, 0);
/// assert!(!game.guess('x')?.is_correct());
/// game.guess('r')?;
/// assert_eq!((game.view().board(), game.view().lives_left()), ("R2-_2", 5));
/// assert_eq!(game.guess('d')?.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hangman {
    /// Its answers are only those that are still possible, so an evil game shrinks as it goes.
    pub(crate) setup: Setup,
    seed: u64,
    /// The letters guessed and hinted, in order.
    tried: Vec<char>,
    wrong_guesses: Vec<String>,
    hints: u32,
    clue_shown: bool,
    /// The whole answer was guessed.
    solved: bool,
    lives_left: u32,
}

/// The host's answer to a letter, detached from the words that it was chosen among.
struct Answer {
    revealed: Vec<Revealed>,
    words: Arc<str>,
}

impl From<Family<'_>> for Answer {
    fn from(family: Family) -> Self {
        Self { revealed: family.revealed(), words: family.words.join("\n").into() }
    }
}

impl Hangman {
    /// Starts a game. The seed picks the hints, and the word that an evil host owns up to.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            lives_left: setup.rules.lives(),
            setup,
            seed,
            tried: Vec::new(),
            wrong_guesses: Vec::new(),
            hints: 0,
            clue_shown: false,
            solved: false,
        }
    }

    /// Plays an action.
    ///
    /// # Errors
    /// A refused action costs nothing and leaves the game as it was.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        match action {
            Action::Guess(letter) => self.guess(letter),
            Action::Solve(text) => self.solve(&text),
            Action::Hint => self.hint(),
            Action::Clue => self.clue(),
        }
    }

    /// Guesses a letter. A hit reveals it everywhere; a miss costs a life.
    ///
    /// Case does not count, nor an accent that makes no new letter. A ligature such as `œ`
    /// guesses the first of its letters that has not been tried.
    ///
    /// # Errors
    /// It is no letter or a repeat, or the game is over.
    pub fn guess(&mut self, letter: char) -> Result<Outcome, ActionError> {
        let letter = self.new_letter(letter)?;
        let answer = host::answer(&self.setup, &self.tried, letter, self.lives_left).into();
        Ok(self.take_guess(letter, answer))
    }

    /// Guesses the whole word or phrase. A wrong one costs a life.
    ///
    /// Case and accents do not count, and spaces and punctuation may be left out. An umlaut may
    /// be spelled out, as in `kaese` for `Käse`.
    ///
    /// ```
    /// use hangman_core::{ActionError, Hangman, Puzzle, Status};
    ///
    /// let mut game = Hangman::new(Puzzle::new("Crème brûlée")?.into(), 0);
    /// assert_eq!(game.solve("ice cream"), Err(ActionError::DoesNotFit));
    /// assert_eq!(game.solve("lemon sorbet")?.lives_lost(), 1);
    /// assert_eq!(game.solve("creme brulee")?.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// It cannot fit the board or is a repeat, or the game is over.
    pub fn solve(&mut self, guess: &str) -> Result<Outcome, ActionError> {
        self.require_playing()?;
        let attempt = Attempt::new(guess, &self.setup.alphabet)
            .filter(|attempt| attempt.agrees_with_givens(self.setup.any_answer()))
            .ok_or(ActionError::DoesNotFit)?;
        let attempt = self.with_umlauts_restored(attempt);
        if self.wrong_guesses.iter().any(|wrong| attempt.spells(wrong)) {
            return Err(ActionError::RepeatedGuess);
        }
        let others: Vec<_> = self.setup.answers().filter(|word| !attempt.spells(word)).collect();
        let fits = attempt.fits(self.setup.any_answer(), &self.tried);
        // A right guess must fit as well, or "c a t" would be a way to try words for free. Only
        // one that spells out a hidden ligature is let off.
        if others.is_empty() && (fits || attempt.fits_once_shown(self.setup.any_answer())) {
            let revealed = (0..)
                .zip(tiles(self.final_answer(), self.alphabet()))
                .filter(|(_, tile)| tile.is_hidden(&self.tried))
                .map(|(position, tile)| Revealed { position, text: tile.text.into() })
                .collect();
            self.solved = true;
            return Ok(self.settle(true, None, revealed, 0));
        }
        if !fits {
            return Err(ActionError::DoesNotFit);
        }
        self.wrong_guesses.push(attempt.text);
        self.setup.answers = others.join("\n").into();
        Ok(self.settle(false, None, Vec::new(), 1))
    }

    /// Reveals a hidden letter everywhere, at the [cost](crate::Rules::hint_cost) of a hint.
    ///
    /// ```
    /// use hangman_core::{Hangman, Puzzle};
    ///
    /// let mut game = Hangman::new(Puzzle::new("walrus")?.into(), 7);
    /// let hint = game.hint()?;
    /// assert_eq!((hint.revealed().len(), hint.lives_lost()), (1, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// It would take the last life, or the game is over.
    pub fn hint(&mut self) -> Result<Outcome, ActionError> {
        self.require_hint()?;
        let mut generator = Generator::with_stream(self.seed, u64::from(self.hints) + 1);
        let (letter, family) =
            host::hint(&self.setup, &self.tried, &mut generator).ok_or(ActionError::GameOver)?;
        Ok(self.take_hint(letter, family.into()))
    }

    /// Puts the clue in the [view](View::clue). It costs nothing.
    ///
    /// # Errors
    /// There is none or it is shown already, or the game is over.
    pub fn clue(&mut self) -> Result<Outcome, ActionError> {
        self.require_playing()?;
        match self.setup.clue {
            None => Err(ActionError::NoClue),
            Some(_) if self.clue_shown => Err(ActionError::ClueShown),
            Some(_) => {
                self.clue_shown = true;
                Ok(self.settle(true, None, Vec::new(), 0))
            }
        }
    }

    /// What a player may see. It holds the answer only once the game is over.
    pub fn view(&self) -> View {
        let Setup { alphabet, rules, .. } = &self.setup;
        let status = self.status();
        let answer = (status != Status::Playing).then(|| self.final_answer());
        let text = answer.unwrap_or(self.setup.any_answer());
        let (board, hidden) = if self.solved {
            (text.into(), Vec::new())
        } else {
            draw(shown(text, alphabet, &self.tried))
        };
        let (hits, misses) = self.hits_and_misses();
        View {
            board,
            hidden,
            alphabet: alphabet.clone(),
            category: self.setup.category.as_deref().map(String::from),
            has_clue: self.setup.clue.is_some(),
            clue: self.setup.clue.as_deref().filter(|_| self.clue_shown).map(String::from),
            evil: self.setup.evil,
            lives: rules.lives(),
            lives_left: self.lives_left,
            hint_cost: rules.hint_cost(),
            hints_used: self.hints,
            hits,
            misses,
            wrong_guesses: self.wrong_guesses.clone(),
            status,
            answer: answer.map(String::from),
        }
    }

    /// Whether the game goes on, or how it ended.
    pub fn status(&self) -> Status {
        let mut tiles = tiles(self.setup.any_answer(), self.alphabet());
        if self.solved || !tiles.any(|tile| tile.is_hidden(&self.tried)) {
            Status::Won
        } else if self.lives_left == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// The seed that the game started with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What counts as a letter.
    pub fn alphabet(&self) -> &Alphabet {
        &self.setup.alphabet
    }

    /// The word that the host owns up to. No search is involved, so a replay need not record it.
    pub(crate) fn final_answer(&self) -> &str {
        let words: Vec<_> = self.setup.answers().collect();
        Generator::new(self.seed).choose(&words).copied().unwrap_or_default()
    }

    /// Whether any action has been accepted.
    pub(crate) fn is_begun(&self) -> bool {
        !self.tried.is_empty() || !self.wrong_guesses.is_empty() || self.clue_shown || self.solved
    }

    /// Only a guess that would be refused is read again, so that every recorded one keeps its result.
    fn with_umlauts_restored<'a>(&self, mut attempt: Attempt<'a>) -> Attempt<'a> {
        if !attempt.fits(self.setup.any_answer(), &self.tried)
            && let Some(word) = self.setup.answers().find(|it| attempt.spells_out_umlauts_of(it))
        {
            attempt.text = word.into();
        }
        attempt
    }

    fn is_hit(&self, letter: char) -> bool {
        spelling(self.setup.any_answer(), self.alphabet()).any(|held| held == letter)
    }

    fn hits_and_misses(&self) -> (Vec<char>, Vec<char>) {
        let held: Vec<_> = spelling(self.setup.any_answer(), self.alphabet()).collect();
        self.tried.iter().partition(|letter| held.contains(letter))
    }

    fn require_playing(&self) -> Result<(), ActionError> {
        if self.is_over() { Err(ActionError::GameOver) } else { Ok(()) }
    }

    fn require_hint(&self) -> Result<(), ActionError> {
        self.require_playing()?;
        let cost = self.setup.rules.hint_cost();
        affords_a_hint(self.lives_left, cost).then_some(()).ok_or(ActionError::TooFewLives { cost })
    }

    fn new_letter(&self, character: char) -> Result<char, ActionError> {
        self.require_playing()?;
        let letters = self.alphabet().fold(character);
        let &first = letters.first().ok_or(ActionError::NotALetter { character })?;
        let untried = letters.into_iter().find(|letter| !self.tried.contains(letter));
        untried.ok_or(ActionError::RepeatedLetter { letter: first })
    }

    fn recorded_answer(&self, letter: char, revealed: &[Revealed]) -> Result<Answer, ActionError> {
        let mut families = host::families(&self.setup, &self.tried, letter).into_iter();
        let family = families.find(|family| family.revealed() == revealed);
        family.map(Answer::from).ok_or(ActionError::FalseAnswer)
    }

    fn take_guess(&mut self, letter: char, answer: Answer) -> Outcome {
        self.tried.push(letter);
        self.setup.answers = answer.words;
        // The second letter of a ligature that is shown reveals nothing, but is no miss.
        let is_hit = self.is_hit(letter);
        self.settle(is_hit, Some(letter), answer.revealed, u32::from(!is_hit))
    }

    fn take_hint(&mut self, letter: char, answer: Answer) -> Outcome {
        self.tried.push(letter);
        self.setup.answers = answer.words;
        self.hints += 1;
        self.settle(true, Some(letter), answer.revealed, self.setup.rules.hint_cost())
    }

    fn settle(
        &mut self,
        correct: bool,
        letter: Option<char>,
        revealed: Vec<Revealed>,
        lives_lost: u32,
    ) -> Outcome {
        self.lives_left -= lives_lost;
        Outcome { correct, letter, revealed, lives_lost, status: self.status() }
    }
}

impl Game for Hangman {
    const NAME: &'static str = "hangman";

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

impl Replayable for Hangman {
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Step = Step;

    fn start(setup: &Setup, seed: u64) -> Self {
        Self::new(setup.clone(), seed)
    }

    fn step(action: Action, outcome: &Outcome) -> Step {
        let (letter, revealed) = (outcome.letter.unwrap_or_default(), outcome.revealed.clone());
        match action {
            Action::Guess(_) => Step::Guess { letter, revealed },
            Action::Solve(text) => Step::Solve(text),
            Action::Hint => Step::Hint { letter, revealed },
            Action::Clue => Step::Clue,
        }
    }

    fn apply_step(&mut self, step: &Step) -> Result<Outcome, ActionError> {
        match step {
            Step::Guess { letter, revealed } => {
                let letter = self.new_letter(*letter)?;
                Ok(self.take_guess(letter, self.recorded_answer(letter, revealed)?))
            }
            Step::Solve(text) => self.solve(text),
            Step::Hint { revealed, .. } if revealed.is_empty() => Err(ActionError::FalseAnswer),
            Step::Hint { letter, revealed } => {
                self.require_hint()?;
                let letter = self.new_letter(*letter)?;
                Ok(self.take_hint(letter, self.recorded_answer(letter, revealed)?))
            }
            Step::Clue => self.clue(),
        }
    }
}
