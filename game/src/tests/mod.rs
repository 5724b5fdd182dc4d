//! The whole game, driven by input, on a host whose disk is in memory.

mod files;
mod links;
mod notes;
mod page;
mod play;
mod random_input;
mod storage;
mod tester;
mod variations;
