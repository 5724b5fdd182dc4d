//! Depth-first proof-number search (df-pn), for wins that may need quiet threats.
//!
//! The attacker follows the move that looks cheapest to prove, and the defender the one that looks
//! cheapest to disprove. A node is left as soon as its numbers show that another has become
//! cheaper.

use super::{
    Finding, Hidden, Listener, Prover,
    agenda::{self, Child, Header},
    memory::Knowledge,
    numbers::Numbers,
    tally::Tally,
    tuning::{self, Breadth},
    words,
};
use crate::{Point, Reason};

/// With fewer words free than this, a node lists no more moves until those it has are settled.
const ROOM_TO_WIDEN: usize = 64;

/// A search between steps. It may start from any node of the attacker's.
#[derive(Clone, Copy)]
pub(super) struct ProofNumbers {
    root_ply: u8,
    phase: Phase,
    pub(super) breadth: Breadth,
    /// The fours that glances have tried, and that have yet to be counted as nodes.
    pub(super) uncounted: u16,
}

impl ProofNumbers {
    pub(super) const UNSET: Self =
        Self { root_ply: 0, phase: Phase::Entering, breadth: Breadth::Narrow, uncounted: 0 };
}

#[derive(Clone, Copy)]
pub(super) enum Phase {
    Entering,
    /// The depth-first search asks whether the attacker wins by fours.
    Fours,
    /// It asks the same after the defender has passed.
    Threat,
}

/// What the top node wants next.
pub(super) enum Next {
    /// The board has moved on, or the depth-first search has been started.
    Wait,
    Select,
    Leave(Knowledge),
    /// As `Leave`, with nothing new for the table.
    Recall(Knowledge),
}

impl Next {
    pub(super) fn fail(hidden: Hidden) -> Self {
        Self::Leave(Knowledge::Settled(Finding::Failed(hidden)))
    }

    pub(super) fn win(ply: u8, by: Point) -> Self {
        Self::Leave(Knowledge::Settled(Finding::Won { ply, by }))
    }
}

impl<O: Listener + ?Sized> Prover<'_, O> {
    pub(super) fn start_proof_numbers(&mut self, breadth: Breadth) {
        self.explain(Reason::Restart { plies: self.state.horizon.into() });
        self.state.proof_numbers =
            ProofNumbers { root_ply: self.walk.node.ply, breadth, ..ProofNumbers::UNSET };
        self.memory.set_breadth(breadth);
        self.push_header(Numbers::UNLIMITED);
    }

    pub(super) fn is_at_top_of_search(&self) -> bool {
        self.walk.node.ply == self.state.proof_numbers.root_ply
    }

    /// The breadth at the top node. Near the root there are few nodes, and a miss costs most.
    pub(super) fn breadth(&self) -> Breadth {
        match self.state.proof_numbers.breadth {
            Breadth::Narrow if self.walk.node.ply < tuning::WIDE_PLIES => Breadth::Wide,
            breadth => breadth,
        }
    }

    /// Searches until it has the finding, and is back where it started, or until `pause_at` nodes.
    #[inline(never)]
    pub(super) fn run_proof_numbers(&mut self, pause_at: u64) -> Option<Finding> {
        while *self.walk.nodes < pause_at {
            let uncounted = &mut self.state.proof_numbers.uncounted;
            if *uncounted > 0 {
                let counted = (pause_at - *self.walk.nodes).min((*uncounted).into());
                *self.walk.nodes += counted;
                *uncounted -= counted as u16;
                continue;
            }
            let next = match self.state.proof_numbers.phase {
                Phase::Entering if self.is_deepening_over() => {
                    while !self.is_at_top_of_search() {
                        self.report_return(Knowledge::Settled(Finding::Failed(Hidden::BY_HORIZON)));
                        self.retreat();
                    }
                    self.walk.arena.truncate(self.walk.node.first.into());
                    self.deepen(u8::MAX);
                    continue;
                }
                Phase::Entering => self.enter(),
                Phase::Fours => self.run_depth_first(pause_at).map(|it| self.after_fours(it))?,
                Phase::Threat => self.run_depth_first(pause_at).map(|it| self.after_pass(it))?,
            };
            let Some(finding) = self.follow(next) else { continue };
            match (finding, self.state.proof_numbers.breadth) {
                (Finding::Failed(hidden), _)
                    if hidden != Hidden::NOTHING && self.is_deepening() =>
                {
                    self.deepen(self.state.horizon + 2);
                }
                (Finding::Failed(hidden), breadth) if hidden.has(Hidden::BY_NARROWING) => {
                    let is_narrow = breadth == Breadth::Narrow;
                    self.start_proof_numbers(if is_narrow { Breadth::Wide } else { Breadth::Full });
                }
                _ => return Some(finding),
            }
        }
        None
    }

    /// Proof numbers lead to the win that is easiest to prove, which may be far from the shortest. So
    /// the first few nodes go to searches within 5 plies, then 7, and so on.
    pub(super) fn deepen(&mut self, horizon: u8) {
        self.set_horizon(horizon.min(self.state.last_horizon));
        self.start_proof_numbers(Breadth::Narrow);
    }

    fn is_deepening(&self) -> bool {
        self.state.horizon < self.state.last_horizon
    }

    /// It may take a node for each word of the arena, which is few on a small and slow processor.
    fn is_deepening_over(&self) -> bool {
        self.is_deepening() && *self.walk.nodes >= self.walk.arena.capacity() as u64
    }

    /// Goes on until the next node is to be entered, or the search's root is settled.
    fn follow(&mut self, mut next: Next) -> Option<Finding> {
        loop {
            let knowledge = match next {
                Next::Wait => return None,
                Next::Select => {
                    next = self.select();
                    continue;
                }
                Next::Leave(knowledge) => {
                    let nodes = (*self.walk.nodes as u32).wrapping_sub(self.header().entered_at);
                    self.memory.store(self.walk.board.key(), self.walk.node.ply, knowledge, nodes);
                    knowledge
                }
                Next::Recall(knowledge) => knowledge,
            };
            // The root has no thresholds, so it is never left open.
            if let Knowledge::Settled(finding) = knowledge
                && self.is_at_top_of_search()
            {
                self.walk.arena.truncate(self.walk.node.first.into());
                return Some(finding);
            }
            self.report_return(knowledge);
            self.retreat();
            next = self.take_result(knowledge);
        }
    }

    pub(super) fn wait_for(&mut self, phase: Phase) -> Next {
        self.state.proof_numbers.phase = phase;
        Next::Wait
    }

    /// Takes what the search has shown of the first child.
    fn take_result(&mut self, knowledge: Knowledge) -> Next {
        let children = agenda::children(self.walk.arena, self.walk.node.first);
        let child = Child::read(children[0]);
        match knowledge {
            Knowledge::Open(numbers) => {
                children[0] = Child { numbers, ..child }.words();
                Next::Select
            }
            Knowledge::Settled(finding) => {
                children.copy_within(1.., 0);
                self.walk.arena.truncate(self.walk.arena.len() - Child::WORDS);
                self.settle(child.point, finding).unwrap_or(Next::Select)
            }
        }
    }

    /// Takes a move's finding. Returns what follows if that settles the top node too.
    pub(super) fn settle(&mut self, point: Point, finding: Finding) -> Option<Next> {
        let mut header = self.header();
        match (self.is_attacking(), finding) {
            (true, Finding::Won { ply, .. }) => return Some(Next::win(ply, point)),
            (false, Finding::Failed(hidden)) => return Some(Next::fail(hidden)),
            (true, Finding::Failed(hidden)) => header.hidden |= hidden,
            (false, Finding::Won { ply, by }) => {
                if ply >= header.longest {
                    header.killer = by;
                }
                header.longest = header.longest.max(ply);
            }
        }
        self.set_header(header);
        None
    }

    /// Goes down to the most promising child, unless the node's numbers say to leave it.
    fn select(&mut self) -> Next {
        let (header, attacking) = (self.header(), self.is_attacking());
        let unlisted = header.unlisted.point.some();
        let unlisted = unlisted.map(|_| self.guesser().child(self.walk.board, header.unlisted));
        let has_room = words::free(self.walk.arena) >= ROOM_TO_WIDEN;
        let children = agenda::children(self.walk.arena, self.walk.node.first);
        if children.is_empty() {
            return match unlisted {
                Some(_) => self.list_more_attacks(),
                None if attacking => Next::fail(header.hidden),
                None => Next::win(header.longest, Point::NONE),
            };
        }

        let listed = children.iter().map(|&words| Child::read(words));
        let tally = Tally::of(listed.chain(unlisted.filter(|_| has_room)), attacking);
        let numbers = tally.numbers();
        if numbers.reach(header.thresholds) {
            return Next::Leave(Knowledge::Open(numbers));
        }
        if tally.chosen == children.len() {
            return self.list_more_attacks();
        }

        children[..=tally.chosen].rotate_right(1);
        let child = Child::read(children[0]);
        let Numbers { proof, disproof } = child.numbers;
        self.explain(Reason::ProofNumbers { point: child.point, proof, disproof });
        self.advance(child.point);
        self.push_header(tally.thresholds_for(child, header.thresholds));
        self.wait_for(Phase::Entering)
    }

    /// Where there is no room, [`enter`](Self::enter) notices.
    fn push_header(&mut self, thresholds: Numbers) {
        if words::free(self.walk.arena) >= Header::WORDS {
            let header = Header::new(thresholds, *self.walk.nodes as u32);
            let _ = self.walk.arena.extend_from_slice(&header.words());
        }
    }

    #[inline(always)]
    pub(super) fn header(&self) -> Header {
        Header::read(&self.walk.arena[self.walk.node.first.into()..][..Header::WORDS])
    }

    #[inline(always)]
    pub(super) fn set_header(&mut self, header: Header) {
        self.walk.arena[self.walk.node.first.into()..][..Header::WORDS]
            .copy_from_slice(&header.words());
    }
}
