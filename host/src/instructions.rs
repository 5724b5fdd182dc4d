//! The choice of vector instructions, made once the processor is known.

use stackstone_engine::{
    Desktop, Engine,
    host::{self, Instructions},
};

/// An engine that runs its network on the best instructions at hand.
pub(crate) fn engine() -> Box<Engine<Desktop>> {
    let mut engine = Box::default();
    host::use_instructions(&mut engine, best());
    engine
}

fn best() -> Instructions {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: those are the features that it is compiled for.
        return unsafe { Instructions::avx2() };
    }
    Instructions::baseline()
}
