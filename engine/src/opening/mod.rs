//! Opening rules, which decide the first stones and who takes which colour.

mod appraisal;
pub(crate) mod named;
pub(crate) mod opener;
mod plans;
pub(crate) mod referee;
pub(crate) mod rule;
pub(crate) mod swap2;

pub use named::NamedOpening;
pub use opener::Opener;
pub use referee::{Opening, OpeningAction, OpeningError, OpeningStage};
pub use rule::{OpeningRule, Zone};
pub use swap2::{Swap2, Swap2Choice};
