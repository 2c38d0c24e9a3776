//! The game, the timeline that trails it, and the pointer that drives both.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use match3_core::timeline::{Cue, Frame, Timeline};
use match3_core::{Cell, Goal, GoalKind, Level, Match3, Setup, Swap};

use crate::board::to_cells;

/// How far a gem must be dragged to swap, as a share of a cell.
const REACH: f32 = 0.35;

/// A cue that the animation has just reached: the place for sparks and sounds.
#[derive(Message)]
pub struct Passed(pub Cue);

#[derive(Resource)]
pub struct Play {
    level: Level,
    pub game: Match3,
    timeline: Timeline,
    /// How long the timeline has played.
    seconds: f32,
    /// The score, and what is left of each goal, as far as the animation has come.
    pub score: u64,
    pub goals: Vec<(GoalKind, u64)>,
    /// Where the pointer is and where it was pressed, in cells.
    pointer: Vec2,
    grip: Option<Vec2>,
}

impl Play {
    pub fn new(level: Level, seed: u64) -> Self {
        let game = Match3::new(Setup::puzzle(level.clone()), seed);
        let timeline = Timeline::dealing(game.view().board());
        let left = |goal: &Goal| (goal.kind(), goal.remaining().into());
        let goals = game.view().goals().iter().map(left).collect();
        let (seconds, score, pointer, grip) = default();
        Self { level, game, timeline, seconds, score, goals, pointer, grip }
    }

    pub fn is_still(&self) -> bool {
        self.seconds >= self.timeline.duration()
    }

    pub fn frame(&self) -> Frame<'_> {
        match self.drag() {
            Some((swap, share)) => self.timeline.dragged_frame(swap, share),
            None => self.timeline.frame(self.seconds),
        }
    }

    /// The swap that the pointer pulls toward, and how much of the way.
    fn drag(&self) -> Option<(Swap, f32)> {
        let (from, pull) = (self.grip?.round(), self.pointer - self.grip?);
        let axis = if pull.x.abs() > pull.y.abs() { Vec2::X } else { Vec2::Y };
        let cell = |at: Vec2| (at.min_element() >= 0.0).then(|| Cell::new(at.x as u8, at.y as u8));
        let swap = Swap::new(cell(from)?, cell(from + axis * pull.signum())?);
        Some((swap, pull.abs().max_element()))
    }

    fn press(&mut self) {
        if self.game.is_over() {
            *self =
                Self { pointer: self.pointer, ..Self::new(self.level.clone(), self.next_seed()) };
        } else {
            self.grip = Some(self.pointer);
        }
    }

    fn next_seed(&self) -> u64 {
        self.game.seed().wrapping_add(1)
    }

    fn release(&mut self) {
        if let Some((swap, share)) = self.drag().filter(|&(_, share)| share >= REACH) {
            let next = match self.game.swap(swap) {
                Ok(outcome) => self.timeline.followed_by(outcome.events()),
                Err(_) => self.timeline.followed_by_refusal(swap),
            };
            (self.timeline, self.seconds) = (next.with_dragged(share), 0.0);
        }
        self.grip = None;
    }
}

/// Takes the window's events one by one, since a quick drag fits within a frame.
pub fn follow_pointer(
    mut events: MessageReader<WindowEvent>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut play: ResMut<Play>,
) {
    let (camera, transform) = *camera;
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                if let Ok(point) = camera.viewport_to_world_2d(transform, moved.position) {
                    play.pointer = to_cells(play.game.view().board(), point);
                }
            }
            WindowEvent::MouseButtonInput(input)
                if input.button == MouseButton::Left && play.is_still() =>
            {
                if input.state.is_pressed() { play.press() } else { play.release() }
            }
            _ => {}
        }
    }
}

pub fn advance(time: Res<Time>, mut play: ResMut<Play>, mut passed: MessageWriter<Passed>) {
    if play.is_still() {
        return;
    }
    let play = &mut *play;
    let from = play.seconds;
    play.seconds += time.delta_secs();
    for cue in play.timeline.cues(from, play.seconds) {
        passed.write(Passed(cue.clone()));
        let Some(event) = cue.event() else { continue };
        play.score += event.toward(GoalKind::Score);
        for (kind, left) in &mut play.goals {
            *left = left.saturating_sub(event.toward(*kind));
        }
    }
    if play.is_still() {
        info!("score {}, {:?}", play.score, play.game.view().status());
    }
}
