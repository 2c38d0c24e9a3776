//! Plays a move's beats one after another.

use std::collections::VecDeque;

use egui::Rect;
use match3_core::{Board, Cell, Event, Swap};

use super::gesture::Gesture;
use super::grid::Grid;
use super::particles::Particles;
use crate::Brush;
use crate::timeline::{self, Beat, Kind};

/// Animates moves, on a copy of the board that trails the game's.
#[derive(Debug)]
pub struct Reel {
    /// The board as it was when the first of the beats began.
    board: Board,
    beats: VecDeque<Beat>,
    /// How long the first beat has played; `None` until it has begun.
    seconds: Option<f32>,
    particles: Particles,
    reduced_motion: bool,
}

impl Reel {
    /// Starts at rest.
    pub fn new(board: Board) -> Self {
        let (beats, particles) = Default::default();
        Self { board, beats, seconds: None, particles, reduced_motion: false }
    }

    /// Starts by dropping the board's pieces into place.
    pub fn dealing(board: Board) -> Self {
        Self { beats: [Beat::new(Kind::Deal, Vec::new())].into(), ..Self::new(board) }
    }

    /// With reduced motion, pieces fade from one place to the next and nothing flies.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.reduced_motion = reduced;
    }

    /// The board as far as the animation has come.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the board on the screen has caught up with the game's.
    pub fn is_still(&self) -> bool {
        self.beats.is_empty()
    }

    /// Whether anything moves, if only sparks.
    pub fn is_animated(&self) -> bool {
        !self.is_still() || !self.particles.is_empty()
    }

    /// Fills the board with sparks.
    pub fn celebrate(&mut self) {
        self.particles.celebrate(&self.board);
    }

    /// Adds an action's events. `dragged` is the share of its swap that was made by hand, or 0.
    pub fn play(&mut self, events: &[Event], dragged: f32) {
        self.beats.extend(timeline::cut(events, dragged));
    }

    /// Adds a swap that is tried and slides back.
    pub fn refuse(&mut self, swap: Swap, dragged: f32) {
        self.beats.push_back(Beat::new(Kind::Refusal { swap, dragged }, Vec::new()));
    }

    /// Moves on in time. Returns the events of the beats that began, for sounds and counters.
    pub fn advance(&mut self, mut seconds: f32) -> Vec<Event> {
        self.particles.advance(seconds);
        let mut begun = Vec::new();
        while let Some(beat) = self.beats.front() {
            let played = self.seconds.get_or_insert_with(|| {
                beat.events.iter().for_each(|event| self.particles.show(&self.board, event));
                begun.extend_from_slice(&beat.events);
                0.0
            });
            *played += seconds;
            if *played < beat.seconds {
                break;
            }
            seconds = *played - beat.seconds;
            beat.events.iter().for_each(|event| self.board.apply(event));
            self.beats.pop_front();
            self.seconds = None;
        }
        begun
    }

    /// Draws the sparks, which belong over everything else.
    pub fn draw_sparks(&self, brush: &Brush, grid: Grid) {
        if !self.reduced_motion {
            self.particles.draw(brush, grid);
        }
    }

    /// Draws all that lies on the [`floor`](Brush::floor), with any piece that is being dragged.
    pub fn draw(&self, brush: &Brush, grid: Grid, gesture: &Gesture) {
        let Some(beat) = self.beats.front() else {
            let lifted = gesture.lifted(&self.board);
            brush.still(grid, &self.board, |cell| lifted.iter().any(|lift| lift.0 == cell));
            for (cell, pose) in lifted {
                self.board
                    .piece(cell)
                    .into_iter()
                    .for_each(|piece| brush.piece_in(pose, grid, piece));
            }
            return;
        };
        let seconds = self.seconds.unwrap_or(0.0);
        if self.reduced_motion && !matches!(beat.kind, Kind::Refusal { .. }) {
            return self.dissolve(brush, grid, beat, seconds / beat.seconds);
        }
        let movers = timeline::movers(beat, &self.board, seconds);
        let has_left = |cell: Cell| movers.iter().any(|mover| mover.left == Some(cell));
        brush.still(grid, &self.board, has_left);
        let clip =
            if matches!(beat.kind, Kind::Fall | Kind::Deal) { grid.rect } else { Rect::EVERYTHING };
        let brush = brush.within(clip, 1.0);
        for mover in &movers {
            // Where the board has a hole there is nothing for a piece to be seen against.
            let over_floor = grid
                .cell_at(grid.rect.shrink(1.0).clamp(grid.point(mover.pose.at)))
                .is_some_and(|cell| self.board.tile(cell).is_some());
            if over_floor || !matches!(beat.kind, Kind::Fall | Kind::Deal) {
                brush.piece_in(mover.pose, grid, mover.piece);
            }
        }
    }

    /// Fades from the board before a beat to the board after it, so that nothing travels.
    fn dissolve(&self, brush: &Brush, grid: Grid, beat: &Beat, time: f32) {
        let mut after = self.board.clone();
        beat.events.iter().for_each(|event| after.apply(event));
        let same = |cell| self.board.tile(cell) == after.tile(cell);
        brush.still(grid, &self.board, |cell| !same(cell));
        for (board, opacity) in [(&self.board, 1.0 - time), (&after, time)] {
            brush.within(Rect::EVERYTHING, opacity).still(grid, board, same);
        }
    }
}
