//! Where a flight goes.

use std::cmp::Reverse;

use match3_core::{AfterMove, Cell, GoalKind, Hurt, Piece, Place};

use crate::goals::{Goals, goal_for};
use crate::hits::Hits;
use crate::{Grid, Obstacle};

/// The best cell to fly to, with its rank from 1.
pub(crate) fn target(grid: &Grid, hits: &Hits, goals: &Goals) -> Option<(usize, Cell)> {
    let blasts_hurt = |it: &Obstacle| grid.kit.element(it.name).is_hurt_by(Hurt::Blast);
    let items = grid.cells_where(|square| square.piece() == Some(Piece::Item));
    let rank = |cell: Cell| {
        let square = &grid[cell];
        let hurt = || square.elements().filter(blasts_hurt).map(|it| it.name);
        let ranks = [
            hurt().any(|it| grid.kit.element(it).after_move() == Some(AfterMove::CountsDown)),
            hurt().any(|it| goals.wants(goal_for(it))),
            goals.wants(GoalKind::Items) && items.iter().any(|&it| grid.next(it) == Some(cell)),
            square.colour().is_some_and(|colour| goals.wants(GoalKind::Collect(colour))),
            hurt().next().is_some(),
        ];
        1 + ranks.into_iter().take_while(|&fits| !fits).count()
    };
    let worth_a_blast =
        grid.cells_where(|square| match square.over.or(square.element(Place::In)) {
            Some(element) => blasts_hurt(&element),
            None => square.gem().is_some(),
        });
    let ranked = worth_a_blast.into_iter().filter(|&it| !hits.reaches(it)).map(|it| (rank(it), it));
    ranked.min_by_key(|&(rank, cell)| (rank, Reverse(cell.row()), cell.column()))
}
