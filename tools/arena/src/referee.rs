//! Plays one game, and says how it ended.

use stackstone_engine::{Colour, Game, Outcome, Point};

use crate::{
    Result,
    brain::{Brain, Forfeit},
    options::Match,
    usage::Usage,
};

const FORFEIT: &str = "forfeit: ";

/// A game that has ended. The first engine is side 0, and the second side 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// From 0. Games `2n` and `2n + 1` share an opening, and the first engine is Black in `2n`.
    pub index: usize,
    pub winner: Option<usize>,
    pub reason: String,
    pub opening_len: usize,
    pub moves: Vec<Point>,
    pub usage: [Usage; 2],
}

impl Played {
    /// The side that forfeited the game, if one did.
    pub fn forfeiter(&self) -> Option<usize> {
        self.winner.filter(|_| self.reason.starts_with(FORFEIT)).map(|winner| 1 - winner)
    }

    /// The first engine's result: 2 for a win, 1 for a draw.
    pub fn half_points(&self) -> usize {
        self.winner.map_or(1, |winner| 2 - 2 * winner)
    }
}

/// The side that has a colour in a game.
pub fn side_with(colour: Colour, index: usize) -> usize {
    (index + usize::from(colour == Colour::White)) % 2
}

/// Plays games one after another, and keeps the processes that may be reused.
pub struct Referee<'a> {
    options: &'a Match,
    kept: [Option<Brain<'a>>; 2],
}

impl<'a> Referee<'a> {
    pub fn new(options: &'a Match) -> Self {
        Self { options, kept: [None, None] }
    }

    pub fn play(&mut self, index: usize, opening: &[Point]) -> Result<Played> {
        let options = self.options;
        let mut brains = [self.ready(0)?, self.ready(1)?];
        let mut game = Game::new(options.board.rule, options.board.size)?;
        opening.iter().try_for_each(|&point| game.play(point))?;
        let (winner, reason) = loop {
            if let Some(end) = ending(&game, options.max_moves) {
                break end;
            }
            let colour = game.position().to_move();
            if let Err(why) = take_move(&mut game, &mut brains[side_with(colour, index)]) {
                break (Some(colour.opponent()), format!("{FORFEIT}{why}"));
            }
        };
        let played = Played {
            index,
            winner: winner.map(|colour| side_with(colour, index)),
            reason,
            opening_len: opening.len(),
            moves: game.moves().flatten().collect(),
            usage: brains.each_ref().map(Brain::usage),
        };
        for (side, brain) in brains.into_iter().enumerate() {
            let is_fit = options.sides[side].is_reused && played.forfeiter() != Some(side);
            self.kept[side] = is_fit.then_some(brain);
        }
        Ok(played)
    }

    fn ready(&mut self, side: usize) -> Result<Brain<'a>> {
        let options = self.options;
        if let Some(mut brain) = self.kept[side].take()
            && brain.start(options.board).is_ok()
        {
            return Ok(brain);
        }
        let mut brain = Brain::launch(&options.sides[side], options.verbose)?;
        brain.start(options.board).map(|()| brain)
    }
}

fn take_move(game: &mut Game, brain: &mut Brain) -> std::result::Result<(), Forfeit> {
    let (x, y) = brain.choose(&game.moves().flatten().collect::<Vec<_>>())?;
    let point = x.try_into().ok().zip(y.try_into().ok()).and_then(|(x, y)| Point::new(x, y));
    point.and_then(|point| game.append(point).ok()).ok_or_else(|| format!("illegal move {x},{y}"))
}

fn ending(game: &Game, max_moves: Option<usize>) -> Option<(Option<Colour>, String)> {
    let reason = match game.outcome() {
        Some(Outcome::Five(..)) => "five".into(),
        Some(Outcome::Foul(_, foul)) => format!("foul: {foul}"),
        Some(_) => "full board".into(),
        None if game.moves().len() >= max_moves? => "move limit".into(),
        None => return None,
    };
    Some((game.outcome().and_then(Outcome::winner), reason))
}
