//! What the proof-number search knows of positions met before.
//!
//! It has to remember wins, so a record takes two entries of the table and holds the whole key.

use super::{
    Finding, Hidden, Solving,
    numbers::{BITS, Numbers, UNLIMITED},
    tuning::Breadth,
};
use crate::{Point, TableEntry, board::Key};

/// What is known of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Knowledge {
    Open(Numbers),
    Settled(Finding),
}

type Slot = [TableEntry; 2];
const BUCKET: usize = 2;
const AGE_BITS: u32 = 3;

/// A slot's contents. A win has a `proof` of 0, and its move and plies in `disproof`. A failure has
/// a `disproof` of 0, and in `proof` what was hidden, below one more than its search's breadth.
struct Packed {
    key: [u32; 2],
    proof: u32,
    disproof: u32,
    /// The plies that were left to the horizon.
    room: u8,
    /// The logarithm of the nodes that it took, above the age.
    worth: u8,
}

impl Packed {
    #[inline(always)]
    fn read([first, second]: Slot) -> Option<Self> {
        let ((place, low), (check, high)) = (first.as_raw()?, second.as_raw()?);
        let (room, worth) = ((low >> BITS) as u8, (high >> BITS) as u8);
        let (proof, disproof) = (low & UNLIMITED, high & UNLIMITED);
        (proof | disproof != 0).then_some(Self {
            key: [place, check],
            proof,
            disproof,
            room,
            worth,
        })
    }

    fn write(self) -> Slot {
        [
            TableEntry::raw(self.key[0], self.proof | u32::from(self.room) << BITS),
            TableEntry::raw(self.key[1], self.disproof | u32::from(self.worth) << BITS),
        ]
    }
}

/// The caller's entries, for the length of one step.
pub(super) struct Memory<'a> {
    buckets: &'a mut [[Slot; BUCKET]],
    horizon: u8,
    breadth: Breadth,
    age: u8,
}

impl<'a> Memory<'a> {
    /// The stones on the board at the root tell this search's records from those of earlier ones.
    pub(super) fn new(entries: &'a mut [TableEntry], root_stones: u16, state: &Solving) -> Self {
        let buckets = entries.as_chunks_mut().0.as_chunks_mut().0;
        let (horizon, breadth) = (state.horizon, state.proof_numbers.breadth);
        Self { buckets, horizon, breadth, age: (root_stones / 2) as u8 % (1 << AGE_BITS) }
    }

    pub(super) fn set_horizon(&mut self, horizon: u8) {
        self.horizon = horizon;
    }

    pub(super) fn set_breadth(&mut self, breadth: Breadth) {
        self.breadth = breadth;
    }

    fn place(&self, key: Key) -> usize {
        let count = u32::try_from(self.buckets.len()).unwrap_or(u32::MAX);
        ((u64::from(key.halves()[0]) * u64::from(count)) >> 32) as usize
    }

    /// Starts the load from memory early, so that several overlap.
    pub(super) fn warm(&self, key: Key) {
        if let Some(bucket) = self.buckets.get(self.place(key)) {
            core::hint::black_box(bucket[0][0]);
        }
    }

    /// What is known of a position that is met at this ply, as far as it holds within the horizon.
    pub(super) fn find(&self, key: Key, ply: u8) -> Option<Knowledge> {
        let bucket = self.buckets.get(self.place(key))?;
        let mut records = bucket.iter().filter_map(|&slot| Packed::read(slot));
        let Packed { proof, disproof, room, .. } = records.find(|it| it.key == key.halves())?;
        let left = self.horizon.checked_sub(ply)?;
        if proof == 0 {
            let (plies, by) = (disproof as u8, Point::from_bits((disproof >> 8) as u16));
            (plies <= left).then(|| Knowledge::Settled(Finding::Won { ply: ply + plies, by }))
        } else if disproof == 0 {
            let (hidden, breadth) = (Hidden::from_bits(proof), (proof >> Hidden::BITS) - 1);
            let too_narrow = hidden.has(Hidden::BY_NARROWING) && breadth < self.breadth as u32;
            // Under another horizon the search may have more plies, or more of the arena.
            (hidden == Hidden::NOTHING || room == left && !too_narrow)
                .then_some(Knowledge::Settled(Finding::Failed(hidden)))
        } else {
            (room == left).then_some(Knowledge::Open(Numbers { proof, disproof }))
        }
    }

    /// Keeps what `nodes` of search have shown, in place of the record that is cheapest to lose.
    pub(super) fn store(&mut self, key: Key, ply: u8, knowledge: Knowledge, nodes: u32) {
        let (place, age, key) = (self.place(key), self.age, key.halves());
        let Some(bucket) = self.buckets.get_mut(place) else { return };
        let (proof, disproof) = match knowledge {
            Knowledge::Open(Numbers { proof, disproof }) => (proof.max(1), disproof.max(1)),
            Knowledge::Settled(Finding::Won { ply: five, by }) => {
                (0, u32::from(by.bits()) << 8 | u32::from(five - ply))
            }
            Knowledge::Settled(Finding::Failed(hidden)) => {
                ((self.breadth as u32 + 1) << Hidden::BITS | hidden.bits(), 0)
            }
        };
        let mut work = (nodes | 1).ilog2() as u8;
        let rank = |slot: &&mut Slot| match Packed::read(**slot) {
            Some(old) if old.key == key => {
                work = work.max(old.worth >> AGE_BITS);
                0
            }
            None => 1,
            Some(old) if old.worth % (1 << AGE_BITS) != age => 2,
            Some(old) => 3 + (old.worth >> AGE_BITS),
        };
        if let Some(slot) = bucket.iter_mut().min_by_key(rank) {
            let (room, worth) = (self.horizon.saturating_sub(ply), work << AGE_BITS | age);
            *slot = Packed { key, proof, disproof, room, worth }.write();
        }
    }
}
