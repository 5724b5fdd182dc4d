//! What the tests in `tests/` share.

mod workspace;

pub use workspace::{binary, root, scratch};
