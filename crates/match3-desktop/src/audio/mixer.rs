//! Adds the music and the effects that are sounding into one stream.

use std::sync::Arc;

use super::synth::Frame;
use super::{RATE, Track, Volumes};

/// The most effects that sound at once. The oldest makes way for one more.
const MOST_VOICES: usize = 12;
/// How far the music's volume moves in a frame, so that it fades instead of clicking.
const FADE: f32 = 4.0 / RATE as f32;

#[derive(Debug)]
pub enum Order {
    Loop(Track),
    Play(Arc<Track>),
    Set(Volumes),
}

#[derive(Debug, Default)]
pub struct Mixer {
    music: Option<Track>,
    music_at: usize,
    music_gain: f32,
    /// Each effect that is sounding, and how many of its frames have been played.
    voices: Vec<(Arc<Track>, usize)>,
    volumes: Volumes,
}

impl Mixer {
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Loop(track) => (self.music, self.music_at) = (Some(track), 0),
            Order::Set(volumes) => self.volumes = volumes,
            Order::Play(track) => {
                if self.voices.len() == MOST_VOICES {
                    self.voices.remove(0);
                }
                self.voices.push((track, 0));
            }
        }
    }

    pub fn fill(&mut self, out: &mut [Frame]) {
        out.fill([0.0; 2]);
        let (music_gain, effects_gain) = self.volumes.gains();
        if let Some(music) = &self.music
            && self.music_gain.max(music_gain) > 0.0
        {
            for frame in out.iter_mut() {
                self.music_gain += (music_gain - self.music_gain).clamp(-FADE, FADE);
                add(frame, music.frames()[self.music_at], self.music_gain);
                self.music_at = (self.music_at + 1) % music.frames().len();
            }
        }
        self.voices.retain_mut(|(track, played)| {
            for (frame, &sound) in out.iter_mut().zip(&track.frames()[*played..]) {
                add(frame, sound, effects_gain);
            }
            *played += out.len();
            *played < track.frames().len()
        });
        // Many effects at once bend towards the limit instead of hitting it.
        for sample in out.as_flattened_mut() {
            *sample /= (1.0 + *sample * *sample).sqrt();
        }
    }
}

fn add(frame: &mut Frame, [left, right]: Frame, gain: f32) {
    frame[0] += left * gain;
    frame[1] += right * gain;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Effect, music};

    fn peak_of_a_second(mixer: &mut Mixer) -> f32 {
        let mut out = vec![[9.0; 2]; RATE as usize];
        out.chunks_mut(441).for_each(|chunk| mixer.fill(chunk));
        out.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn music_sounds_until_it_is_turned_off() {
        let mut mixer = Mixer::default();
        mixer.obey(Order::Loop(music::tune()));
        mixer.obey(Order::Set(Volumes { music: 1.0, effects: 0.0 }));
        assert!(peak_of_a_second(&mut mixer) > 0.1);
        mixer.obey(Order::Set(Volumes::default()));
        peak_of_a_second(&mut mixer);
        assert_eq!(peak_of_a_second(&mut mixer), 0.0);
    }

    #[test]
    fn a_pile_of_effects_is_loud_but_never_clips_and_ends() {
        let mut mixer = Mixer::default();
        mixer.obey(Order::Set(Volumes { music: 0.0, effects: 1.0 }));
        for wave in 0..20 {
            mixer.obey(Order::Play(Arc::new(Effect::Match { wave }.render())));
            mixer.obey(Order::Play(Arc::new(Effect::Blast.render())));
        }
        assert!((0.5..1.0).contains(&peak_of_a_second(&mut mixer)));
        peak_of_a_second(&mut mixer);
        assert_eq!(peak_of_a_second(&mut mixer), 0.0);
    }
}
