//! A cascade, and all that follows it: the board's turn, the mode's say, and a shuffle.

use super::bar::Bar;
use super::view::Course;
use crate::kernel::cascade::{Cascade, LAST_WAVE, Tally, Trigger};
use crate::kernel::deal::{Dealer, Renewal};
use crate::kernel::field::{Field, Grid};
use crate::kernel::observer::Observer;
use crate::kernel::swaps::SwapSet;
use crate::kernel::{map_field, with_word};
use crate::{
    Award, Board, Event, Loss, MAX_LEVEL, MAX_SCORE, Match3, Palette, Status, Summary, Swaps,
};

/// The two halves of a board's turn, after a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Conveyors,
    Elements,
}

impl Match3 {
    #[inline]
    pub(super) fn resolve(
        &mut self,
        trigger: Trigger<'_>,
        observer: &mut impl Observer,
        is_move: bool,
    ) -> Summary {
        let (view, mut tally, is_extended) = (&mut self.view, Tally::default(), &mut false);
        let (aims, mut drops) = view.course.aims_and_drops();
        view.swaps = Swaps(map_field!(&mut view.board.0, field => {
            if let Some(drops) = &mut drops {
                drops.begin(field, aims.goals, is_move);
            }
            let (rules, tally) = (&view.rules, &mut tally);
            Cascade { field, rules, aims, observer, tally }.run(trigger, &mut self.supply, drops);
            *is_extended = field.extended().is_some();
            SwapSet::find(field)
        }));
        let mut summary = Summary::default();
        self.count(&tally, &mut summary);
        if is_move && *is_extended {
            summary = self.board_takes_turn(tally.hurt, summary, observer);
        }
        if let (_, Some(drops)) = self.view.course.aims_and_drops() {
            drops.end();
        }
        (self.view.hinted, self.view.hinted_tap) = (None, None);
        self.supply.work.add(summary.waves);

        summary.points += self.judge(summary.points, observer);
        let cut_short = summary.waves == LAST_WAVE && !self.view.board.cells_in_runs().is_empty();
        if cut_short || self.view.swaps.is_empty() && !self.is_over() {
            self.make_playable(observer);
        }
        summary
    }

    /// `hurt` has the kinds of element that the move has hit.
    #[inline(never)]
    fn board_takes_turn(
        &mut self,
        mut hurt: u16,
        mut summary: Summary,
        observer: &mut impl Observer,
    ) -> Summary {
        for turn in [Turn::Conveyors, Turn::Elements] {
            if self.view.puzzle().is_some_and(|puzzle| puzzle.is_solved()) {
                break;
            }
            let view = &mut self.view;
            let mut tally = Tally { waves: summary.waves, hurt, ..Tally::default() };
            let (aims, drops) = view.course.aims_and_drops();
            let acted = with_word!(&mut view.board.0, grid => {
                let Grid::Extended(field) = grid else { break };
                let (field, rules, tally) = (&mut **field, &view.rules, &mut tally);
                let mut cascade = Cascade { field, rules, aims, observer: &mut observer.listener(), tally };
                if turn == Turn::Elements {
                    cascade.let_elements_act(&mut self.supply.generator)
                } else if cascade.step_conveyors() {
                    cascade.run(Trigger::Fall, &mut self.supply, drops);
                    true
                } else {
                    false
                }
            });
            if acted {
                hurt = tally.hurt;
                self.count(&tally, &mut summary);
                self.view.swaps = self.view.board.legal_swaps();
            }
        }
        summary
    }

    /// Counts a cascade toward the score and the goals.
    #[inline(always)]
    fn count(&mut self, tally: &Tally, summary: &mut Summary) {
        let view = &mut self.view;
        view.score = (view.score + tally.points).min(MAX_SCORE);
        if let Course::Puzzle(puzzle) = &mut view.course {
            puzzle.advance(tally, view.score, &view.board);
        }
        summary.points += tally.points;
        summary.gems += tally.gems;
        summary.waves = tally.waves;
    }

    /// Lets the mode have its say on an action of so many points. Returns the points for a win's
    /// spare moves.
    #[inline(always)]
    pub(super) fn judge(&mut self, points: u64, observer: &mut impl Observer) -> u64 {
        match &mut self.view.course {
            Course::Endless => {}
            Course::Climb(climb) => {
                if climb.bar.fill(points) {
                    self.level_up(observer);
                }
            }
            Course::Puzzle(puzzle) => {
                if puzzle.is_solved() {
                    let moves = puzzle.limit.spare_moves();
                    return self.win(moves, observer);
                }
            }
        }
        if let Some(loss) = self.view.loss() {
            self.end(Status::Lost(loss), observer);
        }
        0
    }

    fn win(&mut self, moves: u32, observer: &mut impl Observer) -> u64 {
        let rules = &self.view.rules;
        let points = rules.scoring.base(rules.level) * u64::from(rules.scoring.spare_move * moves);
        if points > 0 {
            observer.event(|| Event::Scored {
                points,
                award: Award::SpareMoves { moves },
                cell: None,
            });
        }
        self.view.score = (self.view.score + points).min(MAX_SCORE);
        self.end(Status::Won, observer);
        points
    }

    #[cold]
    fn level_up(&mut self, observer: &mut impl Observer) {
        let (Course::Climb(climb), rules) = (&mut self.view.course, &mut self.view.rules) else {
            return;
        };
        rules.level = (rules.level + 1).min(MAX_LEVEL);
        climb.bar = Bar::new(climb.curve.stage(rules.level), climb.bar.timed);
        if !climb.keeps_palette {
            rules.palette = Palette::first(climb.bar.stage.colours);
        }
        observer.event(|| Event::LevelledUp { level: rules.level });
        self.deal_rectangle(observer);
    }

    /// Takes up a game that may have been lost with no move on its board.
    pub(super) fn go_on(&mut self, observer: &mut impl Observer) {
        self.view.status = Status::Playing;
        if self.view.swaps.is_empty() || !self.view.board.cells_in_runs().is_empty() {
            self.make_playable(observer);
        }
    }

    /// Gives the board a move and rids it of runs. Only a puzzle can be left without one.
    #[cold]
    pub(super) fn make_playable(&mut self, observer: &mut impl Observer) {
        match self.deal_with(|board, dealer| board.renew(dealer)) {
            Some(renewal) => self.board_renewed(renewal, observer),
            None if self.view.puzzle().is_none() && !self.is_over() => {
                self.deal_rectangle(observer);
            }
            None if !self.is_over() => return self.end(Status::Lost(Loss::Stuck), observer),
            None => return,
        }
        self.view.shuffles = self.view.shuffles.saturating_add(1);
    }

    fn deal_rectangle(&mut self, observer: &mut impl Observer) {
        self.deal_with(Board::deal_afresh);
        self.board_renewed(Renewal::Dealt, observer);
    }

    pub(super) fn deal_with<T>(
        &mut self,
        deal: impl FnOnce(&mut Board, &mut Dealer<'_>) -> T,
    ) -> T {
        let mut dealer = Dealer::new(&self.view.rules.palette, &mut self.supply.generator);
        let result = deal(&mut self.view.board, &mut dealer);
        self.supply.work.add(dealer.tries);
        result
    }

    pub(super) fn board_renewed(&mut self, renewal: Renewal, observer: &mut impl Observer) {
        self.view.swaps = self.view.board.legal_swaps();
        (self.view.hinted, self.view.hinted_tap) = (None, None);
        observer.event(|| self.view.board.renewed(renewal));
    }

    pub(super) fn end(&mut self, status: Status, observer: &mut impl Observer) {
        (self.view.status, self.view.paused) = (status, false);
        observer.event(|| Event::Ended { status });
    }
}
