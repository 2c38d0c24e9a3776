//! The board in the middle of the screen, and the pointer on it.

use eframe::egui::{Color32, CursorIcon, Rect, Role, Sense, WidgetInfo};
use match3_core::{Action, Board, Booster, Cell, Event, GoalKind, Hint, Swap, View};
use match3_ui::{Gesture, Grid, Intent, Reel};

use super::boosters::Tool;
use super::callouts::Callouts;
use crate::ui::{Stage, theme};
use crate::words::fill;

/// The cells that a hint lights. One that names a tap has a swap too, which is not the advice.
fn lit_by(hint: &Hint) -> Vec<Cell> {
    hint.tap().map_or_else(|| hint.gems().to_vec(), |cell| vec![cell])
}

#[derive(Debug)]
pub struct Table {
    reel: Reel,
    callouts: Callouts,
    gesture: Gesture,
    /// How much of the last swap the player made by dragging.
    dragged: f32,
    /// The booster that the player has taken up.
    tool: Option<Tool>,
}

impl Table {
    pub fn new(board: Board) -> Self {
        let (callouts, gesture) = Default::default();
        Self { reel: Reel::dealing(board), callouts, gesture, dragged: 0.0, tool: None }
    }

    /// Whether it shows the game's own board, so that the player can move.
    pub fn is_still(&self) -> bool {
        self.reel.is_still()
    }

    pub fn is_animated(&self) -> bool {
        self.reel.is_animated() || !self.callouts.is_empty()
    }

    pub fn tool(&self) -> Option<Tool> {
        self.tool
    }

    pub fn toggle(&mut self, tool: Tool) {
        self.tool = Some(tool).filter(|_| self.tool != Some(tool));
        self.gesture = Gesture::default();
    }

    pub fn play(&mut self, events: &[Event]) {
        self.reel.play(events, self.dragged);
        (self.tool, self.gesture) = (None, Gesture::default());
    }

    pub fn refuse(&mut self, swap: Swap) {
        self.reel.refuse(swap, self.dragged);
    }

    pub fn warn(&mut self, text: &str) {
        self.callouts.warn(self.reel.board(), text.to_owned());
    }

    pub fn celebrate(&mut self) {
        self.reel.celebrate();
    }

    /// Returns the events that the animation has reached.
    pub fn advance(&mut self, stage: &Stage, seconds: f32) -> Vec<Event> {
        self.callouts.advance(seconds);
        self.reel.set_reduced_motion(stage.reduced_motion);
        let begun = self.reel.advance(seconds);
        self.callouts.announce(stage, self.reel.board(), &begun);
        begun.iter().filter_map(|cue| cue.event().cloned()).collect()
    }

    pub fn show(
        &mut self,
        stage: &mut Stage,
        room: Rect,
        view: &View,
        can_move: bool,
    ) -> Option<Action> {
        let grid = self.grid(stage, room);
        let response = stage.sense(grid.rect(), "board", Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, stage.words.board));
        self.reel.draw_floor(stage, grid);

        let (mut action, before) = (None, self.gesture);
        if self.is_still() && can_move {
            action = self.follow_pointer(stage, grid, view);
            self.light_cells(stage, grid, view);
        }
        // A gem that has just been let go stays where it was until its swap is animated.
        self.reel.draw(stage, grid, if action.is_some() { &before } else { &self.gesture });
        let is_dragging = action.is_some() || stage.ui.input(|input| input.pointer.primary_down());
        if let Some(hint) = view.hint().filter(|_| self.is_still() && !is_dragging) {
            let ends = hint.tap().map_or([hint.swap().from(), hint.swap().to()], |cell| [cell; 2]);
            stage.spotlight(grid, view.board(), |cell| {
                lit_by(&hint).contains(&cell) || ends.contains(&cell)
            });
            match hint.tap() {
                Some(cell) => {
                    stage.tap_finger(grid, cell);
                    stage.describe(grid.square(cell), &fill(stage.words.hint_tap, cell));
                }
                None => stage.swap_arrow(grid, hint.swap()),
            }
        }
        if view.goals().iter().any(|goal| goal.kind() == GoalKind::Items) {
            stage.exits(grid, self.reel.board());
        }
        for source in view.board().sources() {
            let to_come = view
                .drops()
                .filter(|it| it.rule().total().is_none_or(|total| it.dropped() < total));
            let rules = to_come
                .map(|it| it.rule())
                .filter(|rule| rule.sources().is_none_or(|own| own.contains(&source)));
            stage.drops(grid, view.board(), source, &Vec::from_iter(rules.map(|rule| rule.what())));
        }

        if let (Some(pointer), Some(tool)) = (response.hover_pos(), self.tool) {
            stage.ui.ctx().set_cursor_icon(CursorIcon::None);
            stage.icon(tool.icon(), pointer, 60.0, theme::NIGHT);
            stage.icon(tool.icon(), pointer, 52.0, theme::GOLD);
        }
        action
    }

    pub fn draw_cues(&self, stage: &mut Stage, room: Rect) {
        let grid = self.grid(stage, room);
        self.reel.draw_sparks(stage, grid);
        self.callouts.draw(stage, grid);
    }

    fn grid(&self, stage: &Stage, room: Rect) -> Grid {
        Grid::fit(self.reel.board(), room, stage.ui.pixels_per_point())
    }

    /// Stops at the first action, since any input after it was meant for a board that is gone.
    fn follow_pointer(&mut self, stage: &Stage, grid: Grid, view: &View) -> Option<Action> {
        let events = stage.ui.input(|input| input.events.clone());
        events.iter().find_map(|event| {
            match self.gesture.follow(event, grid, self.reel.board())? {
                Intent::Pick(cell) => match self.tool {
                    Some(tool) => tool.at(cell).map(Action::Boost),
                    None => view.legal_taps().contains(cell).then_some(Action::Tap(cell)),
                },
                Intent::Swap { swap, dragged } => {
                    self.dragged = dragged;
                    let is_free = self.tool == Some(Tool::FreeSwap);
                    Some(if is_free {
                        Action::Boost(Booster::FreeSwap(swap))
                    } else {
                        Action::Swap(swap)
                    })
                }
            }
        })
    }

    fn light_cells(&self, stage: &Stage, grid: Grid, view: &View) {
        let hovered =
            stage.ui.input(|input| input.pointer.hover_pos()).and_then(|at| grid.cell_at(at));
        let is_lit = |&cell: &Cell| match (hovered, self.tool) {
            (Some(aim), Some(tool)) => tool.reaches(aim, cell),
            _ => {
                hovered == Some(cell)
                    && view.board().tile(cell).is_some_and(|tile| tile.is_movable())
            }
        };
        for cell in view.board().cells().into_iter().filter(is_lit) {
            stage.highlight(
                grid,
                cell,
                Color32::from_white_alpha(if self.tool.is_some() { 150 } else { 50 }),
            );
        }
        for cell in view.hint().iter().flat_map(lit_by) {
            stage.highlight(grid, cell, theme::GOLD);
        }
        if let Some(cell) = self.gesture.selected() {
            stage.highlight(grid, cell, theme::TEXT);
        }
    }
}

#[cfg(test)]
mod tests {
    use match3_core::{Level, Match3, Setup};

    use super::*;

    #[test]
    fn the_hint_of_a_tap_lights_that_cell_alone() {
        let level = "version = 2\nmoves = 5\nspecials = 'tap'\ngoals = { crates = 4 }\n\
                     board = '...../...../11>11/.....'";
        let mut game = Match3::new(Setup::puzzle(Level::from_toml(level).unwrap()), 7);
        assert_eq!(lit_by(&game.hint().unwrap()), [Cell::new(2, 2)]);
    }
}
