//! The game synthesizes, and the page plays and mixes with Web Audio.

use std::cell::RefCell;
use std::collections::HashMap;

use wasm_bindgen::prelude::*;

use crate::audio::{self, Effect, Speaker, Track, Volumes};

#[wasm_bindgen(typescript_custom_section)]
const SOUND: &str = r#"
export interface Sound {
  /** Keeps an effect, and returns the number by which to play it. */
  add(samples: Float32Array): number;
  play(effect: number): void;
  setGains(music: number, effects: number): void;
}"#;

#[wasm_bindgen]
extern "C" {
    pub type Sound;
    #[wasm_bindgen(method)]
    fn add(sound: &Sound, samples: Vec<f32>) -> u32;
    #[wasm_bindgen(method)]
    fn play(sound: &Sound, effect: u32);
    #[wasm_bindgen(method, js_name = setGains)]
    fn set_gains(sound: &Sound, music: f32, effects: f32);
}

/// The samples a second of every sound.
#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    audio::RATE
}

/// The music, to be looped. It takes long enough to belong in a worker.
#[wasm_bindgen]
pub fn tune() -> Vec<f32> {
    samples(&audio::tune())
}

/// All of the left ear's, and then all of the right's.
fn samples(track: &Track) -> Vec<f32> {
    let ear = |ear: usize| track.frames().iter().map(move |frame| frame[ear]);
    ear(0).chain(ear(1)).collect()
}

pub struct WebAudio {
    sound: Sound,
    added: RefCell<HashMap<Effect, u32>>,
}

impl WebAudio {
    pub fn new(sound: Sound) -> Self {
        Self { sound, added: RefCell::default() }
    }
}

impl Speaker for WebAudio {
    fn play(&self, effect: Effect) {
        let add = || self.sound.add(samples(&effect.render()));
        self.sound.play(*self.added.borrow_mut().entry(effect.canonical()).or_insert_with(add));
    }

    fn set_volumes(&self, volumes: Volumes) {
        let (music, effects) = volumes.gains();
        self.sound.set_gains(music, effects);
    }
}
