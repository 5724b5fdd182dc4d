//! One game of the teacher against itself, which stops whenever it needs an opinion.
//!
//! At the root it draws a few moves by Gumbel's noise and halves them in rounds (Danihelka and others,
//! "Policy improvement by planning with Gumbel", 2022), so that even a short search teaches something.

use fastrand::Rng;
use stackstone_engine::{
    Point, Position,
    training::{Inputs, MAX_ESTIMATE, Outlook, POINTS_PER_LOGIT},
};

use super::tree::{Edge, Node, best_of, weighted_mean};
use crate::{
    Failure,
    games::{Label, PlayedGame},
    lesson::Lesson,
    samples::{LOST, gumbel_noise, logit, softmax},
};

/// How many moves are left in each round, and the visits that each gets.
const ROUNDS: [(usize, usize); 3] = [(8, 1), (4, 2), (2, 7)];
/// A move is not drawn where it is this many logits behind the first.
const WIDEST_GAP: f32 = 8.0;
/// The logits that a move gains for its whole chance of winning, and for each logit of that. The second
/// tells moves apart where the game is nearly decided.
const LOGITS_A_WIN: f32 = 12.0;
const LOGITS_A_LOGIT: f32 = 1.0;
/// The value counts this much more in choosing a move than in the target.
const GREED: f32 = 2.0;
/// Keeps the priors from growing ever sharper.
const PRIOR_TEMPERATURE: f32 = 1.1;
/// How far a position's target moves by what the rest of the game showed.
const LOOK_AHEAD: f32 = 0.8;
/// A game stops here, and this share of a lead then counts, since most such games are drawn.
const MOST_STONES: usize = 100;
const LAST_LEAD: f32 = 0.4;

/// What the search made of one position.
struct Turn {
    /// There is nothing to learn from a forced block.
    is_open: bool,
    lesson: Lesson,
    /// The mover's chance after the move that was played.
    expected: f32,
}

pub struct Game {
    record: PlayedGame,
    turns: Vec<Turn>,
    board: Box<Inputs>,
    root: Node,
    /// The moves still in the running, each with its noisy logit, and those to visit in this round.
    drawn: Vec<(usize, f32)>,
    queue: Vec<usize>,
    round: usize,
    /// The node that waits for an opinion.
    path: Vec<usize>,
    leaf: Position,
}

fn merit(chance: f32) -> f32 {
    LOGITS_A_WIN * chance + LOGITS_A_LOGIT * logit(chance.clamp(LOST, 1.0 - LOST))
}

impl Game {
    pub fn new(record: PlayedGame) -> Self {
        let mut board = Box::<Inputs>::default();
        board.reset(&record.start);
        record.moves.iter().for_each(|&(point, _)| board.play(point));
        let (root, leaf) = (Node::new(&mut board), board.position().clone());
        let (turns, drawn, queue, path) = Default::default();
        Self { record, turns, board, root, drawn, queue, round: 0, path, leaf }
    }

    /// Plays on until `inputs` is at a position that needs an opinion, and says whether it is. Otherwise
    /// the game is over. The wins by fours that it meets are added to `lessons`.
    pub fn advance(
        &mut self,
        inputs: &mut Inputs,
        (stray_share, random): (f32, &mut Rng),
        lessons: &mut Vec<Lesson>,
    ) -> Result<bool, Failure> {
        if self.root.needs_opinion() {
            inputs.clone_from(&self.board);
            return Ok(true);
        }
        while !self.root.edges.is_empty() && self.board.position().stone_count() < MOST_STONES {
            let Some(first) = self.next_visit(random) else {
                self.play(random.f32() < stray_share, random)?;
                continue;
            };
            inputs.clone_from(&self.board);
            let (path, leaf) = self.root.descend(first, inputs);
            let position = inputs.position().clone();
            if leaf.needs_opinion() {
                (self.path, self.leaf) = (path, position);
                return Ok(true);
            }
            if let (Outlook::WinByFours(first), true) = (leaf.outlook, leaf.is_new()) {
                lessons.push(Lesson { position, chance: 1.0, moves: vec![(first, 1.0)] });
            }
            self.root.back_up(&path, |_| {});
        }
        Ok(false)
    }

    /// Takes the opinion that it waited for, and returns it as a lesson.
    pub fn take_opinion(&mut self, chance: f32, logit_of: impl Fn(Point) -> f32) -> Lesson {
        let mut moves = Vec::new();
        self.root.back_up(&self.path, |leaf| {
            leaf.take_opinion(chance, logit_of);
            moves.extend(leaf.edges.iter().map(|edge| (edge.point, edge.prior)));
        });
        Lesson { position: self.leaf.clone(), chance, moves }
    }

    /// The root's move to search next, until it is time to play.
    fn next_visit(&mut self, random: &mut Rng) -> Option<usize> {
        let edges = &self.root.edges;
        if self.root.is_proven || edges.len() == 1 && edges[0].child.is_some() {
            return None;
        }
        if self.drawn.iter().all(|&(at, _)| edges[at].loses()) {
            (self.round, self.queue) = (0, Vec::new());
        }
        if self.queue.is_empty() {
            let &(kept, visits) = ROUNDS.get(self.round)?;
            if self.round == 0 {
                let noisy = |edge: &Edge| edge.prior.ln() + gumbel_noise(random);
                self.drawn = edges.iter().map(noisy).enumerate().collect();
                self.drawn.retain(|&(at, _)| !edges[at].loses());
                self.drawn.sort_by(|(_, one), (_, other)| other.total_cmp(one));
                let top = self.drawn[0].1;
                self.drawn.retain(|&(_, noisy)| noisy > top - WIDEST_GAP);
            } else {
                self.rank_drawn();
            }
            self.drawn.truncate(kept);
            self.queue = Vec::from_iter(self.drawn.iter().map(|&(at, _)| at)).repeat(visits);
            self.round += 1;
        }
        self.queue.pop()
    }

    fn rank_drawn(&mut self) {
        let score = |&(at, noisy): &(usize, f32)| match &self.root.edges[at] {
            edge if edge.loses() => f32::MIN,
            edge => noisy + GREED * merit(edge.value().unwrap_or(0.0)),
        };
        self.drawn.sort_by(|one, other| score(other).total_cmp(&score(one)));
    }

    /// Each move's chance of being the best: its prior, corrected by its value.
    fn improved_policy(&self) -> Vec<f32> {
        let edges = &self.root.edges;
        let tried = edges.iter().filter_map(|edge| Some((edge.value()?, edge.prior)));
        let untried = weighted_mean(tried);
        softmax(&Vec::from_iter(edges.iter().map(|edge| match edge.value() {
            // A win that is proven first is mostly the shortest.
            _ if edge.wins() => 2.0 * merit(1.0) + edge.prior.ln(),
            _ if edge.loses() && !self.root.is_proven => f32::MIN,
            value => edge.prior.ln() / PRIOR_TEMPERATURE + merit(value.unwrap_or(untried)),
        })))
    }

    fn play(&mut self, strays: bool, random: &mut Rng) -> Result<(), Failure> {
        let policy = self.improved_policy();
        let is_searched = !self.root.is_proven && !self.drawn.is_empty();
        if is_searched {
            self.rank_drawn();
        }
        let Node { edges, is_proven, value, outlook, .. } = &mut self.root;
        let values = edges.iter().zip(&policy).filter_map(|(edge, &it)| Some((edge.value()?, it)));
        let chance = if *is_proven { *value } else { weighted_mean(values) };
        let is_tried =
            |at: usize| edges[at].child.is_some() && (chance == 0.0 || !edges[at].loses());
        let best = best_of((0..edges.len()).map(|at| if is_tried(at) { policy[at] } else { -1.0 }));
        let played = match self.drawn.first() {
            _ if !is_searched => best,
            Some(&(first, _)) if !strays && is_tried(first) => first,
            _ => {
                let tried = Vec::from_iter((0..edges.len()).filter(|&at| is_tried(at)));
                random.choice(tried).filter(|_| strays).unwrap_or(best)
            }
        };

        let moves = edges.iter().map(|edge| edge.point).zip(policy).filter(|_| chance > LOST);
        let lesson =
            Lesson { position: self.board.position().clone(), chance, moves: moves.collect() };
        let limit = MAX_ESTIMATE as f32;
        let score = (logit(chance) * POINTS_PER_LOGIT as f32).clamp(-limit, limit) as i32;
        let label = Label { best: edges[best].point, score };
        let Edge { point, child, .. } = edges.swap_remove(played);
        let child = *child.ok_or("the move to play was never tried")?;
        let is_open = *outlook == Outlook::Open;
        self.turns.push(Turn { is_open, lesson, expected: 1.0 - child.value });
        self.record.moves.push((point, Some(label)));
        (self.root, self.drawn) = (child, Vec::new());
        self.board.play(point);
        Ok(())
    }

    /// The game, and the lesson of each of its positions.
    pub fn finish(mut self) -> (PlayedGame, Vec<Lesson>) {
        let lead = if self.root.is_proven { 1.0 } else { LAST_LEAD } * (0.5 - self.root.value);
        let mut later = 0.5 + lead;
        for Turn { lesson, expected, .. } in self.turns.iter_mut().rev() {
            // Only the surprise is passed on, so a stray move does not count against its position.
            lesson.chance = (lesson.chance + LOOK_AHEAD * (later - *expected)).clamp(0.0, 1.0);
            later = 1.0 - lesson.chance;
        }
        let open = self.turns.into_iter().filter(|turn| turn.is_open);
        (self.record, open.map(|turn| turn.lesson).collect())
    }
}
