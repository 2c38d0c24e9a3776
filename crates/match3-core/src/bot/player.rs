//! A ladder of skill, from a careless player to the search bot.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_core::Generator;

use super::search::{self, Candidate};
use crate::{Bot, Move, SearchBot, SetupError, Swap, View};

/// The skill from which it always plays for the goals, and above which it begins to look ahead.
const CAREFUL: u32 = 50;
/// The chance, in per cent, that a player of no skill sees the least obvious move.
const LEAST_ATTENTION: u32 = 25;

/// Plays with a skill from 0 to 100: it overlooks some moves, and favours the obvious ones.
///
/// | As the skill goes | It |
/// |---|---|
/// | from 0 to 100 | sees more of the moves, and the obvious ones first: those that clear many gems, lie across, or are high on the board |
/// | from 0 to 50 | more often picks as the [`GreedyBot`](crate::GreedyBot) would among those that it sees, and less often takes one that catches its eye |
/// | from 50 to 100 | more often looks ahead as the [`SearchBot`] does, which at 100 it is |
///
/// It has not been compared with people.
///
/// ```
/// use match3_core::{GoalKind, Level, PlayerBot};
///
/// let board = "....../....../....../....../.1221.";
/// let level = Level::builder(board).moves(10).goal_all(GoalKind::Crates).build()?;
/// let careless = level.playtest(&PlayerBot::new(0)?, 0..200)?.win_rate();
/// let careful = level.playtest(&PlayerBot::new(50)?, 0..200)?.win_rate();
/// assert!(careless.wins() < careful.wins());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayerBot {
    skill: u8,
}

/// A skill of 50.
impl Default for PlayerBot {
    fn default() -> Self {
        Self { skill: CAREFUL as u8 }
    }
}

impl PlayerBot {
    /// The highest skill.
    pub const MAX_SKILL: u8 = 100;

    /// A player of this skill.
    ///
    /// # Errors
    /// It is from 0 to [`MAX_SKILL`](Self::MAX_SKILL).
    pub fn new(skill: u8) -> Result<Self, SetupError> {
        SetupError::check("the skill", skill, 0..=Self::MAX_SKILL.into())?;
        Ok(Self { skill })
    }

    /// Its skill.
    pub fn skill(&self) -> u8 {
        self.skill
    }

    fn pick(&self, view: &View, with_taps: bool, generator: &mut Generator) -> Option<Move> {
        let skill = u32::from(self.skill);
        let seen = self.look(view, with_taps, generator);
        if happens(looks_ahead(skill), 50, generator) {
            let play_out = |play, future| search::play_out(view, play, future);
            SearchBot::default().search(seen, generator, play_out)
        } else if happens(skill, CAREFUL, generator) {
            seen.into_iter().rev().max_by_key(|&(merit, _)| merit).map(|(_, play)| play)
        } else {
            let pull = |&(_, play): &Candidate| (obviousness(view, play) + 20).pow(2);
            weighted(&seen, pull, generator).map(|(_, play)| play)
        }
    }

    /// The moves that it notices. It looks again until it has found one.
    fn look(&self, view: &View, with_taps: bool, generator: &mut Generator) -> Vec<Candidate> {
        let all = search::candidates(view, with_taps);
        let lack = u32::from(Self::MAX_SKILL - self.skill);
        loop {
            let is_seen = |&(_, play): &Candidate| {
                let hidden = (100 - LEAST_ATTENTION) * (100 - obviousness(view, play));
                !happens(lack * hidden, 100 * 100 * 100, generator)
            };
            let seen: Vec<_> = all.iter().copied().filter(is_seen).collect();
            if !seen.is_empty() || all.is_empty() {
                return seen;
            }
        }
    }
}

impl Bot for PlayerBot {
    fn choose(&self, view: &View, generator: &mut Generator) -> Option<Swap> {
        self.pick(view, false, generator)?.swap()
    }

    fn choose_move(&self, view: &View, generator: &mut Generator) -> Option<Move> {
        self.pick(view, true, generator)
    }

    fn name(&self) -> String {
        format!("player (skill {})", self.skill)
    }

    fn ignores_move_limit(&self) -> bool {
        u32::from(self.skill) <= CAREFUL
    }
}

/// On how many moves in fifty it looks ahead. Each further one gains less, so the last come fastest.
fn looks_ahead(skill: u32) -> u32 {
    match skill {
        ..=60 => skill.saturating_sub(CAREFUL),
        61..=90 => 10 + (skill - 60) / 2,
        91.. => 25 + (skill - 90) * 5 / 2,
    }
}

/// How much a move stands out, from 0 to 100.
fn obviousness(view: &View, play: Move) -> u32 {
    let Ok(cleared) = view.preview_move(play).map(|it| it.cleared()) else { return 0 };
    let Some(first) = cleared.iter().next() else { return 0 };
    let size = 20 * (cleared.len() as u32).saturating_sub(3).min(3);
    let lies_across = 15 * u32::from(cleared.iter().all(|cell| cell.row() == first.row()));
    let rows = u32::from(view.board().height());
    size + lies_across + 25 * (rows - u32::from(play.cell().row())) / rows
}

/// What is certain or impossible takes no draw, so that the top of the ladder is the search bot.
fn happens(times: u32, in_all: u32, generator: &mut Generator) -> bool {
    times >= in_all || (times > 0 && generator.below(in_all) < times)
}

fn weighted<T: Copy>(
    all: &[T],
    weight: impl Fn(&T) -> u32,
    generator: &mut Generator,
) -> Option<T> {
    let (mut total, mut chosen) = (0, None);
    for item in all {
        let weight = weight(item);
        total += weight;
        if happens(weight, total, generator) {
            chosen = Some(*item);
        }
    }
    chosen
}
