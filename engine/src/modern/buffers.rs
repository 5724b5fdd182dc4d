//! All of an engine's memory. This one type carries the capacities, and lends its parts unsized.

use heapless::{Vec, VecView};

use super::{
    best_lines::BestLines,
    board::Board,
    frame::{Candidate, Frame},
    network::Network,
    search::Root,
    solver::Solving,
    walk::Walk,
};
use crate::{Point, pattern::Pattern};

/// What the buffers are being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    None,
    Searching,
    Searched,
    Solving,
    Solved,
}

pub(crate) struct Status {
    pub(crate) task: Task,
    pub(crate) root: Root,
    pub(crate) solving: Solving,
    pub(crate) root_stones: u16,
}

pub(crate) struct Buffers<
    const SLOTS: usize,
    const FRAMES: usize,
    const MOVES: usize,
    const SUMS: usize,
    const LINE_POINTS: usize,
    Net,
> {
    status: Status,
    nodes: u64,
    node: Frame,
    board: Board<[Pattern; SLOTS]>,
    stack: Vec<Frame, FRAMES>,
    arena: Vec<Candidate, MOVES>,
    sums: [i16; SUMS],
    lines: BestLines<[Point; LINE_POINTS]>,
    network: Net,
}

/// A [`Network`], or `()` in a profile that has no room for one.
pub(crate) trait MaybeNetwork {
    const UNSET: Self;

    fn get(&mut self) -> Option<&mut Network>;
}

impl MaybeNetwork for () {
    const UNSET: Self = ();

    #[inline(always)]
    fn get(&mut self) -> Option<&mut Network> {
        None
    }
}

impl MaybeNetwork for Network {
    const UNSET: Self = Self::UNSET;

    #[inline(always)]
    fn get(&mut self) -> Option<&mut Network> {
        Some(self)
    }
}

pub(crate) struct Parts<'a> {
    pub(crate) status: &'a mut Status,
    pub(crate) walk: Walk<'a>,
    pub(crate) sums: &'a mut [i16],
    pub(crate) lines: &'a mut BestLines,
}

pub(crate) struct View<'a> {
    pub(crate) status: &'a Status,
    pub(crate) nodes: u64,
    pub(crate) node: &'a Frame,
    pub(crate) board: &'a Board,
    pub(crate) stack: &'a VecView<Frame>,
    pub(crate) arena: &'a VecView<Candidate>,
    pub(crate) lines: &'a BestLines,
}

pub(crate) trait Lend {
    /// All zeros, so that a static costs no flash.
    const UNSET: Self;

    fn parts_and_network(&mut self) -> (Parts<'_>, Option<&mut Network>);
    fn view(&self) -> View<'_>;

    fn parts(&mut self) -> Parts<'_> {
        self.parts_and_network().0
    }
}

impl<
    const SLOTS: usize,
    const FRAMES: usize,
    const MOVES: usize,
    const SUMS: usize,
    const LINE_POINTS: usize,
    Net: MaybeNetwork,
> Lend for Buffers<SLOTS, FRAMES, MOVES, SUMS, LINE_POINTS, Net>
{
    const UNSET: Self = Self {
        status: Status {
            task: Task::None,
            root: Root::UNSET,
            solving: Solving::UNSET,
            root_stones: 0,
        },
        nodes: 0,
        node: Frame::ZERO,
        board: Board::UNSET,
        stack: Vec::new(),
        arena: Vec::new(),
        sums: [0; SUMS],
        lines: BestLines::UNSET,
        network: Net::UNSET,
    };

    #[inline(always)]
    fn parts_and_network(&mut self) -> (Parts<'_>, Option<&mut Network>) {
        let Self { status, nodes, node, board, stack, arena, sums, lines, network } = self;
        let walk = Walk { board, node, stack, arena, nodes };
        (Parts { status, walk, sums, lines }, network.get())
    }

    fn view(&self) -> View<'_> {
        let Self { status, nodes, node, board, stack, arena, lines, .. } = self;
        View { status, nodes: *nodes, node, board, stack, arena, lines }
    }
}
