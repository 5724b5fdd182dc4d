//! The manager's side of the Gomocup protocol, for one program.

use std::{
    sync::mpsc::RecvTimeoutError,
    thread,
    time::{Duration, Instant},
};

use stackstone_engine::{Point, Rule};

use crate::{
    Result,
    options::{Board, Side, UNLIMITED_MS},
    process::Process,
    usage::Usage,
};

/// Why a program loses a game that the stones have not decided.
pub type Forfeit = String;

pub struct Brain<'a> {
    side: &'a Side,
    process: Process,
    last_answer: Instant,
    clock: Option<Duration>,
    cpu_at_start: Duration,
    usage: Usage,
}

impl<'a> Brain<'a> {
    pub fn launch(side: &'a Side, verbose: bool) -> Result<Self> {
        Ok(Self {
            side,
            process: Process::spawn(&side.command, verbose)?,
            last_answer: Instant::now(),
            clock: None,
            cpu_at_start: Duration::ZERO,
            usage: Usage::default(),
        })
    }

    /// Begins a game. A program that can't is no opponent at all, so that ends the match.
    pub fn start(&mut self, Board { rule, size, .. }: Board) -> Result {
        let side = self.side;
        let asked = self.ask(&format!("START {size}\n"));
        let is_ok = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        self.answer(asked + millis(side.patience_ms), is_ok)
            .map_err(|why| format!("{} did not take START {size}: {why}", side.name))?;

        let turn_ms = side.time_ms.or(side.clock_ms).unwrap_or(side.patience_ms);
        let mut info = vec![
            format!("rule {}", rule_number(rule)),
            format!("timeout_turn {turn_ms}"),
            format!("timeout_match {}", side.clock_ms.unwrap_or(0)),
        ];
        info.extend(
            (side.increment_ms > 0).then(|| format!("time_increment {}", side.increment_ms)),
        );
        info.extend(side.info.iter().cloned());
        self.ask(&info.iter().map(|line| format!("INFO {line}\n")).collect::<String>());
        self.clock = side.clock_ms.map(millis);
        (self.usage, self.cpu_at_start) = (Usage::default(), self.process.cpu_time());
        Ok(())
    }

    /// Asks for the move that follows `moves`. The point may be anywhere.
    pub fn choose(&mut self, moves: &[Point]) -> std::result::Result<(i64, i64), Forfeit> {
        let side = self.side;
        let left_ms = self.clock.map_or(UNLIMITED_MS.into(), |clock| clock.as_millis());
        let knows_board = self.usage.moves > 0 && !side.sends_boards;
        let asked = self.ask(&format!("INFO time_left {left_ms}\n{}", request(moves, knows_board)));
        let limit = side.time_ms.map(millis).into_iter().chain(self.clock).min();
        let wait = limit.unwrap_or(millis(side.patience_ms)) + millis(side.tolerance_ms);
        let point = self.answer(asked + wait, |line| {
            let (x, y) = line.split_once(',')?;
            Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
        })?;

        let used = self.last_answer.saturating_duration_since(asked);
        let used_us = u64::try_from(used.as_micros()).unwrap_or(u64::MAX);
        let late = limit.is_some_and(|limit| used > limit).into();
        let peak_kib = self.process.peak_kib();
        self.usage.add(&Usage {
            moves: 1,
            used_us,
            longest_us: used_us,
            late,
            cpu_us: 0,
            peak_kib,
        });
        self.clock = self.clock.map(|clock| clock.saturating_sub(used) + millis(side.increment_ms));
        Ok(point)
    }

    /// What it has used in this game.
    pub fn usage(&self) -> Usage {
        let cpu = self.process.cpu_time().saturating_sub(self.cpu_at_start);
        Usage { cpu_us: u64::try_from(cpu.as_micros()).unwrap_or(u64::MAX), ..self.usage }
    }

    /// Sends a request, and returns when.
    fn ask(&mut self, text: &str) -> Instant {
        thread::sleep(millis(self.side.delay_ms).saturating_sub(self.last_answer.elapsed()));
        self.process.drain();
        let asked = Instant::now();
        self.process.send(text);
        asked
    }

    /// Waits for a line that `parse` takes. Programs print all sorts, so others are passed over.
    fn answer<T>(
        &mut self,
        deadline: Instant,
        parse: impl Fn(&str) -> Option<T>,
    ) -> std::result::Result<T, Forfeit> {
        loop {
            let (line, at) = self.process.receive(deadline).map_err(|error| match error {
                RecvTimeoutError::Timeout => "out of time",
                RecvTimeoutError::Disconnected => "exited",
            })?;
            if let Some(answer) = parse(&line) {
                self.last_answer = at;
                return Ok(answer);
            }
            if line.starts_with("ERROR") {
                return Err(line);
            }
        }
    }
}

/// Stones go in the order of play, since some programs take their colours from that.
fn request(moves: &[Point], knows_board: bool) -> String {
    let pair = |point: &Point| format!("{},{}", point.column(), point.row());
    match moves.last() {
        None => "BEGIN\n".into(),
        Some(last) if knows_board => format!("TURN {}\n", pair(last)),
        Some(_) => {
            let owners = (1..=moves.len()).rev().map(|plies_ago| 1 + plies_ago % 2);
            let rows =
                moves.iter().zip(owners).map(|(at, owner)| format!("{},{owner}\n", pair(at)));
            format!("BOARD\n{}DONE\n", rows.collect::<String>())
        }
    }
}

fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroOverline => 8,
        Rule::Caro => 9,
    }
}

fn millis(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}
