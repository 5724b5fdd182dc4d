//! The searches that only Yixin-Board asks for: every defence, balanced moves, and openings.

use std::time::Instant;

use stackstone_engine::{
    Limits, Opener, OpeningAction, OpeningStage, Player, Point, Position, Progress, TableEntry,
};

use super::{
    Failure, Yixin,
    command::{Command, Verb},
    live::{self, OwnedLine},
    openings, say,
};
use crate::{SLICE, input::Input};

pub struct Searches<'a> {
    yixin: &'a mut Yixin,
    player: &'a mut dyn Player,
    table: &'a mut [TableEntry],
    input: &'a mut Input,
    began: Instant,
}

impl<'a> Searches<'a> {
    pub fn new(
        yixin: &'a mut Yixin,
        player: &'a mut dyn Player,
        table: &'a mut [TableEntry],
        input: &'a mut Input,
    ) -> Self {
        Self { yixin, player, table, input, began: Instant::now() }
    }

    pub fn run(
        mut self,
        command: &Command,
        board: Position,
        limits: Limits,
    ) -> Result<String, Failure> {
        let moves = match command.verb {
            Verb::SearchDefend => vec![self.value_every_move(&board, limits)?],
            Verb::BalanceOne | Verb::BalanceTwo => {
                let (two, value) =
                    (command.verb == Verb::BalanceTwo, command.number(1).unwrap_or(0));
                let opener = Opener::start_balancing(self.player, &board, two, value, limits)?;
                let point =
                    |action| if let OpeningAction::Play(at) = action { Some(at) } else { None };
                self.finish_turn(opener, 1)?.into_iter().filter_map(point).collect()
            }
            _ => return self.play_opening(command, &board, limits).map(|()| String::new()),
        };
        say(&format!("{}\n", live::pairs(&moves)))?;
        board_after(board, &moves)
    }

    fn play_opening(
        &mut self,
        command: &Command,
        board: &Position,
        limits: Limits,
    ) -> Result<(), Failure> {
        let (mut opening, mut actions) = (openings::opening_for(command, board)?, Vec::new());
        let limits = limits.seed(self.yixin.opening_seed);
        if opening.position().stone_count() == 0 {
            self.yixin.opening_seed = self.yixin.opening_seed.wrapping_add(1);
        }
        // Offers come one at a time, and two stones follow the choice to add them.
        let turns = match opening.stage() {
            OpeningStage::Offers(count) => count,
            OpeningStage::Choice(Some(_)) => 2,
            _ => 1,
        };
        for _ in 0..turns {
            self.began = Instant::now();
            let opener = Opener::start(self.player, &opening, limits)?;
            for action in self.finish_turn(opener, turns.into())? {
                opening.act(action)?;
                actions.push(action);
            }
            if opening.stage() == OpeningStage::Over {
                break;
            }
        }
        Ok(say(&openings::messages(command.verb, &actions))?)
    }

    /// The clock runs `turns` times as fast, so that so many turns share the time of one.
    fn finish_turn(
        &mut self,
        mut opener: Opener,
        turns: u32,
    ) -> Result<Vec<OpeningAction>, Failure> {
        while !self.is_stopped()? {
            let elapsed_ms = self.elapsed_ms().saturating_mul(turns);
            if opener.step(self.player, self.table, SLICE, elapsed_ms) == Progress::Done {
                break;
            }
        }
        Ok(opener.actions(self.player).collect())
    }

    /// Values every move that does not lose, ever more deeply, and returns the best.
    fn value_every_move(&mut self, board: &Position, limits: Limits) -> Result<Point, Failure> {
        let mut best = None;
        for depth in 1..=self.yixin.max_depth.unwrap_or(u32::MAX) {
            let Some(lines) = self.every_line(board, limits, depth)? else { break };
            say(&live::report(self.yixin.show_detail, depth, &lines))?;
            best = lines.first().map(|(_, moves)| moves[0]);
            if lines.iter().all(|(score, _)| score.win_in().is_some()) {
                break;
            }
        }
        if best.is_none() {
            self.player.start(board, limits.depth(1))?;
            self.yixin.blocks.apply(self.player, board);
        }
        Ok(best.or(self.player.best_move()).ok_or("there is no move")?)
    }

    /// As many lines at a time as the player holds, best first. `None` if a limit came first.
    fn every_line(
        &mut self,
        board: &Position,
        limits: Limits,
        depth: u32,
    ) -> Result<Option<Vec<OwnedLine>>, Failure> {
        let mut lines: Vec<OwnedLine> = Vec::new();
        let is_lost = |(score, _): &OwnedLine| score.win_in().is_some_and(|plies| plies < 0);
        while !lines.last().is_some_and(is_lost) {
            // The player refuses a depth that is beyond it.
            if self.player.start(board, limits.depth(depth).lines(u32::MAX)).is_err() {
                return Ok(None);
            }
            self.yixin.blocks.apply(self.player, board);
            if !lines.iter().all(|(_, moves)| self.player.exclude(moves[0])) {
                break;
            }
            loop {
                let elapsed_ms = self.elapsed_ms();
                if self.is_stopped()? {
                    return Ok(None);
                } else if self.player.step(self.table, SLICE, elapsed_ms) == Progress::Done {
                    break;
                }
            }
            let found = live::lines_of(self.player);
            let is_open = found.iter().any(|(score, _)| score.win_in().is_none());
            if found.is_empty() || is_open && self.player.depth() < depth {
                return Ok(None);
            }
            lines.extend(found);
        }
        lines.sort_by_key(|(score, _)| -score.value());
        Ok(Some(lines))
    }

    /// Also answers whatever need not wait.
    fn is_stopped(&mut self) -> Result<bool, Failure> {
        self.input.receive(false);
        while let Some(command) = self.input.take_immediate() {
            self.yixin.obey(&command)?;
        }
        Ok(self.input.holds_stop())
    }

    fn elapsed_ms(&self) -> u32 {
        u32::try_from(self.began.elapsed().as_millis()).unwrap_or(u32::MAX)
    }
}

/// The `YXBOARD` that sets up `board` with these moves added.
fn board_after(mut board: Position, moves: &[Point]) -> Result<String, Failure> {
    let earlier: Vec<_> = board.points().filter(|&point| board.stone(point).is_some()).collect();
    moves.iter().try_for_each(|&point| board.play(point))?;
    let stones = earlier.iter().chain(moves).map(|&point| {
        let side = if board.stone(point) == Some(board.to_move()) { 1 } else { 2 };
        format!("{},{side}\n", live::pair(point))
    });
    Ok(format!("YXBOARD\n{}DONE\n", stones.collect::<String>()))
}
