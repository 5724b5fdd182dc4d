//! The transposition table: what is known of positions met before.

use crate::{Point, TableEntry, board::Key, rules::selection::IS_MICROCONTROLLER};

impl TableEntry {
    /// An entry with a word and thirty bits of the solver's own. It holds no [`Record`].
    pub(crate) fn raw(check: u32, bits: u32) -> Self {
        Self { check, data: (bits << 2).rotate_left(BOUND_SHIFT) }
    }

    /// What [`raw`](Self::raw) was given; `None` for an entry that holds a [`Record`].
    pub(crate) fn as_raw(self) -> Option<(u32, u32)> {
        let data = self.data.rotate_right(BOUND_SHIFT);
        (data & 3 == 0).then_some((self.check, data >> 2))
    }
}

/// What a stored value says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) best_move: Point,
    /// Thirteen bits, with the sign.
    pub(crate) value: i16,
    /// Up to [`Record::MAX_DEPTH`].
    pub(crate) depth: u8,
    pub(crate) bound: Bound,
}

const MOVE_BITS: u32 = 10;
const BOUND_SHIFT: u32 = MOVE_BITS;
const DEPTH_SHIFT: u32 = BOUND_SHIFT + 2;
const VALUE_SHIFT: u32 = DEPTH_SHIFT + 7;
const AGE_MASK: u32 = 7;
/// When a place must be given up, each move of age counts as this much less depth.
const AGE_PENALTY: i32 = 12;
const BUCKET: usize = 2;

impl Record {
    pub(crate) const MAX_DEPTH: u8 = 127;

    fn pack(self) -> u32 {
        (i32::from(self.value) << VALUE_SHIFT) as u32
            | u32::from(self.depth) << DEPTH_SHIFT
            | (self.bound as u32) << BOUND_SHIFT
            | u32::from(self.best_move.bits())
    }

    fn unpack(data: u32) -> Option<Self> {
        let bound = match data >> BOUND_SHIFT & 3 {
            0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            _ => Bound::Exact,
        };
        Some(Self {
            best_move: Point::from_bits((data & ((1 << MOVE_BITS) - 1)) as u16),
            value: (data as i32 >> VALUE_SHIFT) as i16,
            depth: (data >> DEPTH_SHIFT) as u8 & Self::MAX_DEPTH,
            bound,
        })
    }
}

/// The caller's entries.
pub(crate) enum Entries<'a> {
    Own(&'a mut [TableEntry]),
    /// Each is one word, so that no thread sees half of another's write. With them comes the
    /// host's way to prefetch one, which safe code has none of.
    #[cfg(all(feature = "host", target_has_atomic = "64"))]
    Shared(&'a [core::sync::atomic::AtomicU64], fn(&core::sync::atomic::AtomicU64)),
}

impl<'a> From<&'a mut [TableEntry]> for Entries<'a> {
    fn from(entries: &'a mut [TableEntry]) -> Self {
        Self::Own(entries)
    }
}

impl Entries<'_> {
    #[inline(always)]
    fn buckets(&self) -> usize {
        match self {
            Self::Own(entries) => entries.len() / BUCKET,
            #[cfg(all(feature = "host", target_has_atomic = "64"))]
            Self::Shared(entries, _) => entries.len() / BUCKET,
        }
    }

    #[inline(always)]
    fn bucket(&self, place: usize) -> Option<[TableEntry; BUCKET]> {
        match self {
            Self::Own(entries) => entries.as_chunks().0.get(place).copied(),
            #[cfg(all(feature = "host", target_has_atomic = "64"))]
            Self::Shared(entries, _) => entries.as_chunks().0.get(place).map(|[first, second]| {
                [first, second].map(|entry| {
                    let word = entry.load(core::sync::atomic::Ordering::Relaxed);
                    TableEntry { check: word as u32, data: (word >> 32) as u32 }
                })
            }),
        }
    }

    #[inline(always)]
    fn put(&mut self, index: usize, entry: TableEntry) {
        match self {
            Self::Own(entries) => entries[index] = entry,
            #[cfg(all(feature = "host", target_has_atomic = "64"))]
            Self::Shared(entries, _) => {
                let word = u64::from(entry.data) << 32 | u64::from(entry.check);
                entries[index].store(word, core::sync::atomic::Ordering::Relaxed);
            }
        }
    }
}

/// The transposition table, for the length of one step.
pub(crate) struct Table<'a> {
    entries: Entries<'a>,
    age: u32,
}

impl<'a> Table<'a> {
    /// The stones on the board at the root tell this search's entries from those of earlier moves.
    pub(crate) fn new(entries: impl Into<Entries<'a>>, root_stones: usize) -> Self {
        Self { entries: entries.into(), age: (root_stones / 2) as u32 & AGE_MASK }
    }

    #[inline]
    fn place(&self, key: Key) -> usize {
        let count = u32::try_from(self.entries.buckets()).unwrap_or(u32::MAX);
        // Small processors have small tables, and no 64-bit multiply.
        if count <= 1 << 16 {
            (((key.place >> 16) * count) >> 16) as usize
        } else {
            ((u64::from(key.place) * u64::from(count)) >> 32) as usize
        }
    }

    /// Starts the load from memory early, so that it overlaps with making the move.
    #[inline]
    pub(crate) fn prefetch(&self, key: Key) {
        // A microcontroller has no cache to fill.
        if IS_MICROCONTROLLER {
            return;
        }
        #[cfg(all(feature = "host", target_has_atomic = "64"))]
        if let Entries::Shared(entries, prefetch) = self.entries {
            return entries.get(self.place(key) * BUCKET).map_or((), prefetch);
        }
        if let Some(bucket) = self.entries.bucket(self.place(key)) {
            core::hint::black_box(bucket[0].check);
        }
    }

    #[inline]
    pub(crate) fn find(&self, key: Key) -> Option<Record> {
        let bucket = self.entries.bucket(self.place(key))?;
        Record::unpack(bucket.iter().find(|entry| holds(entry, key))?.data)
    }

    pub(crate) fn store(&mut self, key: Key, mut record: Record) {
        let (place, age) = (self.place(key), self.age);
        let Some(bucket) = self.entries.bucket(place) else { return };
        let worth = |entry: &TableEntry| {
            let moves_ago = age.wrapping_sub(entry.check) & AGE_MASK;
            let depth = Record::unpack(entry.data).map_or(i32::MIN / 2, |old| old.depth.into());
            if holds(entry, key) { i32::MIN } else { depth - AGE_PENALTY * moves_ago as i32 }
        };
        let slot = usize::from(worth(&bucket[0]) > worth(&bucket[1]));
        let entry = &bucket[slot];
        if record.best_move == Point::NONE && holds(entry, key) {
            record.best_move = Record::unpack(entry.data).map_or(Point::NONE, |old| old.best_move);
        }
        let entry = TableEntry { check: key.check & !AGE_MASK | age, data: record.pack() };
        self.entries.put(place * BUCKET + slot, entry);
    }
}

fn holds(entry: &TableEntry, key: Key) -> bool {
    (entry.check ^ key.check) & !AGE_MASK == 0
}
