//! Runs the engine for one position or one move, a few nodes at a time.

use stackstone_engine::{
    Game, Opener, OpeningAction, Player, Point, Position, Progress, Solver, Verdict as Solved,
};
use stackstone_host::Searcher;
use stackstone_records::NodeId;

use crate::{
    method::{Method, Probe, Reply, Suspect},
    notes::{Finding, Note, Run, Verdict},
    play_out::play_out,
    worth::{Rating, Worth},
};

/// The table that every inquiry starts with, empty, so that nothing before it changes its finding.
pub const TABLE_BYTES: usize = 8 << 20;
/// So many moves are kept of a line that ends in no five.
const LONGEST_LINE: usize = 12;

/// The rating of a position, or the verdict on a move, that a review still lacks.
#[derive(Clone, Debug)]
pub struct Inquiry {
    node: NodeId,
    nodes: u64,
    /// As far as the position, or as far as just before the move.
    game: Game,
    suspect: Option<Suspect>,
    replies: Vec<Reply>,
    runs: Vec<Run>,
    running: Option<Running>,
}

#[derive(Clone, Debug)]
enum Running {
    Search(Position, Vec<Point>),
    Solve(Position),
    Open(Box<Opener>),
}

impl Inquiry {
    pub(crate) fn new(node: NodeId, nodes: u64, game: Game, suspect: Option<Suspect>) -> Self {
        Self { node, nodes, game, suspect, replies: Vec::new(), runs: Vec::new(), running: None }
    }

    /// The position that it is about, or that its move was played in.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Tells it from the other inquiries into a tree: its node, its effort, and any move that it judges.
    pub fn key(&self) -> (NodeId, u64, Option<Point>) {
        (self.node, self.nodes, self.suspect.as_ref().map(|suspect| suspect.point))
    }

    /// Goes on for at most so many nodes. Give it the same searcher each time, a
    /// [`Searcher::new`] that does nothing else meanwhile.
    pub fn step(&mut self, searcher: &mut Searcher, nodes: u32) -> Option<Finding> {
        let Some(running) = &mut self.running else { return self.ask_next(searcher) };
        let progress = match running {
            Running::Open(opener) => opener.step(searcher, &mut [], nodes, 0),
            _ => searcher.step(&mut [], nodes, 0),
        };
        if progress == Progress::Done {
            let (rating, depth) = (running.rating(searcher), searcher.depth());
            self.replies.push((rating.clone(), depth));
            let (position, left_out, depth) = match self.running.take()? {
                Running::Search(position, left_out) => (position, left_out, depth),
                Running::Solve(position) => (position, Vec::new(), 0),
                Running::Open(_) => return None,
            };
            self.runs.push(Run { position, left_out, rating: rating?, depth });
        }
        None
    }

    /// Runs it to its end.
    pub fn finish(mut self, searcher: &mut Searcher) -> Finding {
        loop {
            if let Some(finding) = self.step(searcher, u32::MAX) {
                return finding;
            }
        }
    }

    fn ask_next(&mut self, searcher: &mut Searcher) -> Option<Finding> {
        let mut method = Method { replies: self.replies.iter(), nodes: self.nodes };
        let to_move = self.position().to_move();
        let note = match &self.suspect {
            Some(suspect) => method.judge(&self.game, suspect).map(Note::Verdict),
            None => method.rate(&self.game).map(|rating| Note::Rating(to_move, rating)),
        };
        let probe = match note {
            Ok(note) => {
                let mut runs = std::mem::take(&mut self.runs);
                if let Note::Verdict(verdict) = &note {
                    runs.extend(proofs(verdict, self.position()));
                }
                return Some(Finding { node: self.node, nodes: self.nodes, note, runs });
            }
            Err(probe) => *probe,
        };
        if self.replies.is_empty() {
            searcher.set_threads(1);
            searcher.set_table_bytes(TABLE_BYTES);
            searcher.clear_table();
        }
        self.running = Running::start(probe, searcher).ok();
        if self.running.is_none() {
            self.replies.push((None, 0));
        }
        None
    }
}

/// What a verdict has proved by putting several runs together, or by the rest of the game.
fn proofs(verdict: &Verdict, before: &Position) -> impl Iterator<Item = Run> {
    let run = |position, rating| Run { position, left_out: Vec::new(), rating, depth: 0 };
    let Verdict { played, better, covers_all } = verdict;
    let refutation = || {
        let (&point, line) = played.line.split_first().filter(|it| !it.1.is_empty())?;
        let worth = played.worth.for_opponent().filter(|worth| worth.is_won())?;
        let mut after = before.clone();
        after.play(point).ok()?;
        Some(run(after, Rating { worth, line: line.into() }))
    };
    let best = better.iter().chain([played]).max_by_key(|rating| rating.worth);
    let loss = best.filter(|best| *covers_all && best.worth.is_lost());
    refutation().into_iter().chain(loss.map(|best| run(before.clone(), best.clone())))
}

impl Running {
    fn start(probe: Probe, searcher: &mut Searcher) -> Result<Self, stackstone_engine::Error> {
        Ok(match probe {
            Probe::Search(position, limits, left_out) => {
                searcher.start(&position, limits)?;
                for &point in &left_out {
                    searcher.exclude(point);
                }
                Self::Search(position, left_out)
            }
            Probe::Solve(position, attack, limits) => {
                searcher.start_solving(&position, attack, limits)?;
                Self::Solve(position)
            }
            Probe::Open(opening, limits) => {
                Self::Open(Opener::start(searcher, &opening, limits)?.into())
            }
        })
    }

    fn rating(&self, searcher: &Searcher) -> Option<Rating> {
        let position = match self {
            Self::Solve(_) if searcher.verdict() != Solved::Win => return None,
            Self::Search(position, _) | Self::Solve(position) => position,
            Self::Open(opener) => {
                let OpeningAction::Play(point) = opener.actions(searcher).next()? else {
                    return None;
                };
                return Some(Rating { worth: Worth::EVEN, line: vec![point] });
            }
        };
        let found = searcher.line(0)?;
        let mut line = play_out(position, found);
        if found.score.win_in().is_none() {
            line.truncate(LONGEST_LINE);
        }
        Some(Rating { worth: found.score.into(), line })
    }
}
