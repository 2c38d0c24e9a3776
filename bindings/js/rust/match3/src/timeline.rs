use std::collections::BTreeMap;

use match3_core::{self as rules, timeline as motion};
use parlor_js_match3_shared::{Cell, SwapLike, bad_option, lacking, mirror};
use parlor_js_shared::{Fault, Real, Result, Text, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::event::Event;
use crate::outcome::unpack;
use crate::piece::{Element, Piece};

mirror! {
    /// What one beat of a timeline shows.
    Phase = motion::Phase {
        Swap, Refusal, Clear, Flight, Growth, Fall, Conveying, Shuffle, Deal, LevelUp, Bonus,
    }
}

mirror! {
    /// The sort of sound that goes with a cue.
    Sound = motion::Sound {
        Swap, Refusal, Match, Beam, Blast, Crack, Delivery, Flight, Growth, Conveying, Warning,
        Special, Landing, Shuffle, LevelUp,
    }
}

mirror! {
    /// The layer of a cell that something is in.
    Place = rules::Place { Under, In, Over }
}

/// How to animate.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TimelineOptions {
    /// The seconds of any phase, up to 60.
    #[tsify(optional, type = "Partial<Record<Phase, number>>")]
    seconds: Option<BTreeMap<Phase, f32>>,
    /// Makes every phase so many times as long. At 0, nothing is animated.
    #[tsify(optional)]
    scale: Option<f32>,
    /// How much of the opening swap the player has already made by hand, from 0 to 1.
    #[tsify(optional)]
    dragged: Option<f32>,
    /// Whether things fade from one place to the next, and do not travel.
    #[tsify(optional)]
    reduced_motion: Option<bool>,
}

/// One moment of a timeline.
#[derive(Debug, Serialize, Tsify)]
pub struct Frame {
    /// All that can be seen, in the order to draw it: back to front.
    actors: Vec<Actor>,
    /// `null` at rest.
    phase: Option<Phase>,
    /// The share of that phase that has gone, from 0 to 1.
    progress: f32,
    /// The share of a step that the conveyors have gone, from 0 to 1.
    conveyed: f32,
}

/// One picture to draw. For a look of your own, go by `presence`, and ignore what follows it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Actor {
    /// Its own in a frame, and the same in every frame of one timeline, but not of the next.
    id: u32,
    thing: Thing,
    place: Place,
    /// The column of its middle, which is whole in the middle of a cell.
    x: f32,
    /// The row of its middle.
    y: f32,
    /// The columns that it fills.
    width: u8,
    /// The rows that it fills.
    height: u8,
    /// How much of it is there, up to 1: less while it appears or vanishes.
    presence: f32,
    scale_x: f32,
    scale_y: f32,
    /// Clockwise, in radians.
    angle: f32,
    /// From 0 to 1.
    opacity: f32,
    /// The cell that it is coming into or going out of, outside which it is not seen.
    clip: Option<Cell>,
}

/// What an actor is a picture of. A `missile` is what flies to a target when no special does.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Thing {
    Piece { piece: Piece },
    Element { element: Element },
    Missile,
}

/// Something that happens at one moment of a timeline.
#[derive(Debug, Serialize, Tsify)]
pub struct Cue {
    seconds: f32,
    /// The event that begins to be shown. A landing and a refusal have none.
    event: Option<Event>,
    sound: Option<Sound>,
    /// Where it happens, if that is in one place.
    cell: Option<Cell>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Cues(Vec<Cue>);

#[wasm_bindgen]
#[derive(Debug)]
pub struct Timeline {
    motion: motion::Timeline,
    fades: bool,
}

#[wasm_bindgen]
impl Timeline {
    #[wasm_bindgen(js_name = ofOutcome)]
    pub fn of_outcome(animation: &Text, options: &Ts<TimelineOptions>) -> Result<Self> {
        const NAME: &str = "outcome.animation";
        let (board, events) = unpack(&animation.read(NAME)?)
            .ok_or_else(|| Fault::argument(NAME, "it is damaged, or is of another release"))?;
        Self::new(motion::Timeline::new(&board, &events), options)
    }

    #[wasm_bindgen(js_name = atRest)]
    pub fn at_rest(board: &Text, options: &Ts<TimelineOptions>) -> Result<Self> {
        Self::new(motion::Timeline::new(&parse(board)?, &[]), options)
    }

    pub fn dealing(board: &Text, options: &Ts<TimelineOptions>) -> Result<Self> {
        Self::new(motion::Timeline::dealing(&parse(board)?), options)
    }

    pub fn refusal(
        board: &Text,
        swap: &Ts<SwapLike>,
        options: &Ts<TimelineOptions>,
    ) -> Result<Self> {
        let at_rest = motion::Timeline::new(&parse(board)?, &[]);
        Self::new(at_rest.followed_by_refusal(read("swap", swap)?.0), options)
    }

    pub fn duration(&self) -> f32 {
        self.motion.duration()
    }

    pub fn frame(&self, seconds: &Real) -> Result<Ts<Frame>> {
        let at = seconds.read("seconds")? as f32;
        let frame = if self.fades { self.motion.faded_frame(at) } else { self.motion.frame(at) };
        Ok(write(&frame.into()))
    }

    #[wasm_bindgen(js_name = draggedFrame)]
    pub fn dragged_frame(&self, swap: &Ts<SwapLike>, share: &Real) -> Result<Ts<Frame>> {
        let frame = self.motion.dragged_frame(read("swap", swap)?.0, share.read("share")? as f32);
        Ok(write(&frame.into()))
    }

    pub fn cues(&self, from: &Real, to: &Real) -> Result<Ts<Cues>> {
        let cue = |cue: &motion::Cue| Cue {
            seconds: cue.seconds(),
            event: cue.event().map(Into::into),
            sound: cue.sound().map(Into::into),
            cell: cue.cell().map(Into::into),
        };
        let cues = self.motion.cues(from.read("from")? as f32, to.read("to")? as f32);
        Ok(write(&Cues(cues.iter().map(cue).collect())))
    }
}

impl Timeline {
    fn new(motion: motion::Timeline, options: &Ts<TimelineOptions>) -> Result<Self> {
        let TimelineOptions { seconds, scale, dragged, reduced_motion } = read("options", options)?;
        let mut timing = motion::Timing::default();
        for (phase, seconds) in seconds.unwrap_or_default() {
            timing = timing.with_seconds(phase.into(), within("seconds", seconds, 60)?);
        }
        timing = timing.scaled(within("scale", scale.unwrap_or(1.0), 1000)?);
        let dragged = within("dragged", dragged.unwrap_or(0.0), 1)?;
        let motion = motion.with_timing(timing).with_dragged(dragged);
        Ok(Self { motion, fades: reduced_motion.unwrap_or_default() })
    }
}

fn within(name: &str, value: f32, most: u16) -> Result<f32> {
    let fits = (0.0..=most.into()).contains(&value);
    fits.then_some(value).ok_or_else(|| bad_option(name, &format_args!("expected 0 to {most}")))
}

fn parse(board: &Text) -> Result<rules::Board> {
    board.read("board.text")?.parse().map_err(|error| Fault::argument("board.text", error))
}

impl From<motion::Frame<'_>> for Frame {
    fn from(frame: motion::Frame<'_>) -> Self {
        Self {
            actors: frame.actors().iter().map(Into::into).collect(),
            phase: frame.phase().map(Into::into),
            progress: frame.progress(),
            conveyed: frame.conveyed(),
        }
    }
}

impl From<&motion::Actor> for Actor {
    fn from(actor: &motion::Actor) -> Self {
        let thing = match actor.thing {
            motion::Thing::Piece(piece) => Thing::Piece { piece: piece.into() },
            motion::Thing::Element(element) => Thing::Element { element: element.into() },
            motion::Thing::Missile => Thing::Missile,
            _ => lacking(),
        };
        Self {
            id: actor.id,
            thing,
            place: actor.place.into(),
            x: actor.position[0],
            y: actor.position[1],
            width: actor.size.0,
            height: actor.size.1,
            presence: actor.presence,
            scale_x: actor.scale[0],
            scale_y: actor.scale[1],
            angle: actor.angle,
            opacity: actor.opacity,
            clip: actor.clip.map(Into::into),
        }
    }
}
