//! Turns an action's events into motion, for any engine to draw.
//!
//! A [`Timeline`] says how long an action takes on the screen and, for any moment, where each
//! piece and element is and which [cues](Cue) have passed. It measures in cells and seconds, and
//! has no clock of its own. No outcome of a game depends on it.
//!
//! ```
//! use match3_core::timeline::{Sound, Timeline};
//! use match3_core::{Match3, Setup};
//!
//! let mut game = Match3::new(Setup::normal().with_board("AABA/CDAC/DCEB".parse()?)?, 7);
//! let before = game.view().board().clone();
//! let timeline = Timeline::new(&before, game.swap("c1 c2".parse()?)?.events());
//!
//! let (mut now, mut sounds) = (0.0, Vec::new());
//! while now < timeline.duration() {
//!     let next = now + 1.0 / 60.0;
//!     sounds.extend(timeline.cues(now, next).iter().filter_map(|cue| cue.sound()));
//!     for actor in timeline.frame(next).actors() {
//!         // Draw `actor.thing` at `actor.position`.
//!     }
//!     now = next;
//! }
//! assert_eq!(sounds[..2], [Sound::Swap, Sound::Match]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actor;
mod beat;
mod conveyor;
mod cue;
mod cut;
mod ease;
mod frame;
mod motion;
mod plan;
mod point;
mod scene;
mod timing;
mod travel;

use alloc::vec::Vec;

use crate::{Board, Event, Swap};
use beat::Beat;
use motion::Moment;
use plan::Plan;
use scene::Scene;

pub use actor::{Actor, Thing};
pub use conveyor::{ConveyorCell, conveyor_cells};
pub use cue::{Cue, Sound};
pub use frame::Frame;
pub use timing::{Phase, Timing};

/// With no time at all, there would be none in which a cue could pass.
const SHORTEST: f32 = 0.001;

/// The animation of one action.
///
/// It is a series of *beats*, each of one [`Phase`]: the swap, a clearing, a fall, and so on. Times
/// are seconds from its start. Any number will do: before the start, and at NaN, it is at its first
/// frame, and from its [`duration`](Self::duration) on it is at its last.
#[derive(Debug, Clone)]
pub struct Timeline {
    opening: Scene,
    beats: Vec<Beat>,
    cues: Vec<Cue>,
    timing: Timing,
    dragged: f32,
}

impl Timeline {
    /// Animates the events of an action, from the board as it was before. With no events it shows
    /// that board at rest.
    ///
    /// Events of another board do what [`Board::apply`] makes of them.
    pub fn new(board: &Board, events: &[Event]) -> Self {
        Self::at_rest(Scene::of(board), Timing::default()).playing(events)
    }

    /// Drops a board's pieces into place, to open a game. It has no cues.
    pub fn dealing(board: &Board) -> Self {
        let mut timeline = Self::new(board, &[]);
        timeline.beats.push(Beat::dealing(&timeline.opening));
        timeline.timed()
    }

    /// Animates the next action, from the board on which this one ends. Everything keeps its
    /// [`id`](Actor::id), the timing stays, and time starts again from 0.
    #[must_use]
    pub fn followed_by(&self, events: &[Event]) -> Self {
        Self::at_rest(self.closing().clone(), self.timing).playing(events)
    }

    /// As [`followed_by`](Self::followed_by), for a swap that the game refused: the pieces try
    /// it, and go back.
    #[must_use]
    pub fn followed_by_refusal(&self, swap: Swap) -> Self {
        let mut timeline = self.followed_by(&[]);
        timeline.beats.push(self.refusal(swap));
        timeline.cues.push(Cue::refusal(swap));
        timeline.timed()
    }

    /// With other durations.
    #[must_use]
    pub fn with_timing(self, timing: Timing) -> Self {
        Self { timing, ..self }.timed()
    }

    /// With so much of the swap that it opens with, from 0 to 1, already made by hand. It then
    /// starts where [`dragged_frame`](Self::dragged_frame) left the pieces.
    #[must_use]
    pub fn with_dragged(self, share: f32) -> Self {
        Self { dragged: ease::within(share, 1.0), ..self }.timed()
    }

    /// Its length in seconds. If it has any cue that is at least a millisecond, so that a loop
    /// which runs until the end meets every one.
    pub fn duration(&self) -> f32 {
        self.start_of(self.beats.len()).max(if self.cues.is_empty() { 0.0 } else { SHORTEST })
    }

    /// Where everything is at a moment.
    pub fn frame(&self, seconds: f32) -> Frame<'_> {
        match self.moment(seconds) {
            Some((beat, moment)) => Frame::moving(beat, moment),
            None => Frame::at_rest(self.closing()),
        }
    }

    /// The [`frame`](Self::frame) for a player who asks for less motion. Things fade from one place
    /// to the next, and only a refused swap moves.
    pub fn faded_frame(&self, seconds: f32) -> Frame<'_> {
        match self.moment(seconds) {
            Some((beat, moment)) if beat.phase != Phase::Refusal => Frame::faded(beat, moment),
            _ => self.frame(seconds),
        }
    }

    /// The last frame, while the player holds a piece so much of the way, from 0 to 1, through a
    /// swap. Against a wall, an edge or an obstacle it gives only a little.
    pub fn dragged_frame(&self, swap: Swap, share: f32) -> Frame<'_> {
        Frame::dragged(self.closing(), &self.refusal(swap), ease::within(share, 1.0))
    }

    /// The cues that pass after one moment, up to and including another, in order. Those of the
    /// very start pass as soon as time is above 0.
    ///
    /// Give each call's `to` as the next one's `from`, and each cue passes exactly once.
    pub fn cues(&self, from: f32, to: f32) -> &[Cue] {
        let passed = |now: f32| self.cues.partition_point(|cue| now > 0.0 && cue.seconds <= now);
        self.cues.get(passed(from)..passed(to)).unwrap_or_default()
    }

    fn at_rest(opening: Scene, timing: Timing) -> Self {
        Self { opening, beats: Vec::new(), cues: Vec::new(), timing, dragged: 0.0 }
    }

    fn playing(mut self, events: &[Event]) -> Self {
        let mut flights = plan::Flights::default();
        for (phase, events) in cut::cut(events) {
            cue::add(&mut self.cues, self.beats.len(), events);
            if let Some(phase) = phase {
                let before = self.closing();
                let mut after = before.board.clone();
                events.iter().for_each(|event| after.apply(event));
                let plan = Plan::of(events, &before.board, &after, &mut flights);
                self.beats.push(Beat::new(phase, before, after, plan));
            }
        }
        beat::hurry(&mut self.beats);
        self.timed()
    }

    fn refusal(&self, swap: Swap) -> Beat {
        let scene = self.closing();
        Beat::new(Phase::Refusal, scene, scene.board.clone(), Plan::refusal(swap, &scene.board))
    }

    /// Gives each beat and cue its time.
    fn timed(mut self) -> Self {
        let (mut now, mut dragged) = (0.0, self.dragged);
        for beat in &mut self.beats {
            now += beat.seconds(&self.timing, core::mem::take(&mut dragged));
            beat.end = now;
        }
        for place in 0..self.cues.len() {
            let (beat, share) = self.cues[place].anchor;
            let (start, end) = (self.start_of(beat), self.start_of(beat + 1));
            self.cues[place].seconds = (start + (end - start) * share).min(end);
        }
        self
    }

    /// After the last beat, it is when that one ends.
    fn start_of(&self, beat: usize) -> f32 {
        self.beats[..beat.min(self.beats.len())].last().map_or(0.0, |last| last.end)
    }

    fn scene_before(&self, beat: usize) -> &Scene {
        self.beats[..beat].last().map_or(&self.opening, |last| &last.after)
    }

    fn closing(&self) -> &Scene {
        self.scene_before(self.beats.len())
    }

    /// The beat in progress, if any is.
    fn moment(&self, seconds: f32) -> Option<(&Beat, Moment<'_>)> {
        let place = self.beats.partition_point(|beat| seconds > 0.0 && beat.end <= seconds);
        let (beat, start) = (self.beats.get(place)?, self.start_of(place));
        let progress = if seconds > 0.0 { (seconds - start) / (beat.end - start) } else { 0.0 };
        let dragged = if place == 0 { self.dragged } else { 0.0 };
        let (before, progress) = (&self.scene_before(place).board, ease::within(progress, 1.0));
        Some((beat, Moment::new(beat, before, progress, dragged)))
    }
}
