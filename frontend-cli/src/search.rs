//! What the subcommands that search have in common.

use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use stackstone_engine::{Attack, Limits, PlayerName, Point, Progress, Technique};

use crate::program::{Result, trimmed};

/// Nodes between looks at the clock: well under a millisecond.
const SLICE: u32 = 256;
/// The limit of a search that would not end without one.
pub const DEFAULT_TIME_MS: u32 = 5_000;

/// When a search stops.
#[derive(Args)]
pub struct LimitOptions {
    /// Stop at this depth in plies; the solver looks only for a win within it
    #[arg(long, value_name = "D")]
    depth: Option<u32>,
    /// Stop after this many nodes
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub nodes: Option<u64>,
    /// Stop after this many milliseconds
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
}

impl LimitOptions {
    /// The limits that were given, or else `default`.
    pub fn or(&self, default: Limits) -> Limits {
        if (self.depth, self.nodes, self.time) == (None, None, None) {
            return default;
        }
        let limits = self.depth.into_iter().fold(Limits::new(), Limits::depth);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        self.time.into_iter().fold(limits, Limits::time_ms)
    }
}

/// The threats that the solver attacks with.
#[derive(Args)]
#[group(multiple = false)]
pub struct AttackOption {
    /// Look for a win by continuous fours
    #[arg(long)]
    vcf: bool,
    /// Look for a win by fours, threes and moves that threaten a win by fours
    #[arg(long)]
    vct: bool,
}

impl AttackOption {
    pub fn chosen(&self) -> Option<Attack> {
        self.vcf.then_some(Attack::Fours).or(self.vct.then_some(Attack::AllThreats))
    }
}

/// How a search is varied, to study it.
#[derive(Args)]
pub struct StudyOptions {
    /// The random seed
    #[arg(long, value_name = "S", default_value_t)]
    seed: u32,
    /// Switch off techniques of modern, such as reductions,table
    #[arg(long, value_name = "T", value_delimiter = ',', value_parser = trimmed::<Technique>)]
    without: Vec<Technique>,
    /// Let the node stack of modern hold only this many frames
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(2..))]
    frames: Option<u16>,
    /// Let the move arena of modern hold only this many moves
    #[arg(long, value_name = "N")]
    arena: Option<u16>,
}

impl StudyOptions {
    /// One of the flags that were given, among those that only `modern` takes.
    pub fn flag_for_modern(&self) -> Option<&'static str> {
        let without = self.without.first().and(Some("--without"));
        without.or(self.frames.and(Some("--frames"))).or(self.arena.and(Some("--arena")))
    }

    pub fn apply(self, limits: Limits, player: PlayerName) -> Result<Limits> {
        if let Some(flag) = self.flag_for_modern().filter(|_| player != PlayerName::Modern) {
            return Err(format!("{flag} is for the player modern, not {player}").into());
        }
        let limits = self.without.into_iter().fold(limits.seed(self.seed), Limits::without);
        let limits = self.frames.into_iter().fold(limits, Limits::frames);
        Ok(self.arena.into_iter().fold(limits, Limits::arena))
    }
}

/// Calls `step` with a count of nodes and the milliseconds since `began` until it is done, and
/// returns the time since `began`.
pub fn finish(began: Instant, mut step: impl FnMut(u32, u32) -> Progress) -> Duration {
    let elapsed_ms = || u32::try_from(began.elapsed().as_millis()).unwrap_or(u32::MAX);
    while step(SLICE, elapsed_ms()) == Progress::Pending {}
    began.elapsed()
}

pub fn names(points: impl IntoIterator<Item = Point>) -> Vec<String> {
    points.into_iter().map(|point| point.to_string()).collect()
}

pub fn spaced(points: impl IntoIterator<Item = Point>) -> String {
    names(points).join(" ")
}

pub fn micros(time: Duration) -> u64 {
    u64::try_from(time.as_micros()).unwrap_or(u64::MAX)
}
