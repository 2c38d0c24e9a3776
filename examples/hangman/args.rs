//! The command line, and the puzzles that it asks for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Parser;
use hangman_core::{Alphabet, Difficulty, Layout, Pack, PackError, Rounds, Rules, SkipReason};
use parlor_examples::{read_text, remarks};

const USUAL_FILE: &str = "hangman.txt";
const ALL_OFFENSIVE: &str = "every word is offensive; to play them, add --allow-offensive";

/// Guess a word or a phrase, a letter at a time.
#[derive(Debug, Parser)]
#[command(name = "hangman")]
pub struct Args {
    /// A puzzle on line 1 and its category on line 2, or a pack in CSV, KVTML, JSON or a workbook
    /// [default: hangman.txt if there is one, else the built-in puzzles]
    file: Option<PathBuf>,
    /// The number of misses that loses a game
    #[arg(long, value_name = "N", default_value_t = Rules::default().lives())]
    lives: u32,
    /// Draw puzzles from a word list, or from a pack in CSV, KVTML, JSON or a workbook
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    words: Option<PathBuf>,
    /// The alphabet: cs, da, de, el, en, es, fi, fr, it, nl, no, pl, pt, ru, sv, tr or uk
    /// [default: any script]
    #[arg(long, value_name = "CODE")]
    language: Option<Alphabet>,
    /// How the file is laid out: lines (each as written), list, table or paragraphs
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = parlor_examples::layout)]
    layout: Layout,
    /// Print the notices of the data that is built in
    #[arg(long)]
    pub credits: bool,
    /// Play against a host who commits to no word, yet never lies
    #[arg(long)]
    evil: bool,
    /// Only puzzles with this many letters
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Only puzzles of this category
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
    /// Only puzzles that are easy, medium or hard
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// Draw the offensive English words of --words too
    #[arg(long)]
    allow_offensive: bool,
    /// The lives that a hint costs
    #[arg(long, value_name = "N", default_value_t = Rules::default().hint_cost())]
    hint_cost: u32,
    /// Play this many games [default: ask after each on a terminal, else 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: Option<u32>,
    /// Save here after each move, and resume from here if the file exists
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// The same seed gives the same puzzles and hints [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn difficulty(name: &str) -> Result<Difficulty, &'static str> {
    Difficulty::from_name(name).ok_or("choose easy, medium or hard")
}

fn may_be_english(alphabet: &Alphabet) -> bool {
    alphabet.language().is_none_or(|code| code == "en")
}

/// Repeats are not worth a remark: any dictionary has both "Bill" and "bill".
fn unplayable(pack: &Pack) -> Option<String> {
    let mut entries =
        pack.skipped().iter().filter(|entry| !matches!(entry.reason, SkipReason::Repeat { .. }));
    let first = entries.next()?;
    Some(format!("Entries skipped: {}, first at {first}", 1 + entries.count()))
}

impl Args {
    /// The first round, and remarks on what was left out of the player's file.
    pub fn start(&self, seed: u64) -> Result<(Rounds, Vec<String>)> {
        let rules = Rules::default().with_lives(self.lives)?.with_hint_cost(self.hint_cost);
        let mut pack = self.pack()?;
        let mut remarks = Vec::from_iter(remarks(pack.assumptions()).chain(unplayable(&pack)));
        if self.words.is_some() && !self.allow_offensive && may_be_english(pack.alphabet()) {
            let all = pack.puzzles().len();
            pack = pack.without_offensive_words().context(ALL_OFFENSIVE)?;
            if let count @ 1.. = all - pack.puzzles().len() {
                remarks.push(format!("Left out as offensive: {count} (see --allow-offensive)"));
            }
        }
        let start = if self.evil { Rounds::evil } else { Rounds::new };
        Ok((start(self.narrow(pack)?, rules, seed), remarks))
    }

    fn pack(&self) -> Result<Pack> {
        let alphabet = self.language.clone().unwrap_or_default();
        let usual = Some(Path::new(USUAL_FILE)).filter(|path| !self.evil && path.exists());
        if let Some(path) = &self.words {
            read_text(path, |bytes| {
                Pack::from_file_as(&path.to_string_lossy(), bytes, &alphabet, self.layout)
            })
        } else if let Some(path) = self.file.as_deref().or(usual) {
            read_text(path, |bytes| self.puzzle_file(&path.to_string_lossy(), bytes, &alphabet))
        } else if !may_be_english(&alphabet) {
            Pack::built_in_for(&alphabet)
                .context("puzzles are built in for en, es and de; give a FILE or --words FILE")
        } else {
            let wants_any_word = self.evil && self.category.is_none();
            Ok(if wants_any_word { Pack::english_words() } else { Pack::english() })
        }
    }

    fn puzzle_file(&self, name: &str, bytes: &[u8], alphabet: &Alphabet) -> Result<Pack> {
        if self.layout != Layout::Auto {
            return Ok(Pack::from_file_as(name, bytes, alphabet, self.layout)?);
        }
        match Pack::from_puzzle_file(name, bytes, alphabet) {
            Err(error @ PackError::ExtraLine { .. }) => bail!("{error}; for a list, use --words"),
            Ok(pack) if self.evil && pack.puzzles().len() == 1 => {
                bail!("one puzzle leaves an evil host nothing to dodge with; use --words")
            }
            read => Ok(read?),
        }
    }

    fn narrow(&self, mut pack: Pack) -> Result<Pack> {
        if let Some(name) = &self.category {
            let is_named = |category: &str| category.to_lowercase() == name.to_lowercase();
            pack = pack.filter(|puzzle| puzzle.category().is_some_and(is_named)).with_context(
                || format!("no category {name:?} among these: [{}]", pack.categories().join(", ")),
            )?;
        }
        if let Some(wanted) = self.difficulty {
            let as_wanted = pack.rated().filter(|puzzle| puzzle.difficulty() == Some(wanted));
            pack = as_wanted.with_context(|| format!("no puzzle is {wanted}"))?;
        }
        if let Some(length) = self.length {
            let of_length = pack.filter(|puzzle| puzzle.blanks() == length);
            pack = of_length.with_context(|| format!("no puzzle has {length} letters"))?;
        }
        Ok(pack)
    }
}
