//! What the search and the solver walk the game tree with, in place of recursion and of a kept tree.
//!
//! [`walk::Walk`] keeps the board, the stack of [frames](frame) and the move arena in step. What is
//! learnt on the way goes into the [`transposition_table`] and the [`principal_variations`].

pub(crate) mod frame;
pub(crate) mod hidden;
pub(crate) mod principal_variations;
pub(crate) mod transposition_table;
pub(crate) mod value;
pub(crate) mod walk;
