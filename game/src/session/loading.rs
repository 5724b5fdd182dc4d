//! Waiting for the engine's weights, under a host that gets them after the game has started.
//!
//! No search runs on less than it would have had. It waits, says so, and stops the game's clock.

use stackstone_engine::{Limits, PlayerName};
use stackstone_host::Weights;

use super::Session;
use crate::{
    action::Screen,
    host::Delay,
    language::{Text, texts},
    model::{Job, Purpose},
};

/// A shorter wait passes unremarked.
const QUIET_MS: u64 = 300;

#[derive(Default)]
pub struct Loading {
    /// Those that have come, for as long as others have not.
    partial: Option<Weights>,
    delay: Option<Delay>,
    /// When the present wait began.
    since_ms: Option<u64>,
    /// Whether the last thing that the user asked for was the search view, which needs them all.
    pub wants_search: bool,
}

impl Loading {
    pub fn new(is_lent_weights: bool) -> Self {
        Self { partial: is_lent_weights.then(Weights::default), ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.partial.is_none()
    }

    pub fn allows(&self, job: &Job) -> bool {
        self.partial.is_none_or(|weights| match job.purpose {
            Purpose::Move(player, _) | Purpose::Opening(player, ..) => {
                player != PlayerName::Modern || weights.suffice_for(&job.limits)
            }
            Purpose::ForcedWin(_) | Purpose::Proof(_) => true,
            _ => weights.suffice_for(&Limits::new()),
        })
    }

    pub fn is_waiting(&self) -> bool {
        self.since_ms.is_some()
    }

    /// When the wait is to be spoken of, if that is yet to come.
    pub fn due_ms(&self, now_ms: u64) -> Option<u64> {
        self.since_ms.map(|since| since + QUIET_MS).filter(|&due| due > now_ms)
    }

    fn note(&self) -> Text {
        match self.delay {
            None => texts::loading_waiting,
            Some(Delay::Failed) => texts::loading_failed,
            Some(Delay::Outdated) => texts::loading_outdated,
        }
    }
}

impl Session {
    pub(super) fn take_weights(&mut self, weights: Weights) {
        self.brain.lend(weights);
        self.context.model.memory.engine().lend(weights);
        self.screens.search.lend(weights);
        self.withdraw_note();
        self.loading.partial = Some(weights).filter(|weights| !weights.are_whole());
        if self.loading.is_over() && self.loading.wants_search {
            self.act(Screen::Search.into());
        }
        self.loading.delay.take_if(|delay| *delay == Delay::Failed);
    }

    /// The host tells of each try that fails. Whoever is not waiting hears of the first alone.
    pub(super) fn take_delay(&mut self, delay: Delay) {
        if self.loading.delay.replace(delay) != Some(delay) {
            self.context.say(self.loading.note());
        }
    }

    /// Keeps a message up for as long as something waits.
    pub(super) fn follow_loading(&mut self) {
        let (loading, now_ms) = (&self.loading, self.context.now_ms);
        let is_waiting = !loading.is_over()
            && (loading.wants_search || self.wanted_job().is_some_and(|job| !loading.allows(&job)));
        if !is_waiting {
            if self.loading.since_ms.take().is_some() {
                self.withdraw_note();
            }
            return;
        }
        self.loading.since_ms.get_or_insert(now_ms);
        if self.loading.due_ms(now_ms).is_none() && self.context.toast.is_none() {
            self.context.say(self.loading.note());
            self.changed = true;
        }
    }

    fn withdraw_note(&mut self) {
        let note = self.context.language().say(self.loading.note());
        self.changed |= self.context.toast.take_if(|toast| toast.text == note).is_some();
    }
}
