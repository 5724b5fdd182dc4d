//! Opening rules, which decide the first stones and who takes which colour.

mod appraisal;
pub(crate) mod named;
pub(crate) mod opener;
mod plans;
pub(crate) mod referee;
pub(crate) mod rule;
pub(crate) mod swap2;
