//! Where each part of the game screen goes.
//!
//! ```text
//! wide:  status | board | buttons       upright:  status
//!               | bar   | boosters                board
//!                                                 bar
//!                                                 boosters
//!                                                 buttons
//! ```

use eframe::egui::{Rect, vec2};
use match3_core::View;

use super::status;
use crate::ui::{FINGER, Stage, take_bottom, take_top};

#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub status: Rect,
    /// What the board's cells may cover.
    pub board: Rect,
    pub bar: Rect,
    pub boosters: Rect,
    pub buttons: Rect,
    /// What the pause screen covers, and in whose middle the result goes.
    pub cover: Rect,
    /// What lessons may cover.
    pub lessons: Rect,
}

impl Plan {
    pub fn new(stage: &Stage, view: &View, booster_rows: usize) -> Self {
        if stage.is_portrait() {
            return Self::upright(stage, view, booster_rows > 0);
        }
        let board = stage.centred(26.0, 612.0, 612.0);
        Self {
            status: stage.place(22.0, 17.0, 220.0, 687.0),
            board,
            bar: stage.centred(660.0, 630.0, 44.0),
            boosters: stage.place(910.0, 534.0, 220.0, 53.0 + 60.0 * booster_rows as f32),
            buttons: stage.place(910.0, 140.0, 220.0, 380.0),
            cover: board.expand(9.0),
            lessons: board,
        }
    }

    /// The buttons are at the bottom, under the thumb, and the board has all that the rest leaves.
    fn upright(stage: &Stage, view: &View, has_boosters: bool) -> Self {
        let mut rest = stage.whole().shrink(6.0);
        let buttons = take_bottom(&mut rest, FINGER + 2.0, 6.0);
        let lessons = rest;
        let status = take_top(&mut rest, status::upright_height(view.goals().len()), 6.0);
        let cover = rest;
        let (height, gap) = if has_boosters { (FINGER, 7.0) } else { (0.0, 0.0) };
        let boosters = take_bottom(&mut rest, height, gap);

        // The board's rim, and the marks on it, lie outside its cells.
        let (rim, bar) = (vec2(4.0, 8.0), 30.0);
        let shape = f32::from(view.board().height()) / f32::from(view.board().width());
        let wanted = (rest.width() - 2.0 * rim.x) * shape + 2.0 * rim.y + bar + 2.0;
        let spare = (rest.height() - wanted).max(0.0);
        rest = rest.shrink2(vec2(0.0, spare * 0.4));
        let bar = take_bottom(&mut rest, bar, 2.0);
        Self { status, board: rest.shrink2(rim), bar, boosters, buttons, cover, lessons }
    }
}
