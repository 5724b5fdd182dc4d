//! A puzzle in defence: a win is threatened, and few moves stop it.

use std::fmt;

use stackstone_engine::{Attack, Error, Game, Point, Position, Threat};

use crate::{judge::Judge, puzzle::pos};

/// With more ways out, any sensible move would do.
const MOST_SAVES: usize = 2;
/// The plies of an open three's win. It has two plain blocks, so only one may save.
const OPEN_THREE: u32 = 3;
/// The plies of the longest threat that a puzzle may have.
const LONGEST_THREAT: u32 = 11;
/// A move that saves must stand up to this many times the nodes that refute each of the others.
const SAVE_PATIENCE: u64 = 15;

/// Which defences are wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Danger {
    Any,
    /// No open three or four gives it away, and only one move saves.
    Hidden,
}

pub struct Defence {
    /// The plies in which the opponent would win after a pass.
    pub threat: u32,
    pub saves: Vec<Point>,
    pub game: Game,
}

impl Defence {
    /// The puzzle that a game's position makes, if it makes one. `best` is the engine's move there.
    pub fn find(
        judge: &mut Judge,
        game: &Game,
        best: Point,
        danger: Danger,
    ) -> Result<Option<Self>, Error> {
        let position = game.position();
        if danger == Danger::Hidden && is_in_plain_danger(position) {
            return Ok(None);
        }
        let Some(threat) = threat(judge, position)? else { return Ok(None) };
        // A four only puts the question off.
        let is_quiet = |point| {
            let makes = position.threat(point, position.to_move());
            matches!(makes, None | Some(Threat::Three))
        };
        if !is_quiet(best)
            || judge.solve(position, Attack::AllThreats, u32::MAX)?.is_some()
            || is_refuted(judge, game, best)?
        {
            return Ok(None);
        }
        // The nearest points are the likeliest to save as well, which ends the work soonest.
        let mut others: Vec<_> =
            position.points().filter(|&it| it != best && is_quiet(it)).collect();
        others.sort_by_key(|it| {
            it.column().abs_diff(best.column()).max(it.row().abs_diff(best.row()))
        });
        let mut saves = vec![best];
        let most_saves =
            if threat == OPEN_THREE || danger == Danger::Hidden { 1 } else { MOST_SAVES };
        for point in others {
            if !is_refuted(judge, game, point)? {
                saves.push(point);
            }
            if saves.len() > most_saves {
                return Ok(None);
            }
        }
        let mut patient = Judge::patient(SAVE_PATIENCE);
        for &point in &saves {
            if is_refuted(&mut patient, game, point)? {
                return Ok(None);
            }
        }
        Ok(Some(Self { threat, saves, game: game.clone() }))
    }
}

/// Whether the opponent has an open three or a four.
pub fn is_in_plain_danger(position: &Position) -> bool {
    let mut threats =
        position.points().map(|at| position.threat(at, position.to_move().opponent()));
    threats.any(|threat| matches!(threat, Some(Threat::OpenFour | Threat::Five)))
}

/// The plies of the opponent's shortest win that is found after a pass, unless it is a bare four.
pub fn threat(judge: &mut Judge, position: &Position) -> Result<Option<u32>, Error> {
    let mut passed = position.clone();
    passed.set_to_move(position.to_move().opponent());
    Ok(judge.shortest(&passed, LONGEST_THREAT)?.filter(|&plies| plies > 1))
}

/// Whether a move is not allowed, or the solver finds a win against it.
pub fn is_refuted(judge: &mut Judge, game: &Game, point: Point) -> Result<bool, Error> {
    let mut after = game.clone();
    if after.play(point).is_err() {
        return Ok(true);
    }
    Ok(judge.solve(after.position(), Attack::AllThreats, u32::MAX)?.is_some())
}

impl fmt::Display for Defence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.game.position();
        let saves: String = self.saves.iter().map(Point::to_string).collect();
        let (rule, size) = (position.rule(), position.size());
        write!(f, "{saves} {rule} {size} {} {}", self.threat, pos(&self.game))
    }
}
