//! An answer to exercise 6: fit in 2 KiB, and still match level 2.
//!
//! It is negamax on a node stack, with one board, and with only the best few moves in each frame.

#[allow(dead_code, reason = "it is a program too")]
mod evaluation;
#[allow(dead_code, reason = "it is a program too")]
mod move_order;

use std::process::ExitCode;

use stackstone_engine::{
    Error, Event, EventKind, Limits, Line, Node, Observer, Player, Point, Position, Progress, Rule,
    Score, TableEntry,
};
use stackstone_exercises::{run, windows_through};

const DEPTH: usize = 4;
const BREADTH: usize = 6;
const INFINITY: i32 = i32::MAX;
/// More than any evaluation.
const WIN: i32 = 100_000_000;

#[derive(Clone, Copy, Default)]
struct Frame {
    /// Best first. A leaf has none.
    moves: [Option<Point>; BREADTH],
    /// The move being tried, or to be tried next.
    at: usize,
    /// The window. Alpha also serves as the best value so far.
    alpha: i32,
    beta: i32,
}

impl Frame {
    fn point(&self) -> Option<Point> {
        self.moves.get(self.at).copied().flatten().filter(|_| self.alpha < self.beta)
    }
}

struct Pocket {
    board: Position,
    stack: [Frame; DEPTH + 1],
    /// The top frame's place, which is the number of moves made since the root.
    ply: usize,
    best: Option<Point>,
    nodes: u64,
    limits: Limits,
}

impl Pocket {
    /// The best points by an insertion sort, which never holds a longer list than it keeps.
    fn shortlist(&self) -> [Option<Point>; BREADTH] {
        let mut best = [None; BREADTH];
        for point in self.board.points().filter(|&point| self.board.stone(point).is_none()) {
            let scored = Some((move_order::score(&self.board, point), point));
            if let Some(place) = best.iter().position(|&other| other < scored) {
                best[place..].rotate_right(1);
                best[place] = scored;
            }
        }
        best.map(|scored| scored.map(|(_, point)| point))
    }

    /// Tells `trace` of the top frame, whose values it wants as MAX sees them.
    fn report(&self, kind: fn(Score) -> EventKind, observer: &mut dyn Observer) {
        let (Frame { alpha, beta, .. }, maximising) =
            (self.stack[self.ply], self.ply.is_multiple_of(2));
        let for_max = |value: i32| Score::estimate(if maximising { value } else { -value });
        let [own, other] =
            [alpha, beta].map(|bound| (bound.abs() < INFINITY).then(|| for_max(bound)));
        let point = self.ply.checked_sub(1).and_then(|parent| self.stack[parent].point());
        let (least, most) = if maximising { (own, other) } else { (other, own) };
        let node = Node { point, maximising, alpha: least, beta: most, best: None, depth: None };
        observer.observe(Event { kind: kind(for_max(alpha)), level: self.ply, node });
    }

    fn descend(&mut self, point: Point, observer: &mut dyn Observer) {
        let (mover, parent) = (self.board.to_move(), self.stack[self.ply]);
        let wins = windows_through(&self.board, point).any(|window| window.count(mover) == 4);
        self.board.play(point).expect("only empty points are listed");
        (self.ply, self.nodes) = (self.ply + 1, self.nodes + 1);
        let mut child = Frame { alpha: -parent.beta, beta: -parent.alpha, ..Frame::default() };
        self.stack[self.ply] = child;
        self.report(|_| EventKind::Enter, observer);
        if wins {
            // A later loss is a lesser one.
            child.alpha = self.ply as i32 - WIN;
        } else if self.ply == DEPTH {
            child.alpha = evaluation::evaluate(&self.board, mover.opponent());
        } else {
            child.moves = self.shortlist();
        }
        self.stack[self.ply] = child;
    }

    fn back_up(&mut self, observer: &mut dyn Observer) {
        self.report(EventKind::Return, observer);
        let value = -self.stack[self.ply].alpha;
        self.ply -= 1;
        let parent = &mut self.stack[self.ply];
        let point = parent.point().expect("the parent is trying a move");
        let mover = self.board.remove(point).expect("that move was made");
        self.board.set_to_move(mover);
        parent.at += 1;
        if value > parent.alpha {
            parent.alpha = value;
            if self.ply == 0 {
                self.best = Some(point);
            }
        }
    }
}

impl Player for Pocket {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        (self.board, self.limits, self.ply, self.nodes) = (position.clone(), limits, 0, 0);
        self.stack[0] = Frame { moves: self.shortlist(), at: 0, alpha: -INFINITY, beta: INFINITY };
        self.best = self.stack[0].point();
        self.best.map(drop).ok_or(Error::BoardFull)
    }

    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.step_observed(table, nodes, elapsed_ms, &mut |_: Event| {})
    }

    fn step_observed(
        &mut self,
        _: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        if self.nodes == 0 {
            self.report(|_| EventKind::Enter, observer);
        }
        for _ in 0..nodes {
            while self.ply > 0 && self.stack[self.ply].point().is_none() {
                self.back_up(observer);
            }
            let may_go_on =
                self.limits.nodes_left(self.nodes) > 0 && !self.limits.is_out_of_time(elapsed_ms);
            match self.stack[self.ply].point() {
                Some(point) if may_go_on => self.descend(point, observer),
                None => {
                    self.report(EventKind::Return, observer);
                    return Progress::Done;
                }
                Some(_) => return Progress::Done,
            }
        }
        Progress::Pending
    }

    fn best_move(&self) -> Option<Point> {
        self.best
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        let Frame { at, alpha, .. } = self.stack[0];
        (rank == 0 && at > 0)
            .then(|| Line { score: Score::estimate(alpha), moves: self.best.as_slice() })
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

fn main() -> ExitCode {
    let board = Position::new(Rule::Freestyle, 15).expect("15 is a size");
    let (stack, limits) = Default::default();
    run(6, Pocket { board, stack, ply: 0, best: None, nodes: 0, limits })
}
