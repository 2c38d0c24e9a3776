//! Plays a move's beats one after another.

use std::collections::VecDeque;

use match3_core::{Board, Event, Swap};

use super::gesture::Gesture;
use super::grid::Grid;
use super::particles::Particles;
use crate::Brush;
use crate::timeline::{self, Actor, Beat, Kind, Pose, at_rest, carried, smooth};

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
        Self { beats: [Beat::new(Kind::Deal, Vec::new(), &board)].into(), ..Self::new(board) }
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
        let beats = timeline::cut(self.last_board(), events, dragged);
        self.beats.extend(beats);
    }

    /// Adds a swap that is tried and slides back.
    pub fn refuse(&mut self, swap: Swap, dragged: f32) {
        let beat = Beat::new(Kind::Refusal { swap, dragged }, Vec::new(), self.last_board());
        self.beats.push_back(beat);
    }

    /// Moves on in time. Returns the events of the beats that began, for sounds and counters.
    pub fn advance(&mut self, mut seconds: f32) -> Vec<Event> {
        self.particles.advance(seconds);
        let mut begun = Vec::new();
        while let Some(beat) = self.beats.front() {
            let played = self.seconds.get_or_insert_with(|| {
                self.particles.begin(beat, &self.board);
                begun.extend_from_slice(&beat.events);
                0.0
            });
            *played += seconds;
            if *played < beat.seconds {
                break;
            }
            seconds = *played - beat.seconds;
            self.board.clone_from(&beat.after);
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

    /// Draws the [`floor`](Brush::floor) as it is at this moment.
    pub fn draw_floor(&self, brush: &Brush, grid: Grid) {
        let conveyed = match self.playing() {
            Some((beat, seconds)) if beat.kind == Kind::Conveying && !self.reduced_motion => {
                smooth(seconds / beat.seconds)
            }
            _ => 0.0,
        };
        brush.ground(grid, &self.board, conveyed);
        brush.lower(grid, &self.board, &self.actors(&Gesture::default()));
    }

    /// Draws all that lies on the floor, with any piece that is being dragged.
    pub fn draw(&self, brush: &Brush, grid: Grid, gesture: &Gesture) {
        let mut actors = self.actors(gesture);
        if self.playing().is_some_and(|(beat, _)| beat.kind == Kind::Deal) {
            // Off the board, or where it has a hole, there is nothing for a piece to be seen against.
            actors.retain_mut(|actor| {
                let centre = grid.point(actor.pose.at);
                let nearest = grid.rect.shrink(1.0).clamp(centre);
                let cell = grid.cell_at(nearest).filter(|&cell| self.board.tile(cell).is_some());
                if !grid.rect.shrink(grid.pitch * 0.49).contains(centre) {
                    actor.pose.doorway = cell;
                }
                cell.is_some()
            });
        }
        brush.upper(grid, &self.board, &actors);
    }

    fn last_board(&self) -> &Board {
        self.beats.back().map_or(&self.board, |beat| &beat.after)
    }

    /// The beat in progress, and for how long it has played.
    fn playing(&self) -> Option<(&Beat, f32)> {
        Some((self.beats.front()?, self.seconds.unwrap_or(0.0)))
    }

    fn actors(&self, gesture: &Gesture) -> Vec<Actor> {
        match self.playing() {
            Some((beat, seconds))
                if self.reduced_motion && !matches!(beat.kind, Kind::Refusal { .. }) =>
            {
                dissolve(&self.board, &beat.after, seconds / beat.seconds)
            }
            Some((beat, seconds)) => timeline::actors(beat, &self.board, seconds),
            None => {
                let lifted = gesture.lifted(&self.board);
                let mut actors = at_rest(&self.board, |cell| lifted.iter().any(|it| it.0 == cell));
                actors.extend(
                    lifted.iter().flat_map(|&(cell, pose)| carried(&self.board, cell, pose)),
                );
                actors
            }
        }
    }
}

/// Fades from one board to another, so that nothing travels.
fn dissolve(before: &Board, after: &Board, time: f32) -> Vec<Actor> {
    let (old, new) = (at_rest(before, |_| false), at_rest(after, |_| false));
    let faded = |actor: &Actor, opacity| Actor { pose: Pose { opacity, ..actor.pose }, ..*actor };
    let going = old.iter().map(|it| faded(it, if new.contains(it) { 1.0 } else { 1.0 - time }));
    let coming = new.iter().filter(|it| !old.contains(it)).map(|it| faded(it, time));
    let mut actors: Vec<_> = going.chain(coming).collect();
    actors.sort_by_key(|actor| actor.layer);
    actors
}
