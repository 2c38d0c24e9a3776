//! The default sound device, through miniaudio.

use std::path::Path;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::device::DeviceOps;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::device::{Device, Source};

pub fn open(mut source: Source) -> Option<Device> {
    let backends: Vec<_> = backends().collect();
    let mut device = DeviceBuilder::playback()
        .f32()
        .backends(&backends)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(20)
        .with_callback(move |_, out: &mut [f32]| source(out.as_chunks_mut().0))
        .ok()?;
    Some(Box::new(move || device.is_started() || device.device_start().is_ok()))
}

/// The sound systems to try, in order. miniaudio's own list ends in one that mixes for nobody.
fn backends() -> impl Iterator<Item = Backend> {
    use Backend::{Alsa, Audio4, CoreAudio, DSound, Oss, PulseAudio, Sndio, Wasapi};
    // Asked for a card that is not there, ALSA prints a screenful of errors.
    let has_alsa = Path::new("/dev/snd").exists() || std::env::var_os("ALSA_CONFIG_PATH").is_some();
    [Wasapi, DSound, CoreAudio, Sndio, Audio4, Oss, PulseAudio]
        .into_iter()
        .chain(has_alsa.then_some(Alsa))
}
