//! A search in slow motion: the player's events and reasons, taken one at a time, and the tree that they trace.

use std::collections::VecDeque;

use stackstone_engine::{
    Colour, Event, EventKind, Node, Observer, Occupancy, Player, PlayerName, Point, Position,
    Progress, Reason, Score, Solver, Verdict,
};
use stackstone_host::Searcher;

use super::{setup::Subject, stop::Stop};

/// The most tips that the drawn tree keeps. Older ones scroll away, so memory stays bounded.
const MOST_TIPS: usize = 60;
/// The most pruned moves drawn for one cut-off.
const MOST_PRUNED: usize = 6;

/// Each empty point's score.
pub type Heat = Vec<(Point, i32)>;

/// A node that has left the stack, or was pruned before it got there.
pub struct Branch {
    pub point: Option<Point>,
    pub maximising: bool,
    /// `None` if it was pruned.
    pub value: Option<Score>,
    pub children: VecDeque<Branch>,
}

impl Branch {
    pub fn tips(&self) -> usize {
        self.children.iter().map(Self::tips).sum::<usize>().max(1)
    }

    pub fn height(&self) -> usize {
        self.children.iter().map(|child| 1 + child.height()).max().unwrap_or(0)
    }
}

/// A frame of the node stack, with what is known of it only to the watcher.
pub struct OpenNode {
    pub node: Node,
    pub heat: Heat,
    pub children: VecDeque<Branch>,
    /// The moves that a cut-off here has spared.
    pub pruned: Vec<Point>,
    /// The solver's proof and disproof numbers for the node, when it was chosen.
    pub proof_numbers: Option<[u32; 2]>,
}

/// A depth that has been searched to its end.
pub struct Iteration {
    pub best: Point,
    pub score: Score,
    /// Since the start.
    pub nodes: u64,
}

enum Report {
    Event(Event, Heat),
    Reason(Reason),
}

/// What the player has reported and the watcher has not yet shown: at most one node's worth.
#[derive(Default)]
struct Reports(VecDeque<Report>);

impl Observer for Reports {
    fn observe(&mut self, event: Event) {
        // The root's window is best explained once the root is on show.
        let after = matches!(self.0.back(), Some(Report::Reason(Reason::Aspiration)));
        let is_root = event.kind == EventKind::Enter && event.level == 0;
        let at = self.0.len() - usize::from(after && is_root);
        self.0.insert(at, Report::Event(event, Heat::new()));
    }

    fn explain(&mut self, reason: Reason) {
        // Entering the root says as much.
        if !matches!(reason, Reason::Iteration { .. }) {
            self.0.push_back(Report::Reason(reason));
        }
    }
}

pub struct Watch {
    searcher: Searcher,
    subject: Subject,
    position: Position,
    /// The root as it was last entered.
    entered_root: Option<Node>,
    waiting: Reports,
    root_heat: Heat,
    searched_out: bool,
    pub stack: Vec<OpenNode>,
    /// The last event. It is on show unless a reason is.
    pub event: Option<Event>,
    pub reason: Option<Reason>,
    /// The reason that came just before the last event.
    pub cause: Option<Reason>,
    /// The last evaluation that was shown.
    pub evaluation: Score,
    /// The kinds of stop that have come so far.
    pub passed: Vec<Stop>,
    /// What the player owns beside an engine's node stack, move arena and table.
    pub other_bytes: usize,
    pub iterations: Vec<Iteration>,
    pub steps: u64,
    pub nodes: u64,
    pub cut_offs: u64,
}

impl Watch {
    /// Shows the first event of a search of `position` that has been started.
    pub fn start(
        searcher: Searcher,
        subject: Subject,
        position: &Position,
        other_bytes: usize,
    ) -> Self {
        let mut watch = Self {
            root_heat: heat(&searcher, position),
            searcher,
            subject,
            entered_root: None,
            evaluation: Score::estimate(0),
            passed: Vec::new(),
            other_bytes,
            position: position.clone(),
            waiting: Reports::default(),
            searched_out: false,
            stack: Vec::new(),
            event: None,
            reason: None,
            cause: None,
            iterations: Vec::new(),
            steps: 0,
            nodes: 0,
            cut_offs: 0,
        };
        watch.refill();
        watch.step();
        watch
    }

    /// What has just happened to the top frame; `None` while a reason is on show.
    pub fn happening(&self) -> Option<EventKind> {
        self.event.filter(|_| self.reason.is_none()).map(|event| event.kind)
    }

    pub fn is_over(&self) -> bool {
        self.waiting.0.is_empty()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn player(&self) -> &dyn Player {
        &self.searcher
    }

    pub fn buffers(&self) -> Option<[Occupancy; 2]> {
        Some([self.searcher.node_stack()?, self.searcher.move_arena()?])
    }

    /// `None` for any search but the solver.
    pub fn verdict(&self) -> Option<Verdict> {
        (self.subject == Subject::Solver).then(|| self.searcher.verdict())
    }

    pub fn table(&self) -> Occupancy {
        self.searcher.table_occupancy()
    }

    /// The side to move at a node.
    pub fn mover(&self, maximising: bool) -> Colour {
        if maximising { self.position.to_move() } else { self.position.to_move().opponent() }
    }

    /// All that the player would own if it were built with buffers of these sizes.
    pub fn bytes(&self) -> usize {
        let buffers = self.buffers().into_iter().flatten().chain([self.table()]);
        self.other_bytes + buffers.map(owned_bytes).sum::<usize>()
    }

    /// Shows the next reason or event. A cut-off and the moves that it prunes are one step.
    pub fn step(&mut self) {
        let Some(report) = self.waiting.0.pop_front() else { return };
        // A node stays on show for its own return, and leaves with the step after.
        if let Some(EventKind::Return(value)) = self.happening().filter(|_| self.stack.len() > 1) {
            self.retire(value);
        }
        match report {
            Report::Reason(reason) => self.show_reason(reason),
            Report::Event(event, heat) => self.show(event, heat),
        }
        self.passed.extend(Stop::at(self).filter(|stop| !self.passed.contains(stop)));
        self.steps += 1;
        self.forget_the_oldest();
        self.refill();
    }

    fn show_reason(&mut self, reason: Reason) {
        self.reason = Some(reason);
        match (reason, self.entered_root, self.stack.first_mut()) {
            (Reason::Evaluation { value }, ..) => self.evaluation = value,
            // Alpha has moved since, but the window that was missed is the one that the root was given.
            (Reason::WindowMissed { .. }, Some(given), Some(root)) => root.node.alpha = given.alpha,
            _ => {}
        }
    }

    fn show(&mut self, event: Event, heat: Heat) {
        (self.event, self.cause) = (Some(event), self.reason.take());
        match event.kind {
            EventKind::Enter => {
                self.nodes += u64::from(event.node.point.is_some());
                self.stack.truncate(event.level);
                if event.level == 0 {
                    self.entered_root = Some(event.node);
                }
                let proof_numbers = match self.cause {
                    Some(Reason::ProofNumbers { proof, disproof, .. }) => Some([proof, disproof]),
                    _ => None,
                };
                let (children, pruned) = Default::default();
                self.stack.push(OpenNode {
                    node: event.node,
                    heat,
                    children,
                    pruned,
                    proof_numbers,
                });
            }
            EventKind::CutOff(_) => self.cut_offs += 1,
            EventKind::Return(score) if event.level == 0 => {
                let player = &self.searcher;
                let is_complete = player.depth() as usize > self.iterations.len();
                if let Some(best) = player.best_move().filter(|_| is_complete) {
                    self.iterations.push(Iteration { best, score, nodes: self.nodes });
                }
            }
            _ => {}
        }
        let Some(top) = self.stack.last_mut() else { return };
        top.node = event.node;
        while let Some(&Report::Event(Event { kind: EventKind::Pruned(point), .. }, _)) =
            self.waiting.0.front()
        {
            self.waiting.0.pop_front();
            top.pruned.push(point);
            if top.pruned.len() <= MOST_PRUNED {
                let (point, maximising) = (Some(point), !top.node.maximising);
                let children = VecDeque::new();
                top.children.push_back(Branch { point, maximising, value: None, children });
            }
        }
    }

    /// These players report bounds that they make no use of. The view shows their best values instead.
    fn is_minimax(&self) -> bool {
        matches!(self.subject, Subject::Player(PlayerName::Greedy | PlayerName::Minimax))
    }

    /// Moves the top of the stack into its parent's finished children.
    fn retire(&mut self, value: Score) {
        let Some(OpenNode { node, children, .. }) = self.stack.pop() else { return };
        let is_minimax = self.is_minimax();
        if let Some(parent) = self.stack.last_mut() {
            let Node { point, maximising, .. } = node;
            if is_minimax {
                let values = parent.node.best.into_iter().chain([value]);
                let sign = if parent.node.maximising { 1 } else { -1 };
                parent.node.best = values.max_by_key(|it| sign * it.value());
            }
            parent.children.push_back(Branch { point, maximising, value: Some(value), children });
        }
    }

    fn forget_the_oldest(&mut self) {
        let branches = self.stack.iter().flat_map(|level| &level.children);
        for _ in MOST_TIPS..branches.map(Branch::tips).sum() {
            if let Some(level) = self.stack.iter_mut().find(|level| !level.children.is_empty()) {
                drop_first_tip(&mut level.children);
            }
        }
    }

    /// Runs the player until it has something to report, so that an empty queue means the end.
    fn refill(&mut self) {
        while self.is_over() && !self.searched_out {
            let progress = self.searcher.step_observed(&mut [], 1, 0, &mut self.waiting);
            self.searched_out = progress == Progress::Done;
            if self.is_minimax() {
                self.waiting.0.retain(|it| {
                    !matches!(it, Report::Event(Event { kind: EventKind::BoundRaised(_), .. }, _))
                });
            }
            let last = self.waiting.0.len().wrapping_sub(1);
            for (at, report) in self.waiting.0.iter_mut().enumerate() {
                match report {
                    Report::Event(Event { kind: EventKind::Enter, level: 0, .. }, scores) => {
                        scores.clone_from(&self.root_heat);
                    }
                    // The player now stands on the node that it entered last.
                    Report::Event(Event { kind: EventKind::Enter, .. }, scores) if at == last => {
                        *scores = heat(&self.searcher, &self.position);
                    }
                    _ => {}
                }
            }
        }
    }
}

pub fn owned_bytes(buffer: Occupancy) -> usize {
    buffer.capacity * buffer.item_bytes
}

fn heat(player: &dyn Player, position: &Position) -> Heat {
    position.points().filter_map(|point| Some((point, player.point_score(point)?))).collect()
}

fn drop_first_tip(branches: &mut VecDeque<Branch>) {
    if let Some(first) = branches.front_mut() {
        drop_first_tip(&mut first.children);
        if first.children.is_empty() {
            branches.pop_front();
        }
    }
}
