//! Where on the board a lost game was left unfinished.

use crate::{Board, CellSet, Count, Goal, GoalKind, Name, Tile};

/// The cells that still have work for a goal. A goal that can be met anywhere has none.
pub(super) fn cells(goal: &Goal, board: &Board) -> Option<CellSet> {
    match goal.kind() {
        _ if goal.is_met() => None,
        GoalKind::Jelly => Some(board.cells_with(Name::JELLY)),
        GoalKind::Crates => Some(board.cells_with(Name::CRATE)),
        GoalKind::Items => Some(board.items()),
        GoalKind::Element(name) => Some(match board.element(name)?.counts() {
            Count::Gone | Count::Hits => board.cells_with(name),
            Count::Cells => {
                let covered = board.cells_with(name);
                let bare = board.tiles().filter(|&(cell, _)| !covered.contains(cell));
                bare.filter(|&(_, tile)| can_be_covered(tile, board))
                    .map(|(cell, _)| cell)
                    .collect()
            }
        }),
        GoalKind::Score
        | GoalKind::Collect(_)
        | GoalKind::Made(_)
        | GoalKind::Fired(_)
        | GoalKind::Pairs => None,
    }
}

fn can_be_covered(tile: Tile, board: &Board) -> bool {
    let fixed = tile.inside().filter(|_| tile.piece().is_none());
    let stays = |name| board.elements().iter().any(|it| it.name() == name && !it.can_go());
    !tile.under().into_iter().chain(fixed).any(|placed| stays(placed.name()))
}
