//! What the game knows and remembers, apart from any screen.

pub mod as_text;
mod brain;
mod clock;
mod consultation;
mod contest;
pub mod decision;
mod document;
mod effort;
mod file_facts;
mod players;
mod progress;
mod proof;
mod rating;
pub mod recall;
mod record;
mod score;
mod settings;
mod setup;
mod state;
mod summary;
mod terms;

pub use brain::{Answer, Brain, Job, Purpose, Thought, Variation};
pub use clock::{Clock, TimeControl};
pub use consultation::{Consultation, ReferenceFile};
pub use contest::{Contest, Retry, Standing};
pub use document::{
    Branch, Change, Document, Entry, Landmarks, Moment, Numbered, Route, flaw, no_swap, note_win,
};
pub use effort::{Effort, Machine};
pub use file_facts::FileFacts;
pub use players::{Players, is_computers_name, level_in_name};
pub use progress::{Achievements, Challenge, Mastery, Progress, PuzzleEvent};
pub use proof::ProofMove;
pub use record::{Heading, Record};
pub use score::{Score, Scores, Scoring, Tally};
pub use settings::{Settings, ThemeChoice};
pub use setup::{Seat, Setup, next_size};
pub use stackstone_engine::Level;
pub use state::Model;
pub use summary::Summary;
pub use terms::{Filing, Fingerprint, Stamp, Terms};
