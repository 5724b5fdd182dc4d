//! All of an engine's memory. This one type carries the capacities, and lends its parts unsized.

use heapless::{Vec, VecView};

use super::root_proof::RootProof;
use crate::{
    Point,
    board::Board,
    eval::network::Network,
    patterns::Pattern,
    search::Root,
    solver::Solving,
    tree::{
        frame::{Candidate, Frame},
        principal_variations::PrincipalVariations,
        walk::Walk,
    },
};

/// What the buffers are being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    None,
    Searching,
    Searched,
    Solving,
    Solved,
}

pub(crate) struct State {
    pub(crate) activity: Activity,
    pub(crate) root: Root,
    pub(crate) solving: Solving,
    pub(crate) root_stones: u16,
}

pub(crate) struct Buffers<
    const SLOTS: usize,
    const FRAMES: usize,
    const MOVES: usize,
    const ACCUMULATOR_LANES: usize,
    const LINE_POINTS: usize,
    Net,
> {
    state: State,
    nodes: u64,
    node: Frame,
    board: Board<[Pattern; SLOTS]>,
    stack: Vec<Frame, FRAMES>,
    arena: Vec<Candidate, MOVES>,
    accumulators: [i16; ACCUMULATOR_LANES],
    lines: PrincipalVariations<[Point; LINE_POINTS]>,
    network: Net,
}

/// A network, and what else only a profile that has one has room for.
pub(crate) struct Extras {
    pub(crate) network: Network,
    pub(crate) root_proof: RootProof,
}

/// [`Extras`], or `()` in a profile that has no room for a network.
pub(crate) trait MaybeNetwork {
    const UNSET: Self;

    #[inline(always)]
    fn get(&self) -> Option<&Extras> {
        None
    }

    #[inline(always)]
    fn get_mut(&mut self) -> Option<&mut Extras> {
        None
    }
}

impl MaybeNetwork for () {
    const UNSET: Self = ();
}

impl MaybeNetwork for Extras {
    const UNSET: Self = Self { network: Network::UNSET, root_proof: RootProof::UNSET };

    #[inline(always)]
    fn get(&self) -> Option<&Extras> {
        Some(self)
    }

    #[inline(always)]
    fn get_mut(&mut self) -> Option<&mut Extras> {
        Some(self)
    }
}

pub(crate) struct Parts<'a> {
    pub(crate) state: &'a mut State,
    pub(crate) walk: Walk<'a>,
    pub(crate) accumulators: &'a mut [i16],
    pub(crate) lines: &'a mut PrincipalVariations,
}

pub(crate) struct View<'a> {
    pub(crate) state: &'a State,
    pub(crate) nodes: u64,
    pub(crate) node: &'a Frame,
    pub(crate) board: &'a Board,
    pub(crate) stack: &'a VecView<Frame>,
    pub(crate) arena: &'a VecView<Candidate>,
    pub(crate) lines: &'a PrincipalVariations,
    pub(crate) extras: Option<&'a Extras>,
}

pub(crate) trait Lend {
    /// All zeros, so that a static costs no flash.
    const UNSET: Self;

    fn parts_and_network(&mut self) -> (Parts<'_>, Option<&mut Extras>);
    fn view(&self) -> View<'_>;

    fn parts(&mut self) -> Parts<'_> {
        self.parts_and_network().0
    }
}

impl<
    const SLOTS: usize,
    const FRAMES: usize,
    const MOVES: usize,
    const ACCUMULATOR_LANES: usize,
    const LINE_POINTS: usize,
    Net: MaybeNetwork,
> Lend for Buffers<SLOTS, FRAMES, MOVES, ACCUMULATOR_LANES, LINE_POINTS, Net>
{
    const UNSET: Self = Self {
        state: State {
            activity: Activity::None,
            root: Root::UNSET,
            solving: Solving::UNSET,
            root_stones: 0,
        },
        nodes: 0,
        node: Frame::ZERO,
        board: Board::UNSET,
        stack: Vec::new(),
        arena: Vec::new(),
        accumulators: [0; ACCUMULATOR_LANES],
        lines: PrincipalVariations::UNSET,
        network: Net::UNSET,
    };

    #[inline(always)]
    fn parts_and_network(&mut self) -> (Parts<'_>, Option<&mut Extras>) {
        let Self { state, nodes, node, board, stack, arena, accumulators, lines, network } = self;
        let walk = Walk { board, node, stack, arena, nodes };
        (Parts { state, walk, accumulators, lines }, network.get_mut())
    }

    fn view(&self) -> View<'_> {
        let Self { state, nodes, node, board, stack, arena, lines, network, .. } = self;
        View { state, nodes: *nodes, node, board, stack, arena, lines, extras: network.get() }
    }
}
