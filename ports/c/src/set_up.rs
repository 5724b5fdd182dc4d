//! Positions that are set up, and not played.

use core::ffi::c_int;

use stackstone_engine::{Colour, Game, Point, Position};

use crate::{Failure, OK, Session, answer, colour, point};

/// Starts the game afresh from a board of the same kind. It is built stone by stone, as a saved one
/// is, since a copy would remember the last moves and they steer the search.
fn start_from(
    game: &mut Session,
    to_move: Colour,
    stone: impl Fn(&Position, Point) -> Option<Colour>,
) -> Result<c_int, Failure> {
    let old = game.bot.game().position();
    let mut start = Position::new(old.rule(), old.size())?;
    for point in old.points() {
        if let Some(colour) = stone(old, point) {
            start.place(point, colour)?;
        }
    }
    start.set_to_move(to_move);
    game.bot.set_game(Game::from_position(start))?;
    Ok(OK)
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_set_stone(
    game: Option<&mut Session>,
    column: c_int,
    row: c_int,
    stone: c_int,
) -> c_int {
    answer(game, |game| {
        let changed = point(game, column, row)?;
        let stone = (stone != 0).then(|| colour(stone)).transpose()?;
        let to_move = game.bot.game().position().to_move();
        start_from(game, to_move, |old, at| if at == changed { stone } else { old.stone(at) })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_set_to_move(game: Option<&mut Session>, side: c_int) -> c_int {
    answer(game, |game| start_from(game, colour(side)?, Position::stone))
}
