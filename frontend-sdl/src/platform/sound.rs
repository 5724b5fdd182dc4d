//! Sounds, made from decaying tones.

use std::f32::consts::TAU;

use sdl2::{
    Sdl,
    audio::{AudioQueue, AudioSpecDesired},
};

use crate::app::Sound;

const RATE: i32 = 44_100;
/// An open device keeps a thread awake, so it is closed after this much silence.
const REST_AFTER_MS: u64 = 60_000;

/// A tone's start in seconds, pitch in hertz, loudness, and the seconds in which it fades by e.
type Tone = (f32, f32, f32, f32);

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

fn samples(sound: Sound) -> Vec<i16> {
    const FADES: f32 = 6.0;
    let tones = tones(sound);
    let seconds = tones.iter().map(|tone| tone.0 + FADES * tone.3).fold(0.0, f32::max);
    let level = |time: f32| {
        let sounding = tones.iter().filter(|tone| time >= tone.0);
        let each = sounding.map(|&(start, pitch, loudness, fade)| {
            loudness * (TAU * pitch * (time - start)).sin() * ((start - time) / fade).exp()
        });
        each.sum::<f32>()
    };
    let count = (seconds * RATE as f32) as usize;
    (0..count)
        .map(|index| (level(index as f32 / RATE as f32) * f32::from(i16::MAX)) as i16)
        .collect()
}

pub struct Speaker {
    /// `None` once it is known that there is no device.
    sdl: Option<Sdl>,
    /// The open device, and when to close it.
    queue: Option<(AudioQueue<i16>, u64)>,
}

impl Speaker {
    pub fn new(sdl: &Sdl) -> Self {
        Self { sdl: Some(sdl.clone()), queue: None }
    }

    pub fn play(&mut self, sound: Sound, now_ms: u64) {
        let Some(queue) = self.queue.take().map(|(queue, _)| queue).or_else(|| self.open()) else {
            self.sdl = None;
            return;
        };
        // Sounds that come faster than they play are dropped, or they would fall ever further behind.
        if queue.size() < RATE as u32 {
            let _ = queue.queue_audio(&samples(sound));
        }
        self.queue = Some((queue, now_ms + REST_AFTER_MS));
    }

    fn open(&self) -> Option<AudioQueue<i16>> {
        let wanted = AudioSpecDesired { freq: Some(RATE), channels: Some(1), samples: Some(1024) };
        // ALSA would fill the terminal with complaints about a device that is not there.
        let audio = self
            .sdl
            .as_ref()?
            .audio()
            .ok()
            .filter(|audio| audio.num_audio_playback_devices() != Some(0))?;
        let queue = audio.open_queue(None, &wanted).ok()?;
        queue.resume();
        Some(queue)
    }

    pub fn idle_ms(&self, now_ms: u64) -> Option<u64> {
        self.queue.as_ref().map(|(_, until_ms)| until_ms.saturating_sub(now_ms))
    }

    pub fn rest(&mut self, now_ms: u64) {
        self.queue.take_if(|(_, until_ms)| *until_ms <= now_ms);
    }
}
