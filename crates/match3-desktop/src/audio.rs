//! Music and sound effects, synthesized when the game starts.

#[cfg(not(target_arch = "wasm32"))]
mod device;
mod effects;
#[cfg(miniaudio)]
mod miniaudio;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod music;
mod synth;

#[cfg(not(target_arch = "wasm32"))]
pub use device::Loudspeaker;
pub use effects::Effect;
pub use music::tune;
pub use synth::{RATE, Track};

/// How loud each kind of sound is, from 0 (silent) to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

impl Volumes {
    /// What to multiply the music and the effects by. The ear hears the square of a slider's
    /// position as an even rise.
    pub fn gains(self) -> (f32, f32) {
        (self.music.powi(2), self.effects.powi(2))
    }
}

/// Where sound goes.
pub trait Speaker {
    fn play(&self, effect: Effect);
    fn set_volumes(&self, volumes: Volumes);
}
