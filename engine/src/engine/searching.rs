//! Starting and stepping a search, the same code for every profile.

use super::buffers::{NetworkSearch, Workspace};
use crate::{
    Limits, Observer, Point, Position, Progress, Technique,
    board::Danger,
    eval::{
        shapes::{
            ShapeEvaluator,
            layout::{NARROW, SLIM, WIDE},
        },
        weights::Weights,
    },
    patterns::class::Force,
    player::observer::{Listener, Unobserved},
    random::{Random, scramble},
    search::{
        Evaluator, NetworkEvaluator, OfWidth, Root, Search, Tuning,
        first_guess::{self, Attention},
    },
    solver::Solving,
    tree::{
        transposition_table::{Entries, Table},
        value,
    },
};

/// While there are fewer stones than this, every level misjudges a little, so that games differ.
const OPENING_STONES: usize = 6;
const OPENING_MISJUDGEMENT: u16 = 70;
/// Level 9's is only enough to choose between moves that are about as good.
const STRONGEST_MISJUDGEMENT: u16 = 30;
/// Keeps the salts of misjudging searches apart from each other kind of key feature.
const MISJUDGED: u32 = 1 << 31;

impl<'a> Workspace<'a> {
    /// Empties the buffers, and sets up the board.
    pub(super) fn reset(&mut self, position: &Position, limits: Limits, salt: u32) {
        *self.root = Root::UNSET;
        self.root.limits = limits;
        self.root.stones = position.stone_count() as u16;
        *self.solving = Solving::UNSET;
        self.walk.board.reset(position, salt);
        self.walk.stack.clear();
        self.walk.arena.clear();
        *self.walk.nodes = 0;
    }

    /// Puts a move on hand before any search.
    pub(super) fn guess(&mut self, weights: &Weights, attention: Attention) {
        let board = &mut *self.walk.board;
        let weights = weights.ordering_sets(board.position().rule())[board.to_move() as usize];
        self.root.first_guess = first_guess::choose(board, weights, attention);
    }

    pub(super) fn start_search(mut self, weights: &Weights, position: &Position, limits: Limits) {
        let (limits, misjudgement) = under_level(limits, position);
        let salt = scramble(limits.seed) ^ u32::from(misjudgement) | MISJUDGED;
        self.reset(position, limits, if misjudgement == 0 { 0 } else { salt });

        let mut random = Random::new(limits.seed ^ self.walk.board.key().bits());
        let careless_percent = limits.handicap().map_or(0, |it| it.careless_percent);
        let careless = random.below(100) < careless_percent;
        self.guess(weights, if careless { Attention::Careless } else { Attention::Careful });
        let (board, root) = (&mut *self.walk.board, &mut *self.root);
        if position.stone_count() == 0 {
            root.first_guess = first_stone(position, limits.handicap().map(|_| &mut random));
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
        root.is_running = !(has_five || careless || opens);
    }

    /// Takes out the network and its weights, if this search is to use them.
    #[inline(always)]
    pub(super) fn take_network(
        &mut self,
        weights: &Weights<'a>,
    ) -> Option<(&'a mut NetworkSearch, &'a [u8])> {
        // With no call before these, a profile that has no network is rid of its code before linking.
        let file = weights.network?;
        let (search, limits) = (self.network.take()?, &self.root.limits);
        wants_network(limits).then_some((search, file))
    }

    /// Each width of the shape evaluation has a search of its own, so firmware links only one.
    #[inline(always)]
    pub(super) fn step_by_shapes(
        self,
        weights: &Weights<'a>,
        entries: Entries<'a>,
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        match weights.lanes {
            SLIM => self.step_slim(weights, entries, nodes, elapsed_ms),
            NARROW => self.step_narrow(weights, entries, nodes, elapsed_ms),
            _ => self.step_wide(weights, entries, nodes, elapsed_ms),
        }
    }

    // These five have no type parameters. So they are compiled with this crate's optimisation,
    // whatever the caller's is, and a program links only those that it calls.

    fn step_slim(
        self,
        weights: &Weights<'a>,
        entries: Entries<'a>,
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        self.search(weights, entries, &mut Unobserved, OfWidth::<SLIM>).step(nodes, elapsed_ms)
    }

    fn step_narrow(
        self,
        weights: &Weights<'a>,
        entries: Entries<'a>,
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        self.search(weights, entries, &mut Unobserved, OfWidth::<NARROW>).step(nodes, elapsed_ms)
    }

    fn step_wide(
        self,
        weights: &Weights<'a>,
        entries: Entries<'a>,
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        self.search(weights, entries, &mut Unobserved, OfWidth::<WIDE>).step(nodes, elapsed_ms)
    }

    pub(super) fn step_by_network(
        self,
        weights: &Weights<'a>,
        (NetworkSearch { network, solver_turns }, file): (&'a mut NetworkSearch, &'a [u8]),
        tuning: &'a Tuning,
        entries: Entries<'a>,
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        let observer = &mut Unobserved;
        let search = self.search(weights, entries, observer, |shapes| {
            NetworkEvaluator::new(shapes, (network, file), tuning)
        });
        solver_turns.step(search, nodes, elapsed_ms)
    }

    pub(super) fn step_observed(
        mut self,
        weights: &Weights<'a>,
        entries: Entries<'a>,
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        let Some((NetworkSearch { network, solver_turns }, file)) = self.take_network(weights)
        else {
            return self
                .search(weights, entries, observer, |shapes| shapes)
                .step(nodes, elapsed_ms);
        };
        let search = self.search(weights, entries, observer, |shapes| {
            NetworkEvaluator::new(shapes, (network, file), &Tuning::FOR_NETWORK)
        });
        solver_turns.step(search, nodes, elapsed_ms)
    }

    /// The search on these buffers, by an evaluator that is built on the shape evaluation.
    #[inline(always)]
    pub(super) fn search<'s, E: Evaluator, O: Listener + ?Sized>(
        self,
        weights: &Weights<'a>,
        entries: Entries<'s>,
        observer: &'s mut O,
        evaluator: impl FnOnce(ShapeEvaluator<'a>) -> E,
    ) -> Search<'s, E, O>
    where
        'a: 's,
    {
        let Self { walk, root, lines, accumulators, .. } = self;
        let evaluator =
            evaluator(weights.shape_evaluator(walk.board.position().rule(), accumulators));
        let has_table = root.limits.ablation.keeps(Technique::Table);
        let entries = if has_table { entries } else { Entries::Own(&mut []) };
        let table = Table::new(entries, root.stones.into());
        Search { walk, root, lines, evaluator, table, observer }
    }
}

/// A level with a handicap plays without, since its strength is set by the shape evaluation.
#[inline(always)]
pub(super) fn wants_network(limits: &Limits) -> bool {
    limits.handicap().is_none() && limits.ablation.keeps(Technique::Network)
}

/// The limits with the level's node cap, and how far the level misjudges this position.
fn under_level(limits: Limits, position: &Position) -> (Limits, u16) {
    let is_opening = position.stone_count() < OPENING_STONES;
    let Some(handicap) = limits.handicap() else {
        let varies = limits.level.is_some() && is_opening && !limits.is_analysis();
        let limits = if limits.level.is_some() { limits.with_an_end() } else { limits };
        return (limits, if varies { STRONGEST_MISJUDGEMENT } else { 0 });
    };
    let least = if is_opening { OPENING_MISJUDGEMENT } else { 0 };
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
