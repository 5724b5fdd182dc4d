//! The whole game, driven by input, on a host whose disk is in memory.

mod files;
mod keeping;
mod notes;
mod play;
mod random_input;
mod tester;
mod variations;
