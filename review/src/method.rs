//! How a position is rated and a move is judged.
//!
//! These read as if they ran the engine themselves. In fact they are run again after each answer, on
//! the answers so far, until they need no more. That lets an inquiry pause after any node.

use stackstone_engine::{Attack, Game, Limits, Opening, Point, Position};

use crate::{
    mistake::{COSTLY, LONG_LOSS},
    notes::Verdict,
    scope::Scope,
    worth::{Rating, Worth},
};

/// A suspect move and its rivals each get so many times a position's nodes.
const CLOSE_LOOK: u64 = 4;
/// A rival may take so many times as long to reach the same depth.
const CATCHING_UP: u64 = 3;
/// Advice that rests on two estimates is searched so many plies deeper, to see if it holds.
const SECOND_LOOK_PLIES: u32 = 2;
/// No advice can be much worse than a move with so low a chance, in thousandths.
const HOPELESS: u16 = 50;
/// The solver gets this share of a search's nodes.
const SOLVER_DIVISOR: u64 = 3;
/// Once so many rivals have been found to lose too, no more are tried.
const MOST_RIVALS: usize = 5;
/// Asking for a depth has even an obvious move searched. No search gets this far.
const ANY_DEPTH: u32 = 60;

/// One run of the engine.
pub(crate) enum Probe {
    /// With the first moves that are left out.
    Search(Position, Limits, Vec<Point>),
    Solve(Position, Attack, Limits),
    /// For the engine's own next stone in an opening.
    Open(Box<Opening>, Limits),
}

/// What came of a probe: its line, if it has one, and its depth.
pub(crate) type Reply = (Option<Rating>, u32);
/// The error is the probe that must be run first.
type Pending<T> = Result<T, Box<Probe>>;

/// A move to be judged.
#[derive(Clone, Debug)]
pub(crate) struct Suspect {
    pub point: Point,
    pub scope: Scope,
    /// Of the position before it.
    pub before: Rating,
    /// Of the move, where the rest of the game has proved it.
    pub proven: Option<Rating>,
}

pub(crate) struct Method<'a> {
    pub replies: std::slice::Iter<'a, Reply>,
    /// For each position.
    pub nodes: u64,
}

impl Method<'_> {
    fn ask(&mut self, probe: Probe) -> Pending<Reply> {
        self.replies.next().cloned().ok_or(probe.into())
    }

    pub fn rate(&mut self, game: &Game) -> Pending<Rating> {
        Ok(self.search_and_solve(game, self.nodes, None)?.0)
    }

    /// The search prunes unlikely moves, so the solver has the last word on a win.
    fn search_and_solve(
        &mut self,
        game: &Game,
        nodes: u64,
        depth: Option<u32>,
    ) -> Pending<(Rating, u32)> {
        if let Some(end) = Rating::of_end(game) {
            return Ok((end, 0));
        }
        let limits = match depth {
            Some(depth) => Limits::new().depth(depth).nodes(nodes.saturating_mul(CATCHING_UP)),
            None => Limits::new().depth(ANY_DEPTH).nodes(nodes),
        };
        let (found, depth) =
            self.ask(Probe::Search(game.position().clone(), limits, Vec::new()))?;
        let mut rating = found.unwrap_or(Rating { worth: Worth::EVEN, line: Vec::new() });
        for attack in [Attack::Fours, Attack::AllThreats] {
            if rating.worth.plies.is_none() {
                let limits = Limits::new().nodes(nodes.div_ceil(SOLVER_DIVISOR));
                let win = self.ask(Probe::Solve(game.position().clone(), attack, limits))?.0;
                rating = win.unwrap_or(rating);
            }
        }
        // The first win that is found need not be the shortest.
        if rating.worth.is_won() && rating.worth.plies > Some(LONG_LOSS) {
            let limits =
                Limits::new().nodes(nodes.div_ceil(SOLVER_DIVISOR)).depth(LONG_LOSS.into());
            let short =
                self.ask(Probe::Solve(game.position().clone(), Attack::AllThreats, limits))?;
            rating = short.0.unwrap_or(rating);
        }
        Ok((rating, depth))
    }

    /// A close look at a move, to a depth if one is given. It returns the depth that it reached.
    fn look(&mut self, game: &Game, point: Point, depth: Option<u32>) -> Pending<(Rating, u32)> {
        let mut after = game.clone();
        if after.append(point).is_err() {
            // Only a note from a file can name such a move.
            return Ok((
                Rating { worth: Worth { permille: 0, plies: Some(1) }, line: vec![point] },
                0,
            ));
        }
        let (rating, depth) =
            self.search_and_solve(&after, self.nodes.saturating_mul(CLOSE_LOOK), depth)?;
        Ok((rating.for_move(point), depth))
    }

    pub fn judge(&mut self, game: &Game, suspect: &Suspect) -> Pending<Verdict> {
        let Suspect { point, before, .. } = suspect;
        let (mut played, depth) = match &suspect.proven {
            Some(proven) => (proven.clone(), 0),
            None => self.look(game, *point, None)?,
        };
        let depth = Some(depth.max(1)).filter(|_| played.worth.plies.is_none());
        let is_cleared = played.worth.permille + COSTLY / 2 > before.worth.permille;
        let (mut rival, covers_all) = match &suspect.scope {
            Scope::BeforeSwap(opening) => (self.most_even(game, opening, depth)?, false),
            Scope::Free if before.worth.is_won() => (Some((before.clone(), 0)), false),
            Scope::Free if is_cleared && !played.worth.is_lost() => (None, false),
            Scope::Free => self.best_rival(game, suspect, depth)?,
        };
        // Two estimates are compared only at equal depth.
        if let (Some((rival, reached)), Some(depth)) = (&rival, depth)
            && rival.worth.plies.is_none()
            && *reached < depth
        {
            played = self.look(game, *point, Some((*reached).max(1)))?.0;
        }
        if let (Some((rival, reached)), Scope::Free) = (&mut rival, &suspect.scope) {
            self.confirm(game, &mut played, rival, *reached)?;
        }
        Ok(Verdict { played, better: rival.map(|rival| rival.0), covers_all })
    }

    /// The rival was picked for its high estimate, so it is the likeliest of all moves to be overrated.
    /// If a deeper look takes much of its lead away, the two are compared again at that depth.
    fn confirm(
        &mut self,
        game: &Game,
        played: &mut Rating,
        rival: &mut Rating,
        depth: u32,
    ) -> Pending<()> {
        let leads_by = |rival: &Rating, lead| rival.worth.permille >= played.worth.permille + lead;
        let are_estimates = played.worth.plies.is_none() && rival.worth.plies.is_none();
        if !are_estimates || played.worth.permille <= HOPELESS || !leads_by(rival, COSTLY) {
            return Ok(());
        }
        let depth = (depth + SECOND_LOOK_PLIES).min(ANY_DEPTH);
        let (deeper, reached) = self.look(game, rival.line[0], Some(depth))?;
        if deeper.worth.plies.is_some() {
            *rival = deeper;
        } else if !leads_by(&deeper, COSTLY) {
            (*played, *rival) = (self.look(game, played.line[0], Some(reached.max(1)))?.0, deeper);
        }
        Ok(())
    }

    fn most_even(
        &mut self,
        game: &Game,
        opening: &Opening,
        depth: Option<u32>,
    ) -> Pending<Option<(Rating, u32)>> {
        let limits = Limits::new().nodes(self.nodes.saturating_mul(CLOSE_LOOK));
        let stone = self.ask(Probe::Open(opening.clone().into(), limits))?.0;
        stone.map(|stone| self.look(game, stone.line[0], depth)).transpose()
    }

    /// The best other move that is not found to lose, or else the one that holds out longest. It also
    /// says whether every other move is proved to lose.
    fn best_rival(
        &mut self,
        game: &Game,
        suspect: &Suspect,
        depth: Option<u32>,
    ) -> Pending<(Option<(Rating, u32)>, bool)> {
        let (mut tried, mut longest) = (vec![suspect.point], None::<Rating>);
        let mut next = suspect.before.line.first().copied().filter(|&it| it != suspect.point);
        let mut covers_all = false;
        while tried.len() <= MOST_RIVALS && !covers_all {
            let (rival, reached) = match next.take() {
                Some(point) => self.look(game, point, depth)?,
                None => {
                    let limits = Limits::new().depth(ANY_DEPTH).nodes(self.nodes);
                    let probe = Probe::Search(game.position().clone(), limits, tried.clone());
                    let Some(rest) = self.ask(probe)?.0 else { break };
                    // The search gives a move that was left out only where it has no other.
                    let has_no_other = tried.contains(&rest.line[0]);
                    covers_all = has_no_other || rest.worth.is_lost();
                    match rest.worth.plies {
                        _ if has_no_other => break,
                        Some(_) if rest.worth.is_won() => (rest, 0),
                        _ => self.look(game, rest.line[0], depth)?,
                    }
                }
            };
            if !rival.worth.is_lost() {
                return Ok((Some((rival, reached)), false));
            }
            tried.push(rival.line[0]);
            let holds_out = suspect.before.worth.is_lost() && rival.worth.plies > Some(LONG_LOSS);
            longest = longest.into_iter().chain([rival]).max_by_key(|it| it.worth);
            if holds_out {
                break;
            }
        }
        Ok((longest.map(|rival| (rival, 0)), covers_all))
    }
}

#[cfg(test)]
mod tests {
    use stackstone_engine::Rule;

    use super::*;

    /// The chances of the move played and of its rival, and the depths that were asked for. The search
    /// gives those chances in turn, and the solver finds nothing.
    fn verdict(chances: &[u16]) -> ([u16; 2], Vec<u32>) {
        let [point, rival] = ["h8", "a1"].map(|name| name.parse().unwrap());
        let before = Rating { worth: Worth::estimate(600), line: vec![rival] };
        let suspect = Suspect { point, scope: Scope::Free, before, proven: None };
        let game = Game::new(Rule::Freestyle, 15).unwrap();
        let (mut replies, mut depths) = (Vec::new(), Vec::new());
        loop {
            let mut method = Method { replies: replies.iter(), nodes: 1_000 };
            match method.judge(&game, &suspect).map_err(|probe| *probe) {
                Ok(Verdict { played, better, .. }) => {
                    return ([played, better.unwrap()].map(|it| it.worth.permille), depths);
                }
                Err(Probe::Search(_, limits, _)) => {
                    let worth = Worth::estimate(chances[depths.len()]).for_mover();
                    let depth = limits.max_depth().filter(|&it| it < ANY_DEPTH).unwrap_or(16);
                    depths.push(depth);
                    replies.push((Some(Rating { worth, line: Vec::new() }), depth));
                }
                Err(_) => replies.push((None, 0)),
            }
        }
    }

    #[test]
    fn advice_that_fades_two_plies_deeper_is_weighed_again_at_that_depth() {
        assert_eq!(verdict(&[250, 560, 520]), ([250, 560], vec![16, 16, 18]));
        assert_eq!(verdict(&[250, 560, 110, 120]), ([120, 110], vec![16, 16, 18, 18]));
        assert_eq!(verdict(&[450, 560]), ([450, 560], vec![16, 16]));
    }
}
