//! `parlor match3 generate`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::value_parser;
use match3_core::{Designer, Generator, Level, Recipe, Tuned};
use parlor_files::{Kind, Target};

use super::figures::{counted, percent, share, task};
use super::tester::{Crew, Player};
use crate::output::{Output, one_line};
use crate::progress;
use crate::target::Force;

const MOST_LEVELS: i64 = 999;
/// Enough for every thread to have some, and few enough that the bar moves.
const GAMES_IN_A_STEP: u64 = 400;
const SEAL: &str = "# Generated; this number tells that it has not been edited since: ";

/// A level that someone has worked on since is theirs, and is not replaced.
const KIND: Kind = Kind::new("generated level, unedited", |bytes| {
    let file = str::from_utf8(bytes).unwrap_or_default();
    file.split_once('\n').is_some_and(|(_, rest)| sealed(rest) == file)
});

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The share of games that the bot should win; in a run, on its last and hardest level
    #[arg(long, value_name = "RATE", value_parser = share, default_value_t = 0.5)]
    win_rate: f64,
    /// Columns by rows, each from 5 to 16
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "9x9")]
    size: (u8, u8),
    #[arg(long, value_name = "LIST", value_delimiter = ',', help = with_help())]
    with: Vec<String>,
    /// The same options and seed give the same levels
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Make a run of levels that gets harder in waves
    #[arg(long, value_name = "N", requires = "out", value_parser = value_parser!(u32).range(1..=MOST_LEVELS))]
    count: Option<u32>,
    /// Write 01.toml, 02.toml and so on in this folder, and print a line for each
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many games measure a level's win rate [default: 2400]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    #[command(flatten)]
    player: Player,
    #[command(flatten)]
    force: Force,
}

fn with_help() -> String {
    format!("What it has, up to six of: {}", Recipe::ingredients().collect::<Vec<_>>().join(", "))
}

fn size(text: &str) -> Result<(u8, u8)> {
    let side = |text: &str| text.trim().parse::<u32>().ok().map(|it| it.min(255) as u8);
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
    sides.context("it is columns by rows, such as 9x9")
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let (recipe, crew) = (self.recipe()?, self.player.crew(false)?);
        let Some(folder) = &self.out else {
            let tuned = design(Designer::new(&recipe, self.seed), &crew, "Generating")?;
            output.write_all(file(&tuned, &crew).as_bytes())?;
            crew.note_time("Generated");
            return Ok(());
        };
        let count = self.count.unwrap_or(1);
        let targets = self.targets(folder, count)?;
        let (mut levels, mut printed) = (Vec::<Level>::new(), Ok(()));
        let (mut seed, mut later_seeds) = (self.seed, Generator::with_stream(self.seed, 1));
        for (number, (recipe, target)) in (1..).zip(recipe.run(count).zip(targets)) {
            let designer = Designer::new(&recipe, seed).unlike(&levels);
            let tuned = design(designer, &crew, &format!("Level {number} of {count}"))
                .with_context(|| {
                    format!("level {number}, to be won {}", percent(recipe.win_rate()))
                })?;
            target.write(sealed(&file(&tuned, &crew)).as_bytes())?;
            // The files are the result, so a closed pipe must not end the work.
            printed = printed.and_then(|()| output.line(summary(&target, &tuned)));
            levels.push(tuned.into_level());
            seed = later_seeds.next_u64();
        }
        printed?;
        crew.note_time(format_args!("Generated {}", counted(count.into(), "level")));
        Ok(())
    }

    fn recipe(&self) -> Result<Recipe> {
        let recipe = Recipe::new(self.win_rate)?.with_size(self.size.0, self.size.1);
        let mut recipe = recipe.context("--size")?;
        for name in self.with.iter().filter(|name| !name.trim().is_empty()) {
            recipe = recipe.with(name).context("--with")?;
        }
        self.games.into_iter().try_fold(recipe, Recipe::with_games).context("--games")
    }

    fn targets(&self, folder: &Path, count: u32) -> Result<Vec<Target>> {
        fs::create_dir_all(folder)
            .with_context(|| format!("{}: cannot make the folder", folder.display()))?;
        let digits = count.to_string().len().max(2);
        let path = |number: u32| folder.join(format!("{number:0digits$}.toml"));
        (1..=count).map(|number| self.force.target(&path(number), KIND, None::<&Path>)).collect()
    }
}

fn design(mut designer: Designer, crew: &Crew, label: &str) -> Result<Tuned> {
    let progress = progress::bar(label, 100);
    loop {
        let play = |level: &Level, seeds| crew.playtest(level, seeds);
        if let Some(tuned) = designer.step_with(crew.bot(), GAMES_IN_A_STEP, play)? {
            return Ok(tuned);
        }
        progress.set_position((designer.progress() * 100.0) as u64);
    }
}

fn file(tuned: &Tuned, crew: &Crew) -> String {
    let (won, games) =
        (percent(tuned.win_rate().share()), counted(tuned.win_rate().games(), "game"));
    format!("# The {crew} won {won} of {games}.\n{}", tuned.level().to_toml())
}

/// The text under a line with its FNV-1a hash.
fn sealed(text: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{SEAL}{:08x}\n{text}", text.bytes().fold(0x811c_9dc5, mix))
}

fn summary(target: &Target, tuned: &Tuned) -> String {
    let (path, level) = (target.path().display(), tuned.level());
    let won = percent(tuned.win_rate().share());
    one_line(&format!("{path}: {won} {} ({})", level.name(), task(level)))
}
