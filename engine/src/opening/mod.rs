//! Opening rules, which decide the first stones and who takes which colour.
//!
//! An [`Opening`] referees one [`OpeningRule`], and an [`Opener`] takes the computer's turns in it.

mod appraisal;
pub(crate) mod named;
pub(crate) mod opener;
mod plans;
pub(crate) mod referee;
pub(crate) mod rule;

pub use named::NamedOpening;
pub use opener::Opener;
pub use referee::{Opening, OpeningAction, OpeningStage};
pub use rule::{OpeningError, OpeningRule, Zone};
