//! Opening rules, which decide the first stones and who takes which colour.

pub(crate) mod swap2;
pub(crate) mod swap2_referee;
