//! `parlor match3 replay`.

mod show;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use match3_core::{Checked, Effect, Match3, Mode, Origin, Replay, ReplayError, Setup, Status};
use serde::Serialize;

use super::LevelFile;
use crate::input;
use crate::output::Output;

/// Days of play. It bounds the time that a stranger's file can take.
const MOST_ACTIONS: usize = 250_000;
/// Room for so many actions. One can take a byte in postcard, and many times that in memory.
const LARGEST_POSTCARD: usize = 4 << 20;
/// Enough for the most actions on a standard board, where a move takes about 100.
const BUDGET: u64 = 100_000_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A recorded game, in JSON or postcard
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Fail unless the game is of the level in this file
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Give up after this much work: 1 for an action, and the board's cells for each wave
    #[arg(long, value_name = "N", default_value_t = BUDGET)]
    budget: u64,
    /// Print the game move by move first
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Verdict<'a> {
    score: u64,
    status: &'static str,
    stars: u8,
    moves_played: u32,
    actions: usize,
    mode: Mode,
    level: u32,
    level_reached: u32,
    level_name: Option<&'a str>,
    /// As text, as JavaScript would round a large number.
    seed: String,
    setup: Rules,
    built_in_level: Option<u32>,
    /// How many times each effect was used.
    effects: BTreeMap<&'static str, usize>,
}

/// Whose rules a game was played by. A replay brings its own, down to what a run is worth.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Rules {
    Standard,
    StandardWithSpecials,
    BuiltIn,
    BuiltInWithBoosters,
    LevelFile,
    LevelFileWithBoosters,
    Custom,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let replay = input::read(&self.file, parse)?;
        let (name, setup) = (input::name(&self.file), replay.setup());
        let level = self.level.as_deref().map(LevelFile::read).transpose()?;
        let (rules, built_in_level) = rules(setup, level.as_ref()).context(name.clone())?;
        let game = replay.run_within(self.budget).map_err(|error| match error {
            ReplayError::OverBudget { .. } => anyhow!("{name}: {error}; --budget gives it more"),
            _ => anyhow!("{name}: {error}"),
        })?;
        if self.show {
            show::print(&replay, output)?;
        }
        let (view, mut effects) = (game.view(), BTreeMap::new());
        Effect::used_in(&replay).for_each(|effect| *effects.entry(effect.name()).or_default() += 1);
        let verdict = Verdict {
            score: view.score(),
            status: match view.status() {
                Status::Playing => "playing",
                Status::Won => "won",
                _ => "lost",
            },
            stars: view.stars(),
            moves_played: view.moves_played(),
            actions: replay.steps().len(),
            mode: setup.mode(),
            level: setup.level(),
            level_reached: view.level(),
            level_name: game.level_name(),
            seed: replay.seed().to_string(),
            setup: rules,
            built_in_level,
            effects,
        };
        if self.json {
            return output.json(&verdict);
        }
        Ok(output.line(describe(&verdict, view.status()))?)
    }
}

fn parse(bytes: &[u8]) -> Result<Replay<Match3>> {
    // Postcard begins with the length of the game's name, a control character that no text has.
    let replay: Checked<_> = if bytes.first().is_some_and(|&first| first < b'\t') {
        let mib = LARGEST_POSTCARD >> 20;
        ensure!(bytes.len() <= LARGEST_POSTCARD, "a replay in postcard is at most {mib} MiB");
        let (replay, rest) = postcard::take_from_bytes(bytes)
            .map_err(|error| anyhow!("not a replay in postcard: {error}"))?;
        ensure!(rest.is_empty(), "the replay ends before the file does");
        replay
    } else {
        serde_json::from_str(&parlor_text::decode(bytes)?).context("not a replay in JSON")?
    };
    let replay: Replay<Match3> = replay.into_result()?;
    let actions = replay.steps().len();
    ensure!(actions <= MOST_ACTIONS, "a replay has at most {MOST_ACTIONS} actions, not {actions}");
    Ok(replay)
}

/// Whose rules a set-up has, and its number if it is a built-in level.
fn rules(setup: &Setup, wanted: Option<&LevelFile>) -> Result<(Rules, Option<u32>)> {
    let (rules, number) = match setup.origin() {
        Origin::Standard => (Rules::Standard, None),
        Origin::StandardWithSpecials => (Rules::StandardWithSpecials, None),
        Origin::Shipped(number) => (Rules::BuiltIn, Some(number)),
        Origin::ShippedWithBoosters(number) => (Rules::BuiltInWithBoosters, Some(number)),
        _ => (Rules::Custom, None),
    };
    let Some(LevelFile { file, level, .. }) = wanted else { return Ok((rules, number)) };
    ensure!(
        setup.is_level(level) || !setup.clone().with_effects(false).is_level(level),
        "this game is of the level in {file}, but its set-up allows effects"
    );
    ensure!(setup.is_level(level), "this game is not of the level in {file}");
    let has_its_own = setup.boosters() == level.boosters();
    Ok((if has_its_own { Rules::LevelFile } else { Rules::LevelFileWithBoosters }, number))
}

fn describe(verdict: &Verdict<'_>, status: Status) -> String {
    let Verdict { score, stars, moves_played, actions, mode, level, seed, .. } = verdict;
    let status = match status {
        Status::Won => format!("won, with {stars} of 3 stars"),
        Status::Lost(loss) => format!("lost: {loss}"),
        _ => verdict.status.into(),
    };
    let level = match verdict.level_name {
        Some(name) => format!("{level} ({name})"),
        None if verdict.level_reached != *level => format!("{level} to {}", verdict.level_reached),
        None => level.to_string(),
    };
    let number = verdict.built_in_level.unwrap_or_default();
    let setup = match verdict.setup {
        Rules::Standard => "standard".into(),
        Rules::StandardWithSpecials => "standard, with special gems".into(),
        Rules::BuiltIn => format!("built-in level {number}"),
        Rules::BuiltInWithBoosters => format!("built-in level {number}, with other boosters"),
        Rules::LevelFile => "the level in the file".into(),
        Rules::LevelFileWithBoosters => "the level in the file, with other boosters".into(),
        Rules::Custom => "custom (the file sets its own board, rules or scoring)".into(),
    };
    let effects: Vec<_> = verdict.effects.iter().map(|(name, n)| format!("{name} x{n}")).collect();
    let effects = if effects.is_empty() {
        String::new()
    } else {
        format!("\neffects: {}", effects.join(", "))
    };
    format!(
        "score: {score}\nstatus: {status}\nmoves: {moves_played}\nactions: {actions}\n\
         mode: {mode}\nlevel: {level}\nseed: {seed}\nset-up: {setup}{effects}"
    )
}
