mod boosters;
mod player;
mod search;

use alloc::string::String;

use parlor_core::Generator;

use crate::{Booster, Move, Swap, View};

pub use boosters::WithBoosters;
pub use player::PlayerBot;
pub use search::SearchBot;

/// A player that is a program, for [playtests](crate::Level::playtest).
///
/// It is given what a person sees and a generator of its own. To look ahead, it plays on a
/// [`View::playable`] copy, whose new gems are not the ones that will really fall.
///
/// ```
/// use match3_core::{Bot, Generator, Match3, Setup, Swap, View};
///
/// /// Plays as low on the board as it can.
/// struct Digger;
///
/// impl Bot for Digger {
///     fn choose(&self, view: &View, _: &mut Generator) -> Option<Swap> {
///         view.legal_swaps().iter().max_by_key(|swap| swap.to().row())
///     }
/// }
///
/// let mut game = Match3::new(Setup::normal(), 1);
/// game.swap(Digger.choose(game.view(), &mut Generator::new(2)).unwrap())?;
/// # Ok::<(), match3_core::ActionError>(())
/// ```
pub trait Bot {
    /// One of the view's [`legal_swaps`](View::legal_swaps), or `None` to give up.
    ///
    /// Reports are repeatable as long as the choice depends on these arguments alone.
    fn choose(&self, view: &View, generator: &mut Generator) -> Option<Swap>;

    /// One of the view's [`legal_moves`](View::legal_moves), which is what a playtest asks for.
    /// By default it is the swap that [`choose`](Self::choose) gives, so the bot never taps.
    fn choose_move(&self, view: &View, generator: &mut Generator) -> Option<Move> {
        self.choose(view, generator).map(Move::Swap)
    }

    /// A booster to spend now. A playtest asks before each move, after each booster, and when the
    /// game [can be revived](View::can_be_revived). By default it spends none; see [`WithBoosters`].
    fn choose_booster(&self, _view: &View, _generator: &mut Generator) -> Option<Booster> {
        None
    }

    /// What a [`Report`](crate::Report) calls it: by default `custom`. Reports merge only if their
    /// bots have one name, so include any setting that changes how it plays.
    fn name(&self) -> String {
        "custom".into()
    }

    /// Whether it plays the same however many moves are left. Only then does one playtest give
    /// its win rate at every lower move limit, through [`Report::won_within`](crate::Report::won_within).
    fn ignores_move_limit(&self) -> bool {
        false
    }
}

/// Plays any legal move, each as likely as the next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RandomBot;

impl Bot for RandomBot {
    #[inline]
    fn choose(&self, view: &View, generator: &mut Generator) -> Option<Swap> {
        view.legal_swaps().choose(generator)
    }

    #[inline]
    fn choose_move(&self, view: &View, generator: &mut Generator) -> Option<Move> {
        let (swaps, taps) = (view.legal_swaps(), view.legal_taps());
        if taps.is_empty() {
            return swaps.choose(generator).map(Move::Swap);
        }
        view.legal_moves().nth(generator.below((swaps.len() + taps.len()) as u32) as usize)
    }

    fn name(&self) -> String {
        "random".into()
    }

    fn ignores_move_limit(&self) -> bool {
        true
    }
}

/// Plays the move whose first wave does most for the goals and against countdowns and what spreads,
/// which is the move that a hint names.
///
/// Among equals it prefers to make special gems, then to break obstacles, then to score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct GreedyBot;

impl Bot for GreedyBot {
    fn choose(&self, view: &View, _: &mut Generator) -> Option<Swap> {
        view.most_promising_swap()
    }

    fn choose_move(&self, view: &View, _: &mut Generator) -> Option<Move> {
        view.most_promising(true)
    }

    fn name(&self) -> String {
        "greedy".into()
    }

    fn ignores_move_limit(&self) -> bool {
        true
    }
}
