//! Playing the game's sounds.

use sdl2::{
    Sdl,
    audio::{AudioQueue, AudioSpecDesired, AudioStatus},
};
use stackstone_game::Sound;

const RATE: i32 = 44_100;
/// An open device keeps a thread awake, so it is closed after this much silence.
const REST_AFTER_MS: u64 = 60_000;
/// Looking for a device can be slow, so one that was not found is looked for only this often.
const RETRY_MS: u64 = 3_000;

pub struct Speaker {
    sdl: Sdl,
    /// When a device may next be looked for.
    retry_ms: u64,
    /// The open device, and when to close it.
    queue: Option<(AudioQueue<i16>, u64)>,
}

impl Speaker {
    pub fn new(sdl: &Sdl) -> Self {
        Self { sdl: sdl.clone(), retry_ms: 0, queue: None }
    }

    pub fn play(&mut self, sound: Sound, now_ms: u64) {
        // SDL stops a device that is unplugged, and it never starts again.
        self.queue.take_if(|(queue, _)| queue.status() == AudioStatus::Stopped);
        let open = self.queue.take().map(|(queue, _)| queue);
        let Some(queue) = open.or_else(|| self.open(now_ms)) else { return };
        // Sounds that come faster than they play are dropped, or they would fall ever further behind.
        if queue.size() < RATE as u32 {
            let _ = queue.queue_audio(&sound.samples(RATE as u32));
        }
        self.queue = Some((queue, now_ms + REST_AFTER_MS));
    }

    fn open(&mut self, now_ms: u64) -> Option<AudioQueue<i16>> {
        if now_ms < self.retry_ms {
            return None;
        }
        self.retry_ms = now_ms + RETRY_MS;
        let wanted = AudioSpecDesired { freq: Some(RATE), channels: Some(1), samples: Some(1024) };
        // ALSA would fill the terminal with complaints about a device that is not there.
        let audio =
            self.sdl.audio().ok().filter(|audio| audio.num_audio_playback_devices() != Some(0))?;
        let queue = audio.open_queue(None, &wanted).ok()?;
        queue.resume();
        self.retry_ms = 0;
        Some(queue)
    }

    pub fn idle_ms(&self, now_ms: u64) -> Option<u64> {
        self.queue.as_ref().map(|(_, until_ms)| until_ms.saturating_sub(now_ms))
    }

    pub fn rest(&mut self, now_ms: u64) {
        self.queue.take_if(|(_, until_ms)| *until_ms <= now_ms);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::{fs, os::unix::fs::symlink, process::Command, thread, time::Duration};

    use super::*;

    /// SDL's `disk` driver plays into a file, and counts a failed write as an unplugging. It is set
    /// up by the environment, so the test starts itself again with that.
    #[test]
    fn sound_comes_back_when_a_device_does() {
        let Some(device) = std::env::var_os("SDL_DISKAUDIOFILE") else {
            let folder = tempfile::tempdir().unwrap();
            let mut test = Command::new(std::env::current_exe().unwrap());
            test.arg("sound_comes_back").env("SDL_AUDIODRIVER", "disk");
            let run = test.env("SDL_DISKAUDIOFILE", folder.path().join("device")).output().unwrap();
            let said = String::from_utf8_lossy(&run.stdout);
            return assert!(said.contains("1 passed"), "{said}");
        };
        let wait_until = |done: &dyn Fn() -> bool| {
            let nap = |_: &u32| thread::sleep(Duration::from_millis(10));
            assert!((0..3000).inspect(nap).any(|_| done()));
        };
        let mut speaker = Speaker::new(&sdl2::init().unwrap());
        symlink("no/such/folder", &device).unwrap();
        speaker.play(Sound::Stone, 0);
        assert!(speaker.queue.is_none());

        fs::remove_file(&device).unwrap();
        symlink("/dev/full", &device).unwrap();
        speaker.play(Sound::Stone, RETRY_MS);
        wait_until(&|| speaker.queue.as_ref().unwrap().0.status() == AudioStatus::Stopped);

        fs::remove_file(&device).unwrap();
        speaker.play(Sound::Victory, RETRY_MS + 1);
        wait_until(&|| fs::read(&device).is_ok_and(|played| played.iter().any(|&byte| byte != 0)));
    }
}
