//! What a position is worth, and which of its moves look best, with no search.
//!
//! Every profile has the [`shapes`] evaluation and the move [`ordering`]. The desktop's adds the point
//! [`network`], which corrects both. All three take their [`weights`] from the trainer's files.

mod dot;
pub(crate) mod network;
pub(crate) mod ordering;
pub(crate) mod shapes;
pub(crate) mod weight_sets;
pub(crate) mod weights;
