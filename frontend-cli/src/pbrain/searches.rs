//! The searches that only the desktop has: every defence, balanced moves, and the openings' turns.

use stackstone_engine::{
    Colour, Limits, Opener, Opening, OpeningAction, OpeningStage, Player, Point, Position, Progress,
};

use super::{
    brain::{Brain, SLICE, say},
    live::{self, OwnedLine},
    openings,
    yixin::{Further, Search},
};
use crate::program::Result;

impl Brain {
    pub fn search(&mut self, search: Search, command: &Further) -> Result {
        let board = self.session.position().ok_or("there is no board yet: send START first")?;
        let (limits, began_ms) = (self.session.limits(), self.now_ms());
        let moves = match search {
            Search::Defend => vec![self.value_every_move(&board, began_ms)?],
            Search::BalanceOne | Search::BalanceTwo => {
                let (two, value) = (search == Search::BalanceTwo, command.number(1).unwrap_or(0));
                let opener =
                    Opener::start_balancing(&mut self.searcher, &board, two, value, limits)?;
                stones(&self.finish_turn(opener, 1, began_ms)?)
            }
            Search::Swap2(_) | Search::Soosorv(_) => {
                let opening = openings::opening_for(search, command, &board)?;
                let is_new = opening.position().stone_count() == 0;
                let limits =
                    if is_new { self.session.limits_for_opening(began_ms) } else { limits };
                let actions = self.play_opening(opening, limits)?;
                // Yixin-Board sends the stones back before it asks for a move.
                self.session.record_answer(&[], self.ms_since(began_ms));
                return say(&openings::messages(search, &actions));
            }
        };
        self.session.record_answer(&moves, self.ms_since(began_ms));
        say(&format!("{}\n", live::pairs(&moves)))
    }

    /// Answers `SWAP2BOARD` in place of the session, which never adds two stones.
    pub fn play_swap2(&mut self, board: &Position, began_ms: u32) -> Result {
        let limits = self.session.limits_for_opening(began_ms);
        let actions = self.play_opening(openings::swap2_on(board)?, limits)?;
        let mut moves = stones(&actions);
        if actions == [OpeningAction::Take(Colour::White)] {
            // The search that chose White has found its move too.
            moves.extend(self.searcher.best_move());
        }
        self.session.record_answer(&moves, self.ms_since(began_ms));
        say(&if moves.is_empty() { "SWAP\n".into() } else { format!("{}\n", live::pairs(&moves)) })
    }

    /// All that the engine does before its opponent acts.
    fn play_opening(&mut self, mut opening: Opening, limits: Limits) -> Result<Vec<OpeningAction>> {
        // Offers come one at a time, and two stones follow the choice to add them.
        let turns = match opening.stage() {
            OpeningStage::Offers(count) => count,
            OpeningStage::Choice(Some(_)) => 2,
            _ => 1,
        };
        let mut actions = Vec::new();
        for _ in 0..turns {
            let began_ms = self.now_ms();
            let opener = Opener::start(&mut self.searcher, &opening, limits)?;
            for action in self.finish_turn(opener, turns.into(), began_ms)? {
                opening.act(action)?;
                actions.push(action);
            }
            if opening.stage() == OpeningStage::Over {
                break;
            }
        }
        Ok(actions)
    }

    /// The clock runs `turns` times as fast, so that so many turns share the time of one.
    fn finish_turn(
        &mut self,
        mut opener: Opener,
        turns: u32,
        began_ms: u32,
    ) -> Result<Vec<OpeningAction>> {
        while !self.is_stopped()? {
            let elapsed_ms = self.ms_since(began_ms).saturating_mul(turns);
            if opener.step(&mut self.searcher, &mut [], SLICE, elapsed_ms) == Progress::Done {
                break;
            }
        }
        Ok(opener.actions(&self.searcher).collect())
    }

    /// Values every move that does not lose, ever more deeply, and returns the best.
    fn value_every_move(&mut self, board: &Position, began_ms: u32) -> Result<Point> {
        let mut best = None;
        for depth in 1..=self.session.max_depth().unwrap_or(u32::MAX) {
            let Some(lines) = self.every_line(board, depth, began_ms)? else { break };
            say(&live::report(self.session.show_detail(), depth, &lines))?;
            best = lines.first().map(|(_, moves)| moves[0]);
            if lines.iter().all(|(score, _)| score.win_in().is_some()) {
                break;
            }
        }
        if best.is_none() {
            self.searcher.start(board, self.session.limits().depth(1))?;
            self.blocks.apply(&mut self.searcher, board);
        }
        Ok(best.or(self.searcher.best_move()).ok_or("there is no move")?)
    }

    /// As many lines at a time as the player holds, best first. `None` if a limit came first.
    fn every_line(
        &mut self,
        board: &Position,
        depth: u32,
        began_ms: u32,
    ) -> Result<Option<Vec<OwnedLine>>> {
        let mut lines: Vec<OwnedLine> = Vec::new();
        let is_lost = |(score, _): &OwnedLine| score.win_in().is_some_and(|plies| plies < 0);
        while !lines.last().is_some_and(is_lost) {
            // The player refuses a depth that is beyond it.
            if self
                .searcher
                .start(board, self.session.limits().depth(depth).lines(u32::MAX))
                .is_err()
            {
                return Ok(None);
            }
            self.blocks.apply(&mut self.searcher, board);
            if !lines.iter().all(|(_, moves)| self.searcher.exclude(moves[0])) {
                break;
            }
            loop {
                let elapsed_ms = self.ms_since(began_ms);
                if self.is_stopped()? {
                    return Ok(None);
                } else if self.searcher.step(&mut [], SLICE, elapsed_ms) == Progress::Done {
                    break;
                }
            }
            let found = live::lines_of(&self.searcher);
            let is_open = found.iter().any(|(score, _)| score.win_in().is_none());
            if found.is_empty() || is_open && self.searcher.depth() < depth {
                return Ok(None);
            }
            lines.extend(found);
        }
        lines.sort_by_key(|(score, _)| -score.value());
        Ok(Some(lines))
    }

    fn ms_since(&self, began_ms: u32) -> u32 {
        self.now_ms().wrapping_sub(began_ms)
    }
}

fn stones(actions: &[OpeningAction]) -> Vec<Point> {
    let point = |&action| if let OpeningAction::Play(point) = action { Some(point) } else { None };
    actions.iter().filter_map(point).collect()
}
