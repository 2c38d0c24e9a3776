use crate::kernel::cascade::{Cascade, Tally};
use crate::kernel::field::Field;
use crate::kernel::map_field;
use crate::kernel::observer::Silent;
use crate::kernel::word::Word;
use crate::{ActionError, CellSet, Goal, GoalKind, Move, Swap, View};

/// What a move is sure to do: its first wave, up to the moment that gems begin to fall.
#[derive(Debug, Clone, Copy)]
pub struct Preview {
    tally: Tally,
    cleared: CellSet,
    /// The goals that the tally counts by their place.
    named: Option<[Option<GoalKind>; Goal::MOST_NAMED]>,
}

impl View {
    /// Works out a swap's first wave, as a player can by looking. It does not allocate.
    ///
    /// ```
    /// use match3_core::{Match3, Setup};
    ///
    /// let game = Match3::new(Setup::endless().with_board("AABA/CDAC/DCEB".parse()?)?, 0);
    /// let preview = game.view().preview("c1 c2".parse()?)?;
    /// assert_eq!((preview.points(), preview.cleared().len()), (300, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The swap must be one of the [`legal_swaps`](Self::legal_swaps).
    pub fn preview(&self, swap: Swap) -> Result<Preview, ActionError> {
        self.preview_move(Move::Swap(swap))
    }

    /// As [`preview`](Self::preview), for a swap or a tap.
    ///
    /// # Errors
    /// The move must be one of the [`legal_moves`](Self::legal_moves).
    pub fn preview_move(&self, play: Move) -> Result<Preview, ActionError> {
        self.trigger(play)?;
        let mut tally = Tally::default();
        let cleared = map_field!(&self.board.0, field => self.first_wave(&mut Clone::clone(field), play, &mut tally));
        let named = self.puzzle().filter(|puzzle| puzzle.aims().named).map(|puzzle| {
            let mut named = puzzle.goals().iter().map(Goal::kind).filter(GoalKind::is_named);
            core::array::from_fn(|_| named.next())
        });
        Ok(Preview { tally, cleared: CellSet(cleared), named })
    }

    /// Makes a legal move on a copy of the board and clears it. Returns the cleared cells.
    #[inline]
    pub(super) fn first_wave<F: Field>(
        &self,
        field: &mut F,
        play: Move,
        tally: &mut Tally,
    ) -> F::W {
        let (rules, aims) = (&self.rules, self.puzzle().map(|it| it.aims()).unwrap_or_default());
        let mut cascade = Cascade { field, rules, aims, observer: &mut Silent, tally };
        cascade.clear(play.into()).unwrap_or(Word::NONE)
    }
}

impl Preview {
    /// The points of the wave.
    #[inline]
    pub fn points(&self) -> u64 {
        self.tally.points
    }

    /// The cells whose gems it clears, once the swap is made.
    #[inline]
    pub fn cleared(&self) -> CellSet {
        self.cleared
    }

    /// How many special gems its runs earn.
    #[inline]
    pub fn specials_made(&self) -> u32 {
        self.tally.specials_made
    }

    /// How many crates lose a layer, whether or not they break.
    #[inline]
    pub fn crates_hit(&self) -> u32 {
        self.tally.crate_layers
    }

    /// How much it counts toward one of this game's goals. No item is delivered before the fall.
    #[inline]
    pub fn toward(&self, goal: GoalKind) -> u64 {
        let named = self.named.iter().flatten().zip(self.tally.named);
        let mut its_own = named.filter(|(kind, _)| **kind == Some(goal)).map(|(_, count)| count);
        self.tally.toward(&goal, &mut its_own)
    }
}
