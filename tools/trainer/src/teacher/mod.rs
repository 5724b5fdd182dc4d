//! The teacher: a convolutional network, far too slow to ship, that the point network learns from.
//!
//! `teacher.py` holds its weights and runs it on a GPU. All that knows the game is here.

mod connection;
mod distillation;
mod game;
#[cfg(test)]
mod tests;
mod tree;

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use fastrand::Rng;
use rayon::prelude::*;
use stackstone_engine::{Symmetry, training::Inputs};

use self::connection::Connection;
pub use self::distillation::distil;
use crate::{
    Failure,
    games::PlayedGame,
    lesson::Lesson,
    openings::{LARGE_SIZE, USUAL_SIZE},
};

/// The boards that it plays on. A GPU takes batches of one size.
const SIZES: [u8; 2] = [USUAL_SIZE, LARGE_SIZE];
/// About this many points make a batch to learn from.
const POINTS_A_BATCH: usize = 400_000;
/// So many threads make those batches, which keeps a GPU busy.
const FEEDERS: usize = 6;
/// The rates at the start and at the end of a fit to games.
const IMITATION_RATES: [f32; 2] = [0.008, 0.001];
const WARM_UP_BATCHES: f32 = 100.0;
const BATCHES_A_REPORT: usize = 400;

type Job<'a> = Box<dyn FnOnce(Rng) -> Result<(), Failure> + Send + 'a>;

/// The time that some jobs have, which ends at once when one of them fails.
struct Term {
    began: Instant,
    length: Duration,
    has_failed: AtomicBool,
}

impl Term {
    fn new(length: Duration) -> Self {
        Self { began: Instant::now(), length, has_failed: false.into() }
    }

    /// The share of it that has passed, or `None` once it is over.
    fn progress(&self) -> Option<f32> {
        let progress = self.began.elapsed().div_duration_f32(self.length);
        (progress < 1.0 && !self.has_failed.load(Relaxed)).then_some(progress)
    }

    /// Gives each job a thread.
    fn run(&self, jobs: Vec<Job>, seed: u64) -> Result<(), Failure> {
        let mut random = Rng::with_seed(seed);
        thread::scope(|scope| {
            let threads = Vec::from_iter(jobs.into_iter().map(|job| {
                let random = random.fork();
                scope.spawn(|| job(random).inspect_err(|_| self.has_failed.store(true, Relaxed)))
            }));
            threads.into_iter().try_for_each(|it| it.join().map_err(|_| "a thread panicked")?)
        })
    }
}

fn locked<T, R>(mutex: &Mutex<T>, work: impl FnOnce(&mut T) -> R) -> R {
    work(&mut mutex.lock().unwrap_or_else(PoisonError::into_inner))
}

fn lessons_a_batch(size: u8) -> usize {
    POINTS_A_BATCH / usize::from(size).pow(2)
}

/// The index in [`SIZES`] of the next batch, so that every lesson is as likely as any other.
fn draw_size(counts: [usize; 2], random: &mut Rng) -> usize {
    let [usual, large] = [0, 1].map(|at| counts[at] as f32 / lessons_a_batch(SIZES[at]) as f32);
    usize::from(random.f32() * (usual + large) < large)
}

/// The teacher's fit, which several threads feed.
struct Course<'a> {
    port: u16,
    term: &'a Term,
    rates: [f32; 2],
    /// How many batches it has had, and the sums of their losses since the last report.
    totals: Mutex<(usize, [f32; 2])>,
}

impl<'a> Course<'a> {
    fn new(port: u16, term: &'a Term, rates: [f32; 2]) -> Self {
        Self { port, term, rates, totals: Mutex::default() }
    }

    /// `draw` gives a batch and the index of its size, or `None` while the teacher is to wait.
    fn feeders(
        &'a self,
        draw: &'a (impl Fn(&mut Rng) -> Option<(usize, Vec<Lesson>)> + Sync),
    ) -> Vec<Job<'a>> {
        (0..FEEDERS).map(|_| Box::new(move |random| self.feed(draw, random)) as Job).collect()
    }

    fn feed(
        &self,
        draw: impl Fn(&mut Rng) -> Option<(usize, Vec<Lesson>)>,
        mut random: Rng,
    ) -> Result<(), Failure> {
        let [usual, large] = SIZES.map(|size| Connection::open(self.port, size));
        let (mut connections, mut inputs) = ([usual?, large?], Box::<Inputs>::default());
        while let Some(progress) = self.term.progress() {
            let Some((size, mut batch)) = draw(&mut random) else {
                thread::sleep(Duration::from_millis(20));
                continue;
            };
            for lesson in &mut batch {
                *lesson = lesson.turned(Symmetry::ALL[random.usize(..Symmetry::ALL.len())])?;
            }
            let warmth = locked(&self.totals, |it| (it.0 + 1) as f32 / WARM_UP_BATCHES).min(1.0);
            let rate = warmth * (self.rates[0] + progress * (self.rates[1] - self.rates[0]));
            self.note(connections[size].teach(&batch, &mut inputs, rate)?);
        }
        Ok(())
    }

    fn note(&self, losses: [f32; 2]) {
        locked(&self.totals, |(batches, sums)| {
            *batches += 1;
            *sums = [sums[0] + losses[0], sums[1] + losses[1]];
            if batches.is_multiple_of(BATCHES_A_REPORT) {
                let [value, moves] = std::mem::take(sums).map(|it| it / BATCHES_A_REPORT as f32);
                let seconds = self.term.began.elapsed().as_secs();
                println!(
                    "{seconds:5} s  teacher  loss {value:.4}  moves {moves:.4}  {batches} batches"
                );
            }
        });
    }
}

/// Fits the teacher to the engine's games, so that its own games start strong.
pub fn imitate(
    port: u16,
    games: &[PlayedGame],
    length: Duration,
    seed: u64,
) -> Result<(), Failure> {
    let lessons = SIZES.map(|size| {
        let games = games.par_iter().filter(|game| game.start.size() == size);
        let lessons = games.map_init(Box::default, |inputs, game| Lesson::all_of(game, inputs));
        let mut lessons: Vec<Lesson> = lessons.flatten_iter().collect();
        Rng::with_seed(seed).shuffle(&mut lessons);
        lessons
    });
    let counts = lessons.each_ref().map(Vec::len);
    if counts == [0; 2] {
        return Err(format!("there are no games on boards of {USUAL_SIZE} or {LARGE_SIZE}").into());
    }
    let taken = SIZES.map(|_| AtomicUsize::new(0));
    let draw = |random: &mut Rng| {
        let size = draw_size(counts, random);
        let length = lessons_a_batch(SIZES[size]);
        let first = taken[size].fetch_add(length, Relaxed);
        let batch = (first..first + length).map(|at| lessons[size][at % counts[size]].clone());
        Some((size, batch.collect()))
    };
    let term = Term::new(length);
    term.run(Course::new(port, &term, IMITATION_RATES).feeders(&draw), seed)
}
