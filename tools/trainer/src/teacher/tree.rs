//! The teacher's search tree: Monte Carlo tree search by PUCT, in which proofs are carried up.

use stackstone_engine::{
    Point,
    training::{Inputs, Outlook},
};

use crate::samples::softmax;

/// Weighs a move's prior against its value.
const EXPLORATION: f32 = 0.6;
/// An untried move is taken to be this much worse than its node, once the likely ones are tried.
const FIRST_PLAY_REDUCTION: f32 = 0.1;
/// How fast a move's say in its node's value falls as it lags behind the best.
const NEGLECT: f32 = 6.0;
/// Beyond the fewest, a node keeps only moves with at least this prior.
const FEWEST_MOVES: usize = 12;
const LEAST_PRIOR: f32 = 1e-4;

pub fn legal_moves(inputs: &mut Inputs) -> Vec<Point> {
    let mut moves = Vec::with_capacity(usize::from(inputs.position().size()).pow(2));
    inputs.for_each_move(|point, _| moves.push(point));
    moves.retain(|&point| !inputs.is_forbidden(point));
    moves
}

pub struct Edge {
    pub point: Point,
    pub prior: f32,
    pub child: Option<Box<Node>>,
}

impl Edge {
    /// The mover's chance after this move, once it has been tried.
    pub fn value(&self) -> Option<f32> {
        self.child.as_ref().map(|child| 1.0 - child.value)
    }

    pub fn visits(&self) -> f32 {
        self.child.as_ref().map_or(0.0, |child| child.visits)
    }

    pub fn wins(&self) -> bool {
        self.child.as_ref().is_some_and(|child| child.is_proven && child.value == 0.0)
    }

    pub fn loses(&self) -> bool {
        self.child.as_ref().is_some_and(|child| child.is_proven && child.value == 1.0)
    }
}

pub struct Node {
    pub outlook: Outlook,
    /// The mover's chance of winning.
    pub value: f32,
    pub is_proven: bool,
    /// What the teacher said. It is not asked where a four must be blocked.
    estimate: Option<f32>,
    visits: f32,
    pub edges: Vec<Edge>,
}

impl Node {
    pub fn new(inputs: &mut Inputs) -> Self {
        let outlook = inputs.outlook();
        let is_won = matches!(outlook, Outlook::WinAtSight | Outlook::WinByFours(_));
        let moves = if is_won { Vec::new() } else { legal_moves(inputs) };
        let (is_proven, prior) = (moves.is_empty(), 1.0 / moves.len() as f32);
        let value = if is_proven { is_won.into() } else { 0.5 };
        let edges = moves.into_iter().map(|point| Edge { point, prior, child: None }).collect();
        Self { outlook, value, is_proven, estimate: None, visits: 0.0, edges }
    }

    pub fn is_new(&self) -> bool {
        self.visits == 0.0
    }

    pub fn needs_opinion(&self) -> bool {
        self.outlook == Outlook::Open && !self.is_proven && self.estimate.is_none()
    }

    pub fn take_opinion(&mut self, estimate: f32, logit_of: impl Fn(Point) -> f32) {
        let priors = softmax(&Vec::from_iter(self.edges.iter().map(|edge| logit_of(edge.point))));
        self.edges.iter_mut().zip(priors).for_each(|(edge, prior)| edge.prior = prior);
        let kept = self.edges.iter().filter(|edge| edge.prior >= LEAST_PRIOR).count();
        let kept = kept.max(FEWEST_MOVES);
        if kept < self.edges.len() {
            self.edges.select_nth_unstable_by(kept, |one, other| other.prior.total_cmp(&one.prior));
            self.edges.truncate(kept);
        }
        self.edges.shrink_to_fit();
        self.estimate = Some(estimate);
    }

    /// Goes down by the move `first` to a node that is proven or needs an opinion, and takes `inputs`
    /// along. Returns the way, and that node.
    pub fn descend(&mut self, first: usize, inputs: &mut Inputs) -> (Vec<usize>, &Self) {
        let (mut node, mut path) = (self, vec![first]);
        loop {
            let edge = &mut node.edges[path[path.len() - 1]];
            inputs.play(edge.point);
            node = edge.child.get_or_insert_with(|| Box::new(Self::new(inputs)));
            if node.is_proven || node.needs_opinion() {
                return (path, node);
            }
            path.push(node.most_promising());
        }
    }

    fn most_promising(&self) -> usize {
        let tried = self.edges.iter().filter(|edge| edge.child.is_some());
        let tried: f32 = tried.map(|edge| edge.prior).sum();
        let untried = self.value - FIRST_PLAY_REDUCTION * tried.sqrt();
        let curiosity = EXPLORATION * self.visits.max(1.0).sqrt();
        best_of(self.edges.iter().map(|edge| match edge.value() {
            _ if edge.loses() => f32::MIN,
            value => value.unwrap_or(untried) + curiosity * edge.prior / (1.0 + edge.visits()),
        }))
    }

    /// Calls `visit` with the node at the end of `path`, and then updates each node on the way.
    pub fn back_up(&mut self, path: &[usize], visit: impl FnOnce(&mut Self)) {
        match path
            .split_first()
            .and_then(|(&at, rest)| Some((self.edges[at].child.as_mut()?, rest)))
        {
            Some((child, rest)) => child.back_up(rest, visit),
            None => visit(self),
        }
        self.visits += 1.0;
        if self.is_proven {
            return;
        }
        let is_won = self.edges.iter().any(Edge::wins);
        self.is_proven = is_won || self.edges.iter().all(Edge::loses);
        self.value = if self.is_proven { is_won.into() } else { self.mean_value() };
    }

    /// A plain mean would be dragged down by each blunder that was tried.
    fn mean_value(&self) -> f32 {
        let best = self.edges.iter().filter_map(Edge::value).fold(0.0, f32::max);
        let says = self.edges.iter().filter_map(|edge| {
            let value = edge.value()?;
            Some((value, edge.visits() * (NEGLECT * (value - best)).exp()))
        });
        weighted_mean(says.chain(self.estimate.map(|estimate| (estimate, 1.0))))
    }
}

/// Of values and their weights.
pub fn weighted_mean(terms: impl Iterator<Item = (f32, f32)>) -> f32 {
    let (sum, weights) =
        terms.fold((0.0, 0.0), |(sum, all), (value, weight)| (sum + value * weight, all + weight));
    sum / weights
}

/// The place of the first of the greatest scores.
pub fn best_of(scores: impl Iterator<Item = f32>) -> usize {
    scores.enumerate().min_by(|(_, one), (_, other)| other.total_cmp(one)).map_or(0, |(at, _)| at)
}
