//! When the computer, if it may, gives a game up.

use stackstone_engine::{Game, Point, Threat};

use crate::model::{Contest, Thought};

/// Whether the side to move, which has thought so, is sure to lose.
pub fn is_lost(contest: &Contest, thought: &Thought) -> bool {
    let score = thought.lines.first().and_then(|line| line.score.win_in());
    // A teaching player leaves moves out, so what it takes for a proof is none.
    let is_proved = contest.players().has_level() && score.is_some_and(|plies| plies < 0);
    is_proved || cannot_stop_five(contest.document.game())
}

/// A weak level may not look far enough to prove even this.
fn cannot_stop_five(game: &Game) -> bool {
    let (position, other) = (game.position(), game.position().to_move().opponent());
    let fives: Vec<_> =
        position.points().filter(|&it| position.threat(it, other) == Some(Threat::Five)).collect();
    let after = |game: &Game, point: Point| {
        let mut game = game.clone();
        game.play(point).is_ok().then_some(game)
    };
    let is_won = |game: Game| game.outcome().is_some_and(|it| it.winner() == Some(other));
    !fives.is_empty()
        && position
            .points()
            .filter_map(|point| after(game, point))
            .all(|tried| fives.iter().any(|&five| after(&tried, five).is_some_and(is_won)))
}
