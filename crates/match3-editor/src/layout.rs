//! Where the editor's parts go: three columns on a desktop, and one panel with the board elsewhere.

use egui::{Rect, Ui};

const FORMS_WIDTH: f32 = 340.0;
const PLAYTEST_WIDTH: f32 = 290.0;
/// Three columns need this many points.
const WIDE: f32 = 1000.0;

pub fn is_compact(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < WIDE
}

/// What a small screen gives most of its room to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stress {
    Board,
    Forms,
    Game,
}

#[derive(Debug)]
pub struct Places {
    pub bar: Rect,
    pub stage: Rect,
    pub remarks: Option<Rect>,
    pub forms: Option<Rect>,
    /// With none, the playtest is a tab among the forms.
    pub playtest: Option<Rect>,
}

impl Places {
    pub fn of(ui: &Ui, stress: Stress) -> Self {
        if is_compact(ui) {
            Self::compact(ui.max_rect(), stress)
        } else {
            Self::wide(ui.max_rect())
        }
    }

    fn wide(window: Rect) -> Self {
        const GAP: f32 = 10.0;
        let (bar, rest) = cut_top(window.shrink(GAP), 30.0, GAP);
        let (forms, rest) = cut_left(rest, FORMS_WIDTH, GAP);
        let (middle, playtest) = cut_left(rest, rest.width() - PLAYTEST_WIDTH - GAP, GAP);
        let (stage, remarks) = cut_top(middle, middle.height() - 84.0 - GAP, GAP);
        Self { bar, stage, remarks: Some(remarks), forms: Some(forms), playtest: Some(playtest) }
    }

    fn compact(window: Rect, stress: Stress) -> Self {
        const GAP: f32 = 4.0;
        const BAR: f32 = 36.0;
        const REMARKS: f32 = 52.0;
        let window = window.shrink(GAP);
        let (bar, stage, remarks, forms) = if window.width()
            > window.height().max(1.7 * FORMS_WIDTH)
        {
            let (left, right) = cut_left(window, FORMS_WIDTH + 10.0, GAP);
            let (bar, forms) = cut_top(left, BAR, GAP);
            let (stage, remarks) = cut_top(right, right.height() - REMARKS - GAP, GAP);
            if stress == Stress::Game {
                return Self {
                    bar,
                    stage: right,
                    remarks: None,
                    forms: Some(forms),
                    playtest: None,
                };
            }
            (bar, stage, remarks, forms)
        } else {
            let (bar, rest) = cut_top(window, BAR, GAP);
            let share = match stress {
                Stress::Board => 0.5,
                Stress::Forms => 0.28,
                Stress::Game => {
                    return Self { bar, stage: rest, remarks: None, forms: None, playtest: None };
                }
            };
            let (stage, rest) = cut_top(rest, rest.width().min(rest.height() * share), GAP);
            let (remarks, forms) = cut_top(rest, REMARKS, GAP);
            (bar, stage, remarks, forms)
        };
        Self { bar, stage, remarks: Some(remarks), forms: Some(forms), playtest: None }
    }
}

fn cut_top(rect: Rect, height: f32, gap: f32) -> (Rect, Rect) {
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + height.max(0.0));
    (top, rest.with_min_y(rest.top() + gap))
}

fn cut_left(rect: Rect, width: f32, gap: f32) -> (Rect, Rect) {
    let (left, rest) = rect.split_left_right_at_x(rect.left() + width);
    (left, rest.with_min_x(rest.left() + gap))
}
