//! Music and sound effects, synthesized when the game starts.

mod device;
mod effects;
#[cfg(miniaudio)]
mod miniaudio;
mod mixer;
mod music;
mod synth;

pub use device::Loudspeaker;
pub use effects::Effect;

/// How loud each kind of sound is, from 0 (silent) to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

/// Where sound goes.
pub trait Speaker {
    fn play(&self, effect: Effect);
    fn set_volumes(&self, volumes: Volumes);
}
