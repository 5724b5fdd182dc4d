//! What `INFO` has said, and the limits that follow from it.

use super::word::Word;
use crate::{
    Level, Limits, Rule,
    player::{limits::ENDLESS_NODES, technique::Ablation},
};

/// A move's time until a limit is sent.
const DEFAULT_TURN_MS: u32 = 5_000;
/// `time_left` where the game has no clock.
const UNLIMITED_MS: u32 = i32::MAX as u32;
/// What is held back from a limit, for the last slice of nodes and for the move's way to the
/// manager: this much, and a part of the limit up to a cap.
const MARGIN_MS: u32 = 12;
const MARGIN_PART: u32 = 32;
const MAX_MARGIN_MS: u32 = 100;

/// A key of `INFO`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InfoKey {
    Other,
    HashSize,
    MaxDepth,
    MaxMemory,
    MaxNode,
    Pondering,
    Rule,
    ShowDetail,
    ThreadNum,
    TimeIncrement,
    TimeLeft,
    TimeoutMatch,
    TimeoutTurn,
}

impl InfoKey {
    /// In the order of the variants.
    const NAMES: &str = "hash_size max_depth max_memory max_node pondering rule show_detail \
        thread_num time_increment time_left timeout_match timeout_turn ";
    #[rustfmt::skip]
    const NAMED: [Self; 12] = [
        Self::HashSize, Self::MaxDepth, Self::MaxMemory, Self::MaxNode, Self::Pondering, Self::Rule,
        Self::ShowDetail, Self::ThreadNum, Self::TimeIncrement, Self::TimeLeft, Self::TimeoutMatch,
        Self::TimeoutTurn,
    ];

    pub(super) fn named(word: &Word) -> Self {
        word.place_in(Self::NAMES)
            .and_then(|at| Self::NAMED.get(at))
            .map_or(Self::Other, |&key| key)
    }

    pub(super) fn name(self) -> Word {
        Word::nth(Self::NAMES, (self as u8).wrapping_sub(1))
    }

    pub(super) fn values(self) -> &'static str {
        match self {
            Self::Rule => "0, 1, 2, 4, 8 or 9",
            Self::TimeLeft => "a whole number",
            Self::MaxNode | Self::MaxDepth => "a whole number from -1",
            _ => "a whole number from 0",
        }
    }

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// Zero means "not limited" in each number that has no flag of its own.
#[derive(Debug)]
pub(super) struct Settings {
    turn_ms: u32,
    match_ms: u32,
    /// The game's clock. It is kept running here for managers that do not send `time_left`.
    left_ms: u32,
    increment_ms: u32,
    nodes: u32,
    pub(super) memory_kib: u32,
    pub(super) hash_kib: u32,
    pub(super) seed: u32,
    pub(super) is_seeded: bool,
    /// A bit for each key whose last value was bad, and has not been reported.
    bad_keys: u16,
    pub(super) depth: u8,
    pub(super) threads: u8,
    pondering: bool,
    pub(super) level: Option<Level>,
    pub(super) ablation: Ablation,
    pub(super) rule: Rule,
    pub(super) show_detail: u8,
    has_turn: bool,
    has_clock: bool,
    /// `time_left` has come since the last move, so that nothing else may set the clock.
    clock_is_fresh: bool,
}

impl Settings {
    pub(super) const fn new() -> Self {
        Self {
            turn_ms: 0,
            match_ms: 0,
            left_ms: 0,
            increment_ms: 0,
            nodes: 0,
            memory_kib: 0,
            hash_kib: 0,
            seed: 0,
            is_seeded: false,
            bad_keys: 0,
            depth: 0,
            threads: 0,
            pondering: false,
            level: None,
            rule: Rule::ALL[0],
            ablation: Ablation::NONE,
            show_detail: 0,
            has_turn: false,
            has_clock: false,
            clock_is_fresh: false,
        }
    }

    /// Takes a key's value; `None` stands for one that is no number.
    pub(super) fn set(&mut self, key: InfoKey, value: Option<i64>) {
        self.bad_keys &= !key.bit();
        if value.and_then(|value| self.try_set(key, value)).is_none() {
            self.bad_keys |= key.bit();
        }
    }

    fn try_set(&mut self, key: InfoKey, value: i64) -> Option<()> {
        let amount = saturated(value);
        let small = amount.min(u8::MAX.into()) as u8;
        match key {
            InfoKey::TimeLeft => {
                (self.left_ms, self.has_clock) = (amount, amount < UNLIMITED_MS);
                self.clock_is_fresh = true;
            }
            InfoKey::MaxNode if value >= -1 => self.nodes = amount,
            InfoKey::MaxDepth if value >= -1 => self.depth = small,
            _ if value < 0 => return None,
            InfoKey::TimeoutTurn => (self.turn_ms, self.has_turn) = (amount, true),
            InfoKey::TimeoutMatch if amount == self.match_ms && amount != 0 => {}
            InfoKey::TimeoutMatch => {
                self.match_ms = amount;
                self.wind_clock();
            }
            InfoKey::TimeIncrement => self.increment_ms = amount,
            // The least limit must not round down to "none".
            InfoKey::MaxMemory => self.memory_kib = saturated(value >> 10).max(amount.min(1)),
            InfoKey::HashSize => self.hash_kib = amount,
            InfoKey::Rule => self.rule = rule_numbered(amount)?,
            InfoKey::ShowDetail => self.show_detail = small,
            InfoKey::ThreadNum => self.threads = small,
            InfoKey::Pondering => self.pondering = amount != 0,
            InfoKey::MaxNode | InfoKey::MaxDepth | InfoKey::Other => {}
        }
        Some(())
    }

    /// The keys whose bad values have not been reported, and now count as reported.
    pub(super) fn take_bad_keys(&mut self) -> impl Iterator<Item = InfoKey> {
        let bad_keys = core::mem::take(&mut self.bad_keys);
        InfoKey::NAMED.iter().copied().filter(move |key| bad_keys & key.bit() != 0)
    }

    /// Sets the clock for a new game.
    pub(super) fn wind_clock(&mut self) {
        if !self.clock_is_fresh {
            self.left_ms = self.match_ms;
            self.has_clock = (1..UNLIMITED_MS).contains(&self.match_ms);
        }
    }

    pub(super) fn start_clock(&mut self) {
        self.clock_is_fresh = false;
    }

    pub(super) fn stop_clock(&mut self, elapsed_ms: u32) {
        if !self.clock_is_fresh {
            let left_ms = self.left_ms.saturating_sub(elapsed_ms);
            self.left_ms = left_ms.saturating_add(self.increment_ms);
        }
    }

    pub(super) fn counts_nodes(&self) -> bool {
        (1..ENDLESS_NODES).contains(&self.nodes)
    }

    /// A level, a count of nodes or a search with parts switched off is as strong as it is whatever
    /// the opponent's time.
    pub(super) fn ponders(&self) -> bool {
        self.pondering
            && self.limits().handicap().is_none()
            && !self.counts_nodes()
            && self.ablation == Ablation::NONE
    }

    pub(super) fn limits(&self) -> Limits {
        let mut limits = Limits { ablation: self.ablation, ..Limits::new().seed(self.seed) };
        if self.has_turn {
            limits = limits.time_ms(less_margin(self.turn_ms));
        } else if !self.has_clock && self.nodes == 0 && self.depth == 0 {
            limits = limits.time_ms(less_margin(DEFAULT_TURN_MS));
        }
        if self.has_clock {
            limits = limits.clock_ms(less_margin(self.left_ms), self.increment_ms);
        }
        if self.nodes != 0 {
            limits = limits.nodes(self.nodes.into());
        }
        if self.depth != 0 {
            limits = limits.depth(self.depth.into());
        }
        self.level.map_or(limits, |level| limits.level(level))
    }
}

fn saturated(value: i64) -> u32 {
    value.clamp(0, u32::MAX.into()) as u32
}

fn less_margin(ms: u32) -> u32 {
    ms - (MARGIN_MS + ms / MARGIN_PART).min(MAX_MARGIN_MS).min(ms - ms / 2)
}

fn rule_numbered(number: u32) -> Option<Rule> {
    match number {
        0 => Some(Rule::Freestyle),
        1 => Some(Rule::Standard),
        // The specification has 2 for a continuous game, but those that send it mean renju.
        2 | 4 => Some(Rule::Renju),
        8 => Some(Rule::CaroOverline),
        9 => Some(Rule::Caro),
        _ => None,
    }
}
