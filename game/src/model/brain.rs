//! Runs the engine for whichever screen wants it, a few nodes at a time.
//!
//! Nobody starts or cancels a search. At each step the screen says what it wants worked out, and
//! if that has changed the old search is dropped. So no answer can reach the wrong position.

use stackstone_engine::{
    Attack, Error, Limits, Line, MonteCarlo, Opener, Opening, OpeningAction, Player, PlayerName,
    Point, Position, Progress, Score, Solver, TreeSearch, Verdict,
};
use stackstone_host::Searcher;
use stackstone_records::NodeId;
use stackstone_review::{Finding, Inquiry, TABLE_BYTES, play_out, reaches_five};

use super::proof::{ProofMove, ProofReader};

/// More would warm the room, and add little to an analysis.
const MOST_THREADS: usize = 8;
/// Few enough that even the slowest player returns within a few milliseconds.
const NODES_A_STEP: u32 = 64;
/// The solver's limits do not hold while it gives a proof, and the win is shown only after it.
const PROOF_MS: u32 = 15_000;
/// For a win of the expected length that needs a quiet threat. It leaves time to look for any other.
const EXPECTED_WIN_NODES: u64 = 200_000;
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
    /// How long a forced win is expected to be. One of that length is looked for first.
    pub expected_plies: Option<u32>,
    /// For [`Purpose::Opening`].
    pub opening: Option<Opening>,
    /// For [`Purpose::Review`].
    pub inquiry: Option<Inquiry>,
    /// First moves that the search leaves out, unless they are all that is left.
    pub left_out: Vec<Point>,
}

impl Job {
    pub fn new(purpose: Purpose, position: &Position, limits: Limits) -> Self {
        let (pace_ms, expected_plies, opening, inquiry, left_out) = Default::default();
        Self {
            purpose,
            position: position.clone(),
            limits,
            pace_ms,
            expected_plies,
            opening,
            inquiry,
            left_out,
        }
    }

    /// The solver's try with this number. Fours come before other threats, being quick and plain.
    fn attempt(&self, number: usize) -> Option<(Attack, Limits)> {
        let expected = self.expected_plies.into_iter().flat_map(|plies| {
            let limits = self.limits.depth(plies);
            [(Attack::Threats, limits), (Attack::AllThreats, limits.nodes(EXPECTED_WIN_NODES))]
        });
        let wider = self.purpose.attack().filter(|&attack| attack != Attack::Fours);
        let unbounded = [Attack::Fours].into_iter().chain(wider).map(|it| (it, self.limits));
        expected.chain(unbounded).nth(number)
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

struct Running {
    job: Job,
    began_ms: u64,
    /// Which of its tries the solver is at.
    attempt: usize,
    /// Once the win whose proof is wanted has been found.
    proof: Option<ProofReader>,
    answer: Option<Answer>,
}

pub struct Brain {
    searcher: Searcher,
    /// Any other search has one, to leave the computer usable.
    analysis_threads: usize,
    /// The teaching player that has the job, if one has.
    teacher: Option<Box<dyn Player>>,
    /// The game whose level shaped the table; `None` for full strength.
    table_seed: Option<u32>,
    opener: Option<Opener>,
    running: Option<Running>,
}

impl Brain {
    pub fn new(cores: usize) -> Self {
        let mut searcher = Searcher::new();
        searcher.set_table_bytes(TABLE_BYTES);
        Self {
            searcher,
            // A computer with cores to spare keeps one for its other work.
            analysis_threads: if cores > 2 { cores - 1 } else { cores }.min(MOST_THREADS),
            teacher: None,
            table_seed: None,
            opener: None,
            running: None,
        }
    }

    /// Drops the search under way, unless it is the one that is wanted.
    pub fn drop_unless(&mut self, wanted: Option<&Job>) {
        self.running.take_if(|running| !wanted.is_some_and(|job| job.is(&running.job)));
    }

    /// Takes a step towards what is wanted, and returns the answer once there is one.
    pub fn pursue(&mut self, wanted: Option<Job>, now_ms: u64) -> Option<(Purpose, Answer)> {
        self.drop_unless(wanted.as_ref());
        let wanted = wanted?;
        let mut running = self.running.take().unwrap_or_else(|| {
            self.start(&wanted).expect(SEARCHABLE);
            Running { job: wanted, began_ms: now_ms, attempt: 0, proof: None, answer: None }
        });
        let elapsed_ms = u32::try_from(now_ms - running.began_ms).unwrap_or(u32::MAX);
        if running.answer.is_none() {
            running.answer = self.step(&mut running, elapsed_ms);
        }
        match running.answer {
            Some(answer) if elapsed_ms >= running.job.pace_ms => {
                Some((running.job.purpose, answer))
            }
            _ => {
                self.running = Some(running);
                None
            }
        }
    }

    /// When the answer that is being held back is due.
    pub fn due_ms(&self) -> Option<u64> {
        let held = self.running.as_ref().filter(|running| running.answer.is_some())?;
        Some(held.began_ms + u64::from(held.job.pace_ms))
    }

    /// What the search for this purpose has so far.
    pub fn thought(&mut self, purpose: Purpose) -> Option<Thought> {
        let running = self.running.as_ref().filter(|running| running.job.purpose == purpose)?;
        Some(thought_of(&self.searcher, &running.job.position))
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
        self.searcher.set_threads(if is_analysis { self.analysis_threads } else { 1 });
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
