//! Replays a proof against every legal defence and a pass. It knows only the oracle's rules, and searches for
//! nothing.

use std::collections::{HashMap, HashSet};

use stackstone_engine::{Colour, Point, Position, Rule};

use super::Board;

/// The attacker's move, and which turn of the proof follows each reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub point: Point,
    pub replies: HashMap<Point, usize>,
    pub otherwise: Option<usize>,
}

/// Says what is wrong, unless the proof, from its first turn, wins within so many plies.
pub fn check(position: &Position, proof: &[Turn], plies: u32) -> Result<(), String> {
    let (board, attacker) = (&mut Board::of(position), position.to_move());
    let fives = [board.fives(attacker), board.fives(attacker.opponent())].concat();
    let (rule, size) = (position.rule(), position.size());
    Checker { proof, attacker, rule, size, checked: HashSet::new() }.attack(board, 0, &fives, plies)
}

struct Checker<'a> {
    proof: &'a [Turn],
    attacker: Colour,
    rule: Rule,
    size: u8,
    checked: HashSet<(usize, Board)>,
}

impl Checker<'_> {
    /// `fives` has at least each point where either side could win.
    fn attack(
        &mut self,
        board: &mut Board,
        turn: usize,
        fives: &[Point],
        plies: u32,
    ) -> Result<(), String> {
        let (point, attacker) = (self.proof[turn].point, self.attacker);
        if plies == 0 {
            Err(format!("{point} comes too late"))
        } else if board.stone(point).is_some() || board.is_foul(point, attacker) {
            Err(format!("{point} is illegal"))
        } else if board.wins(point, attacker) {
            Ok(())
        } else {
            let defend = |board: &mut Board| {
                let fives = self.fives_after(board, point, fives);
                self.defend(board, turn, &fives, plies - 1)
            };
            board.with(point, attacker, defend).map_err(|why| format!("{point} {why}"))
        }
    }

    fn defend(
        &mut self,
        board: &mut Board,
        turn: usize,
        fives: &[Point],
        plies: u32,
    ) -> Result<(), String> {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if let Some(five) = fives.iter().find(|&&point| board.wins(point, defender)) {
            return Err(format!("{five} wins for the defender"));
        }
        // Any other reply to a four leaves the five.
        let replies = match (fives.first(), self.rule) {
            (Some(&five), Rule::Caro | Rule::CaroOverline) => self.empties_in_line(board, five),
            (Some(&five), _) => vec![five],
            (None, _) => board.empties(),
        };
        if replies.is_empty() || plies < 2 {
            return Err("is the last move".into());
        }
        let Turn { replies: given, otherwise, .. } = &self.proof[turn];
        if !fives.iter().any(|&five| board.wins(five, attacker)) {
            let next = otherwise.ok_or("a pass has no answer")?;
            self.attack(board, next, fives, plies - 1).map_err(|why| format!("pass {why}"))?;
        }
        for reply in replies {
            let leaves_five = |board: &mut Board| {
                fives.iter().any(|&five| five != reply && board.wins(five, attacker))
            };
            if board.with(reply, defender, leaves_five) || board.is_foul(reply, defender) {
                continue;
            }
            let next = given.get(&reply).copied().or(*otherwise);
            let next = next.ok_or_else(|| format!("{reply} has no answer"))?;
            let attack = |board: &mut Board| {
                if !given.contains_key(&reply) || self.checked.insert((next, board.clone())) {
                    let fives = self.fives_after(board, reply, fives);
                    self.attack(board, next, &fives, plies - 1)?;
                }
                Ok(())
            };
            board.with(reply, defender, attack).map_err(|why: String| format!("{reply} {why}"))?;
        }
        Ok(())
    }

    /// Where either side could win, now that a stone has been put on `last`.
    fn fives_after(&self, board: &Board, last: Point, earlier: &[Point]) -> Vec<Point> {
        let mover = board.stone(last).unwrap();
        let mut fives = self.empties_in_line(board, last);
        fives.retain(|&point| board.wins(point, mover));
        let stands = |&&point: &&Point| {
            point != last && (board.wins(point, mover) || board.wins(point, mover.opponent()))
        };
        fives.extend(earlier.iter().filter(stands));
        fives
    }

    /// The empty points within five steps along a line, and the centre if it is empty.
    fn empties_in_line(&self, board: &Board, centre: Point) -> Vec<Point> {
        let inside = |from: u8, by| from.checked_add_signed(by).filter(|&at| at < self.size);
        let ways = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];
        let offsets = ways.into_iter().flat_map(|(x, y)| (1..=5).map(move |n| (n * x, n * y)));
        let near = offsets
            .filter_map(|(x, y)| Point::new(inside(centre.column(), x)?, inside(centre.row(), y)?));
        near.chain([centre]).filter(|&point| board.stone(point).is_none()).collect()
    }
}
