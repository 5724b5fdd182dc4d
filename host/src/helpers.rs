//! The threads that help a search. Each searches the same position, and what it puts in the shared
//! transposition table speeds the others: the method known as Lazy SMP.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use stackstone_engine::{Desktop, Engine, Limits, Player, Point, Position, Progress, host};

use crate::{Weights, instructions};

/// A web page has none, and so leaves out the code for them.
pub(crate) const HAS_THREADS: bool = !cfg!(target_family = "wasm");
/// Nodes between a helper's looks at the signals: well under a millisecond.
const SLICE: u32 = 128;
/// Helpers rest once the search has gone this long without a step, so a search that is left costs
/// nothing. It is longer than a window takes to paint between steps.
const PATIENCE: Duration = Duration::from_millis(25);

/// What the helpers are to search.
#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) position: Position,
    pub(crate) limits: Limits,
    pub(crate) excluded: Vec<Point>,
    pub(crate) weights: Weights,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// How many steps the search has been given.
    steps: AtomicU64,
    nodes: AtomicU64,
}

#[derive(Default)]
pub(crate) struct Helpers {
    signals: Arc<Signals>,
    threads: Vec<JoinHandle<()>>,
}

impl Helpers {
    /// Starts `count` threads, or as many as the system allows.
    pub(crate) fn start(count: usize, task: &Task, table: &Arc<Vec<AtomicU64>>) -> Self {
        let signals = Arc::<Signals>::default();
        let spawn = |_| {
            let (signals, table, task) = (signals.clone(), table.clone(), task.clone());
            let work = move || {
                let mut engine = instructions::engine();
                task.weights.lend_to(&mut *engine);
                if engine.start(&task.position, task.limits).is_ok()
                    && task.excluded.iter().all(|&point| engine.exclude(point))
                {
                    help(&mut engine, &table, &signals);
                }
            };
            thread::Builder::new().spawn(work).ok()
        };
        let threads = if HAS_THREADS { (0..count).map_while(spawn).collect() } else { Vec::new() };
        Self { signals, threads }
    }

    pub(crate) fn keep_going(&self) {
        self.signals.steps.fetch_add(1, Relaxed);
        self.threads.iter().for_each(|thread| thread.thread().unpark());
    }

    /// Does not wait for them, which could make a move late.
    pub(crate) fn stop(&self) {
        self.signals.stop.store(true, Relaxed);
        self.keep_going();
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.signals.nodes.load(Relaxed)
    }
}

impl Drop for Helpers {
    fn drop(&mut self) {
        self.stop();
        for thread in self.threads.drain(..) {
            // A helper's panic has been printed, and takes nothing from the search.
            let _ = thread.join();
        }
    }
}

fn help(engine: &mut Engine<Desktop>, table: &[AtomicU64], signals: &Signals) {
    let (mut steps_seen, mut seen_at) = (0, Instant::now());
    while !signals.stop.load(Relaxed) {
        let steps = signals.steps.load(Relaxed);
        if steps != steps_seen {
            (steps_seen, seen_at) = (steps, Instant::now());
        } else if seen_at.elapsed() > PATIENCE {
            thread::park();
            continue;
        }
        let before = engine.nodes();
        let progress =
            host::step_shared(engine, table, crate::instructions::prefetch, SLICE, 0, None);
        signals.nodes.fetch_add(engine.nodes() - before, Relaxed);
        if progress == Progress::Done {
            return;
        }
    }
}
