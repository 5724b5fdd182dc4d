//! The transposition table that a searcher's threads share.

use std::{
    iter::successors,
    mem::take,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use bytemuck::allocation::try_zeroed_vec;
use stackstone_engine::TableEntry;

/// A table of up to this many entries is emptied in a few milliseconds.
const QUICKLY_EMPTIED: usize = 2 << 20;

#[derive(Default)]
pub(crate) struct Table {
    pub(crate) entries: Arc<Vec<AtomicU64>>,
    /// More than there are, where the system refused that much.
    asked_len: usize,
}

impl Table {
    pub(crate) fn asked_len(&self) -> usize {
        self.asked_len
    }

    pub(crate) fn used(&self) -> usize {
        self.entries.iter().filter(|entry| entry.load(Relaxed) != 0).count()
    }

    /// The entries as a single thread uses them; none while a helper has them too.
    pub(crate) fn unshared(&mut self) -> &mut [TableEntry] {
        const { assert!(size_of::<TableEntry>() == 8 && align_of::<TableEntry>() <= 8) };
        let Some(entries) = Arc::get_mut(&mut self.entries) else { return &mut [] };
        // SAFETY: the borrow is exclusive, and an entry is two `u32`s in C's layout, of any value.
        unsafe { std::slice::from_raw_parts_mut(entries.as_mut_ptr().cast(), entries.len()) }
    }

    /// Takes an empty table of `len` entries, or as near to that as the system allows.
    pub(crate) fn resize(&mut self, len: usize) {
        self.release();
        self.asked_len = len;
        let mut lens = successors(Some(len), |len| (*len > 1).then_some(len / 2));
        // The system supplies zeroed pages as they are first used. Writing them all would take longer
        // than a quick game's first move may.
        self.entries = Arc::new(lens.find_map(|len| try_zeroed_vec(len).ok()).unwrap_or_default());
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&self.entries);
    }

    /// A large table gets fresh pages, so that the time goes only on those that were used.
    pub(crate) fn clear(&mut self) {
        if self.entries.len() <= QUICKLY_EMPTIED {
            self.entries.iter().for_each(|entry| entry.store(0, Relaxed));
        } else {
            self.resize(self.asked_len);
        }
    }

    /// The old pages go back before any new one is used, or the two together could pass a limit.
    fn release(&mut self) {
        let Some(mut entries) = Arc::into_inner(take(&mut self.entries)) else { return };
        // Freed at its full size, glibc would take it as a hint to keep later ones resident.
        entries.clear();
        entries.shrink_to(1);
    }
}

/// With small pages nearly every look-up misses the processor's cache of addresses too. Only the
/// start of a large table gets them, since the first move would wait for each to be zeroed.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(entries: &[AtomicU64]) {
    const HUGE_PAGE: usize = 2 << 20;
    let entries = &entries[..entries.len().min(QUICKLY_EMPTIED)];
    let Some(aligned) = entries.get(entries.as_ptr().align_offset(HUGE_PAGE)..) else { return };
    let bytes = size_of_val(aligned) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range lies within the table, and this advice leaves its content as it is.
    unsafe { libc::madvise(aligned.as_ptr().cast_mut().cast(), bytes, libc::MADV_HUGEPAGE) };
}
