//! What the tests in `tests/` share.

mod window;
mod workspace;

pub use window::{Desktop, Screen, Window};
pub use workspace::{binary, example, root, scratch};
