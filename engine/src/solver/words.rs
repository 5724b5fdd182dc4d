//! The move arena as plain words. The solver keeps its own records there, and so needs no memory
//! beyond the search's.

use heapless::VecView;

use crate::{Point, tree::frame::Candidate};

pub(super) type Arena = VecView<Candidate>;

#[inline(always)]
pub(super) fn pack(word: u32) -> Candidate {
    Candidate { point: Point::from_bits(word as u16), score: (word >> 16) as i16 }
}

#[inline(always)]
pub(super) fn unpack(candidate: Candidate) -> u32 {
    u32::from(candidate.point.bits()) | u32::from(candidate.score as u16) << 16
}

pub(super) fn free(arena: &Arena) -> usize {
    arena.capacity() - arena.len()
}
