//! A proof-number node's part of the arena: a header, and then the moves that are still open.
//!
//! The moves' numbers are kept here as well as in the table, so the search makes progress whatever
//! the table forgets.

use super::{
    Hidden,
    numbers::{BITS, Numbers, UNLIMITED},
    words::{self, Arena},
};
use crate::{Point, tree::frame::Candidate};

/// What a node keeps while the search is below it.
#[derive(Clone, Copy)]
pub(super) struct Header {
    /// The node is left once either of its numbers reaches its threshold.
    pub(super) thresholds: Numbers,
    /// The ply of the five, against the longest defence so far.
    pub(super) longest: u8,
    pub(super) hidden: Hidden,
    /// The low bits of the node count on entry.
    pub(super) entered_at: u32,
    /// The attacker's moves are listed a few at a time. This is the best that is not listed yet,
    /// or no point.
    pub(super) unlisted: Candidate,
    /// The score of the best move of all.
    pub(super) top_score: i16,
    /// A move that won in a like position.
    pub(super) killer: Point,
}

impl Header {
    pub(super) const WORDS: usize = 5;

    pub(super) fn new(thresholds: Numbers, entered_at: u32) -> Self {
        let unlisted = Candidate { point: Point::NONE, score: 0 };
        let (hidden, killer) = (Hidden::NOTHING, Point::NONE);
        Self { thresholds, longest: 0, hidden, entered_at, unlisted, top_score: 0, killer }
    }

    #[inline(always)]
    pub(super) fn read(words: &[Candidate]) -> Self {
        let [proof, disproof, entered_at] = [0, 1, 2].map(|index| words::unpack(words[index]));
        Self {
            thresholds: Numbers { proof: proof & UNLIMITED, disproof: disproof & UNLIMITED },
            longest: (proof >> BITS) as u8,
            hidden: Hidden::from_bits(disproof >> BITS),
            entered_at,
            unlisted: words[3],
            top_score: words[4].score,
            killer: words[4].point,
        }
    }

    #[inline(always)]
    pub(super) fn words(self) -> [Candidate; Self::WORDS] {
        [
            words::pack(self.thresholds.proof | u32::from(self.longest) << BITS),
            words::pack(self.thresholds.disproof | self.hidden.bits() << BITS),
            words::pack(self.entered_at),
            self.unlisted,
            Candidate { point: self.killer, score: self.top_score },
        ]
    }
}

/// A move whose finding is not known yet.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) point: Point,
    pub(super) numbers: Numbers,
    /// How reluctant its side is to play it: a factor on that side's number, in sixteenths,
    /// and never less than one.
    pub(super) reluctance: u32,
}

impl Child {
    pub(super) const WORDS: usize = 2;
    pub(super) const MOST_RELUCTANCE: u32 = u32::MAX >> BITS;

    #[inline(always)]
    pub(super) fn read(words: [Candidate; Self::WORDS]) -> Self {
        let [proof, disproof] = words.map(words::unpack);
        Self {
            point: Point::from_bits((proof >> BITS) as u16),
            numbers: Numbers { proof: proof & UNLIMITED, disproof: disproof & UNLIMITED },
            reluctance: disproof >> BITS,
        }
    }

    #[inline(always)]
    pub(super) fn words(self) -> [Candidate; Self::WORDS] {
        [
            words::pack(self.numbers.proof | u32::from(self.point.bits()) << BITS),
            words::pack(self.numbers.disproof | self.reluctance << BITS),
        ]
    }
}

/// The open moves of the top node, whose header is at `first`.
#[inline(always)]
pub(super) fn children(arena: &mut Arena, first: u16) -> &mut [[Candidate; Child::WORDS]] {
    arena[usize::from(first) + Header::WORDS..].as_chunks_mut().0
}
