//! From a set-up and a seed to the first board.

use alloc::string::String;

use super::bar::{Bar, Climb};
use super::puzzle::{Limit, Puzzle};
use super::view::{Course, View};
use crate::kernel::cascade::Rules;
use crate::kernel::deal::Dealer;
use crate::kernel::drops::Drops;
use crate::kernel::observer::Silent;
use crate::kernel::supply::Supply;
use crate::setup::{Opening, Plan};
use crate::{Board, Match3, Setup, Status};

pub(super) fn start(setup: &Setup, seed: u64) -> Match3 {
    let mut supply =
        Supply::new(setup.puzzle_level().and_then(|level| level.seed()).unwrap_or(seed));
    let mut level_name = String::new();
    let palette = setup.palette();
    let mut open = |opening: &Opening| match opening {
        Opening::Dealt { width, height, kit } => {
            let mut board = Board::rectangle(*width, *height, kit);
            board.deal_afresh(&mut Dealer::new(&palette, &mut supply.generator));
            board
        }
        Opening::Given(board) => Board::clone(board),
    };
    let (board, course) = match &setup.plan {
        Plan::Endless { opening, .. } => (open(opening), Course::Endless),
        Plan::Climb { opening, palette, curve, timed } => {
            let bar = Bar::new(curve.stage(setup.level), *timed);
            let climb = Climb { curve: curve.clone(), keeps_palette: palette.is_some(), bar };
            (open(opening), Course::Climb(climb))
        }
        Plan::Puzzle(level) => {
            level_name = level.name().into();
            supply.script =
                level.script.iter().map(|gems| gems.iter().rev().copied().collect()).collect();
            let limit =
                level.seconds().map_or(Limit::Moves(level.moves()), |it| Limit::Millis(it * 1000));
            let drops = Drops::new(level.drops.clone(), level.board().kit());
            let puzzle = Puzzle::new(level.goals(), limit, drops, level.star_scores());
            (level.deal(&mut supply.generator), Course::Puzzle(puzzle))
        }
    };
    let view = View {
        swaps: board.legal_swaps(),
        board,
        rules: Rules {
            palette,
            scoring: setup.scoring,
            level: setup.level,
            specials: setup.specials,
        },
        course,
        score: 0,
        status: Status::Playing,
        paused: false,
        hinted: None,
        hinted_tap: None,
        takes_effects: setup.effects,
        boosters: setup.boosters,
        moves_played: 0,
        shuffles: 0,
    };
    let mut game = Match3 { view, supply, level_name };
    if game.view.swaps.is_empty() {
        game.make_playable(&mut Silent);
    }
    game
}
