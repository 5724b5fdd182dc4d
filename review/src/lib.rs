//! Finds the mistakes in a game. The window and `stackstone-cli review` both use it.
//!
//! A [`Review`] reads what a tree knows of one of its lines, and says which [`Inquiry`] is open. An
//! inquiry runs a few nodes at a time, and its [`Finding`] is written into the tree. Only nodes are
//! counted, so the same game gives the same review on any machine, however the work is cut up.
//!
//! ```
//! use stackstone_host::Searcher;
//! use stackstone_records::{NodeId, Reader};
//! use stackstone_review::{Fault, Review};
//!
//! // White's third move leaves an open three.
//! let mut tree = Reader::new().read_trees(b"h8h9i8i9j8a1")?.games.remove(0);
//! let (line, mut searcher) = (tree.path(tree.end()), Searcher::new());
//! let review = loop {
//!     let review = Review::read(&tree, &line, 2_000);
//!     let Some(inquiry) = review.inquiries(&tree).next() else { break review };
//!     inquiry.finish(&mut searcher).write(&mut tree);
//! };
//! assert!(matches!(review.mistake(6).unwrap().fault, Fault::AllowedWin { plies: 3, .. }));
//! # Ok::<(), stackstone_records::Error>(())
//! ```

#![forbid(unsafe_code)]

mod inquiry;
mod method;
mod mistake;
mod notes;
mod play_out;
mod review;
mod scope;
mod worth;

pub use inquiry::{Inquiry, TABLE_BYTES};
pub use mistake::{Fault, Mistake};
pub use notes::{Finding, Run, erase};
pub use play_out::{play_out, reaches_five};
pub use review::{Review, USUAL_NODES};
pub use worth::{Rating, Worth, percent};
