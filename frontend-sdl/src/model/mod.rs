//! What the game knows and remembers, apart from any screen.

mod as_text;
mod brain;
mod clock;
mod contest;
mod decision;
mod settings;
mod store;
mod timeline;

pub use brain::{Answer, Brain, Job, Purpose, Thought, Variation};
pub use clock::TimeControl;
pub use contest::{Contest, Seat, Setup, Stage};
pub use settings::Settings;
pub use store::{Store, Trouble, write_atomically};
pub use timeline::Timeline;
