//! Saves, set-ups and attempts. Loading goes through the constructors that play uses.
//!
//! Version 2 adds a notation and an attribution, and is written only where one of them is used.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_core::save::{Stored, wide};
use parlor_core::{Checked, Game, LoadError, Replay, stored_serde};
use parlor_text::Alphabet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Attempt, Attribution, Cryptoquote, Form, Hint, Key, Notation, Quotation, QuotationError, Setup,
    SetupError, Status, Step,
};

const STATE_KEYS: &[&str] = &["state_v1", "state_v2"];

/// A state in one of its versions. The envelope says which.
#[derive(Serialize)]
#[serde(untagged)]
enum Versioned<V1, V2> {
    V1(V1),
    V2(V2),
}

#[derive(Serialize, Deserialize)]
struct QuotationV1 {
    text: String,
    author: Option<String>,
    source: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SetupV1 {
    quotation: QuotationV1,
    alphabet: Alphabet,
    cipher: CipherV1,
    form: Form,
    given: String,
    random_givens: u32,
}

/// Other ciphers can be appended without a new format version.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum CipherV1 {
    RandomSubstitution,
    Substitution(String),
}

#[derive(Serialize, Deserialize)]
struct SaveV1 {
    /// With the key and the given letters that the seed chose.
    puzzle: SetupV1,
    guesses: Vec<(char, char)>,
    ruled_out: Vec<(char, char)>,
    hints: Vec<Hint>,
    checks: u32,
    gave_up: bool,
}

/// The default is what version 1 takes for granted.
#[derive(Serialize, Deserialize, Clone, Copy, Default, PartialEq)]
struct StyleV2 {
    notation: Notation,
    attribution: Attribution,
}

#[derive(Serialize, Deserialize)]
struct SetupV2 {
    puzzle: SetupV1,
    style: StyleV2,
}

#[derive(Serialize, Deserialize)]
struct SaveV2 {
    game: SaveV1,
    style: StyleV2,
    #[serde(with = "wide")]
    seed: u64,
}

/// Version 2 differs only in the version of its replay.
#[derive(Serialize, Deserialize)]
struct AttemptV1<R> {
    replay: R,
    /// The latest undo last.
    undone: Vec<Step>,
}

impl QuotationV1 {
    fn of(quotation: &Quotation) -> Self {
        Self {
            text: quotation.text().into(),
            author: quotation.author().map(String::from),
            source: quotation.source().map(String::from),
        }
    }

    fn restore(self) -> Result<Quotation, QuotationError> {
        Quotation::new(&self.text)?
            .with_author(&self.author.unwrap_or_default())?
            .with_source(&self.source.unwrap_or_default())
    }
}

impl StyleV2 {
    fn of_setup(setup: &Setup) -> Self {
        Self { notation: setup.notation(), attribution: setup.attribution() }
    }

    fn of_game(game: &Cryptoquote) -> Self {
        Self { notation: game.puzzle.notation, attribution: game.puzzle.attribution }
    }

    fn version(self) -> u32 {
        if self == Self::default() { 1 } else { 2 }
    }
}

impl SetupV1 {
    fn restore(self, style: StyleV2) -> Result<Setup, LoadError> {
        let quotation = self.quotation.restore().map_err(LoadError::invalid)?;
        let build = || -> Result<Setup, SetupError> {
            let mut setup = Setup::in_alphabet(quotation, &self.alphabet)?
                .with_notation(style.notation)
                .with_attribution(style.attribution)?;
            if let CipherV1::Substitution(letters) = &self.cipher {
                setup = setup.with_key(Key::from_letters(&self.alphabet, letters)?)?;
            }
            let setup = setup.with_form(self.form).with_random_givens(self.random_givens);
            setup.with_given_letters(&self.given)
        };
        build().map_err(LoadError::invalid)
    }
}

impl SaveV1 {
    fn restore(self, style: StyleV2, seed: u64) -> Result<Cryptoquote, LoadError> {
        let setup = self.puzzle.restore(style)?;
        require(setup.key().is_some() && setup.random_givens() == 0, "the puzzle is not settled")?;
        let mut game = Cryptoquote::new(setup, seed);
        for hint in self.hints {
            game.record_hint(hint).map_err(LoadError::invalid)?;
        }
        for (cipher, plain) in self.guesses {
            let is_possible = game.puzzle.stands_for(cipher, plain)
                || game.is_wrong_guess(cipher, plain) && !game.guesses.contains_key(&cipher);
            require(is_possible, "a guess does not fit the puzzle")?;
            game.guesses.insert(cipher, plain);
        }
        for (cipher, plain) in self.ruled_out {
            require(game.is_wrong_guess(cipher, plain), "a guess is wrongly ruled out")?;
            game.ruled_out.insert((cipher, plain));
        }
        require(!self.gave_up || game.status() != Status::Won, "it is both won and given up")?;
        Ok(Cryptoquote { checks: self.checks, gave_up: self.gave_up, ..game })
    }
}

impl AttemptV1<Checked<Replay<Cryptoquote>>> {
    fn restore(self) -> Result<Attempt, LoadError> {
        let mut attempt =
            Attempt::resume(self.replay.into_result()?).map_err(LoadError::invalid)?;
        let game = attempt.game();
        let is_in_puzzle = |cipher| game.letter(cipher).is_ok_and(|it| game.puzzle.count(it) > 0);
        let is_a_mark = |step: &Step| match *step {
            Step::Guess { cipher, plain } => is_in_puzzle(cipher) && game.letter(plain).is_ok(),
            Step::Erase { cipher } => is_in_puzzle(cipher),
            _ => false,
        };
        require(self.undone.iter().all(is_a_mark), "an undone step is no guess or erasure")?;
        attempt.undone = self.undone;
        Ok(attempt)
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(LoadError::invalid(otherwise)) }
}

impl Stored for Setup {
    const GAME: &'static str = Cryptoquote::NAME;
    const KIND: &'static str = "setup";
    const STATE_KEYS: &'static [&'static str] = STATE_KEYS;

    fn version(&self) -> u32 {
        StyleV2::of_setup(self).version()
    }

    fn state(&self) -> impl Serialize {
        let chosen = self.key().map(|key| CipherV1::Substitution(key.to_string()));
        let puzzle = SetupV1 {
            quotation: QuotationV1::of(self.quotation()),
            alphabet: self.alphabet().clone(),
            cipher: chosen.unwrap_or(CipherV1::RandomSubstitution),
            form: self.form(),
            given: self.given_letters().iter().collect(),
            random_givens: self.random_givens(),
        };
        match self.version() {
            1 => Versioned::V1(puzzle),
            _ => Versioned::V2(SetupV2 { puzzle, style: StyleV2::of_setup(self) }),
        }
    }

    fn read_state<'de, D: Deserializer<'de>>(
        version: u32,
        state: D,
    ) -> Result<Result<Self, LoadError>, D::Error> {
        match version {
            1 => SetupV1::deserialize(state).map(|it| it.restore(StyleV2::default())),
            _ => SetupV2::deserialize(state).map(|it| it.puzzle.restore(it.style)),
        }
    }
}

impl Stored for Cryptoquote {
    const GAME: &'static str = Self::NAME;
    const KIND: &'static str = "save";
    const STATE_KEYS: &'static [&'static str] = STATE_KEYS;

    fn version(&self) -> u32 {
        StyleV2::of_game(self).version()
    }

    fn state(&self) -> impl Serialize {
        let key = self.key();
        let game = SaveV1 {
            puzzle: SetupV1 {
                quotation: QuotationV1::of(self.quotation()),
                alphabet: key.alphabet().clone(),
                cipher: CipherV1::Substitution(key.to_string()),
                form: self.puzzle.form,
                given: self.puzzle.given.iter().filter_map(|&c| key.plain_letter(c)).collect(),
                random_givens: 0,
            },
            guesses: self.guesses.clone().into_iter().collect(),
            ruled_out: self.ruled_out.iter().copied().collect(),
            hints: self.hints.clone(),
            checks: self.checks,
            gave_up: self.gave_up,
        };
        match self.version() {
            1 => Versioned::V1(game),
            _ => Versioned::V2(SaveV2 { game, style: StyleV2::of_game(self), seed: self.seed }),
        }
    }

    fn read_state<'de, D: Deserializer<'de>>(
        version: u32,
        state: D,
    ) -> Result<Result<Self, LoadError>, D::Error> {
        match version {
            1 => SaveV1::deserialize(state).map(|it| it.restore(StyleV2::default(), 0)),
            _ => SaveV2::deserialize(state).map(|it| it.game.restore(it.style, it.seed)),
        }
    }
}

impl Stored for Attempt {
    const GAME: &'static str = Cryptoquote::NAME;
    const KIND: &'static str = "attempt";
    const STATE_KEYS: &'static [&'static str] = STATE_KEYS;

    fn version(&self) -> u32 {
        self.replay().version()
    }

    fn state(&self) -> impl Serialize {
        AttemptV1 { replay: self.replay(), undone: self.undone.clone() }
    }

    fn read_state<'de, D: Deserializer<'de>>(
        _version: u32,
        state: D,
    ) -> Result<Result<Self, LoadError>, D::Error> {
        AttemptV1::deserialize(state).map(AttemptV1::restore)
    }
}

stored_serde!(Attempt);
stored_serde!(Setup);
stored_serde!(Cryptoquote);

impl Serialize for Quotation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        QuotationV1::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Quotation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        QuotationV1::deserialize(deserializer)?.restore().map_err(serde::de::Error::custom)
    }
}
