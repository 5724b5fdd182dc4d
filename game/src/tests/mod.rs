//! The whole game, driven by input, on a host whose disk is in memory.

mod access;
mod analysis;
mod backup;
mod beginner;
mod casual;
mod claims;
mod files;
mod layouts;
mod links;
mod loading;
mod memory;
mod notes;
mod openings;
mod page;
mod play;
mod played_game;
mod puzzles;
mod random_input;
mod reaching;
mod scenes;
mod slips;
mod storage;
mod study;
mod tester;
mod touch;
mod variations;
