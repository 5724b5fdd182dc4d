//! The engine from outside, held against a plain oracle on seeded positions.

/// Makes a test for each profile out of each generic function.
macro_rules! for_each_profile {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn micro() {
                super::$test::<stackstone_engine::Micro>();
            }

            #[test]
            fn tiny() {
                super::$test::<stackstone_engine::Tiny>();
            }

            #[test]
            fn small() {
                super::$test::<stackstone_engine::Small>();
            }

            #[test]
            fn desktop() {
                super::$test::<stackstone_engine::Desktop>();
            }
        }
    )*};
}

mod analysis;
mod openings;
mod oracle;
mod proofs;
mod rules;
mod search;
mod solver;
mod study;

use oracle::{checker, exhaustive, positions, random, reader};
