//! What the view can run on to.

use stackstone_engine::{EventKind, Reason, Technique};

use super::{setup::Setup, techniques, watch::Watch};
use crate::language::{Language, Text, say, texts};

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

    /// The stop that the step on show is, if it is one.
    pub fn at(watch: &Watch) -> Option<Self> {
        match watch.reason {
            None => matches!(watch.happening()?, EventKind::CutOff(_)).then_some(Self::CutOff),
            Some(Reason::WinAtSight { .. }) => Some(Self::WinAtSight),
            Some(Reason::StackFull { .. }) => Some(Self::FullStack),
            Some(Reason::ArenaFull { .. }) => Some(Self::FullArena),
            Some(Reason::Proven) => Some(Self::Proof),
            Some(reason) => reason.technique().map(Self::Use),
        }
    }

    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::CutOff => language.say(texts::stop_cut_off),
            Self::Use(technique) => techniques::name(language, technique),
            Self::WinAtSight => language.say(texts::stop_win_at_sight),
            Self::FullStack => language.say(texts::stop_full_stack),
            Self::FullArena => language.say(texts::stop_full_arena),
            Self::Proof => language.say(texts::stop_proof),
        }
    }

    pub fn purpose(self, language: Language) -> &'static str {
        match self {
            Self::CutOff => language.say(texts::stop_cut_off_meaning),
            Self::Use(technique) => techniques::purpose(language, technique),
            Self::WinAtSight => language.say(texts::stop_win_at_sight_meaning),
            Self::FullStack => language.say(texts::stop_full_stack_meaning),
            Self::FullArena => language.say(texts::stop_full_arena_meaning),
            Self::Proof => language.say(texts::stop_proof_meaning),
        }
    }

    /// What to say when the search has run to its end in place of this stop.
    pub fn missed(self, language: Language, watch: &Watch, setup: &Setup) -> String {
        let name = self.name(language);
        if watch.passed.contains(&self) {
            return say!(language, stop_not_again, name);
        }
        let advice = language.say(self.advice(setup));
        say!(language, stop_never_came, name, advice)
    }

    fn advice(self, setup: &Setup) -> Text {
        match self {
            Self::CutOff if !setup.subject.has_bounds() => texts::stop_player_makes_none,
            Self::Use(technique) if !setup.uses(technique) => texts::stop_switched_off_under,
            Self::Use(Technique::Network) if setup.profile() != "desktop" => {
                texts::stop_only_profile_desktop
            }
            Self::Use(Technique::Aspiration) if setup.depth() < Some(5) => {
                texts::stop_needs_depth_5
            }
            Self::FullStack => texts::stop_full_stack_advice,
            Self::FullArena => texts::stop_full_arena_advice,
            Self::Proof => texts::stop_proof_advice,
            _ => texts::stop_try_greater_depth,
        }
    }
}
