//! What the subcommands that search have in common.

use std::time::{Duration, Instant};

use stackstone_engine::{Attack, Limits, PlayerName, Point, Progress, TableEntry, Technique};

use crate::args::{Arg, Args, Result};

/// Nodes between looks at the clock: well under a millisecond.
const SLICE: u32 = 256;
const DEFAULT_TIME_MS: u32 = 5_000;

/// `--depth`, `--nodes`, `--time` and `--seed`.
#[derive(Default)]
pub struct LimitOptions {
    pub limits: Limits,
    pub bounded: bool,
    pub counts_nodes: bool,
}

impl LimitOptions {
    /// Takes `arg` if it is one of these, and says whether it was.
    pub fn take(&mut self, arg: &Arg, args: &mut Args) -> Result<bool> {
        let limits = self.limits;
        self.limits = match arg.flag() {
            // The player names its own limit.
            "--depth" => limits.depth(args.number(0, u32::MAX)?),
            "--nodes" => limits.nodes(args.number(0, u64::MAX)?),
            "--time" => limits.time_ms(args.number(0, u32::MAX)?),
            "--seed" => limits.seed(args.number(0, u32::MAX)?),
            _ => return Ok(false),
        };
        self.bounded |= arg.flag() != "--seed";
        self.counts_nodes |= arg.flag() == "--nodes";
        Ok(true)
    }

    /// The limits, for a search that would not end without one.
    pub fn or_default_time(&self) -> Limits {
        if self.bounded { self.limits } else { self.limits.time_ms(DEFAULT_TIME_MS) }
    }
}

/// `--vcf` or `--vct`.
#[derive(Default)]
pub struct AttackOption(pub Option<Attack>);

impl AttackOption {
    /// Takes `arg` if it is one of these, and says whether it was.
    pub fn take(&mut self, arg: &Arg) -> Result<bool> {
        let chosen = match arg.flag() {
            "--vcf" => Attack::Fours,
            "--vct" => Attack::AllThreats,
            _ => return Ok(false),
        };
        if self.0.replace(chosen).is_some_and(|earlier| earlier != chosen) {
            return Err("give --vcf or --vct, not both".into());
        }
        Ok(true)
    }
}

/// The help for [`StudyOptions`].
macro_rules! study_usage {
    () => {
        "  --without T   switch off modern's techniques, such as reductions,table
  --frames N    let modern's node stack hold only this many frames
  --arena N     let modern's move arena hold only this many moves
"
    };
}
pub(crate) use study_usage;

/// `--without`, `--frames` and `--arena`.
#[derive(Default)]
pub struct StudyOptions {
    without: Vec<Technique>,
    frames: Option<u16>,
    arena: Option<u16>,
    last_flag: Option<String>,
}

impl StudyOptions {
    /// Takes `arg` if it is one of these, and says whether it was.
    pub fn take(&mut self, arg: &Arg, args: &mut Args) -> Result<bool> {
        match arg.flag() {
            "--without" => self.without.extend(args.list::<Technique>()?),
            "--frames" => self.frames = Some(args.number(2, u16::MAX)?),
            "--arena" => self.arena = Some(args.number(0, u16::MAX)?),
            _ => return Ok(false),
        }
        self.last_flag = Some(arg.flag().into());
        Ok(true)
    }

    pub fn is_used(&self) -> bool {
        self.last_flag.is_some()
    }

    pub fn apply(self, limits: Limits, player: PlayerName) -> Result<Limits> {
        if let Some(flag) = self.last_flag.filter(|_| player != PlayerName::Modern) {
            return Err(format!("{flag} is for the player modern, not {player}").into());
        }
        let limits = self.without.into_iter().fold(limits, Limits::without);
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

/// An empty table whose pages are all in memory, so that a search is not timed fetching them.
pub fn table(entries: usize) -> Vec<TableEntry> {
    vec![std::hint::black_box(TableEntry::EMPTY); entries]
}
