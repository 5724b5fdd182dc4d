//! Plain recursive searches over the oracle's rules.

use std::collections::HashMap;

use stackstone_engine::{Attack, Colour, Point, Position, Threat};

use super::Board;

/// Whether one side can force a win. It remembers whole boards, so nothing can clash.
pub struct Exhaustive {
    attacker: Colour,
    /// What the attacker may play; `None` for anything.
    means: Option<Attack>,
    known: HashMap<(Board, u32), bool>,
}

impl Exhaustive {
    pub fn new(attacker: Colour, means: Option<Attack>) -> Self {
        Self { attacker, means, known: HashMap::new() }
    }

    /// The fewest plies in which the attacker wins, whoever is to move, if at most `most`.
    pub fn distance(&mut self, position: &Position, most: u32) -> Option<u32> {
        let board = &mut Board::of(position);
        let attacks = position.to_move() == self.attacker;
        (1..=most).find(|&n| {
            if attacks { self.attacks(board, n) } else { self.defends_in_vain(board, n) }
        })
    }

    /// Whether the attacker, to move, wins within so many plies.
    pub fn attacks(&mut self, board: &mut Board, plies: u32) -> bool {
        let (attacker, empties) = (self.attacker, board.likeliest(self.attacker));
        let plies = plies.min(2 * empties.len() as u32);
        if plies == 0 || !board.fives(attacker).is_empty() {
            return plies > 0;
        }
        if let Some(&known) = self.known.get(&(board.clone(), plies)) {
            return known;
        }
        // Most defences ignore the threat, and the short way shows that soonest.
        if plies > 3 && self.attacks(board, 3) {
            return true;
        }
        let must_block = !board.fives(attacker.opponent()).is_empty();
        // A stone that lifts a foul may make a three real.
        let may_lift = self.means == Some(Attack::Threats)
            && empties.iter().any(|&point| board.is_foul(point, attacker));
        let wins = empties.into_iter().any(|point| {
            let allowed = match self.means {
                Some(Attack::Fours) => {
                    matches!(board.threat(point, attacker), Some(Threat::Four | Threat::OpenFour))
                }
                Some(Attack::Threats) if !must_block && !may_lift => {
                    board.threat(point, attacker).is_some()
                }
                _ => !board.is_foul(point, attacker),
            };
            allowed
                && board.with(point, attacker, |it| {
                    self.is_forcing(it) && self.defends_in_vain(it, plies - 1)
                })
        });
        self.known.insert((board.clone(), plies), wins);
        wins
    }

    /// Whether the attacker, given another move, would carry out a threat of the kind allowed.
    fn is_forcing(&self, board: &mut Board) -> bool {
        if self.means == Some(Attack::AllThreats) {
            return Self::new(self.attacker, Some(Attack::Fours)).attacks(board, u32::MAX);
        }
        let empties = board.empties();
        let is_decisive = |point: Point| {
            matches!(board.threat(point, self.attacker), Some(Threat::Five | Threat::OpenFour))
        };
        self.means != Some(Attack::Threats) || empties.into_iter().any(is_decisive)
    }

    /// Whether the defender, to move, loses within so many plies whatever it plays.
    pub fn defends_in_vain(&mut self, board: &mut Board, plies: u32) -> bool {
        every_defence(board, self.attacker, plies, |board| self.attacks(board, plies - 1))
    }
}

/// Whether the board has room, and a pass and each legal move leave a five, or else `loses` holds.
pub fn every_defence(
    board: &mut Board,
    attacker: Colour,
    plies: u32,
    mut loses: impl FnMut(&mut Board) -> bool,
) -> bool {
    let (defender, empties) = (attacker.opponent(), board.likeliest(attacker));
    if plies < 2 || empties.is_empty() || !board.fives(defender).is_empty() {
        return false;
    }
    let fives = board.fives(attacker);
    let every_move_loses = empties.into_iter().all(|point| {
        let leaves_five =
            |it: &mut Board| fives.iter().any(|&five| five != point && it.wins(five, attacker));
        board.with(point, defender, leaves_five)
            || board.is_foul(point, defender)
            || board.with(point, defender, &mut loses)
    });
    every_move_loses && (!fives.is_empty() || loses(board))
}
