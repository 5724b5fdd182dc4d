//! The protocol and Swap2, driven as managers drive them, on a clock that the tests control.

mod bad_input;
mod commands;
mod fuzz;
mod limits;
mod manager;
mod swap2;
