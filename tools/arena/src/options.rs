//! The command line.

use std::path::PathBuf;

use stackstone_engine::{Position, Rule};

use crate::{
    args::{Arg, Args, Result},
    statistics::Sprt,
};

pub const USAGE: &str = "\
Usage: arena match [OPTIONS] --engine COMMAND [SIDE OPTIONS] --engine COMMAND [SIDE OPTIONS]
       arena openings [--rule R] [--size N] [--seed S] [--count N]
       arena report [--sprt ELO0,ELO1] FILE
       arena worth [--games N] [--nodes N] [--rule R] [--size N] [--seed S] [--without T,T]...
       arena curve [--games N] [--nodes N] [--rule R] [--size N] [--seed S] [--out FILE.svg]

worth and curve play Stackstone against itself, with parts or memory taken away.

Options:
  --games N         an even number: each opening is played with both colours
                    [100, or twice the openings of a list]
  --rule R          freestyle, standard, renju, caro or caro-overline [freestyle]
  --size N          5 to 22 [15]
  --openings FILE   pos strings, one a line [the arena makes its own]
  --seed S          for the arena's own openings [0]
  --max-moves N     a game is drawn at this many stones [a full board]
  --parallel N      games at once [1]
  --sprt ELO0,ELO1  stop once a sequential test has chosen between these two gains
  --out FILE        where the games go [arena-TIME.tsv]
  --resume          go on with the match in that file
  --verbose         show every line sent and received

Side options hold for the --engine before them, or for both if they come first:
  --name NAME       what reports call it [its command]
  --time MS         time a move
  --clock MS        time a game
  --increment MS    added to the clock after each move
  --nodes N         nodes a move
  --depth D         plies a move
  --memory MIB      sent as INFO max_memory
  --info 'K V'      one more INFO line; may be repeated
  --tolerance MS    how late a move may be without losing [1000]
  --patience MS     how long to wait for START's OK, or for a move with no time limit [60000]
  --delay MS        the least pause between its answer and its next command [5]
  --boards          send the whole BOARD for every move, in place of TURN
  --reuse           keep its process from game to game";

pub const MAX_GAMES: usize = 10_000_000;
/// The protocol's word for no limit, and so the most that any limit can be.
pub const UNLIMITED_MS: u32 = i32::MAX as u32;

/// What openings are made for.
#[derive(Clone, Copy)]
pub struct Board {
    pub rule: Rule,
    pub size: u8,
    pub seed: u32,
}

impl Default for Board {
    fn default() -> Self {
        Self { rule: Rule::default(), size: 15, seed: 0 }
    }
}

impl Board {
    /// Takes an item that nothing else has a use for, or refuses it.
    pub fn take(&mut self, arg: &Arg, args: &mut Args) -> Result {
        match arg.flag() {
            "--rule" => self.rule = args.value()?,
            "--size" => self.size = args.number(Position::MIN_SIZE, Position::MAX_SIZE)?,
            "--seed" => self.seed = args.number(0, u32::MAX)?,
            _ => return Err(arg.unexpected()),
        }
        Ok(())
    }
}

/// One of the two programs, and how it is to be treated.
#[derive(Clone, Default)]
pub struct Side {
    pub command: String,
    pub name: String,
    pub time_ms: Option<u32>,
    pub clock_ms: Option<u32>,
    pub increment_ms: u32,
    /// Keys and values, apart from those of the rule and the time.
    pub info: Vec<String>,
    pub tolerance_ms: u32,
    pub patience_ms: u32,
    pub delay_ms: u32,
    pub sends_boards: bool,
    pub is_reused: bool,
    counts_work: bool,
}

impl Side {
    fn take(&mut self, arg: &Arg, args: &mut Args) -> Result<bool> {
        let ms = |args: &mut Args, least| args.number(least, UNLIMITED_MS);
        match arg.flag() {
            "--name" => self.name = one_line(args)?,
            "--time" => self.time_ms = Some(ms(args, 0)?),
            "--clock" => self.clock_ms = Some(ms(args, 1)?),
            "--increment" => self.increment_ms = ms(args, 0)?,
            "--nodes" => self.info.push(format!("max_node {}", args.number(1, i64::MAX)?)),
            "--depth" => self.info.push(format!("max_depth {}", args.number(1, u8::MAX)?)),
            "--memory" => {
                self.info.push(format!("max_memory {}", args.number(1u64, 1 << 30)? << 20))
            }
            "--info" => self.info.push(one_line(args)?),
            "--tolerance" => self.tolerance_ms = ms(args, 0)?,
            "--patience" => self.patience_ms = ms(args, 1)?,
            "--delay" => self.delay_ms = ms(args, 0)?,
            "--boards" => self.sends_boards = true,
            "--reuse" => self.is_reused = true,
            _ => return Ok(false),
        }
        self.counts_work |= matches!(arg.flag(), "--nodes" | "--depth");
        Ok(true)
    }

    /// All that bears on how it plays.
    pub fn description(&self) -> String {
        let increment = (self.increment_ms > 0).then_some(self.increment_ms);
        let times = [("a move", self.time_ms), ("a game", self.clock_ms), ("increment", increment)];
        let times = times.into_iter().filter_map(|(what, ms)| Some(format!("{} ms {what}", ms?)));
        let parts = [self.command.clone()].into_iter().chain(times).chain(self.info.clone());
        parts.collect::<Vec<_>>().join(", ")
    }
}

/// What `arena match` was asked for.
#[derive(Default)]
pub struct Match {
    pub sides: [Side; 2],
    pub board: Board,
    pub games: Option<usize>,
    pub openings: Option<PathBuf>,
    pub max_moves: Option<usize>,
    pub parallel: usize,
    pub sprt: Option<Sprt>,
    pub out: Option<PathBuf>,
    pub resume: bool,
    pub verbose: bool,
}

impl Match {
    pub fn parse(args: &mut Args) -> Result<Self> {
        let mut both =
            Side { tolerance_ms: 1_000, patience_ms: 60_000, delay_ms: 5, ..Side::default() };
        let (mut this, mut sides) = (Self { parallel: 1, ..Self::default() }, Vec::new());
        while let Some(arg) = args.next(USAGE)? {
            match arg.flag() {
                "--engine" => {
                    let command = one_line(args)?;
                    sides.push(Side { name: command.clone(), command, ..both.clone() });
                }
                "--games" => this.games = Some(args.number(2, MAX_GAMES)?),
                "--openings" => this.openings = Some(args.path()?),
                "--max-moves" => this.max_moves = Some(args.number(1, 1_000)?),
                "--parallel" => this.parallel = args.number(1, 1_024)?,
                "--sprt" => this.sprt = Some(args.value()?),
                "--out" => this.out = Some(args.path()?),
                "--resume" => this.resume = true,
                "--verbose" => this.verbose = true,
                _ if sides.last_mut().unwrap_or(&mut both).take(&arg, args)? => {}
                _ => this.board.take(&arg, args)?,
            }
        }
        this.sides = sides.try_into().map_err(|_| "give --engine twice, once for each side")?;
        this.check().map(|()| this)
    }

    fn check(&self) -> Result {
        if let Some(games) = self.games.filter(|games| games % 2 == 1) {
            return Err(format!("--games {games}: it must be even, to swap the colours").into());
        }
        if self.resume && self.out.is_none() {
            return Err("--resume needs --out, the file of the match to go on with".into());
        }
        for side in &self.sides {
            if side.time_ms.or(side.clock_ms).is_none() && !side.counts_work {
                return Err(
                    format!("{} needs --time, --clock, --nodes or --depth", side.name).into()
                );
            }
            if side.increment_ms > 0 && side.clock_ms.is_none() {
                return Err(format!("{} has --increment but no --clock", side.name).into());
            }
        }
        Ok(())
    }
}

/// A value that goes into a line of the protocol or of the games file.
fn one_line(args: &mut Args) -> Result<String> {
    Ok(args.value::<String>()?.replace(char::is_control, " ").trim().into())
}
