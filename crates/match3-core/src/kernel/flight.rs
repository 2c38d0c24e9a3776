//! Where a flight goes.

use super::field::Field;
use super::word::Word;
use crate::{Goal, GoalKind, Place};

/// The best cell that has not been `reached`, by the ranks of the written rules.
pub(super) fn target<W: Word>(
    field: &impl Field<W = W>,
    goals: &[Goal],
    reached: W,
) -> Option<u32> {
    let planes = field.planes();
    let blastable = |kinds: u16| field.elements(|book| book.blastable & kinds);
    let blastable_lying = |place| field.elements(|book| book.blastable & book.lying(place));
    let (crates, jelly) = (planes.crates.covered(), planes.jelly.covered());
    let uncovered = (planes.gems() | crates | blastable_lying(Place::In)) & !field.covers();
    let useful = (uncovered | blastable_lying(Place::Over)) & !reached;

    let (mut obstacles, mut ahead_of_items, mut colours) = (W::NONE, W::NONE, W::NONE);
    for goal in goals.iter().filter(|goal| !goal.is_met()) {
        match goal.kind {
            GoalKind::Crates => obstacles |= crates,
            GoalKind::Jelly => obstacles |= jelly,
            GoalKind::Element(_) => obstacles |= blastable(goal.kinds),
            GoalKind::Items => ahead_of_items = next_cells(field, planes.items()),
            GoalKind::Collect(colour) => colours |= planes.of_colour(colour),
            GoalKind::Score | GoalKind::Made(_) | GoalKind::Fired(_) | GoalKind::Pairs => {}
        }
    }
    let ranks = [
        field.elements(|book| book.blastable & book.counting_down),
        obstacles,
        ahead_of_items,
        colours,
        crates | jelly | planes.locks | blastable(u16::MAX),
        useful,
    ];
    let best = ranks.into_iter().map(|rank| rank & useful).find(|rank| rank.any())?;
    (0..W::SIDE).rev().find_map(|row| (best & W::rows(row..row + 1)).pop())
}

fn next_cells<W: Word>(field: &impl Field<W = W>, cells: W) -> W {
    let holes = !field.planes().cells;
    match field.extended() {
        Some(it) => it.book.routes.lower(cells),
        // A carry must not leave its column, so those with no cell below them stay out.
        None => {
            let has_cell_below =
                (1..W::SIDE as i32).fold(W::NONE, |all, far| all | (!holes).beside(0, far));
            (cells & has_cell_below).at(0, -1).carrying(holes) & !holes
        }
    }
}
