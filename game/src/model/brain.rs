//! Runs the engine for whichever screen wants it, a few nodes at a time.
//!
//! Nobody starts or cancels a search. At each step the screen says what it wants worked out, and
//! if that has changed the old search is dropped. So no answer can reach the wrong position.
//!
//! All that the engine finds at full strength goes into the memory of positions, and a search's answer
//! is the best that is then known. The computer's own moves, in a game or a puzzle, owe nothing to the memory.

use stackstone_engine::{
    Attack, Error, Limits, Line, MonteCarlo, Opener, Opening, OpeningAction, Player, PlayerName,
    Point, Position, Progress, Score, Solver, TreeSearch, Verdict,
};
use stackstone_host::{Searcher, Weights};
use stackstone_memory::Memory;
use stackstone_records::NodeId;
use stackstone_review::{Finding, Inquiry, play_out, reaches_five};

use super::{
    effort::Effort,
    proof::{ProofMove, ProofReader},
    recall,
};

/// A running search's lines go into the memory after the first time, and then as often as the second.
const NOTING_MS: (u32, u32) = (50, 200);
/// Few enough that even the slowest player returns within a few milliseconds.
const NODES_A_STEP: u32 = 64;
/// The solver's limits do not hold while it gives a proof, and the win is shown only after it.
const PROOF_MS: u32 = 15_000;
const SEARCHABLE: &str = "jobs are for games that go on, and every player holds the largest board";

/// Why a search is wanted. With the position and the moves left out, this tells one job from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The computer's turn in the game with this seed.
    Move(PlayerName, u32),
    /// Its turn in the opening, after so many choices in this position.
    Opening(PlayerName, u32, usize),
    Hint,
    /// For so many lines.
    Analysis(u8),
    /// A part of the values of all points, at this depth.
    Survey(u32),
    /// The move that leaves the position most even.
    Balance,
    /// The inquiry with this key.
    Review((NodeId, u64, Option<Point>)),
    /// What a position is worth, by the best that is known.
    Value,
    /// A reply in a puzzle, which must not depend on what was analysed before.
    Defence,
    /// By moves of this kind, or of a plainer one.
    ForcedWin(Attack),
    /// The same, with the answer to every defence.
    Proof(Attack),
}

impl Purpose {
    /// What the solver is to attack with, if this is work for the solver.
    fn attack(self) -> Option<Attack> {
        match self {
            Self::ForcedWin(attack) | Self::Proof(attack) => Some(attack),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Job {
    pub purpose: Purpose,
    pub position: Position,
    pub limits: Limits,
    /// The answer is held back until this much time has passed, so that a person can follow it.
    pub pace_ms: u32,
    /// For [`Purpose::Opening`].
    pub opening: Option<Opening>,
    /// For [`Purpose::Review`].
    pub inquiry: Option<Inquiry>,
    /// First moves that the search leaves out, unless they are all that is left.
    pub left_out: Vec<Point>,
}

impl Job {
    pub fn new(purpose: Purpose, position: &Position, limits: Limits) -> Self {
        let (pace_ms, opening, inquiry, left_out) = Default::default();
        Self { purpose, position: position.clone(), limits, pace_ms, opening, inquiry, left_out }
    }

    /// The solver's try with this number. Fours come before other threats, being quick and plain.
    fn attempt(&self, number: usize) -> Option<(Attack, Limits)> {
        let wider = self.purpose.attack().filter(|&attack| attack != Attack::Fours);
        [Attack::Fours].into_iter().chain(wider).map(|it| (it, self.limits)).nth(number)
    }

    /// Whether it is a plain search at full strength, which the memory has a part in.
    fn is_remembered(&self) -> bool {
        let is_plain =
            self.opening.is_none() && self.inquiry.is_none() && self.purpose.attack().is_none();
        is_plain
            && !matches!(
                self.purpose,
                Purpose::Move(..) | Purpose::Opening(..) | Purpose::Balance | Purpose::Defence
            )
    }

    fn is(&self, other: &Self) -> bool {
        (self.purpose, &self.position, &self.left_out)
            == (other.purpose, &other.position, &other.left_out)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub score: Score,
    /// At least one.
    pub moves: Vec<Point>,
}

impl Variation {
    /// Whether its last move makes the five that its score promises.
    pub fn reaches_five(&self, start: &Position) -> bool {
        reaches_five(start, Line { score: self.score, moves: &self.moves })
    }

    /// How long a proven win takes.
    pub fn plies(&self) -> i32 {
        self.score.win_in().unwrap_or(self.moves.len() as i32)
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thought {
    pub best: Option<Point>,
    pub lines: Vec<Variation>,
    pub depth: u32,
    pub nodes: u64,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Searched(Thought),
    Opened(Vec<OpeningAction>),
    Reviewed(Finding),
    /// The line is there for a win alone.
    Solved(Verdict, Option<Variation>),
    /// A win, and its proof unless that is too large or took too long.
    Proved(Variation, Option<Vec<ProofMove>>),
}

/// How far an analysis has come. Its lines are in the memory.
#[derive(Clone, Copy, Debug)]
pub struct Headway {
    pub depth: u32,
    pub nodes: u64,
    pub elapsed_ms: u32,
}

struct Running {
    job: Job,
    began_ms: u64,
    /// How long after that the search's lines are next noted.
    noting_ms: u32,
    /// The job's own, and those that the memory knows better. The search starts over as they change.
    left_out: Vec<Point>,
    /// Of the search, in all its starts and in those before the last.
    deepest: u32,
    earlier_nodes: u64,
    /// Which of its tries the solver is at.
    attempt: usize,
    /// Once the win whose proof is wanted has been found.
    proof: Option<ProofReader>,
    answer: Option<Answer>,
}

pub struct Brain {
    searcher: Searcher,
    effort: Effort,
    headway: Option<Headway>,
    /// The teaching player that has the job, if one has.
    teacher: Option<Box<dyn Player>>,
    /// The game whose level shaped the table; `None` for full strength.
    table_seed: Option<u32>,
    opener: Option<Opener>,
    running: Option<Running>,
}

impl Brain {
    pub fn new() -> Self {
        let mut searcher = Searcher::new();
        searcher.set_table_bytes(Effort::LIGHT.table_bytes);
        let (headway, teacher, table_seed, opener, running) = Default::default();
        Self { searcher, effort: Effort::LIGHT, headway, teacher, table_seed, opener, running }
    }

    /// Another effort has the job start over, and gives back the memory of the old table.
    pub fn set_effort(&mut self, effort: Effort) {
        if std::mem::replace(&mut self.effort, effort) != effort {
            self.running = None;
            self.searcher.set_table_bytes(effort.table_bytes);
        }
    }

    pub fn lend(&mut self, weights: Weights) {
        self.searcher.lend(weights);
    }

    /// Drops the search under way, unless it is the one that is wanted.
    pub fn drop_unless(&mut self, wanted: Option<&Job>) {
        self.running.take_if(|running| !wanted.is_some_and(|job| job.is(&running.job)));
    }

    /// Takes a step towards what is wanted, and returns the answer once there is one.
    pub fn pursue(
        &mut self,
        wanted: Option<Job>,
        now_ms: u64,
        memory: &mut Memory,
    ) -> Option<(Purpose, Answer)> {
        self.drop_unless(wanted.as_ref());
        let wanted = wanted?;
        let mut running = self.running.take().unwrap_or_else(|| {
            self.start(&wanted).expect(SEARCHABLE);
            if wanted.is_remembered() {
                memory.want(&wanted.position);
            }
            let (deepest, earlier_nodes, attempt, proof, answer) = Default::default();
            let (left_out, noting_ms) = (wanted.left_out.clone(), NOTING_MS.0);
            Running {
                job: wanted,
                began_ms: now_ms,
                noting_ms,
                left_out,
                deepest,
                earlier_nodes,
                attempt,
                proof,
                answer,
            }
        });
        let elapsed_ms = u32::try_from(now_ms - running.began_ms).unwrap_or(u32::MAX);
        if running.answer.is_none() {
            running.answer = self.step(&mut running, elapsed_ms);
            self.remember(&mut running, elapsed_ms, memory);
        }
        let job = &running.job;
        let waits = elapsed_ms < job.pace_ms || job.is_remembered() && memory.awaits(&job.position);
        let Some(answer) = running.answer.take_if(|_| !waits) else {
            self.running = Some(running);
            return None;
        };
        let is_analysis = matches!(job.purpose, Purpose::Analysis(_) | Purpose::Survey(_));
        Some(match answer {
            Answer::Searched(thought) if job.is_remembered() && !is_analysis => {
                let best = recall::deepen(memory, &job.position, &job.left_out, thought);
                (job.purpose, Answer::Searched(best))
            }
            answer => (job.purpose, answer),
        })
    }

    /// Notes an answer in the memory, or now and then what a search has so far.
    fn remember(&mut self, running: &mut Running, elapsed_ms: u32, memory: &mut Memory) {
        let Running { job, left_out, .. } = running;
        let thought = match &running.answer {
            Some(Answer::Reviewed(finding)) => return recall::note_review(memory, finding),
            Some(Answer::Solved(_, Some(win)) | Answer::Proved(win, _)) => {
                return memory.note_win(&job.position, &win.into());
            }
            _ if !job.is_remembered() => return,
            Some(Answer::Searched(thought)) => thought.clone(),
            None if elapsed_ms >= running.noting_ms => thought_of(&self.searcher, &job.position),
            _ => return,
        };
        running.noting_ms = elapsed_ms.saturating_add(NOTING_MS.1);
        recall::note_search(memory, &job.position, left_out, &thought);
        let (depth, nodes) = (thought.depth, running.earlier_nodes + thought.nodes);
        if matches!(job.purpose, Purpose::Analysis(_)) {
            self.headway = Some(Headway { depth, nodes, elapsed_ms });
        }
        running.deepest = running.deepest.max(depth);
        let (position, deepest, before) = (&job.position, running.deepest, left_out.clone());
        left_out.retain(|&it| {
            job.left_out.contains(&it) || recall::is_beyond(memory, position, it, deepest)
        });
        let overrated = recall::overrated(memory, position, &thought, deepest);
        left_out.extend(overrated.into_iter().flatten().filter(|it| !before.contains(it)));
        if *left_out != before && !job.limits.is_out_of_time(elapsed_ms) {
            self.start(&Job { left_out: left_out.clone(), ..job.clone() }).expect(SEARCHABLE);
            (running.earlier_nodes, running.answer) = (nodes, None);
        }
    }

    /// When the answer that is being held back is due.
    pub fn due_ms(&self) -> Option<u64> {
        let held = self.running.as_ref().filter(|running| running.answer.is_some())?;
        Some(held.began_ms + u64::from(held.job.pace_ms))
    }

    /// How far the analysis has come, if it has noted its lines since this was last asked.
    pub fn take_headway(&mut self) -> Option<Headway> {
        self.headway.take()
    }

    fn start(&mut self, job: &Job) -> Result<(), Error> {
        // A hint must not lend a weak level its insight, nor that level's errors mislead a hint.
        let (teacher, seed) = match job.purpose {
            Purpose::Move(name, seed) | Purpose::Opening(name, seed, _) => {
                (teacher(name), Some(seed))
            }
            _ => (None, None),
        };
        self.teacher = teacher;
        if std::mem::replace(&mut self.table_seed, seed) != seed {
            self.searcher.clear_table();
        }
        let is_analysis = matches!(job.purpose, Purpose::Analysis(_) | Purpose::Survey(_));
        self.searcher.set_threads(if is_analysis { self.effort.threads.into() } else { 1 });
        let Job { position, limits, .. } = job;
        let player = player(&mut self.teacher, &mut self.searcher);
        self.opener = None;
        if job.inquiry.is_some() {
            // It starts the searcher itself, at its first step.
        } else if job.purpose.attack().is_some() {
            let (attack, limits) = job.attempt(0).expect("there is a first try");
            self.searcher.start_solving(position, attack, limits)?;
        } else if job.purpose == Purpose::Balance {
            self.opener = Some(Opener::start_balancing(player, position, false, 0, *limits)?);
        } else if let Some(opening) = &job.opening {
            self.opener = Some(Opener::start(player, opening, *limits)?);
        } else {
            player.start(position, *limits)?;
            for &point in &job.left_out {
                player.exclude(point);
            }
        }
        Ok(())
    }

    fn step(&mut self, running: &mut Running, elapsed_ms: u32) -> Option<Answer> {
        let done = |progress| (progress == Progress::Done).then_some(());
        let player = player(&mut self.teacher, &mut self.searcher);
        if let Some(inquiry) = &mut running.job.inquiry {
            inquiry.step(&mut self.searcher, NODES_A_STEP).map(Answer::Reviewed)
        } else if let Some(reader) = &mut running.proof {
            let is_late = elapsed_ms > PROOF_MS;
            let is_whole = !is_late && reader.step(&mut self.searcher, NODES_A_STEP)?;
            let line = thought_of(&self.searcher, &running.job.position).lines.pop();
            let proof = is_whole.then(|| std::mem::take(&mut reader.moves));
            Some(Answer::Proved(line.expect("a win has a line"), proof))
        } else if running.job.purpose.attack().is_some() {
            done(self.searcher.step(&mut [], NODES_A_STEP, elapsed_ms))?;
            self.conclude_solving(running)
        } else if let Some(opener) = &mut self.opener {
            done(opener.step(player, &mut [], NODES_A_STEP, elapsed_ms))?;
            Some(Answer::Opened(opener.actions(player).collect()))
        } else {
            done(player.step(&mut [], NODES_A_STEP, elapsed_ms))?;
            Some(Answer::Searched(thought_of(player, &running.job.position)))
        }
    }

    fn conclude_solving(&mut self, running: &mut Running) -> Option<Answer> {
        let verdict = self.searcher.verdict();
        running.attempt += 1;
        if verdict != Verdict::Win
            && let Some((attack, limits)) = running.job.attempt(running.attempt)
        {
            self.searcher.start_solving(&running.job.position, attack, limits).expect(SEARCHABLE);
            return None;
        }
        if verdict == Verdict::Win && matches!(running.job.purpose, Purpose::Proof(_)) {
            running.proof = Some(ProofReader::default());
            return None;
        }
        let line = thought_of(&self.searcher, &running.job.position).lines.into_iter().next();
        Some(Answer::Solved(verdict, line.filter(|_| verdict == Verdict::Win)))
    }
}

/// Whoever has the job.
fn player<'a>(
    teacher: &'a mut Option<Box<dyn Player>>,
    searcher: &'a mut Searcher,
) -> &'a mut dyn Player {
    match teacher {
        Some(teacher) => &mut **teacher,
        None => searcher,
    }
}

fn teacher(name: PlayerName) -> Option<Box<dyn Player>> {
    match name {
        PlayerName::MonteCarlo => Some(Box::new(MonteCarlo::new())),
        _ => Some(Box::new(TreeSearch::named(name)?)),
    }
}

fn thought_of(player: &dyn Player, position: &Position) -> Thought {
    let lines = (0..).map_while(|rank| player.line(rank));
    let lines = lines
        .map(|line| Variation { score: line.score, moves: play_out(position, line) })
        .collect();
    Thought { best: player.best_move(), lines, depth: player.depth(), nodes: player.nodes() }
}
