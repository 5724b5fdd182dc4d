//! The memory that a caller lends a player, to remember positions in.

/// Eight bytes of a transposition table. The table is a slice of these, which the caller owns.
///
/// ```
/// use stackstone_engine::TableEntry;
///
/// let table = [TableEntry::EMPTY; 4096 / size_of::<TableEntry>()];
/// ```
#[derive(Clone, Copy, Debug, Default)]
// Two words, each of which may hold anything: `stackstone-host` lends its atomic table as these.
#[repr(C)]
pub struct TableEntry {
    /// Bits of the key, above the age.
    pub(crate) check: u32,
    /// From the top: value, depth, bound and move.
    pub(crate) data: u32,
}

impl TableEntry {
    /// An entry that holds nothing. It is all zeros, so a static table costs no flash.
    pub const EMPTY: Self = Self { check: 0, data: 0 };

    /// Whether nothing has been stored in it.
    pub const fn is_empty(self) -> bool {
        self.check | self.data == 0
    }
}
