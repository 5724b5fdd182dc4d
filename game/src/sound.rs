//! Sounds, made from decaying tones.

use std::f32::consts::TAU;

/// A tone's start in seconds, pitch in hertz, loudness, and the seconds in which it fades by e.
type Tone = (f32, f32, f32, f32);

/// What the game sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A stone is put down.
    Stone,
    /// A move is refused.
    Refusal,
    /// The game or the puzzle ends well.
    Victory,
    /// It ends badly.
    Defeat,
}

impl Sound {
    /// The sound on one channel, at so many samples a second.
    pub fn samples(self, rate: u32) -> Vec<i16> {
        const FADES: f32 = 6.0;
        let (tones, rate) = (tones(self), rate as f32);
        let seconds = tones.iter().map(|tone| tone.0 + FADES * tone.3).fold(0.0, f32::max);
        let level = |time: f32| {
            let sounding = tones.iter().filter(|tone| time >= tone.0);
            let each = sounding.map(|&(start, pitch, loudness, fade)| {
                loudness * (TAU * pitch * (time - start)).sin() * ((start - time) / fade).exp()
            });
            each.sum::<f32>()
        };
        let count = (seconds * rate) as usize;
        (0..count).map(|index| (level(index as f32 / rate) * f32::from(i16::MAX)) as i16).collect()
    }
}

fn tones(sound: Sound) -> &'static [Tone] {
    match sound {
        // The board's knock, the stone's ring, and a slight bounce.
        Sound::Stone => &[
            (0.0, 310.0, 0.20, 0.022),
            (0.0, 870.0, 0.20, 0.011),
            (0.0, 2150.0, 0.16, 0.006),
            (0.0, 3900.0, 0.10, 0.003),
            (0.021, 2400.0, 0.04, 0.004),
        ],
        Sound::Refusal => &[(0.0, 196.0, 0.2, 0.04), (0.09, 165.0, 0.2, 0.05)],
        Sound::Victory => {
            &[(0.0, 523.3, 0.12, 0.15), (0.11, 659.3, 0.12, 0.15), (0.22, 784.0, 0.12, 0.22)]
        }
        Sound::Defeat => &[(0.0, 392.0, 0.12, 0.15), (0.18, 293.7, 0.12, 0.22)],
    }
}
