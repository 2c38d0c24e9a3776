//! The sound effects, all in the key of the music.

use super::synth::{BASS, BELL, HARP, Instrument, Track};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effect {
    Click,
    Swap,
    Refuse,
    /// A match, which rings higher for each wave of a cascade, counted from 1.
    Match {
        wave: u32,
    },
    Special,
    Beam,
    Blast,
    Crack,
    Flight,
    /// Something spreads, or is made or released.
    Grow,
    Convey,
    Deliver,
    Shuffle,
    Hint,
    /// A clock or a countdown that is running out.
    Warning,
    Win,
    Lose,
}

/// The notes that a cascade climbs, which stays on the last of them.
const LADDER: [u8; 8] = [72, 74, 76, 79, 81, 84, 86, 88];

impl Effect {
    /// The one that stands for all that sound the same.
    pub fn canonical(self) -> Self {
        match self {
            Self::Match { wave } => Self::Match { wave: wave.clamp(1, LADDER.len() as u32) },
            other => other,
        }
    }

    pub fn render(self) -> Track {
        let mut track =
            Track::silent(if matches!(self, Self::Win | Self::Lose) { 2.4 } else { 1.3 });
        let mut run = |instrument: Instrument, notes: &[u8], gap: f32, ring: f32, gain: f32| {
            for (i, &note) in notes.iter().enumerate() {
                track.note(instrument, note, i as f32 * gap, ring, gain);
            }
        };
        match self.canonical() {
            Self::Click => run(HARP, &[84], 0.0, 0.09, 0.2),
            Self::Refuse => run(BASS, &[52, 48], 0.1, 0.16, 0.3),
            Self::Match { wave } => {
                let note = LADDER[wave as usize - 1];
                run(BELL, &[note, note + 7, note + 12], 0.04, 0.55, 0.17);
                track.noise([0.9, 0.5], 0.0, 0.07, 0.1);
            }
            Self::Special => run(BELL, &[79, 84, 88, 91, 96], 0.045, 0.5, 0.12),
            Self::Deliver => run(BELL, &[83, 88], 0.09, 0.7, 0.25),
            Self::Shuffle => run(HARP, &[60, 67, 64, 72, 69, 76, 74, 81, 79, 84], 0.045, 0.3, 0.16),
            Self::Hint => run(BELL, &[88, 84], 0.12, 0.6, 0.16),
            Self::Warning => run(HARP, &[81, 81], 0.13, 0.08, 0.22),
            Self::Win => run(BELL, &[60, 67, 72, 76, 79, 84, 88], 0.09, 1.3, 0.18),
            Self::Lose => run(HARP, &[69, 65, 62, 57], 0.24, 1.2, 0.26),
            Self::Swap => {
                track.slide([330.0, 560.0], 0.0, 0.1, 0.14);
                track.noise([0.05, 0.3], 0.0, 0.14, 0.25);
            }
            Self::Beam => {
                track.slide([1900.0, 260.0], 0.0, 0.35, 0.15);
                track.noise([0.6, 0.1], 0.0, 0.4, 0.25);
            }
            Self::Blast => {
                track.slide([140.0, 36.0], 0.0, 0.5, 0.45);
                track.noise([0.25, 0.01], 0.0, 0.7, 0.7);
            }
            Self::Flight => {
                track.slide([380.0, 1300.0], 0.0, 0.45, 0.1);
                track.noise([0.1, 0.4], 0.0, 0.5, 0.2);
            }
            Self::Grow => {
                track.slide([110.0, 290.0], 0.0, 0.16, 0.28);
                track.slide([160.0, 380.0], 0.1, 0.14, 0.18);
            }
            Self::Convey => (0..4_u8)
                .for_each(|tooth| track.noise([0.3, 0.08], 0.09 * f32::from(tooth), 0.05, 0.3)),
            Self::Crack => {
                track.slide([260.0, 120.0], 0.0, 0.08, 0.3);
                track.noise([0.45, 0.1], 0.0, 0.14, 0.45);
            }
        }
        track.echo(0.09, 0.25);
        track
    }
}
