//! The instructions that depend on the processor: vectors, and prefetching.

use std::sync::atomic::AtomicU64;

use stackstone_engine::{
    Desktop, Engine,
    host::{self, Instructions},
};

/// An engine that runs its network on the best instructions at hand.
pub(crate) fn engine() -> Box<Engine<Desktop>> {
    let mut engine = Box::default();
    host::use_instructions(&mut engine, best().1);
    engine
}

/// The name of the vector instructions that a [`Searcher`](crate::Searcher) has chosen at run time,
/// such as `AVX2`; `None` where it has only those of every processor of this kind.
pub fn vector_instructions() -> Option<&'static str> {
    best().0
}

fn best() -> (Option<&'static str>, Instructions) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: those are the features that it is compiled for.
        return (Some("AVX2"), unsafe { Instructions::avx2() });
    }
    (None, Instructions::baseline())
}

/// Starts to fetch a table entry, and does not wait for it as a load would.
pub(crate) fn prefetch(entry: &AtomicU64) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(entry.as_ptr().cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(entry.load(std::sync::atomic::Ordering::Relaxed));
}
