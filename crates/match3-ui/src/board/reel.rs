//! Plays the timelines of a game's actions one after another.

use std::collections::VecDeque;

use match3_core::timeline::{Cue, Frame, Timeline};
use match3_core::{Board, Event, Swap};

use super::gesture::Gesture;
use super::grid::Grid;
use super::particles::Particles;
use crate::Brush;

/// Animates moves, on a copy of the board that trails the game's.
#[derive(Debug)]
pub struct Reel {
    playing: Timeline,
    /// How long that has played.
    seconds: f32,
    waiting: VecDeque<Timeline>,
    particles: Particles,
    reduced_motion: bool,
}

impl Reel {
    /// Starts at rest.
    pub fn new(board: Board) -> Self {
        Self::opening(Timeline::new(&board, &[]))
    }

    /// Starts by dropping the board's pieces into place.
    pub fn dealing(board: Board) -> Self {
        Self::opening(Timeline::dealing(&board))
    }

    /// With reduced motion, pieces fade from one place to the next and nothing flies.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.reduced_motion = reduced;
    }

    /// The board as far as the animation has come.
    pub fn board(&self) -> &Board {
        self.playing.frame(self.seconds).board()
    }

    /// Whether the board on the screen has caught up with the game's.
    pub fn is_still(&self) -> bool {
        self.waiting.is_empty() && self.seconds >= self.playing.duration()
    }

    /// Whether anything moves, if only sparks.
    pub fn is_animated(&self) -> bool {
        !self.is_still() || !self.particles.is_empty()
    }

    /// Fills the board with sparks.
    pub fn celebrate(&mut self) {
        self.particles.celebrate(self.playing.frame(self.seconds).board());
    }

    /// Adds an action's events. `dragged` is the share of its swap that was made by hand, or 0.
    pub fn play(&mut self, events: &[Event], dragged: f32) {
        self.add(self.last().followed_by(events).with_dragged(dragged));
    }

    /// Adds a swap that is tried and slides back.
    pub fn refuse(&mut self, swap: Swap, dragged: f32) {
        let timeline = self.last().followed_by_refusal(swap).with_dragged(dragged);
        self.particles.bump(timeline.frame(0.0).board(), swap);
        self.add(timeline);
    }

    /// Moves on in time. Returns the cues that passed, for sounds and counters.
    pub fn advance(&mut self, mut seconds: f32) -> Vec<Cue> {
        self.particles.advance(seconds);
        let mut passed = Vec::new();
        loop {
            let (until, duration) = (self.seconds + seconds, self.playing.duration());
            let cues = self.playing.cues(self.seconds, until);
            for beat in cues.chunk_by(|a, b| a.seconds() == b.seconds()) {
                self.particles.begin(&self.playing.frame(beat[0].seconds()), beat);
            }
            passed.extend_from_slice(cues);
            self.seconds = until.min(duration);
            let Some(next) = self.waiting.pop_front_if(|_| until >= duration) else {
                return passed;
            };
            (self.playing, self.seconds, seconds) = (next, 0.0, until - duration);
        }
    }

    /// Draws the sparks, which belong over everything else.
    pub fn draw_sparks(&self, brush: &Brush, grid: Grid) {
        if !self.reduced_motion {
            self.particles.draw(brush, grid);
        }
    }

    /// Draws the [`floor`](Brush::floor) as it is at this moment.
    pub fn draw_floor(&self, brush: &Brush, grid: Grid) {
        let frame = self.frame();
        brush.ground(grid, frame.board(), frame.conveyed());
        brush.lower(grid, frame.board(), frame.actors());
    }

    /// Draws all that lies on the floor, with any piece that is being dragged.
    pub fn draw(&self, brush: &Brush, grid: Grid, gesture: &Gesture) {
        let frame = self.frame();
        if self.is_still() {
            brush.upper(grid, frame.board(), &gesture.actors(&self.playing));
        } else {
            brush.upper(grid, frame.board(), frame.actors());
        }
    }

    fn opening(playing: Timeline) -> Self {
        let (waiting, particles) = Default::default();
        Self { playing, seconds: 0.0, waiting, particles, reduced_motion: false }
    }

    fn last(&self) -> &Timeline {
        self.waiting.back().unwrap_or(&self.playing)
    }

    /// An action with nothing to show, such as a hint or a pause, does not hold up the board.
    fn add(&mut self, timeline: Timeline) {
        if timeline.frame(0.0).phase().is_none() {
            return;
        }
        if self.is_still() {
            (self.playing, self.seconds) = (timeline, 0.0);
        } else {
            self.waiting.push_back(timeline);
        }
    }

    fn frame(&self) -> Frame<'_> {
        if self.reduced_motion {
            self.playing.faded_frame(self.seconds)
        } else {
            self.playing.frame(self.seconds)
        }
    }
}
