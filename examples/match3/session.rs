//! A game together with its save and its record.

use anyhow::{Context, Result, ensure};
use match3_core::{Action, ActionError, History, Match3, Mode, Outcome, Replay};
use parlor_examples::{SaveFile, seed_or_fresh};

use crate::args::{Args, NewGame};
use crate::player::Player;

/// The record is written before the save, so a kill can leave it ahead by a tick and a move.
const LEAD: usize = 2;

pub struct Session {
    play: Play,
    save: Option<SaveFile>,
    record: Option<SaveFile>,
    /// Whether only time has passed since the game was resumed. Another copy may be playing it.
    is_idle: bool,
}

enum Play {
    /// A game that is known from its first move, and so can be recorded.
    Whole(Box<History<Match3>>),
    /// A game that is known only from a save.
    Resumed(Box<Match3>),
    /// The game of a profile, which is saved in its place.
    Profiled(Box<Player>),
}

impl Session {
    /// The saved game if it can go on, or else a new one; and a remark that says which.
    pub fn open(args: &Args) -> Result<(Self, &'static str)> {
        if let Some(path) = &args.profile {
            let mut file = SaveFile::open(path)?;
            let (player, is_idle) = Player::open(&mut file, &args.new_game)?;
            let (play, remark) =
                (Play::Profiled(player.into()), if is_idle { ", resumed" } else { "" });
            return Ok((Self { play, save: Some(file), record: None, is_idle }, remark));
        }
        let save = args.save.as_deref().map(SaveFile::open).transpose()?;
        let record = args.record.as_deref().map(SaveFile::open).transpose().context("--record")?;
        if let (Some(save), Some(record)) = (&save, &record) {
            ensure!(!save.is_same_file(record), "--save and --record need a file each");
        }
        let saved: Option<Match3> = save.as_ref().map(SaveFile::load).transpose()?.flatten();
        let remark = if saved.is_some() { " (a new game, as the saved game was over)" } else { "" };
        let Some(game) = saved.filter(can_go_on) else {
            let (setup, seed) =
                (args.new_game.setup_or(Mode::Normal, 1)?, seed_or_fresh(args.new_game.seed));
            if let Some(record) = record.as_ref().filter(|_| !args.force) {
                require_no_moves(record)?;
            }
            let play = Play::Whole(History::new(setup, seed).into());
            return Ok((Self { play, save, record, is_idle: false }, remark));
        };
        let mode = game.view().mode();
        ensure!(
            args.new_game.mode().is_none_or(|wanted| wanted == mode),
            "--save holds an unfinished game in {mode} mode; name another file for a new game"
        );
        let play = match &record {
            Some(record) => Play::Whole(history_of(&game, record)?.into()),
            None => Play::Resumed(game.clone().into()),
        };
        let mut session = Self { play, save, record, is_idle: false };
        session.is_idle = session.game() == &game;
        let plain = args.new_game == NewGame::default();
        Ok((session, if plain { ", resumed" } else { ", resumed with its own options" }))
    }

    pub fn game(&self) -> &Match3 {
        match &self.play {
            Play::Whole(history) => history.game(),
            Play::Resumed(game) => game,
            Play::Profiled(player) => player.game(),
        }
    }

    /// The player's lives in words, if the game has a profile.
    pub fn lives(&self) -> Option<String> {
        match &self.play {
            Play::Profiled(player) => Some(player.lives()),
            Play::Whole(_) | Play::Resumed(_) => None,
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        let is_tick = matches!(action, Action::Tick { .. });
        let outcome = match &mut self.play {
            Play::Whole(history) => history.apply(action),
            Play::Resumed(game) => game.apply(action),
            Play::Profiled(player) => player.apply(action),
        }?;
        self.is_idle &= is_tick && !self.game().is_over();
        Ok(outcome)
    }

    pub fn store(&mut self) -> Result<()> {
        if self.is_idle {
            return Ok(());
        }
        if let (Some(record), Play::Whole(history)) = (&mut self.record, &self.play) {
            record.save(history.replay())?;
        }
        self.save.as_mut().map_or(Ok(()), |save| match &self.play {
            Play::Whole(history) => save.save(history.game()),
            Play::Resumed(game) => save.save(game),
            Play::Profiled(player) => save.save(&player.profile),
        })
    }
}

/// Whether a game is in play, or a booster would bring it back.
pub fn can_go_on(game: &Match3) -> bool {
    !game.is_over() || game.view().can_be_revived()
}

/// The time on a puzzle's clock or in a Time Trial's bar.
pub fn millis_left(game: &Match3) -> Option<u32> {
    game.view().millis_left().or_else(|| game.view().bar()?.millis_left())
}

fn require_no_moves(record: &SaveFile) -> Result<()> {
    let earlier: Option<Replay<Match3>> = record.load().context("--record")?;
    ensure!(
        earlier.is_none_or(|replay| replay.steps().is_empty()),
        "{} holds the record of an earlier game; name another file, or add --force",
        record.path().display()
    );
    Ok(())
}

/// A record has every move from the first, so it can go on only if it leads through the saved game.
fn history_of(game: &Match3, record: &SaveFile) -> Result<History<Match3>> {
    let replay = record.load().context("--record")?.filter(|replay| ends_near(replay, game));
    replay.and_then(|replay| History::resume(replay).ok()).with_context(|| {
        let name = record.path().display();
        format!("{name} is not the record of the saved game; resume without --record")
    })
}

fn ends_near(replay: &Replay<Match3>, saved: &Match3) -> bool {
    let steps = replay.steps();
    (steps.len().saturating_sub(LEAD)..=steps.len()).any(|count| {
        let start =
            Replay::<Match3>::new(replay.setup().clone(), replay.seed(), steps[..count].to_vec());
        start.run().is_ok_and(|mut game| {
            // Ticks in a row are recorded as one, and the save may date from the midst of it.
            if let (Some(then), Some(now)) = (millis_left(&game), millis_left(saved))
                && then > now
                && count < steps.len()
            {
                let _then_they_differ = game.tick(then - now);
            }
            &game == saved
        })
    })
}
