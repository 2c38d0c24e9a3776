//! Playing a level many times on many threads.

use std::fmt;
use std::ops::Range;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{ValueEnum, value_parser};
use match3_core::{
    Boosters, Bot, Diagnosis, GreedyBot, Level, MergeError, PlayerBot, PlaytestError, RandomBot,
    Report, SearchBot, WithBoosters,
};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;

use super::LevelFile;
use super::figures::{counted, limit};
use crate::{output, progress};

const MOST_GAMES: u64 = 1_000_000_000;
const MOST_THREADS: i64 = 1024;

/// Who plays, and on how many threads.
#[derive(Debug, clap::Args)]
pub struct Player {
    /// Who plays
    #[arg(long, value_name = "B", value_enum, default_value_t = BotName::Greedy)]
    bot: BotName,
    /// The moves that the search bot simulates for each real one [default: 200]
    #[arg(long, value_name = "N", value_parser = search_bot)]
    budget: Option<SearchBot>,
    /// The player bot's skill, from 0 to 100 [default: 50]
    #[arg(long, value_name = "N", value_parser = player_bot)]
    skill: Option<PlayerBot>,
    /// How many threads play; it changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

/// Who plays which games.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    player: Player,
    /// Let the bot use the level's boosters
    #[arg(long)]
    boosters: bool,
    /// How many games to play on a level [default: 10000; 1000 above skill 50; 200 for search]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// The first game's seed; each further game takes the next
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BotName {
    /// Plays any legal swap
    Random,
    /// Plays the swap that does most for the goals at once
    Greedy,
    /// Overlooks some moves and favours the obvious ones, by its --skill
    Player,
    /// Looks ahead by Monte Carlo search
    Search,
}

fn search_bot(budget: &str) -> Result<SearchBot> {
    Ok(SearchBot::default().with_budget(budget.parse()?)?)
}

fn player_bot(skill: &str) -> Result<PlayerBot> {
    let bot = skill.parse().ok().and_then(|skill| PlayerBot::new(skill).ok());
    bot.with_context(|| format!("it is a whole number from 0 to {}", PlayerBot::MAX_SKILL))
}

/// A bot and the threads that it plays on.
pub struct Crew {
    bot: Box<dyn Bot + Sync>,
    who: Who,
    pool: ThreadPool,
    started: Instant,
}

/// A crew, and the seeds that it plays.
pub struct Tester {
    pub crew: Crew,
    seeds: Range<u64>,
}

#[derive(Clone, Copy, Serialize)]
struct Who {
    bot: BotName,
    budget: Option<u32>,
    skill: Option<u8>,
    boosters: bool,
}

/// Who played which games, as every JSON result says it.
#[derive(Serialize)]
pub struct Method {
    #[serde(flatten)]
    who: Who,
    games: u64,
    /// As text, as JavaScript would round a large number.
    seed: String,
}

impl Player {
    pub fn crew(&self, boosters: bool) -> Result<Crew> {
        fn boxed(bot: impl Bot + Sync + 'static, boosters: bool) -> Box<dyn Bot + Sync> {
            if boosters { Box::new(WithBoosters::new(bot)) } else { Box::new(bot) }
        }
        let (searches, has_skill) = (self.bot == BotName::Search, self.bot == BotName::Player);
        ensure!(searches || self.budget.is_none(), "--budget is only for --bot search");
        ensure!(has_skill || self.skill.is_none(), "--skill is only for --bot player");
        let (search, player) = (self.budget.unwrap_or_default(), self.skill.unwrap_or_default());
        let (budget, skill) =
            (searches.then(|| search.budget()), has_skill.then(|| player.skill()));
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        Ok(Crew {
            bot: match self.bot {
                BotName::Random => boxed(RandomBot, boosters),
                BotName::Greedy => boxed(GreedyBot, boosters),
                BotName::Player => boxed(player, boosters),
                BotName::Search => boxed(search, boosters),
            },
            who: Who { bot: self.bot, budget, skill, boosters },
            pool: pool.build().context("cannot start the threads")?,
            started: Instant::now(),
        })
    }

    /// A bot that looks ahead is up to a hundred times slower.
    fn usual_games(&self) -> u64 {
        match self.bot {
            BotName::Search => 200,
            BotName::Player if !self.skill.unwrap_or_default().ignores_move_limit() => 1000,
            BotName::Random | BotName::Greedy | BotName::Player => 10_000,
        }
    }
}

impl Options {
    pub fn tester(&self) -> Result<Tester> {
        let games = self.games.unwrap_or(self.player.usual_games());
        let end = self.seed.checked_add(games).with_context(|| {
            format!("for {}, --seed is at most {}", counted(games, "game"), u64::MAX - games)
        })?;
        Ok(Tester { crew: self.player.crew(self.boosters)?, seeds: self.seed..end })
    }
}

impl Crew {
    pub fn bot(&self) -> &(dyn Bot + Sync) {
        &*self.bot
    }

    /// The seeds must not be empty.
    pub fn playtest(&self, level: &Level, seeds: Range<u64>) -> Result<Report, PlaytestError> {
        self.share(seeds, |seeds| level.playtest(self.bot(), seeds), Report::merge)
    }

    fn share<T: Send>(
        &self,
        seeds: Range<u64>,
        play: impl Fn(Range<u64>) -> Result<T, PlaytestError> + Sync,
        merge: fn(&mut T, &T) -> Result<(), MergeError>,
    ) -> Result<T, PlaytestError> {
        let games = seeds.end - seeds.start;
        // Small enough that no thread waits long for the last, and large enough to be worth a merge.
        let batch = (games / 64).clamp(1, 128);
        let play_batch = |place: u64| {
            let start = seeds.start + place * batch;
            play(start..start + batch.min(seeds.end - start))
        };
        let join = |mut all: T, next: T| {
            merge(&mut all, &next).expect("batches are of one level and bot, and share no seed");
            Ok(all)
        };
        let batches = (0..games.div_ceil(batch)).into_par_iter();
        let all = self.pool.install(|| batches.map(play_batch).try_reduce_with(join));
        all.unwrap_or_else(|| play(seeds))
    }

    /// Says on standard error how long the work has taken.
    pub fn note_time(&self, work: impl fmt::Display) {
        let threads = counted(self.pool.current_num_threads() as u64, "thread");
        let seconds = self.started.elapsed().as_secs_f64();
        output::note(format_args!("{work} in {seconds:.2} s on {threads}"));
    }
}

impl Tester {
    pub fn seeds(&self) -> Range<u64> {
        self.seeds.clone()
    }

    fn games(&self) -> u64 {
        self.seeds.end - self.seeds.start
    }

    pub fn method(&self) -> Method {
        Method { who: self.crew.who, games: self.games(), seed: self.seeds.start.to_string() }
    }

    pub fn diagnose(&self, level: &Level) -> Result<Diagnosis, PlaytestError> {
        let label = format!("{} in {}", level.name(), limit(level, level.moves()));
        let (progress, bot) = (progress::bar(&label, self.games()), self.crew.bot());
        let play =
            |seeds| level.diagnose(bot, seeds).inspect(|it| progress.inc(it.report().games()));
        self.crew.share(self.seeds(), play, Diagnosis::merge)
    }

    /// Whether a level grants boosters that the bot may not use.
    pub fn ignores_boosters(&self, level: &Level) -> bool {
        !self.crew.who.boosters && level.boosters() != Boosters::NONE
    }

    /// What would mislead a reader of these levels' figures, a line for each.
    pub fn caveats<'a>(&self, levels: impl Iterator<Item = &'a LevelFile> + Clone) -> Vec<String> {
        let titles = |has: &dyn Fn(&Level) -> bool| {
            let titles = levels.clone().filter(|it| has(&it.level)).map(|it| it.title.clone());
            titles
                .reduce(|before, next| format!("{before}, {next}"))
                .map(|it| output::one_line(&it))
        };
        let boosters = titles(&|level| self.ignores_boosters(level))
            .map(|titles| format!("boosters were ignored, as --boosters was not given: {titles}"));
        let seeds = titles(&|level| level.seed().is_some())
            .map(|titles| format!("a fixed seed gave every game the same gems: {titles}"));
        boosters.into_iter().chain(seeds).collect()
    }
}

impl fmt::Display for Crew {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Who { bot, budget, skill, boosters } = self.who;
        bot.to_possible_value().iter().try_for_each(|it| write!(f, "{} bot", it.get_name()))?;
        budget.iter().try_for_each(|budget| write!(f, " (budget {budget})"))?;
        skill.iter().try_for_each(|skill| write!(f, " (skill {skill})"))?;
        f.write_str(if boosters { " with boosters" } else { "" })
    }
}

impl fmt::Display for Tester {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} from seed {}", self.crew, counted(self.games(), "game"), self.seeds.start)
    }
}
