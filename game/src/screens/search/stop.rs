//! What the view can run on to.

use stackstone_engine::{EventKind, Reason, Technique};

use super::{reasons, watch::Watch};
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    CutOff,
    Use(Technique),
    WinAtSight,
    FullStack,
    FullArena,
    /// The solver's only one.
    Proof,
}

impl Stop {
    /// Those of `modern`.
    pub fn all() -> Vec<Self> {
        let uses = Technique::ALL.iter().copied().map(Self::Use);
        let others = [Self::WinAtSight, Self::FullStack, Self::FullArena];
        [Self::CutOff].into_iter().chain(uses).chain(others).collect()
    }

    pub fn is_reached(self, watch: &Watch) -> bool {
        match (self, watch.reason) {
            (Self::CutOff, _) => matches!(watch.happening(), Some(EventKind::CutOff(_))),
            (Self::Use(technique), Some(reason)) => reason.technique() == Some(technique),
            (Self::WinAtSight, Some(Reason::WinAtSight { .. }))
            | (Self::FullStack, Some(Reason::StackFull { .. }))
            | (Self::FullArena, Some(Reason::ArenaFull { .. }))
            | (Self::Proof, Some(Reason::Proven)) => true,
            _ => false,
        }
    }

    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::CutOff => language.pick("Cut-off", "剪枝"),
            Self::Use(technique) => reasons::technique(language, technique),
            Self::WinAtSight => language.pick("Win at sight", "一望即胜"),
            Self::FullStack => language.pick("Full stack", "节点栈已满"),
            Self::FullArena => language.pick("Full arena", "着法池已满"),
            Self::Proof => language.pick("Proof", "得证"),
        }
    }
}
