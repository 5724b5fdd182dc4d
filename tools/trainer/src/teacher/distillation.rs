//! The teacher plays itself and learns from its searches. Meanwhile the point network learns what the
//! teacher says of the positions in those searches, each of which it sees only once.

use std::{iter::repeat_with, sync::Mutex, thread, time::Duration};

use fastrand::Rng;
use stackstone_engine::{
    Position, Rule,
    training::{Inputs, SETS},
};

use super::{
    Course, Job, SIZES, Term, connection::Connection, draw_size, game::Game, lessons_a_batch,
    locked,
};
use crate::{
    Failure, Options,
    folder::{self, Folder, Profile},
    games::{self, PlayedGame},
    lesson::Lesson,
    network::{Learner, Losses},
    openings::{Kind, opening, suits_large_board},
    samples::logistic,
    self_play::Contender,
};

/// For each size: how many threads play on it, and the share of the games under way that each has.
const TABLES: [(usize, f32); 2] = [(9, 0.103), (1, 0.073)];
const OPENING_NODES: u64 = 400;

const TEACHER_RATES: [f32; 2] = [0.003, 0.0005];
/// The teacher takes this many lessons for each new one.
const REUSE: f32 = 4.0;
/// It first waits for this many for each game under way. The first games to end are the short wins,
/// which alone would make it too sure of itself.
const FIRST_LESSONS_A_GAME: usize = 60;
/// It takes them from this share of all, the latest, and from no fewer than the least.
const WINDOW: f32 = 0.45;
const LEAST_WINDOW: f32 = 1e6;

const STUDENT_RATE: f32 = 0.004;
const STUDENT_BATCH: usize = 8192;
/// The network's lessons are drawn from a pool, so that a batch has few from any one search.
const FEWEST_POOLED: usize = 200_000;
const MOST_POOLED: usize = 3_000_000;
/// It is saved this often.
const BATCHES_A_REPORT: usize = 500;

/// The lessons of the teacher's games, by size.
struct Replay {
    lessons: [Vec<Lesson>; 2],
    /// How many it must have, and how many have been drawn.
    fewest: usize,
    taken: usize,
}

impl Replay {
    fn draw(&mut self, random: &mut Rng) -> Option<(usize, Vec<Lesson>)> {
        let counts = self.lessons.each_ref().map(Vec::len);
        let total: usize = counts.iter().sum();
        if self.taken as f32 >= REUSE * total.saturating_sub(self.fewest) as f32 {
            return None;
        }
        let size = draw_size(counts, random);
        let window = WINDOW.max(LEAST_WINDOW / total as f32).min(1.0);
        let recent = &self.lessons[size][(counts[size] as f32 * (1.0 - window)) as usize..];
        let length = lessons_a_batch(SIZES[size]);
        self.taken += length;
        Some((size, (0..length).map(|_| recent[random.usize(..recent.len())].clone()).collect()))
    }
}

type Recorder = Box<dyn FnMut(&PlayedGame) -> Result<(), Failure> + Send>;

struct School<'a> {
    options: &'a Options,
    folder: Folder,
    term: Term,
    replay: Mutex<Replay>,
    pool: Mutex<Vec<Lesson>>,
    record: Mutex<Recorder>,
}

pub fn distil(options: &Options, length: Duration, seed: u64) -> Result<(), Failure> {
    let fewest = FIRST_LESSONS_A_GAME * options.games;
    let school = &School {
        options,
        folder: Folder::read(&options.weights, Profile::Desktop)?,
        term: Term::new(length),
        replay: Mutex::new(Replay { lessons: Default::default(), fewest, taken: 0 }),
        pool: Mutex::default(),
        record: Mutex::new(Box::new(games::recorder(&options.data, seed)?)),
    };
    let course = Course::new(options.teacher, &school.term, TEACHER_RATES);
    let draw = |random: &mut Rng| locked(&school.replay, |replay| replay.draw(random));
    let mut jobs = course.feeders(&draw);
    for (size, (threads, share)) in TABLES.into_iter().enumerate() {
        let job = |_| Box::new(move |random| school.play(size, share, random)) as Job;
        jobs.extend((0..threads).map(job));
    }
    jobs.push(Box::new(|random| school.study(random)));
    school.term.run(jobs, seed)
}

impl School<'_> {
    fn play(&self, size: usize, share: f32, mut random: Rng) -> Result<(), Failure> {
        let mut rules = self.options.rules.clone();
        rules.retain(|&rule| size == 0 || suits_large_board(rule));
        if rules.is_empty() {
            return Ok(());
        }
        let mut connection = Connection::open(self.options.teacher, SIZES[size])?;
        let mut judge = Contender::new(&self.folder, OPENING_NODES)?;
        let mut new_game = |random: &mut Rng| {
            let rule: Rule = rules[random.usize(..rules.len())];
            let (kind, start) = (Kind::drawn(rule, random), Position::new(rule, SIZES[size])?);
            opening(kind, start, &mut judge, random).map(Game::new)
        };
        let mut inputs = Box::<Inputs>::default();
        let count = (self.options.games as f32 * share).ceil() as usize;
        let games = repeat_with(|| new_game(&mut random)).take(count);
        let mut games = games.collect::<Result<Vec<_>, _>>()?;
        let mut lessons = Vec::new();
        while self.term.progress().is_some() {
            for game in &mut games {
                while !game.advance(&mut inputs, (self.options.stray, &mut random), &mut lessons)? {
                    let ended = std::mem::replace(game, new_game(&mut random)?);
                    let (played, its_lessons) = ended.finish();
                    locked(&self.record, |record| record(&played))?;
                    locked(&self.replay, |it| it.lessons[size].extend_from_slice(&its_lessons));
                    lessons.extend(its_lessons);
                }
                connection.add(&inputs);
            }
            for (game, opinion) in games.iter_mut().zip(connection.ask()?) {
                let chance = logistic(opinion.of_winning());
                lessons.push(game.take_opinion(chance, |point| opinion.of_move(point)));
            }
            locked(&self.pool, |pool| {
                if pool.len() < MOST_POOLED {
                    pool.append(&mut lessons);
                }
            });
            lessons.clear();
        }
        Ok(())
    }

    fn study(&self, mut random: Rng) -> Result<(), Failure> {
        let mut learner = Learner::new(&self.folder, self.options.resume, random.u64(..))?;
        let path = self.options.weights.join("network.bin");
        let (mut losses, mut batches) = (Losses::default(), 0_usize);
        while let Some(progress) = self.term.progress() {
            let batch = locked(&self.pool, |pool| {
                let count = if pool.len() < FEWEST_POOLED { 0 } else { STUDENT_BATCH };
                Vec::from_iter((0..count).map(|_| pool.swap_remove(random.usize(..pool.len()))))
            });
            if batch.is_empty() {
                thread::sleep(Duration::from_millis(20));
                continue;
            }
            losses = losses.plus(learner.learn(&batch, STUDENT_RATE, progress));
            batches += 1;
            if batches.is_multiple_of(BATCHES_A_REPORT) {
                let losses = std::mem::take(&mut losses);
                let [value, moves] = [0, 1].map(|it| losses.mean(0..=SETS - 1, it).unwrap_or(0.0));
                let seconds = self.term.began.elapsed().as_secs();
                println!(
                    "{seconds:5} s  network  loss {value:.4}  moves {moves:.4}  {batches} batches"
                );
                folder::replace(&path, &learner.file())?;
            }
        }
        folder::replace(&path, &learner.file())
    }
}
