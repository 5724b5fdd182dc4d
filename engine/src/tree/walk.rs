//! The way down and up the tree: the board, the node stack and the move arena, kept in step.

use heapless::VecView;

use super::frame::{Candidate, Frame};
use crate::{Point, board::Board};

/// What a node wants next. `T` is what a node hands to its parent.
pub(crate) enum Step<T> {
    Descend(Frame),
    Return(T),
}

pub(crate) struct Walk<'a> {
    pub(crate) board: &'a mut Board,
    /// The top of the node stack.
    pub(crate) node: &'a mut Frame,
    /// The frames below it, from the root.
    pub(crate) stack: &'a mut VecView<Frame>,
    pub(crate) arena: &'a mut VecView<Candidate>,
    pub(crate) nodes: &'a mut u64,
}

impl Walk<'_> {
    #[inline(always)]
    pub(crate) fn reborrow(&mut self) -> Walk<'_> {
        let Self { board, node, stack, arena, nodes } = self;
        Walk { board, node, stack, arena, nodes }
    }

    /// Makes the child's move, and pushes its frame. The caller has seen that there is room.
    #[inline(always)]
    pub(crate) fn descend(&mut self, mut child: Frame) {
        child.ply = self.node.ply + 1;
        child.first = self.arena.len() as u16;
        child.next = child.first;
        child.undo = self.board.make(child.point);
        *self.nodes += 1;
        let pushed = self.stack.push(core::mem::replace(self.node, child));
        debug_assert!(pushed.is_ok());
    }

    /// Releases the top frame's moves, unmakes its move and pops it. `None` at the root.
    #[inline(always)]
    pub(crate) fn ascend(&mut self) -> Option<Frame> {
        self.arena.truncate(self.node.first.into());
        // Not `pop`, whose `Option` would have the frame copied in unaligned pieces, nor `replace`,
        // which calls `memmove`.
        let top = self.stack.last_mut()?;
        core::mem::swap(self.node, top);
        let child = *top;
        self.stack.truncate(self.stack.len() - 1);
        self.board.unmake(child.undo);
        Some(child)
    }

    #[inline(always)]
    pub(crate) fn is_root(&self) -> bool {
        self.stack.is_empty()
    }

    /// The frame so many levels below the top.
    #[inline(always)]
    pub(crate) fn ancestor(&self, levels: usize) -> Option<&Frame> {
        self.stack.get(self.stack.len().checked_sub(levels)?)
    }

    /// The top frame's moves, best first.
    #[inline(always)]
    pub(crate) fn list(&self) -> &[Candidate] {
        &self.arena[self.node.first.into()..]
    }

    #[inline(always)]
    pub(crate) fn next_listed(&mut self) -> Option<Point> {
        let candidate = self.arena.get(usize::from(self.node.next))?;
        self.node.next += 1;
        Some(candidate.point)
    }
}

/// Builds the top frame's list in the arena: the best few moves on offer, best first.
pub(crate) struct Shortlist<'a> {
    arena: &'a mut VecView<Candidate>,
    first: usize,
    end: usize,
    /// What a move must beat, once the list is full.
    bar: i16,
    whole: bool,
}

impl<'a> Shortlist<'a> {
    #[inline(always)]
    pub(crate) fn new(arena: &'a mut VecView<Candidate>, most: usize) -> Self {
        let first = arena.len();
        let end = first.saturating_add(most).min(arena.capacity());
        Self { arena, first, end, bar: if end == first { i16::MAX } else { i16::MIN }, whole: true }
    }

    #[inline(always)]
    pub(crate) fn offer(&mut self, point: Point, score: i16) {
        if score > self.bar {
            self.insert(Candidate { point, score });
        } else {
            self.whole = false;
        }
    }

    #[inline]
    fn insert(&mut self, candidate: Candidate) {
        if self.arena.len() == self.end || self.arena.push(candidate).is_err() {
            self.whole = false;
        }
        let full = self.arena.len() == self.end;
        let list = &mut self.arena[self.first..];
        // The last place is free, or holds the move that drops out.
        let Some((mut free, rest)) = list.split_last_mut() else { return };
        for worse in rest.iter_mut().rev().take_while(|it| it.score < candidate.score) {
            *free = *worse;
            free = worse;
        }
        *free = candidate;
        if full {
            self.bar = list[list.len() - 1].score;
        }
    }

    /// Whether every move on offer found a place.
    pub(crate) fn is_whole(&self) -> bool {
        self.whole
    }
}
