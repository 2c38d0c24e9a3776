use alloc::string::String;

use super::bar::Climb;
use super::puzzle::{Limit, Puzzle};
use crate::kernel::cascade::{Aims, Rules, Trigger};
use crate::kernel::drops::Drops;
use crate::kernel::supply::Supply;
use crate::{
    ActionError, Bar, Board, Boosters, Cell, CellSet, DropProgress, Goal, Loss, Match3, Mode, Move,
    Palette, Scoring, Status, Swap, Swaps,
};

/// Everything that a player can see of a game, and nothing of the gems that will fall.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub(crate) board: Board,
    /// The board's legal swaps. They are found after each move anyway, to see if there is one.
    pub(crate) swaps: Swaps,
    pub(crate) rules: Rules,
    pub(crate) course: Course,
    pub(crate) score: u64,
    pub(crate) status: Status,
    pub(crate) paused: bool,
    /// The hint that has been paid for on this board.
    pub(crate) hinted: Option<Swap>,
    /// The tap that the hint named, if one beats its swap.
    pub(crate) hinted_tap: Option<Cell>,
    pub(crate) takes_effects: bool,
    pub(crate) boosters: Boosters,
    pub(crate) moves_played: u32,
    pub(crate) shuffles: u32,
}

/// The state that belongs to a mode.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a bot's copy of a game must not allocate")]
pub(crate) enum Course {
    Endless,
    Climb(Climb),
    Puzzle(Puzzle),
}

impl Course {
    #[inline(always)]
    pub fn aims_and_drops(&mut self) -> (Aims<'_>, Option<&mut Drops>) {
        match self {
            Self::Puzzle(puzzle) => puzzle.aims_and_drops(),
            Self::Endless | Self::Climb(_) => (Aims::default(), None),
        }
    }
}

impl View {
    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The swaps that the board allows. There is always one while the game is in play.
    #[inline]
    pub fn legal_swaps(&self) -> &Swaps {
        &self.swaps
    }

    /// The specials that a tap would fire.
    #[inline]
    pub fn legal_taps(&self) -> CellSet {
        self.board.legal_taps()
    }

    /// The legal swaps, and then the legal taps.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.swaps.iter().map(Move::Swap).chain(self.legal_taps().iter().map(Move::Tap))
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        match &self.course {
            Course::Endless => Mode::Endless,
            Course::Climb(climb) if climb.bar.timed => Mode::TimeTrial,
            Course::Climb(_) => Mode::Normal,
            Course::Puzzle(_) => Mode::Puzzle,
        }
    }

    /// Whether the game is in play, won or lost.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The score, over all levels of this game. It stops at [`MAX_SCORE`](crate::MAX_SCORE).
    #[inline]
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.rules.level
    }

    /// The progress bar, in Normal and Time Trial.
    pub fn bar(&self) -> Option<Bar> {
        match &self.course {
            Course::Climb(climb) => Some(climb.bar),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        match &self.course {
            Course::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// A puzzle's goals. The other modes have none.
    #[inline]
    pub fn goals(&self) -> &[Goal] {
        self.puzzle().map_or(&[], Puzzle::goals)
    }

    /// The moves that a puzzle has left, unless it has a clock in their place.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        match self.puzzle()?.limit {
            Limit::Moves(left) => Some(left),
            Limit::Millis(_) => None,
        }
    }

    /// The milliseconds on a puzzle's clock, or [in a Time Trial's bar](Bar::millis_left).
    #[inline]
    pub fn millis_left(&self) -> Option<u32> {
        match &self.course {
            Course::Puzzle(Puzzle { limit: Limit::Millis(left), .. }) => Some(*left),
            Course::Climb(climb) => climb.bar.millis_left(),
            Course::Endless | Course::Puzzle(_) => None,
        }
    }

    #[inline]
    pub(crate) fn limit_mut(&mut self) -> Option<&mut Limit> {
        match &mut self.course {
            Course::Puzzle(puzzle) => Some(&mut puzzle.limit),
            Course::Endless | Course::Climb(_) => None,
        }
    }

    /// Why the game is lost, if it is not won, but for want of a move.
    #[inline(always)]
    pub(crate) fn loss(&self) -> Option<Loss> {
        match &self.course {
            _ if self.board.countdown_has_ended() => Some(Loss::Countdown),
            Course::Endless => None,
            Course::Climb(climb) => climb.bar.has_run_out().then_some(Loss::OutOfTime),
            Course::Puzzle(puzzle) => puzzle.limit.loss(),
        }
    }

    /// Each of a puzzle's drop rules, with how far it has got.
    pub fn drops(&self) -> impl Iterator<Item = DropProgress<'_>> {
        let drops = self.puzzle().and_then(|puzzle| puzzle.drops.as_ref()).into_iter();
        drops
            .flat_map(|it| it.rules.iter().zip(it.progress))
            .map(|(rule, progress)| DropProgress { rule, progress })
    }

    /// Whether the host can [change the game](Match3::apply_effect).
    pub fn takes_effects(&self) -> bool {
        self.takes_effects
    }

    /// The scores that earn a puzzle's second and third star.
    pub fn star_scores(&self) -> Option<[u64; 2]> {
        self.puzzle().map(|puzzle| puzzle.star_scores)
    }

    /// The stars that a won puzzle has earned, from 1 to 3. Any other game has 0.
    pub fn stars(&self) -> u8 {
        let won = self.star_scores().filter(|_| self.status == Status::Won);
        won.map_or(0, |[two, three]| {
            1 + u8::from(self.score >= two) + u8::from(self.score >= three)
        })
    }

    /// The boosters that the player has left.
    pub fn boosters(&self) -> Boosters {
        self.boosters
    }

    /// Whether the game is lost for want of moves, and the player has
    /// [extra moves](crate::Booster::ExtraMoves) to go on with.
    pub fn can_be_revived(&self) -> bool {
        self.status == Status::Lost(Loss::OutOfMoves) && self.boosters.extra_moves() > 0
    }

    /// How many swaps and taps have been played.
    #[inline]
    pub fn moves_played(&self) -> u32 {
        self.moves_played
    }

    /// How often the board has been shuffled or dealt afresh for want of a move.
    pub fn shuffles(&self) -> u32 {
        self.shuffles
    }

    /// The colours of new gems at this level.
    pub fn palette(&self) -> &Palette {
        &self.rules.palette
    }

    /// What things are worth.
    pub fn scoring(&self) -> &Scoring {
        &self.rules.scoring
    }

    /// Whether long and crossing runs make special gems.
    pub fn has_specials(&self) -> bool {
        self.rules.specials
    }

    /// A game that looks like this one, in which the gems that fall come from `seed`.
    ///
    /// A bot plays ahead on such a copy, and so cannot know what will really fall.
    ///
    /// ```
    /// use match3_core::{Match3, Setup};
    ///
    /// let game = Match3::new(Setup::normal(), 1);
    /// let mut guess = game.view().playable(99);
    /// assert_eq!(guess.view(), game.view());
    /// guess.swap_quietly(game.view().legal_swaps().get(0).unwrap())?;
    /// # Ok::<(), match3_core::ActionError>(())
    /// ```
    pub fn playable(&self, seed: u64) -> Match3 {
        Match3 { view: self.clone(), supply: Supply::new(seed), level_name: String::new() }
    }

    #[inline]
    pub(crate) fn check_in_play(&self) -> Result<(), ActionError> {
        if self.status == Status::Playing { Ok(()) } else { Err(ActionError::GameOver) }
    }

    #[inline]
    pub(crate) fn check_awaits_move(&self) -> Result<(), ActionError> {
        self.check_in_play()?;
        if self.paused { Err(ActionError::Paused) } else { Ok(()) }
    }

    #[inline(always)]
    pub(crate) fn check_legal(&self, swap: Swap) -> Result<(), ActionError> {
        if self.swaps.contains(swap) { Ok(()) } else { Err(self.why_illegal(swap)) }
    }

    #[cold]
    fn why_illegal(&self, swap: Swap) -> ActionError {
        self.board.check_movable(swap).err().unwrap_or(ActionError::NoRun { swap })
    }

    /// What a move sets off, if it is legal.
    #[inline(always)]
    pub(crate) fn trigger(&self, play: Move) -> Result<Trigger<'static>, ActionError> {
        match play {
            Move::Swap(swap) => self.check_legal(swap)?,
            Move::Tap(cell) if self.legal_taps().contains(cell) => {}
            Move::Tap(cell) => {
                return Err(self.board.tile_at(cell).err().unwrap_or(ActionError::NoTap { cell }));
            }
        }
        Ok(play.into())
    }
}
