//! Starting and stepping a search, the same code for every profile.

use super::{
    buffers::{Activity, Parts},
    root_proof::RootProof,
};
use crate::{
    Limits, Observer, Point, Position, Progress, Technique,
    board::Danger,
    eval::{shapes::ShapeEvaluator, weights::Weights},
    patterns::class::Force,
    player::observer::{Listener, Unobserved},
    random::{Random, scramble},
    search::{Evaluator, NetworkEvaluator, Root, Search, first_guess, first_guess::Attention},
    solver::Solving,
    tree::{
        transposition_table::{Entries, Table},
        value,
    },
};

/// While there are fewer stones than this, every level misjudges a little, so that games differ.
const OPENING_STONES: usize = 6;
const OPENING_MISJUDGEMENT: u16 = 70;
/// Keeps the salts of misjudging searches apart from each other kind of key feature.
const MISJUDGED: u32 = 1 << 31;

pub(super) type WithNetwork<'a> = (NetworkEvaluator<'a>, &'a mut RootProof);

/// What the caller hands to one step.
pub(super) struct Turn<'a> {
    pub(super) entries: Entries<'a>,
    pub(super) nodes: u32,
    pub(super) elapsed_ms: u32,
}

impl<'a> Parts<'a> {
    /// Empties the buffers, and sets up the board.
    pub(super) fn reset(&mut self, position: &Position, limits: Limits, salt: u32) {
        self.state.root = Root::UNSET;
        self.state.root.limits = limits;
        self.state.solving = Solving::UNSET;
        self.state.root_stones = position.stone_count() as u16;
        self.walk.board.reset(position, salt);
        self.walk.stack.clear();
        self.walk.arena.clear();
        *self.walk.nodes = 0;
    }

    /// Puts a move on hand before any search.
    pub(super) fn guess(&mut self, weights: &Weights, attention: Attention) {
        let board = &mut *self.walk.board;
        let weights = weights.ordering_sets(board.position().rule())[board.to_move() as usize];
        self.state.root.first_guess = first_guess::choose(board, weights, attention);
    }

    pub(super) fn start_search(mut self, weights: &Weights, position: &Position, limits: Limits) {
        let (limits, misjudgement) = under_level(limits, position);
        let salt = scramble(limits.seed) ^ u32::from(misjudgement) | MISJUDGED;
        self.reset(position, limits, if misjudgement == 0 { 0 } else { salt });

        let mut random = Random::new(limits.seed ^ self.walk.board.key().bits());
        let careless_percent = limits.level.map_or(0, |level| level.handicap().careless_percent);
        let careless = random.below(100) < careless_percent;
        self.guess(weights, if careless { Attention::Careless } else { Attention::Careful });
        let (board, root) = (&mut *self.walk.board, &mut self.state.root);
        if position.stone_count() == 0 {
            root.first_guess = first_stone(position, limits.level.map(|_| &mut random));
        }
        root.misjudgement = misjudgement;
        weights.shape_evaluator(position.rule(), self.accumulators).reset(board);

        let danger = board.danger();
        root.only_move = danger == Danger::Four && !position.rule().minds_the_ends();
        *self.walk.node = root.first_frame(danger);
        let has_five = board.has(position.to_move(), Force::Five);
        if has_five {
            root.completed_depth = 1;
            self.lines.report_only(root.first_guess, value::win_at(1));
        }
        let opens = position.stone_count() == 0 && !limits.is_analysis();
        self.state.activity =
            if has_five || careless || opens { Activity::Searched } else { Activity::Searching };
    }

    /// Takes the accumulators away with it.
    #[inline(always)]
    pub(super) fn shape_evaluator<'w>(&mut self, weights: &Weights<'w>) -> ShapeEvaluator<'w>
    where
        'a: 'w,
    {
        let rule = self.walk.board.position().rule();
        weights.shape_evaluator(rule, core::mem::take(&mut self.accumulators))
    }

    // One function for each evaluation and observer, so that a program links only what it calls.
    // With `weights` a constant here, the code for other widths drops out too.

    pub(super) fn step_shapes(mut self, weights: &Weights, turn: Turn) -> Progress {
        let evaluator = self.shape_evaluator(weights);
        self.step(evaluator, turn, &mut Unobserved)
    }

    pub(super) fn step_shapes_observed(
        mut self,
        weights: &Weights,
        turn: Turn,
        observer: &mut dyn Observer,
    ) -> Progress {
        let evaluator = self.shape_evaluator(weights);
        self.step(evaluator, turn, observer)
    }

    pub(super) fn step_network(
        self,
        weights: &Weights,
        network: WithNetwork,
        turn: Turn,
    ) -> Progress {
        self.step_with_solver(weights, network, turn, &mut Unobserved)
    }

    pub(super) fn step_network_observed(
        self,
        weights: &Weights,
        network: WithNetwork,
        turn: Turn,
        observer: &mut dyn Observer,
    ) -> Progress {
        self.step_with_solver(weights, network, turn, observer)
    }

    fn step_with_solver<O: Listener + ?Sized>(
        self,
        weights: &Weights,
        (evaluator, root_proof): WithNetwork,
        turn: Turn,
        observer: &mut O,
    ) -> Progress {
        let (rule, elapsed_ms) = (self.walk.board.position().rule(), turn.elapsed_ms);
        self.drive(evaluator, turn, observer, |search, solving, at| {
            root_proof.run(search, (solving, weights.ordering_sets(rule)), at, elapsed_ms)
        })
    }

    pub(super) fn step<O: Listener + ?Sized>(
        self,
        evaluator: impl Evaluator,
        turn: Turn,
        observer: &mut O,
    ) -> Progress {
        let elapsed_ms = turn.elapsed_ms;
        self.drive(evaluator, turn, observer, |search, _, at| search.run(at, elapsed_ms))
    }

    /// Lends the buffers to `run`, which is to pause at the node count that it is given.
    #[inline(always)]
    fn drive<E: Evaluator, O: Listener + ?Sized>(
        self,
        evaluator: E,
        Turn { entries, nodes, elapsed_ms }: Turn,
        observer: &mut O,
        run: impl FnOnce(&mut Search<E, O>, &mut Solving, u64) -> Progress,
    ) -> Progress {
        let Self { state, walk, lines, .. } = self;
        if state.activity != Activity::Searching {
            return Progress::Done;
        }
        let (limits, searched) = (state.root.limits, *walk.nodes);
        let has_table = limits.ablation.keeps(Technique::Table);
        let entries = if has_table { entries } else { Entries::Own(&mut []) };
        let table = Table::new(entries, state.root_stones.into());
        let mut search = Search { walk, root: &mut state.root, lines, evaluator, table, observer };
        let progress =
            limits.step(searched, nodes, elapsed_ms, |at| run(&mut search, &mut state.solving, at));
        if progress == Progress::Done {
            state.activity = Activity::Searched;
        }
        progress
    }
}

/// The limits with the level's node cap, and how far the level misjudges this position.
fn under_level(limits: Limits, position: &Position) -> (Limits, u16) {
    let Some(handicap) = limits.level.map(|level| level.handicap()) else { return (limits, 0) };
    let least = if position.stone_count() < OPENING_STONES { OPENING_MISJUDGEMENT } else { 0 };
    let nodes = limits.nodes_left(0).min(handicap.nodes.into());
    (limits.nodes(nodes), handicap.misjudgement.max(least))
}

/// The centre or, with chance, any point next to it too.
fn first_stone(position: &Position, random: Option<&mut Random>) -> Point {
    let centre = position.centre();
    random.map_or(centre, |random| {
        let mut near = |middle: u8| middle - 1 + random.below(3) as u8;
        Point::at(near(centre.column()), near(centre.row()))
    })
}
